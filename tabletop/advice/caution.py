"""Keeps a proposal from leaving a hero or a walking gate where the reply would fell it."""

from typing import Any

from tabletop.advice.candidates import HERO_MOVE, candidates
from tabletop.advice.forecast import Forecast
from tabletop.advice.proposal import moves_hero
from tabletop.advice.search import Search
from tabletop.advice.stakes import Stakes
from tabletop.engine.game import Game
from tabletop.engine.hexes import Hex, distance
from tabletop.engine.prompts import Option
from tabletop.rules.flow.waves import after_turn
from tabletop.rules.movement.walks import Walk, moves_as_hero
from tabletop.rules.pieces.kinds import is_friend
from tabletop.rules.pieces.stats import attack_stat, movement, reach

WORK = 40  # for each forecast
WORRY = 20  # what a loss is worth, times its chance. For a hero that is 1 time in 10
RETREATS = 2


def careful_search(game: Game) -> tuple[Search, list[str]]:
    """The search of the best turn, and the pieces for whose sake it is not the best within the turn alone."""
    prompt, search = game.prompt, Search(game)
    assert prompt is not None
    first = next(option for option in prompt.options if option.key == search.keys[0])
    settles_heroes = first.closes or moves_hero(game, first)
    movable = {option.piece for option in prompt.legal() if moves_hero(game, option)}
    has_reply = any(pending.name == after_turn.__name__ for pending in game.state.agenda)
    if not (has_reply and (search.hero_moves or (settles_heroes and movable))):
        return search, []
    tried = {search: _forecast(game, search)}
    exposed = _in_danger(game, tried[search])
    if sent := [move for move in search.hero_moves if move.piece in exposed]:
        elsewhere = Search(game, shuns=lambda o: any((o.piece, o.at) == (m.piece, m.at) for m in sent))
        tried[elsewhere] = _forecast(game, elsewhere)
        if elsewhere.hero_moves and _in_danger(game, tried[elsewhere]):
            staying = Search(game, shuns=lambda option: option.piece in exposed)
            tried[staying] = _forecast(game, staying)
    if settles_heroes:
        still = _in_danger(game, tried[_best(tried)])
        for hero in (hero for hero in still if hero in movable):
            for option in _retreats(game, hero):
                retreat = Search(game, first=option.key)
                tried[retreat] = _forecast(game, retreat)
    best = _best(tried)
    return best, [piece for piece in exposed if tried[best].losses[piece] < tried[search].losses[piece]]


def _forecast(game: Game, search: Search) -> Forecast:
    return Forecast(game, (), _Follower(search), WORK, 0)


class _Follower:
    """Gives the searched answers, and after them the most promising ones."""

    def __init__(self, search: Search) -> None:
        self._keys = search.keys

    def __call__(self, game: Game) -> tuple[list[str], int]:
        assert game.prompt is not None
        if self._keys and any(option.key == self._keys[0] for option in game.prompt.legal()):
            return [self._keys.pop(0)], 0
        self._keys = []
        return [candidates(game, game.prompt, Stakes(game, game.state.turn))[0].key], 0


def _best(tried: dict[Search, Forecast]) -> Search:
    return max(tried, key=lambda search: tried[search].worth - HERO_MOVE * len(search.hero_moves))


def _in_danger(game: Game, seen: Forecast) -> list[str]:
    pieces = (piece for piece in seen.lost.values() if piece.owner == game.state.turn)
    return [
        piece.id
        for piece in pieces
        if game.is_unit(piece) and moves_as_hero(seen.game, piece)
        if -seen.stakes.of_fall(piece) * seen.losses[piece.id] >= WORRY
    ]


def _retreats(game: Game, hero: str) -> list[Option[Any]]:
    """The free and harmless walks that end least within anything's reach."""
    assert game.prompt is not None
    foes = [p for p in game.on_map() if p.owner and not p.back and not is_friend(game, game.state.turn, p)]
    threats = [
        (foe.at, reach(game, foe) + (movement(game, foe) if game.is_unit(foe) else 0), attack_stat(game, foe))
        for foe in foes
    ]

    def exposure(at: Hex) -> int:
        return sum(attack * max(span + 1 - distance(at, there), 0) for there, span, attack in threats)

    walks: dict[Hex, Option[Any]] = {}
    for option in game.prompt.legal():
        walk = option.value
        plain = isinstance(walk, Walk) and walk.steps and not (walk.home or walk.hazards or walk.displaced)
        if plain and option.piece == hero and not option.price:
            walks.setdefault(walk.end, option)
    return [
        walks[at] for at in sorted(walks, key=lambda at: (exposure(at), walks[at].value.steps))[:RETREATS]
    ]
