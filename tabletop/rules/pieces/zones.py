"""Chips entering and leaving play: barracks, groups, discards and going home (GRP, DEF, HERO-5)."""

from tabletop.engine.events import Defeat
from tabletop.engine.game import Game
from tabletop.engine.hexes import Hex
from tabletop.engine.hooks import Hooks
from tabletop.engine.state import Piece, Zone, count, word
from tabletop.engine.tasks import task
from tabletop.rules.movement.routes import nearest_empty
from tabletop.rules.movement.walks import announced
from tabletop.rules.pieces.kinds import is_hero, is_spire
from tabletop.rules.pieces.riders import mount, release, riders_of, step_aside, strand
from tabletop.rules.pieces.stats import full_health

MOVED = "turn.moved"
ATTACKED = "turn.attacked"
CAME_HOME = "came-home"
POSSESSOR, TRUE_OWNER = "play.possessor", "play.true-owner"  # on a possessed minion
# What the next minion of a group takes over, so that it resumes the turn (GRP-7).
INHERITED = (MOVED, ATTACKED, "turn.steps-left", "turn.travelled")
_DISCARDS = {"market": "market-discard", "landmark": "landmark-discard"}


def in_barracks(game: Game, faction: str, chip: str) -> Piece | None:
    """A chip with this face up or, failing that, with it on the other side."""
    waiting = list(game.pieces(faction, "barracks"))
    reverse = game.kit.chips[chip].reverse
    return next((piece for face in (chip, reverse) for piece in waiting if piece.chip == face), None)


def fetch(game: Game, faction: str, chip: str) -> Piece:
    """The piece to bring into play, turned to the right face. One is made if the barracks have none."""
    piece = in_barracks(game, faction, chip)
    if piece is None:
        return game.create(chip, faction)
    return piece if piece.chip == chip else turn_over(game, piece)


def turn_over(game: Game, piece: Piece) -> Piece:
    """The other face of a chip in a barracks. It is a new piece, since an id is made from the face."""
    held = {"upgrades": piece.upgrades, "under": piece.under, "gear": piece.gear}
    game.delete(piece)
    return game.create(game.chip(piece).reverse, piece.owner, **held)


def refresh(game: Game, unit: Piece) -> None:
    game.update(unit, health=full_health(game, unit))


def hand_over(game: Game, old_top: Piece, new_top: Piece) -> None:
    """The new top of a group carries on the old one's turn."""
    game.update(new_top, tag=old_top.tag)
    for note in INHERITED:
        game.note(new_top, note, count(old_top, note))


def exorcise(game: Game, host: Piece) -> Piece | None:
    """Gives a possessed minion back to its owner, and lets out the unit that possessed it."""
    if possessor := game.find(word(host, POSSESSOR)):
        game.update(host, owner=word(host, TRUE_OWNER))
        game.note(host, POSSESSOR, 0)
        game.because("possession")
        if host.zone == "map":
            mount(game, possessor, host)
        else:
            to_barracks(game, possessor)
    return possessor


def lift(game: Game, piece: Piece, zone: Zone = "aside") -> None:
    """Takes a chip out of play, revealing the next minion of its group (GRP-6) and dropping its items."""
    exorcise(game, piece)
    at, stack, host, riders = piece.at, game.stack_of(piece), piece.host, riders_of(game, piece)
    beneath = [game.piece(other) for other in piece.under]
    while beneath and beneath[0].owner != piece.owner:
        passenger = beneath.pop(0)
        game.update(passenger, promoted=False)
        to_barracks(game, passenger)
    for item in [game.piece(gear) for gear in piece.gear if _is_item(game, gear)]:
        drop(game, piece, item, game.whereabouts(piece))
    if beneath:
        _reveal(game, piece, beneath)
        if stack:
            game.enstack(beneath[0], stack.gate, stack.at, stack.units.index(piece.id))
    if not game.chip(piece).gate:  # a fallen gate's stack has rules of its own
        ground_stacks(game, piece)
    game.relocate(piece, zone)
    game.update(piece, under=[], idle="", tag="")
    game.forget("turn", piece)
    game.forget("play", piece)
    if game.state.moving == piece.id:
        game.update(game.state, moving="")
    if beneath and not stack:
        game.relocate(beneath[0], "map", at)
        if host:
            game.then(step_aside(beneath[0]))
        game.then(*game.reactions(Hooks.became_active, beneath[0]))
    if riders:
        strand(game, riders, at)
    if host:
        release(game, host)


def ground_stacks(game: Game, piece: Piece) -> None:
    """Units that wait on a chip that is about to leave stay in a stack on its hex."""
    for stack in game.state.stacks:
        if stack.gate == piece.id:
            game.update(stack, gate="", at=piece.at)


def _reveal(game: Game, old_top: Piece, beneath: list[Piece]) -> None:
    top = beneath[0]
    game.update(top, under=[other.id for other in beneath[1:]])
    hand_over(game, old_top, top)
    if game.state.moving == old_top.id and not count(old_top, "turn.steps-left"):
        game.note(top, MOVED)
    refresh(game, top)
    game.because("GRP-6")
    game.then(*game.reactions(Hooks.uncovered, top))


def leave_group(game: Game, unit: Piece, to: Hex) -> None:
    """The top minion steps off its group, keeping its health and its turn so far (GRP-11)."""
    at, beneath = unit.at, [game.piece(other) for other in unit.under]
    _reveal(game, unit, beneath)
    game.update(unit, under=[])
    game.relocate(unit, "map", to)
    game.relocate(beneath[0], "map", at)
    game.then(*game.reactions(Hooks.became_active, beneath[0]))
    if announced(game, unit, to):
        game.then(*game.reactions(Hooks.entered, unit, to))


def _is_item(game: Game, gear: str) -> bool:
    return game.chip(game.piece(gear)).kind != "equipment"


def item_of(game: Game, hero: Piece) -> Piece | None:
    return next((game.piece(gear) for gear in hero.gear if _is_item(game, gear)), None)


def drop(game: Game, hero: Piece, item: Piece, at: Hex) -> None:
    game.update(hero, gear=[gear for gear in hero.gear if gear != item.id])
    beside = nearest_empty(game, at) if at in game.fixtures_by_hex() else []  # it cannot lie on another chip
    game.relocate(item, "map", beside[0] if beside else at)
    game.because("GEAR-5")


def strip_bare(game: Game, piece: Piece) -> None:
    """Returns its health and upgrades to the supply, and sends on any chips that it held."""
    held = [other for entry in (*piece.upgrades, *piece.gear) if (other := game.find(entry))]
    game.update(piece, health=0, upgrades=[], gear=[])
    for other in held:
        let_out(game, piece, other)


def let_out(game: Game, holder: Piece, held: Piece) -> None:
    """Sends on a chip that lay under another. A unit from under a spire leaves as if defeated now."""
    defeated = is_spire(game, holder) and game.is_unit(held) and not game.forbids(held, "leave-as-defeated")
    rules = game.hooks(Hooks.instead_of_leaving, held) if defeated else ()
    if not any(rule.instead_of_leaving(game, held, Defeat(holder.at)) for rule in rules):
        put_away(game, held)


def leave_game(game: Game, piece: Piece) -> None:
    """Takes a chip out of the game. What it held stays in."""
    lift(game, piece, "gone")
    strip_bare(game, piece)


def to_barracks(game: Game, piece: Piece) -> None:
    """A landmark has no barracks, so it is discarded."""
    if not piece.owner:
        put_away(game, piece)
        return
    lift(game, piece, "barracks")
    strip_bare(game, piece)
    game.update(piece, promoted=piece.promoted and game.permits(piece, "keep-side"))


def put_away(game: Game, piece: Piece) -> None:
    """Sends a defeated or discarded chip where it belongs (DEF-2, DEF-4, MKT-12, LAND-7)."""
    chip = game.chip(piece)
    home = chip.faction if chip.faction in game.state.factions else piece.owner
    if home and chip.faction not in _DISCARDS and chip.faction != "common" and chip.kind != "hero":
        game.update(piece, owner=home)
        to_barracks(game, piece)
        return
    leave_game(game, piece)
    if pile := _DISCARDS.get(chip.faction):
        game.put(pile, piece.chip)


def _stays(game: Game, unit: Piece) -> bool:
    return any(rule.instead_of_return(game, unit) for rule in game.hooks(Hooks.instead_of_return, unit))


@task
def discard(game: Game, piece: Piece) -> None:
    """Discard a chip. That is not a defeat (TERM-11)."""
    if not _stays(game, piece):
        game.say("Discard {}", piece, piece=piece)
        put_away(game, piece)


@task
def send_back(game: Game, piece: Piece) -> None:
    """Return a chip to its barracks. That is not a defeat (TERM-11)."""
    if not _stays(game, piece):
        game.say("Take back {}", piece, piece=piece)
        worms = _hold_worms(game, piece) if is_hero(game, piece) else []
        to_barracks(game, piece)
        game.update(piece, under=worms)


def _hold_worms(game: Game, hero: Piece) -> list[str]:
    """Takes them off its list, to be put back once it has left: only a defeat frees a hero (Blood Pact)."""
    worms = [other for other in hero.under if game.piece(other).owner != hero.owner]
    game.update(hero, under=[other for other in hero.under if other not in worms])
    return worms


@task
def go_home(game: Game, hero: Piece) -> None:
    """Return a hero to its fortress. It keeps its side, upgrades and equipment (HERO-6)."""
    if not _stays(game, hero):
        game.then(*game.reactions(Hooks.going_home, hero), reach_home(hero))


@task
def reach_home(game: Game, hero: Piece) -> None:
    """Put a hero beside its barracks."""
    game.also("{} goes home to heal", hero, rule="HERO-5")
    worms = _hold_worms(game, hero)
    for other in [game.piece(other) for other in hero.under]:
        to_barracks(game, other)
    game.update(hero, under=[])
    lift(game, hero, "barracks")
    game.update(hero, under=worms, health=0)
    game.note(hero, CAME_HOME)
    demoted = hero.promoted and game.plays("going-home", "basic")
    if hero.upgrades and (game.plays("going-home", "bare") or game.plays("going-home", "basic")):
        game.update(hero, upgrades=[])
        game.because("HERO-6")
    if demoted:
        game.update(hero, promoted=False)
        game.because("HERO-6")
