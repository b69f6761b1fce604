"""The Rogue Garrison: a better market."""

from collections.abc import Iterable

from tabletop.engine.game import Game
from tabletop.engine.hooks import Act, Amount, Stage
from tabletop.engine.prompts import Flag, Offer, Option
from tabletop.engine.rule import Rule
from tabletop.engine.state import Piece, Task, count, word
from tabletop.engine.tasks import AnyPiece
from tabletop.rules.economy.market import TURNS_TAKEN, refill_market
from tabletop.rules.economy.resources import NEXT_CP
from tabletop.rules.pieces.kinds import is_minion

DIE = "signing-bonus"
WANTED = "wave.signing-bonus"  # the face that the die shows, until a purchase matches it


class SigningBonus(Rule):
    def acquired(self, game: Game) -> None:
        game.also("Take the signing bonus die")

    def offers(self, game: Game, faction: str, stage: Stage) -> Iterable[Offer]:
        player = game.faction(faction)
        if stage == "market" and self.unspent(player, "wave") and not count(player, TURNS_TAKEN):
            yield self.offer("Signing bonus", note="roll its die")

    def use(self, game: Game, choice: str) -> None:
        face = game.roll_face(DIE, self.faction, "Signing Bonus")
        game.note(game.faction(self.faction), self.spent("wave"))
        game.note(game.faction(self.faction), WANTED, face)

    def modify_wares(self, game: Game, faction: str, wares: list[Option[Task]]) -> list[Option[Task]]:
        for ware in wares:
            if ware.chip and game.kit.chips[ware.chip].kind == word(game.faction(faction), WANTED):
                ware.flag = Flag("Bonus +1 CP", "It matches the signing bonus die: +1 CP in Prep.", good=True)
        return wares

    def purchased(self, game: Game, faction: str, piece: AnyPiece) -> None:
        player = game.faction(faction)
        if game.chip(piece).kind == word(player, WANTED):
            game.note(player, WANTED, "")
            game.tally(player, NEXT_CP)
            game.also("Signing Bonus: +1 CP in the Prep Phase")

    def status(self, game: Game, faction: str) -> Iterable[str]:
        if (face := word(game.faction(faction), WANTED)) and game.state.phase in ("market", "draft"):
            yield f"Signing bonus die: {game.kit.dice[DIE].labels.get(face, face)}"


class LoyalistInitiative(Rule):
    def modify_amount(self, game: Game, faction: str, amount: Amount, value: int) -> int:
        return value + 2 if amount == "own-offerings" else value

    def acquired(self, game: Game) -> None:
        game.then(refill_market())


class BlackMarket(Rule):
    def permits(self, game: Game, piece: Piece, act: Act) -> bool:
        return act == "equip" and piece.zone == "stack" and is_minion(game, piece)
