"""The examples in docs/ are real."""

import re
from pathlib import Path
from unittest.mock import patch

from content.reading import parse
from tabletop.engine.rule import RULES
from tabletop.positions.schema import Position
from tests.positions.test_cases import assert_as_expected

ROOT = Path(__file__).parents[1]


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / "docs" / page).read_text(), re.DOTALL)


def test_the_example_talent_passes_its_example_position():
    with patch.dict(RULES):
        exec(blocks("adding-a-talent.md", "python")[0], {})
        assert_as_expected(parse("example", blocks("adding-a-talent.md", "yaml")[-1], Position))


def test_the_example_position_ends_as_it_says():
    assert_as_expected(parse("example", blocks("positions.md", "yaml")[0], Position))


def test_every_link_leads_somewhere():
    pages = [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]
    links = [(page, link) for page in pages for link in re.findall(r"\]\((?!http)([^)#]+)", page.read_text())]

    assert links
    assert [(page.name, link) for page, link in links if not (page.parent / link).exists()] == []
