"""The panels for dice, draws and plain choices."""

from functools import partial
from typing import Any

from msgspec.structs import replace

from tabletop.engine.prompts import Option, Prompt
from tabletop.rules.wording import capital
from tabletop.scenarios.corrections import pile_behind
from tabletop.ui import theme
from tabletop.ui.board.marks import Arrow, Marks
from tabletop.ui.common.chip_card import rule_paragraph, sample_card
from tabletop.ui.devices.link import link_of
from tabletop.ui.devices.roll_hints import face_hint, roll_hints
from tabletop.ui.drawing.dice import PIPPED, draw_face
from tabletop.ui.drawing.parts import Drawing, Part, Text
from tabletop.ui.drawing.widgets import Action, Button, Style, Tappable, column, grid, row, share
from tabletop.ui.table.host import Table
from tabletop.ui.table.panel import Panel
from tabletop.ui.table.picker import Picker, has_stand_in
from tabletop.ui.table.view import View
from tabletop.ui.theme import px


class PromptPanel(Panel):
    def __init__(self, screen: Table, prompt: Prompt) -> None:
        super().__init__(screen)
        self.prompt = prompt
        self.closing = next((option for option in prompt.options if option.closes), None)
        self.choices = [option for option in prompt.options if option is not self.closing]

    def give(self, option: Option[Any]) -> Action:
        return partial(self.screen.answer, self.prompt.id, option.key)

    def heading(self) -> list[Part]:
        return [self.title(capital(self.prompt.title)), self.hint(self.prompt.hint)]

    def subject(self) -> Marks:
        piece = self.game.find(self.prompt.piece)
        return Marks(
            chosen={self.game.whereabouts(piece)} if piece and piece.zone in ("map", "stack") else set()
        )

    def option_button(
        self, option: Option[Any], action: Action | None = None, chosen: bool = False
    ) -> Button:
        return Button(
            option.label,
            self.width,
            action or self.give(option),
            detail=" · ".join(filter(None, (option.detail, option.cost))),
            style="muted" if option.blocked else "chosen" if chosen else "plain",
            align="left",
            name=option.key,
        )


class RollPanel(PromptPanel):
    def view(self) -> View:
        prompt = self.prompt
        pipped, numbers = prompt.die in PIPPED, prompt.is_numbered
        count = len(prompt.options)
        columns = 3 if pipped or count <= 3 else (5 if count > 4 else 4) if numbers else 2
        columns = columns if numbers else min(columns, 2)
        height = px(58 if count <= 6 else theme.TARGET)
        faces = [self._face(option, share(self.width, columns), height, pipped) for option in prompt.options]
        legend = [
            row([Text(result, px(34), 14, theme.ACCENT, bold=True), Text(text, self.width - px(40), 14)])
            for result, text in prompt.legend
        ]
        tip = "Tap the total." if prompt.dice > 1 else "Tap the result."
        announced = any(told.step.announces(prompt.piece) for told in self.screen.recent)
        hint = tip if announced or prompt.die == "event" else f"{capital(prompt.hint)}. {tip}"
        card = [self.title(prompt.title), self.hint(hint), grid(faces, columns)]
        card += [*roll_hints(link_of(self.screen.shell), prompt, self.width), column(legend, 3)]
        if self.game.kit.dice[prompt.die].origin == "stand-in":
            card.append(
                Text("◇ The app’s own odds for this die are a stand-in.", self.width, 14, theme.RENOWN)
            )
        again = next((option for option in prompt.options if option.key == prompt.default), None)
        if again:
            return View(card, f"Keep the {again.label}", self.give(again), self.subject())
        return View(card, "Roll for me", partial(self.screen.chance, prompt.id), self.subject())

    def subject(self) -> Marks:
        for step in self.screen.session.history.head.steps[-1:]:
            if step.announces(self.prompt.piece):
                return Marks([Arrow(step.path, strike=True)], close=self.screen.pace != "all" and self)
        return super().subject()

    def _face(self, option: Option[Any], width: float, height: float, pipped: bool) -> Part:
        if not pipped:
            size = 24 if option.label.isdigit() else 15
            detail = face_hint(link_of(self.screen.shell), self.prompt, option.key)
            give = self.give(option)
            return Button(option.label, width, give, detail=detail, height=height, size=size, name=option.key)
        face = Tappable(option.key, width, height, self.give(option))
        face.put(
            Drawing(width, height, partial(draw_face, self.prompt.die, option.key, radius=height * 0.36))
        )
        return face


class ListPanel(PromptPanel):
    """A few options as buttons in the card. One tap answers."""

    def view(self) -> View:
        card = [*self.heading(), *(self.option_button(option) for option in self.choices)]
        if shown := next((option for option in self.choices if option.chip), None):
            card.append(sample_card(self.game, shown.chip, self.prompt.faction, shown.promoted, self.width))
        proposed = next((option for option in self.prompt.options if option.key == self.prompt.default), None)
        main = proposed or self.closing
        if main is None:
            return View(card, "Choose one", None, self.subject())
        foot = [self.option_button(self.closing)] if self.closing and self.closing is not main else []
        return View(card, main.label, self.give(main), self.subject(), foot)


class PickerPanel(PromptPanel):
    """Many options as a grid. The card describes the selected one, and the primary button takes it."""

    def __init__(self, screen: Table, prompt: Prompt) -> None:
        super().__init__(screen, prompt)
        self.picker = Picker(screen.refresh)
        self.selected: Option[Any] | None = None
        self.showing_map = False

    def offered(self) -> list[Option[Any]]:
        """Those in the grid. A plain option among chips is a button in the card."""
        mixed = any(option.chip for option in self.choices)
        return [option for option in self.choices if not mixed or option.chip or option.group or option.price]

    def pick(self, option: Option[Any]) -> None:
        if self.prompt.kind == "draw" or not (option.chip or option.rule or option.price):
            self.give(option)()
        else:
            self.set(selected=None if self.selected and option.key == self.selected.key else option)()

    def _touch(self, option: Option[Any]) -> None:
        if not self.screen.asks_about_price(option):
            self.pick(option)

    def select(self, subject: str) -> None:
        """Turns to a chip or tile, and marks it."""
        found = (option for option in self.offered() if subject in (option.chip, option.subject))
        if option := next(found, None):
            self.picker.tab, self.picker.sought = option.group, option.key
            self.set(selected=option, showing_map=False)()

    def carry_on_from(self, earlier: "PickerPanel") -> None:
        """Shows the same page as the panel that it replaces."""
        self.picker.tab, self.picker.page = earlier.picker.tab, earlier.picker.page

    def view(self) -> View:
        view = self._selection(self.selected) if self.selected else self.overview()
        toggle = Button(
            "Chips" if self.showing_map else "Map", px(76), self.set(showing_map=not self.showing_map)
        )
        view.controls = [toggle]
        if not self.showing_map:
            chosen = self.selected.key if self.selected else ""
            view.cover, more = self.picker.build(
                self.game, self.offered(), self.screen.cover_size, self._touch, chosen
            )
            view.controls += more
            if pile := pile_behind(self.game, self.prompt):
                from tabletop.ui.table.not_listed import NotListed

                unlisted = NotListed(self.screen, self.prompt, pile)
                view.controls.append(Button("Not listed", px(92), unlisted.open, size=15))
        return view

    def overview(self) -> View:
        prompt, card = self.prompt, self.heading()
        if prompt.kind == "draw":
            card.append(self.hint("Tap it on the left."))
            return View(card, "Draw for me", partial(self.screen.chance, prompt.id), self.subject())
        card.append(self.hint("Tap one on the left to read it." if any(o.chip for o in self.choices) else ""))
        gridded = self.offered()
        card += [self.option_button(option) for option in self.choices if option not in gridded]
        if self.closing:
            return View(card, self.closing.label, self.give(self.closing), self.subject())
        return View(card, "Choose one", None, self.subject())

    def _selection(self, option: Option[Any]) -> View:
        width = self.width - px(4)
        card: list[Part] = [self.title(option.label), Text(option.blocked, width, 14, theme.HEALTH)]
        if option.chip:
            card.append(sample_card(self.game, option.chip, self.prompt.faction, option.promoted, width))
        else:
            card.append(self.hint(capital(option.detail)))
        if option.rule:
            typed = self.game.kit.cards.get(option.rule)
            card.append(rule_paragraph(option.rule, width, title="What it does", card=typed))
        if option.rule and has_stand_in(self.game, option):
            card.append(Text("◇ The cost is a stand-in, not the printed one.", width, 14, theme.RENOWN))
        foot = [Button("Not this", self.width, self.set(selected=None))]
        verb = {"buy": "Take", "construct": "Build"}.get(option.verb, "Choose")
        paid = option.price and option.price.amount and option.price.unit == "Source"
        label = f"Pay {option.price}" if paid else f"{verb} it"
        return View(card, label, None if option.blocked else self.give(option), self.subject(), foot)


class GroupsPanel(PickerPanel):
    """The board stays in view, and each group of options opens its own grid."""

    group = ""

    def carry_on_from(self, earlier: PickerPanel) -> None:
        super().carry_on_from(earlier)
        self.group = getattr(earlier, "group", "")

    def offered(self) -> list[Option[Any]]:
        return [replace(option, group="") for option in self.choices if option.group == self.group]

    def view(self) -> View:
        if self.group:
            return super().view()
        card = self.heading()
        for group in dict.fromkeys(option.group for option in self.choices):
            members = [option for option in self.choices if option.group == group]
            legal = sum(not option.blocked for option in members)
            detail = f"{legal} to choose from" if legal else members[0].blocked
            style: Style = "plain" if legal else "muted"
            card.append(
                Button(group, self.width, self.set(group=group), detail=detail, style=style, align="left")
            )
        assert self.closing is not None
        return View(card, self.closing.label, self.give(self.closing))

    def overview(self) -> View:
        card = [self.title(self.group), self.hint("Tap one on the left to read it.")]
        return View(card, "Back", self.set(group="", showing_map=False))
