"""The market (MKT).

At a real table the app is not told what is on offer unless a rule needs to know: it asks what was
bought. An offering that it has not been told stays in the market pile.
"""

from collections.abc import Iterable

from tabletop.engine.events import Deal
from tabletop.engine.game import Game
from tabletop.engine.hooks import Hooks
from tabletop.engine.prompts import Option, Price, Question
from tabletop.engine.state import Task, count
from tabletop.engine.tasks import task
from tabletop.rules.economy.resources import pay, too_dear
from tabletop.rules.flow.offers import offers_at
from tabletop.rules.pieces.stats import amount, pays_nothing, price
from tabletop.rules.terrain.earthscapes import held_earthscapes, tile_text

MARKET, OFFERINGS = "market", "offerings"
EARTHSCAPES, EARTHSCAPE_ON_OFFER = "earthscapes", "earthscape-on-offer"
EARTHSCAPE_PRICE = 2
TURNS_TAKEN = "wave.market-turns"  # on the faction
SHELVES = {"hero": "Heroes", "minion": "Minions", "spire": "Spires", "equipment": "Equipment"}


def market_size(game: Game) -> int:
    """SET-5."""
    people = len(game.people())
    return people + 2 if people < len(game.state.factions) else people + 1


def earthscape_price(game: Game) -> int:
    return int(game.state.options.get("earthscape-price", EARTHSCAPE_PRICE))


def own_offerings(faction: str) -> str:
    """The pile of offerings that only one faction may buy. The app is always told these."""
    return f"{faction}-{OFFERINGS}"


def discard_of(pile: str) -> str:
    return f"{pile}-discard"


def stock(game: Game, pile: str) -> list[str]:
    """What could come off a stack next. An empty stack is remade from its discards (LIM-10).

    At a table the unseen offerings hide when that happens, so any discard may be back.
    """
    stack, discards = game.pile(pile), game.pile(discard_of(pile))
    return [*stack, *discards] if game.state.at_table else stack or discards


def take_from(game: Game, pile: str, entry: str) -> None:
    if entry not in game.pile(pile):
        game.put(pile, *game.empty(discard_of(pile)))
    game.take(pile, entry)


@task
def deal_offering(game: Game, pile: str, offered: str, size: int) -> None:
    """Draw until a pile of offerings is full."""
    if len(game.pile(offered)) < size and (bag := stock(game, pile)):
        title = "Which earthscape is on offer?" if pile == EARTHSCAPES else "Which chip is on offer?"
        own = next((faction for faction in game.people() if offered == own_offerings(faction)), "")
        drawn = game.draw(
            "offering", own or game.people()[0], "Draw a chip for you alone" if own else title, bag
        )
        take_from(game, pile, drawn)
        game.put(offered, drawn)
        if own:
            game.say("Set {:chip} apart", drawn, kind="chosen")
            game.detail("It is on offer to you alone")
        game.then(deal_offering(pile, offered, size))


def show_offerings(game: Game) -> Task:
    """Learns every chip on offer, for a rule that reads them."""
    return deal_offering(MARKET, OFFERINGS, market_size(game))


def offerings_to_learn(game: Game) -> Task | None:
    """What the app has to be told at a table, before it can shop by itself."""
    wanted = [(MARKET, OFFERINGS, market_size(game))]
    wanted += [(EARTHSCAPES, EARTHSCAPE_ON_OFFER, 1)] * bool(game.kit.scenario.earthscapes)
    unknown = (deal for deal in wanted if len(game.pile(deal[1])) < deal[2] and stock(game, deal[0]))
    return next((deal_offering(*deal) for deal in unknown if game.state.at_table), None)


@task
def refill_market(game: Game) -> None:
    """Refill the market."""
    if not game.state.at_table:
        game.then(show_offerings(game))
        if game.kit.scenario.earthscapes:
            game.then(deal_offering(EARTHSCAPES, EARTHSCAPE_ON_OFFER, 1))
    for faction in game.people():
        if size := amount(game, faction, "own-offerings", 0):
            game.then(deal_offering(MARKET, own_offerings(faction), size))


def discard_offerings(game: Game) -> None:
    for pile in (OFFERINGS, *map(own_offerings, game.people())):
        game.put(discard_of(MARKET), *game.empty(pile))


@task
def refresh_market(game: Game) -> None:
    """Discard the offerings and deal new ones, from wave 2 on (MKT-1)."""
    if game.state.wave > 1:
        discard_offerings(game)
        game.put(discard_of(EARTHSCAPES), *game.empty(EARTHSCAPE_ON_OFFER))
        game.say("Refresh the market", kind="do" if game.state.at_table else "quiet", rule="MKT-2")
        tile = " and an earthscape" if game.kit.scenario.earthscapes else ""
        game.detail("Discard the offerings; deal {} chips" + tile, market_size(game))
    game.then(refill_market())


def on_offer(game: Game, pile: str, offered: str, size: int) -> list[str]:
    unseen = game.state.at_table and len(game.pile(offered)) < size
    return list(dict.fromkeys([*game.pile(offered), *(stock(game, pile) if unseen else ())]))


def chip_option(game: Game, faction: str, chip: str, pile: str = OFFERINGS) -> Option[Task]:
    figures = game.kit.chips[chip]
    cost = price(game, faction, Deal("buy", chip), figures.basic.cost or 0)
    option = Option(
        f"buy:{chip}", buy_chip(faction, chip, cost, pile), figures.name, chip=chip, verb="buy", subject=chip
    )
    option.group = SHELVES[figures.kind] if game.state.at_table else ""
    option.price, option.blocked = Price(cost), too_dear(game, faction, cost)
    return option


def shelved(game: Game, chips: Iterable[str]) -> list[str]:
    """Each chip once, by kind and then by name."""
    return sorted(set(chips), key=lambda chip: (list(SHELVES).index(game.kit.chips[chip].kind), chip))


def chip_options(game: Game, faction: str) -> list[Option[Task]]:
    own = game.pile(own_offerings(faction)) if amount(game, faction, "own-offerings", 0) else []
    options = [chip_option(game, faction, chip, own_offerings(faction)) for chip in shelved(game, own)]
    for option in options:
        option.detail, option.group = "yours alone", ""
    common = shelved(game, on_offer(game, MARKET, OFFERINGS, market_size(game)))
    options += [chip_option(game, faction, chip) for chip in common if chip not in own]
    for rule in game.hooks(Hooks.modify_wares, faction):
        options = rule.modify_wares(game, faction, options)
    return options


def _earthscape_options(game: Game, faction: str) -> list[Option[Task]]:
    options = []
    for tile in sorted(map(int, on_offer(game, EARTHSCAPES, EARTHSCAPE_ON_OFFER, 1))):
        cost = price(game, faction, Deal("buy", str(tile)), earthscape_price(game))
        option = Option(
            f"buy:{tile}", buy_earthscape(faction, tile, cost), f"Earthscape {tile}", tile_text(game, tile)
        )
        option.verb, option.subject = "buy", str(tile)
        option.group = "Earthscapes" if game.state.at_table else ""
        option.price, option.blocked = Price(cost), too_dear(game, faction, cost)
        options.append(option)
    return options if game.kit.scenario.earthscapes else []


def end_market_turn(game: Game, faction: str) -> None:
    """For what is done as the whole of a turn, however many purchases that would have allowed."""
    game.note(game.faction(faction), TURNS_TAKEN, amount(game, faction, "market-turns", 1))


@task
def market_turns(game: Game, faction: str) -> None:
    """Buy one offering, or nothing (MKT-3)."""
    player = game.faction(faction)
    if count(player, TURNS_TAKEN) >= amount(game, faction, "market-turns", 1):
        game.then(close_turn(faction, "End the market"))
        return
    options = [Option("pass", None, "Buy nothing", closes=True), *chip_options(game, faction)]
    options += _earthscape_options(game, faction)
    title = "What did you buy?" if game.state.at_table else "Market"
    offers = offers_at(game, faction, "market")
    always = not game.state.at_table or bool(count(player, TURNS_TAKEN))
    hint = "Chips are free: you pay for one when you use it." if pays_nothing(game, faction, "buy") else ""
    if chosen := game.choose(
        Question.MARKET, faction, title, options, hint=hint, offers=offers, always=always
    ):
        game.tally(player, TURNS_TAKEN)
        game.then(chosen, market_turns(faction))


@task
def close_turn(game: Game, faction: str, label: str) -> None:
    """Wait after the last purchase, so that the next press does not land in the next phase."""
    game.confirm(faction, label, "That was your last purchase.", always=True)


@task
def buy_chip(game: Game, faction: str, chip: str, cost: int, pile: str = OFFERINGS) -> None:
    """Buy a market chip."""
    if chip in game.pile(pile):
        game.take(pile, chip)
    else:
        take_from(game, MARKET, chip)
    piece = game.create(chip, faction)
    pay(game, faction, cost)
    game.say("Take {:chip}", piece, kind="do" if game.is_ai(faction) else "chosen", rule="MKT-4")
    if game.state.at_table and pile == OFFERINGS:
        game.detail("Deal a new chip in its place")
    game.then(*game.reactions(Hooks.purchased, faction, piece), refill_market())


@task
def buy_earthscape(game: Game, faction: str, tile: int, cost: int) -> None:
    """Buy an earthscape."""
    if str(tile) in game.pile(EARTHSCAPE_ON_OFFER):
        game.take(EARTHSCAPE_ON_OFFER, str(tile))
    else:
        take_from(game, EARTHSCAPES, str(tile))
    game.put(held_earthscapes(faction), str(tile))
    pay(game, faction, cost)
    game.say("Take earthscape {}", tile, kind="chosen", rule="MKT-6")
    game.then(refill_market())
