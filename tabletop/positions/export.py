"""Writes the table as a position file for `tabletop resolve`. docs/fixing.md says what one cannot carry."""

import random
from typing import Any

import yaml

from content import library
from content.figures import Figures
from content.reading import FileError, parse
from tabletop.engine.game import Game
from tabletop.engine.state import Piece, count
from tabletop.positions.load import position_game
from tabletop.positions.schema import Position
from tabletop.rules.economy.resources import SOURCE_LIMIT
from tabletop.rules.movement.marks import mark_of
from tabletop.rules.pieces.kinds import gate_health, gates, is_spire, shares_gate_health, units_in_play
from tabletop.rules.wording import capital, name

Entry = dict[str, Any]
ROLLS = 24  # for each die; more than one turn needs
_PREAMBLE = (
    "The turn is played from its start, by the base rules, talents and advancements.",
    "The scenario's own rules, objectives and counters are not in a position.",
    "The dice are made up: replace them with the ones that were rolled.",
)


def position_text(game: Game) -> str:
    """Anything that the format cannot hold is left out, and named in a comment at the top."""
    on_map = [piece for piece in game.on_map() if game.chip(piece).kind != "gate"]
    waiting = [game.piece(unit) for stack in game.state.stacks for unit in stack.units]
    kept, left_out = [*sorted(on_map, key=lambda piece: bool(piece.host)), *waiting], list[Piece]()
    if not _loads(game, kept):
        wanted, kept = kept, []
        for piece in wanted:
            (kept if _loads(game, [*kept, piece]) else left_out).append(piece)
    notes = [*_PREAMBLE, *(f"Left out: {capital(name(game, piece))}." for piece in left_out)]
    comments = "".join(f"# {' '.join(note.split())}\n" for note in notes)
    return comments + _dump({**_Writer(game, kept).position(), "dice": _dice(game)})


def _dump(position: Entry) -> str:
    return yaml.safe_dump(position, default_flow_style=None, sort_keys=False, allow_unicode=True, width=110)


def _loads(game: Game, pieces: list[Piece]) -> bool:
    try:
        position_game(parse("position", _dump(_Writer(game, pieces).position()), Position))
    except FileError:
        return False
    return True


def _dice(game: Game) -> Entry:
    luck = random.Random(game.state.seed)
    rolled = {die: luck.choices(game.faces(die), k=ROLLS) for die in library.dice() if die in game.kit.dice}
    return {die: [int(face) if face.isdigit() else face for face in faces] for die, faces in rolled.items()}


def _said(entry: Entry) -> Entry:
    return {key: value for key, value in entry.items() if value}


class _Writer:
    def __init__(self, game: Game, pieces: list[Piece]) -> None:
        self.game, self.pieces = game, pieces
        self.fortresses = {p.owner: p for p in game.on_map() if game.chip(p).kind == "gate"}
        # The reader numbers the chips that others hold, so their twins need ids that cannot clash.
        held = (game.find(entry) for piece in pieces for entry in (*piece.upgrades, *piece.gear))
        self.numbered = {other.chip for other in held if other}

    def position(self) -> Entry:
        game, state = self.game, self.game.state
        on_map = [piece for piece in self.pieces if piece.zone == "map"]
        ground = {at: cell.terrain for at, cell in game.board.cells.items()}
        outside = [piece.at for piece in on_map if piece.at not in ground]  # such as a fortress's own wells
        ground.update(dict.fromkeys(outside, "mountain"))
        for gate in self.fortresses.values():
            ground.pop(gate.at, None)
        hexes: dict[str, list[list[int]]] = {}
        for at, terrain in ground.items():
            hexes.setdefault(terrain, []).append(list(at))
        settings = library.book_options()
        options = {
            option: choice
            for option, choice in state.options.items()
            if option in settings and choice in list(settings[option].choices)[1:]
        }
        return _said(
            {
                "about": f"{game.kit.scenario.name}, wave {state.wave}",
                "hexes": hexes,
                "wells": [list(at) for at in dict.fromkeys((*game.board.wells(), *outside)) if at in ground],
                "factions": {faction: self._faction(faction) for faction in state.order},
                "pieces": [{**self._piece(piece), "at": list(piece.at)} for piece in on_map],
                "turn": state.turn or state.order[0],
                "wave": min(max(state.wave, 1), 99),
                "options": options,
                "relics": game.kit.scenario.relics,
            }
        )

    def _id(self, piece: Piece) -> str:
        return f"the-{piece.id}" if piece.chip in self.numbered else piece.id

    def _faction(self, faction: str) -> Entry:
        game, player = self.game, self.game.faction(faction)
        fortress, gate = game.kit.fortresses[faction], self.fortresses.get(faction)
        entry = {
            "ai": player.ai,
            "gate": gate and list(gate.at),
            "mark": self._mark(faction),
            "source": min(player.source, SOURCE_LIMIT),
            "counters": _said({which: min(count(player, which), 99) for which in fortress.counters}),
            "advancements": list(player.advancements),
            "advantages": [each.rule for each in fortress.advantages if each.rule in player.rules],
            "borrows": {
                loan.fortress: list(loan.structures)
                for loan in game.kit.scenario.loans
                if loan.faction == faction
            },
            "stack": [self._waiting(p) for p in self.pieces if p.zone == "stack" and p.owner == faction],
        }
        living = any(game.is_unit(door) for door in gates(game, faction))
        shared = {} if living else {"gate_health": gate_health(game, faction)}
        return {**_said(entry), **shared, "foes": list(player.foes)}

    def _mark(self, faction: str) -> str:
        """A position has one mark to a faction: its own, or else that of its first unit."""
        game = self.game
        declared = game.find(game.faction(faction).marks.get("", ""))
        marks = (declared, *(mark_of(game, unit) for unit in units_in_play(game, faction)))
        present = (*self.pieces, *self.fortresses.values())
        return next((self._id(mark) for mark in marks if mark and mark.zone == "map" and mark in present), "")

    def _waiting(self, unit: Piece) -> Entry:
        stack = self.game.stack_of(unit)
        door = self.game.find(stack.gate) if stack else None
        # A stack on a bare hex has no form in a position, and this name makes the reader say so.
        return {**self._piece(unit), "waygate": self._id(door) if door else "none"}

    def _piece(self, piece: Piece) -> Entry:
        game = self.game
        upgrades = [unit.chip if (unit := game.find(upgrade)) else upgrade for upgrade in piece.upgrades]
        has_health = not (is_spire(game, piece) or shares_gate_health(game, piece))
        return _said(
            {
                "id": self._id(piece),
                "chip": piece.chip,
                "owner": piece.owner,
                "promoted": piece.promoted,
                "health": has_health and piece.health,
                "upgrades": upgrades,
                "under": [self._piece(game.piece(other)) for other in piece.under],
                "equipment": [game.piece(gear).chip for gear in piece.gear],
                "facedown": bool(piece.back),
                "figures": self._figures(piece),
            }
        )

    def _figures(self, piece: Piece) -> Entry:
        """Those that a fix, a rule or the owner's box has made differ from the app's own."""
        chip = library.chips().get(piece.chip)
        if chip is None:
            return {}
        usual, side = chip.promoted if piece.promoted and chip.promoted else chip.basic, self.game.side(piece)
        figures = {field: getattr(side, field) for field in Figures.__struct_fields__}
        return {
            field: list(value) if isinstance(value, tuple) else value
            for field, value in figures.items()
            if value is not None and value != getattr(usual, field)
        }
