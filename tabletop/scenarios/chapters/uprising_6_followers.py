"""Londil's followers in The Uprising's co-op chapter 6: their stacks, their hidden group and their waves.

A minion in the group is a placeholder until it reaches the top, when it is drawn from that group's pile.
So the app never knows the order, and at a table it asks for each chip as it is revealed.
"""

from collections.abc import Iterable

from content.scenario import Placement
from tabletop.engine.board import Board, tile_hexes
from tabletop.engine.events import Defeat, Move
from tabletop.engine.game import Game
from tabletop.engine.hexes import Hex
from tabletop.engine.hooks import Act, Hooks, Stage
from tabletop.engine.prompts import Offer
from tabletop.engine.rule import Rule, Talent
from tabletop.engine.state import Phase, Piece, count, word
from tabletop.engine.tasks import task
from tabletop.rules.economy.market import MARKET, discard_of
from tabletop.rules.economy.prep import CP_PAID, group_of
from tabletop.rules.flow.turn import cut_turn_short
from tabletop.rules.flow.waves import prolongs_wave
from tabletop.rules.movement.legal import valid_hexes
from tabletop.rules.movement.marks import settle_mark
from tabletop.rules.movement.routes import NO_ROUTE, nearest_empty
from tabletop.rules.pieces.kinds import is_minion, units_in_play
from tabletop.rules.pieces.zones import leave_game, refresh
from tabletop.rules.talents.waygates import DESTROYED, waygates
from tabletop.rules.terrain.influence import all_gates, joined_by_path, rifts
from tabletop.rules.wording import HEX_MARKERS, HIDDEN, hex_options, listed, name
from tabletop.scenarios.chapters.uprising_6 import LONDIL
from tabletop.scenarios.chapters.uprising_coop import MERCS_THROUGH, UPRISING

FOLLOWERS = "followers"
MINIONS, HEROES = "londils-minions", "londils-heroes"  # piles
DEFEATED_HEROES = "defeated-heroes"  # a pile that nothing is drawn from
_PILES = {"minion": MINIONS, "hero": HEROES}
_GROUP = "group-pile"  # on a hidden minion
WAVE_OVER, _FIELDED = "wave.cut-short", "wave.fielded-minions"


def _group_pile(wave: int) -> str:
    return f"londils-group-{wave}"


def _follows(game: Game, piece: Piece) -> bool:
    return piece.owner == FOLLOWERS and piece.chip != LONDIL and game.chip(piece).kind in _PILES


def _to_pile(game: Game, unit: Piece) -> None:
    """Returns a follower to its stack beside the map."""
    pile = _PILES[game.chip(unit).kind]
    leave_game(game, unit)
    if unit.chip != HIDDEN:
        game.put(pile, unit.chip)


def _bar_from_market(game: Game, pile: str) -> None:
    """For a merc that has got there some other way than by a follower's defeat, such as a freed captive."""
    loyal, chips = word(game.state, MERCS_THROUGH).split(","), game.kit.chips
    for chip in [chip for chip in game.pile(pile) if chips[chip].kind in _PILES and chip not in loyal]:
        game.take(pile, chip)
        game.say("Keep {:chip} out of the market", chip, rule=LondilsFollowers.id)
        minion = chips[chip].kind == "minion"
        game.put(MINIONS if minion else DEFEATED_HEROES, chip)
        game.detail("Put it with Londil’s Minions" if minion else "Put it with the defeated heroes")


def _muster(game: Game, unit: Piece, letter: str) -> None:
    """While a stack waits on a hex, a token stands there, to block and to be marked like a gate."""
    token = HEX_MARKERS[letter]
    piece = game.find(token) or game.create(token, id=token)
    game.update(piece, owner=FOLLOWERS)
    at = game.board.letters[letter][0]
    there = game.fixtures_by_hex().get(at, piece)  # only a fix can have put another chip there
    game.relocate(piece, "map", at if there is piece else nearest_empty(game, at)[0])
    game.enstack(unit, token)
    refresh(game, unit)


def _open_empty_hexes(game: Game) -> None:
    for token in filter(None, map(game.find, HEX_MARKERS.values())):
        if all(stack.gate != token.id for stack in game.state.stacks):
            game.delete(token)


def _deployment_hexes(game: Game) -> list[Hex]:
    return [game.board.letters[letter][0] for letter in HEX_MARKERS]


class LondilsFollowers(Rule, name="Londil’s Followers"):
    def before_market_stack(self, game: Game) -> None:
        loyal, chips = word(game.state, MERCS_THROUGH).split(","), game.kit.chips
        units = [chip for chip in game.pile(MARKET) if chips[chip].kind in _PILES]
        for chip in (chip for chip in units if chip not in loyal):
            game.take(MARKET, chip)
            game.put(_PILES[chips[chip].kind], chip)
        game.say("Sort the merc units", kind="do" if game.state.at_table else "info")
        game.detail("Units that stay in the market stack: {:chip}", (chip for chip in units if chip in loyal))
        game.detail("The rest form two face-down stacks: Londil’s Minions and Londil’s Heroes")

    def event_rolled(self, game: Game, result: int) -> None:
        game.then(hero_appears(result))

    def phase_started(self, game: Game, phase: Phase) -> None:
        if phase == "market":
            _bar_from_market(game, MARKET)
        elif phase == "prep":
            heroes = 1 + (len(waygates(game, UPRISING, DESTROYED)) if game.state.wave > 1 else 0)
            game.then(clear_deployment_hexes(), muster_minions(), *(muster_hero() for _ in range(heroes)))

    def uncovered(self, game: Game, unit: Piece) -> None:
        if unit.chip != HIDDEN or not (bag := game.pile(word(unit, _GROUP))):
            return
        chip = game.draw("follower", UPRISING, "Which minion is revealed?", bag, piece=unit)
        game.take(word(unit, _GROUP), chip)
        game.update(unit, chip=chip)
        refresh(game, unit)
        game.say("The next minion is {:chip}", chip, piece=unit)
        if unit.zone == "map":  # its talents were unknown when it became active
            talents = (rule for rule in game.hooks(Hooks.became_active, unit) if isinstance(rule, Talent))
            game.then(*(talent.reaction(Hooks.became_active, unit) for talent in talents))

    def instead_of_leaving(self, game: Game, victim: Piece, defeat: Defeat) -> bool:
        if not _follows(game, victim):
            return False
        game.because(self.id)
        if is_minion(game, victim):
            _to_pile(game, victim)
        else:
            leave_game(game, victim)
            game.put(DEFEATED_HEROES, victim.chip)
        return True

    def instead_of_return(self, game: Game, unit: Piece) -> bool:
        if not _follows(game, unit):
            return False
        game.say("Take {} out of play", unit, piece=unit, rule=self.id)
        _to_pile(game, unit)
        return True

    def after_move(self, game: Game, unit: Piece, move: Move) -> None:
        _open_empty_hexes(game)

    def reviewed(self, game: Game) -> None:
        _open_empty_hexes(game)
        _bar_from_market(game, discard_of(MARKET))

    def modify_goals(self, game: Game, faction: str, at: Hex, goals: list[Hex]) -> list[Hex]:
        return [*goals, *game.board.letters["B"]]

    def forbids_earthscape(self, game: Game, placement: Placement) -> str | None:
        covered, starts = tile_hexes(game.kit.tiles[placement.tile], placement), _deployment_hexes(game)
        if any(at in covered for at in starts):
            return "The deployment hexes stay uncovered."
        if all(game.board.terrain(at) != "path" for at in covered):
            return None
        after, ends = Board(game.kit, [*game.state.earthscapes, placement]), [g.at for g in all_gates(game)]
        for start in starts:
            now, then = (joined_by_path(board, start, ends, rifts(game)) for board in (game.board, after))
            if sum(then) < sum(now):
                return "Path has to join the deployment hexes to your gates."
        return None

    def remarks(self, game: Game, piece: Piece) -> Iterable[str]:
        piles = {word(game.piece(unit), _GROUP) for unit in piece.under} - {""}
        if hidden := [game.kit.chips[chip].name for pile in piles for chip in game.pile(pile)]:
            yield f"Beneath it, in an unknown order: {listed(hidden)}."


@task
def clear_deployment_hexes(game: Game) -> None:
    """Clear hexes B and C. Followers return to their stacks, and any other chip steps aside."""
    hexes = _deployment_hexes(game)
    for top in units_in_play(game, FOLLOWERS):
        if _follows(game, top) and game.whereabouts(top) in hexes:
            group = group_of(game, top)
            game.say("Clear {} and its group away" if top.under else "Clear {} away", top, piece=top)
            game.update(top, under=[])
            for unit in group:
                _to_pile(game, unit)
    _open_empty_hexes(game)
    for piece in [piece for piece in game.on_map() if piece.at in hexes and not piece.host]:
        game.then(leave_deployment_hex(piece))
    hidden = (p for p in game.state.pieces.values() if p.chip == HIDDEN and p.zone == "under")
    in_use = {word(minion, _GROUP) for minion in hidden}
    for pile in map(_group_pile, range(1, game.state.wave + 1)):
        if pile not in in_use:
            game.put(MINIONS, *game.empty(pile))


@task
def leave_deployment_hex(game: Game, piece: Piece) -> None:
    """Move a chip off a deployment hex."""
    hexes = valid_hexes(game, piece, piece.at) if game.is_unit(piece) else []
    hexes = [at for at in hexes if at not in _deployment_hexes(game)] or nearest_empty(game, piece.at)
    title = f"Move {name(game, piece)} aside"
    to = game.choose("displace", UPRISING, title, hex_options(hexes), piece=piece)
    game.say("Move {} aside", piece, piece=piece, path=(piece.at, to))
    game.relocate(piece, "map", to)


@task
def muster_minions(game: Game) -> None:
    """Put Londil's waiting minions on hex B as one group."""
    if not game.pile(MINIONS):
        return
    size, pile = len(game.pile(MINIONS)), _group_pile(game.state.wave)
    chip = game.draw("follower", UPRISING, "Shuffle Londil’s Minions: who tops?", game.pile(MINIONS))
    game.take(MINIONS, chip)
    game.put(pile, *game.empty(MINIONS))
    beneath = [game.create(HIDDEN, FOLLOWERS, zone="under", notes={_GROUP: pile}) for _ in range(size - 1)]
    top = game.create(chip, FOLLOWERS, under=[minion.id for minion in beneath])
    _muster(game, top, "B")
    game.say("Group Londil’s Minions on hex B", piece=top)
    game.detail("{:#chip}, face up, order unseen", size)


@task
def muster_hero(game: Game) -> None:
    """Put one of Londil's heroes at the bottom of the stack on hex C."""
    if bag := game.pile(HEROES):
        chip = game.draw("follower", UPRISING, "Draw a hero for hex C", bag)
        game.take(HEROES, chip)
        hero = game.create(chip, FOLLOWERS)
        _muster(game, hero, "C")
        game.say("Put {} on hex C", hero, piece=hero)


@task
def hero_appears(game: Game, isle: int) -> None:
    """Put one of Londil's heroes on the isle that the event die names."""
    if not game.pile(HEROES):
        game.also("None of Londil’s Heroes is left to draw")
        return
    chip = game.draw("follower", UPRISING, "Draw one of Londil’s Heroes", game.pile(HEROES))
    called = game.kit.chips[chip].name
    on_isle, probe = game.board.hexes_of(isle), game.sample(chip, FOLLOWERS)
    hexes = [
        at for at in valid_hexes(game, probe, (0, 0), NO_ROUTE) if at in on_isle and not game.occupant(at)
    ]
    if not hexes:
        game.say("Isle {} has no room for {:chip}", isle, chip)
        game.detail("Put the hero back in its stack")
        return
    title = f"Place {called} on isle {isle}"
    at = game.choose("follower-hex", UPRISING, title, hex_options(hexes), propose=False)
    game.take(HEROES, chip)
    hero = game.create(chip, FOLLOWERS, zone="map", at=at)
    refresh(game, hero)
    game.say("Place {:chip} on isle {}", chip, isle, piece=hero)
    game.then(*game.reactions(Hooks.became_active, hero))


def _minions_of(game: Game, faction: str) -> list[Piece]:
    return [unit for unit in units_in_play(game, faction) if prolongs_wave(game, unit)]


class HuntingFollowers(Rule):
    def offers(self, game: Game, faction: str, stage: Stage) -> Iterable[Offer]:
        if stage == "start" and len(_minions_of(game, FOLLOWERS)) > 1 and _minions_of(game, faction):
            yield self.offer("Change your mark", faction)

    def use(self, game: Game, choice: str) -> None:
        game.update(game.faction(choice), marks={})
        game.then(*(settle_mark(unit) for unit in units_in_play(game, choice)))


class SuddenWaveEnd(Rule):
    def phase_started(self, game: Game, phase: Phase) -> None:
        if phase == "onslaught":
            self.reviewed(game)

    def reviewed(self, game: Game) -> None:
        if game.state.phase != "onslaught" or count(game.state, WAVE_OVER):
            return
        for called, side in (("Your", game.people()), ("Londil’s", [FOLLOWERS])):
            note = f"{_FIELDED}-{side[0]}"
            if any(_minions_of(game, faction) for faction in side):
                game.note(game.state, note)
            elif count(game.state, note):
                game.note(game.state, WAVE_OVER)
                cut_turn_short(game)
                game.say("{} last minion is gone", called)
                game.detail("The wave ends now; all other minions stay in play")
                return

    def forbids(self, game: Game, piece: Piece, act: Act) -> str | None:
        return "The wave is over." if act == "prolong-wave" and count(game.state, WAVE_OVER) else None

    def wave_ended(self, game: Game) -> None:
        for faction in game.people():  # one that never deployed is not refunded from the next wave's CP
            for unit in (unit for top in units_in_play(game, faction) for unit in group_of(game, top)):
                game.note(unit, CP_PAID, 0)
