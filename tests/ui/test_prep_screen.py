"""The Prep Phase, by touch."""

import pytest

from tabletop.advice.opposition import against
from tabletop.fixes.board import fix_add
from tabletop.rules.economy.prep import deployment_gates, stacks_of
from tabletop.ui.drawing.parts import Text
from tests.support import scenario, until
from tests.ui.by_touch import give, read_steps
from tests.ui.coming import fix, in_prep, sit_down, skip_to
from tests.ui.layout import faults

pytestmark = pytest.mark.usefixtures("unseen")


def prep(player, which):
    sit_down(player, scenario(which))
    skip_to(player, in_prep)


def words_on(button):
    return [part.plain for part in button.walk() if isinstance(part, Text)]


def cards(player):
    found = (b for b in player.shell.buttons() if b.name.startswith(("add:", "sent:")))
    return {words_on(card)[0].split(" ×")[0].strip(" ◇"): card for card in found}


def test_it_shows_who_is_against_me_before_their_stack_is_built(player):
    prep(player, "graft-1")

    assert not stacks_of(player.game, "grovetenders")
    assert {"You go first", "2 × Taproot"} <= set(words_on(player.button("Against you")))
    player.tap("Against you")
    assert "Grovetenders: 2 × Taproot" in player.text()


@pytest.mark.parametrize(
    "which", ["graft-1", "graft-2", "graft-3", "graft-coop-1", "uprising-3", "uprising-5"]
)
def test_those_shown_are_those_that_come(which):
    game = until(scenario(which), "prep")
    me = game.prompt.faction

    def coming():
        return sorted((e.top.chip, e.top.promoted, e.beneath) for f in against(game, me) for e in f.entries)

    foretold = coming()
    while game.prompt.question == "prep":
        game.answer(game.prompt.id, "done")

    assert game.state.phase == "prep"
    assert coming() == foretold != []


def test_cards_keep_their_places_and_mark_heroes(player):
    prep(player, "uprising-1")
    places = {name: card.edges for name, card in cards(player).items()}

    assert "Hero" in words_on(cards(player)["Netorut"])
    assert "Hero" not in words_on(cards(player)["Fashioner"])
    for name in ("Netorut", "Fashioner"):  # each is the only one of its kind
        player.tap(cards(player)[name].name)
        assert "Sent" in words_on(cards(player)[name])
        assert {name: card.edges for name, card in cards(player).items()} == places
    player.tap("Undo")
    assert {name: card.edges for name, card in cards(player).items()} == places


def test_sending_nobody_with_cp_to_spend_takes_a_second_press(player):
    prep(player, "graft-1")

    player.tap("Primary")
    assert in_prep(player.game)
    player.tap("Primary")
    assert not in_prep(player.game)


def test_with_several_waygates_it_asks_on_the_map(player):
    prep(player, "uprising-1")
    game = player.game
    free = [at for at in game.board.wells() if not game.occupant(at)] or game.board.wells()
    fix(player, fix_add("waygate", "uprising", free[0]))
    player.restart()
    read_steps(player)
    first, second = deployment_gates(player.game, "uprising")

    assert "Where do your units deploy?" in player.text()
    assert not faults(player.shell)
    player.tap_hex(second.at)
    player.tap(f"at-{second.id}:netorut-1", f"at-{second.id}:fashioner-1")
    give(player, "add:militia-defender-1")

    sent = {stack.gate: stack.units for stack in stacks_of(player.game, "uprising")}
    assert sent == {second.id: ["netorut-1", "fashioner-1"], first.id: ["militia-defender-1"]}
    assert not faults(player.shell)
