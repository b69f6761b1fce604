"""The Thieves' Den: rewards for exploring and hunting."""

from collections.abc import Callable, Iterable
from typing import Any

from tabletop.engine.events import Defeat
from tabletop.engine.game import Game
from tabletop.engine.hooks import Stage
from tabletop.engine.prompts import Offer, Option
from tabletop.engine.rule import Rule, anyone
from tabletop.engine.state import Piece, Task, count, word
from tabletop.engine.tasks import AnyPiece, task
from tabletop.rules.combat.defeat import reward_for
from tabletop.rules.economy.resources import NEXT_CP, add_source, gain_relic
from tabletop.rules.pieces.kinds import active_units
from tabletop.rules.terrain.landmarks import EXPLORED
from tabletop.rules.wording import piece_options

DIE = "reward"
BOUNTY = "play.reward-die"  # on the unit: the face that shows
# On the faction, between the unit's defeat and its reward.
DUE, DUE_SOURCE = "turn.bounty-due", "turn.bounty-source"


class TreasureContract(Rule):
    @anyone
    def revealed(self, game: Game, landmark: Piece, faction: str) -> None:
        """See `reaction`."""

    def reaction(self, hook: Callable[..., None], *args: Any) -> Task:
        # An ordinary reaction would lapse if the landmark's own talent took it out of play first.
        landmark, faction = args
        return claim_treasure(faction, earned=faction == self.faction and bool(count(landmark, EXPLORED)))


@task
def claim_treasure(game: Game, faction: str, earned: bool) -> None:
    """Gain 2 Source for a landmark that one of the faction's units has revealed."""
    if earned:
        add_source(game, faction, 2)
        game.because(TreasureContract.id)


class HuntingContract(Rule):
    def grants(self, game: Game, piece: Piece) -> Iterable[str]:
        return ["Hunter"] if game.is_unit(piece) else []


class Bounty(Rule):
    def acquired(self, game: Game) -> None:
        game.also("Take the reward die")

    def offers(self, game: Game, faction: str, stage: Stage) -> Iterable[Offer]:
        if stage == "end" and self.unspent(game.faction(faction), "wave") and active_units(game):
            yield self.offer("Roll the reward die", DIE)

    def use(self, game: Game, choice: str) -> None:
        face, units = game.roll_face(DIE, self.faction, "Bounty"), active_units(game)
        if not units:
            return
        options, hint = piece_options(game, units), f"It shows: {self._label(game, face)}."
        unit = game.choose(
            "bounty", self.faction, "Who carries the bounty?", options, hint=hint, propose=False
        )
        for piece in game.state.pieces.values():
            game.note(piece, BOUNTY, face if piece is unit else "")
        game.note(game.faction(self.faction), self.spent("wave"))
        game.say("Put the reward die on {}", unit, piece=unit)
        game.detail("{}", self._label(game, face))

    @anyone
    def defeated(self, game: Game, victim: Piece, defeat: Defeat) -> None:
        if (face := word(victim, BOUNTY)) and defeat.faction == self.faction:
            game.note(game.faction(self.faction), f"{DUE}:{victim.id}", face)
            game.note(game.faction(self.faction), DUE_SOURCE, reward_for(game, victim, defeat).source)

    @anyone
    def after_defeat(self, game: Game, victim: AnyPiece, defeat: Defeat) -> None:
        player = game.faction(self.faction)
        face = word(player, f"{DUE}:{victim.id}")
        if not face:
            return
        source = count(player, DUE_SOURCE) if face == "double" else 0
        if face == "source-or-cp":
            own = "Your own units pay no Source." if victim.owner == self.faction else ""
            options = [Option("source", 4, "4 Source", blocked=own), Option("cp", 0, "+2 CP next wave")]
            source = game.choose("bounty-reward", self.faction, "Collect the bounty", options)
        game.note(player, f"{DUE}:{victim.id}", "")
        game.also("Bounty: take the reward die back")
        if source:
            add_source(game, self.faction, source)
        elif face == "source-or-cp":
            game.tally(player, NEXT_CP, 2)
            game.also("+2 CP in the next Prep Phase")
        elif face == "relic":
            game.then(gain_relic(self.faction))

    @anyone
    def remarks(self, game: Game, piece: Piece) -> Iterable[str]:
        if face := word(piece, BOUNTY):
            yield f"Reward die: {self._label(game, face)}"

    def _label(self, game: Game, face: str) -> str:
        return game.kit.dice[DIE].labels.get(face, face)
