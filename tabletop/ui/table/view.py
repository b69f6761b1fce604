"""What a panel asks the table screen to show: the card, the amber button, and the left side."""

from collections.abc import Sequence

from msgspec import Struct, field

from tabletop.engine.game import Game
from tabletop.ui.board.marks import Marks
from tabletop.ui.drawing.parts import Part
from tabletop.ui.drawing.widgets import Action

THINKING = "Thinking…"  # on the amber button, while it waits for a worker


class View(Struct):
    card: Sequence[Part]  # top to bottom; it scrolls if it has to
    primary: str
    action: Action | None
    marks: Marks = field(default_factory=Marks)
    card_foot: Sequence[Part] = ()  # pinned to the bottom of the card
    cover: Part | None = None  # shown in the board's place
    controls: list[Part] = []  # below the board or the cover, on the left
    offers: bool = True
    alone: bool = False  # the latest steps are kept off the card
    spoken: str = ""  # said aloud when it is first shown
    risky: str = ""  # what the amber button gives up, as a sentence; it then takes a second press
    past: Game | None = None  # an earlier moment, shown instead of the game as it stands
