"""What AI units and spires attack: the two priority lists (AI-ATK-3, AI-SPIRE-2)."""

from collections.abc import Callable, Sequence

from tabletop.ai.sieve import Sieve
from tabletop.engine.game import Game
from tabletop.engine.hooks import Hooks
from tabletop.engine.prompts import Option, Question, Verdict
from tabletop.engine.state import Piece
from tabletop.rules.combat.attack import Attack
from tabletop.rules.pieces.kinds import health, is_gate, is_hero, is_landmark_minion, is_minion, is_spire

Test = Callable[[Game, Piece], bool]
Level = tuple[str, Test, str]  # its words, what it takes in, and "defeat", "damage" or nothing

_UNIT_KINDS: Sequence[tuple[str, Test]] = (
    ("a hero", is_hero),
    ("a spire", is_spire),
    ("a faction minion", is_minion),
    ("a landmark minion", is_landmark_minion),
)
UNIT_PRIORITY: Sequence[Level] = (
    ("a gate", is_gate, ""),
    *((f"{kind} it would {do}", test, do) for do in ("defeat", "damage") for kind, test in _UNIT_KINDS),
    ("any other target", lambda game, piece: True, ""),
)
_SPIRE_KINDS: Sequence[tuple[str, Test]] = (("a hero", is_hero), ("a minion", is_minion))
SPIRE_PRIORITY: Sequence[Level] = (
    *((f"{kind} it can {do}", test, do) for do in ("defeat", "damage") for kind, test in _SPIRE_KINDS),
    ("any unit", lambda game, piece: True, ""),
)


def choose_target(game: Game, options: list[Option[Attack]]) -> Verdict[Attack]:
    sieve, unit = Sieve(game, options, Question.TARGET), options[0].value.attacker
    if is_hero(game, unit):
        sieve.keep(
            "AI-ATK-1",
            "A hero makes no attack that does no damage.",
            lambda a: a.harm.hurts,
            "Would take damage",
        )
    for rule in game.hooks(Hooks.spares_target, unit):
        others = [attack for attack in sieve.values if not rule.spares_target(game, unit, attack.target)]
        sieve.keep_these(rule.id, f"{rule.name}: it attacks those only as a last resort.", others, rule.name)
    return _by_priority(game, sieve, "AI-ATK-3", UNIT_PRIORITY)


def choose_spire_target(game: Game, options: list[Option[Attack]]) -> Verdict[Attack]:
    return _by_priority(game, Sieve(game, options, Question.TARGET), "AI-SPIRE-2", SPIRE_PRIORITY)


def _by_priority(game: Game, sieve: Sieve[Attack], rule: str, levels: Sequence[Level]) -> Verdict[Attack]:
    def level(attack: Attack) -> int:
        fits = (test(game, attack.target) and _achieves(attack, outcome) for _, test, outcome in levels)
        return next(number for number, fit in enumerate(fits, start=1) if fit)

    places = {id(attack): level(attack) for attack in sieve.values}
    first = min(places.values())
    text = f"The first priority with a target is {first} of {len(levels)}: {levels[first - 1][0]}."
    sieve.keep(rule, text, lambda attack: places[id(attack)] == first, "Its priorities", always=True)
    sieve.show_figures(lambda attack: places[id(attack)], tuple(words for words, _, _ in levels))
    attacker = sieve.values[0].attacker
    for talent in game.hooks(Hooks.prefers_target, attacker):
        liked = [attack for attack in sieve.values if talent.prefers_target(game, attacker, attack.target)]
        sieve.keep_these(talent.id, f"{talent.name} breaks the tie.", liked, talent.name)
    if game.plays("target-tie", "weakest"):
        sieve.least(
            "AI-ATK-11",
            "Your book gives a tie to the weakest.",
            lambda a: _strength(game, a.target),
            "The weakest",
        )
    elif game.plays("target-tie", "strongest"):
        sieve.least(
            "AI-ATK-11",
            "Your book gives a tie to the strongest.",
            lambda a: -_strength(game, a.target),
            "The strongest",
        )
    return sieve.verdict()


def _strength(game: Game, target: Piece) -> int:
    return len(target.upgrades) if is_spire(game, target) else health(game, target)


def _achieves(attack: Attack, outcome: str) -> bool:
    return attack.harm.defeats if outcome == "defeat" else attack.harm.hurts if outcome else True
