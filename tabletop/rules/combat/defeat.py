"""Defeat, in its order: reactions, clearing the hex, the reward, a level (DEF)."""

from msgspec.structs import replace

from content.figures import Reward
from tabletop.engine.effects import Fall
from tabletop.engine.events import Defeat
from tabletop.engine.game import Game
from tabletop.engine.hexes import Hex
from tabletop.engine.hooks import Hooks
from tabletop.engine.state import Piece, Task, count
from tabletop.engine.tasks import task
from tabletop.rules.economy.resources import add_source, gain_relic
from tabletop.rules.economy.spires import reward_spire
from tabletop.rules.flow.ending import gate_falls, review
from tabletop.rules.pieces.kinds import is_friend, is_hero, is_spire, shares_gate_health
from tabletop.rules.pieces.levelling import level_up
from tabletop.rules.pieces.zones import put_away

FALLING = "play.falling"


@task
def defeat(game: Game, victim: Piece, cause: Defeat) -> None:
    """Defeat a piece."""
    if count(victim, FALLING):
        return
    if any(
        rule.instead_of_defeat(game, victim, cause) for rule in game.hooks(Hooks.instead_of_defeat, victim)
    ):
        return
    if victor := game.find(cause.victor):
        cause = replace(cause, victor_at=victor.at)
    if shares_gate_health(game, victim):
        game.then(gate_falls(victim.owner), *_spoils(game, victim, cause, Reward()))
        return
    game.note(victim, FALLING)
    game.then(*game.reactions(Hooks.defeated, victim, cause), clear_hex(victim, cause))


@task
def defeat_group(game: Game, top: Piece, cause: Defeat) -> None:
    """Defeat a whole group. Only its top unit pays a reward (DEF-13)."""
    own = [game.piece(other) for other in top.under if game.piece(other).owner == top.owner]
    game.then(defeat(top, cause), *(defeat(other, replace(cause, rewarded=False)) for other in own))


def reward_for(game: Game, victim: Piece, cause: Defeat) -> Reward:
    """Nothing for the AI, nor for a friend's chip (DEF-7, DEF-8, DEF-12)."""
    earner = cause.faction
    earned = cause.rewarded and earner and not game.is_ai(earner) and not is_friend(game, earner, victim)
    reward = game.side(victim).reward if earned else Reward()
    for rule in game.hooks(Hooks.modify_reward, victim):
        reward = rule.modify_reward(game, victim, cause, reward)
    return Reward(source=reward.source) if cause.source_only else reward


@task
def clear_hex(game: Game, victim: Piece, cause: Defeat) -> None:
    """Take a defeated chip off the map."""
    victor, owner = game.find(cause.victor), victim.owner
    reward, afterwards = reward_for(game, victim, cause), game.reactions(Hooks.after_defeat, victim, cause)
    claimants = game.hooks(Hooks.claims, victor) if victor and victor.zone == "map" else ()
    if not (victor and any(rule.claims(game, victor, victim) for rule in claimants)):
        rules = game.hooks(Hooks.instead_of_leaving, victim)
        if not any(rule.instead_of_leaving(game, victim, cause) for rule in rules):
            put_away(game, victim)
    if game.chip(victim).gate:
        game.update(game.faction(owner), gate_health=0)
        game.then(gate_falls(owner))
    game.report(Fall(victim.id))
    game.then(*_spoils(game, victim, cause, reward), *afterwards, review())


def _spoils(game: Game, victim: Piece, cause: Defeat, reward: Reward) -> list[Task]:
    tasks = [collect(cause.faction, reward, cause.at)] if reward != Reward() else []
    victor = game.find(cause.victor)
    if victor is None or victor is victim or victor.zone not in ("map", "stack"):
        return tasks
    counts = game.is_unit(victim) or is_spire(game, victim) or game.chip(victim).gate
    if counts and cause.rewarded and victor.owner and is_hero(game, victor) and not count(victor, FALLING):
        tasks.append(level_up(victor))
    if victor.zone == "map":  # one that shields its gate has no talents (GATE-7)
        tasks += game.reactions(Hooks.after_victory, victor, victim, cause)
    return tasks


@task
def collect(game: Game, faction: str, reward: Reward, at: Hex) -> None:
    """Take a reward."""
    add_source(game, faction, reward.source)
    game.then(*(gain_relic(faction) for _ in range(reward.relic)))
    if reward.spire:
        game.then(reward_spire(faction, at))
