"""The baseline for a tap: a bare window that draws a board's finished instructions again."""

import math
import random
import time

from kivy.core.text import Label
from kivy.core.window import Window
from kivy.graphics import Color, Ellipse, Line, Mesh, Quad, Rectangle
from kivy.graphics.opengl import glFinish

from tabletop.bench.games import largest_game
from tabletop.bots.heuristic import Autoplayer
from tabletop.engine.game import Game
from tabletop.ui import theme
from tabletop.ui.board.board_view import BoardView
from tabletop.ui.board.marks import Marks
from tabletop.ui.drawing.batch import QUAD, making

INPUTS_APART = 10
REDRAWS = 3
FRAME = 1 / 30


def time_redraws(boards: int) -> dict[str, list[float]]:
    """Of boards from all through a game. Nothing is timed but drawing: no building, and no screen around."""
    game, player = largest_game(seed=1), Autoplayer(random.Random(1))
    seconds: dict[str, list[float]] = {"plain": [], "own": []}
    game.run()
    for inputs in range(boards * INPUTS_APART):
        if game.prompt is None:
            break
        for style, lay_out in (("plain", _plain), ("own", _own)) if inputs % INPUTS_APART == 0 else ():
            canvas = Window.children[0].canvas
            canvas.clear()
            with canvas:
                lay_out(game, _view(game))
            _redraw()  # the first uploads the textures
            seconds[style] += [_redraw() for _ in range(REDRAWS)]
        game.answer(game.prompt.id, player.answer(game))
    return seconds


def _view(game: Game) -> BoardView:
    width, height = Window.width - theme.CARD - theme.MARGIN, Window.height - theme.BAR
    board = BoardView(width, height, theme.TARGET + theme.MARGIN, print)
    board.show(game, Marks())
    return board


def _plain(game: Game, board: BoardView) -> None:
    """With none of the app's drawing code: filled and outlined hexes, and a labelled disc a piece."""
    corners = [
        (math.cos(n * math.pi / 3) * board.side, math.sin(n * math.pi / 3) * board.side) for n in range(6)
    ]
    for at, cell in game.board.cells.items():
        x, y = board.locate(at)
        Color(*theme.TERRAIN[cell.terrain][0])
        vertices = [value for dx, dy in corners for value in (x + dx, y + dy, 0, 0)]
        Mesh(vertices=vertices, indices=range(6), mode="triangle_fan")
        Color(*theme.SKY)
        Line(points=[value for dx, dy in corners for value in (x + dx, y + dy)], close=True)
    for piece in game.on_map():
        (x, y), radius = board.locate(piece.at), 0.8 * board.side
        Color(*theme.faction_colour(piece.owner))
        Ellipse(pos=(x - radius, y - radius), size=(2 * radius, 2 * radius))
        label = Label(text=game.chip(piece).short, font_size=board.side / 2)
        label.refresh()
        Color(*theme.TEXT)
        Rectangle(texture=label.texture, pos=(x - radius, y), size=label.texture.size)


def _own(game: Game, board: BoardView) -> None:
    """The app's own picture, as a colour and a quad for each shape. One texture makes it the quicker."""
    with making() as picture:
        board.draw()
    for run in picture.runs:
        scale, across, up = run.shift
        for values in map(QUAD.unpack, run.quads):
            corners = [values[first : first + 4] for first in range(0, 32, 8)]
            points = [
                value for corner in corners for value in (corner[0] * scale + across, corner[1] * scale + up)
            ]
            region = [value for corner in corners for value in corner[2:]]
            Color(*values[4:8])
            Quad(texture=run.texture, points=points, tex_coords=region)


def _redraw() -> float:
    time.sleep(FRAME)  # at the window's own pace, as taps are; back to back, GL is a third quicker
    began = time.perf_counter()
    Window.dispatch("on_draw")
    glFinish()
    seconds = time.perf_counter() - began
    Window.dispatch("on_flip")
    return seconds
