"""How far a step has brought the objectives."""

from tabletop.engine.effects import needs_a_hand
from tabletop.engine.steps import Step
from tabletop.narration.line import Line
from tabletop.narration.phrases import Scene
from tabletop.rules.flow.ending import objectives


def progress_lines(scene: Scene, step: Step) -> list[Line]:
    """One for each open objective that is nearer after the step than it was before."""
    state = scene.after.state
    if not (state.wave and scene.after.kit.scenario.objectives and any(map(needs_a_hand, step.effects))):
        return []
    pairs = enumerate(zip(objectives(scene.before), objectives(scene.after), strict=False), start=1)
    return [
        Line("progress", now.text, f"objective {number}")
        for number, (was, now) in pairs
        if was.share < min(now.share, 1) and number not in scene.before.state.objectives
    ]
