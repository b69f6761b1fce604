"""What every panel can do."""

from tabletop.engine.game import Game
from tabletop.engine.hexes import Hex
from tabletop.ui import theme
from tabletop.ui.drawing.parts import Text
from tabletop.ui.drawing.widgets import Action
from tabletop.ui.table.host import Table
from tabletop.ui.table.view import View
from tabletop.ui.theme import card_width, px


class Panel:
    """One thing that the right-hand card can be about. It keeps its own selection between redraws."""

    def __init__(self, screen: Table) -> None:
        self.screen = screen

    @property
    def game(self) -> Game:
        return self.screen.session.game

    @property
    def width(self) -> int:
        return card_width()

    def view(self) -> View:
        raise NotImplementedError

    def tap(self, at: Hex) -> bool:
        """Whether a tap on the board meant something here."""
        return False

    def set(self, **fields: object) -> Action:
        """An action that changes the selection and redraws."""

        def change() -> None:
            vars(self).update(fields)
            self.screen.shell.clear_message()
            self.screen.refresh()

        return change

    def title(self, text: str) -> Text:
        return Text(text, self.width, 19, bold=True, fit=px(48))

    def hint(self, text: str) -> Text:
        return Text(text, self.width, 14, theme.DIM)
