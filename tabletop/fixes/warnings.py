"""States that the rules do not allow but a fix does, each with what the app makes of it."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations

from tabletop.engine.game import Game
from tabletop.engine.hooks import Hooks
from tabletop.engine.state import Piece
from tabletop.rules.combat.damage import GATE_HEALTH
from tabletop.rules.economy.resources import SOURCE_LIMIT
from tabletop.rules.economy.spires import spire_limit
from tabletop.rules.movement.marks import mark_of
from tabletop.rules.movement.routes import NO_ROUTE, admits, is_item, route_length
from tabletop.rules.pieces.kinds import (
    gates,
    health,
    is_hero,
    is_spire,
    shares_gate_health,
    spires_of,
    units_in_play,
)
from tabletop.rules.pieces.stats import amount, capacity, full_health, terrains
from tabletop.rules.wording import capital, faction_name, name, whose

HERO_LIMIT = 2


def oddities(game: Game) -> list[str]:
    found = [line for piece in game.on_map() for line in _of_piece(game, piece)]
    found += [line for faction in game.state.factions for line in _of_faction(game, faction)]
    return [capital(line) for line in (*_crowding(game), *found, *_spare_copies(game))]


def _may_share(game: Game, unit: Piece, other: Piece) -> bool:
    if not game.is_unit(unit) or game.is_unit(other):
        return False
    return is_item(game, other) or admits(game, other, unit) or bool(game.hooks(Hooks.may_enter, unit))


def _crowding(game: Game) -> Iterator[str]:
    for a, b in combinations((piece for piece in game.on_map() if not piece.host), 2):
        if a.at == b.at and not (_may_share(game, a, b) or _may_share(game, b, a)):
            yield f"{name(game, a)} and {name(game, b)} share a hex. Both stay in play."


def _of_piece(game: Game, piece: Piece) -> Iterator[str]:
    called, cell = name(game, piece), game.board.cells.get(piece.at)
    most = GATE_HEALTH if shares_gate_health(game, piece) else full_health(game, piece)
    if most and not piece.back and health(game, piece) > most:
        yield f"{called} has more than its full health. It keeps the extra until it is hurt."
    if is_spire(game, piece):
        if not piece.upgrades:
            yield f"{called} has no upgrades. It cannot be damaged until it has one."
        if cell and not cell.well:
            yield f"{called} is not on a well. It works as usual."
    elif game.is_unit(piece) and piece.owner and not piece.host:
        if cell and not cell.well and cell.terrain not in terrains(game, piece):
            yield f"{called} cannot enter {cell.terrain}. It may still move off it."
        mark = mark_of(game, piece)
        if mark and not game.chip(piece).gate and route_length(game, piece, mark.at) == NO_ROUTE:
            yield f"{called} has no route to its mark, so it cannot advance."
    if len(piece.upgrades) > max(capacity(game, piece), len(game.side(piece).upgrades)):
        yield f"{called} is over its upgrade capacity. Every upgrade counts."


def _of_faction(game: Game, faction: str) -> Iterator[str]:
    player, called = game.faction(faction), faction_name(game, faction)
    if not player.gate_health and not gates(game, faction):
        yield f"{whose(game, faction)} gate is at ♥0. It counts as fallen, with nothing resolved."
    for step in game.advancements(faction):
        if step.id in player.advancements and step.after and step.after not in player.advancements:
            yield f"{step.structure} {step.level} lacks the level before it. It works all the same."
    if player.ai:
        return
    heroes = [unit for unit in units_in_play(game, faction) if is_hero(game, unit)]
    counted = sum(not game.forbids(hero, "fill-hero-limit") for hero in heroes)
    if counted > amount(game, faction, "hero-limit", HERO_LIMIT):
        yield f"{called}: more heroes than the limit. All play on, but no more can be selected."
    if len(spires_of(game, faction)) > spire_limit(game):
        yield f"{called}: more spires than the limit. All fire, but no more can be built."
    if player.source > SOURCE_LIMIT:
        yield f"{called}: more than {SOURCE_LIMIT} Source. The next gain or payment cuts it to the limit."


def _spare_copies(game: Game) -> Iterator[str]:
    in_play = Counter(p.chip for p in game.state.pieces.values() if p.zone in ("map", "stack", "under"))
    for chip, number in ((game.kit.chips[chip], number) for chip, number in in_play.items()):
        if chip.faction != "common" and number > chip.copies:
            yield f"The box has only {chip.copies} of {chip.name}. Use any chip for the extra one."
