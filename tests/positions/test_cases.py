"""Every file in tests/positions is a rule case. docs/positions.md describes `expect`."""

from pathlib import Path

import pytest

from tabletop.positions.resolve import resolve
from tabletop.positions.schema import read_position

FOLDER = Path(__file__).parent


def matches(outcome, expected):
    for name, figures in expected.items():
        actual = outcome["factions"].get(name) or outcome["pieces"].get(name)
        if figures is None or actual is None:
            if figures is not actual:
                return False
        elif any(actual[key] != value for key, value in figures.items()):
            return False
    return True


@pytest.mark.parametrize(
    "file", sorted(FOLDER.rglob("*.yaml")), ids=lambda file: f"{file.parent.name}/{file.stem}"
)
def test_position(file):
    assert_as_expected(read_position(file))


def assert_as_expected(document):
    expect = document.value.expect
    assert document.value.about
    assert expect
    if isinstance(expect, list):
        expect = {"includes": expect, "only": expect}
    assert set(expect) <= {"includes", "excludes", "only"}

    resolution = resolve(document)

    assert not resolution.truncated
    for wanted in expect.get("includes", ()):
        assert any(matches(outcome, wanted) for outcome in resolution.outcomes), f"no outcome has {wanted}"
    for outcome in resolution.outcomes:
        assert not any(matches(outcome, banned) for banned in expect.get("excludes", ())), outcome
        assert any(matches(outcome, allowed) for allowed in expect.get("only", [{}])), outcome
