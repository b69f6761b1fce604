"""The Narora played by a person: two-faced minions, the Forgotten Graves and the Gateport."""

from collections.abc import Iterable

from tabletop.engine.events import Deal, Defeat
from tabletop.engine.game import Game
from tabletop.engine.hexes import distance
from tabletop.engine.hooks import Stage
from tabletop.engine.prompts import Offer, Option, Price
from tabletop.engine.rule import Rule, anyone
from tabletop.engine.state import Phase, Piece, count
from tabletop.engine.tasks import AnyPiece
from tabletop.rules.economy.prep import cp_cost, deployment_gates, select_unit, stacks_of
from tabletop.rules.economy.resources import can_pay, pay
from tabletop.rules.factions.narora_rings import ft_range
from tabletop.rules.flow.by_hand import UnknownAdvancement
from tabletop.rules.pieces.kinds import is_minion
from tabletop.rules.pieces.zones import CAME_HOME, lift, strip_bare, turn_over
from tabletop.rules.terrain.influence import cuts_off
from tabletop.rules.terrain.landmarks import face_down
from tabletop.rules.wording import decline, listed, piece_options

NAMING_PRICE, ABDUCTION_DISCOUNT = 2, 4
BURIED = "in-forgotten-graves"
BOUGHT = "wave.bought"
SCRAMBLER_DIE = "scrambler-die"  # on the faction
RIFTS = ("naroran-rift", "riftwalk")


def buried(game: Game, faction: str) -> list[Piece]:
    return [piece for piece in game.pieces(faction, "aside") if count(piece, BURIED)]


def _chip_options(game: Game, pieces: Iterable[Piece]) -> list[Option[Piece]]:
    one_each = {piece.chip: piece for piece in pieces}.values()
    return [Option(piece.chip, piece, game.chip(piece).name, chip=piece.chip) for piece in one_each]


class TwoFacedMinions(Rule):
    def _other_faces(self, game: Game) -> list[Option[Piece]]:
        """The minions that lie face down in the barracks, each with a chip to turn over."""
        waiting = [piece for piece in game.pieces(self.faction, "barracks") if game.is_unit(piece)]
        hidden = {game.chip(piece).reverse: piece for piece in waiting if game.chip(piece).reverse}
        options, cp = [], game.faction(self.faction).cp
        for face in (face for face in hidden if all(piece.chip != face for piece in waiting)):
            sample = game.sample(face, self.faction)
            if game.side(sample).cost is not None:
                cost = cp_cost(game, sample)
                option = Option(
                    face, hidden[face], game.chip(sample).name, chip=face, price=Price(cost, "CP")
                )
                dear = f"It costs {cost} CP; you have {cp}." if cost > cp else ""
                option.blocked = game.forbids(sample, "select") or dear
                options.append(option)
        return options

    def offers(self, game: Game, faction: str, stage: Stage) -> Iterable[Offer]:
        ready = stage == "prep" and deployment_gates(game, faction)
        if ready and any(not option.blocked for option in self._other_faces(game)):
            yield self.offer("Select a chip’s other face")

    def use(self, game: Game, choice: str) -> None:
        doors = deployment_gates(game, self.faction)  # a fix may have removed them since the offer
        options = [*(self._other_faces(game) if doors else ()), decline("Back")]
        if chip := game.choose(self.id, self.faction, "Which minion?", options, propose=False):
            unit = turn_over(game, chip)
            game.then(select_unit(unit, doors[0], cp_cost(game, unit)))


class ForgottenGraves(Rule):
    def instead_of_leaving(self, game: Game, victim: Piece, defeat: Defeat) -> bool:
        own = game.is_unit(victim) and game.chip(victim).faction == self.faction
        loops = is_minion(game, victim) and game.rule_of(self.faction, SourceLoop)
        if game.is_ai(self.faction) or not own or loops:
            return False
        game.also("{} goes to the Forgotten Graves", victim, rule=self.id)
        lift(game, victim)
        strip_bare(game, victim)
        game.update(victim, promoted=False)
        game.note(victim, CAME_HOME, 0)
        game.note(victim, BURIED)
        return True

    def status(self, game: Game, faction: str) -> Iterable[str]:
        if lost := buried(game, faction):
            yield f"Forgotten Graves: {listed(game.chip(unit).name for unit in lost)}"


class NamingStones(Rule):
    def offers(self, game: Game, faction: str, stage: Stage) -> Iterable[Offer]:
        ready = (
            stage == "prep" and self.unspent(game.faction(faction), "wave") and not stacks_of(game, faction)
        )
        if ready and buried(game, faction) and can_pay(game, faction, NAMING_PRICE):
            yield self.offer("Bring a unit back", price=Price(NAMING_PRICE))

    def use(self, game: Game, choice: str) -> None:
        options = _chip_options(game, buried(game, self.faction))
        unit = game.choose(self.id, self.faction, "Which unit comes back?", options, propose=False)
        game.note(game.faction(self.faction), self.spent("wave"))
        game.note(unit, BURIED, 0)
        game.relocate(unit, "barracks")
        pay(game, self.faction, NAMING_PRICE)
        game.say("Bring back {:chip}", unit, kind="chosen")


class SourceLoop(Rule):
    """A stand-in. ForgottenGraves lets the minion pass, and the AI never uses the Graves (AI-RWD-5)."""

    def after_defeat(self, game: Game, victim: AnyPiece, defeat: Defeat) -> None:
        if victim.zone == "barracks" and is_minion(game, victim):
            game.also("Source Loop is a stand-in: it skips the Graves. Check your card")
            if (card := game.kit.cards.get(self.id)) and card.text:
                game.also("{}: “{}”", card.name, card.text)


class PortalAmplification(Rule):
    def goes_first(self, game: Game, faction: str, phase: Phase) -> bool:
        return phase == "market" and game.may(self.id, faction, "Take the first market turn?")


class PortalScrambler(Rule):
    def acquired(self, game: Game) -> None:
        game.note(game.faction(self.faction), SCRAMBLER_DIE, game.roll("scrambler", self.faction, self.name))
        game.also("Lock the die in the Gateport")

    def _swaps(self, game: Game) -> dict[Piece, list[Piece]]:
        """Each rift off the fortress that nothing stands on, with the landmarks within its reach."""
        radius = ft_range(game, self.faction) + count(game.faction(self.faction), SCRAMBLER_DIE)
        free = (chip for at, chip in game.fixtures_by_hex().items() if at not in game.units_by_hex())
        rifts = [c for c in free if c.at in game.board.cells and any(t.id in RIFTS for t in game.rules(c))]
        near = {
            rift: [
                m
                for m in face_down(game)
                if distance(m.at, rift.at) <= radius and not cuts_off(game, rift, m.at)
            ]
            for rift in rifts
        }
        return {rift: landmarks for rift, landmarks in near.items() if landmarks}

    def offers(self, game: Game, faction: str, stage: Stage) -> Iterable[Offer]:
        if stage in ("start", "end") and self.unspent(game.faction(faction), "wave") and self._swaps(game):
            yield self.offer("Swap a rift with a landmark", again=stage)

    def use(self, game: Game, choice: str) -> None:
        swaps = self._swaps(game)
        rift = game.choose(self.id, self.faction, "Which rift?", piece_options(game, swaps))
        options = piece_options(game, swaps[rift])
        landmark = game.choose(self.id, self.faction, "Which landmark?", options, propose=False)
        here, there = rift.at, landmark.at
        game.note(game.faction(self.faction), self.spent("wave"))
        game.say("Swap {} with the {}", rift, landmark, path=(here, there))
        game.relocate(rift, "map", there)
        game.relocate(landmark, "map", here)

    def status(self, game: Game, faction: str) -> Iterable[str]:
        yield f"Scrambler die: {count(game.faction(faction), SCRAMBLER_DIE)}"


class PortalAbduction(Rule):
    def modify_price(self, game: Game, faction: str, deal: Deal, price: int) -> int:
        return price - ABDUCTION_DISCOUNT if deal.purpose == "buy" else price

    @anyone
    def purchased(self, game: Game, faction: str, piece: AnyPiece) -> None:
        if game.state.phase == "market":  # the Draft Phase may be played before the swap is asked
            game.note(piece, BOUGHT)

    def phase_ended(self, game: Game, phase: Phase) -> None:
        new = [p for p in game.state.pieces.values() if p.zone == "barracks" and count(p, BOUGHT)]
        own = [piece for piece in new if piece.owner == self.faction]
        theirs = _chip_options(game, (piece for piece in new if piece not in own))
        if phase != "market" or not own or not theirs or game.is_ai(self.faction):
            return
        if taken := game.choose(self.id, self.faction, "Swap for their purchase?", [decline(), *theirs]):
            given = game.choose(self.id, self.faction, "Which do you give?", _chip_options(game, own))
            game.update(given, owner=taken.owner)
            game.update(taken, owner=self.faction)
            game.say("Swap {} for {}", given, taken)


class ForgottenGraves2(UnknownAdvancement, name="Forgotten Graves 2"):
    pass


class LumiaDelegation(UnknownAdvancement):
    pass


class Pavilion2(UnknownAdvancement, name="Pavilion 2"):
    pass


class SourceBarrier(UnknownAdvancement):
    pass


class AzureTemple2(UnknownAdvancement, name="Azure Temple 2"):
    pass


class AzureTemple3(UnknownAdvancement, name="Azure Temple 3"):
    pass
