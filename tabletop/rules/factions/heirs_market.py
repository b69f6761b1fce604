"""The Heirs' Gateport."""

from collections.abc import Iterable

from msgspec.structs import replace

from tabletop.engine.game import Game
from tabletop.engine.hooks import Stage
from tabletop.engine.prompts import Offer, Option, Price
from tabletop.engine.rule import Rule, anyone
from tabletop.engine.state import Phase, Task, count, word
from tabletop.engine.tasks import task
from tabletop.rules.economy.income import wave_row
from tabletop.rules.economy.market import (
    EARTHSCAPES,
    MARKET,
    OFFERINGS,
    buy_chip,
    discard_of,
    own_offerings,
    show_offerings,
    stock,
)
from tabletop.rules.economy.resources import add_source, can_pay
from tabletop.rules.flow.waves import HAD_TURN
from tabletop.rules.pieces.kinds import is_merc
from tabletop.rules.pieces.zones import put_away
from tabletop.rules.terrain.earthscapes import held_earthscapes

RESALE_PRICE, UNSEEN_PRICE = 4, 2
FROZEN = "wave.frozen"  # on the faction: the offerings that it has turned face down


class SavvyNegotiator(Rule):
    def _purchases(self, game: Game) -> list[Option[str]]:
        mercs = [piece for piece in game.pieces(self.faction, "barracks") if is_merc(game, piece)]
        options = [Option(merc.id, merc.id, game.chip(merc).name, chip=merc.chip) for merc in mercs]
        tiles = game.pile(held_earthscapes(self.faction))
        return options + [Option(tile, tile, f"Earthscape {tile}") for tile in tiles]

    def offers(self, game: Game, faction: str, stage: Stage) -> Iterable[Offer]:
        if stage == "prep" and self.unspent(game.faction(faction), "wave") and self._purchases(game):
            yield self.offer("Sell a purchase", note=f"+{RESALE_PRICE} Source", destroys=True)

    def use(self, game: Game, choice: str) -> None:
        options = self._purchases(game)
        sold = game.choose(self.id, self.faction, "Discard which purchase?", options, propose=False)
        game.note(game.faction(self.faction), self.spent("wave"))
        label = next(option.label for option in options if option.value == sold)
        add_source(game, self.faction, RESALE_PRICE)
        game.say("Discard {}", label, kind="do" if game.find(sold) else "chosen")
        if merc := game.find(sold):
            put_away(game, merc)
        else:
            game.take(held_earthscapes(self.faction), sold)
            game.put(discard_of(EARTHSCAPES), sold)


class MarketFreeze(Rule):
    def phase_turn_ended(self, game: Game, faction: str, phase: Phase) -> None:
        buyers = (*game.people(), *(purchase.faction for purchase in wave_row(game).purchases))
        waiting = any(not count(game.faction(buyer), HAD_TURN) for buyer in buyers)
        if phase == "market" and waiting and game.may(self.id, faction, "Turn 2 offerings face down?"):
            game.then(show_offerings(game), freeze_offering(faction), freeze_offering(faction))

    @anyone
    def modify_wares(self, game: Game, faction: str, wares: list[Option[Task]]) -> list[Option[Task]]:
        frozen = word(game.faction(self.faction), FROZEN).split()
        reason = "It is face down until the phase ends."
        return [replace(ware, blocked=reason) if ware.chip in frozen else ware for ware in wares]

    def phase_started(self, game: Game, phase: Phase) -> None:
        # Not when the market ends: a Draft Phase may start from that same moment.
        if word(game.faction(self.faction), FROZEN):
            game.note(game.faction(self.faction), FROZEN, "")
            game.say("Turn the offerings back up")


@task
def freeze_offering(game: Game, faction: str) -> None:
    """Turn an offering face down."""
    frozen, chips = word(game.faction(faction), FROZEN).split(), game.kit.chips
    offered = (chip for pile in (OFFERINGS, *map(own_offerings, game.people())) for chip in game.pile(pile))
    if face_up := [chip for chip in dict.fromkeys(offered) if chip not in frozen]:
        options = [Option(chip, chip, chips[chip].name, chip=chip) for chip in face_up]
        chip = game.choose("freeze", faction, "Which goes face down?", options, propose=False)
        game.note(game.faction(faction), FROZEN, " ".join([*frozen, chip]))
        game.say("Turn {:chip} face down", chip, kind=game.as_told())


class SightUnseen(Rule):
    def offers(self, game: Game, faction: str, stage: Stage) -> Iterable[Offer]:
        ready = stage == "market" and self.unspent(game.faction(faction), "wave")
        if ready and can_pay(game, faction, UNSEEN_PRICE) and stock(game, MARKET):
            yield self.offer("Buy the top chip", price=Price(UNSEEN_PRICE))

    def use(self, game: Game, choice: str) -> None:
        chip = game.draw(self.id, self.faction, "Which chip did you draw?", stock(game, MARKET))
        game.note(game.faction(self.faction), self.spent("wave"))
        game.then(buy_chip(self.faction, chip, UNSEEN_PRICE, MARKET))
