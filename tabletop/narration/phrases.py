"""Fills in a phrase's blanks, with the names that fit the table at its step.

| Blank | Takes | Gives |
|---|---|---|
| `{}` | a piece or several, a number, a word or several | their names, listed |
| `{:chip}` | the same, or chip ids | the name on the chip alone |
| `{:entry}` | the top of a group | its health, and what is beneath it |
| `{:place}` | a hex | its ground, and what it is near |
| `{:faction}`, `{:whose}`, `{:turn}` | a faction | "Brawnen", "the Brawnen’s" or "your", "Your turn" |
| `{:rule}` | a rule id | its name |
| `{:#hex}` | a number | "1 hex", "2 hexes", with any noun |
"""

from string import Formatter
from typing import Any

from tabletop.engine.effects import Named, Phrase
from tabletop.engine.game import Game
from tabletop.engine.rule import RULES
from tabletop.engine.state import Piece
from tabletop.rules.economy.prep import entry_text
from tabletop.rules.flow.turn import turn_name
from tabletop.rules.wording import (
    capital,
    faction_name,
    listed,
    place,
    plain_name,
    plural,
    which,
    whose,
)

_FACTION_WORDS = {"faction": faction_name, "whose": whose, "turn": turn_name}


class Scene(Formatter):
    """The table just before one step, and just after it."""

    def __init__(self, before: Game, after: Game) -> None:
        self.before, self.after = before, after

    def say(self, phrase: Phrase) -> str:
        return capital(self.vformat(phrase.template, phrase.blanks, {}))

    def find(self, piece_id: str) -> tuple[Game, Piece] | None:
        """As the player knew it before the step, or else as the step brings it on."""
        old, new = self.before.find(piece_id), self.after.find(piece_id)
        if old and (new is None or (old.zone in ("map", "stack") and not (old.back and not new.back))):
            return self.before, old
        return (self.after, new) if new else None

    def name(self, piece_id: str) -> str:
        found = self.find(piece_id)
        return plain_name(*found) if found else "the chip"

    def which(self, piece_id: str) -> str:
        """What tells it from its twins, before the step moves it."""
        piece = self.before.find(piece_id)
        return which(self.before, piece) if piece else ""

    def chip_name(self, key: str) -> str:
        """Of a piece or a chip id. An upgrade is called what it is."""
        if found := self.find(key):
            return self.after.kit.chips[found[1].chip].name
        return self.after.kit.chips[key].name if key in self.after.kit.chips else key

    def format_field(self, value: Any, spec: str) -> str:
        if spec == "place":
            return place(self.after, value)
        if spec.startswith("#"):
            return plural(value, spec[1:])
        parts = value.pieces if isinstance(value, Named) else value if isinstance(value, tuple) else (value,)
        return listed(self._word(part, spec, isinstance(value, Named)) for part in parts)

    def _word(self, part: Any, spec: str, is_piece: bool) -> str:
        if spec in _FACTION_WORDS:
            return _FACTION_WORDS[spec](self.after, part)
        if spec == "rule":
            return rule_name(part)
        if spec == "chip":
            return self.chip_name(part)
        if spec == "entry":
            return entry_text(self.after, self.after.piece(part))
        return self.name(part) if is_piece else str(part)


def rule_name(rule_id: str) -> str:
    kind = RULES.get((rule_id, False))
    return kind.name if kind else ""
