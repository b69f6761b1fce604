"""Plays the table screen from buttons and a roller. Whatever cannot be taken raises `Refused`."""

from operator import attrgetter

from tabletop.engine.prompts import Prompt, Refused
from tabletop.narration.steps import rolled
from tabletop.rules.wording import capital, plural
from tabletop.store.inputs import Answer, Chance
from tabletop.ui import theme
from tabletop.ui.devices.physical_dice import pressed_face, rolled_face, taking_up
from tabletop.ui.shell import Shell
from tabletop.ui.slips import PRIMARY
from tabletop.ui.table.awaited_die import answer_die, awaited_die, is_proposed
from tabletop.ui.table.panels.dice import ModulePanel
from tabletop.ui.table.panels.step import StepPanel
from tabletop.ui.table.table_screen import TableScreen

BUTTONS, ROLLER = "buttons", "roller"
STEPPING = ("back", "pause", "again")
UNFINISHED = "Enter the other dice, or press Undo to take these back."


class Remote:
    def __init__(self, shell: Shell) -> None:
        self.shell = shell
        self._prompt_id = 0
        self._faces: list[str] = []  # of several dice for that prompt, those entered so far
        self._sources: list[str] = []

    def awaited(self) -> Prompt | None:
        screen = self.shell.screen
        return awaited_die(screen) if isinstance(screen, TableScreen) else None

    def is_proposed(self, die: Prompt) -> bool:
        """Whether its result would confirm a proposal too."""
        return isinstance(self.shell.screen, TableScreen) and is_proposed(self.shell.screen, die)

    def entered(self, prompt: Prompt) -> list[str]:
        return self._faces if prompt.id == self._prompt_id else []

    def press(self, action: str) -> bool:
        """Returns whether it was taken."""
        refusals = self.shell.refusals
        if taken := self._press(action) and self.shell.refusals == refusals:
            self.shell.voice.sound("accepted")
        return taken

    def _press(self, action: str) -> bool:
        """Returns False for a slip."""
        kind, _, which = action.partition("-")
        if kind not in ("undo", *STEPPING) and not self.shell.is_meant(
            attrgetter("primary" if kind == "next" else "question")
        ):
            return False
        if kind in STEPPING:
            self._step(kind)
        elif kind == "next":
            self._next()
        elif kind == "undo":
            self._undo()
        elif kind == "face":
            self._face(int(which))
        elif which:
            self._roll_named(which)
        else:
            self._roll_or_page()
        return True

    def _face(self, number: int) -> None:
        what = f"Button {number}"
        numbers = self._screen(what).numbers
        if numbers.pick(number):
            return
        if not (die := self.awaited()) or numbers.uppermost.at:
            raise numbers.refusal(what)
        self._add(die, [pressed_face(die, number)], BUTTONS)

    def _roll_or_page(self) -> None:
        numbers = self._screen("Roll").numbers
        if numbers.uppermost.has_more:
            numbers.turn_page()
        elif die := self.awaited():
            self._roll_by_app(die)
        else:
            raise numbers.refusal("Roll")

    def _stepping(self) -> StepPanel | None:
        panel = self.shell.screen.current if isinstance(self.shell.screen, TableScreen) else None
        return panel if isinstance(panel, StepPanel) and not self.shell.sheets else None

    def _step(self, kind: str) -> None:
        if (panel := self._stepping()) is None:
            raise Refused(f"{capital(kind)} was not used: no step is on screen.")
        {"back": panel.back, "pause": panel.pause, "again": panel.again}[kind]()

    def roll(self, numbers: tuple[int, ...], prompt_id: int) -> None:
        """`prompt_id` is what was awaited when the dice were thrown."""
        refusals = self.shell.refusals
        prompt, faces = self.faces_rolled(numbers, prompt_id)
        if (panel := self._module_card()) and (module := panel.module_face(numbers)):
            panel.enter(module, source=ROLLER)
            prompt = self._roll_prompt("The roll")
        self._add(prompt, faces, ROLLER)
        if self.shell.refusals == refusals:
            self.shell.voice.sound("accepted")

    def faces_rolled(self, numbers: tuple[int, ...], prompt_id: int) -> tuple[Prompt, list[str]]:
        what = f"The roller’s {', '.join(map(str, numbers[:8]))}{'…' * (len(numbers) > 8)}"
        prompt = self._roll_prompt(what)
        if prompt.id != prompt_id:
            raise Refused(f"{what} was not used: it came before this die was asked for.")
        if (panel := self._module_card()) and panel.shot and panel.module_face(numbers):
            prompt, numbers = panel.shot, numbers[:-1]
        due = prompt.dice - len(self.entered(prompt))
        if len(numbers) > due:
            raise Refused(f"{what} was not used: this roll needs {plural(due, 'result')}.")
        return prompt, [rolled_face(prompt, number) for number in numbers]

    def _module_card(self) -> ModulePanel | None:
        panel = self._screen("The roll").current
        return panel if isinstance(panel, ModulePanel) else None

    def _screen(self, what: str) -> TableScreen:
        if not isinstance(self.shell.screen, TableScreen):
            raise Refused(f"{what} was not used: no game is on screen.")
        return self.shell.screen

    def _table(self, what: str) -> TableScreen:
        """The table screen, with nothing over its question."""
        screen = self._screen(what)
        if self.shell.sheets or screen.aside:
            raise Refused(f"{what} was not used: go back to the game first.")
        if screen.briefing or self._stepping():
            raise Refused(f"{what} was not used: finish the steps on screen first.")
        return screen

    def _roll_prompt(self, what: str) -> Prompt:
        self._table(what)
        if prompt := self.awaited():
            return prompt
        raise Refused(f"{what} was not used: no die is being asked for.")

    def _next(self) -> None:
        die = self.awaited()
        if self.shell.sheets and any(button.name == PRIMARY for button in self.shell.buttons()):
            self.shell.sheets[-1].enter()
        elif self.shell.sheets:
            self.shell.close_sheet()
        elif die and self.entered(die):
            raise Refused(UNFINISHED)
        elif die and not (die.default or self.is_proposed(die) or self._warns_first()):
            self._roll_by_app(die)
        elif primary := getattr(self.shell.screen, "primary", None):
            primary()
        elif isinstance(self.shell.screen, TableScreen) and self.shell.screen.is_thinking:
            raise Refused("Next was not used: the app is still thinking.")
        else:
            raise Refused("This needs a choice on the screen.")

    def _warns_first(self) -> bool:
        return any(button.name == PRIMARY and button.style == "risky" for button in self.shell.buttons())

    def _undo(self) -> None:
        screen, prompt = self.shell.screen, self.awaited()
        if not isinstance(screen, TableScreen):
            raise Refused("There is no game on screen to undo.")
        if prompt and self.entered(prompt):
            del self._faces[-1], self._sources[-1]
            screen.refresh()
        elif (panel := self._stepping()) and panel.page:  # most builds have no Back button
            panel.back()
        else:
            screen.undo()

    def _roll_named(self, die: str) -> None:
        called = f"The {die.replace('-', ' ')} die"
        screen = self._table(called)
        prompt = screen.session.game.prompt
        if prompt and prompt.die == die:
            self._roll_by_app(prompt)
            return
        key = taking_up(prompt, die) if prompt else ""
        if not (prompt and key):
            raise Refused(f"{called} is not being asked for, and is not on offer.")
        if not screen.submit(Answer(key=key, source=BUTTONS), prompt.id):
            return
        steps = screen.session.history.head.steps
        own = next((step for step in steps if step.roll and step.roll[0] == die), None)
        if (following := self.awaited()) and following.die == die:
            self._roll_by_app(following)
        elif own:  # the app is set to roll this player's dice
            self.shell.tell(
                f"{called} · {rolled(screen.session.game, own)} by the app, from the {BUTTONS}", theme.GOOD
            )
        else:
            self.shell.tell(f"{called} is taken up. Press again when it is asked for.", theme.GOOD)

    def _roll_by_app(self, prompt: Prompt) -> None:
        if self.entered(prompt):
            raise Refused(UNFINISHED)
        self._submit(prompt, Chance(source=BUTTONS))

    def _add(self, prompt: Prompt, faces: list[str], source: str) -> None:
        earlier = self.entered(prompt)
        sources = [*self._sources[: len(earlier)], *[source] * len(faces)]
        faces = [*earlier, *faces]
        if len(faces) < prompt.dice:
            self._prompt_id, self._faces, self._sources = prompt.id, faces, sources
            self.shell.refresh()
            self.shell.tell(f"Die {len(faces)} of {prompt.dice}: {faces[-1]}, from the {source}", theme.GOOD)
            return
        self._prompt_id = 0
        key = faces[0] if prompt.dice == 1 else str(sum(map(int, faces)))
        given = Answer(key=key, source=" and the ".join(dict.fromkeys(sources)))
        self._submit(prompt, given, f" ({' + '.join(faces)})" if prompt.dice > 1 else "")

    def _submit(self, prompt: Prompt, given: Answer | Chance, working: str = "") -> None:
        screen = self._table("The roll")
        if answer_die(screen, prompt, given):
            die, step = screen.session.game.kit.dice[prompt.die], screen.session.history.head.steps[0]
            self.shell.tell(f"{capital(die.name)}{working} · {rolled(screen.session.game, step)}", theme.GOOD)
