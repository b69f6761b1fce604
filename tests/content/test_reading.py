"""Files as people type them read the same as clean ones, or are refused with their line and cause."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from content.reading import FileError, parse, read
from content.scenario import Layout
from tabletop.positions.load import position_game
from tabletop.positions.resolve import resolve
from tabletop.positions.schema import Position

CLEAN = """\
about: Café rules
hexes:
  path: [[0, 0], [1, 0], [2, 0], [3, 0]]
factions:
  grovetenders: {ai: true, gate: [4, 0], mark: graft}
  graft: {gate_health: 5, advancements: [gene-shaper-1]}
pieces:
  - {id: no, chip: war-briar, owner: grovetenders, at: [3, 0], upgrades: [attack]}
  - {id: n, chip: nucleus, owner: graft, at: [0, 0], figures: {talents: [Armored], terrain: forest}}
turn: grovetenders
"""
TYPED = [
    ("war-briar", "War Briar"),
    ("war-briar", "WAR_BRIAR"),
    ("graft: {", "The Graft: {"),
    ("mark: graft", "mark: The Graft"),
    ("mark: graft", "mark: N"),
    ("owner: grovetenders", "Owner: Grovetenders"),
    ("turn: grovetenders", "TURN: Grovetenders"),
    ("gate_health: 5", "Gate Health: '5'"),
    ("gate_health: 5", "gate-health: “5”"),
    ("gate_health: 5", "gate_health: 5.0"),
    ("gate_health: 5", "gate_health: 005"),
    ("gene-shaper-1", "Gene Shaper 1"),
    ("ai: true", "ai: Yes"),
    ("ai: true", 'ai: "TRUE"'),
    ("[attack]", "[Attack]"),
    ("[Armored]", "[armored]"),
    ("terrain: forest", "terrain: Forest"),
    ("path:", "forest:\n  Path:"),
    ("at: [3, 0]", 'at: ["3", "0"]'),
    ("pieces:", "wells:\npieces:"),
    ("turn: g", "turn:\u00a0g"),
    ("\n", "\r\n"),
]


def outcomes(document):
    return [{**outcome, "log": None} for outcome in resolve(document).outcomes]


def test_the_clean_file_keeps_an_id_that_yaml_would_make_false():
    (outcome,) = outcomes(parse("clean", CLEAN, Position))

    # Impale takes 1, and the attack of 2 another 1 past Armored; the gate's answer takes 1 from the briar.
    assert (outcome["pieces"]["no"]["health"], outcome["factions"]["graft"]["gate_health"]) == (2, 3)


@pytest.mark.parametrize(("clean", "typed"), TYPED)
def test_a_file_as_typed_plays_the_same(clean, typed):
    assert clean in CLEAN

    as_typed = parse("typed", CLEAN.replace(clean, typed), Position)

    assert outcomes(as_typed) == outcomes(parse("clean", CLEAN, Position))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_any_usual_encoding_reads_the_same(tmp_path, encoding):
    (tmp_path / "p.yaml").write_text(CLEAN, encoding=encoding)

    assert read(tmp_path / "p.yaml", Position).value == parse("clean", CLEAN, Position).value


def test_a_map_as_typed_reads_the_same():
    clean = (
        "{origin: owner, letters: {E: [[0, 1]]}, pieces: [{chip: siege-tower, owner: uprising, at: [0, 1]}]}"
    )
    typed = (
        clean.replace("E:", "e:").replace("siege-tower", "Siege Tower").replace("uprising", "The Uprising")
    )
    typed = typed.replace("origin: owner", "Origin: Owner").replace("[[0", "[['0'")

    assert parse("typed", typed, Layout).value == parse("clean", clean, Layout).value


@pytest.mark.parametrize(
    ("clean", "wrong", "message"),
    [
        ("gate_health", "gate_helth", r":6: unknown key `gate_helth` \(did you mean gate_health\?\)"),
        ("gate_health: 5", "gate_health: 5, Gate Health: 6", ":6: `gate_health` is given twice"),
        ("  graft: {", "  Grovetenders: {", ":6: `grovetenders` is given twice"),
        ("gate_health: 5", "gate_health: 5.5", ":6: gate_health: expected a whole number, got `5.5`"),
        ("gate_health: 5", "gate_health: -1", ":6: gate_health: expected a whole number from 0 up to 99"),
        ("terrain: forest", "terrain: forrest", r":9: terrain: .* \(did you mean forest\?\)"),
        ("war-briar", "Elfinkaze", r":8: unknown chip `elfinkaze` \(did you mean elfinkaze-"),
        ("[Armored]", "Armored", ":9: talents: expected a list, got `Armored`"),
        ("at: [3, 0]", "at: [3, 0, 1]", ":8: at: expected a list of length 2, got 3"),
        ("  path", "\tpath", ":3: is not valid YAML: indent with spaces, not tabs"),
        ("Café rules", "[" * 30 + "]" * 30, ":1: is nested too deeply"),
    ],
)
def test_a_wrong_file_is_refused_with_its_line_and_cause(clean, wrong, message):
    with pytest.raises(FileError, match=message):
        position_game(parse("p", CLEAN.replace(clean, wrong), Position))


def test_a_file_over_a_megabyte_is_refused_unread(tmp_path):
    (tmp_path / "p.yaml").write_text(CLEAN + "#" * 1_000_000)

    with pytest.raises(FileError, match="larger than 1 MB"):
        read(tmp_path / "p.yaml", Position)


@settings(derandomize=True, deadline=None, max_examples=200, database=None)
@given(st.integers(0, len(CLEAN)), st.integers(0, 12), st.text("[]{}:,-&*!?|>'\"#\n\t a0", max_size=4))
def test_a_mangled_file_is_read_or_refused_in_one_line(start, cut, junk):
    try:
        message = parse("p", CLEAN[:start] + junk + CLEAN[start + cut :], Position).name
    except FileError as error:
        message = str(error)

    assert message.startswith("p")
    assert "\n" not in message
