"""Fixing what is not a piece: counters, advancements, marks, objectives, and the course of play."""

from collections.abc import Callable, Sequence
from functools import partial

from tabletop.engine.hexes import Hex
from tabletop.engine.state import Task, count
from tabletop.fixes import board as fixes
from tabletop.fixes import flow as flow_fixes
from tabletop.fixes.chips import fix_health
from tabletop.rules.economy.counters import counter, counters, tallies
from tabletop.rules.movement.marks import mark_of
from tabletop.rules.pieces.kinds import gate_chips, health, units_in_play
from tabletop.rules.wording import faction_name, is_you, name
from tabletop.ui.board.marks import Marks
from tabletop.ui.drawing.parts import Part
from tabletop.ui.table.fixing.pages import (
    Fixing,
    FixPage,
    HexPage,
    Item,
    NumberPage,
    ShelfPage,
    item_grid,
    shelved,
)
from tabletop.ui.table.view import View


class CountersPage(ShelfPage):
    def top(self) -> list[Part]:
        return [self.heading("Counters"), self.hint("Tap the one that is wrong."), self.fix.mode()]

    def shelves(self) -> dict[str, Sequence[Item]]:
        game, items = self.game, []
        for person in game.people():
            whose = faction_name(game, person) if len(game.people()) > 1 else ""
            for which, label in counters(game, person).items():
                now, task = counter(game, person, which), partial(fixes.fix_counter, person, which)
                items.append(self._item(label, whose, now, task))
        for gate in {gate.owner: gate for gate in gate_chips(game)}.values():  # waygates share one health
            label = game.chip(gate).name if game.is_unit(gate) else "Gate"
            whose = "" if is_you(game, gate.owner) else faction_name(game, gate.owner)
            items.append(self._item(label, whose, health(game, gate), partial(fix_health, gate)))
        for note, label in tallies(game).items():
            items.append(self._item(label, "", count(game.state, note), partial(fixes.fix_tally, "", note)))
        return shelved("", items)

    def _item(self, label: str, whose: str, now: int, task: Callable[[int, bool], Task]) -> Item:
        def pick(value: int) -> None:
            self.fix.apply(task(value, self.fix.happened), then=self)

        called = f"{label}, {whose}" if whose else label
        return Item(
            f"{label}: {now}", partial(self.fix.open, NumberPage, called, now, pick), whose, key=called
        )


class PegsPage(ShelfPage):
    def top(self) -> list[Part]:
        advice = self.hint("Tap one to peg or unpeg it. Nothing is paid.")
        return [self.heading("Advancements"), advice, self.fix.mode()]

    def bottom(self) -> list[Part]:
        return self.fix.warning_lines()

    def shelves(self) -> dict[str, Sequence[Item]]:
        game, found = self.game, dict[str, Sequence[Item]]()
        for faction in game.state.factions.values():
            items = [
                Item(
                    f"{step.structure} {step.level}",
                    partial(self._peg, faction.id, step.id),
                    chosen=step.id in faction.advancements,
                    key=step.id,
                )
                for step in game.advancements(faction.id)
            ]
            found.update(shelved(faction_name(game, faction.id), items))
        return found

    def _peg(self, faction: str, advancement: str) -> None:
        self.fix.apply(fixes.fix_advancement(faction, advancement, self.fix.happened), then=self)


def mark_page(fix: Fixing, marcher: str) -> HexPage:
    """`marcher` is a unit or a faction."""
    game, unit = fix.game, fix.game.find(marcher)
    marks = (mark_of(game, each) for each in ([unit] if unit else units_in_play(game, marcher)))
    targets = {piece.at for piece in game.on_map() if piece is not unit}

    def pick(at: Hex) -> None:
        target = next(piece for piece in fix.pieces_on(at) if piece is not unit and piece.zone == "map")
        fix.apply(fixes.fix_mark(marcher, target.id))

    return HexPage(
        fix,
        f"Mark of {name(game, unit) if unit else faction_name(game, marcher)}",
        "Tap what to march on. It holds for this wave, or until that piece leaves the map.",
        pick,
        Marks(targets=targets, chosen={mark.at for mark in marks if mark}),
        [Item("As the scenario says", partial(fix.apply, fixes.fix_mark(marcher, "")))],
        with_mode=False,
    )


class MarksPage(FixPage):
    def view(self) -> View:
        game = self.game
        factions = [
            Item(faction_name(game, faction), partial(self.fix.open, mark_page, faction))
            for faction in game.state.factions
        ]
        advice = self.hint("For one unit alone, tap it on the board and then Mark.")
        return View(
            [self.heading("Whose mark?"), item_grid(factions, self.width, 2), advice], "Back", self.back
        )


class ObjectivesPage(FixPage):
    def view(self) -> View:
        game = self.game
        items = [
            Item(
                text,
                partial(self._tick, number),
                chosen=number in game.state.objectives,
                key=f"Objective {number}",
            )
            for number, text in enumerate(game.kit.scenario.objectives, start=1)
        ]
        advice = self.hint("Tap one to complete it, or to strike it off. One that you strike off stays off.")
        cover = item_grid(items, self.screen.cover_size[0], 1, height=84)
        return View([self.heading("Objectives"), advice, self.fix.mode()], "Back", self.back, cover=cover)

    def _tick(self, number: int) -> None:
        self.fix.apply(fixes.fix_objective(number, self.fix.happened), then=self)


class EndPage(FixPage):
    def view(self) -> View:
        game = self.game
        endings = [
            (
                "End the turn",
                "its end-of-turn effects follow",
                flow_fixes.fix_end_turn(),
                flow_fixes.turn_under_way(game),
            ),
            (
                "End the wave",
                "minions go back to barracks",
                flow_fixes.fix_end_wave(),
                flow_fixes.wave_under_way(game),
            ),
            ("End the scenario", "early, as it stands", flow_fixes.fix_end_scenario(), True),
            (
                "End as played out",
                "as if the last wave were over",
                flow_fixes.fix_end_scenario(False, True),
                True,
            ),
            ("End as a loss", "whatever the objectives say", flow_fixes.fix_end_scenario(True), True),
        ]
        items = [
            Item(label, partial(self.fix.play_on, task) if possible else None, detail)
            for label, detail, task, possible in endings
        ]
        return View([self.heading("End now"), item_grid(items, self.width, 1)], "Back", self.back)
