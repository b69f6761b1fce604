"""What each objective takes: how near it is, and what there is to hit, reach, build or use for it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from tabletop.engine.game import Game
from tabletop.engine.hexes import Hex
from tabletop.engine.state import Piece, count
from tabletop.rules.pieces.kinds import (
    gate_health,
    gates,
    health,
    is_gate,
    is_hero,
    is_merc,
    is_spire,
    spires_of,
)
from tabletop.rules.pieces.zones import item_of
from tabletop.rules.talents.infesting import parasite
from tabletop.rules.talents.waygates import waygates
from tabletop.rules.terrain.landmarks import SEEN, face_down
from tabletop.scenarios.chapters import graft_4, graft_coop_2, uprising_1, uprising_2, uprising_5, uprising_6
from tabletop.scenarios.chapters.graft_coop_shared import INFESTED_DEFEATS
from tabletop.scenarios.chapters.graft_shared import GOLGI, chips_under

Test = Callable[[Game, Piece], bool]
Places = Callable[[Game], Iterable[Hex]]
UPRISING, GRAFT = "uprising", "graft"


@dataclass(frozen=True)
class Aim:
    nearness: Callable[[Game], float]  # about 0 at the start, and 1 when it is as good as met
    quarry: Test = lambda game, piece: False
    places: Places = lambda game: ()  # for heroes to get next to
    sites: Places = lambda game: ()  # for spires
    uses: tuple[str, ...] = ()  # the rules of offers to take and of advancements to buy, and spires to build
    savings: int = 0  # the Source that one of those offers needs
    required: bool = False  # the scenario is lost without it
    ends: bool = False  # meeting it ends the scenario
    talent: str = ""  # of the units to field
    landmark: str = ""  # to reveal
    by_force: bool = False  # hitting its quarry is all that it takes


def _toughness(game: Game, piece: Piece) -> int:
    return len(piece.upgrades) if is_spire(game, piece) else health(game, piece)


def _wear_down(quarry: Test, toughness: int, *, required: bool = False, ends: bool = False) -> Aim:
    def nearness(game: Game) -> float:
        standing = (piece for piece in game.on_map() if not piece.back and quarry(game, piece))
        return 1 - sum(_toughness(game, piece) for piece in standing) / toughness

    return Aim(nearness, quarry, required=required, ends=ends or required, by_force=True)


def _chips(*chips: str) -> Test:
    return lambda game, piece: piece.chip in chips and piece.owner not in game.people()


def _gate_of(*factions: str) -> Test:
    return lambda game, piece: piece.owner in factions and is_gate(game, piece)


def _their_spire(game: Game, piece: Piece) -> bool:
    return game.is_ai(piece.owner) and is_spire(game, piece)


def _lying(game: Game, chip: str) -> list[Piece]:
    return [piece for piece in game.on_map() if piece.chip == chip and not piece.back]


def _lead(ours: float, theirs: float) -> float:
    return 0.8 + (ours - theirs) / 16


def _stockpiled(game: Game) -> float:
    waygate = uprising_1.waygate_on_e(game)
    if waygate is None:
        return 0
    # Source counts once the last Market Phase is the next chance to spend it.
    saved = game.faction(UPRISING).source * (game.state.wave == len(game.kit.scenario.waves) - 1)
    return (count(waygate, uprising_1.STOCKPILE) + min(saved, 10)) / 10


def _water_by_spires(game: Game) -> list[Hex]:
    beside = (
        at for piece in game.on_map() if _their_spire(game, piece) for at in game.board.beside(piece.at)
    )
    return [at for at in beside if game.board.terrain(at) == "water"]


def _open_wells(game: Game) -> list[Hex]:
    return [at for at in game.board.wells() if (chip := game.occupant(at)) is None or chip.back]


def _lettered(game: Game, letter: str) -> list[Hex]:
    """Those with the letter that The Uprising has yet to build on."""
    built = {piece.at for piece in game.fixtures_by_hex().values() if piece.owner == UPRISING}
    return [at for at in game.board.letters[letter] if at not in built]


def _fed(game: Game) -> list[int]:
    return [count(aspect, uprising_2.COLLECTED) for aspect in uprising_2.aspects(game)] or [0]


def _pegged(game: Game, *rules: str) -> float:
    return sum(rule in game.faction_rules(game.faction(UPRISING)) for rule in rules) / (len(rules) + 1)


def _merc_sites(game: Game) -> float:
    spires = (spire for spire in spires_of(game, UPRISING) if is_merc(game, spire))
    return sum(spire.at in game.board.letters["C"] for spire in spires) / 3


def _walk_into(goal: str) -> Aim:
    return Aim(
        lambda game: len(uprising_5.walked_into(game, goal)) / uprising_5.WANTED,
        lambda game, piece: piece.owner == goal and game.is_unit(piece),
        lambda game: [gate.at for gate in gates(game, goal)],
    )


def _carrying_londil(game: Game) -> bool:
    items = (item_of(game, unit) for unit in game.on_map() if unit.gear)
    return any(item and item.chip == uprising_6.BODY for item in items)


def _londil_has_risen(game: Game) -> bool:
    return any(piece.owner == UPRISING for piece in _lying(game, uprising_6.LONDIL))


def _londils_way(game: Game) -> float:
    """He is defeated, picked up, and dropped at the geyser, which first has to be found."""
    if _londil_has_risen(game) or uprising_6.body_at_geyser(game):
        return 1
    fell = min(count(game.state, uprising_6.LONDIL_FELL), 1)
    return (fell + _carrying_londil(game) + len(_lying(game, uprising_6.GEYSER))) / 4


def _way_to_geyser(game: Game) -> list[Hex]:
    if _londil_has_risen(game):
        return []
    seen = (piece for piece in face_down(game) if count(piece, SEEN))
    geyser = _lying(game, uprising_6.GEYSER) or [piece for piece in seen if piece.chip == uprising_6.GEYSER]
    unseen = [piece for piece in face_down(game) if not count(piece, SEEN)]
    if _carrying_londil(game):
        return [piece.at for piece in geyser or unseen]
    return [piece.at for piece in _lying(game, uprising_6.BODY) or _lying(game, uprising_6.LONDIL)]


def _spliced_taproots(game: Game) -> float:
    under = (game.find(chip) for spire in spires_of(game, GRAFT) for chip in spire.upgrades)
    return sum(unit is not None and unit.chip == "taproot" for unit in under) / 3


def _gateports(game: Game) -> list[Hex]:
    return [piece.at for piece in _lying(game, "gateport")]


def _held_isles(game: Game) -> set[int]:
    cells = game.board.cells
    return {cells[spire.at].group for spire in spires_of(game, GRAFT) if spire.at in cells}


def _wells_of_other_isles(game: Game) -> list[Hex]:
    held = _held_isles(game)
    return [at for at in _open_wells(game) if game.board.cells[at].group not in held]


def _hosts(game: Game) -> int:
    return sum(parasite(game, unit) is not None for unit in game.on_map())


def _infested(wanted: int) -> Aim:
    return Aim(
        lambda game: (count(game.state, INFESTED_DEFEATS) + _hosts(game) / 2) / wanted,
        lambda game, piece: parasite(game, piece) is not None,
        uses=("infest", "hemorrhage"),
        talent="infest",
    )


def _hunted_heroes(game: Game) -> float:
    heroes = [piece for piece in game.state.pieces.values() if count(piece, graft_coop_2.DEPLOYED)]
    return sum(count(hero, graft_coop_2.BEATEN) for hero in heroes) / (len(heroes) + 2)


_RING = ("power-rings-1", "portal-ring", "fanatic-tower-1")
_SPLICING = ("advanced-biology", GOLGI)

# In the book's order.
_AIMS: dict[str, tuple[Aim, ...]] = {
    "uprising-1": (
        Aim(_stockpiled),
        Aim(lambda game: count(game.state, uprising_1.SPIRES_FROM_WATER) / 3, _their_spire, _water_by_spires),
        Aim(
            lambda game: (len(waygates(game, UPRISING)) - 1) / 2, places=_open_wells, uses=("build-waygate",)
        ),
    ),
    "uprising-2": (
        Aim(lambda game: sum(min(chips, 2) for chips in _fed(game)) / (2 * len(_fed(game)))),
        Aim(lambda game: 1 - abs(3 - _fed(game).count(min(_fed(game)) + 1)) / 3),
        _wear_down(_chips(uprising_2.ASPECT), 16),
    ),
    "uprising-3": (
        Aim(lambda game: _pegged(game, *_RING), uses=_RING[::2]),
        Aim(
            lambda game: sum(gate.at in game.board.letters["D"] for gate in waygates(game, UPRISING)) / 3,
            places=lambda game: _lettered(game, "D"),
            uses=("build-waygate",),
        ),
        Aim(lambda game: count(game.state, "forsaken-slain-by-netorut") / 2, _chips("forsaken")),
    ),
    "uprising-4": (
        _wear_down(_chips("forsaken"), 14),
        _wear_down(_chips("drilling-outpost"), 21),
        Aim(_merc_sites, _chips("drilling-outpost"), sites=lambda game: _lettered(game, "C")),
    ),
    "uprising-5": tuple(map(_walk_into, uprising_5.GOALS)),
    "uprising-6": (
        _wear_down(_chips(uprising_6.LONDIL), 4),
        Aim(_londils_way, _chips(uprising_6.LONDIL), _way_to_geyser, landmark=uprising_6.GEYSER),
        Aim(
            lambda game: _londils_way(game) / 2,
            _chips(uprising_6.LONDIL, uprising_6.TRAXXYR),
            _way_to_geyser,
            landmark=uprising_6.GEYSER,
        ),
    ),
    "graft-1": (
        Aim(
            lambda game: _lead(gate_health(game, GRAFT), gate_health(game, "grovetenders") + 1),
            _gate_of("grovetenders"),
        ),
        Aim(
            lambda game: _lead(chips_under(game, GRAFT), 2 * chips_under(game, "grovetenders")), _their_spire
        ),
        Aim(_spliced_taproots, uses=_SPLICING),
    ),
    "graft-2": (
        Aim(
            lambda game: _lead(
                gate_health(game, GRAFT),
                gate_health(game, "grovetenders")
                + gate_health(game, "brawnen")
                + sum(piece.health for piece in _lying(game, "gateport")),
            ),
            _gate_of("grovetenders", "brawnen"),
        ),
        Aim(
            lambda game: _lead(chips_under(game, GRAFT), chips_under(game, "grovetenders", "brawnen") + 1),
            _their_spire,
        ),
        Aim(
            lambda game: 1 - gate_health(game, "grovetenders") / 10,
            _gate_of("grovetenders"),
            _gateports,
            uses=("overload",),
            savings=6,
        ),
    ),
    "graft-3": (
        Aim(
            lambda game: count(game.state, "gateports-overloaded") / 3,
            places=_gateports,
            uses=("overload",),
            savings=6,
        ),
        Aim(
            lambda game: len(_held_isles(game)) / 6,
            places=_wells_of_other_isles,
            sites=_wells_of_other_isles,
            uses=("advanced-biology", "cytosol"),
        ),
        _wear_down(_gate_of("brawnen"), 10, ends=True),
    ),
    "graft-4": (
        Aim(lambda game: sum(spire.chip == GOLGI for spire in spires_of(game, GRAFT)) / 8, uses=_SPLICING),
        Aim(
            lambda game: _lead(graft_4.MOST_SOURCE, count(game.state, graft_4.HEIR_SOURCE)),
            _chips("refuge"),
        ),
        _wear_down(_gate_of("heirs"), 10, required=True),
    ),
    "graft-coop-1": (
        _infested(4),
        _wear_down(_chips("lance-launcher", "reetall"), 8),
        _wear_down(_gate_of("heirs"), 10, required=True),
    ),
    "graft-coop-2": (
        Aim(lambda game: not count(game.state, graft_coop_2.BETRAYALS)),
        _infested(8),
        Aim(_hunted_heroes, lambda game, piece: game.is_ai(piece.owner) and is_hero(game, piece)),
    ),
}


def aims(game: Game) -> tuple[Aim, ...]:
    """Empty where the game has no objectives."""
    return _AIMS.get(game.kit.scenario.id, ())
