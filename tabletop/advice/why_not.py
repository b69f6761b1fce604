"""Why a hex that the player tapped is not among the legal answers."""

from tabletop.engine.game import Game
from tabletop.engine.hexes import Hex, distance
from tabletop.engine.hooks import Hooks
from tabletop.engine.prompts import Prompt, Question
from tabletop.engine.state import Piece
from tabletop.rules.combat.targets import attack_ban, compels, is_armed, is_attackable, spans, unit_targets
from tabletop.rules.movement.legal import all_walks, boosts_of, steps_available
from tabletop.rules.pieces.kinds import is_hero, is_spire, opposes
from tabletop.rules.pieces.stats import reach, terrains
from tabletop.rules.terrain.earthscapes import uncoverable
from tabletop.rules.terrain.influence import influence
from tabletop.rules.wording import capital, name, plural

NOT_A_CHOICE = "That hex is not one of the choices. They are outlined."


def why_not(game: Game, prompt: Prompt, actor: Piece | None, at: Hex) -> str:
    if actor and prompt.question == Question.MOVE:
        return why_not_there(game, actor, at)
    if actor and prompt.question in (Question.TARGET, Question.SPIRE_TARGET):
        return _why_no_target(game, actor, at)
    if any(option.tile for option in prompt.options):
        return _why_no_earthscape(game, prompt.faction, at)
    if prompt.question == Question.SITE:
        return _why_no_site(game, prompt.faction, at)
    return f"That hex is no answer to “{capital(prompt.title)}”. The choices are outlined."


def _why_no_target(game: Game, attacker: Piece, at: Hex) -> str:
    target, called = game.occupant(at), name(game, attacker)
    if target is None:
        return "There is nothing to attack on that hex."
    other = capital(name(game, target))
    if target.back:
        return "A face-down landmark cannot be attacked."
    if target.owner and not opposes(game, attacker.owner, target):
        return f"{other} is not an opponent."
    if not is_attackable(game, target):
        return f"{other} {'is inactive, so it ' * bool(target.idle)}cannot be attacked."
    if is_spire(game, attacker) and not (game.is_unit(target) and target.owner == game.state.turn):
        return "A spire fires only on units of the faction whose turn it is."
    radius, away = reach(game, attacker), distance(attacker.at, at)
    if away > radius:
        return f"{other} is {plural(away, 'hex')} away, and {called} reaches {radius}."
    if not spans(game, attacker.at, at, radius):
        return "Range is not counted across open sky."
    if reason := attack_ban(game, attacker, target):
        return reason
    if game.is_unit(attacker):
        if not is_armed(game, attacker, target):
            return f"{called} has no attack to use on it."
        if first := next((p for p in unit_targets(game, attacker) if compels(game, p, attacker)), None):
            return f"{called} has to attack {name(game, first)}."
    return NOT_A_CHOICE


def _why_no_site(game: Game, faction: str, at: Hex) -> str:
    board = game.board
    if piece := game.occupant(at):
        return f"{capital(name(game, piece))} is on that hex."
    if board.fortress_wells.get(at, faction) != faction:
        return "That well belongs to another fortress."
    if at in board.cells and not board.cells[at].well:
        return "A spire is built on a source well, and that hex has none."
    if at in board.cells and board.cells[at].group not in influence(game, faction):
        return "That well is outside your influence."
    return NOT_A_CHOICE


def _why_no_earthscape(game: Game, faction: str, at: Hex) -> str:
    cell = game.board.cells.get(at)
    if at in uncoverable(game):
        piece = game.occupant(at)
        return f"An earthscape cannot cover {name(game, piece) if piece else 'a fortress or an earthscape'}."
    if cell and cell.group not in influence(game, faction):
        return "That hex is outside your influence."
    return "However it is turned there, it would cover a chip, overhang an edge or cut a path."


def why_not_there(game: Game, mover: Piece, at: Hex) -> str:
    called, terrain, steps = name(game, mover), game.board.terrain(at), steps_available(game, mover)
    if ban := game.forbids(mover, "move"):
        return ban
    boosts = boosts_of(game, mover)
    steps += max((boost.hexes for boost in boosts), default=0)
    if terrain not in terrains(game, mover).union(*(boost.terrains for boost in boosts)):
        return f"{called} cannot enter {terrain or 'the fortress'}."
    if distance(game.whereabouts(mover), at) > steps:
        return f"{called} can move only {plural(steps, 'hex')}."
    for rule in game.hooks(Hooks.forbids_stop, mover):
        if reason := rule.forbids_stop(game, mover, at):
            return reason
    walks = [walk for walk in all_walks(game, mover) if walk.end == at]
    if not walks and (piece := game.occupant(at)):
        return f"{capital(name(game, piece))} is on that hex, and {called} cannot displace it."
    if not walks or is_hero(game, mover):
        return f"{called} has no open route to that hex."
    if not any(walk.progresses for walk in walks):
        return "A minion must end closer to its mark if it can."
    return "A minion must use all the movement that it can."
