"""A choice made on the board: a move, a target, a site. A tap selects, and the primary button confirms."""

from functools import partial
from typing import Any

from tabletop.advice.proposal import Turn, is_proposable, played_out
from tabletop.advice.why_not import why_not
from tabletop.engine.hexes import Hex
from tabletop.engine.prompts import Option, Prompt, Question
from tabletop.rules.movement.walks import Walk
from tabletop.rules.wording import capital, name, place
from tabletop.ui import theme
from tabletop.ui.board.marks import Arrow, Marks, Spot
from tabletop.ui.drawing.parts import Part, Text
from tabletop.ui.drawing.widgets import Button, column, grid, repeating, share
from tabletop.ui.table.cards.preview import Preview
from tabletop.ui.table.cards.proposal import Proposing, proposal_view, thinking_view
from tabletop.ui.table.host import Table
from tabletop.ui.table.view import View

TURN = "turn"
MOST_LISTED = 3
_VERBS: dict[str, str] = {Question.MOVE: "Move", Question.TARGET: "Attack", Question.SPIRE_TARGET: "Fire"}


class BoardPanel(Proposing):
    def __init__(self, screen: Table, prompt: Prompt) -> None:
        super().__init__(screen, prompt)
        self.choices = [option for option in self.choices if option.at is not None]
        self.others = [o for o in prompt.options if o.at is None and o is not self.closing]
        self.actors = list(dict.fromkeys(option.piece for option in self.choices))
        self.selected = next((option for option in self.choices if option.key == prompt.default), None)
        self.actor = self.selected.piece if self.selected else self.actors[0]
        self.moving = prompt.question == Question.MOVE
        self.proposal = None
        self.thinking = screen.has_aid("proposals") and is_proposable(self.game, prompt)
        self.proposing = self.thinking  # until the player chooses for a unit
        self.preview = Preview(screen, self.width - theme.px(4))
        self.look_for_proposal()

    def look_for_proposal(self) -> None:
        """A worker finds it. Meanwhile, and if that fails, the player can choose by hand."""
        if not self.thinking:
            return
        adviser = self.screen.shell.adviser
        adviser.ask(TURN, self.game, "tabletop.advice.best_turn:best_turn")
        if not adviser.awaits(TURN):
            turn: Turn | None = adviser.answer(TURN)
            self.thinking, self.proposal = False, played_out(self.game, turn) if turn else None
            self.proposing &= self.proposal is not None

    def reachable(self) -> list[Option[Any]]:
        return [option for option in self.choices if option.piece == self.actor]

    def tap(self, at: Hex) -> bool:
        here = [option for option in self.reachable() if option.at == at]
        pieces = filter(None, map(self.game.find, self.actors))
        other = next((p.id for p in pieces if p.id != self.actor and self.game.whereabouts(p) == at), None)
        if other and not (here and self.selected not in here):
            self.switch(other)
        elif here and self.proposing:
            self.set(proposing=False, selected=here[0])()
        elif here and here != [self.selected]:
            self._cycle(here)
        else:  # a second tap on a target opens its card
            return bool(here) and self.prompt.question not in (
                Question.TARGET,
                Question.SPIRE_TARGET,
                Question.MOVE,
            )
        return True

    def refusal(self, at: Hex) -> str:
        """Why a tap chose nothing, unless it was on a choice or on the acting piece."""
        actor = self.game.find(self.actor or self.prompt.piece)
        if any(o.at == at for o in self.reachable()) or (actor and self.game.whereabouts(actor) == at):
            return ""
        return why_not(self.game, self.prompt, actor, at)

    def _cycle(self, here: list[Option[Any]]) -> None:
        following = (here.index(self.selected) + 1) % len(here) if self.selected in here else 0
        self.set(selected=here[following])()

    def switch(self, actor: str) -> None:
        first = next(option for option in self.choices if option.piece == actor)
        hero = self.moving and not ((self.proposal or self.thinking) and actor == self.actors[0])
        self.set(actor=actor, selected=None if hero else first, proposing=False)()

    def view(self) -> View:
        if self.proposing:
            return proposal_view(self, self.proposal) if self.proposal else thinking_view(self)
        selected, reachable = self.selected, self.reachable()
        card = [self.title(self._title()), self.actor_buttons()]
        if (
            not self.moving
            and len(reachable) <= MOST_LISTED
            and all(option.label for option in reachable)
            and not reachable[0].tile
        ):
            card.append(self.hint(self.prompt.hint))
            card += [self.option_button(o, self.set(selected=o), o is selected) for o in reachable]
            card.append(self.preview.of(selected) if selected else Part(0, 0))
        else:
            card += self._description()
        card += [self.option_button(option) for option in self.others]
        closing, marks = self.closing, self._marks()
        label, close = (closing.label, self.give(closing)) if closing else ("Tap the board", None)
        if closing and closing.verb == "all" and (self.proposal or self.thinking):
            close = self.set(proposing=True, actor=self.actors[0], selected=None)
        if selected is None:
            return View(card, label, close, marks)
        foot = [Button(label, self.width, close, name=closing.key)] if closing else []
        if self.moving and (len(selected.path) < 2 or selected.verb == "go-home"):
            return View(card, selected.label, self.give(selected), marks, foot)
        verb = _VERBS.get(self.prompt.question, "Confirm")
        verb = f"Pay {selected.price}" if self.moving and selected.price else verb
        return View(card, verb, None if selected.blocked else self.give(selected), marks, foot)

    def _title(self) -> str:
        actor = self.game.find(self.actor)
        if actor is None or len(self.actors) == 1:
            return capital(self.prompt.title)
        called, verb = name(self.game, actor), _VERBS.get(self.prompt.question, "")
        return f"Move {called}" if self.moving else f"{called} {verb.lower()}s" if verb else self.prompt.title

    def actor_buttons(self) -> Part:
        pieces = [piece for actor in self.actors if (piece := self.game.find(actor))]
        columns = 2 if len(pieces) == 4 else min(len(pieces), 3) or 1
        buttons = [
            Button(
                name(self.game, piece),
                share(self.width, columns),
                partial(self.switch, piece.id),
                style="chosen" if piece.id == self.actor and not self.proposing else "plain",
                size=14,
                name=f"actor:{piece.id}",
            )
            for piece in pieces
        ]
        return grid(buttons if len(buttons) > 1 or self.proposing else [], columns)

    def _description(self) -> list[Part]:
        selected = self.selected
        if selected is None or selected.at is None:
            hint = column([self.hint(self.prompt.hint or "Tap an outlined hex."), self._key_to_spots()], 1)
            staying = self.moving and self.closing and self.closing.key == "done" and not self.closing.blocked
            return [hint, self.preview.fire("done", lead="If you end here: ")] if staying else [hint]
        where = place(self.game, selected.at, self.game.find(self.actor))
        lines = [
            Text("" if selected.tile else selected.label or "Here", self.width, 17, theme.ACCENT, bold=True),
            Text(
                capital(selected.detail),
                self.width,
                16,
                theme.HEALTH if self.moving or selected.tile else theme.TEXT,
            ),
            Text(f"It costs {selected.price}" if selected.price else "", self.width, 16, theme.SOURCE),
            self.hint(capital(where) if self.moving or not selected.label else ""),
            Text(selected.blocked, self.width, 14, theme.HEALTH),
            self.preview.of(selected),
        ]
        here = [option for option in self.reachable() if option.at == selected.at]
        if len(here) > 1:
            way = "↻ Turn it" if selected.tile else "Another route"
            label = f"{way} ({here.index(selected) + 1} of {len(here)})"
            return [
                column(lines, 1),
                repeating(Button(label, self.width, lambda: self._cycle(here), size=15, name="Another way")),
            ]
        return [
            column(lines, 1),
            self.hint("Tap another marked hex to change it." if len(self.reachable()) > 1 else ""),
        ]

    def _key_to_spots(self) -> Part:
        unit = next((option.price.unit for option in self.reachable() if option.price), "")
        price = f"A blue number is the price in {unit}." if self.moving and unit else ""
        toll = "“!” marks a cost on the way." * any(spot.text == "!" for spot in self._spots())
        return column(
            [Text(price, self.width, 16, theme.SOURCE), Text(toll, self.width, 16, theme.HEALTH)], 1
        )

    def _spots(self) -> list[Spot]:
        """What the cheapest way to each hex costs, and where no way is safe."""
        spots, ways = [], dict[Hex, list[Option[Any]]]()
        for option in self.reachable() if self.moving else ():
            if option.at and isinstance(option.value, Walk):
                ways.setdefault(option.at, []).append(option)
        for at, options in ways.items():
            if price := min(option.price.amount if option.price else 0 for option in options):
                spots.append(Spot(at, theme.SOURCE, text=str(price), low=True))
            elif all(option.value.hazards for option in options):
                spots.append(Spot(at, theme.HEALTH, text="!", low=True))
        return spots

    def _marks(self) -> Marks:
        selected, striking = self.selected, self.prompt.question in (Question.TARGET, Question.SPIRE_TARGET)
        marks = Marks(targets={option.at for option in self.reachable() if option.at})
        marks.spots = self._spots()
        marks.in_view = {self.game.whereabouts(p) for p in map(self.game.find, self.actors) if p}
        if actor := self.game.find(self.actor or self.prompt.piece):
            marks.offered = {self.game.whereabouts(actor)}
        if selected and selected.at:
            marks.tile, marks.chosen = selected.tile, {selected.at}
        marks.arrows = [Arrow(selected.path, strike=striking)] if selected else []
        return marks
