"""The Reconstruction Labs: selling spires, and upgrading them for less."""

from collections.abc import Iterable

from content.figures import UPGRADES
from tabletop.engine.events import Defeat
from tabletop.engine.game import Game
from tabletop.engine.hooks import Stage, Stat
from tabletop.engine.prompts import Offer, Option, Price
from tabletop.engine.rule import Rule, anyone
from tabletop.engine.state import Piece, Task, count, word
from tabletop.engine.tasks import AnyPiece, task
from tabletop.rules.economy.build_phase import use_build_option
from tabletop.rules.economy.resources import HELD_UPGRADES, add_source
from tabletop.rules.flow.offers import TURN_STAGES
from tabletop.rules.pieces.kinds import is_spire, spires_of
from tabletop.rules.pieces.zones import to_barracks
from tabletop.rules.wording import listed, name, piece_option, piece_options

LAST_UPGRADE = "play.last-upgrade"  # on a spire that has just lost it
DIE = "spire-capacity"
RETROFIT = "play.capacity-die"  # on the spire: the number that shows
RETROFIT_PRICE = 2


class TradeSecrets(Rule):
    def offers(self, game: Game, faction: str, stage: Stage) -> Iterable[Offer]:
        if stage in TURN_STAGES and self.unspent(game.faction(faction), "wave") and spires_of(game, faction):
            yield self.offer("Sell a spire", stops=False, note=self.name, destroys=True)

    def use(self, game: Game, choice: str) -> None:
        worth = {spire: ((game.side(spire).cost or 0) + 1) // 2 for spire in spires_of(game, self.faction)}
        if options := [piece_option(game, spire, f"+{source} Source") for spire, source in worth.items()]:
            spire = game.choose(
                "sell-spire", self.faction, "Sell a spire", options, propose=False, always=True
            )
            game.note(game.faction(self.faction), self.spent("wave"))
            game.say("Sell {}", spire, piece=spire)
            to_barracks(game, spire)
            add_source(game, self.faction, worth[spire])


class ScavengerTeams(Rule):
    @anyone
    def upgrade_lost(self, game: Game, spire: AnyPiece, upgrade: str, by: str) -> None:
        if by == self.faction and spire.zone == "map" and not spire.upgrades:
            game.note(spire, LAST_UPGRADE, upgrade)

    @anyone
    def defeated(self, game: Game, victim: Piece, defeat: Defeat) -> None:
        victor, last = game.find(defeat.victor), next(iter(victim.upgrades), word(victim, LAST_UPGRADE))
        ours = victor and defeat.faction == self.faction and game.is_unit(victor)
        if ours and is_spire(game, victim) and last in UPGRADES and not game.is_ai(self.faction):
            game.put(HELD_UPGRADES, last)
            game.also("{}: keep its {} upgrade beside your barracks", self.name, last)

    def extra_upgrades(self, game: Game, spire: Piece) -> Iterable[Option[Task]]:
        for upgrade in dict.fromkeys(game.pile(HELD_UPGRADES)):
            key, label = f"upgrade:{spire.id}:scavenged-{upgrade}", f"Scavenged {upgrade}"
            detail = f"for {name(game, spire)}"
            yield Option(
                key,
                fit_scavenged(spire, upgrade),
                label,
                detail,
                spire.id,
                verb="upgrade",
                subject=f"scavenged-{upgrade}",
                price=Price(0),
                rule=self.id,
            )

    def status(self, game: Game, faction: str) -> Iterable[str]:
        if game.pile(HELD_UPGRADES):
            yield f"Scavenged upgrades: {listed(game.pile(HELD_UPGRADES))}"


@task
def fit_scavenged(game: Game, spire: Piece, upgrade: str) -> None:
    """Add a scavenged upgrade to a spire."""
    game.take(HELD_UPGRADES, upgrade)
    game.update(spire, upgrades=[*spire.upgrades, upgrade])
    game.say("Upgrade {}", spire, kind="chosen", piece=spire, rule=ScavengerTeams.id)
    game.detail("Use the scavenged one")


class RetrofitWorkshop(Rule):
    def acquired(self, game: Game) -> None:
        game.also("Take the spire capacity die")

    def offers(self, game: Game, faction: str, stage: Stage) -> Iterable[Offer]:
        if stage == "build" and self.unspent(game.faction(faction), "wave") and spires_of(game, faction):
            yield self.offer("Spire capacity", DIE, note="roll its die")

    def use(self, game: Game, choice: str) -> None:
        rolled = game.roll(DIE, self.faction, self.name)
        if options := piece_options(game, spires_of(game, self.faction)):
            title = f"Which spire gains {rolled} capacity?"
            spire = game.choose("retrofit", self.faction, title, options, propose=False)
            game.note(spire, RETROFIT, rolled)
            game.note(game.faction(self.faction), self.spent("wave"))
            use_build_option(game, self.faction)
            game.say("Put the die on {}", spire, piece=spire)
            game.detail("{}", self.remarks(game, spire))

    def bonus(self, game: Game, piece: Piece, stat: Stat) -> int:
        return count(piece, RETROFIT) if stat == "capacity" else 0

    def list_price(self, game: Game, spire: Piece, price: int) -> int:
        return RETROFIT_PRICE if count(spire, RETROFIT) else price

    def wave_ended(self, game: Game) -> None:
        for spire in [spire for spire in spires_of(game, self.faction) if count(spire, RETROFIT)]:
            game.note(spire, RETROFIT, 0)
            game.say("Take the die off {}", spire, piece=spire)

    def remarks(self, game: Game, piece: Piece) -> Iterable[str]:
        if extra := count(piece, RETROFIT):
            yield f"This wave: capacity +{extra}, and upgrades cost {RETROFIT_PRICE}"
