"""What lies where in a game under way: its stacks, and all that it takes to lay the table out again."""

from collections import Counter
from collections.abc import Iterable, Iterator

from tabletop.engine.board import tile_hexes
from tabletop.engine.game import Game
from tabletop.engine.hexes import Hex
from tabletop.engine.hooks import Hooks
from tabletop.engine.state import Piece, Stack
from tabletop.engine.steps import Step
from tabletop.rules.economy.counters import counter, counters, tallies
from tabletop.rules.economy.market import EARTHSCAPES, MARKET
from tabletop.rules.economy.spires import stack_text
from tabletop.rules.pieces.kinds import health
from tabletop.rules.pieces.zones import CAME_HOME
from tabletop.rules.terrain.landmarks import ANY_BACK, LANDMARKS, UNKNOWN, face_down
from tabletop.rules.wording import (
    capital,
    faction_name,
    in_order,
    is_hex_marker,
    name,
    pile_name,
    place,
    plural,
    whose,
)

_SUPPLIES = (MARKET, LANDMARKS, EARTHSCAPES)  # whatever is not listed anywhere else


def _face(game: Game, piece: Piece) -> str:
    return f"{game.chip(piece).name}{'★' * piece.promoted}"


def _remarks(game: Game, piece: Piece) -> list[str]:
    return [line for rule in game.hooks(Hooks.remarks, piece) for line in rule.remarks(game, piece)]


def contents(game: Game, piece: Piece) -> list[str]:
    """All that lies under a chip or on it."""
    lines = [f"♥{health(game, piece)}"] if health(game, piece) or game.chip(piece).gate else []
    lines += [f"Upgrades, top first: {stack_text(game, piece.upgrades)}"] if piece.upgrades else []
    if piece.gear:
        lines.append(f"Carries: {in_order(_face(game, game.piece(gear)) for gear in piece.gear)}")
    if piece.under:
        lines.append(f"Beneath, top first: {in_order(_entry(game, game.piece(u)) for u in piece.under)}")
    lines += [f"On top of {name(game, game.piece(piece.host))}"] if piece.host else []
    lines += [f"Inactive: {piece.idle}"] if piece.idle else []
    return [*lines, *_remarks(game, piece)]


def _entry(game: Game, piece: Piece) -> str:
    held = "; ".join(line.rstrip(".") for line in contents(game, piece))
    return f"{_face(game, piece)} ({held})" if held else _face(game, piece)


def _piece_step(game: Game, piece: Piece) -> Step:
    title = capital(name(game, piece)) + "★" * piece.promoted
    return Step(title, lines=contents(game, piece) or ["Nothing under it"], piece=piece.id, path=(piece.at,))


def _stack_step(game: Game, stack: Stack) -> Step:
    at = game.stack_hex(stack)
    where = name(game, game.piece(stack.gate)) if stack.gate else f"the {place(game, at)}"
    lines = [
        f"{number}. {_entry(game, game.piece(unit))}" for number, unit in enumerate(stack.units, start=1)
    ]
    return Step(f"Waiting on {where}", lines=lines, path=(at,))


def stacks(game: Game, at: Hex | None = None) -> list[Step]:
    """Every pile of chips on the map, or on one hex, top first."""
    pieces = [piece for piece in game.on_map() if piece.at == at or (not at and not piece.back)]
    pieces.sort(key=lambda piece: (not piece.host, not (piece.under or piece.upgrades), piece.owner))
    waiting = [_stack_step(game, stack) for stack in game.state.stacks if at in (None, game.stack_hex(stack))]
    return [*waiting, *(_piece_step(game, piece) for piece in pieces if not is_hex_marker(piece.chip))]


def tiles(game: Game) -> list[Step]:
    steps = []
    for placement in (*game.kit.layout.tiles, *game.state.earthscapes):
        tile = game.kit.tiles[placement.tile]
        line = "On top, turned as shown" if placement in game.state.earthscapes else "Turned as shown"
        hexes = tuple(tile_hexes(tile, placement))
        steps.append(Step(f"{tile.kind.title()} {tile.number}", lines=[line], path=hexes))
    return steps


def rebuild_list(game: Game) -> list[Step]:
    """The tiles come first. Each step's path is the hexes that it is about."""
    placed = [piece for piece in game.on_map() if not (piece.back or is_hex_marker(piece.chip))]
    placed.sort(key=lambda p: (game.chip(p).kind != "gate", game.is_unit(p), bool(p.host), p.owner))
    steps = [*tiles(game), *(_piece_step(game, piece) for piece in placed), *_hidden(game)]
    steps += [_stack_step(game, stack) for stack in game.state.stacks]
    steps += [step for faction in game.state.factions for step in _faction_steps(game, faction) if step.lines]
    return [*steps, *(step for step in _beside_the_map(game) if step.lines)]


def _hidden(game: Game) -> Iterator[Step]:
    for piece in face_down(game):
        if piece.chip != UNKNOWN:
            yield Step(game.chip(piece).name, lines=["Face down"], path=(piece.at,))
    unknown = [piece for piece in face_down(game) if piece.chip == UNKNOWN]
    for back in sorted({piece.back for piece in unknown}, key=lambda back: back == ANY_BACK):
        hexes = tuple(piece.at for piece in unknown if piece.back == back)
        called = plural(len(hexes), f"{'random' if back == ANY_BACK else back} landmark")
        yield Step(called, lines=["Face down, without looking, once the named ones are out"], path=hexes)


def _counted(words: Iterable[str]) -> list[str]:
    """One line, or none."""
    found = [f"{word} ×{number}" if number > 1 else word for word, number in Counter(words).items()]
    return [", ".join(found)] if found else []


def _faction_steps(game: Game, faction: str) -> Iterator[Step]:
    player, owner = game.faction(faction), capital(whose(game, faction))
    held = list(game.pieces(faction, "barracks"))
    home = [piece for piece in held if CAME_HOME in piece.notes]
    held = [piece for piece in held if piece not in home]
    yield Step(f"{owner} barracks", lines=_counted(_entry(game, p) for p in held if not p.promoted))
    yield Step(f"{owner} barracks, promoted", lines=_counted(_entry(game, p) for p in held if p.promoted))
    yield Step(f"{owner} heroes at home", lines=[_entry(game, piece) for piece in home])
    pegs = (step for step in game.advancements(faction) if step.id in player.advancements)
    yield Step(f"{owner} pegs", lines=[f"{step.structure} {step.level}: {step.name}" for step in pegs])
    tracks = () if player.ai else counters(game, faction).items()
    lines = _counted(f"{label} {counter(game, faction, which)}" for which, label in tracks)
    lines += [line for rule in game.hooks(Hooks.status, faction) for line in rule.status(game, faction)]
    yield Step(f"{faction_name(game, faction)}: trackers and dice", lines=lines)


def _beside_the_map(game: Game) -> Iterator[Step]:
    pieces, chips = game.state.pieces.values(), game.kit.chips
    aside = [_entry(game, piece) for piece in pieces if piece.zone == "aside"]
    present = {piece.chip for piece in pieces if piece.zone != "gone"}
    aside += [chips[chip].name for chip in game.kit.scenario.set_aside if chip not in present]
    yield Step("Set aside", lines=_counted(aside))
    yield Step(
        "Scenario counts",
        lines=[f"{label}: {game.state.notes.get(n, 0)}" for n, label in tallies(game).items()],
    )
    piled = {entry for entries in game.state.piles.values() for entry in entries}
    gone = (piece for piece in pieces if piece.zone == "gone" and piece.chip not in piled)
    yield Step("Out of the game", lines=_counted(_face(game, p) for p in gone if game.chip(p).kind == "hero"))
    for pile, entries in game.state.piles.items():
        if pile not in _SUPPLIES:
            called = (
                chips[e].name if e in chips else f"Earthscape {e}" if e.isdigit() else e for e in entries
            )
            yield Step(capital(pile_name(game, pile).removeprefix("the ")), lines=_counted(called))
    offered = ["Shuffle what is left of the market, landmarks and earthscapes into their stacks."]
    yield Step("Supplies", lines=[*offered, "Deal any offerings that are not listed here."])
