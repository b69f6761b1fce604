"""A legend's entries as they stand on a map, and the extra ones that can be added to any map."""

from msgspec.structs import replace

from content.figures import Chip
from content.legend import Entry
from content.scenario import FortressPlacement, Kit, Layout, MapPiece, Site
from tabletop.engine.hexes import Hex
from tabletop.maps.lost_chips import in_words, mended_map, used_on_map
from tabletop.rules.terrain.landmarks import ANY_BACK, UNKNOWN

LETTERS = (*"ABCDEFGH", "F1", "F2")
BACKS = ("swamp", "ruins", "temple", "anomaly", ANY_BACK)


def seated(kit: Kit) -> tuple[str, ...]:
    return (*kit.scenario.players, *kit.scenario.opponents)


def on_map(kit: Kit, layout: Layout) -> Kit:
    """The kit with this map, less what the kit lacks and what belongs to a faction that is not playing."""
    layout = mended_map(layout, _subjects(kit))

    def belongs(piece: MapPiece) -> bool:
        return piece.owner in seated(kit) or not (piece.owner or (piece.chip and kit.chips[piece.chip].gate))

    fortresses = tuple(fortress for fortress in layout.fortresses if fortress.faction in seated(kit))
    pieces = tuple(filter(belongs, layout.pieces))
    return replace(kit, layout=replace(layout, fortresses=fortresses, pieces=pieces))


def _subjects(kit: Kit) -> set[str]:
    return {*(f"chips:{chip}" for chip in (*kit.chips, "")), *(f"tiles:{number}" for number in kit.tiles)}


def lost_from(kit: Kit, layout: Layout) -> list[str]:
    """What the map shows that is no longer in the box."""
    return sorted(map(in_words, used_on_map(layout) - _subjects(kit)))


def sites_of(fortress: FortressPlacement) -> tuple[Site, ...]:
    return fortress.sites or (Site(name="", at=fortress.at, rotation=fortress.rotation),)


def is_piece(entry: Entry) -> bool:
    return bool(entry.chip or entry.back)


def stands_for(entry: Entry, piece: MapPiece) -> bool:
    """A lettered chip may lie either way up, since its letter tells it from its twins."""
    return piece.chip == entry.chip and (piece.back == entry.back or bool(entry.letter and entry.chip))


def hexes_of(entry: Entry, layout: Layout) -> list[Hex]:
    """Where the map has it so far."""
    if entry.fortress:
        return [site.at for f in layout.fortresses if f.faction == entry.fortress for site in sites_of(f)]
    pieces = [piece.at for piece in layout.pieces if stands_for(entry, piece)]
    if not entry.letter:
        return pieces
    return [at for at in layout.letters.get(entry.letter, ()) if at in pieces or not is_piece(entry)]


def is_done(entry: Entry, layout: Layout) -> bool:
    return len(hexes_of(entry, layout)) >= entry.least


def piece_name(kit: Kit, chip: str, back: str) -> str:
    if not chip:
        return f"{'random' if back == ANY_BACK else back} landmark".capitalize()
    return kit.chips[chip].name + (f" ({back})" if back in BACKS else "")


def fortress_name(kit: Kit, faction: str) -> str:
    return f"{kit.fortresses[faction].name} fortress"


def entry_name(kit: Kit, entry: Entry) -> str:
    if entry.fortress:
        return entry.label or fortress_name(kit, entry.fortress)
    what = entry.label or (piece_name(kit, entry.chip, entry.back) if is_piece(entry) else "")
    return " · ".join(filter(None, (entry.letter, what)))


def extras(kit: Kit) -> dict[str, list[Entry]]:
    """Everything that can be put on a map, by shelf. A chip of an absent faction belongs to nobody."""

    def chips(faction: str) -> list[Entry]:
        found: list[Chip] = [c for c in kit.chips.values() if c.faction == faction and c.id != UNKNOWN]
        owner = faction if faction in seated(kit) else ""
        found = [chip for chip in found if owner or not chip.gate]  # a gate has its faction's health
        return [
            Entry(chip=c.id, owner=owner) for c in sorted(found, key=lambda c: (c.kind != "spire", c.name))
        ]

    playable = dict.fromkeys(chip.faction for chip in kit.chips.values() if chip.kind == "spire")
    factions = [faction for faction in playable if faction in kit.fortresses]
    shelves = {kit.fortresses[faction].name: chips(faction) for faction in factions}
    return shelves | {
        "Market": chips("market"),
        "Landmarks": chips("landmark"),
        "Face down": [Entry(back=back) for back in BACKS],
        "Letters": [Entry(letter=letter) for letter in LETTERS],
        "Fortresses": [Entry(fortress=faction) for faction in seated(kit)],
    }
