from contextlib import nullcontext

import pytest
import yaml

from content.reading import FileError, parse
from tabletop.positions import resolve as resolving
from tabletop.positions.load import position_game
from tabletop.positions.resolve import resolve
from tabletop.positions.schema import Position

EXAMPLE = """\
hexes:
  path: [[0, 0], [1, 0], [2, 0], [3, 0], [4, 0], [5, 0]]
  forest: [[1, -1]]
wells: [[1, -1]]
factions:
  brawnen: {ai: true, gate: [6, 0], mark: heirs}
  heirs: {gate: [-1, 0], mark: brawnen, gate_health: 10, source: 0, advancements: []}
pieces:
  - {id: a, chip: dispatch, owner: brawnen, at: [4, 0]}
  - {id: b, chip: harrier, owner: heirs, at: [0, 0], figures: {health: 4}}
turn: brawnen
dice: []
"""
SPIRE = "  - {id: s, chip: high-rise, owner: heirs, at: [1, -1]}\nturn"


def edited(*changes):
    text = EXAMPLE
    for old, new in zip(changes[::2], changes[1::2], strict=True):
        assert old in text
        text = text.replace(old, new, 1)
    return parse("p.yaml", text, Position)


def test_the_output_has_exactly_the_public_fields():
    resolution = resolve(edited())
    (outcome,) = resolution.outcomes
    assert not resolution.truncated
    assert all(isinstance(line, str) for line in outcome.pop("log"))
    assert outcome.pop("steps")
    assert outcome == yaml.safe_load("""
        pieces:
          a: {chip: dispatch, at: [2, 0], health: 3, upgrades: [], promoted: false}
          b: {chip: harrier, at: [0, 0], health: 3, upgrades: [], promoted: false}
        factions: {brawnen: {source: 0, gate_health: 10}, heirs: {source: 0, gate_health: 10}}
    """)


@pytest.mark.parametrize(
    ("old", "new", "error"),
    [
        ("dispatch", "dispach", "9: unknown chip `dispach` (did you mean dispatch?)"),
        ("turn: brawnen", "turn: graft", "11: unknown faction `graft`"),
        ("  heirs:", "  hiers:", "7: unknown faction `hiers` (did you mean heirs?)"),
        ("owner: heirs", "owner: narora", "10: unknown faction `narora`"),
        ("mark: heirs", "mark: nobody", "6: unknown mark `nobody`"),
        ("id: b", "id: a", "10: the id `a` is already in use"),
        ("at: [4, 0]", "at: [0, 0]", "10: `a` is already on [0, 0]"),
        ("at: [4, 0]", "at: [9, 9]", "9: [9, 9] is not a listed hex"),
        (", at: [4, 0]", "", "9: piece `a` needs `at`"),
        ("at: [4, 0]", "at: [4, 0], health: 0", "9: health must be 1 or more"),
        ("at: [4, 0]", "at: [4, 0], health: lots", "9: health: expected a whole number"),
        ("at: [4, 0]", "at: [4, 0], upgrades: [rang]", "9: unknown upgrade `rang` (did you mean range?)"),
        ("at: [4, 0]", "at: [4, 0], colour: red", "9: unknown key `colour`"),
        ("at: [4, 0]", "at: [4, 0], facedown: true", "9: only a landmark can be face down"),
        ("at: [4, 0]", "at: [4, 0], under: [{id: c, chip: aegis, at: [4, 0]}]", "9: `c` is in a group"),
        ("dispatch, owner: brawnen", "refuge", "9: `a` cannot be a landmark, so it needs an `owner`"),
        ("dispatch", "siege-tower, upgrades: []", "9: the spire `a` needs `upgrades`"),
        ("gate: [6, 0]", "gate: [5, 0]", "6: the gate at [5, 0] must not be listed under hexes"),
        ("gate: [6, 0]", "gate: [-1, 0]", "7: two gates are on the same hex"),
        ("gate: [6, 0]", "stack: [{id: c, chip: aegis}]", "6: brawnen has no gate for its stack"),
        ("mark: heirs", "stack: [{id: c, chip: aegis, at: [5, 0]}]", "6: `c` is in a stack"),
        ("mark: heirs", "stack: [{id: c, chip: babel}]", "6: `c` is not a unit"),
        ("mark: heirs", "stack: [{id: c, chip: aegis, waygate: w}]", "6: unknown waygate `w`"),
        ("forest: [[1, -1]]", "forest: [[1, -1], [1, 0]]", "3: hex [1, 0] is listed twice"),
        ("wells: [[1, -1]]", "wells: [[7, 7]]", "4: the well at [7, 7] is not on a listed hex"),
        ("source: 0", "source: 21", "7: Source is at most 20"),
        ("advancements: []", "advancements: [stables-9]", "7: unknown advancement of the heirs `stables-9`"),
        ("source: 0", "borrows: {narora: [power rings]}", "7: unknown structure of the narora `power rings`"),
        ("dice: []", "dice: {spyre: [1]}", "12: unknown die `spyre` (did you mean spire?)"),
        ("dice: []", "wave: 0", "12: wave must be 1 or more"),
        ("dice: []", "options: {wave-end: never}", "12: unknown choice for wave-end `never`"),
        ("turn: brawnen\n", "", "1: `turn` is missing"),
        ("dice: []", "turn: heirs", "12: `turn` is given twice"),
        ("wells: [[1, -1]]", "wells: [[1, -1]", "5: is not valid YAML"),
    ],
)
def test_an_error_names_the_file_the_line_and_the_cause(old, new, error):
    with pytest.raises(FileError) as caught:
        resolve(edited(old, new))
    assert str(caught.value).startswith(f"p.yaml:{error}")
    assert "\n" not in str(caught.value)


@pytest.mark.parametrize(
    ("dice", "error"),
    [("[]", "not enough dice"), ("{d6: [1]}", "not enough dice"), ("[5]", "the spire die cannot show 5")],
)
def test_dice_that_do_not_fit_are_an_error(dice, error):
    with pytest.raises(FileError, match=f"p.yaml:13: {error}"):
        resolve(edited("turn", SPIRE, "dice: []", f"dice: {dice}"))


@pytest.mark.parametrize("dice", ["[2]", "[2, 6, 6]", "{d6: [5], spire: [2, 0]}"])
def test_dice_are_one_list_or_a_list_per_die_and_spares_are_allowed(dice):
    (outcome,) = resolve(edited("turn", SPIRE, "dice: []", f"dice: {dice}")).outcomes
    assert outcome["pieces"]["a"]["health"] == 1
    assert outcome["pieces"]["s"]["health"] is None


def test_the_barracks_hold_the_unlisted_chips():
    game = position_game(edited())
    assert [piece.chip for piece in game.pieces("brawnen", "barracks")].count("dispatch") == 1


def test_promoted_is_ignored_on_a_one_sided_chip_and_a_units_upgrades_are_sorted():
    (outcome,) = resolve(
        edited("dispatch", "roa, promoted: true, upgrades: [fortification, attack]")
    ).outcomes
    assert not outcome["pieces"]["a"]["promoted"]
    assert outcome["pieces"]["a"]["upgrades"] == ["attack", "fortification"]


def test_an_unnamed_face_down_landmark_is_drawn_from_the_unlisted_ones():
    hidden = "  - {id: m, chip: unknown-landmark, at: [1, -1]}\n  - {id: n, chip: thoraxx, at: [5, 0]}\nturn"
    document = edited("turn", hidden, "turn: brawnen", "turn: heirs", "health: 4", "movement: 0, attack: 0")
    found = {o["pieces"]["m"]["chip"] for o in resolve(document).outcomes if "m" in o["pieces"]}
    assert {"unknown-landmark", "cebyssa", "gateport"} <= found
    assert found.isdisjoint({"thoraxx", "ancient-traxxyr"})


@pytest.mark.parametrize(("limit", "value"), [("MAX_OUTCOMES", 1), ("MAX_STATES", 0)])
def test_the_search_stops_at_its_limits(monkeypatch, limit, value):
    document = edited("harrier", "darb", "turn: brawnen", "turn: heirs")
    assert not resolve(document).truncated
    monkeypatch.setattr(resolving, limit, value)
    assert resolve(document).truncated


@pytest.mark.parametrize(
    ("chip", "shares"), [("gateport", True), ("heavy-idol", True), ("source-geyser", False)]
)
def test_a_unit_shares_a_hex_only_with_a_chip_that_it_could_stand_on(chip, shares):
    document = edited("turn", f"  - {{id: m, chip: {chip}, at: [4, 0]}}\nturn")
    with nullcontext() if shares else pytest.raises(FileError, match="`a` is already on"):
        assert position_game(document).piece("m").at == (4, 0)
