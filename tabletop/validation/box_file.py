"""The file that carries an owner's box, maps and campaigns, and the checks that it has to pass."""

from collections.abc import Collection
from importlib.resources.abc import Traversable

from msgspec.structs import astuple

from content import library
from content.endless import TRACKS
from content.entries import WORDLESS, Entries, corrected, split, wave_key
from content.figures import LONGEST_TEXT, UPGRADES, Card, Fact
from content.legend import legends
from content.reading import Document, Where, read
from content.scenario import Kit, Layout, Scenario
from content.shaping import key_id
from content.spelling import slug
from tabletop.scenarios.campaign import SERIES, OtherBoxes, Win, advantages_for, chapters
from tabletop.scenarios.figure_checks import FactChecker
from tabletop.validation.endless import chart_faults

FORMAT = 1


class CampaignRecord(Fact, frozen=True, kw_only=True):
    series: str
    wins: tuple[Win, ...] = ()  # the latest won or picked first
    other_boxes: OtherBoxes = OtherBoxes()


class BoxFile(Entries, frozen=True, kw_only=True):
    tabletop_box: int  # the format
    maps: dict[str, Layout] = {}
    campaigns: tuple[CampaignRecord, ...] = ()

    @property
    def entries(self) -> Entries:
        return Entries(**{shelf: getattr(self, shelf) for shelf in Entries.__struct_fields__})


def box_kit(entries: Entries, scenario_id: str = "") -> Kit:
    """Everything in the box, with the tables of one scenario or of none."""
    if scenario_id:
        return corrected(
            library.kit(library.scenario(scenario_id), library.practice_map(scenario_id)), entries
        )
    return corrected(library.kit(Scenario(id="box", name="box"), Layout(origin="stand-in")), entries)


def chapter_ids() -> list[str]:
    return [chapter.id for series in SERIES for chapter in chapters(series)]


def read_box(file: Traversable) -> BoxFile:
    """Raises FileError at the first fault."""
    plain = read(file, object)
    if not (isinstance(plain.value, dict) and "tabletop_box" in (key_id(str(key)) for key in plain.value)):
        raise plain.error((), "is not an exported box: it has no `tabletop_box` line")
    document = read(file, BoxFile)
    check_box(document)
    return document.value


def check_box(document: Document[BoxFile]) -> list[str]:
    """Nothing in a box is a stand-in, so the list is empty."""
    if document.value.tabletop_box != FORMAT:
        raise document.error(("tabletop_box",), "was written by another release; please update")
    _Checker(document).check()
    return []


def still_ours(stand_ins: list[str], entries: Entries, maps: Collection[str]) -> list[str]:
    """The lines of a check of the content, less those that the owner has replaced."""
    starts = [f"map {scenario_id}:" for scenario_id in maps]
    for shelf, _, key in (subject.partition(":") for subject in split(entries)):
        starts += {
            "chips": [f"chip {key}:"],
            "costs": [f"{key} advancements:"] if shelf == "costs" and _all_costed(key, entries) else [],
            "advantages": [f"{key} advantages:"],
            "dice": [f"die {key}:"],
            "waves": [f"{key.replace('-wave-', ' wave ')}:"],
            "icons": [f"{key} event:"],
            "tracks": [f"endless: the {'CP' if key == 'cp' else key} track:"],
            "charts": [f"endless chart for {key}:"],
        }.get(shelf, [])
    return [line for line in stand_ins if not f"{line}:".startswith(tuple(starts))]


def _all_costed(fortress: str, entries: Entries) -> bool:
    """A chapter asks only for the costs that it uses."""
    steps = library.fortresses()[fortress].advancements
    return all(step.id in entries.costs[fortress] for step in steps if step.origin == "stand-in")


class _Checker(FactChecker):
    def __init__(self, document: Document[BoxFile]) -> None:
        self.box = document.value
        super().__init__(document, self.box.chips, self.box.tiles)

    def check(self) -> None:
        for key, chip in self.box.chips.items():
            wrong_id = f"the chip `{key}` needs the id `{slug(key)}`"
            self.require(chip.id == key == slug(key), ("chips", key, "id"), wrong_id)
            self.chip(chip, ("chips", key))
        self.costs()
        self.cards()
        self.pictures()
        for key, faces in self.box.dice.items():
            self.known(key, library.dice(), ("dice", key), "die")
            self.faces(library.dice()[key], faces, ("dice", key))
        for number, tile in self.box.tiles.items():
            self.require(
                tile.number == number, ("tiles", number, "number"), f"tile {number} needs that number"
            )
            self.tile(tile, ("tiles", number))
        self.endless()
        scenarios = list(map(library.scenario, chapter_ids()))
        rows = {wave_key(s.id, n + 1): s for s in scenarios for n in range(len(s.waves))}
        for key, row in self.box.waves.items():
            self.known(key, rows, ("waves", key), "wave")
            self.wave(rows[key], row, ("waves", key))
        for key, icons in self.box.icons.items():
            self.known(key, chapter_ids(), ("icons", key), "scenario")
            for low, upgrade in icons.items():
                lost = [row.low for row in library.scenario(key).events if row.upgrade]
                self.known(low, lost, ("icons", key, low), "event")
                self.known(upgrade, UPGRADES, ("icons", key, low), "upgrade")
        for key, layout in self.box.maps.items():
            self.known(key, legends(), ("maps", key), "scenario")
            self.require(layout.tiles, ("maps", key), "a map needs `tiles`")
            self.layout(layout, ("maps", key))  # what the editor would only warn of is let through
        for index, record in enumerate(self.box.campaigns):
            self.campaign(record, ("campaigns", index))

    def costs(self) -> None:
        fortresses = library.fortresses()
        for shelf, what in (("costs", "advancement"), ("advantages", "advantage")):
            for key, costs in getattr(self.box, shelf).items():
                self.known(key, fortresses, (shelf, key), "faction")
                steps, offers = fortresses[key].advancements, fortresses[key].advantages
                names = [step.id for step in steps] if shelf == "costs" else [offer.rule for offer in offers]
                for name in costs:
                    self.known(name, names, (shelf, key, name), what)

    def cards(self) -> None:
        steps = [step.id for step in library.fortresses()[WORDLESS].advancements]
        for key, card in self.box.advancements.items():
            self.known(key, steps, ("advancements", key), "Naroran advancement")
            self.card(card, ("advancements", key))
        for key, card in self.box.relics.items():
            self.require(key, ("relics", key), "a relic needs a key with a letter or a digit in it")
            self.card(card, ("relics", key))

    def card(self, card: Card, where: Where) -> None:
        self.require(slug(card.name), (*where, "name"), "a card needs a name")
        self.brief(card.name, (*where, "name"))
        cause = f"the text of {card.name} has {len(card.text)} letters, and the most is {LONGEST_TEXT}"
        self.require(len(card.text) <= LONGEST_TEXT, (*where, "text"), cause)

    def pictures(self) -> None:
        drawn = {key: chip.picture for key, chip in self.box.chips.items() if chip.picture}
        if not (self.box.pictures or drawn):
            return
        from fonticon_mdi7 import MDI7  # slow to load, and few boxes need it

        names = {name.replace("_", "-") for name in vars(MDI7) if not name.startswith("_")}
        for key, name in self.box.pictures.items():
            self.known(key, self.chips, ("pictures", key), "chip")
            self.known(name, names, ("pictures", key), "picture")
        for key, name in drawn.items():
            self.known(name, names, ("chips", key, "picture"), "picture")

    def endless(self) -> None:
        for key in self.box.tracks:
            self.known(key, TRACKS, ("tracks", key), "track")
        for key, rows in self.box.charts.items():
            self.known(key, library.fortresses(), ("charts", key), "faction")
            for index, fault in chart_faults(self.chips, key, rows):
                raise self.document.error(("charts", key, index), fault)

    def campaign(self, record: CampaignRecord, where: Where) -> None:
        self.known(record.series, SERIES, (*where, "series"), "campaign")
        least = min(astuple(record.other_boxes))
        self.require(least >= 0, (*where, "other_boxes"), f"a count cannot be {least}")
        played = {chapter.id: chapter for chapter in chapters(record.series)}
        for index, win in enumerate(record.wins):
            here = (*where, "wins", index)
            self.known(win.scenario, played, here, "chapter")
            chapter = played[win.scenario]
            most = len(chapter.objectives)
            self.require(0 <= win.earned <= most, (*here, "earned"), f"{chapter.id} gives 0 to {most} renown")
            self.require(win.terms.spent >= 0, (*here, "terms"), "spent cannot be below 0")
            for rule in win.terms.advantages:
                self.known(rule, [offer.rule for offer in advantages_for(chapter)], here, "advantage")
            for note in (note for note in chapter.wrap_up if note.key in win.notes):
                value = win.notes[note.key]
                if note.kind == "number":
                    self.require(
                        str(value).isdecimal(), (*here, "notes"), f"{note.key} must be a whole number"
                    )
                for word in filter(None, str(value).split(",")) if note.kind != "number" else ():
                    self.known(word, note.choices or self.chips, (*here, "notes"), note.key)
