"""The map editor: the owner copies a scenario's printed map, once."""

from functools import partial

from content.legend import Entry, legends
from content.scenario import Kit
from tabletop.engine.hexes import Hex, placed
from tabletop.maps.checks import Fault, map_faults
from tabletop.maps.draft import BLANK, MapDraft
from tabletop.maps.legend import entry_name, is_done, lost_from
from tabletop.maps.snapping import entry_spots, handle, isle_spots
from tabletop.rules.wording import capital
from tabletop.store.maps import forget_map, load_draft, owner_map, save_draft, save_map
from tabletop.ui import theme
from tabletop.ui.board.marks import Marks
from tabletop.ui.common.controls import confirm
from tabletop.ui.drawing.parts import Box, Part, Text
from tabletop.ui.drawing.widgets import Action, Button, column, committing, row, share
from tabletop.ui.maps.editor import Editor
from tabletop.ui.maps.map_palette import LEGEND, TILES, palette
from tabletop.ui.maps.map_strip import HEIGHT, Strip
from tabletop.ui.maps.map_view import MapView
from tabletop.ui.shell import Shell
from tabletop.ui.theme import px

LINE = 22  # the hint above the board, and the selection's name below it


class MapScreen(Editor):
    """`kit` has the practice map. `practice` plays it, if a game is waiting to start."""

    def __init__(
        self, shell: Shell, map_id: str, kit: Kit, back: Action, done: Action, practice: Action | None = None
    ) -> None:
        super().__init__(shell)
        self.name, self.legend, self.practice_map = kit.scenario.name, legends()[map_id], kit.layout
        self.back, self.done, self.practice = back, done, practice
        self.entered = owner_map(shell.database, map_id)
        versions = load_draft(shell.database, self.legend.id)
        self.draft = MapDraft(kit, versions or [self.entered or BLANK])
        self.preview = self.draft.preview()
        self.tab, self.snapping = TILES, True
        self.hand = None
        self.selected = None
        self.fault: Fault | None = None  # the warning that is being pointed out
        if lost := lost_from(kit, (versions or [self.entered or BLANK])[-1]):
            self.fault = Fault(f"no longer in your box, so taken off: {', '.join(lost)}")
        self._tools_width = 0.0
        self.board = MapView(0, 0, self._tap)
        if self.draft.layout.fortresses or self.draft.layout.pieces:
            self.tab, self.hand = LEGEND, self._next_entry()

    def build(self) -> None:
        label, action = self._primary()
        self.frame("", self._left(), palette(self, self.card_width), self.back, label, action)
        tools = self._tools()
        self._tools_width = tools.width
        self.put(
            self.shell.beside_message(tools),
            self.width - tools.width - px(theme.MARGIN),
            (px(theme.BAR) - tools.height) / 2,
        )
        title = Text(f"Map · {self.name}", self.width - tools.width - px(30), 19, bold=True, fit=px(46))
        self.put(title, px(14), (px(theme.BAR) - title.height) / 2)

    def title_room(self) -> float:
        return self.width - self._tools_width - px(theme.MARGIN)

    def reading(self) -> object:
        return self.tab

    def _primary(self) -> tuple[str, Action | None]:
        if not self.draft.layout.tiles:
            return ("Practice map", self.practice) if self.practice else ("Next", None)
        return ("Next", partial(self.open_tab, LEGEND)) if self.tab == TILES else ("Done", self._finish)

    def _tools(self) -> Part:
        side, undo = px(theme.TARGET), self._undo if self.draft.can_undo else None
        tools = [
            Button("Snap", px(58), self._toggle_snapping, detail="on" if self.snapping else "off", size=14),
            Button("−", side, partial(self.board.step_zoom, -1), size=22, name="Zoom out"),
            Button("+", side, partial(self.board.step_zoom, 1), size=22, name="Zoom in"),
            Button("↻", side, self._turn_board, size=22, name="Turn the board"),
            Button("Undo", px(70), undo),
        ]
        if self.practice and self.draft.layout.tiles:
            tools.insert(0, Button("Practice map", px(104), self.practice, detail="play it instead", size=14))
        return row(tools)

    def _left(self) -> Part:
        (width, height), line, board = self.left_size, px(LINE), self.board
        left = Box(width, height)
        board.width, board.height = width, height - 2 * line - px(HEIGHT)
        in_sky = isinstance(self.hand, Entry) and (self.hand.fortress or self.hand.area)
        board.margin, board.reach = (3, 2) if self.tab == TILES else (1 if in_sky else 0, 1)
        board.spots = self._spots() if self.snapping else set()
        board.show(self.preview, self._marks())
        if self.draft.layout.tiles or self.hand is not None:
            left.put(board, 0, line)
        else:
            left.centre(self._welcome(width - px(60)))
        colour = theme.HEALTH if self.fault else theme.ACCENT
        left.put(Text(self._hint(), width, 15, colour, bold=True, fit=line))
        called, buttons = Strip(self, width).build()
        left.put(Text(called, width, 14, fit=line), 0, line + board.height + px(2))
        if buttons:
            left.put(buttons, 0, height - buttons.height)
        return left

    def _welcome(self, width: float) -> Part:
        words = "Open your scenario book at this game’s map. You enter it once, and it is saved as you go."
        practice = "No book at hand? The practice map is ours, made from the real tiles." * bool(
            self.practice
        )
        return column(
            [
                Text("Copy the printed map", width, 24, bold=True),
                Text(words, width, 16),
                Text("Start with any isle: tap its number.", width, 16, theme.ACCENT, bold=True),
                Text(practice, width, 14, theme.DIM),
            ],
            12,
        )

    def _hint(self) -> str:
        hand, kit = self.hand, self.draft.kit
        if self.fault:
            return capital(self.fault.text)
        if isinstance(hand, Entry):
            more = "every hex of" if hand.many or hand.least > 1 else "the hex of"
            return f"Tap {'the gate of' if hand.fortress else more}: {entry_name(kit, hand)}"
        if hand is None:
            idle = {TILES: "Tap a tile’s number.", LEGEND: "Tap a piece to change it."}
            return idle.get(self.tab, "Pick a piece, or tap one to change it.") if kit.layout.tiles else ""
        tile = kit.tiles[hand]
        if self.draft.tile(hand):
            return f"Pick how {tile.kind} {hand} is turned, or tap to move it."
        ground = next(cell.terrain for cell in tile.hexes if cell.at == handle(kit, hand))
        part = "centre" if tile.kind == "isle" else f"{ground} well"
        return f"Tap where the {part} of {tile.kind} {hand} goes."

    def _spots(self) -> set[Hex]:
        hand, kit = self.hand, self.draft.kit
        if isinstance(hand, Entry):
            return entry_spots(kit, hand)
        return isle_spots(kit, hand) if hand is not None and kit.tiles[hand].kind == "isle" else set()

    def _marks(self) -> Marks:
        selected = self.selected
        if self.fault:
            return Marks(chosen=set(self.fault.hexes))
        if isinstance(selected, int):
            laid = self.draft.tile(selected)
            held = handle(self.draft.kit, selected)
            return Marks(chosen={placed(held, laid.at, laid.rotation)} if laid else set())
        return Marks(chosen={selected} if selected else set())

    def editing(self, change: Action) -> Action:
        """Makes a change to the draft, and saves it before it is shown."""

        def act() -> None:
            before, self.fault = list(self.draft.versions), None
            with self.shell.reporting():
                try:
                    change()
                    if self.draft.versions != before:
                        save_draft(self.shell.database, self.legend.id, self.draft.versions)
                        self.preview = self.draft.preview()
                except Exception:
                    self.draft.versions = before
                    raise
            self.refresh()

        return act

    def open_tab(self, tab: str) -> None:
        self.tab, self.selected, self.fault = tab, None, None
        self.hand = self._next_entry() if tab == LEGEND else None
        self.refresh()

    def take_tile(self, number: int) -> None:
        self.hand = self.selected = number
        first = not self.draft.layout.tiles  # it has nothing to be placed against
        self.editing(lambda: self.draft.lay(number, (0, 0)) if first else None)()

    def take(self, entry: Entry) -> None:
        self.hand, self.fault = entry, None
        self.refresh()

    def remove(self, what: int | Hex) -> None:
        self.selected = None
        self.editing(lambda: self.draft.lift(what) if isinstance(what, int) else self.draft.clear(what))()

    def _next_entry(self) -> Entry | None:
        return next((entry for entry in self.legend.entries if not is_done(entry, self.draft.layout)), None)

    def _tap(self, at: Hex) -> None:
        self.editing(partial(self._place, at))()

    def _place(self, at: Hex) -> None:
        hand, draft = self.hand, self.draft
        if isinstance(hand, int):
            draft.lay(hand, at)
            self.selected = hand
        elif hand and not draft.is_in_the_way(hand, at):
            draft.put(hand, at)
            self.selected = at
            if self.tab == LEGEND and is_done(hand, draft.layout) and not hand.many:
                self.hand = self._next_entry()
        elif self.tab == TILES and (cell := self.preview.board.cells.get(at)):
            self.hand = self.selected = cell.tile
        else:
            self.selected = at if draft.holds(at) else None

    def _undo(self) -> None:
        def step_back() -> None:
            done = [entry for entry in self.legend.entries if is_done(entry, self.draft.layout)]
            self.draft.undo()
            undone = (entry for entry in done if not is_done(entry, self.draft.layout))
            if self.tab == LEGEND:
                self.hand = next(undone, self.hand)
            if isinstance(self.selected, tuple) and not self.draft.holds(self.selected):
                self.selected = None

        self.editing(step_back)()

    def _toggle_snapping(self) -> None:
        self.snapping = not self.snapping
        self.refresh()

    def _turn_board(self) -> None:
        self.board.turn()
        self.refresh()

    def _finish(self) -> None:
        if faults := map_faults(self.draft.kit, self.legend):
            self.shell.open_sheet("Compare with the printed map", partial(self._warnings, faults), 620)
        else:
            self._save()

    def _save(self) -> None:
        with self.shell.reporting():
            save_map(self.shell.database, self.legend.id, self.draft.layout)
            self.done()

    def _warnings(self, faults: list[Fault], width: float) -> Part:
        def point_out(fault: Fault) -> None:
            self.shell.close_sheet()
            self.tab, self.fault, self.hand = LEGEND, fault, self._next_entry()
            self.selected = fault.hexes[0] if len(fault.hexes) == 1 else None
            self.refresh()

        rows = [
            Button(
                capital(fault.text),
                width,
                partial(point_out, fault),
                detail="The scenario cannot be played like this." * fault.fatal,
                align="left",
                size=15,
                name=f"Warning {number}",
            )
            for number, fault in enumerate(faults, 1)
        ]
        half, anyway = share(width, 2), None if faults[0].fatal else self._save
        ways = [
            committing(Button("Use it anyway", half, anyway)),
            Button("Keep editing", half, self.shell.close_sheet, style="primary"),
        ]
        return column([*rows, row(ways)])

    def offer_restart(self) -> None:
        shell = self.shell

        def start_from(practice: bool) -> None:
            shell.close_sheet()
            layout = self.practice_map if practice else BLANK
            self.editing(partial(self.draft.start_from, layout))()
            self.open_tab(TILES)

        def forget() -> None:
            forget_map(shell.database, self.legend.id)
            self.back()

        words = "New games will use the practice map until you enter this one again."
        ask = partial(confirm, shell, "Forget your map?", words, "Keep it", "Forget it", forget)
        ways: list[tuple[str, str, Action | None]] = [
            ("From nothing", "Undo brings this one back", partial(start_from, False)),
            ("From the practice map", "to change it into your own", partial(start_from, True)),
            ("Forget my map", "and play the practice map again", ask if self.entered else None),
        ]
        shell.open_sheet(
            "Start again",
            lambda width: column(Button(label, width, act, detail=more) for label, more, act in ways),
            420,
        )
