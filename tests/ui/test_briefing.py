"""The briefing, by touch."""

import pytest

from content import library
from content.briefings import briefings
from tabletop.engine.state import count
from tabletop.rules.flow.waves import EVENT
from tabletop.scenarios.endless import endless_kit
from tabletop.scenarios.free_play import new_free_game
from tabletop.scenarios.setup import Choices, new_game
from tabletop.ui.table.briefing_pages import PAGES
from tabletop.validation.files import endless_mode
from tests.support import scenario
from tests.ui.coming import in_prep, sit_down, skip_to
from tests.ui.layout import faults

pytestmark = pytest.mark.usefixtures("unseen")
OTHERS = {
    "endless": lambda: new_game(endless_kit(endless_mode()), Choices(seed=1)),
    "free-play": lambda: new_free_game(["uprising", "graft"], Choices(seed=1)),
}


def read(player, page):
    player.tap(page)
    return "\n".join(part.plain for part in player.shell.sheets[-1].walk() if hasattr(part, "plain"))


def test_it_opens_a_chapter_and_amber_leads_through_every_page(player):
    player.skips_briefing = False
    player.tap("New game", "graft-1", "Mode:Practice on screen", "Primary")

    pages = []
    while player.shell.sheets:
        pages.append(player.shell.sheets[-1].page)
        player.tap("Primary")

    assert pages == list(PAGES)
    player.restart()
    assert not player.shell.sheets


@pytest.mark.parametrize("which", [*library.scenario_ids(), *OTHERS])
def test_it_is_one_tap_away_and_holds_the_whole_scenario(player, which):
    sit_down(player, OTHERS[which]() if which in OTHERS else scenario(which))
    chapter, pages = player.game.kit.scenario, {}

    player.tap("Briefing")
    for page in PAGES:
        pages[page] = read(player, page)
        assert not faults(player.shell)

    assert all(objective in pages["Goals"] for objective in chapter.objectives)
    assert "gate" in pages["Goals"].partition("YOU LOSE IF")[2]
    for rule in chapter.rules:
        assert library.texts()[rule].text in pages["Rules"]
        assert f"For you: {briefings().meanings[rule]}" in pages["Rules"]
    assert all(event.text in pages["Events"] for event in chapter.events)
    assert all(f"Wave {number} " in pages["Waves"] for number in range(1, len(chapter.waves) + 1))


@pytest.mark.parametrize(
    ("which", "page", "words"),
    [
        ("graft-2", "Goals", ["Nucleus, which is your gate, is defeated", "The Brawnen’s gate falls"]),
        ("uprising-4", "Goals", ["Your gate falls to 0 health", "Netorut is defeated", "no objective met"]),
        ("uprising-1", "Marks", ["The Waygate on hex E; failing that, the Waygate nearest to their gate"]),
        (
            "graft-1",
            "Waves",
            ["3 × Taproot, promoted Ogregrowth", "7 Source · 3 CP", "our stand-in, not the printed"],
        ),
    ],
)
def test_what_it_says(player, which, page, words):
    sit_down(player, scenario(which))
    player.tap("Briefing")

    text = read(player, page)

    assert [line for line in words if line not in text] == []


def test_this_waves_event_is_marked(player):
    sit_down(player, scenario("graft-1"))
    skip_to(player, in_prep)
    rolled = count(player.game.state, EVENT)
    event = next(row for row in player.game.kit.scenario.events if row.low <= rolled <= row.high)

    player.tap("Briefing")

    assert f"This wave: the die showed {rolled}\n{event.text}" in read(player, "Events")
    player.tap("Primary")
    assert "Against you" in player.names()
