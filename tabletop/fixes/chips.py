"""Fixes to what one chip shows and carries: health, side, owner, upgrades, talents and equipment."""

from msgspec.structs import replace

from content.figures import Figures
from tabletop.engine.events import Harm, Hit
from tabletop.engine.game import Game
from tabletop.engine.hooks import Hooks
from tabletop.engine.prompts import Refused
from tabletop.engine.rule import parse_talent
from tabletop.engine.state import Piece
from tabletop.engine.tasks import AnyPiece, task
from tabletop.fixes.board import beneficiary, check_number, fix_heading, fix_remove, fixed
from tabletop.rules.combat.damage import set_health, strip
from tabletop.rules.flow.ending import review
from tabletop.rules.pieces.kinds import health, is_spire, shares_gate_health
from tabletop.rules.pieces.levelling import flip, give_upgrade
from tabletop.rules.pieces.zones import put_away, refresh
from tabletop.rules.terrain.landmarks import hide, identify, reveal


def has_health(game: Game, piece: Piece) -> bool:
    printed = game.side(piece).health is not None and not piece.back
    return piece.zone in ("map", "stack") and (printed or shares_gate_health(game, piece))


def can_flip(game: Game, piece: Piece) -> bool:
    chip = game.chip(piece)
    landmark = chip.faction == "landmark" and piece.zone == "map" and not piece.owner
    return bool(piece.back or landmark or chip.promoted or (chip.reverse and not chip.gate))


def can_change_hands(game: Game, piece: Piece) -> bool:
    fighter = game.is_unit(piece) or is_spire(game, piece)
    return fighter and piece.zone == "map" and not game.chip(piece).gate


@task
def fix_health(game: Game, piece: Piece, value: int, happened: bool = False) -> None:
    """Set a piece's health. At 0 it leaves the map, unless it is a gate, which has then fallen."""
    check_number(value)
    lost = health(game, piece) - value
    if not value and (happened or not shares_gate_health(game, piece)):
        game.then(fix_remove(piece, happened))
        return
    set_health(game, piece, value)
    fixed(game, "health of {}", piece, piece=piece)
    if happened and lost > 0 and piece.zone == "map":
        hit, harm = Hit(piece.id, lost, faction=beneficiary(game, piece)), Harm(lost, lost)
        game.then(*game.reactions(Hooks.harmed, piece, hit, harm))
        game.then(*game.reactions(Hooks.after_harm, piece, hit, harm))
    game.then(*[review()] * happened)


@task
def fix_side(game: Game, piece: AnyPiece, happened: bool = False) -> None:
    """Turn a chip over."""
    chip, person = game.chip(piece), game.people()[0]
    if piece.back:
        game.then(identify(piece, person), reveal(piece, person) if happened else fix_face_up(piece))
    elif chip.promoted and happened:
        flip(game, piece, not piece.promoted)
        fixed(game, "turn {} over", piece, piece=piece)
    elif chip.promoted:
        game.update(piece, promoted=not piece.promoted)
        fixed(game, "turn {} over", piece, piece=piece)
    elif chip.reverse:
        game.update(piece, chip=chip.reverse)
        fixed(game, "turn {} over", piece, piece=piece)
    else:
        hide(game, piece)
        fixed(game, "{} is face down", piece, piece=piece)


@task
def fix_face_up(game: Game, landmark: Piece) -> None:
    """Turn a landmark face up, without its effects."""
    game.note(landmark, "back", landmark.back)
    game.update(landmark, back="")
    refresh(game, landmark)
    fixed(game, "{} is face up", landmark, piece=landmark)


@task
def fix_owner(game: Game, piece: Piece, owner: str) -> None:
    """Hand a piece, with its group, to another faction."""
    if not can_change_hands(game, piece):
        raise Refused("Only a unit or spire on the map can change hands.")
    group = [unit for unit in map(game.piece, piece.under) if unit.owner == piece.owner]
    for member in (piece, *group):
        game.update(member, owner=owner)
    fixed(game, "{} fights for {:faction}", piece, owner, piece=piece)


@task
def fix_upgrade(game: Game, piece: AnyPiece, add: str = "", remove: int = -1, happened: bool = False) -> None:
    """Add an upgrade, or remove one by its place."""
    spire = is_spire(game, piece)
    if add and spire:
        game.update(piece, upgrades=[*piece.upgrades, add])
    elif add:
        give_upgrade(game, piece, add)
    elif spire and happened and piece.zone == "map":
        fix_heading(game, "{} is damaged", piece, piece=piece)
        game.then(strip(piece, remove, "", beneficiary(game, piece)), review())
        return
    else:
        left = list(piece.upgrades)
        if unit := game.find(left.pop(remove)):
            put_away(game, unit)
        game.update(piece, upgrades=left)
    fixed(game, "upgrades of {}", piece, piece=piece)
    game.then(*[review()] * happened)


@task
def fix_talent(game: Game, piece: AnyPiece, talent: str) -> None:
    """Give one piece a talent, or take it away. With no talent, it has its printed ones again."""
    had = game.side(piece).talents
    others = tuple(other for other in had if parse_talent(other)[0] != parse_talent(talent)[0])
    talents = None if not talent else others if talent in had else (*others, talent)
    figures = replace(piece.figures or Figures(), talents=talents)
    game.update(piece, figures=None if figures == Figures() else figures)
    fixed(game, "talents of {}", piece, piece=piece)


@task
def fix_gear(game: Game, unit: AnyPiece, chip: str) -> None:
    """Equip a unit, or take that equipment off it."""
    if worn := next((gear for gear in map(game.piece, unit.gear) if gear.chip == chip), None):
        game.update(unit, gear=[gear for gear in unit.gear if gear != worn.id])
        put_away(game, worn)
        fixed(game, "{} loses {}", unit, worn, piece=unit)
        return
    held = next((gear for gear in game.pieces(unit.owner, "barracks") if gear.chip == chip), None)
    for pile in [pile for pile, entries in game.state.piles.items() if chip in entries and not held][:1]:
        game.take(pile, chip)
    gear = held or game.create(chip, unit.owner)
    game.relocate(gear, "under")
    game.update(unit, gear=[*unit.gear, gear.id])
    fixed(game, "{} carries {}", unit, gear, piece=unit)
