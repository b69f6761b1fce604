"""A whole chip on one card: a disc for each side, with every figure and talent on it."""

import re
from functools import partial
from typing import Any

from msgspec.structs import replace

from content import library
from content.entries import Entries
from content.figures import TERRAINS, UPGRADES, Chip, Kind, Side
from content.scenario import Kit
from tabletop.engine.rule import parse_talent
from tabletop.engine.table import UNIT_KINDS
from tabletop.scenarios.figure_checks import chip_fault
from tabletop.ui import theme
from tabletop.ui.box.entry_picture import open_pictures
from tabletop.ui.box.entry_sheet import UPGRADE_KEYS, EntrySheet, Figure
from tabletop.ui.box.entry_talents import open_talents
from tabletop.ui.common.keyboard import ask_name
from tabletop.ui.drawing.icons import icon, picture_of
from tabletop.ui.drawing.parts import Box, Drawing, Part, Text
from tabletop.ui.drawing.shapes import Point, large_disc
from tabletop.ui.drawing.widgets import Action, Button, Tappable, column, row
from tabletop.ui.shell import Shell
from tabletop.ui.theme import px

STATS = {"health": "♥ Health", "attack": "⚔ Attack", "movement": "➜ Move"}
REWARDS = {"source": "Reward", "relic": "Relics", "spire": "Spires"}
KINDS: dict[str, tuple[Kind, ...]] = {
    "market": ("hero", "minion", "spire", "equipment"),
    "landmark": ("landmark", "landmark-minion", "landmark-unit"),
}
_COLOURS = {"health": theme.HEALTH, "cost": theme.SOURCE, "source": theme.SOURCE}


def _draw_disc(radius: float, edge: theme.Colour, centre: Point) -> None:
    large_disc(centre, radius, edge)
    large_disc(centre, radius - px(6), theme.PANEL)


class ChipSheet(EntrySheet):
    def __init__(self, shell: Shell, kit: Kit, chip: Chip) -> None:
        super().__init__(shell, kit, chip.name)
        self.chip, self.picture = chip, ""  # one that has just been picked
        if chip.origin != "stand-in":
            self.cursor = next((figure.name for figure in self.doubtful()), "")

    def entries(self) -> Entries:
        """Our own picture is left out, and the owner's is an entry of its own."""
        chip, shipped = self.chip, library.chips().get(self.chip.id)
        theirs = chip.picture not in ("", shipped and shipped.picture)
        figures = replace(chip, origin="owner", stand_ins=(), picture="")
        return Entries(chips={chip.id: figures}, pictures={chip.id: chip.picture} if theirs else {})

    def extras(self) -> Entries | None:
        return Entries(pictures={self.chip.id: self.picture}) if self.picture else None

    def is_new(self) -> bool:
        return self.chip.id not in self.kit.chips

    def doubtful(self) -> list[Figure]:
        return [figure for figure in self.figures() if self._is_ours(figure.name)]

    def fault(self) -> str:
        return chip_fault(self.chip)

    def _is_ours(self, name: str) -> bool:
        field = name.split(":")[1]
        return self.chip.origin == "stand-in" or {"source": "reward"}.get(field, field) in self.chip.stand_ins

    def following(self, name: str) -> str:
        """On a chip that is mostly printed, the keys pass over the printed figures."""
        after = super().following(name)
        while after and self._is_ours(name) and not self._is_ours(after):
            after = super().following(after)
        return after

    def _sides(self) -> dict[str, Side]:
        sides = {"basic": self.chip.basic, "promoted": self.chip.promoted}
        return {face: side for face, side in sides.items() if side}

    def _set(self, face: str, field: str, value: Any) -> None:
        self._change(face, replace(self._sides()[face], **{field: value}))

    def _change(self, field: str, value: Any) -> None:
        self.chip = replace(self.chip, **{field: value})
        self.title = self.chip.name

    def figures(self) -> list[Figure]:
        return [figure for face in self._sides() for line in self._lines(face) for figure in line]

    def _lines(self, face: str) -> list[list[Figure]]:
        """The figures of one side, as they are read: top, middle, bottom, and the numbers in its talents."""
        side, kind, landmark = self._sides()[face], self.chip.kind, self.chip.faction == "landmark"

        def figure(field: str, label: str, **more: Any) -> Figure:
            return Figure(
                f"{face}:{field}", label, getattr(side, field), partial(self._set, face, field), **more
            )

        def reward(field: str) -> Figure:
            def change(value: int) -> None:
                self._set(face, "reward", replace(side.reward, **{field: value}))

            return Figure(f"{face}:{field}", REWARDS[field], getattr(side.reward, field), change)

        priced = (
            not landmark
            and kind not in ("token", "gate")
            and (face == "basic" or side.cost is not None or kind == "minion")
        )
        top = [figure("cost", "Cost", optional=True)] if priced else []
        top += map(
            reward, REWARDS if landmark else () if kind in ("equipment", "token", "gate") else ("source",)
        )
        middle, bottom = [], []
        if kind in UNIT_KINDS or side.health is not None:
            middle = [figure(field, label, optional=True) for field, label in STATS.items()]
        if kind in UNIT_KINDS:
            bottom = [figure("terrain", "Terrain", choices={t: t.title() for t in TERRAINS})]
        if kind == "spire":
            middle = [
                Figure(
                    f"{face}:upgrades:{u}",
                    UPGRADE_KEYS[u],
                    side.upgrades.count(u),
                    partial(self._stack, face, u),
                )
                for u in UPGRADES
            ]
        if kind in ("hero", "spire") or side.capacity:
            bottom.append(figure("capacity", "Capacity"))
        numbers = [
            Figure(
                f"{face}:{parse_talent(talent)[0]}",
                re.sub(r"\d+", "#", talent),
                parse_talent(talent)[1],
                partial(self._number, face, talent),
            )
            for talent in side.talents
            if re.search(r"\d", talent)
        ]
        return [top, middle, bottom + numbers]

    def _stack(self, face: str, upgrade: str, number: int) -> None:
        old = self._sides()[face].upgrades
        if number != old.count(upgrade):
            kept = [other for other in old if other != upgrade]
            self._set(face, "upgrades", tuple(sorted([*kept, *[upgrade] * number], key=UPGRADES.index)))

    def _number(self, face: str, talent: str, number: int) -> None:
        talents = self._sides()[face].talents
        self._set(
            face, "talents", tuple(re.sub(r"\d+", str(number), t) if t == talent else t for t in talents)
        )

    def face(self, width: float, height: float) -> Part:
        discs = [self._disc(face, height) for face in self._sides()]
        if len(discs) == 1 and self.chip.kind in ("hero", "minion"):
            add = partial(self._do, "promoted", self.chip.basic)
            discs.append(Button("+ Promoted side", px(170), add, detail="if yours has one", height=px(60)))
        face = Box(width, height)
        face.centre(row(discs, 20))
        face.put(self._picture_button())
        return face

    def _picture_button(self) -> Part:
        """In the corner that the discs leave free."""
        chip = replace(self.chip, picture=self.picture or self.chip.picture)
        button = Tappable(
            "Picture", px(60), px(60), partial(open_pictures, self.shell, chip, self._pick_picture)
        )
        drawn = Box(button.width, px(34))
        drawn.centre(icon(picture_of(chip), 32, theme.faction_colour(chip.faction)))
        button.centre(column([drawn, Text("Picture", button.width, 14, theme.DIM, align="center")], 0))
        return button

    def _pick_picture(self, name: str) -> None:
        self.picture = name
        self.refresh()

    def _do(self, field: str, value: Any) -> None:
        self._change(field, value)
        self.shell.refresh()

    def _disc(self, face: str, diameter: float) -> Part:
        edge = theme.ACCENT if face == "promoted" else theme.faction_colour(self.chip.faction)
        disc = Box(diameter, diameter)
        disc.put(Drawing(diameter, diameter, partial(_draw_disc, diameter / 2, edge)))

        def line(figures: list[Figure], room: float, widest: float) -> Part | None:
            each = px(max(min(room / max(len(figures), 1) - theme.GAP, widest), theme.TARGET))
            cells = [
                self.cell(f.name, each, colour=_COLOURS.get(f.name.split(":")[1], theme.TEXT))
                for f in figures
            ]
            return row(cells) if cells else None

        top, middle, bottom = self._lines(face)
        called = f"{self.chip.name}{' ★' * (face == 'promoted')}"
        name = Text(called, px(270), 21, edge, bold=True, align="center", fit=px(28))
        given = (line(top, 190, 70), name, line(middle, 300, 94), line(bottom, 306, 94), self._talents(face))
        parts = [part for part in given if part]
        down = (diameter - sum(part.height + px(theme.GAP) for part in parts) + px(theme.GAP)) / 2
        for part in parts:
            disc.put(part, (diameter - part.width) / 2, down)
            down += part.height + px(theme.GAP)
        return disc

    def _talents(self, face: str) -> Part:
        def edit() -> None:
            open_talents(self.shell, lambda: self._sides()[face].talents, partial(self._set, face, "talents"))

        button = Tappable(f"{face}:talents", px(200), px(56), edit)
        words = ", ".join(self._sides()[face].talents) or "No talents"
        button.centre(Text(f"{words} ✎", button.width - px(10), 16, bold=True, align="center", fit=px(52)))
        return button

    def tools(self) -> dict[str, Action]:
        return {"More…": partial(self.shell.open_sheet, self.chip.name, self._more, 480)}

    def _more(self, width: float) -> Part:
        chip, chips = self.chip, self.kit.chips

        def option(label: str, now: str, action: Action) -> Part:
            return Button(label, width, action, detail=now, align="left")

        def choice(label: str, field: str, choices: dict[Any, str]) -> Part:
            ask = partial(self.pick, label, choices, partial(self._change, field))
            return option(label, choices.get(getattr(chip, field), ""), ask)

        lines = [
            option(
                "Name", chip.name, partial(ask_name, self.shell, "Name", partial(self._do, "name"), chip.name)
            )
        ]
        lines.append(choice("Copies in the box", "copies", {n: str(n) for n in range(12)}))
        if chip.id not in library.chips() and chip.faction in KINDS:
            lines.append(
                choice(
                    "Kind",
                    "kind",
                    {kind: kind.replace("-", " ").capitalize() for kind in KINDS[chip.faction]},
                )
            )
        if chip.faction == "landmark" and "unique" not in chip.backs:
            backs = sorted({c.backs for c in chips.values() if c.backs and "unique" not in c.backs})
            lines.append(choice("Back", "backs", {back: " or ".join(back).capitalize() for back in backs}))
        if chip.faction not in KINDS and chip.kind in ("minion", "spire") and not chip.promoted:
            peers = {
                c.id: c.name
                for c in chips.values()
                if (c.faction, c.kind) == (chip.faction, chip.kind) and c.id != chip.id and not c.promoted
            }
            lines.append(choice("On its other face", "reverse", {"": "Nothing else"} | peers))
        if chip.promoted:
            lines.append(
                option("Remove the promoted side", "if yours has none", partial(self._do, "promoted", None))
            )
        return column(lines)
