"""Lays a position out as a game, and says what is wrong with one that makes no sense."""

from collections.abc import Iterator

from content import library
from content.figures import TERRAINS, UPGRADES, Hex, Terrain, TileHex
from content.reading import Document, Where
from content.scenario import FortressPlacement, Layout, Loan, MapPiece, MarkLine, MarkTerm, Scenario, WaveRow
from tabletop.engine.game import Game
from tabletop.engine.hexes import NOWHERE
from tabletop.engine.hooks import Hooks
from tabletop.engine.state import Piece, State, Zone
from tabletop.positions.schema import FactionEntry, PieceEntry, Position, as_meant
from tabletop.rules.economy.resources import SOURCE_LIMIT
from tabletop.rules.economy.spires import starting_upgrades
from tabletop.rules.movement.marks import ANY_GATE
from tabletop.rules.movement.routes import is_item
from tabletop.rules.pieces.kinds import gates, is_spire
from tabletop.rules.pieces.riders import mount
from tabletop.rules.pieces.zones import refresh
from tabletop.rules.talents.elfinkaze import RoostRoam, roost_value
from tabletop.rules.terrain.landmarks import ANY_BACK, LANDMARKS, UNKNOWN
from tabletop.scenarios.figure_checks import FactChecker
from tabletop.scenarios.rulebook import build_game
from tabletop.scenarios.setup import fill_barracks, seat_factions

NEUTRAL_KINDS = ("landmark", "landmark-minion", "landmark-unit", "minion")


def position_game(document: Document[Position], *, exhaustive: bool = True) -> Game:
    """The position as a game with an empty agenda. Raises FileError if it makes no sense."""
    return _Builder(document).build(exhaustive)


class _Builder(FactChecker):
    def __init__(self, document: Document[Position]) -> None:
        super().__init__(document)
        self.position = as_meant(document.value)

    def build(self, exhaustive: bool) -> Game:
        position = self.position
        for name in position.factions:
            self.known(name, library.fortresses(), ("factions", name), "faction")
        self.known(position.turn, position.factions, ("turn",), "faction")
        if position.summon:
            self.known(position.summon, self.chips, ("summon",), "chip")
        self.require(position.wave, ("wave",), "wave must be 1 or more")
        settings = library.book_options()
        for setting, choice in position.options.items():
            self.known(setting, settings, ("options", setting), "option")
            self.known(choice, settings[setting].choices, ("options", setting), f"choice for {setting}")
        for die in position.dice if isinstance(position.dice, dict) else ():
            self.known(die, library.dice(), ("dice", die), "die")
        ais = [name for name, entry in position.factions.items() if entry.ai]
        factions = seat_factions((name for name in position.factions if name not in ais), ais)
        order = list(position.factions)
        state = State(wave=position.wave, phase="onslaught", order=order, options=dict(position.options))
        state.factions = {name: factions[name] for name in order}
        self.game = build_game(
            library.kit(self._scenario(exhaustive), self._layout()), state, exhaustive=exhaustive
        )
        for name, entry in position.factions.items():
            self._fortress(name, entry)
        made = [self._for_map(entry, ("pieces", index)) for index, entry in enumerate(position.pieces)]
        # Elfinkaze go last, so that their roosts are there whatever the order of the list.
        for index in sorted(range(len(made)), key=lambda i: self.game.has(made[i], RoostRoam)):
            self._put(made[index], position.pieces[index].at or NOWHERE, ("pieces", index, "at"))
        for name, entry in position.factions.items():
            self._finish_faction(name, entry)
        for name in order:
            fill_barracks(self.game, name)
        self._stock_landmarks()
        return self.game

    def _stock_landmarks(self) -> None:
        """A face-down landmark that the position does not name is any unlisted one of the base game."""
        listed = [piece.chip for piece in self.game.state.pieces.values()]
        for chip in self.chips.values() if UNKNOWN in listed else ():
            if chip.faction == "landmark" and chip.box == "base" and "unique" not in chip.backs:
                self.game.put(LANDMARKS, *[chip.id] * (chip.copies - listed.count(chip.id)))

    def _scenario(self, exhaustive: bool) -> Scenario:
        position, lines = self.position, []
        for name, entry in position.factions.items():
            term = MarkTerm(owner=entry.mark, kind="gate") if entry.mark in position.factions else None
            if entry.mark:
                lines.append(MarkLine(faction=name, order=(term or MarkTerm(piece=entry.mark), *ANY_GATE)))
        row = WaveRow(order=tuple(position.factions), summon=position.summon)
        # On screen a position is played like any other game, with a relic deck.
        relics, loans = position.relics or not exhaustive, tuple(self._loans())
        return Scenario(
            id="position", name=position.about, marks=tuple(lines), waves=(row,), relics=relics, loans=loans
        )

    def _loans(self) -> Iterator[Loan]:
        for name, entry in self.position.factions.items():
            for lender, structures in entry.borrows.items():
                where = ("factions", name, "borrows", lender)
                self.known(lender, library.fortresses(), where, "faction")
                offered = {step.structure for step in library.fortresses()[lender].advancements}
                for index, structure in enumerate(structures):
                    self.known(structure, offered, (*where, index), f"structure of the {lender}")
                yield Loan(faction=name, fortress=lender, structures=structures)

    def _layout(self) -> Layout:
        position, ground = self.position, dict[Hex, Terrain]()
        for terrain in TERRAINS:
            for index, at in enumerate(position.hexes.get(terrain, ())):
                self.require(at not in ground, ("hexes", terrain, index), f"hex {list(at)} is listed twice")
                self.on_table(at, ("hexes", terrain, index))
                ground[at] = terrain
        for index, at in enumerate(position.wells):
            self.require(at in ground, ("wells", index), f"the well at {list(at)} is not on a listed hex")
        fortresses = []
        for name, entry in position.factions.items():
            if entry.gate is not None:
                cause = f"the gate at {list(entry.gate)} must not be listed under hexes"
                self.require(entry.gate not in ground, ("factions", name, "gate"), cause)
                self.on_table(entry.gate, ("factions", name, "gate"))
                fortresses.append(FortressPlacement(faction=name, at=entry.gate, wells=False))
        hexes = tuple(TileHex(at=at, terrain=kind, well=at in position.wells) for at, kind in ground.items())
        starts = tuple(MapPiece(at=piece.at, chip=piece.chip) for piece in position.pieces if piece.at)
        return Layout(origin="owner", hexes=hexes, fortresses=tuple(fortresses), pieces=starts)

    def _fortress(self, name: str, entry: FactionEntry) -> None:
        game, faction, where = self.game, self.game.faction(name), ("factions", name)
        if entry.gate is not None:
            self.require(not game.occupant(entry.gate), (*where, "gate"), "two gates are on the same hex")
            game.create("fortress-gate", name, id=f"{name}-gate", zone="map", at=entry.gate)
        game.update(faction, borrows=[loan.id for loan in game.kit.scenario.loans if loan.faction == name])
        offered = [step.id for step in game.advancements(name)]
        for index, step in enumerate(entry.advancements):
            self.known(step, offered, (*where, "advancements", index), f"advancement of the {name}")
        self.require(entry.source <= SOURCE_LIMIT, (*where, "source"), f"Source is at most {SOURCE_LIMIT}")
        game.update(faction, source=entry.source, advancements=list(entry.advancements))
        game.update(faction, gate_health=10 if entry.gate_health is None else entry.gate_health)
        held = [advantage.rule for advantage in game.kit.fortresses[name].advantages]
        for index, advantage in enumerate(entry.advantages):
            self.known(advantage, held, (*where, "advantages", index), f"advantage of the {name}")
        for index, foe in enumerate(entry.foes or ()):
            self.known(foe, self.position.factions, (*where, "foes", index), "faction")
        game.update(
            faction,
            rules=list(entry.advantages),
            foes=list(faction.foes if entry.foes is None else entry.foes),
        )
        for counter, value in {"motility": entry.motility, **entry.counters}.items():
            game.note(faction, counter, value)

    def _for_map(self, entry: PieceEntry, where: Where) -> Piece:
        game, at = self.game, entry.at
        self.require(at, where, f"piece `{entry.id}` needs `at`")
        self.require(at in game.board.cells, (*where, "at"), f"{list(at or ())} is not a listed hex")
        piece = self._make(entry, entry.owner, where)
        neutral = self.chips[entry.chip].kind in NEUTRAL_KINDS
        self.require(
            entry.owner or neutral, where, f"`{entry.id}` cannot be a landmark, so it needs an `owner`"
        )
        return piece

    def _put(self, piece: Piece, at: Hex, where: Where) -> None:
        game = self.game
        if (perch := game.occupant(at)) and game.has(piece, RoostRoam) and roost_value(game, perch):
            mount(game, piece, perch)
            return
        rival = (game.units_by_hex() if game.is_unit(piece) else game.fixtures_by_hex()).get(at)
        other = game.occupant(at)
        bottom = piece if other and game.is_unit(other) else other
        clash = rival or (bottom and not (game.hooks(Hooks.admits, bottom) or self._shares(piece, other)))
        self.require(not clash, where, f"`{other.id if other else ''}` is already on {list(at)}")
        game.relocate(piece, "map", at)

    def _shares(self, a: Piece, b: Piece | None) -> bool:
        return b is not None and any(
            self.game.hooks(Hooks.may_enter, p) or is_item(self.game, p) for p in (a, b)
        )

    def _make(self, entry: PieceEntry, owner: str, where: Where, zone: Zone = "aside") -> Piece:
        game = self.game
        self.known(entry.chip, self.chips, (*where, "chip"), "chip")
        if owner:
            self.known(owner, self.position.factions, (*where, "owner"), "faction")
        taken = entry.id in game.state.pieces or entry.id in (*UPGRADES, "health", *self.position.factions)
        self.require(entry.id and not taken, (*where, "id"), f"the id `{entry.id}` is already in use")
        chip = self.chips[entry.chip]
        piece = game.create(chip.id, owner, id=entry.id, zone=zone, figures=entry.figures)
        game.update(piece, promoted=entry.promoted and chip.promoted is not None)
        for index, gear in enumerate(entry.equipment):
            self.known(gear, self.chips, (*where, "equipment", index), "chip")
            game.update(piece, gear=[*piece.gear, game.create(gear, owner, zone="under").id])
        game.update(piece, upgrades=self._upgrades(piece, entry, where))
        for index, lower in enumerate(entry.under):
            flat = lower.at is None and not lower.under
            self.require(
                flat, (*where, "under", index), f"`{lower.id}` is in a group, so it has no `at` or `under`"
            )
            own = self.chips[lower.chip].faction if lower.chip in self.chips else ""
            default = own if own == "graft" and own in self.position.factions else owner
            made = self._make(lower, lower.owner or default, (*where, "under", index), "under")
            if is_spire(game, piece):  # a unit under a spire is one of its upgrades
                stack = (
                    piece.upgrades if index or entry.upgrades is not None else starting_upgrades(game, piece)
                )
                game.update(piece, upgrades=[*stack, made.id])
            else:
                game.update(piece, under=[*piece.under, made.id])
        if entry.facedown or chip.id == UNKNOWN:
            cause = f"only a landmark can be face down, and `{entry.id}` is not one"
            self.require(chip.faction == "landmark" or chip.id == UNKNOWN, (*where, "facedown"), cause)
            game.update(piece, back=chip.backs[0] if chip.backs else ANY_BACK)
        elif zone != "under":
            refresh(game, piece)
        if entry.health is not None and zone != "under":
            self.require(
                entry.health or not game.is_unit(piece), (*where, "health"), "health must be 1 or more"
            )
            game.update(piece, health=entry.health)
        return piece

    def _upgrades(self, piece: Piece, entry: PieceEntry, where: Where) -> list[str]:
        game, spire = self.game, is_spire(self.game, piece)
        found = []
        for index, upgrade in enumerate(entry.upgrades or ()):
            if spire and upgrade in self.chips:
                faction = self.chips[upgrade].faction
                owner = faction if faction in self.position.factions else ""
                upgrade = game.create(upgrade, owner, zone="under").id
            else:
                self.known(
                    upgrade,
                    (*UPGRADES, "health") if spire else UPGRADES,
                    (*where, "upgrades", index),
                    "upgrade",
                )
            found.append(upgrade)
        return found if spire else sorted(found, key=UPGRADES.index)

    def _finish_faction(self, name: str, entry: FactionEntry) -> None:
        game, where = self.game, ("factions", name)
        for index, listed in enumerate(self.position.pieces):
            piece = game.piece(listed.id)
            if piece.owner == name and is_spire(game, piece):
                if listed.upgrades is None and not listed.under:
                    game.update(piece, upgrades=starting_upgrades(game, piece))
                self.require(piece.upgrades, ("pieces", index), f"the spire `{piece.id}` needs `upgrades`")
            living_gate = piece.owner == name and game.chip(piece).gate and game.is_unit(piece)
            if living_gate and entry.gate_health is not None:
                cause = f"gate_health is the health of `{piece.id}`, so it must be 1 or more"
                self.require(entry.gate_health, (*where, "gate_health"), cause)
                game.update(piece, health=entry.gate_health)
        doors = gates(game, name)
        for index, waiting in enumerate(entry.stack):
            place = (*where, "stack", index)
            self.require(
                waiting.at is None, (*place, "at"), f"`{waiting.id}` is in a stack, so it has no `at`"
            )
            self.require(waiting.owner in ("", name), (*place, "owner"), f"this stack belongs to {name}")
            self.require(doors, place, f"{name} has no gate for its stack")
            if waiting.waygate or len(doors) > 1:
                self.require(waiting.waygate, place, f"`{waiting.id}` needs `waygate`, as there are several")
                self.known(waiting.waygate, [door.id for door in doors], (*place, "waygate"), "waygate")
            unit = self._make(waiting, name, place)
            self.require(
                game.is_unit(unit), (*place, "chip"), f"`{unit.id}` is not a unit, so it cannot deploy"
            )
            game.enstack(unit, waiting.waygate or doors[0].id)
        if entry.mark:
            stacked = [piece.id for faction in self.position.factions.values() for piece in faction.stack]
            self.known(
                entry.mark, [*self.position.factions, *game.state.pieces, *stacked], (*where, "mark"), "mark"
            )
            # A player's mark was declared in Prep, and some rules read it during another's turn.
            marked = gates(game, entry.mark) if entry.mark in self.position.factions else []
            if not entry.ai and len(marked) == 1:
                game.update(game.faction(name), marks={"": marked[0].id})
