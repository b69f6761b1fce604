"""Source, relics and the supply of upgrade chips (LIM, GEAR-6)."""

from content.figures import UPGRADES
from tabletop.engine.game import Game
from tabletop.engine.prompts import Option, Question
from tabletop.engine.tasks import task

SOURCE_LIMIT = 20
RELIC_PRICE = 4
UPGRADE_SUPPLY = dict(zip(UPGRADES, (18, 14, 12), strict=True))
HELD_UPGRADES = "scavenged-upgrades"  # the pile of those that wait beside a barracks
RELICS = "relics"
NEXT_CP = "next-cp"  # a bonus that waits for the faction's next Prep Phase


def add_source(game: Game, faction: str, change: int) -> None:
    """Changes a person's Source within its limits. The AI keeps no count (AI-RWD-1)."""
    if change and faction and not game.is_ai(faction):
        player = game.faction(faction)
        game.update(player, source=min(max(player.source + change, 0), SOURCE_LIMIT))


def pay(game: Game, faction: str, cost: int) -> None:
    add_source(game, faction, -cost)


def can_pay(game: Game, faction: str, cost: int) -> bool:
    return game.is_ai(faction) or game.faction(faction).source >= cost


def too_dear(game: Game, faction: str, cost: int) -> str:
    """Why a cost cannot be paid, or nothing."""
    return (
        ""
        if can_pay(game, faction, cost)
        else f"It costs {cost} Source; you have {game.faction(faction).source}."
    )


def in_supply(game: Game, upgrade: str) -> bool:
    if upgrade not in UPGRADE_SUPPLY:
        return True
    used = sum(piece.upgrades.count(upgrade) for piece in game.state.pieces.values() if piece.upgrades)
    return used + game.pile(HELD_UPGRADES).count(upgrade) < UPGRADE_SUPPLY[upgrade]


@task
def gain_relic(game: Game, faction: str) -> None:
    """Draw a relic, and keep or sell it."""
    if game.is_ai(faction) or not game.kit.scenario.relics:
        return
    options = [Option("keep", True, "Keep it"), Option("sell", False, f"Sell it for {RELIC_PRICE} Source")]
    if game.choose(Question.RELIC, faction, "Draw a relic card", options, hint="Read it, then decide."):
        game.tally(game.faction(faction), RELICS)
        game.say("Keep the relic", kind="chosen", rule="GEAR-6")
    else:
        add_source(game, faction, RELIC_PRICE)
        game.say("Sell the relic", kind="chosen", rule="GEAR-6")
