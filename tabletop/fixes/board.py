"""Fixes: the player overrules the record of where pieces are, and of what each faction holds.

A fix sets off no rule and pays no reward, unless it says that the change `happened`. It may leave an
illegal state, which `oddities` reports.
"""

from tabletop.engine.effects import Word
from tabletop.engine.events import Defeat
from tabletop.engine.game import Game
from tabletop.engine.hexes import NOWHERE, Hex, distance
from tabletop.engine.hooks import Hooks
from tabletop.engine.prompts import Option, Refused
from tabletop.engine.state import Holder, Piece
from tabletop.engine.tasks import AnyPiece, task
from tabletop.rules.combat.defeat import defeat
from tabletop.rules.economy.build_phase import gain_advancement, lose_advancement
from tabletop.rules.economy.counters import counters, tallies
from tabletop.rules.economy.spires import starting_upgrades
from tabletop.rules.flow.ending import announce_objective, denied, objectives, review
from tabletop.rules.movement.execute import arrive
from tabletop.rules.movement.marks import FIXED_MARK
from tabletop.rules.pieces.kinds import gates, is_spire, opposes, shares_gate_health
from tabletop.rules.pieces.riders import release
from tabletop.rules.pieces.stats import reach
from tabletop.rules.pieces.zones import fetch, ground_stacks, leave_game, put_away, refresh, to_barracks
from tabletop.rules.terrain.landmarks import ANY_BACK, UNKNOWN
from tabletop.rules.wording import capital, decline, name

MOST = 99
MOST_SUSPECTS = 4


def fixed(game: Game, headline: str, *words: Word, piece: Piece | None = None) -> None:
    """Tells what the fix has changed, if anything. The table may already show it, so figures are stated."""
    game.say(f"Fix: {headline}", *words, kind="chosen", piece=piece, if_changed=True, outright=True)


def fix_heading(game: Game, headline: str, *words: Word, piece: Piece | None = None) -> None:
    """For a fix that changes no chip or counter by itself."""
    game.say(f"Fix: {headline}", *words, kind="chosen", piece=piece)


def check_number(value: int) -> None:
    if not 0 <= value <= MOST:
        raise Refused(f"Numbers run from 0 to {MOST}.")


def holder_of(game: Game, piece: Piece) -> Piece | None:
    """The chip that it lies beneath."""
    return next((p for p in game.state.pieces.values() if piece.id in (*p.under, *p.upgrades, *p.gear)), None)


def _pull_out(game: Game, piece: Piece) -> None:
    if holder := holder_of(game, piece):
        held = {"under": holder.under, "upgrades": holder.upgrades, "gear": holder.gear}
        game.update(holder, **{key: [i for i in ids if i != piece.id] for key, ids in held.items()})


def _put(game: Game, piece: Piece, at: Hex, happened: bool) -> None:
    """A unit that is put on one of its own gates joins the deployment stack there."""
    door = next((gate for gate in gates(game, piece.owner) if gate.at == at and gate is not piece), None)
    if not (door or at in game.board.cells or at in game.board.fortress_wells or game.chip(piece).gate):
        raise Refused("There is no ground there.")
    host, entering = piece.host, piece.zone not in ("map", "stack")
    _pull_out(game, piece)
    stacking = door is not None and game.is_unit(piece) and not game.chip(piece).gate
    if door and stacking:
        game.enstack(piece, door.id)
    elif happened and game.is_unit(piece):
        arrive(game, piece, at)
    else:
        game.relocate(piece, "map", at)
    release(game, host)
    if entering and not piece.back:
        refresh(game, piece)
    if entering and is_spire(game, piece) and not piece.upgrades:
        game.update(piece, upgrades=starting_upgrades(game, piece) or ["attack"])
        game.then(*(game.reactions(Hooks.constructed, piece) if happened and piece.owner else ()))


@task
def fix_move(game: Game, piece: AnyPiece, to: Hex, happened: bool = False) -> None:
    """Move a piece."""
    _put(game, piece, to, happened)
    fixed(game, "move {}", piece, piece=piece)
    game.then(*[review()] * happened)


@task
def fix_add(game: Game, chip: str, owner: str, at: Hex = NOWHERE, happened: bool = False) -> None:
    """Add a piece to the map or, with no hex, to a barracks."""
    for pile in [pile for pile, entries in game.state.piles.items() if chip in entries][:1]:
        game.take(pile, chip)
    if at == NOWHERE:
        piece = game.create(chip, owner)
    else:
        piece = fetch(game, owner, chip)
        game.update(piece, back=ANY_BACK if chip == UNKNOWN else "")
        _put(game, piece, at, happened)
    fixed(game, "add {}", piece, piece=piece)
    game.then(*[review()] * happened)


def _take_off(game: Game, piece: Piece) -> None:
    """Readies a piece to leave."""
    _pull_out(game, piece)
    ground_stacks(game, piece)
    if game.chip(piece).gate and gates(game, piece.owner) == [piece] and game.is_unit(piece):
        game.update(game.faction(piece.owner), gate_health=0)


@task
def fix_remove(game: Game, piece: AnyPiece, happened: bool = False) -> None:
    """Remove a piece. If that happened, it is defeated."""
    if happened and piece.zone in ("map", "stack") and not piece.back:
        game.then(fix_defeat(piece))
    elif game.chip(piece).kind == "gate":
        game.update(game.faction(piece.owner), gate_health=0)
        fix_heading(game, "{} has fallen", piece, piece=piece)
        game.detail("A fortress stays on the map")
    elif piece.zone == "barracks":
        leave_game(game, piece)
        fixed(game, "{} is out of the game", piece)
    else:
        _take_off(game, piece)
        put_away(game, piece)
        fixed(game, "remove {}", piece)


@task
def fix_return(game: Game, piece: AnyPiece) -> None:
    """Put a piece in its owner's barracks."""
    _take_off(game, piece)
    to_barracks(game, piece)
    fixed(game, "take back {}", piece)


def beneficiary(game: Game, victim: Piece) -> str:
    """The person who earns what befalls a piece, if nobody else is named."""
    foes = [person for person in game.people() if not victim.owner or opposes(game, person, victim)]
    return game.state.turn if game.state.turn in foes else next(iter(foes), "")


@task
def fix_defeat(game: Game, victim: Piece) -> None:
    """Defeat a piece by hand."""
    at = game.whereabouts(victim)
    suspects = [
        piece
        for piece in game.on_map()
        if game.is_unit(piece) or is_spire(game, piece)
        if opposes(game, piece.owner, victim) and distance(piece.at, at) <= reach(game, piece)
    ]
    suspects.sort(key=lambda piece: distance(piece.at, at))
    options: list[Option[Piece | None]] = [
        Option(piece.id, piece, capital(name(game, piece))) for piece in suspects[:MOST_SUSPECTS]
    ]
    title, hint = f"Who defeated {name(game, victim)}?", "A hero that did levels up."
    victor = game.choose(
        "fix-victor", game.people()[0], title, [*options, decline("No one piece")], hint=hint, propose=False
    )
    if shares_gate_health(game, victim):
        game.update(game.faction(victim.owner), gate_health=0)
    fix_heading(game, "defeat {}", victim, piece=victim)
    cause = Defeat(at, victor.id, victor.owner, True) if victor else Defeat(at, "", beneficiary(game, victim))
    game.then(defeat(victim, cause))


@task
def fix_counter(game: Game, faction: str, which: str, value: int, happened: bool = False) -> None:
    """Set a counter."""
    check_number(value)
    if which in ("source", "cp"):
        game.update(game.faction(faction), **{which: value})
    else:
        game.note(game.faction(faction), which, value)
    if which == "cp":  # no chip counts it
        fix_heading(game, "{:whose} CP is {}", faction, value)
    else:
        fixed(game, "{}", counters(game, faction)[which])
    game.then(*[review()] * happened)


@task
def fix_tally(game: Game, piece_id: str, note: str, value: int, happened: bool = False) -> None:
    """Set something that the scenario counts, on a piece or else beside the map."""
    check_number(value)
    piece = game.find(piece_id)
    game.note(piece or game.state, note, value)
    fixed(game, "{}", tallies(game, piece)[note], piece=piece)
    game.then(*[review()] * happened)


@task
def fix_advancement(game: Game, faction: str, advancement: str, happened: bool = False) -> None:
    """Peg an advancement, or unpeg it. Nothing is paid."""
    player = game.faction(faction)
    step = next(step for step in game.advancements(faction) if step.id == advancement)
    if advancement in player.advancements:
        lose_advancement(game, faction, advancement)
        fixed(game, "lose {}", step.name)
    elif happened:
        game.then(gain_advancement(faction, advancement), review())
    else:
        game.update(player, advancements=[*player.advancements, advancement])
        fixed(game, "gain {}", step.name)


@task
def fix_mark(game: Game, marcher: str, mark: str) -> None:
    """Give a unit or a whole faction a mark for this wave. With no mark, the scenario decides again."""
    unit = game.find(marcher)
    holder: Holder = unit or game.faction(marcher)
    game.note(holder, FIXED_MARK, mark)
    if not unit:  # some rules read a faction's declared mark
        player = game.faction(marcher)
        others = {slot: target for slot, target in player.marks.items() if slot}
        game.update(player, marks={**others, "": mark} if mark else others)
    target = game.find(mark)
    who = "{}" if unit else "{:whose} units"
    fix_heading(game, f"{who} will march on {{}}", unit or marcher, target or "the usual mark", piece=target)


@task
def fix_objective(game: Game, number: int, happened: bool = False) -> None:
    """Mark an objective complete, or strike it off."""
    done = number not in game.state.objectives
    looks_met = any(progress.met for progress in objectives(game)[number - 1 : number])
    game.note(game.state, denied(number), int(looks_met and not done))
    game.update(game.state, objectives=sorted({*game.state.objectives} ^ {number}))
    fix_heading(game, "objective {} is complete" if done else "objective {} is not complete", number)
    game.then(*[announce_objective(number)] * (happened and done), *[review()] * happened)
