"""Talents that construct spires, cheapen them, or earn Source from them."""

from collections.abc import Iterable

from content.figures import UPGRADES
from tabletop.engine.events import Deal, Move
from tabletop.engine.game import Game
from tabletop.engine.hexes import Hex, neighbours
from tabletop.engine.hooks import Act
from tabletop.engine.prompts import Offer, Option, Question
from tabletop.engine.rule import Talent
from tabletop.engine.state import Piece, Task
from tabletop.engine.tasks import task
from tabletop.rules.economy.resources import add_source, in_supply
from tabletop.rules.economy.spires import add_upgrade, at_spire_limit, construct
from tabletop.rules.pieces.kinds import is_friend, is_spire, pieces_near
from tabletop.rules.pieces.levelling import flip
from tabletop.rules.pieces.zones import in_barracks, send_back, to_barracks
from tabletop.rules.wording import hex_options, name, piece_options

PLATFORM, TOWER = "dispatch-platform", "siege-tower"
MINING_YIELD = 6


class UpgradePlans(Talent):
    def modify_price(self, game: Game, faction: str, deal: Deal, price: int) -> int:
        return price - 1 if deal.purpose == "upgrade" and deal.piece == self.bearer.id else price


class RunSilent(Talent):
    def permits(self, game: Game, piece: Piece, act: Act) -> bool:
        return act == "ignore-influence"


class Refinery(Talent):
    def wave_ended(self, game: Game) -> None:
        add_source(game, self.faction, 2)
        game.say("Refinery: {}", self.bearer, piece=self.bearer, if_changed=True)


class Mining(Talent):
    def forbids(self, game: Game, piece: Piece, act: Act) -> str | None:
        barred = act == "construct" and game.state.phase != "build"
        return "It can be constructed only in the Build Phase." if barred else None

    def wave_ended(self, game: Game) -> None:
        spire, hint = self.bearer, f"It goes back to your barracks, and you gain {MINING_YIELD} Source."
        if game.may(self.id, spire.owner, f"Cash in {name(game, spire)}?", hint, piece=spire, destroys=True):
            game.say("Mining: take back {}", spire, piece=spire)
            to_barracks(game, spire)
            add_source(game, self.faction, MINING_YIELD)


class AiMining(Talent, ai_form_of=Mining):
    """The AI never uses it."""


def _platform_wells(game: Game, builder: Piece) -> list[Hex]:
    if not in_barracks(game, builder.owner, PLATFORM) or at_spire_limit(game, builder.owner):
        return []
    board = game.board
    wells = (
        at
        for at in neighbours(builder.at)
        if board.is_well(at) or board.fortress_wells.get(at) == builder.owner
    )
    return [at for at in wells if not game.occupant(at)]


class Builder(Talent):
    def move_offers(self, game: Game, unit: Piece, moved: bool) -> Iterable[Offer]:
        for job, label in {
            "platform": "dispatch platform",
            "tower": "siege tower",
            "upgrade": "free upgrade",
        }.items():
            if self.unspent(unit, "turn") and self._jobs(game, job):
                yield self.offer(self.name, job, about=label, destroys=not unit.promoted)

    def use(self, game: Game, choice: str) -> None:
        if options := self._jobs(game, choice):
            job = game.choose("builder", self.faction, "Builder", options, piece=self.bearer)
            game.note(self.bearer, self.spent("turn"))
            game.then(job, spend_builder(self.bearer))

    def _jobs(self, game: Game, job: str) -> list[Option[Task]]:
        near = pieces_near(game, self.bearer.at)
        spires = [piece for piece in near if is_spire(game, piece) and is_friend(game, self.faction, piece)]
        if job == "platform":
            wells = hex_options(_platform_wells(game, self.bearer))
            return [
                Option(o.key, construct(self.faction, PLATFORM, o.value, free=True), at=o.at) for o in wells
            ]
        if job == "tower":
            platforms = piece_options(game, (spire for spire in spires if spire.chip == PLATFORM))
            return [Option(o.key, raise_tower(o.value), o.label, at=o.at) for o in platforms]
        return [
            Option(f"{spire.id}:{kind}", add_upgrade(spire, kind), kind.title(), f"for {name(game, spire)}")
            for spire in spires
            for kind in UPGRADES
            if in_supply(game, kind)
        ]


class AiBuilder(Talent, ai_form_of=Builder):
    def before_move(self, game: Game, unit: Piece) -> None:
        if game.is_active(unit) and self.unspent(unit, "turn") and (wells := _platform_wells(game, unit)):
            at = game.choose(Question.SITE, unit.owner, "Which well?", hex_options(wells), piece=unit)
            game.note(unit, self.spent("turn"))
            game.then(construct(unit.owner, PLATFORM, at, free=True), spend_builder(unit))

    def after_move(self, game: Game, unit: Piece, move: Move) -> None:
        self.before_move(game, unit)


@task
def raise_tower(game: Game, platform: Piece) -> None:
    """Turn a dispatch platform into a siege tower."""
    game.say("Raise a siege tower", piece=platform)
    game.update(platform, chip=TOWER)


@task
def spend_builder(game: Game, builder: Piece) -> None:
    """Flip a promoted builder, or return a basic one to its barracks."""
    if builder.promoted:
        flip(game, builder, False)
    else:
        game.then(send_back(builder))
