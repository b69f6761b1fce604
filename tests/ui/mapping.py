"""Enters any map in the editor with touches alone, as someone who is copying it from the book would."""

from msgspec.structs import replace

from content import library
from content.legend import Entry
from tabletop.engine.hexes import placed
from tabletop.maps.legend import extras, is_piece, sites_of
from tabletop.maps.snapping import handle


def enter_map(player, layout):
    """From the editor's blank map, through Done. The first tile of `layout` must be at [0, 0]."""
    for placement in layout.tiles:
        _lay(player, placement)
    player.tap("Primary")
    screen = player.screen
    for fortress in layout.fortresses:
        _fortress(player, fortress)
    for piece in layout.pieces:
        _piece(player, piece, [letter for letter, hexes in layout.letters.items() if piece.at in hexes])
    for letter, hexes in layout.letters.items():
        for at in hexes:
            if letter not in screen.draft.letters(at):
                bare = (e for e in screen.legend.entries if e.letter == letter and not is_piece(e))
                _put(player, next(bare, Entry(letter=letter)), at)
    player.tap("Primary")


def as_entered(layout):
    """What the editor makes of a layout: it is the owner's, and a spire's usual stack is spelled out."""

    def spelled(piece):
        chip = library.chips().get(piece.chip)
        usual = chip and chip.kind == "spire" and piece.upgrades is None
        return replace(piece, upgrades=chip.basic.upgrades) if usual else piece

    return replace(layout, origin="owner", pieces=tuple(map(spelled, layout.pieces)))


def _tap_exactly(player, at):
    board = player.screen.board
    for _ in range(3):
        if not board.contains(board.locate(at)):
            player.tap("Zoom out")
    if board.hex_at(board.locate(at)) != at:
        player.tap("Snap")
    player.tap_hex(at)


def _lay(player, placement):
    draft = player.screen.draft
    player.tap(f"Tile {placement.tile}")
    if not draft.tile(placement.tile):
        _tap_exactly(player, placed(handle(draft.kit, placement.tile), placement.at, placement.rotation))
    if placement.rotation:
        player.tap(f"Turn {placement.rotation}")


def _put(player, entry, at):
    screen = player.screen
    if screen.hand != entry and entry in screen.legend.entries:
        if screen.tab != "Legend":
            player.tap("Legend")
        if screen.hand != entry:
            player.tap(f"Entry {screen.legend.entries.index(entry) + 1}")
    elif screen.hand != entry:
        if screen.tab != "Other":
            player.tap("Other")
        shelf = next(title for title, entries in extras(screen.draft.kit).items() if entry in entries)
        player.tap(shelf, entry.chip or entry.back or entry.letter or entry.fortress)
    _tap_exactly(player, at)


def _fortress(player, fortress):
    screen = player.screen
    listed = (entry for entry in screen.legend.entries if entry.fortress == fortress.faction)
    entry = next(listed, Entry(fortress=fortress.faction))
    for site in sites_of(fortress):
        _put(player, entry, site.at)
        if screen.draft.gate(site.at)[1].rotation != site.rotation:
            player.tap(f"Turn {site.rotation}")
    if screen.draft.gate(fortress.at)[0].health != fortress.health:
        player.tap("Health", str(fortress.health))


def _piece(player, piece, letters):
    screen, draft = player.screen, player.screen.draft
    listed = (
        entry
        for entry in screen.legend.entries
        if (entry.chip, entry.back) == (piece.chip, piece.back) and entry.letter in ("", *letters)
    )
    shelved = (
        entry
        for entries in extras(draft.kit).values()
        for entry in entries
        if entry.chip == piece.chip and (piece.chip or entry.back == piece.back)
    )
    _put(player, next(listed, None) or next(shelved), piece.at)
    for button, field in (("Face", "back"), ("Owner", "owner"), ("Side", "promoted")):
        for _ in range(6):
            if getattr(draft.piece(piece.at), field) != getattr(piece, field):
                player.tap(button)
    if piece.health != draft.piece(piece.at).health:
        player.tap("Health", str(piece.health))
    if piece.upgrades is not None:
        stack = draft.stack(draft.piece(piece.at))
        if piece.upgrades[: len(stack)] != stack:
            player.tap("Empty")
            stack = ()
        player.tap(*(f"Add {upgrade}" for upgrade in piece.upgrades[len(stack) :]))
