"""Numbers the choices on the table screen and its sheets, for face buttons and number keys to pick."""

from collections import deque
from collections.abc import Sequence
from weakref import WeakKeyDictionary

from tabletop.engine.prompts import Prompt, Refused
from tabletop.ui import theme
from tabletop.ui.board.marks import Spot
from tabletop.ui.devices.link import link_of
from tabletop.ui.devices.physical_dice import buttons_for
from tabletop.ui.drawing.parts import Box, Part, Scroller, Text
from tabletop.ui.drawing.shapes import ring, write
from tabletop.ui.drawing.text import lettering
from tabletop.ui.drawing.widgets import Tappable
from tabletop.ui.shell import Screen, Sheet
from tabletop.ui.table.awaited_die import die_on_card
from tabletop.ui.table.choices import NEXT_PAGE, Choice, on_sheet, on_table, shows_steps
from tabletop.ui.table.host import Table
from tabletop.ui.table.panels.board import BoardPanel
from tabletop.ui.table.view import View
from tabletop.ui.theme import px

NUMBERS = range(1, 7)
FOR_BUTTONS = 2  # of a page's numbers, beside hexes; or buttons would be many pages away
BADGE, OVERHANG = 24, 4
Page = dict[int, Choice]


class Badge(Part):
    """A number on a button. Under a sheet it would pick nothing, so it is not drawn."""

    def __init__(self, number: int, layer: Screen) -> None:
        super().__init__(px(BADGE), px(BADGE))
        self.number, self.layer = number, layer

    def draw(self) -> None:
        if self.layer.shell.uppermost() is self.layer:
            ring("disc", self.middle, self.width / 2, px(1), theme.SKY, theme.OFFER)
            write(str(self.number), self.middle, px(16), theme.SKY, bold=True)


class Pages:
    """One layer's choices, as many at a time as there are numbers."""

    def __init__(self) -> None:
        self.pages: list[Page] = [{}]
        self.at = 0
        self.subject: object = None
        self.turned = False  # since the layer was last built
        self.onward: Tappable | None = None  # the layer's own button for more

    @property
    def shown(self) -> Page:
        return {number: choice for number, choice in self.pages[self.at].items() if choice.take}

    @property
    def has_more(self) -> bool:
        return len(self.pages) > 1 or self.onward is not None

    def renew(self, pages: list[Page], subject: object) -> None:
        """It stays at a page that is much as it was, so that one number can be pressed twice."""
        stays = subject == self.subject and self.at < len(pages)
        if not (stays and _names(pages[self.at]) & _names(self.shown)):
            self.at = 0
        self.pages, self.subject = pages, subject


class Numbers:
    def __init__(self, screen: Table) -> None:
        self.screen, self.shell = screen, screen.shell
        self._layers: WeakKeyDictionary[Part, Pages] = WeakKeyDictionary()

    @property
    def uppermost(self) -> Pages:
        return self._layers.get(self.shell.uppermost()) or Pages()

    def _wired(self) -> set[str]:
        link = link_of(self.shell)
        return link.wired() if link else set()

    def _usable(self) -> list[int]:
        wired = self._wired()
        return [number for number in NUMBERS if self.shell.numbers_used or f"face-{number}" in wired]

    # Giving them out

    def put_on_table(self, view: View) -> None:
        screen, usable, prompt = self.screen, self._usable(), self.screen.session.game.prompt
        if not usable:
            return
        choices = [] if _is_roll(prompt) else on_table(screen, view)
        pages = _paged(choices, usable, screen)
        if choices and (die := die_on_card(screen)):
            faces = {f"face-{number}" for number in usable}
            taken = {number for face in die.bag for number in buttons_for(die, face, faces)}
            spare = [number for number in usable if number not in taken]
            pages = [dict(zip(spare, choices, strict=False))] if spare else [{}, *pages]
        panel = screen.current
        turn = (panel.prompt.id, panel.actor) if isinstance(panel, BoardPanel) else None
        subject = type(panel), prompt and prompt.question, turn
        foot = screen.height - px(theme.FOOT + 2 * theme.MARGIN)
        shown = self._put(screen, pages, subject, screen.width - px(theme.MARGIN + theme.CARD / 2), foot)
        view.marks.spots += [Spot(c.at, theme.OFFER, text=str(n)) for n, c in shown.items() if c.at]

    def put_on_sheet(self, sheet: Sheet) -> None:
        if (usable := self._usable()) and not _is_roll(self.screen.session.game.prompt):
            panel, _, top = sheet.children[0]
            pages = _paged(on_sheet(sheet), usable, sheet)
            self._put(sheet, pages, None, sheet.width / 2, top + panel.height - px(3))

    def _put(self, layer: Screen, pages: list[Page], subject: object, middle: float, foot: float) -> Page:
        """The sign that there is more is centred on `middle` and `foot`."""
        state = self._layers.setdefault(layer, Pages())
        state.renew(pages, subject)
        buttons = (part for part in layer.walk() if isinstance(part, Tappable) and part.action)
        state.onward = next((button for button in buttons if pages[0] and button.name == NEXT_PAGE), None)
        for number, choice in state.shown.items():
            if choice.button:
                choice.button.put(Badge(number, layer), *_clear_corner(choice.button))
        if state.at or state.turned:
            _scroll_to(state.shown, layer)
        state.turned = False
        if state.has_more:
            sign = self._more_sign(state)
            layer.put(sign, middle - sign.width / 2, foot - sign.height / 2)
        return state.shown

    def _more_sign(self, state: Pages) -> Part:
        key = "Key 0" if self.shell.numbers_used and "roll" not in self._wired() else "Roll"
        words = f"{key}: more choices" + f" · {state.at + 1} of {len(state.pages)}" * (len(state.pages) > 1)
        sign = Box(lettering(words, px(14), True).width + px(20), px(18), theme.OFFER, radius=9)
        sign.centre(Text(words, sign.width, 14, theme.SKY, bold=True, align="center"))
        return sign

    # Using them

    def _reveal(self, number: int) -> bool:
        """For a number that no wired button has. Returns whether the numbers were hidden until now."""
        if number not in NUMBERS or number in self._usable():
            return False
        self.shell.numbers_used = True
        self.shell.refresh()
        return True

    def pick(self, number: int) -> bool:
        """Returns whether the number is on screen. One that has only now been put there picks nothing."""
        if self._reveal(number) and self.uppermost.shown:
            self.shell.tell("The choices now have numbers. Press the one you want.", theme.GOOD)
            return True
        if (choice := self.uppermost.shown.get(number)) and choice.take:
            choice.take()
            self.shell.repaint()
        return choice is not None

    def turn_page(self) -> None:
        state = self.uppermost
        state.at, state.turned = (state.at + 1) % len(state.pages), True
        if state.at == 0 and state.onward and state.onward.action:
            state.onward.action()
        self.shell.refresh()

    def refusal(self, what: str) -> Refused:
        """For a press that neither picks a choice nor answers a die."""
        if shows_steps(self.screen) and not self.shell.sheets:
            why = "finish the steps on screen first"
        elif self.uppermost.shown:
            why = "no choice has that number" if what[-1].isdigit() else "there are no more choices"
        elif self.shell.sheets or self.screen.aside:
            why = "go back to the game first"
        else:
            why = "no die is being asked for"
        return Refused(f"{what} was not used: {why}.")


def _is_roll(prompt: Prompt | None) -> bool:
    """Then a number is a result, even one pressed while something covers the die."""
    return prompt is not None and prompt.kind == "roll"


def _names(page: Page) -> set[tuple[int, str]]:
    return {(number, choice.name) for number, choice in page.items()}


def _depths(layer: Part) -> dict[Part | None, tuple[Scroller, float, float]]:
    """For whatever scrolls: its list, and how far down that its top and its bottom are."""
    return {
        part: (view, top, top + part.height)
        for view in layer.walk()
        if isinstance(view, Scroller)
        for part, _, top in view.content.placed()
    }


def _paged(choices: Sequence[Choice], numbers: Sequence[int], layer: Part) -> list[Page]:
    """Hexes have the first numbers of each page, so buttons that come and go never renumber them."""
    hexes = [choice for choice in choices if choice.button is None]
    buttons = deque(choice for choice in choices if choice.button)
    pages, depths, each = list[Page](), _depths(layer), max(len(numbers) - FOR_BUTTONS, 1)
    while hexes or buttons:
        page, hexes, tops = hexes[:each], hexes[each:], dict[Scroller, float]()
        while buttons and len(page) < len(numbers):
            view, top, bottom = depths.get(buttons[0].button, (None, 0, 0))
            if view and bottom - tops.setdefault(view, top if pages else 0) > view.height and page:
                break  # they could not all be in view at once
            page.append(buttons.popleft())
        pages.append(dict(zip(numbers, page, strict=False)))
    return pages or [{}]


def _scroll_to(page: Page, layer: Part) -> None:
    depths = _depths(layer)
    for choice in page.values():
        if choice.button in depths:
            view, top, bottom = depths[choice.button]
            view.dragged(0, min(max(view.offset, bottom - view.height), top - px(OVERHANG)) - view.offset)


def _clear_corner(button: Tappable) -> tuple[float, float]:
    """Where a badge hides the least of its words."""
    side, out = px(BADGE), px(OVERHANG)
    right, low = button.width - side + out, button.height - side + out
    inks = [
        (left + part.paragraph.indent, top, part.paragraph.ink_width, part.height)
        for part, left, top in button.placed()
        if isinstance(part, Text) and part.paragraph
    ]

    def hidden(corner: tuple[float, float]) -> float:
        x, y = corner
        return sum(
            max(min(x + side, left + width) - max(x, left), 0)
            * max(min(y + side, top + height) - max(y, top), 0)
            for left, top, width, height in inks
        )

    return min([(right, -out), (right, low), (-out, -out)], key=hidden)
