"""The window's contents: one screen, any sheets over it, and a passing message."""

import math
from collections.abc import Callable
from contextlib import AbstractContextManager
from operator import attrgetter
from typing import Any, Protocol

from kivy.clock import Clock
from kivy.core.window import Window
from kivy.uix.widget import Widget
from msgspec.structs import replace

from tabletop.advice.workers import OUTLOOK, Adviser
from tabletop.store.database import Database
from tabletop.store.settings import load_settings, save_settings
from tabletop.ui import theme
from tabletop.ui.drawing.batch import making
from tabletop.ui.drawing.parts import Box, Part, Scroller, Text, Yielding, scrolling
from tabletop.ui.drawing.renderer import Renderer
from tabletop.ui.drawing.shapes import Point, block
from tabletop.ui.drawing.widgets import Button, Tappable
from tabletop.ui.safety import Rescue, Safety
from tabletop.ui.slips import SETTLING_SECONDS, Meanings, SlipGuard, meanings_of, words_in
from tabletop.ui.theme import px
from tabletop.ui.voice import Voice

MESSAGE_SECONDS, LETTERS_A_SECOND = 3, 25
FLING_SECONDS = 0.1  # over which a finger's speed is taken
OUTLOOK_SECONDS = 0.15  # trial waves that come closer together are shown at once
ESCAPE, SPACE, ENTER = 27, 32, (13, 271)
SLIDE = 16  # a finger that moves farther than this is not tapping
CLEARANCE = 24  # between the finger and a confirmation's yes


class Devices(Protocol):
    def start(self) -> None: ...

    def announce_want(self) -> None: ...

    def close(self) -> None: ...


class Screen(Part):
    """Fills the window, and is made afresh by `build` whenever what it shows changes."""

    opaque = True  # nothing beneath it shows

    def __init__(self, shell: "Shell") -> None:
        super().__init__(*Window.size)
        self.shell = shell

    def build(self) -> None:
        raise NotImplementedError

    def refresh(self) -> None:
        self.children = []
        self.width, self.height = Window.size
        with self.shell.safety.showing(self):
            self.build()
        self.shell.repaint()

    def settle(self) -> None:
        """Called after an action has failed, which may have left what is shown out of date."""

    def fall_back(self) -> bool:
        """Called when it cannot be built or painted. Returns whether it has found a way to show less."""
        return False

    def question(self) -> object:
        """What its buttons answer. When that changes, they mean something new, though they look the same."""
        return None

    def reading(self) -> object:
        """What the amber button accepts."""
        return words_in(self)

    def advised(self) -> None:
        """Called when a worker has answered."""

    def title_room(self) -> float:
        """How much of the top bar, from the left, holds no control."""
        return self.width - px(theme.MENU)

    def on_key(self, key: str) -> None:
        """A key on a desktop keyboard: a character, "enter" or "escape". Under a sheet, only digits come."""

    def sheet_built(self, sheet: "Sheet") -> None:
        """Its chance to add to a sheet that is over it."""


class Sheet(Screen):
    """A panel over the screen. A tap outside it closes it."""

    opaque = False

    def __init__(self, shell: "Shell", title: str, body: Callable[[float], Part], width: float) -> None:
        super().__init__(shell)
        self.title, self.body, self.wanted_width = title, body, width
        self.view: Part | None = None
        self.finger = shell.finger  # where the tap that opened it landed
        self._warned = False  # Enter has been pressed once, for a yes that commits
        self._let_go = math.inf  # and when it came up again

    def refresh(self) -> None:
        super().refresh()
        if self.shell.screen and self in self.shell.sheets:
            with self.shell.safety.showing(self):
                self.shell.screen.sheet_built(self)

    def enter(self) -> None:
        """The amber button, or else the way out. A yes that commits takes a second, separate press."""
        buttons = (part for part in self.walk() if isinstance(part, Tappable) and part.style == "primary")
        amber = next(buttons, None)
        if amber is None or amber.action is None:
            self.shell.close_sheet()
        elif amber.commits and self.shell.now() - self._let_go < SETTLING_SECONDS:
            self._warned, self._let_go = True, math.inf
            self.shell.tell(f"Press Enter again for “{amber.name}”, or Esc to go back.")
        else:
            self._warned, self._let_go = False, math.inf
            amber.action()

    def enter_released(self) -> None:
        if self._warned:
            self._let_go = self.shell.now()

    def build(self) -> None:
        width, pad, head = px(self.wanted_width), px(14), px(60)
        scrolled = self.view.offset if isinstance(self.view, Scroller) else 0
        self.view = scrolling(self.body(width - 2 * pad), self.height - head - pad - px(16), scrolled)
        panel = Box(width, head + self.view.height + pad, theme.PANEL, theme.RAISED, 14)
        title = Text(self.title, width - px(90), 20, bold=True, fit=px(50))
        panel.put(title, pad, (head - title.height) / 2)
        panel.put(Button("✕", px(theme.TARGET), self.shell.close_sheet, name="Close"), width - px(54), px(6))
        panel.put(self.view, pad, head)
        left, spare = (self.width - panel.width) / 2, self.height - panel.height
        tops = (spare / 2, px(theme.MARGIN), spare - px(theme.MARGIN))
        clear = (top for top in tops if not self.commits_under_finger(panel, left, top))
        self.put(panel, left, next(clear, tops[0]))

    def commits_under_finger(self, holder: Part, left: float, top: float) -> bool:
        """Whether `holder`, put there, would have a yes where a second tap is likely to land."""
        x, y, near = self.finger[0], self.height - self.finger[1], px(CLEARANCE)
        return any(
            -near < x - across < part.width + near and -near < y - down < part.height + near
            for part, across, down in holder.placed(left, top)
            if isinstance(part, Tappable) and part.commits
        )

    def draw(self) -> None:
        block((0, 0, self.width, self.height), (*theme.SKY[:3], 0.78))

    def tapped(self, point: Point) -> bool:
        if self.under(point) == [self]:
            self.shell.close_sheet()
        return True


class Shell(Widget):
    def __init__(self, database: Database, rescue: Callable[["Shell"], Rescue]) -> None:
        super().__init__()
        self.database = database
        self.settings = load_settings(database)
        self.screen: Screen | None = None
        self.sheets: list[Sheet] = []
        self.message: Box | None = None
        self.hardware: Devices | None = None
        self.safety, self.slips = Safety(self, rescue(self)), SlipGuard()
        self.voice = Voice(database.path.parent, lambda: self.settings.volume)
        self._advised = Clock.create_trigger(lambda _: self._take_advice())
        self._sharpened = Clock.create_trigger(lambda _: self._take_advice(), OUTLOOK_SECONDS)
        self.adviser = Adviser(lambda topic: self._sharpened() if topic == OUTLOOK else self._advised())
        self.refusals = 0
        self.numbers_used = False  # on a keyboard or the roller; choices are numbered from then on
        self.is_moving = False
        self.message_is_wide = False  # it needs the room of the top bar's buttons, which step aside
        self._next_frame = Clock.create_trigger(lambda _: self.repaint())
        self.finger: Point = (-math.inf, -math.inf)  # the latest tap
        self.repaint: Any = Clock.create_trigger(lambda _: self._paint(), -1)  # once, before the next frame
        # A button's shade changes no meaning, so a quick tap need not wait for it to be painted.
        self._shade = Clock.create_trigger(lambda _: self._paint(), -1)
        self._hide_message = Clock.create_trigger(lambda _: self.clear_message(), MESSAGE_SECONDS)
        self._relayout = Clock.create_trigger(lambda _: self.refresh())
        self._renderer = Renderer()
        self.canvas.add(self._renderer.canvas)
        Window.clearcolor = theme.SKY
        Window.bind(on_resize=self._resized, on_key_down=self._key_down, on_key_up=self._key_up)

    def release(self) -> None:
        if self.hardware:
            self.hardware.close()
        Window.unbind(on_resize=self._resized, on_key_down=self._key_down, on_key_up=self._key_up)
        self._hide_message.cancel()
        self._relayout.cancel()
        self.safety.release()
        self.voice.close()
        self.adviser.close()
        self._advised.cancel()
        self._sharpened.cancel()
        self._next_frame.cancel()
        self._shade.cancel()
        self.repaint.cancel()

    def _take_advice(self) -> None:
        with self.safety.acting():
            if self.screen:
                self.screen.advised()

    def now(self) -> float:
        return self.slips.clock()

    def show(self, screen: Screen) -> None:
        self.voice.hush()
        self.adviser.drop()
        self.screen, self.sheets, self.message = screen, [], None
        screen.refresh()

    def refresh(self) -> None:
        for layer in (self.screen, *self.sheets):
            if layer:
                layer.refresh()

    def open_sheet(self, title: str, body: Callable[[float], Part], width: float = 560) -> None:
        """`body` makes the contents for a given width, and is called again on each refresh."""
        self.clear_message()
        self.sheets.append(Sheet(self, title, body, width))
        self.sheets[-1].refresh()

    def close_sheet(self) -> None:
        if self.sheets:
            self.sheets.pop()
            self.repaint()

    def drop_sheet(self, layer: object) -> bool:
        """Returns whether it was one."""
        before, self.sheets = self.sheets, [sheet for sheet in self.sheets if sheet is not layer]
        return len(before) > len(self.sheets)

    def close_sheets(self) -> None:
        while self.sheets:
            self.close_sheet()

    def tell(self, text: str, edge: theme.Colour = theme.HEALTH) -> None:
        """In the top bar, where it covers neither the map nor a control."""
        self.clear_message()
        width, height = self.screen.title_room() if self.screen else Window.width, px(theme.BAR - 4)
        self.message_is_wide = Text(text, width - px(24), 16).height > height - px(4)
        if self.message_is_wide:
            width = Window.width - px(theme.MENU)
        self.message = Box(width - px(8), height, theme.RAISED, edge)
        self.message.centre(Text(text.replace("\n", " "), width - px(24), 16, fit=height - px(2)))
        self._hide_message.timeout = MESSAGE_SECONDS + len(text) / LETTERS_A_SECOND
        self._hide_message()
        self.repaint()

    def refuse(self, why: str) -> None:
        self.refusals += 1
        self.voice.sound("refused")
        self.tell(why)

    def beside_message(self, part: Part) -> Part:
        """For what stands in the top bar."""
        return Yielding(part, lambda: bool(self.message and self.message_is_wide))

    def clear_message(self) -> None:
        self._hide_message.cancel()
        if self.message:
            self.message = None
            self.repaint()

    def reporting(self) -> AbstractContextManager[None]:
        """Shows why something could not be done, instead of letting it end the app."""
        self.clear_message()
        return self.safety.acting()

    def change_settings(self, **changes: Any) -> None:
        self.settings = replace(self.settings, **changes)
        with self.reporting():
            save_settings(self.database, self.settings)
        self.refresh()

    def uppermost(self) -> Part:
        """The layer that can be touched."""
        return self.sheets[-1] if self.sheets else self.screen or Part(0, 0)

    def buttons(self) -> list[Tappable]:
        return [part for part in self.uppermost().walk() if isinstance(part, Tappable)]

    def _paint(self) -> None:
        self.safety.announce()
        self.repaint.cancel()
        self._shade.cancel()
        if self.hardware:
            self.hardware.announce_want()
        with making(self.now()) as picture:
            layers = [layer for layer in (self.screen, *self.sheets) if layer]
            lowest_seen = max((n for n, layer in enumerate(layers) if layer.opaque), default=0)
            for layer in layers[lowest_seen:]:
                with self.safety.showing(layer):
                    layer.paint(0, 0)
            self.safety.paint_sign()
            if self.message:
                self.message.paint(px(4), Window.height - px(2) - self.message.height)
        self._renderer.show(picture)
        self.is_moving = picture.moving
        if picture.moving:
            self._next_frame()
        if layers:
            self.slips.show(meanings_of(layers[-1], layers[-1].question(), layers[-1].reading()))

    def is_meant(self, meaning: Callable[[Meanings], object]) -> bool:
        """For a touch, a press or a key: whether what it would hit has been on show for a moment."""
        self.paint_if_due()
        return self.slips.is_settled(meaning)

    def paint_if_due(self) -> None:
        if self.repaint.is_triggered:
            self._paint()  # parts learn where they are by being painted

    def on_touch_down(self, touch: Any) -> bool:
        meant = self.is_meant(lambda shown: shown.at(touch.pos))
        parts = self.uppermost().under(touch.pos)
        for coasting in (part for part in parts if isinstance(part, Scroller) and part.speed):
            coasting.speed, meant = 0, False  # the touch only stops it
        if self.message and self.message.contains(touch.pos):
            self.clear_message()
            meant = False
        if touch.is_mouse_scrolling:
            if any(part.wheeled(1 if touch.button == "scrolldown" else -1) for part in parts):
                self.repaint()
        else:
            touch.ud.update(parts=parts, landed=touch.pos, slid=False, trail=[(self.now(), touch.y)])
            touch.ud["aim"] = self.slips.shown.at(touch.pos) if meant else None
            if meant and any(part.pressed(True) for part in parts):
                self._shade()
        return True

    def on_touch_move(self, touch: Any) -> bool:
        parts = touch.ud.get("parts", ())
        if parts and _has_slid(touch):
            any(part.pressed(False) for part in parts)
            if not (touch.ud["aim"] and any(part.carried(touch.ud["landed"], touch.pos) for part in parts)):
                any(part.dragged(touch.dx, touch.dy) for part in parts)
            touch.ud["trail"].append((self.now(), touch.y))
            self.repaint()
        return True

    def on_touch_up(self, touch: Any) -> bool:
        parts = touch.ud.pop("parts", ())
        if any(part.pressed(False) for part in parts):
            self._shade()
        if parts and _has_slid(touch):
            with self.safety.acting():
                if any(part.dropped(touch.pos) for part in parts):
                    self.repaint()
            now = self.now()
            lately = [(then, y) for then, y in touch.ud["trail"] if 0 < now - then < FLING_SECONDS]
            if lately and any(part.flung((touch.y - lately[0][1]) / (now - lately[0][0])) for part in parts):
                self.repaint()
        if parts and touch.ud["aim"] and not _has_slid(touch):
            self.paint_if_due()
            point = touch.ud["landed"]
            if self.slips.shown.at(point) == touch.ud["aim"]:  # a roll may have come while it was down
                self.finger = point
                with self.safety.acting():
                    any(part.tapped(point) for part in self.uppermost().under(point))
                self.repaint()
        return True

    def _resized(self, *_: object) -> None:
        self._relayout()

    def _key_down(self, _window: object, code: int, _scan: int, text: str | None, _modifiers: object) -> None:
        keypad = str(code - 256) if 256 <= code <= 265 else ""
        enters = code in ENTER or (code == SPACE and not self.sheets)  # a sheet may be asking for words
        key = "enter" if enters else "escape" if code == ESCAPE else keypad or text or ""
        aim = "primary" if enters else "question" if key.isdecimal() else ""
        if aim and not self.is_meant(attrgetter(aim)):
            return
        with self.safety.acting():
            if self.sheets and key == "escape":
                self.clear_message()
                self.close_sheet()
            elif self.sheets and enters:
                self.sheets[-1].enter()
                self.repaint()
            elif self.screen and (key.isdecimal() or not self.sheets):
                self.screen.on_key(key)

    def _key_up(self, _window: object, code: int, *_: object) -> None:
        if code in ENTER and self.sheets:
            self.sheets[-1].enter_released()


def _has_slid(touch: Any) -> bool:
    touch.ud["slid"] |= math.dist(touch.pos, touch.ud["landed"]) > px(SLIDE)
    return bool(touch.ud["slid"])
