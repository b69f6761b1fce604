"""What the palette and the strip may ask of the map editor."""

from content.figures import Hex
from content.legend import Entry, Legend
from tabletop.engine.game import Game
from tabletop.maps.draft import MapDraft
from tabletop.ui.common.page import Page
from tabletop.ui.drawing.widgets import Action
from tabletop.ui.maps.map_view import MapView


class Editor(Page):
    draft: MapDraft
    legend: Legend
    preview: Game
    board: MapView
    tab: str
    hand: int | Entry | None  # what a tap on the board places: a tile's number, or an entry
    selected: int | Hex | None  # what the strip changes

    def editing(self, change: Action) -> Action:
        raise NotImplementedError

    def open_tab(self, tab: str) -> None:
        raise NotImplementedError

    def take_tile(self, number: int) -> None:
        raise NotImplementedError

    def take(self, entry: Entry) -> None:
        raise NotImplementedError

    def remove(self, what: int | Hex) -> None:
        raise NotImplementedError

    def offer_restart(self) -> None:
        raise NotImplementedError
