"""Shows a picture in the window, as one mesh for each run."""

import itertools
from array import array
from operator import attrgetter

from kivy.core.window import Window
from kivy.graphics import (
    Mesh,
    PopMatrix,
    PushMatrix,
    RenderContext,
    Scale,
    ScissorPop,
    ScissorPush,
    Translate,
)

from tabletop.ui.drawing.batch import EVERYWHERE, UNMOVED, Edges, Picture

MOST_QUADS = 500  # in one mesh

_FORMAT = [(b"vPosition", 2, "float"), (b"vTexCoords0", 2, "float"), (b"vTint", 4, "float")]
_VERTEX_SHADER = """$HEADER$
attribute vec4 vTint;
void main(void) {
    frag_color = vTint;
    tex_coord0 = vTexCoords0;
    gl_Position = projection_mat * modelview_mat * vec4(vPosition, 0.0, 1.0);
}
"""
_TRIANGLES = array("H", [first + n for first in range(0, 4 * MOST_QUADS, 4) for n in (0, 1, 2, 2, 3, 0)])


class Renderer:
    def __init__(self) -> None:
        self.canvas = RenderContext(vs=_VERTEX_SHADER, use_parent_projection=True, use_parent_modelview=True)
        self._meshes: list[Mesh] = []  # used again, with their GL buffers, by the next picture

    def show(self, picture: Picture) -> None:
        canvas, spare, self._meshes = self.canvas, iter(self._meshes), []
        canvas.clear()
        for clip, runs in itertools.groupby(picture.runs, attrgetter("clip")):
            if clip[2] <= clip[0] or clip[3] <= clip[1]:
                continue
            if clip is not EVERYWHERE:
                canvas.add(_scissors(clip))
            for run in runs:
                scale, across, up = run.shift
                if run.shift != UNMOVED:
                    for instruction in (PushMatrix(), Translate(across, up), Scale(scale, scale, 1)):
                        canvas.add(instruction)
                for first in range(0, len(run.quads), MOST_QUADS):
                    quads = run.quads[first : first + MOST_QUADS]
                    mesh = next(spare, None) or Mesh(fmt=_FORMAT, mode="triangles")
                    mesh.texture = run.texture
                    mesh.vertices, mesh.indices = array("f", b"".join(quads)), _TRIANGLES[: 6 * len(quads)]
                    canvas.add(mesh)
                    self._meshes.append(mesh)
                if run.shift != UNMOVED:
                    canvas.add(PopMatrix())
            if clip is not EVERYWHERE:
                canvas.add(ScissorPop())


def _scissors(clip: Edges) -> ScissorPush:
    """They cut in the display's own pixels, whichever way the window is turned."""
    left, bottom, right, top = map(round, clip)
    width, height = Window.size
    for _ in range(Window.rotation // 90):
        left, bottom, right, top = height - top, left, height - bottom, right
        width, height = height, width
    return ScissorPush(x=left, y=bottom, width=right - left, height=top - bottom)
