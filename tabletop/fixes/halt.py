"""Where play waits when the next effect raises an error. Fix can be used there, as at any question."""

from tabletop.engine.game import Game
from tabletop.engine.prompts import Option, Question
from tabletop.engine.tasks import task
from tabletop.fixes.flow import fix_skip

SKIP = "skip"


@task
def halt(game: Game, about: str) -> None:
    """Wait in front of an effect that fails."""
    options = [Option(SKIP, True, "Skip it", closes=True), Option("again", False, "Try again")]
    hint = f"Play cannot get past “{about}” Skip it and do it by hand, or go round it with Undo or Fix."
    if game.choose(Question.HALTED, "", "A rule failed", options, hint=hint, propose=False):
        game.then(fix_skip())


def halt_before(game: Game, number: int) -> None:
    """Makes play stop in front of a task, which is known by its place in the order of running."""

    def check() -> None:
        if game.tasks_run + 1 == number:
            game.state.agenda.append(halt(game.state.agenda[-1].about))

    game.before_task = check
