"""Where an AI unit moves (AI-MOVE)."""

from tabletop.ai.sieve import Sieve
from tabletop.engine.game import Game
from tabletop.engine.hexes import distance
from tabletop.engine.hooks import Hooks
from tabletop.engine.prompts import Option, Question, Verdict
from tabletop.engine.state import Piece
from tabletop.rules.combat.targets import attack_ban, is_attackable, spans, unit_targets
from tabletop.rules.movement.legal import (
    distinct,
    lateral,
    longest,
    must_deploy,
    progressing,
    steps_available,
)
from tabletop.rules.movement.marks import mark_of
from tabletop.rules.movement.routes import NO_ROUTE
from tabletop.rules.movement.walks import Walk, forces_aside
from tabletop.rules.pieces.kinds import is_hero, is_spire, opposes
from tabletop.rules.pieces.stats import reach
from tabletop.rules.wording import name, plain_name, plural


def choose_move(game: Game, options: list[Option[Walk]]) -> Verdict[Walk]:
    sieve, unit = Sieve(game, options, Question.MOVE), options[0].value.unit
    mark = mark_of(game, unit)
    if mark is None:
        sieve.keep(
            "AI-END-6", "It has no mark, so it stands still.", lambda walk: not walk.steps, always=True
        )
        return sieve.verdict()
    text = "It would not have the movement left to step off the far rift."
    sieve.keep(
        "AI-MOVE-12", text, lambda walk: len(walk.path) - 1 not in walk.jumps, "Can leave the far rift"
    )
    if options[0].value.swaps:
        sieve.keep("COOP-6", "It and a friendly minion block each other.", lambda _: True, always=True)
    elif options[0].value.escape:
        sieve.keep("MOVE-11", "It starts on ground that it cannot use.", lambda _: True, always=True)
        _closest(game, sieve, mark)
    elif not _shoots_from_afar(game, sieve, unit, mark):
        _marches(game, sieve, unit, mark)
    for rule in game.hooks(Hooks.prefers_route, unit):
        liked = [walk for walk in sieve.values if rule.prefers_route(game, unit, walk.path)]
        sieve.keep_these(rule.id, f"{rule.name} breaks the tie.", liked, rule.name)
    _break_tie(game, sieve, unit)
    choices = {id(walk) for walk in distinct(sieve.values)}
    sieve.options = [option for option in sieve.options if id(option.value) in choices]
    return sieve.verdict()


def _break_tie(game: Game, sieve: Sieve[Walk], unit: Piece) -> None:
    """For books that do not leave equal hexes to the player (AI-MOVE-5)."""
    if game.plays("ai-equal-hexes", "targets"):
        sieve.keep(
            "AI-MOVE-5",
            "It can attack from there.",
            lambda walk: _has_target(game, walk),
            "Can attack from there",
        )
    elif game.plays("ai-equal-hexes", "safety"):
        spires = [p for p in game.on_map() if is_spire(game, p) and opposes(game, unit.owner, p)]
        sieve.least(
            "AI-MOVE-5",
            "The fewest opposing spires reach it there: {}.",
            lambda walk: sum(spans(game, spire.at, walk.end, reach(game, spire)) for spire in spires),
            "Spires that reach it",
        )


def _has_target(game: Game, walk: Walk) -> bool:
    on_map = walk.steps or walk.unit.zone == "map"
    return bool(on_map and unit_targets(game, game.imagine(walk.unit, walk.end)))


def _displaces(game: Game, walk: Walk) -> bool:
    """A displacement that a talent forces does not count: it needs no gain."""
    return any(not forces_aside(game, walk.unit, other) for other, _ in walk.displaced)


def _teleports(game: Game, walk: Walk) -> bool:
    return bool(walk.jumps) or walk.elsewhere


# Each is used only if it gives more progress than going without.
_SHORTCUTS = (
    ("AI-MOVE-11", "Displacing a unit would get it no further.", "Displaces nobody", _displaces),
    ("AI-MOVE-12", "A teleport would get it no further.", "Needs no teleport", _teleports),
)


def _best_distance(walks: list[Walk]) -> int:
    return min((walk.after for walk in longest(progressing(walks))), default=NO_ROUTE)


def _marches(game: Game, sieve: Sieve[Walk], unit: Piece, mark: Piece) -> None:
    for rule, text, label, uses in _SHORTCUTS:
        plain = [walk for walk in sieve.values if not uses(game, walk)]
        if len(plain) < len(sieve.options) and _best_distance(plain) <= _best_distance(sieve.values):
            sieve.keep_these(rule, text, plain, label)
    marked, closer = f"Its mark is {name(game, mark)}", f"Gets closer to {plain_name(game, mark)}"
    if sieve.keep_these(
        "AI-MOVE-3", f"{marked}, and it must end closer.", progressing(sieve.values), closer, always=True
    ):
        steps = longest(sieve.values)[0].steps
        rule, text = "AI-MOVE-3", "It uses its full movement."
        if steps < steps_available(game, unit):
            rule, text = "AI-MOVE-6", f"No longer move ends closer, so it moves {plural(steps, 'hex')}."
        sieve.keep_these(rule, text, longest(sieve.values), "Moves the most hexes", always=True)
        sieve.show_figures(lambda walk: walk.steps)
        _closest(game, sieve, mark)
    elif must_deploy(game, unit, sieve.values):
        sieve.keep(
            "AI-MOVE-10", "A hero deploys at the first chance.", lambda walk: walk.steps > 0, always=True
        )
        _closest(game, sieve, mark)
    else:
        text = f"{marked}, but it cannot get closer. A sideways move is optional."
        sieve.keep_these(
            "AI-MOVE-7",
            text,
            lateral(sieve.values),
            "Cannot get closer, so it goes no farther off",
            always=True,
        )


def _closest(game: Game, sieve: Sieve[Walk], mark: Piece) -> None:
    sieve.least(
        "AI-MOVE-4",
        f"It takes the hex closest to {name(game, mark)}, {{}} away.",
        lambda w: w.after,
        f"Fewest hexes from {plain_name(game, mark)}",
        always=True,
    )


def _shoots_from_afar(game: Game, sieve: Sieve[Walk], unit: Piece, mark: Piece) -> bool:
    """A hero with Range comes only as close as it needs to attack its mark."""
    radius = reach(game, unit)
    if radius < 2 or not is_hero(game, unit):
        return False
    if game.plays("ai-ranged-heroes", "any-target"):
        return _stops_for_any_target(game, sieve)
    if not is_attackable(game, mark):
        return False
    in_range = [
        walk
        for walk in sieve.values
        if (walk.steps or unit.zone == "map") and spans(game, walk.end, mark.at, radius)
        if not attack_ban(game, game.imagine(unit, walk.end), mark)
    ]
    in_range = [
        walk for walk in in_range if not any(other.idle or other is mark for other, _ in walk.displaced)
    ]
    for *_, uses in _SHORTCUTS:
        in_range = [walk for walk in in_range if not uses(game, walk)] or in_range
    text = f"It has Range, so it comes only as close as it needs to attack {name(game, mark)}."
    if not sieve.keep_these("AI-MOVE-18", text, in_range, "Has its mark in range", always=True):
        return False
    if not sieve.keep(
        "AI-MOVE-19", "It can attack from where it stands.", lambda walk: not walk.steps, "Need not move"
    ):
        sieve.least(
            "AI-MOVE-19",
            "It stays as far off as it can: {} hexes.",
            lambda w: -distance(w.end, mark.at),
            "Stays farthest off",
        )
    return True


def _stops_for_any_target(game: Game, sieve: Sieve[Walk]) -> bool:
    onward = (walk for walk in sieve.values if not walk.steps or (walk.progresses and not walk.displaced))
    armed = [walk for walk in onward if _has_target(game, walk)]
    text = "It has Range, so it comes only as close as it needs to attack."
    if sieve.keep_these("AI-MOVE-18", text, armed, "Can attack from there", always=True):
        sieve.least(
            "AI-MOVE-19",
            "It moves no further than it must.",
            lambda walk: walk.steps,
            "Moves the fewest hexes",
        )
    return bool(armed)
