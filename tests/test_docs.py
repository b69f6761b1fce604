"""The examples, links, paths and commands in the manual are real."""

import re
from pathlib import Path
from unittest.mock import patch

from content.reading import parse
from tabletop.cli.main import _parser
from tabletop.engine.rule import RULES
from tabletop.positions.schema import Position
from tests.positions.test_cases import assert_as_expected

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
SOURCES = ("tabletop", "hardware", "content", "tests", "scripts", "docs", ".ci")
OWNERS_FOLDERS = {"backups/", "voice/", "positions/"}


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / "docs" / page).read_text(), re.DOTALL)


def test_the_example_talent_passes_its_example_position():
    with patch.dict(RULES):
        exec(blocks("adding-a-talent.md", "python")[0], {})
        assert_as_expected(parse("example", blocks("adding-a-talent.md", "yaml")[-1], Position))


def test_the_example_position_ends_as_it_says():
    assert_as_expected(parse("example", blocks("positions.md", "yaml")[0], Position))


def anchors(page):
    headings = re.findall(r"^#+ (.+)", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def leads_somewhere(page, link):
    file, _, anchor = link.partition("#")
    target = page.parent / file if file else page
    return target.exists() and (not anchor or anchor in anchors(target))


def test_every_link_leads_somewhere():
    links = [(page, link) for page in PAGES for link in re.findall(r"\]\((?!http)([^)]+)", page.read_text())]

    assert links
    assert [(page.name, link) for page, link in links if not leads_somewhere(page, link)] == []


def test_the_readme_lists_every_page():
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in PAGES[0].read_text()] == []


def code_in(page):
    return [*re.findall(r"`([^`\n]+)`", page.read_text()), *"".join(blocks(page, "sh")).splitlines()]


def is_a_path(word):
    shaped = re.fullmatch(r"[\w.][\w./-]*", word) and not word.startswith(".venv")
    return shaped and ("/" in word or word.endswith(".py")) and word not in OWNERS_FOLDERS


def test_every_path_exists():
    """A path may leave out the folders that it is in, as in `store/schema.py`."""
    files = [f"/{file.relative_to(ROOT)}" for folder in SOURCES for file in (ROOT / folder).rglob("*")]
    named = [(page.name, word) for page in PAGES for code in code_in(page) for word in code.split()]
    paths = [(page, word.rstrip("/")) for page, word in named if is_a_path(word)]

    assert paths
    missing = [(page, path) for page, path in paths if not any(file.endswith(f"/{path}") for file in files)]
    assert [(page, path) for page, path in missing if path not in SOURCES] == []


def test_every_command_and_flag_exists():
    commands = next(action.choices for action in _parser()._actions if action.dest == "command")
    lines = [line for page in PAGES for line in code_in(page)]
    uses = [found for line in lines if (found := re.match(r"tabletop ([a-z]+)(.*)", line))]

    assert {use[1] for use in uses} == set(commands)
    for use in uses:
        assert set(re.findall(r"--[a-z-]+", use[2])) <= set(commands[use[1]]._option_string_actions), use[0]
