"""Works out the shape of a roller's result line from a few throws whose results the owner has given."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from msgspec import Struct

from hardware.formats import NUMBER, Shapes

FEWEST_THROWS, MOST_THROWS = 3, 8
_TOKEN = re.compile(r"(?:(?<![\w>])-)?\d+(?:\.\d+)*|[^\W\d]+|.")
_DIE, _ANY, _START = "<die>", "<number>", "<start>"

Template = tuple[str, ...]  # the tokens that end a line


class Throw(Struct, frozen=True):
    lines: tuple[str, ...]  # all that the roller said about it
    face: int


def prints_rolls(throws: Sequence[Throw]) -> bool:
    """Whether every throw's result is somewhere in its lines."""
    return all(any(str(throw.face) in _tokens(line) for line in throw.lines) for throw in throws)


def learn(throws: Sequence[Throw]) -> Shapes | None:
    """Shapes that read each throw as its result and nothing else. None if the throws so far give none."""
    if len(throws) < FEWEST_THROWS:
        return None
    places = {template: place for throw in throws for place, template in _templates(throw)}
    reads = {template: _throws_read(template, throws) for template in places}
    # One result alone proves nothing: a roller may print a 1 for every press.
    proven = [template for template, read in reads.items() if len({throws[n].face for n in read}) > 1]
    chosen, unread = list[Template](), set(range(len(throws)))
    while unread:
        useful = [template for template in proven if reads[template] & unread]
        if not useful:
            return None
        # Among equals, a later line is likelier to be the final word, and a longer one is safer.
        best = max(useful, key=lambda t: (len(reads[t] & unread), _is_plain(t), places[t], len(t)))
        chosen.append(best)
        unread -= reads[best]
    like = tuple(_as_like(template) for template in chosen if _is_plain(template))
    return Shapes("|".join(_as_pattern(template) for template in chosen if not _is_plain(template)), like)


def _tokens(line: str) -> list[str]:
    return _TOKEN.findall(" ".join(line.split()))


def _outline(tokens: list[str]) -> Template:
    return _START, *(_ANY if token[-1].isdecimal() else token for token in tokens)


def _templates(throw: Throw) -> Iterator[tuple[int, Template]]:
    """Each ending that holds the result, with its line's place in the throw."""
    for place, tokens in enumerate(map(_tokens, throw.lines)):
        outline = _outline(tokens)
        for index in (n for n, token in enumerate(tokens, 1) if token == str(throw.face)):
            marked = (*outline[:index], _DIE, *outline[index + 1 :])
            yield from ((place, marked[start:]) for start in range(index + 1) if marked[start] != " ")


def _throws_read(template: Template, throws: Sequence[Throw]) -> set[int]:
    """Those that it reads rightly, or none if it misreads any."""
    pattern, read = re.compile(_as_pattern(template)), set()
    for number, throw in enumerate(throws):
        matches = (pattern.fullmatch(" ".join(line.split())) for line in throw.lines)
        faces = [face for face, _ in groupby(int(match[1]) for match in matches if match)]
        if faces == [throw.face]:
            read.add(number)
        elif faces:
            return set()
    return read


def _is_plain(template: Template) -> bool:
    """Whether `--like` can say it. With no word, that would take any line that ends in a number."""
    wording = [token for token in template if token not in (_DIE, _START)]
    return _ANY not in wording and "#" not in wording and any(token.isalpha() for token in wording)


def _as_like(template: Template) -> str:
    return "".join("#" if token == _DIE else token for token in template if token != _START)


def _as_pattern(template: Template) -> str:
    parts = {_DIE: f"({NUMBER})", _ANY: r"-?[\d.]+", _START: "", " ": " +"}
    body = "".join(parts.get(token, re.escape(token)) for token in template)
    return body if template[0] == _START else rf"(?:.*[^\d.])?{body}"
