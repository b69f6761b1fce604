"""My box: everything that the app believes is in it, to look through and correct."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from content import library
from content.endless import TRACKS
from content.entries import WORDLESS, Entries, corrected, lender, split, wave_key
from content.reading import FileError
from content.scenario import Kit
from tabletop.engine.prompts import Refused
from tabletop.maps.lost_chips import in_words
from tabletop.rules.wording import capital
from tabletop.scenarios.campaign import SERIES
from tabletop.scenarios.corrections import stand_ins
from tabletop.scenarios.endless import ENDLESS, endless_kit
from tabletop.store.box import forget_entry, lost_subjects, needed_by, owner_entries, save_entries
from tabletop.ui import theme
from tabletop.ui.box.box_transfer import open_export, open_import
from tabletop.ui.box.sitting import TITLE, Sitting
from tabletop.ui.box.subjects import entry_sheet
from tabletop.ui.common.controls import confirm
from tabletop.ui.drawing.parts import Part, Text
from tabletop.ui.drawing.widgets import Action, Button, column, grid, row, share
from tabletop.ui.shell import Shell
from tabletop.ui.theme import px
from tabletop.validation.box_file import box_kit, chapter_ids
from tabletop.validation.files import endless_mode

Shelf = dict[str, str]  # a subject to its label
NEW_RELIC = "relics:"
CARDS = ("relics", "advancements")  # the shelves whose entries are typed


def save_and_close(shell: Shell, entries: Entries) -> None:
    with shell.reporting():
        save_entries(shell.database, entries)
        shell.close_sheet()
        shell.refresh()


def ask_about_advantages(shell: Shell, faction: str) -> None:
    """They are bought between games, so no game can ask."""
    kit, subject = box_kit(owner_entries(shell.database)), f"advantages:{faction}"
    if subject in stand_ins(kit):
        save, exits = partial(save_and_close, shell), {"Later": shell.close_sheet}
        entry_sheet(shell, kit, subject).open(save, exits, "◇ The marked cost is a stand-in.", asking=True)


def _shelves(kit: Kit) -> dict[str, Shelf]:
    shelves: dict[str, Shelf] = {}
    uses = Counter(chip.name for chip in kit.chips.values())
    for chip in sorted(kit.chips.values(), key=lambda chip: chip.name):
        if chip.faction == "followers":
            continue  # they stand for face-down chips and hexes
        if chip.faction in kit.fortresses:
            shelf = kit.fortresses[chip.faction].name
        elif chip.faction == "market":
            shelf = "Mercs" if chip.kind in ("hero", "minion") else "Spires and gear"
        elif chip.faction == "landmark":
            shelf = "Landmarks"
        else:
            continue  # the app's own markers
        label = chip.id.replace("-", " ").title() if uses[chip.name] > 1 else chip.name
        shelves.setdefault(shelf, {})[f"chips:{chip.id}"] = label
    fortresses = [fortress for key, fortress in kit.fortresses.items() if key == lender(key)]
    costs = {f"costs:{f.id}": f"{f.name} advancements" for f in fortresses if f.advancements}
    return dict(sorted(shelves.items())) | {
        "Costs": costs | {f"advantages:{f.id}": f"{f.name} advantages" for f in fortresses if f.advantages},
        "Relics": _relics(kit),
        "Naroran cards": _advancements(kit),
        "Dice": {f"dice:{die.id}": capital(die.name) for die in kit.dice.values()},
        "Tiles": {
            f"tiles:{tile.number}": f"{tile.kind.title()} {tile.number}" for tile in kit.tiles.values()
        },
    }


def _advancements(kit: Kit) -> Shelf:
    return {f"advancements:{step.id}": step.name for step in kit.fortresses[WORDLESS].advancements}


def _relics(kit: Kit) -> Shelf:
    cards = sorted(kit.relics.items(), key=lambda entry: entry[1].name)
    return {NEW_RELIC: "+ A new relic"} | {f"relics:{key}": card.name for key, card in cards}


def _tables(kit: Kit) -> Shelf:
    scenario = kit.scenario
    if scenario.tracks:
        charts = {f"charts:{faction}": f"{kit.fortresses[faction].name} chart" for faction in scenario.charts}
        return {f"tracks:{name}": label for name, label in TRACKS.items()} | charts
    rows = {f"waves:{wave_key(scenario.id, n + 1)}": f"Wave {n + 1}" for n in range(len(scenario.waves))}
    return rows | ({f"icons:{scenario.id}": "Event icons"} if any(e.upgrade for e in scenario.events) else {})


class BoxBrowser:
    """From Home. In a game, `running` gives its kit and `correct` takes an entry as an input.

    `sitting` asks about the stand-ins that a game at the table is still using.
    """

    def __init__(
        self,
        shell: Shell,
        running: Callable[[], Kit] | None = None,
        correct: Callable[[Entries], object] | None = None,
        sitting: Sitting | None = None,
    ) -> None:
        self.shell, self.running, self.correct, self.sitting = shell, running, correct, sitting

    def open(self) -> None:
        with self.shell.reporting():
            owner_entries(self.shell.database)
            self.shell.close_sheets()
            self.shell.open_sheet("My box", self._front, 760)

    def _kit(self, scenario_id: str = "") -> Kit:
        if self.running and scenario_id in ("", self.running().scenario.id):
            return self.running()
        entries = owner_entries(self.shell.database)
        if scenario_id != ENDLESS:
            return box_kit(entries, scenario_id)
        try:
            mode = endless_mode(self.shell.database.path.parent)
        except FileError:  # the Endless screen says what is wrong with it
            mode = endless_mode()
        return corrected(endless_kit(mode), entries)

    def open_endless(self) -> None:
        with self.shell.reporting():
            shelf = _tables(self._kit(ENDLESS))
            self.shell.open_sheet("Endless Mode", partial(self._shelf, shelf, ENDLESS), 760)

    def _opener(self, title: str, shelf: Shelf, kit: Kit, width: float, scenario_id: str = "") -> Button:
        lacking = len(shelf.keys() & stand_ins(kit))
        body = partial(self._shelf, shelf, scenario_id)
        detail = f"◇ {lacking} to check" if lacking else ""
        return Button(
            title, width, partial(self.shell.open_sheet, title, body, 760), detail=detail, height=px(56)
        )

    def _front(self, width: float) -> Part:
        kit, each, shell = self._kit(), share(width, 5), self.shell
        buttons = [self._opener(title, shelf, kit, each) for title, shelf in _shelves(kit).items()]
        if kit.scenario.campaign:
            buttons.append(self._opener("This chapter", _tables(kit), kit, each))
        buttons.append(
            Button(
                "Wave tables",
                each,
                partial(shell.open_sheet, "Wave tables", self._chapters, 760),
                height=px(56),
            )
        )
        if self.sitting and self.sitting.left():
            check = Button(
                TITLE, each, self.sitting.open, detail="for this game", height=px(56), style="offer"
            )
            buttons.insert(0, check)
        about = "◇ marks our stand-ins. What you enter wins over them, and over printed figures too."
        files = [
            Button(
                "Export…",
                share(width, 2),
                partial(open_export, shell),
                detail="box, maps and campaigns, to one file",
                style="offer",
            ),
            Button(
                "Import…",
                share(width, 2),
                partial(open_import, shell, self.correct),
                detail="from a USB stick or the home folder",
                style="offer",
            ),
        ]
        lost = [
            f"{in_words(lost)} is left out of {user}" for lost, user in lost_subjects(shell.database).items()
        ]
        warning = Text(f"No longer in your box: {'; '.join(lost)}." * bool(lost), width, 14, theme.HEALTH)
        return column([Text(about, width, 16, theme.DIM), warning, grid(buttons, 5), row(files)], 8)

    def _chapters(self, width: float) -> Part:
        def opener(scenario_id: str) -> Part:
            kit, chapter = self._kit(scenario_id), library.scenario(scenario_id)
            return self._opener(
                f"{SERIES[chapter.campaign]} {chapter.chapter}",
                _tables(kit),
                kit,
                share(width, 4),
                scenario_id,
            )

        kit = self._kit(ENDLESS)
        endless = self._opener("Endless Mode", _tables(kit), kit, share(width, 4), ENDLESS)
        return grid([*map(opener, chapter_ids()), endless], 4)

    def _shelf(self, shelf: Shelf, scenario_id: str, width: float) -> Part:
        kit = self._kit(scenario_id)
        shelf = _relics(kit) if NEW_RELIC in shelf else shelf  # it grows while it is open
        columns = 5 if len(shelf) > 12 else 4
        lacking, owned = stand_ins(kit), split(owner_entries(self.shell.database))
        renamed = _advancements(kit)

        def button(subject: str, label: str) -> Part:
            state = "◇ stand-in" if subject in lacking else "✓ yours" if subject in owned else ""
            note = {"◇": "◇ Some or all of this is ours, not printed.", "✓": "As you entered it."}.get(
                state[:1], "As our sources have it."
            )
            if subject.startswith(CARDS):
                note = "Type it as it is printed. It is shown when the card is held or played."
                label = renamed.get(subject, label)
            edit = partial(self._edit, kit, subject, note, subject in owned)
            return Button(
                label,
                share(width, columns),
                edit,
                detail=state,
                height=px(56),
                size=15,
                style="chosen" if subject in owned else "plain",
                name=subject,
            )

        return grid([button(*entry) for entry in shelf.items()], columns)

    def _edit(self, kit: Kit, subject: str, note: str, owned: bool) -> None:
        sheet = entry_sheet(self.shell, kit, subject)
        exits: dict[str, Action] = {"Cancel": self.shell.close_sheet}
        if owned and not self.running:
            words = "New games go back to what the app came with. Anything that you added is removed."
            forget = partial(self._forget, subject)
            exits = {
                "Forget": partial(
                    confirm, self.shell, f"Forget {sheet.title}?", words, "Keep it", "Forget it", forget
                )
            } | exits
        sheet.open(self.correct or partial(save_and_close, self.shell), exits, note)

    def _forget(self, subject: str) -> None:
        if user := needed_by(self.shell.database, subject):
            raise Refused(f"It is still used in {user}. Change that first.")
        forget_entry(self.shell.database, subject)
        self.open()
