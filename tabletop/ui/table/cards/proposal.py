"""The card that shows everything proposed for a person's units, to be confirmed with one tap."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from msgspec.structs import replace

from tabletop.advice.proposal import Proposal, moves_hero
from tabletop.engine.prompts import Option, Prompt, keyed
from tabletop.engine.steps import visible
from tabletop.narration.speech import aloud
from tabletop.rules.wording import capital, listed, name
from tabletop.store.inputs import PROPOSAL, Answer
from tabletop.ui import theme
from tabletop.ui.board.marks import Marks, Tag
from tabletop.ui.drawing.parts import Part, Text
from tabletop.ui.drawing.widgets import Button, column, grid, row, share, stacked_height
from tabletop.ui.table.cards.preview import Preview
from tabletop.ui.table.panels.prompts import PromptPanel
from tabletop.ui.table.panels.steps import close_lines
from tabletop.ui.table.view import THINKING, View
from tabletop.ui.theme import px

MOST_ACROSS = 5


class Proposing(PromptPanel):
    """What the proposal's card needs of the panel that shows it."""

    moving: bool
    others: list[Option[Any]]
    preview: Preview
    proposal: Proposal | None

    def reachable(self) -> list[Option[Any]]:
        raise NotImplementedError

    def switch(self, actor: str) -> None:
        raise NotImplementedError

    def actor_buttons(self) -> Part:
        raise NotImplementedError


def thinking_view(panel: Proposing) -> View:
    width = panel.width
    card = [
        Text("Your move" if panel.moving else "Your attacks", width, 17, bold=True),
        Text("Working out a proposal…", width, 14, theme.DIM),
    ]
    marks = Marks(targets={option.at for option in panel.reachable() if option.at})
    foot = Button("Choose without it", width, panel.set(proposing=False), size=16, name="Change")
    return View(card, THINKING, None, marks, [foot])


def proposal_view(panel: Proposing, proposal: Proposal) -> View:
    screen, width = panel.screen, panel.width
    steps, stepwise = visible(proposal.steps), screen.pace != "all"
    if stepwise:  # each is shown in full once it is confirmed
        steps = [replace(step, lines=[]) for step in steps if step.kind != "info" or step.strike]
    lines, arrows = close_lines(steps, len(screen.recent) + 1, panel.preview.width)
    title = _title(panel, proposal, bool(steps))
    fire = panel.preview.fire(proposal.keys[0]) if panel.moving else None
    lost = [unit for unit in map(panel.game.find, proposal.losses) if unit]
    fallen = f"You lose {listed(name(panel.game, unit) for unit in lost)}"
    losses = " ".join(f"{each}." for each in (*[fallen] * bool(lost), *proposal.hazards))
    why = [
        Text(proposal.why, panel.preview.width, 14, theme.DIM),
        Text(losses, panel.preview.width, 16, theme.HEALTH, bold=True),
    ]
    card = [column([Text(title, panel.preview.width, 17, bold=True), *why, lines, fire], 3)]
    card += [panel.option_button(option) for option in panel.others]
    recent = close_lines([told.step for told in screen.recent], 1, width)[0]
    feet = list(_feet(panel, proposal))
    foot = next((f for f in feet if stacked_height([recent, *card, *f]) <= screen.card_room), feet[-1])
    marks = Marks(arrows, targets={option.at for option in panel.reachable() if option.at})
    marks.tags = [Tag(panel.game.whereabouts(unit), "skull", "Falls", theme.HEALTH) for unit in lost]
    return View(
        card, "Confirm", partial(_confirm, panel), marks, foot, spoken=aloud(title, proposal.why, losses)
    )


def _title(panel: Proposing, proposal: Proposal, has_steps: bool) -> str:
    if has_steps:
        return "Proposed moves" if panel.moving else "Proposed attacks"
    first = keyed(panel.prompt.options, proposal.keys[0])
    if panel.moving and first and (unit := panel.game.find(first.piece)):
        return f"Next to move: {name(panel.game, unit)}"  # a die or a question comes first
    return "Proposed: no move" if panel.moving else "Proposed: no attack"


def _feet(panel: Proposing, proposal: Proposal) -> Iterator[list[Part]]:
    """What may go under the steps, the most helpful first. The last takes the least room."""
    closing, width, side = panel.closing, panel.width, px(70)
    is_other = closing and closing.verb != "all" and closing.key != proposal.keys[0]
    decline = [panel.option_button(closing)] if closing and is_other else []
    if proposal.question and panel.screen.pace == "all" and not _app_answers(panel, proposal.question):
        yield [_question(panel, proposal.question), panel.actor_buttons(), *decline]
        yield [_question(panel, proposal.question, changing=True), *decline]
    if panel.screen.pace != "all":
        half = share(width, 2)
        trial = Button("Try it out", half, panel.screen.try_out) if panel.screen.may_try_out else None
        yield [
            row(
                [
                    _change(panel, half if trial else width, _idle_hero(panel, proposal)),
                    *filter(None, [trial]),
                ]
            ),
            *decline,
        ]
        return
    lead = "Play it on the table, then confirm. " * panel.game.state.at_table
    words = lead + (f"Then: {proposal.then}." if proposal.then else "That ends your turn.")
    yield [Text(f"{words} Or choose for:", width, 14, theme.DIM), panel.actor_buttons(), *decline]
    yield [row([Text(words, width - side - px(theme.GAP), 14, theme.DIM), _change(panel, side)]), *decline]


def _idle_hero(panel: Proposing, proposal: Proposal) -> str:
    """A hero that the proposal leaves where it is."""
    moved = {step.piece for step in proposal.told if step.path}
    free = (o.piece for o in panel.choices if moves_hero(panel.game, o) and o.piece not in moved)
    return next(free, "") if panel.moving else ""


def _change(panel: Proposing, width: float, hero: str = "") -> Button:
    if hero:
        return Button("Change", width, partial(panel.switch, hero), detail="or move a hero")
    return Button("Change", width, panel.set(proposing=False))


def _app_answers(panel: Proposing, question: Prompt) -> bool:
    rolling = panel.screen.session.history.rolling
    return question.kind == "roll" and (
        rolling.mine if question.faction in panel.game.people() else rolling.ai
    )


def _question(panel: Proposing, question: Prompt, changing: bool = False) -> Part:
    """What is asked next, so that its answer can be the confirmation too."""
    rolling, count = question.kind == "roll", len(question.options) + changing
    across = MOST_ACROSS - changing  # “Change” needs a wider button than a number does
    columns = count if count <= across else min((count + 1) // 2, across)
    answers = [
        Button(
            option.label,
            share(panel.width, columns),
            partial(_confirm, panel, option.key),
            detail=option.detail,
            style="chosen",
            size=22 if rolling else 14,
            name=f"then:{option.key}",
        )
        for option in question.options
    ]
    answers += [_change(panel, share(panel.width, columns))] if changing else []
    words = f"Then {question.title[:1].lower()}{question.title[1:]}" if rolling else capital(question.title)
    announced = panel.proposal and any(step.announces(question.piece) for step in panel.proposal.steps)
    about = "" if announced or not question.hint else f" ({question.hint.removesuffix('.')})"
    heading = Text(f"{words}{about}. A tap confirms too:", panel.width, 14, theme.ACCENT)
    return column([heading, grid(answers, columns)], 2)


def _confirm(panel: Proposing, then: str = "") -> None:
    screen = panel.screen
    assert panel.proposal is not None
    keys, stepwise = panel.proposal.keys, screen.pace != "all"
    taken = screen.submit(
        Answer(key=panel.prompt.default, source=PROPOSAL, keys=keys, stepwise=stepwise), panel.prompt.id
    )
    if taken and then and (prompt := screen.session.game.prompt):
        screen.answer(prompt.id, then)
