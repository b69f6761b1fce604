"""Files that once raised, or were refused without a line, and files that were let through but cannot play."""

import pytest

from content import library
from content.entries import Entries, wave_key
from content.reading import FileError
from tabletop.store.transfer import write_box
from tabletop.validation.box_file import FORMAT, BoxFile, chapter_ids, read_box
from tabletop.validation.files import check_file
from tests.fuzz.uses import mutator

BOX = "tabletop_box: 1\n"
SCENARIO = "id: s\nname: S\nopponents: [brawnen]\n"
PLAYED = f"{SCENARIO}players: [heirs]\nwaves: [{{order: [heirs]}}]\n"
CHIP = "{id: odd, name: Odd, short: O, box: base, origin: owner, basic: {health: 1}, "
REFUSED = {
    "```yaml\nabout: a\n```": "1: is not valid YAML: leave out the lines of backticks",
    "about: a\r\nturn: \x1b[0m": "2: has the control character U+001B",
    "about: a\n[turn]: b": "2: a key: expected text, got a list",
    'about: a\n"tu\\nrn\\0": b': "2: unknown key `tu rn `",
    f"about: a\n{'x' * 900}: b": f"2: unknown key `{'x' * 60}…`",
    "about: a\nwave: !!bool maybe": "2: wave: expected a whole number",
    "about: a\nwave: 2024-13-45": "2: wave: expected a whole number",
    "turn: heirs\nfactions: {heirs: }\nhexes: {path: [[999, 999]]}": "3: [999, 999] is off the table",
    "origin: owner\ntiles: [{tile: 1, at: [0, -9999]}]": "2: [0, -9999] is off the table",
    "origin: owner\ntiles: []\npieces: [{chip: joust, owner: hairs, at: [0, 0]}]": "3: unknown faction",
    "origin: owner\ntiles: []\npieces: [{chip: waygate, at: [0, 0]}]": "3: a gate needs an `owner`",
    f"{BOX}campaigns: [{{series: graft, other_boxes: {{expansions: -9}}}}]": "2: a count cannot be -9",
    f"{BOX}chips:\n  odd: {CHIP}faction: market, kind: hero, gate: true}}": "3: odd: a new chip cannot",
    f"- {CHIP}faction: market, kind: landmark}}": "1: unknown market kind `landmark`",
    f"- {CHIP}faction: heirs, kind: hero}}\n" * 2: "2: the chip `odd` is given twice",
    "- {id: d6, name: D6, origin: owner, faces: [1, 2, 3, 4, 5, six]}": "1: unknown face `six`",
    "- {number: 1, kind: isle, box: base, origin: owner, hexes: []}": "1: tile 1 must have the shape",
    f"{SCENARIO}players: [heirs]\nwaves: []": "5: a scenario needs a wave",
    f"{SCENARIO}players: []\nwaves: [{{order: []}}]": "4: a scenario needs a player",
    f"{PLAYED}loans: [{{faction: heirs, fortress: nobody, structures: []}}]": "6: unknown faction `nobody`",
    PLAYED.replace("]}", "], builds: [{faction: brawnen, advancement: x}]}"): "5: unknown advancement `x`",
}


@pytest.mark.parametrize(("text", "cause"), REFUSED.items(), ids=REFUSED.values())
def test_it_is_refused_with_its_line_and_cause(tmp_path, text, cause):
    file = tmp_path / "file.yaml"
    file.write_bytes(text.encode())

    with pytest.raises(FileError) as refusal:
        check_file(file)

    assert str(refusal.value).startswith(f"{file}:{cause}")


def test_the_key_of_endless_modes_map_may_have_a_capital(tmp_path):
    file = tmp_path / "endless.yaml"
    file.write_text(mutator("endless").samples["endless"].replace("\nmap:", "\nMap:"))

    assert "map endless: a practice map" in check_file(file)


def test_a_box_that_confirms_every_shipped_wave_can_be_imported(tmp_path):
    chapters = map(library.scenario, chapter_ids())
    waves = {wave_key(c.id, number): row for c in chapters for number, row in enumerate(c.waves, start=1)}
    write_box(BoxFile(tabletop_box=FORMAT, waves=waves), tmp_path / "box.yaml")

    assert read_box(tmp_path / "box.yaml").entries == Entries(waves=waves)
