"""The elfinkaze: how they arrive, roost, roam and end."""

from collections.abc import Iterable

from tabletop.engine.events import Defeat, Move
from tabletop.engine.game import Game
from tabletop.engine.hexes import distance
from tabletop.engine.hooks import Act, Hooks, Stage, Stat
from tabletop.engine.prompts import Offer, Option
from tabletop.engine.rule import Talent
from tabletop.engine.state import Phase, Piece, count
from tabletop.engine.steps import Reason
from tabletop.engine.tasks import task
from tabletop.rules.combat.damage import heal, hit_from, recoverable
from tabletop.rules.combat.defeat import defeat
from tabletop.rules.combat.targets import compels, unit_targets
from tabletop.rules.movement.execute import take_walk
from tabletop.rules.movement.legal import all_walks
from tabletop.rules.movement.walks import Walk
from tabletop.rules.pieces.kinds import (
    is_friend,
    is_gate,
    is_hero,
    is_minion,
    is_spire,
    opposes,
    pieces_near,
    units_near,
)
from tabletop.rules.pieces.riders import mount
from tabletop.rules.pieces.zones import ATTACKED, fetch, in_barracks, refresh, send_back
from tabletop.rules.wording import decline, name, piece_options

FACES = {"elfinkaze-glidebomb": "Glidebomb", "elfinkaze-save": "Save"}
BLAST, RESCUE = 2, 4
USUAL_ROOST = 2  # for one that was put on the map with no known perch
LAST_ROOST = "play.last-roost"
ADRIFT = "turn.began-off-roost"
HOLDING = "turn.holds-attack"


class Roost(Talent):
    """Roost Roam reads its value."""


def roost_value(game: Game, perch: Piece | None) -> int:
    return max((t.value for t in game.rules(perch) if t.id == Roost.id), default=0) if perch else 0


def _remember_perch(game: Game, elfinkaze: Piece) -> None:
    if value := roost_value(game, game.find(elfinkaze.host)):
        game.note(elfinkaze, LAST_ROOST, value)


class Elfin(Talent):
    def hatch(self, game: Game) -> None:
        game.then(*(place_elfinkaze(self.bearer) for _ in range(self.value)))

    def phase_started(self, game: Game, phase: Phase) -> None:
        if phase == "onslaught":
            self.hatch(game)

    def became_active(self, game: Game, unit: Piece) -> None:
        if game.state.moving == unit.id:  # it is deploying, not being uncovered (R49)
            self.hatch(game)


class AiElfin(Elfin, ai_form_of=Elfin):
    def became_active(self, game: Game, unit: Piece) -> None:
        self.hatch(game)


@task
def place_elfinkaze(game: Game, perch: Piece) -> None:
    """Put an elfinkaze on a unit or spire."""
    options: list[Option[str | None]] = [Option(chip, chip, side, chip=chip) for chip, side in FACES.items()]
    if not in_barracks(game, perch.owner, options[0].key):
        return
    options = options[:1] if game.is_ai(perch.owner) else [*options, decline()]
    if chip := game.choose(
        "elfin", perch.owner, f"An elfinkaze on {name(game, perch)}?", options, piece=perch
    ):
        elfinkaze = fetch(game, perch.owner, chip)
        mount(game, elfinkaze, perch)
        refresh(game, elfinkaze)
        _remember_perch(game, elfinkaze)
        game.say("Put an elfinkaze on {}", perch, piece=perch)
        game.detail("{} side up", FACES[chip])


class Roaming(Talent, abstract=True):
    def override(self, game: Game, piece: Piece, stat: Stat, value: int) -> int:
        if stat != "movement":
            return value
        otherwise = USUAL_ROOST if game.side(piece).movement is None else value
        return roost_value(game, game.find(piece.host)) or count(piece, LAST_ROOST) or otherwise

    def permits(self, game: Game, piece: Piece, act: Act) -> bool:
        return act == "move-as-hero"

    def turn_started(self, game: Game, faction: str) -> None:
        _remember_perch(game, self.bearer)
        game.note(self.bearer, ADRIFT, int(not self.bearer.host))


class RoostRoam(Roaming):
    def may_ride(self, game: Game, unit: Piece, host: Piece) -> bool:
        return is_friend(game, unit.owner, host) and roost_value(game, host) > 0

    def after_move(self, game: Game, unit: Piece, move: Move) -> None:
        _remember_perch(game, unit)

    def movement_ended(self, game: Game, faction: str) -> None:
        endings = [talent for talent in game.rules(self.bearer) if isinstance(talent, LastFlight)]
        if count(self.bearer, ADRIFT) and not self.bearer.host and endings:
            game.journal.explain([Reason(self.id, "It began the turn off a roost and did not land on one.")])
            game.then(endings[0].reaction(Hooks.use, ""))

    # The Attack step treats it as a minion, which has to attack, so declining is an offer (R51).

    def offers(self, game: Game, faction: str, stage: Stage) -> Iterable[Offer]:
        unit = self.bearer
        targets = unit_targets(game, unit) if stage == "attack" and not count(unit, ATTACKED) else []
        if targets and not any(compels(game, target, unit) for target in targets):
            yield self.offer("Do not attack", about=name(game, unit))

    def use(self, game: Game, choice: str) -> None:
        game.note(self.bearer, HOLDING)
        game.say("{} does not attack", self.bearer, kind="chosen", piece=self.bearer)

    def forbids(self, game: Game, piece: Piece, act: Act) -> str | None:
        return "It is holding its attack." if act == "attack" and count(piece, HOLDING) else None


class AiRoostRoam(Roaming, ai_form_of=RoostRoam):
    def forbids(self, game: Game, piece: Piece, act: Act) -> str | None:
        return "An AI elfinkaze never attacks." if act == "attack" else None

    def instead_of_move(self, game: Game, unit: Piece) -> bool:
        walks = [walk for walk in all_walks(game, unit) if walk.steps or not unit.host]
        foes = {walk.end: _foes_around(game, walk) for walk in walks}
        chosen = [walk for walk in walks if any(is_hero(game, foe) for foe in foes[walk.end])]
        reason = Reason(self.id, "It can reach an opposing hero, and ends beside as many foes as it can.")
        if not chosen and not unit.host:
            chosen = _towards_nearest_foe(game, unit, walks)
            reason = Reason(self.id, "It has no roost and no hero in reach, so it goes for the nearest foe.")
        if chosen:
            most = max(len(foes[walk.end]) for walk in chosen)
            chosen = [walk for walk in chosen if len(foes[walk.end]) == most]
            game.journal.explain([reason])
            take_walk(game, [walk for walk in chosen if not (walk.displaced or walk.jumps)] or chosen)
        return True


def _foes_around(game: Game, walk: Walk) -> list[Piece]:
    return [
        unit for unit in units_near(game, walk.end) if unit.owner and opposes(game, walk.unit.owner, unit)
    ]


def _towards_nearest_foe(game: Game, unit: Piece, walks: list[Walk]) -> list[Walk]:
    foes = [
        p for p in game.on_map() if opposes(game, unit.owner, p) and (is_minion(game, p) or is_spire(game, p))
    ]
    if not foes:
        return walks[:1]
    least = min(distance(foe.at, unit.at) for foe in foes)
    nearest = [foe for foe in foes if distance(foe.at, unit.at) == least]
    gaps = [max(min(distance(walk.end, foe.at) for foe in nearest), 1) for walk in walks]
    return [walk for walk, gap in zip(walks, gaps, strict=True) if gap == min(gaps)]


class LastFlight(Talent, abstract=True):
    """A talent for which the elfinkaze gives itself up, after or in place of its move (R53)."""

    def move_offers(self, game: Game, unit: Piece, moved: bool) -> Iterable[Offer]:
        yield self.offer(self.name, about=name(game, unit), destroys=True)

    def perish(self, game: Game) -> None:
        unit = self.bearer
        game.say("{} uses {}", unit, self.name, piece=unit)
        game.then(defeat(unit, Defeat(unit.at, faction=unit.owner, rewarded=False)))


class Glidebomb(LastFlight):
    def use(self, game: Game, choice: str) -> None:
        self.perish(game)
        for piece in pieces_near(game, self.bearer.at):
            if game.is_unit(piece) or is_spire(game, piece) or is_gate(game, piece):
                game.then(hit_from(self.bearer, piece, BLAST))


class AiGlidebomb(Glidebomb, ai_form_of=Glidebomb):
    def after_move(self, game: Game, unit: Piece, move: Move) -> None:
        if not unit.host:
            self.use(game, "")


class Save(LastFlight):
    def use(self, game: Game, choice: str) -> None:
        friends = (unit for unit in units_near(game, self.bearer.at) if is_friend(game, self.faction, unit))
        options = piece_options(game, (unit for unit in friends if recoverable(game, unit, RESCUE)))
        saved = game.choose("save", self.faction, "Who recovers?", options) if options else None
        self.perish(game)
        if saved:
            game.then(heal(saved, RESCUE))


class Precious(Talent):
    def forbids(self, game: Game, piece: Piece, act: Act) -> str | None:
        return "Elfinkaze alone do not keep a wave going." if act == "prolong-wave" else None

    def wave_ended(self, game: Game) -> None:
        game.then(send_back(self.bearer))
