"""Spire ranges, influence and routes, drawn over the ground on demand."""

from collections.abc import Sequence
from itertools import pairwise

from tabletop.advice.overlays import Area, Route, influence_areas, routes_to_marks, spire_ranges
from tabletop.engine.game import Game
from tabletop.engine.hexes import neighbours
from tabletop.ui import theme
from tabletop.ui.board.marks import Locate
from tabletop.ui.drawing.shapes import ROOT3, arrowhead, blot, stroke, towards

KINDS = ("Ranges", "Influence", "Routes")


def draw_overlay(game: Game, kind: str, only: str, locate: Locate, size: float) -> None:
    if not kind:
        return
    for at in game.board.cells:  # the ground steps back, so that the factions' colours can be told apart
        blot("hex", locate(at), size * 1.02, (*theme.SKY[:3], 0.55))
    factions = [only] if only else list(game.state.factions)
    if kind == "Routes":
        for route in (route for route in routes_to_marks(game) if route.faction in factions):
            _draw_route(route, factions, locate, size)
    else:
        areas = spire_ranges(game) if kind == "Ranges" else influence_areas(game)
        for area in (area for area in areas if area.faction in factions):
            _draw_area(area, factions.index(area.faction), locate, size)


def _draw_area(area: Area, lane: int, locate: Locate, size: float) -> None:
    """Each faction's border lies a little farther in, so that shared borders all show."""
    colour = theme.faction_colour(area.faction)
    for at in area.hexes:
        centre = locate(at)
        blot("hex", centre, size, (*colour[:3], 0.22))
        for beyond in (locate(near) for near in neighbours(at) if near not in area.hexes):
            x, y = towards(centre, beyond, size * (ROOT3 / 2 - 0.07 - 0.11 * lane))
            dx, dy = (centre[1] - beyond[1]) / ROOT3 / 2, (beyond[0] - centre[0]) / ROOT3 / 2
            stroke((x - dx, y - dy), (x + dx, y + dy), size * 0.12, colour)


def _draw_route(route: Route, factions: Sequence[str], locate: Locate, size: float) -> None:
    shift = (factions.index(route.faction) - (len(factions) - 1) / 2) * size * 0.24
    points = [(x + shift * 0.7, y + shift) for x, y in map(locate, route.path)]
    colour, tip = theme.faction_colour(route.faction), towards(points[-1], points[-2], size * 0.8)
    for start, end in pairwise([*points[:-1], towards(tip, points[-2], size * 0.4)]):
        stroke(start, end, size * 0.17, colour)
        blot("disc", start, size * 0.09, colour)
    arrowhead(points[-2], tip, size * 0.66, colour)
