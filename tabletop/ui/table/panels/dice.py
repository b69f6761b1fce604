"""The panels for dice. The keys stand on the foot of the card, so nothing that is said above moves them."""

from functools import partial
from typing import Any

from msgspec.structs import replace

from tabletop.bots.looking_ahead import blind_copy
from tabletop.engine.game import Game
from tabletop.engine.prompts import Option, Prompt
from tabletop.engine.state import word
from tabletop.rules.factions.graft_advancements.gene_shaper import MODULE_DIE, MODULE_FACE, ModularFunctions
from tabletop.rules.wording import capital
from tabletop.store.inputs import Answer
from tabletop.ui import theme
from tabletop.ui.board.marks import Arrow, Marks
from tabletop.ui.devices.link import link_of
from tabletop.ui.devices.roll_hints import face_hint, roll_hints
from tabletop.ui.drawing.dice import PIPPED, draw_face
from tabletop.ui.drawing.parts import Drawing, Part, Text
from tabletop.ui.drawing.widgets import Action, Button, Tappable, column, grid, row, share
from tabletop.ui.table.host import Table
from tabletop.ui.table.panels.prompts import PromptPanel
from tabletop.ui.table.view import View
from tabletop.ui.theme import px

KEY_HEIGHT, KEYS_ACROSS, KEY_GAP = 54, 5, 4
OWN_DICE = "You roll your own dice."


def key_width(width: float) -> int:
    """With the usual gap, five would be thinner than a finger on a 16:9 display."""
    return int((width - px(KEY_GAP) * (KEYS_ACROSS - 1)) // KEYS_ACROSS)


def number_pad(keys: dict[int, Part], width: float) -> Part:
    """From the bottom up, as on a calculator, so that a number has one place however many dice there are."""
    blank = partial(Part, key_width(width), px(KEY_HEIGHT))
    starts = sorted({number - number % KEYS_ACROSS for number in keys}, reverse=True)
    return column(
        row((keys.get(n) or blank() for n in range(start, start + KEYS_ACROSS)), KEY_GAP) for start in starts
    )


class RollPanel(PromptPanel):
    def view(self) -> View:
        prompt = self.prompt
        legend = [
            row([Text(result, px(34), 14, theme.ACCENT, bold=True), Text(text, self.width - px(40), 14)])
            for result, text in prompt.legend
        ]
        tip = "Tap the total." if prompt.dice > 1 else "Tap the result."
        announced = any(told.step.announces(prompt.piece) for told in self.screen.recent)
        hint = tip if announced or prompt.die == "event" else f"{capital(prompt.hint)}. {tip}"
        card: list[Part] = [self.title(prompt.title), self.hint(hint)]
        card += [*roll_hints(link_of(self.screen.shell), prompt, self.width), column(legend, 3)]
        if self.game.kit.dice[prompt.die].origin == "stand-in":
            card.append(
                Text("◇ The app’s own odds for this die are a stand-in.", self.width, 14, theme.RENOWN)
            )
        foot = [self._keys()]
        if again := next((option for option in prompt.options if option.key == prompt.default), None):
            return View(card, f"Keep the {again.label}", self.give(again), self.subject(), foot)
        return self.rolled_for_me(card, foot, partial(self.screen.chance, prompt.id))

    def rolled_for_me(self, card: list[Part], foot: list[Part], action: Action) -> View:
        return View(card, "Roll for me", action, self.subject(), foot, risky=OWN_DICE * self.enters_dice())

    def subject(self) -> Marks:
        for step in self.screen.session.history.head.steps[-1:]:
            if step.announces(self.prompt.piece):
                return Marks([Arrow(step.path, strike=True)], close=self.screen.pace != "all" and self)
        return super().subject()

    def _keys(self) -> Part:
        prompt, pipped = self.prompt, self.prompt.die in PIPPED
        if prompt.is_numbered and not pipped:
            width = key_width(self.width)
            return number_pad({int(o.key): self._key(o, width, pipped) for o in prompt.options}, self.width)
        columns = 3 if prompt.is_numbered else 2
        return grid(
            [self._key(option, share(self.width, columns), pipped) for option in prompt.options], columns
        )

    def _key(self, option: Option[Any], width: float, pipped: bool) -> Part:
        height = px(KEY_HEIGHT)
        if not pipped:
            size = 24 if option.label.isdigit() else 16
            detail = face_hint(link_of(self.screen.shell), self.prompt, option.key, narrow=width < px(60))
            give = self.give(option)
            return Button(option.label, width, give, detail=detail, height=height, size=size, name=option.key)
        face = Tappable(option.key, width, height, self.give(option))
        face.put(
            Drawing(width, height, partial(draw_face, self.prompt.die, option.key, radius=height * 0.36))
        )
        return face


def is_module_shot(game: Game, prompt: Prompt) -> bool:
    """One of a shot's three prompts: the module die's declaration, its face, the spire's dice."""
    spire = game.find(prompt.piece)
    rolled = prompt.die == "spire" and spire is not None and bool(word(spire, MODULE_FACE))
    return rolled or prompt.question in (ModularFunctions.id, MODULE_DIE)


class ModulePanel(RollPanel):
    """One card for the module die and the spire's own. A face declares the die, and a total declines it."""

    def __init__(self, screen: Table, prompt: Prompt) -> None:
        super().__init__(screen, prompt)
        self.declaring = prompt.question == ModularFunctions.id
        past_module = "no" if self.declaring else prompt.bag[0]
        self.shot = prompt if prompt.die == "spire" else self._die_after(past_module, "spire")
        # What a roller or a face button can answer before the die is declared.
        self.die_to_come = (self.shot or self._die_after("yes", MODULE_DIE)) if self.declaring else None

    def _die_after(self, key: str, die: str) -> Prompt | None:
        twin = blind_copy(self.game, 0)
        twin.answer(self.prompt.id, key)
        asked = twin.prompt
        return asked if asked and (asked.die, asked.piece) == (die, self.prompt.piece) else None

    def lead_to(self, die: str, by_app: bool) -> None:
        """The app rolls the module die too. A player who gives only the spire's dice has left it out."""
        self.screen.answer(self.prompt.id, "yes" if by_app or die == MODULE_DIE else "no")
        if die != MODULE_DIE and (asked := self.game.prompt) and asked.die == MODULE_DIE:
            self.screen.chance(asked.id)

    def module_face(self, numbers: tuple[int, ...]) -> str:
        """On a roller's line with one number more than the spire has dice, the last is the module die."""
        faces = self.game.faces(MODULE_DIE)
        both = self.shot and self.shot is not self.prompt and len(numbers) == self.shot.dice + 1
        return faces[numbers[-1] - 1] if both and 1 <= numbers[-1] <= len(faces) else ""

    def enter(self, face: str, total: str = "", source: str = "touch") -> None:
        """Gives each of them to the prompt that wants it. With no `face`, the module die is not rolled."""
        answers = [(ModularFunctions.id, "yes" if face else "no"), (MODULE_DIE, face), ("spire", total)]
        for question, key in answers:
            asked = self.game.prompt
            wanted = key and asked and (asked.question, asked.piece) == (question, self.prompt.piece)
            if asked and wanted and not self.screen.submit(Answer(key=key, source=source), asked.id):
                return

    def view(self) -> View:
        prompt, shot = self.prompt, self.shot
        tip = "Tap the module die if you rolled it" if self.declaring else "Tap the module die"
        tip = "Tap the total" if prompt is shot else tip + ", then the total" * bool(shot)
        card: list[Part] = [
            self.title(shot.title if shot else "Roll the module die?"),
            Text(f"{tip}.", self.width, 16),
        ]
        link = link_of(self.screen.shell)
        if link and link.is_ready("roller") and shot and shot is not prompt:
            card.append(Text("On the roller’s line, the module die is last.", self.width, 14, theme.OFFER))
        if prompt.kind == "roll" or (link and link.entered(prompt)):
            card += roll_hints(link, replace(self.die_to_come or prompt, id=prompt.id), self.width)
        foot = [self._declaration(), self._faces(), *([self._totals(shot)] if shot else [])]
        if again := next(
            (o for o in prompt.options if prompt.kind == "roll" and o.key == prompt.default), None
        ):
            return View(card, f"Keep the {again.label}", self.give(again), self.subject(), foot)
        return self.rolled_for_me(card, foot, self._roll_the_rest)

    def _roll_the_rest(self) -> None:
        if self.declaring:
            self.screen.answer(self.prompt.id, "yes")
        for die in (MODULE_DIE, "spire"):
            if (asked := self.game.prompt) and (asked.die, asked.piece) == (die, self.prompt.piece):
                self.screen.chance(asked.id)

    def _declaration(self) -> Part:
        if not self.declaring:
            return Part(0, 0)
        labels = {"yes": "Module die too", "no": "Without it"}
        return row(
            Button(labels[o.key], share(self.width, 2), self.give(o), name=o.key) for o in self.prompt.options
        )

    def _faces(self) -> Part:
        game, open_ = self.game, self.prompt is not self.shot
        faces, rolled = (
            dict.fromkeys(game.faces(MODULE_DIE)),
            word(game.piece(self.prompt.piece), MODULE_FACE),
        )
        buttons = [
            Button(
                game.kit.dice[MODULE_DIE].labels.get(face, face),
                share(self.width, len(faces)),
                partial(self.enter, face) if open_ else self.screen.undo if face == rolled else None,
                style="chosen" if face == rolled else "offer",
                name=face,
            )
            for face in faces
        ]
        return row(buttons)

    def _totals(self, shot: Prompt) -> Part:
        if shot is self.prompt:
            return self._keys()
        keys: dict[int, Part] = {
            int(option.key): Button(
                option.label,
                key_width(self.width),
                partial(self.enter, "", option.key) if self.declaring else None,
                height=px(KEY_HEIGHT),
                size=24,
                name=option.key,
            )
            for option in shot.options
        }
        return number_pad(keys, self.width)
