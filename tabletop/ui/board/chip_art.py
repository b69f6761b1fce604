"""Draws a chip. It leaves its hex's corners free: one shows the terrain, and the others take badges."""

import math

from content.figures import Chip
from tabletop.engine.game import Game
from tabletop.engine.state import Piece, count
from tabletop.rules.economy.counters import tallies
from tabletop.rules.pieces.kinds import health, is_hero, is_spire
from tabletop.rules.pieces.stats import attack_stat, reach
from tabletop.ui import theme
from tabletop.ui.board.ground_art import terrain_ink
from tabletop.ui.drawing.icons import draw_icon, picture_of
from tabletop.ui.drawing.parts import Drawing
from tabletop.ui.drawing.shapes import Point, blot, ring, stroke, write
from tabletop.ui.drawing.text import lettering
from tabletop.ui.theme import Colour, px

RADIUS = 0.7  # in hex sides
MOST_PIPS = 4
UPGRADE_PICTURES = {"attack": "sword", "range": "bullseye"}  # any other is a shield
WORD = 14  # a word that does not fit at this size is left off
# The corners, in degrees.
GROUP, HEALTH, STAR, TERRAIN, LETTER, STACK = 0, 60, 120, 180, 240, 300


def word_for(chip: Chip) -> str:
    return chip.word or chip.name.split()[-1]


def corner(centre: Point, size: float, angle: float, out: float = 0.78) -> Point:
    turn = math.radians(angle)
    return centre[0] + size * out * math.cos(turn), centre[1] + size * out * math.sin(turn)


def figure_size(size: float) -> float:
    """Of the numbers on a chip, which stay readable on a small board."""
    return min(max(size * 0.42, px(12)), px(17))


def badge(
    spot: Point, size: float, colour: Colour, text: str = "", picture: str = "", shape: str = "disc"
) -> None:
    height = figure_size(size)
    ring(shape, spot, height * (0.78 if len(text) > 1 else 0.68), px(1), theme.SKY, colour)
    if picture:
        draw_icon(picture, spot, height * 1.05, theme.SKY)
    else:
        write(text, spot, height, theme.SKY, bold=True)


def draw_heart(spot: Point, size: float, value: int) -> None:
    height = figure_size(size)
    wide = height * (1.9 if value < 10 else 2.2)
    draw_icon("heart", spot, wide + px(3), theme.TEXT)
    draw_icon("heart", spot, wide, theme.HEART)
    write(str(value), (spot[0], spot[1] + height * 0.08), height, theme.TEXT, bold=True)


def colours_of(game: Game, piece: Piece) -> tuple[Colour, Colour, Colour]:
    """Rim, fill and ink. A person's are light and the AI's dark, which tells sides apart without colour."""
    rim = theme.faction_colour(piece.owner)
    ours = piece.owner in game.people() and piece.chip != "destroyed-waygate"
    fill = theme.mix(rim, theme.TEXT, 0.72) if ours else theme.mix(theme.SKY, rim, 0.12)
    ink = theme.mix(rim, theme.SKY, 0.72) if ours else theme.mix(rim, theme.TEXT, 0.35)
    return rim, theme.mix(fill, theme.FAINT, 0.6 * bool(piece.idle)), ink


def draw_chip(game: Game, piece: Piece, centre: Point, size: float, *, worded: bool = True) -> None:
    """Without its badges."""
    chip, (rim, fill, ink), (x, y) = game.chip(piece), colours_of(game, piece), centre
    spire = is_spire(game, piece) and not piece.back
    shape = "square" if spire else "disc" if piece.back or game.is_unit(piece) else "hex"
    radius = size * {"square": RADIUS - 0.06, "disc": RADIUS, "hex": RADIUS + 0.1}[shape]
    blot(shape, (x, y - size * 0.06), radius + size * 0.04, (0, 0, 0, 0.55))
    if not piece.back and is_hero(game, piece):  # a second, gold rim, as on the chip
        blot(shape, centre, radius + size * 0.06, theme.ACCENT)
    ring(shape, centre, radius, max(size * 0.08, px(2)), rim, fill)
    if piece.back:
        draw_icon("help" if piece.back == "any" else "help-rhombus-outline", centre, size * 0.8, ink)
        return
    word = word_for(chip) if worded and not spire else ""
    fits = word and lettering(word, px(WORD), True).width <= radius * 1.75 and size >= px(30)
    if fits:
        write(word, (x, y - size * 0.3), px(WORD), ink, bold=True)
    crowded = fits or (spire and worded)
    draw_icon(picture_of(chip), (x, y + size * 0.22 * bool(crowded)), size * (0.66 if crowded else 0.95), ink)


def draw_ghost(game: Game, piece: Piece, centre: Point, size: float) -> None:
    ring("disc", centre, size * RADIUS * 0.9, px(2), (1, 1, 1, 0.9), (0.55, 0.55, 0.52, 0.9))
    draw_icon(picture_of(game.chip(piece)), centre, size * 0.7, (*theme.SKY[:3], 0.45))


def draw_terrain_sign(terrain: str, centre: Point, size: float) -> None:
    if picture := theme.TERRAIN_PICTURES[terrain]:
        draw_icon(picture, corner(centre, size, TERRAIN, 0.83), size * 0.26, terrain_ink(terrain))


def draw_badges(game: Game, piece: Piece, centre: Point, size: float) -> None:
    if piece.back:
        return
    if is_spire(game, piece):
        _spire_figures(game, piece, centre, size)
    elif health(game, piece) or game.chip(piece).gate:
        draw_heart(corner(centre, size, HEALTH), size, health(game, piece))
    if piece.promoted:
        badge(corner(centre, size, STAR), size, theme.ACCENT, picture="star")
    if piece.under:
        beneath = game.piece(piece.under[0]).owner
        spot, colour = corner(centre, size, GROUP, 0.86), theme.faction_colour(beneath)
        badge(spot, size, colour, f"+{len(piece.under)}", "snake" * (beneath != piece.owner))
    if stored := sum(count(piece, note) for note in tallies(game, piece)):
        badge(corner(centre, size, GROUP, 0.86), size, theme.HEALTH, str(stored), shape="square")
    if game.is_unit(piece):
        _unit_states(game, piece, centre, size)


def _unit_states(game: Game, unit: Piece, centre: Point, size: float) -> None:
    if unit.idle:
        badge(
            corner(centre, size, STACK),
            size,
            theme.DIM,
            picture="campfire" if unit.idle == "campfire" else "sleep",
        )
    elif game.permits(unit, "lie-hidden"):
        badge(corner(centre, size, STACK), size, theme.TEXT, picture="eye-off")
    if unit.upgrades:
        (x, y), pitch, shown = corner(centre, size, 270, 0.76), size * 0.3, unit.upgrades[:MOST_PIPS]
        half = pitch * (len(shown) + 0.4) / 2
        stroke((x - half, y), (x + half, y), pitch * 1.2, theme.SKY)
        for index, upgrade in enumerate(shown):
            picture = UPGRADE_PICTURES.get(upgrade, "shield")
            spot = (x + (index - (len(shown) - 1) / 2) * pitch, y)
            draw_icon(picture, spot, pitch * 1.1, theme.UPGRADE.get(upgrade, (theme.NEUTRAL,))[0])


def _spire_figures(game: Game, spire: Piece, centre: Point, size: float) -> None:
    """Its dice on a square, its range on a disc, and how many chips are under it on a shield."""
    (x, y), apart = centre, max(size * 0.29, figure_size(size) * 0.66)
    badge((x - apart, y - size * 0.36), size, theme.HEALTH, str(attack_stat(game, spire)), shape="square")
    badge((x + apart, y - size * 0.36), size, theme.SOURCE, str(reach(game, spire)))
    spot, height = corner(centre, size, HEALTH, 0.82), figure_size(size)
    draw_icon("shield", spot, height * 1.9, theme.SKY)
    draw_icon("shield", spot, height * 1.65, theme.ACCENT)
    write(str(len(spire.upgrades)), spot, height, theme.SKY, bold=True)


def portrait(game: Game, piece: Piece, side: float, *, heart: bool = False) -> Drawing:
    """A chip as a part of a card. `side` is for 800×480."""
    size = px(side) / 2 / (RADIUS + 0.1)

    def draw(middle: Point) -> None:
        draw_chip(game, piece, middle, size, worded=False)
        if heart and (value := piece.health or game.side(piece).health):
            draw_heart(corner(middle, size, 45), size, value)

    return Drawing(px(side), px(side), draw)
