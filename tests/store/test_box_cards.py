"""`tabletop check` on the cards, pictures and partial costs of a box."""

import pytest

from content.entries import Entries
from tabletop.cli.main import main
from tabletop.validation.box_file import still_ours

FAULTS = {
    "relics: {horn: {text: Blow it.}}": "`name` is missing",
    "relics: {horn: {name: '?'}}": "a card needs a name",
    f"relics: {{horn: {{name: Horn, text: {'a' * 301}}}}}": "301 letters, and the most is 300",
    "advancements: {pavillion-2: {name: Tent}}": "did you mean pavilion-2?",
    "pictures: {netorot: owl}": "did you mean netorut?",
    "pictures: {netorut: swoord}": "unknown picture `swoord` (did you mean sword?)",
}


@pytest.mark.parametrize("line", FAULTS, ids=lambda line: line[:40])
def test_a_fault_is_named_with_its_line(line, tmp_path, capsys):
    (file := tmp_path / "box.yaml").write_text(f"tabletop_box: 1\n{line}\n")
    assert main(["check", str(file)]) == 2
    said = capsys.readouterr().err
    assert "box.yaml:2:" in said and FAULTS[line] in said


def test_a_fortress_with_some_costs_entered_is_still_listed_as_ours():
    lines = ["narora advancements: their costs"]
    assert still_ours(lines, Entries(costs={"narora": {"power-rings-1": 2}}), []) == lines
