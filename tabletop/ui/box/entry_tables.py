"""Sheets for a fortress's costs, a die's faces, an event table's icons and a tile's hexes."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from msgspec.structs import replace

from content.entries import Entries
from content.figures import TERRAINS, Advancement, Die, Fortress, Tile
from content.scenario import Kit
from tabletop.rules.wording import capital
from tabletop.scenarios.figure_checks import possible_faces
from tabletop.ui import theme
from tabletop.ui.box.entry_sheet import UPGRADE_KEYS, EntrySheet, Figure
from tabletop.ui.drawing.parts import Box, Drawing, Part, Text
from tabletop.ui.drawing.shapes import ROOT3, Point, blot, ring, write
from tabletop.ui.drawing.widgets import Action, Tappable, column, grid, row, share
from tabletop.ui.shell import Shell
from tabletop.ui.theme import px


class CostsSheet(EntrySheet):
    """A line for each structure. With `only`, the other costs stay as they are: ours, or the owner's."""

    def __init__(self, shell: Shell, kit: Kit, fortress: Fortress, only: Sequence[Advancement] = ()) -> None:
        super().__init__(shell, kit, f"{fortress.name} · costs")
        self.fortress, self.steps = fortress, only or fortress.advancements
        entered = (step for step in fortress.advancements if step.origin == "owner")
        self.costs = {step.id: step.cost for step in (*entered, *self.steps)}

    def entries(self) -> Entries:
        return Entries(costs={self.fortress.id: dict(self.costs)})

    def figures(self) -> list[Figure]:
        return [
            Figure(s.id, f"{s.level} · {s.name}", self.costs[s.id], partial(self.costs.__setitem__, s.id))
            for s in self.steps
        ]

    def face(self, width: float, height: float) -> Part:
        structures: dict[str, list[str]] = {}
        for step in self.steps:
            structures.setdefault(step.structure, []).append(step.id)
        each = share(width - px(166), max(map(len, structures.values())))
        return column(
            row(
                [
                    Text(structure, px(160), 16, bold=True),
                    *(self.cell(name, each, colour=theme.SOURCE) for name in names),
                ]
            )
            for structure, names in structures.items()
        )


class AdvantagesSheet(EntrySheet):
    def __init__(self, shell: Shell, kit: Kit, fortress: Fortress) -> None:
        super().__init__(shell, kit, f"{fortress.name} · renown costs")
        self.fortress, self.costs = fortress, {offer.rule: offer.cost for offer in fortress.advantages}
        self.cursor = next((offer.rule for offer in fortress.advantages if offer.origin == "stand-in"), "")

    def entries(self) -> Entries:
        return Entries(advantages={self.fortress.id: dict(self.costs)})

    def figures(self) -> list[Figure]:
        return [
            Figure(a.rule, a.name, self.costs[a.rule], partial(self.costs.__setitem__, a.rule))
            for a in self.fortress.advantages
        ]

    def face(self, width: float, height: float) -> Part:
        return grid([self.cell(rule, share(width, 3), px(72), theme.RENOWN) for rule in self.costs], 3)


class DieSheet(EntrySheet):
    def __init__(self, shell: Shell, kit: Kit, die: Die) -> None:
        super().__init__(shell, kit, capital(die.name))
        self.die, self.faces = die, list(die.faces)

    def entries(self) -> Entries:
        return Entries(dice={self.die.id: tuple(self.faces)})

    def figures(self) -> list[Figure]:
        choices = {face: self.die.labels.get(face, face) for face in possible_faces(self.die)}
        return [
            Figure(f"face:{n + 1}", f"Face {n + 1}", face, partial(self.faces.__setitem__, n), choices)
            for n, face in enumerate(self.faces)
        ]

    def face(self, width: float, height: float) -> Part:
        faces = grid([self.cell(figure.name, px(160), px(140)) for figure in self.figures()], 3)
        return column([faces, Text("Any order will do.", faces.width, 14, theme.DIM, align="center")])


class IconsSheet(EntrySheet):
    def __init__(self, shell: Shell, kit: Kit) -> None:
        super().__init__(shell, kit, "Event icons")
        self.rows = [event for event in kit.scenario.events if event.upgrade]
        self.icons = {event.low: event.upgrade for event in self.rows}

    def entries(self) -> Entries:
        return Entries(icons={self.kit.scenario.id: dict(self.icons)})

    def figures(self) -> list[Figure]:
        return [
            Figure(f"event:{low}", "", icon, partial(self.icons.__setitem__, low), UPGRADE_KEYS)
            for low, icon in self.icons.items()
        ]

    def face(self, width: float, height: float) -> Part:
        return column(
            row(
                [
                    Text(
                        f"{e.low}–{e.high}" if e.high > e.low else str(e.low),
                        px(50),
                        19,
                        theme.ACCENT,
                        bold=True,
                    ),
                    Text(e.text.replace(e.upgrade, self.icons[e.low]), px(400), 16),
                    self.cell(f"event:{e.low}", px(170)),
                ]
            )
            for e in self.rows
        )


class TileSheet(EntrySheet):
    def __init__(self, shell: Shell, kit: Kit, tile: Tile) -> None:
        super().__init__(shell, kit, f"{tile.kind.title()} {tile.number}")
        self.tile, self.hexes = tile, {f"hex:{part.at[0]},{part.at[1]}": part for part in tile.hexes}

    def entries(self) -> Entries:
        tile = replace(self.tile, origin="owner", hexes=tuple(self.hexes.values()))
        return Entries(tiles={tile.number: tile})

    def figures(self) -> list[Figure]:
        choices = {terrain: f"{theme.TERRAIN[terrain][1]} {terrain.title()}".strip() for terrain in TERRAINS}
        return [
            Figure(name, "", part.terrain, partial(self._set, name, "terrain"), choices)
            for name, part in self.hexes.items()
        ]

    def following(self, name: str) -> str:
        return name

    def _set(self, name: str, field: str, value: Any) -> None:
        self.hexes[name] = replace(self.hexes[name], **{field: value})

    def tools(self) -> dict[str, Action]:
        def toggle() -> None:
            self._set(self.cursor, "well", not self.hexes[self.cursor].well)
            self.refresh()

        return {"No well" if self.hexes[self.cursor].well else "Add well": toggle}

    def face(self, width: float, height: float) -> Part:
        side, target, board = px(41), px(58), Box(width, height)
        spots = {
            name: (1.5 * side * p.at[0], ROOT3 * side * (p.at[1] + p.at[0] / 2))
            for name, p in self.hexes.items()
        }
        across, down = ((min(axis) + max(axis)) / 2 for axis in zip(*spots.values(), strict=True))
        for name, (x, y) in spots.items():
            spot = Tappable(name, target, target, partial(self.mark, name), "bare")
            spot.put(Drawing(target, target, partial(self._draw, name, side)))
            board.put(spot, (width - target) / 2 + x - across, (height - target) / 2 + y - down)
        return board

    def _draw(self, name: str, side: float, centre: Point) -> None:
        part = self.hexes[name]
        colour, sign = theme.TERRAIN[part.terrain]
        ring(
            "hex",
            centre,
            side,
            px(5 if name == self.cursor else 1),
            theme.ACCENT if name == self.cursor else theme.SKY,
            colour,
        )
        if sign:
            write(
                sign,
                (centre[0], centre[1] - side * 0.5 * part.well),
                side * (0.4 if part.well else 0.7),
                theme.mix(colour, theme.SKY, 0.75),
            )
        if part.well:
            blot("disc", centre, side * 0.3, theme.SOURCE)
