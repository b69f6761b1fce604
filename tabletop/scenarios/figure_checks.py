"""What a chip, die, tile, wave or map must satisfy, whether it is in an owner's box or in the content."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

from content import library
from content.figures import LONGEST_NAME, UPGRADES, Chip, Die, Hex, Tile
from content.reading import Document, Where
from content.scenario import Layout, Scenario, WaveRow
from content.spelling import near_miss
from tabletop.engine.table import UNIT_KINDS

FURTHEST = 200  # hexes from the origin: far beyond any table, and short of the engine's "nowhere"


def possible_faces(die: Die) -> list[str]:
    """The results that the rules can act on."""
    if die.labels:
        return list(die.labels)
    shipped = library.dice().get(die.id, die)
    return [str(n) for n in range(7)] if shipped.origin == "stand-in" else sorted(set(shipped.faces))


def chip_fault(chip: Chip) -> str:
    """Why it cannot be played with, if it cannot."""
    shipped = library.chips().get(chip.id)
    needs_health = chip.kind in UNIT_KINDS and (shipped is None or bool(shipped.basic.health))
    if needs_health and not all(side.health for side in (chip.basic, chip.promoted) if side):
        return "A unit needs at least 1 health."
    return ""


class FactChecker:
    """Raises FileError at the first fault. `chips` and `tiles` are those that the file itself brings."""

    def __init__(
        self,
        document: Document[Any],
        chips: Mapping[str, Chip] | None = None,
        tiles: Mapping[int, Tile] | None = None,
    ) -> None:
        self.document = document
        self.chips, self.tiles = {**library.chips(), **(chips or {})}, {**library.tiles(), **(tiles or {})}

    def known(self, word: Any, among: Collection[Any], where: Where, what: str) -> None:
        if word not in among:
            raise self.document.error(
                where, f"unknown {what} `{word}`{near_miss(str(word), map(str, among))}"
            )

    def require(self, holds: object, where: Where, cause: str) -> None:
        if not holds:
            raise self.document.error(where, cause)

    def distinct(self, words: Sequence[Any], where: Where, what: str) -> None:
        seen = set()
        for index, word in enumerate(words):
            self.require(word not in seen, (*where, index), f"the {what} `{word}` is given twice")
            seen.add(word)

    def brief(self, words: str, where: Where) -> None:
        cause = f"`{words}` has {len(words)} letters, and the most is {LONGEST_NAME}"
        self.require(len(words) <= LONGEST_NAME, where, cause)

    def on_table(self, at: Hex, where: Where) -> None:
        cause = f"{list(at)} is off the table: coordinates run from -{FURTHEST} to {FURTHEST}"
        self.require(max(map(abs, at)) <= FURTHEST, where, cause)

    def chip(self, chip: Chip, where: Where) -> None:
        key, shipped = chip.id, library.chips().get(chip.id)
        self.known(
            chip.faction, {c.faction for c in library.chips().values()}, (*where, "faction"), "faction"
        )
        for field in ("name", "short"):
            self.brief(getattr(chip, field), (*where, field))
        self.known(chip.reverse or key, self.chips, (*where, "reverse"), "chip")
        if shipped:
            for field in ("faction", "kind", "gate"):
                same = getattr(chip, field) == getattr(shipped, field)
                self.require(same, (*where, field), f"{key}: `{field}` cannot be changed")
        else:
            self.require(not chip.gate and chip.kind != "gate", where, f"{key}: a new chip cannot be a gate")
        if chip.faction == "market":
            self.known(chip.kind, ("hero", "minion", "spire", "equipment"), (*where, "kind"), "market kind")
        for face, side in (("basic", chip.basic), ("promoted", chip.promoted)):
            for talent in side.talents if side else ():
                self.brief(talent, (*where, face, "talents"))
            for upgrade in side.upgrades if side else ():
                self.known(upgrade, UPGRADES, (*where, face, "upgrades"), "upgrade")
        self.require(
            not chip_fault(chip), (*where, "basic"), f"{key}: {chip_fault(chip).lower().rstrip('.')}"
        )

    def faces(self, die: Die, faces: Sequence[str], where: Where) -> None:
        self.require(len(faces) == 6, where, f"the die {die.id} needs 6 faces, not {len(faces)}")
        for face in faces:
            self.known(face, possible_faces(die), where, "face")

    def tile(self, tile: Tile, where: Where) -> None:
        self.require(tile.number > 0, (*where, "number"), "tiles are numbered from 1")
        shipped = library.tiles().get(tile.number) or next(
            t for t in library.tiles().values() if t.kind == "earthscape"
        )
        same = sorted(part.at for part in tile.hexes) == sorted(part.at for part in shipped.hexes)
        cause = f"tile {tile.number} must have the shape of an {shipped.kind}"
        self.require(same and tile.kind == shipped.kind, where, cause)

    def wave(self, scenario: Scenario, row: WaveRow, where: Where) -> None:
        seated = (*scenario.players, *scenario.opponents)
        letters = library.practice_map(scenario.id).letters if scenario.id in library.scenario_ids() else None
        for faction in row.order:
            self.known(faction, seated, (*where, "order"), "faction")
        for faction in row.cp if isinstance(row.cp, dict) else ():
            self.known(faction, scenario.players, (*where, "cp"), "player")
        if row.summon:
            self.known(row.summon.removesuffix("*"), self.chips, (*where, "summon"), "chip")
        for index, purchase in enumerate(row.purchases):
            self.known(purchase.faction, seated, (*where, "purchases", index), "faction")
        for index, build in enumerate(row.builds):
            here = (*where, "builds", index)
            self.known(build.faction, seated, here, "faction")
            self.known(build.upgrade, ("", *UPGRADES), here, "upgrade")
            steps = [step.id for step in library.fortresses()[build.faction].advancements]
            self.known(build.advancement, ("", *steps), here, "advancement")
        for index, stack in enumerate(row.stacks):
            here = (*where, "stacks", index)
            self.known(stack.faction, seated, here, "faction")
            if stack.letter and letters is not None:
                self.known(stack.letter, letters, here, "letter")
            self.brief(stack.tag, here)
            self.known(stack.chip, ("", *self.chips), here, "chip")
            for part in (
                part for unit in stack.units for part in ((unit,) if isinstance(unit, str) else unit)
            ):
                self.known(
                    part if part in UPGRADES else part.removesuffix("*"),
                    (*self.chips, *UPGRADES),
                    here,
                    "chip",
                )

    def layout(self, layout: Layout, where: Where) -> None:
        """That all it names exists. `map_checks` says whether it can be played."""
        for index, placement in enumerate(layout.tiles):
            self.known(placement.tile, self.tiles, (*where, "tiles", index), "tile")
            self.on_table(placement.at, (*where, "tiles", index))
        for index, part in enumerate(layout.hexes):
            self.on_table(part.at, (*where, "hexes", index))
        self.distinct(
            [fortress.faction for fortress in layout.fortresses], (*where, "fortresses"), "fortress"
        )
        for index, fortress in enumerate(layout.fortresses):
            self.known(fortress.faction, library.fortresses(), (*where, "fortresses", index), "faction")
            for at in (fortress.at, *(site.at for site in fortress.sites)):
                self.on_table(at, (*where, "fortresses", index))
            for site in fortress.sites:
                self.brief(site.name, (*where, "fortresses", index))
        for letter, hexes in layout.letters.items():
            self.brief(letter, (*where, "letters"))
            for at in hexes:
                self.on_table(at, (*where, "letters", letter))
        for index, piece in enumerate(layout.pieces):
            here = (*where, "pieces", index)
            if piece.chip or not piece.back:
                self.known(piece.chip, self.chips, here, "chip")
            self.known(piece.owner, ("", *library.fortresses()), here, "faction")
            self.on_table(piece.at, here)
            for upgrade in piece.upgrades or ():
                self.known(upgrade, (*UPGRADES, "health"), here, "upgrade")
