"""The Graft, solo chapter 4: Harmony Through Annihilation."""

from collections.abc import Iterable

from content.figures import Kind
from tabletop.engine.events import Defeat, Progress, worn_down
from tabletop.engine.game import Game
from tabletop.engine.hexes import Hex, distance
from tabletop.engine.hooks import Act, Hooks
from tabletop.engine.prompts import Option, Question
from tabletop.engine.rule import Rule
from tabletop.engine.state import Phase, Piece, count, word
from tabletop.engine.tasks import AnyPiece, task
from tabletop.rules.combat.attack import caused_by
from tabletop.rules.combat.damage import heal, strip
from tabletop.rules.economy.market import MARKET
from tabletop.rules.economy.resources import SOURCE_LIMIT
from tabletop.rules.economy.spires import add_upgrade
from tabletop.rules.flow.ending import end_scenario, played_out
from tabletop.rules.movement.execute import start_walk
from tabletop.rules.movement.legal import all_walks, walk_option
from tabletop.rules.movement.routes import NO_ROUTE, is_free, nearest_empty
from tabletop.rules.movement.step import resume_move
from tabletop.rules.pieces.kinds import gate_health, gates, is_hero, is_minion, spires_of
from tabletop.rules.pieces.levelling import give_upgrade, upgrade_options
from tabletop.rules.pieces.zones import fetch, in_barracks, refresh, send_back
from tabletop.rules.terrain.landmarks import face_down, identify, reveal
from tabletop.rules.wording import hex_options, name, piece_options
from tabletop.scenarios.chapters.gateport_ends import DeadEnd
from tabletop.scenarios.chapters.graft_3 import HEROES_LEFT
from tabletop.scenarios.chapters.graft_shared import GOLGI, PLAYER, Grafting, weaken_by_event

HEIRS = "heirs"
WINDRUSH, NESTOR = "windrush", "graft-king-nestor"
HEIR_SOURCE = "heir-source"
MOST_SOURCE = 9  # for objective 2
GATEPORT_BY_WAVE = {1: "F1", 3: "F2"}
_CROWNED = "windrush-spliced"


def _refuges(game: Game) -> list[Piece]:
    return [spire for spire in spires_of(game, HEIRS) if spire.chip == "refuge"]


@task
def deploy_graft_hero(game: Game, hero: AnyPiece, at: Hex) -> None:
    """Put a hero on a hex or, if that is taken, as near to it as possible."""
    hexes = [at] if is_free(game, at) else nearest_empty(game, at) or [at]
    to = game.choose("deploy-hero", PLAYER, f"Where does {name(game, hero)} go?", hex_options(hexes))
    game.relocate(hero, "map", to)
    refresh(game, hero)
    game.say("Deploy {}", hero, piece=hero)
    game.then(*game.reactions(Hooks.became_active, hero))


class ReturningHero(Rule):
    def before_market_stack(self, game: Game) -> None:
        noted = (game.kit.chips.get(chip) for chip in word(game.state, HEROES_LEFT).split(","))
        heroes = [chip for chip in noted if chip and chip.kind == "hero" and not chip.gate]
        options = [Option(chip.id, chip, chip.name, chip=chip.id) for chip in heroes if chip.id != NESTOR]
        if not options:
            return
        chip = game.choose("returning-hero", PLAYER, "Which hero starts on hex B?", options)
        if chip.id in game.pile(MARKET):
            game.take(MARKET, chip.id)
        hero = in_barracks(game, HEIRS, chip.id) or fetch(game, PLAYER, chip.id)
        game.update(hero, owner=PLAYER)
        game.then(deploy_graft_hero(hero, game.board.letters["B"][0]))


class TheGraftKing(Grafting):
    locked = (NESTOR,)

    def after_defeat(self, game: Game, victim: AnyPiece, defeat: Defeat) -> None:
        victor = game.find(defeat.victor)
        if victim.chip == WINDRUSH and victor and victor.chip == GOLGI and not count(game.state, _CROWNED):
            game.note(game.state, _CROWNED)
            if king := in_barracks(game, PLAYER, NESTOR):
                game.then(deploy_graft_hero(king, defeat.at))


class HeroicWindrushes(Rule):
    """The chip is still a minion's, so a defeated one goes back to the barracks."""

    def modify_kind(self, game: Game, piece: Piece, kind: Kind) -> Kind:
        return "hero" if piece.chip == WINDRUSH else kind

    def permits(self, game: Game, piece: Piece, act: Act) -> bool:
        return act == "prolong-wave" and piece.chip == WINDRUSH

    def forbids(self, game: Game, piece: Piece, act: Act) -> str | None:
        barred = act == "be-controlled" and piece.chip == WINDRUSH
        return "The Graft can never control a Windrush." if barred else None


class SourceRunners(DeadEnd):
    warning = "takes its Source home"

    def takes(self, game: Game, unit: Piece) -> bool:
        return unit.owner == HEIRS and is_hero(game, unit)

    def forbids(self, game: Game, piece: Piece, act: Act) -> str | None:
        return "A gateport takes it home." if act == "use-rift" and self.takes(game, piece) else None

    def entered(self, game: Game, unit: Piece, at: Hex) -> None:
        if self.hazard(game, unit, at):
            before = count(game.state, HEIR_SOURCE)
            game.note(game.state, HEIR_SOURCE, min(before + unit.health, SOURCE_LIMIT))
            game.then(send_back(unit))

    def status(self, game: Game, faction: str) -> Iterable[str]:
        if faction == HEIRS:
            yield f"Source tracker: {count(game.state, HEIR_SOURCE)}"

    def tallies(self, game: Game) -> dict[str, str]:
        return {HEIR_SOURCE: "The Heirs’ Source"}


class RefugeDeployment(Rule):
    """The heirs' alone: as a scenario rule, it would add a tap before each of the player's moves."""

    def deploys_from(self, game: Game, unit: Piece) -> Iterable[Hex]:
        return [refuge.at for refuge in _refuges(game)] if is_minion(game, unit) else ()

    def instead_of_move(self, game: Game, unit: Piece) -> bool:
        walks = all_walks(game, unit) if unit.zone == "stack" else []
        away = [
            (distance(walk.path[0], nucleus.at), walk)
            for walk in walks
            if walk.elsewhere and not walk.teleports and walk.after <= walk.before != NO_ROUTE
            for nucleus in gates(game, PLAYER)
        ]
        if not away:
            return False
        least = min(hexes for hexes, _ in away)
        options = [walk_option(game, walk) for hexes, walk in away if hexes == least]
        walk = game.choose(Question.MOVE, HEIRS, f"Move {name(game, unit)}", options, piece=unit)
        refuge = game.fixtures_by_hex()[walk.path[0]]
        game.say("{} sets out from {}", unit, refuge, kind="info", piece=refuge, rule=self.id)
        start_walk(game, walk)
        game.then(resume_move(HEIRS), caused_by(self, use_up_refuge(refuge)))
        return True


@task
def use_up_refuge(game: Game, refuge: Piece) -> None:
    """Take the bottom upgrade off a refuge that a minion has deployed from."""
    game.say("{} pays for that deployment", refuge, piece=refuge)
    game.then(strip(refuge, -1, "", ""))


class HarmonyThroughAnnihilation(Rule):
    def game_started(self, game: Game) -> None:
        heirs = game.faction(HEIRS)
        game.update(heirs, rules=[*heirs.rules, RefugeDeployment.id])

    def phase_started(self, game: Game, phase: Phase) -> None:
        letter = GATEPORT_BY_WAVE.get(game.state.wave, "") if phase == "event" else ""
        for landmark in face_down(game):
            if landmark.at in game.board.letters.get(letter, ()):
                why = f"The wave table reveals the gateport on hex {letter}."
                game.then(identify(landmark, PLAYER), reveal(landmark, PLAYER, why))

    def event_rolled(self, game: Game, result: int) -> None:
        if result <= 2:
            game.then(*(mutate_nucleus(nucleus) for nucleus in gates(game, PLAYER)))
            upgrade = game.kit.scenario.events[0].upgrade
            game.then(*(add_upgrade(refuge, upgrade) for refuge in _refuges(game)))
        elif result <= 4:
            game.then(*(heal(nucleus, 2, beyond=True, limited=False) for nucleus in gates(game, PLAYER)))
            game.then(*(heal(gate, 1, beyond=True) for gate in gates(game, HEIRS)))
        else:
            self._strip_two_spires(game)

    def _strip_two_spires(self, game: Game) -> None:
        spires = spires_of(game, HEIRS)
        chosen = spires if len(spires) <= 2 else []
        while len(chosen) < min(len(spires), 2):
            options = piece_options(game, (spire for spire in spires if spire not in chosen))
            title = f"Weaken which spire? ({len(chosen) + 1} of 2)"
            chosen.append(game.choose("event", PLAYER, title, options, propose=False))
        game.then(*(weaken_by_event(spire) for spire in chosen))

    def gate_fell(self, game: Game, faction: str) -> None:
        if faction == HEIRS:
            game.then(end_scenario("The Heirs’ gate has fallen."))

    def wave_ended(self, game: Game) -> None:
        if game.state.wave == len(game.kit.scenario.waves) and gate_health(game, HEIRS):
            game.then(end_scenario("The Heirs’ gate outlasted the last wave.", lost=True))

    def wrap_up(self, game: Game) -> dict[str, int | str]:
        return {HEIR_SOURCE: count(game.state, HEIR_SOURCE)}

    def progress(self, game: Game) -> list[Progress]:
        spliced, source = count(game.state, _CROWNED), count(game.state, HEIR_SOURCE)
        gate = gate_health(game, HEIRS)
        over = not gate or played_out(game)
        return [
            Progress(bool(spliced), f"{spliced} of 1 windrush"),
            Progress(
                over and source <= MOST_SOURCE,
                f"Source {source}, at most {MOST_SOURCE}",
                share=source <= MOST_SOURCE,
                lost=source > MOST_SOURCE,
            ),
            Progress(not gate, f"Their gate {gate}", share=worn_down(gate)),
        ]


@task
def mutate_nucleus(game: Game, nucleus: Piece) -> None:
    """Give Nucleus an upgrade, whatever its capacity."""
    if options := upgrade_options(game, nucleus):
        upgrade = game.choose("event", PLAYER, "Nucleus gains an upgrade", options, piece=nucleus)
        give_upgrade(game, nucleus, upgrade)
        game.say("Upgrade Nucleus", kind="chosen", piece=nucleus)
