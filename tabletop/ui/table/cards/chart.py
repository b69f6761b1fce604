"""The gates' health, round by round."""

from itertools import groupby, pairwise

from tabletop.advice.story import Reading, Story
from tabletop.engine.game import Game
from tabletop.rules.terrain.influence import all_gates
from tabletop.rules.wording import faction_name, is_you
from tabletop.session.session import Session
from tabletop.ui import theme
from tabletop.ui.common.controls import section
from tabletop.ui.drawing.parts import Box, Drawing, Part, Text
from tabletop.ui.drawing.shapes import Point, blot, stroke
from tabletop.ui.theme import px

MOST_MOMENTS = 100_000
LEGEND = 138


def story_of(session: Session, since: int = 1) -> Story:
    moments = ((session.history.state(moment.id), moment.steps) for moment in session.lately(MOST_MOMENTS))
    return Story(session.game, moments, since)


def _gate_names(game: Game) -> dict[str, str]:
    """An AI faction with no gate on the map has no line."""
    gates = {piece.owner: piece for piece in all_gates(game)}
    fortified = {fortress.faction for fortress in game.kit.layout.fortresses}
    shown = [f for f in game.state.factions if f in gates or f in fortified or not game.is_ai(f)]
    names = {}
    for faction in shown:
        if is_you(game, faction):
            gate = gates.get(faction)
            names[faction] = game.chip(gate).name if gate and game.is_unit(gate) else "Your gate"
        else:
            only_foe = len(shown) == 2 and game.is_ai(faction)
            names[faction] = "Their gate" if only_foe else faction_name(game, faction)
    return names


def health_chart(game: Game, readings: list[Reading], width: float, height: float) -> Part:
    chart, names = Box(width, height, theme.PANEL), _gate_names(game)
    chart.put(section("Health, round by round", width - px(20)), px(10), px(6))
    if not readings:
        return chart
    left, top, wide, high = px(16), px(34), width - px(LEGEND + 26), height - px(62)
    most = max(1, *(reading.health[faction] for reading in readings for faction in names))
    pitch = wide / max(len(readings) - 1, 1)
    waves = [(wave, len(list(run))) for wave, run in groupby(reading.wave for reading in readings)]
    starts = [sum(length for _, length in waves[:n]) for n in range(len(waves))]

    def draw(middle: Point) -> None:
        x, y = middle[0] - wide / 2, middle[1] - high / 2
        stroke((x, y), (x + wide, y), px(2), theme.RAISED)
        for start in starts[1:]:
            stroke((x + start * pitch, y), (x + start * pitch, y + high), px(2), theme.RAISED)
        for order, faction in enumerate(names):
            lift = (order - (len(names) - 1) / 2) * px(3)  # so that level lines both show
            heights = (y + lift + high * reading.health[faction] / most for reading in readings)
            points, colour = (
                [(x + n * pitch, up) for n, up in enumerate(heights)],
                theme.faction_colour(faction),
            )
            for start_at, end_at in pairwise(points):
                stroke(start_at, end_at, px(3), colour)
                blot("disc", start_at, px(1.5), colour)
            blot("disc", points[-1], px(6), colour)

    chart.put(Drawing(wide, high, draw), left, top)
    for (wave, length), start in zip(waves, starts, strict=True):
        room = min(length * pitch, wide + px(16) - start * pitch)
        if room >= px(20):
            label = f"Wave {wave}" if room >= px(60) else str(wave)
            chart.put(Text(label, room, 14, theme.DIM, align="center"), left + start * pitch, height - px(22))
    last, line, floor = readings[-1].health, px(20), float(px(4))
    ranked = sorted(names, key=lambda faction: -last[faction])
    for place, faction in enumerate(ranked):  # each by its line's end, and clear of the others
        level = top + high * (1 - last[faction] / most) - line / 2
        down = min(max(level, floor), height - px(4) - line * (len(ranked) - place))
        words = f"{names[faction]} {last[faction]}"
        name = Text(words, px(LEGEND), 16, theme.faction_colour(faction), bold=True, fit=line)
        chart.put(name, left + wide + px(10), down)
        floor = down + line
    return chart
