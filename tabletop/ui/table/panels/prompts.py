"""The panels for draws and plain choices."""

from functools import partial
from typing import Any

from msgspec.structs import replace

from tabletop.engine.prompts import Option, Price, Prompt, Question
from tabletop.rules.economy.build_phase import GROUPS
from tabletop.rules.economy.resources import wants_only_source
from tabletop.rules.wording import capital
from tabletop.scenarios.corrections import pile_behind
from tabletop.ui import theme
from tabletop.ui.board.marks import Marks
from tabletop.ui.common.chip_card import rule_paragraph, sample_card
from tabletop.ui.devices.link import link_of
from tabletop.ui.drawing.parts import Part, Text
from tabletop.ui.drawing.widgets import Action, Button, Style, grid, share
from tabletop.ui.table.fortress_grid import fits_a_fortress, fortress_grid
from tabletop.ui.table.host import Table
from tabletop.ui.table.panel import Panel
from tabletop.ui.table.picker import Picker, has_stand_in
from tabletop.ui.table.view import View
from tabletop.ui.theme import px

_SHORT = dict(zip(GROUPS, ("New spire", "Upgrade", "Advancement", "Earthscape"), strict=True))


class PromptPanel(Panel):
    def __init__(self, screen: Table, prompt: Prompt) -> None:
        super().__init__(screen)
        self.prompt = prompt
        self.closing = next((option for option in prompt.options if option.closes), None)
        self.choices = [option for option in prompt.options if option is not self.closing]

    def give(self, option: Option[Any]) -> Action:
        return partial(self.screen.answer, self.prompt.id, option.key)

    def given_up(self, option: Option[Any]) -> str:
        """For `View.risky`. What is free to build will still be so next wave."""
        free = any(choice.price == Price(0) and not choice.blocked for choice in self.choices)
        return "That gives up something free." * (
            option.closes and free and self.prompt.question != Question.BUILD
        )

    def enters_dice(self) -> bool:
        """Not with buttons that have no faces: pressing one is how that player rolls."""
        link = link_of(self.screen.shell)
        wired = link.wired() if link else set()
        return not wired or any(action.startswith("face-") for action in wired)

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


class ListPanel(PromptPanel):
    """A few options as buttons in the card. One tap answers."""

    def view(self) -> View:
        card = [*self.heading(), *(self.option_button(option) for option in self.choices)]
        if shown := next((option for option in self.choices if option.chip), None):
            card.append(sample_card(self.game, shown.chip, self.prompt.faction, shown.promoted, self.width))
        proposed = next((option for option in self.prompt.options if option.key == self.prompt.default), None)
        if proposed and proposed.destroys:
            proposed = next((option for option in self.prompt.legal() if not option.destroys), None)
        main = proposed or self.closing
        if main is None:
            return View(card, "Choose one", None, self.subject())
        foot = [self.option_button(self.closing)] if self.closing and self.closing is not main else []
        return View(card, main.label, self.give(main), self.subject(), foot, risky=self.given_up(main))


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
        self.picker.carry_on_from(earlier.picker)

    def view(self) -> View:
        view = self._selection(self.selected) if self.selected else self.overview()
        toggle = Button(
            "Chips" if self.showing_map else "Map", px(76), self.set(showing_map=not self.showing_map)
        )
        view.controls = [toggle]
        if not self.showing_map:
            chosen = self.selected.key if self.selected else ""
            game, faction, options, size = (
                self.game,
                self.prompt.faction,
                self.offered(),
                self.screen.cover_size,
            )
            if fits_a_fortress(game, faction, options, size[1]):
                view.cover = fortress_grid(game, faction, options, size, self._touch, chosen)
            else:
                view.cover, more = self.picker.build(game, options, size, self._touch, chosen)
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
            draw, risky = (
                partial(self.screen.chance, prompt.id),
                "You draw your own chips." * self.enters_dice(),
            )
            return View(card, "Draw for me", draw, self.subject(), risky=risky)
        card.append(self.hint("Tap one on the left to read it." if any(o.chip for o in self.choices) else ""))
        gridded = self.offered()
        foot = [self.option_button(option) for option in self.choices if option not in gridded]
        if closing := self.closing:
            return View(
                card, closing.label, self.give(closing), self.subject(), foot, risky=self.given_up(closing)
            )
        return View(card, "Choose one", None, self.subject(), foot)

    def _selection(self, option: Option[Any]) -> View:
        width = self.width - px(4)
        card: list[Part] = [self.title(option.label), Text(option.blocked, width, 16, theme.HEALTH)]
        if flag := option.flag:
            card.append(Text(flag.sentence, width, 16, theme.GOOD if flag.good else theme.HEALTH))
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
        return View(
            card, label, None if option.blocked else self.give(option), self.subject(), foot, alone=True
        )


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
        card = [*self.heading(), self.screen.outlook_card(self.width)]
        groups = dict.fromkeys((*GROUPS, *(option.group for option in self.choices)))
        assert self.closing is not None
        foot = [grid([self._group_button(group) for group in groups], 2)]
        return View(card, self.closing.label, self.give(self.closing), card_foot=foot)

    def _group_button(self, group: str) -> Button:
        """Each has its place, whether or not it holds anything."""
        members = [option for option in self.choices if option.group == group]
        legal = sum(not option.blocked for option in members)
        dear = [
            o.price.amount
            for o in members
            if o.price and wants_only_source(self.game, self.prompt.faction, o)
        ]
        detail = f"{legal} to pick from" if legal else f"It costs {min(dear)}" if dear else "None now"
        style: Style = "plain" if legal else "muted"
        opened, width = self.set(group=group) if members else None, share(self.width, 2)
        return Button(_SHORT.get(group, group), width, opened, detail=detail, style=style, name=group)

    def overview(self) -> View:
        card = [self.title(self.group), self.hint("Tap one on the left to read it.")]
        return View(card, "Back", self.set(group="", showing_map=False), alone=True)
