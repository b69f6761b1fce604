"""Source, relics and the supply of upgrade chips (LIM, GEAR-6)."""

from typing import Any

from content.figures import UPGRADES, Card
from tabletop.engine.game import Game
from tabletop.engine.prompts import Option, Question
from tabletop.engine.state import count, word
from tabletop.engine.tasks import task

SOURCE_LIMIT = 20
RELIC_PRICE = 4
UPGRADE_SUPPLY = dict(zip(UPGRADES, (18, 14, 12), strict=True))
HELD_UPGRADES = "scavenged-upgrades"  # the pile of those that wait beside a barracks
RELICS = "relics"
_NAMED_RELICS = "named-relics"  # on the faction: the keys of those that the app has been told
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


def wants_only_source(game: Game, faction: str, option: Option[Any]) -> bool:
    """Whether nothing but its price blocks it."""
    return bool(
        option.blocked and option.price and option.blocked == too_dear(game, faction, option.price.amount)
    )


def in_supply(game: Game, upgrade: str) -> bool:
    if upgrade not in UPGRADE_SUPPLY:
        return True
    used = sum(piece.upgrades.count(upgrade) for piece in game.state.pieces.values() if piece.upgrades)
    return used + game.pile(HELD_UPGRADES).count(upgrade) < UPGRADE_SUPPLY[upgrade]


def named_relics(game: Game, faction: str) -> list[str]:
    """A fix that lowers the count does not say which went, so all are shown until it is 0."""
    player = game.faction(faction)
    keys = word(player, _NAMED_RELICS).split() if count(player, RELICS) else []
    return [key for key in keys if key in game.kit.relics]


def set_relics(game: Game, faction: str, held: int, named: list[str]) -> None:
    game.note(game.faction(faction), RELICS, held)
    game.note(game.faction(faction), _NAMED_RELICS, " ".join(named) if held else "")


def which_relic(game: Game, faction: str) -> str:
    """One of the owner's relics that nobody is known to hold, or nothing."""
    held = {key for person in game.people() for key in named_relics(game, person)}
    cards = sorted(game.kit.relics.items(), key=lambda entry: entry[1].name)
    options = [Option(f"relic:{key}", key, card.name, subject=key) for key, card in cards if key not in held]
    unnamed = Option("unnamed", "", "Leave it unnamed", closes=True)
    return game.choose(Question.WHICH_RELIC, faction, "Which relic is it?", [unnamed, *options], always=True)


def quote(game: Game, card: Card | None) -> None:
    """Adds a card's own words to the step just said."""
    if card and card.text:
        game.detail("“{}”", card.text)


@task
def gain_relic(game: Game, faction: str) -> None:
    """Draw a relic, and keep or sell it."""
    if game.is_ai(faction) or not game.kit.scenario.relics:
        return
    options = [Option("keep", "keep", "Keep it"), Option("sell", "sell", f"Sell it for {RELIC_PRICE} Source")]
    if not game.exhaustive:
        options.append(Option("name", "name", "Keep it, and name it", "its text is then shown in play"))
    choice = game.choose(Question.RELIC, faction, "Draw a relic card", options, hint="Read it, then decide.")
    if choice == "sell":
        add_source(game, faction, RELIC_PRICE)
        game.say("Sell the relic", kind="chosen", rule="GEAR-6")
        return
    key = which_relic(game, faction) if choice == "name" or game.kit.relics else ""
    named, card = [*named_relics(game, faction), *key.split()], game.kit.relics.get(key)
    set_relics(game, faction, count(game.faction(faction), RELICS) + 1, named)
    game.say("Keep {}", card.name if card else "the relic", kind="chosen", rule="GEAR-6")
    quote(game, card)
