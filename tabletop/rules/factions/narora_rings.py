"""The Fanatic Tower and the Power Rings, which a scenario may lend to another faction. All are stand-ins."""

from collections.abc import Iterable

from tabletop.engine.game import Game
from tabletop.engine.hexes import Hex
from tabletop.engine.hooks import Stage
from tabletop.engine.prompts import Offer
from tabletop.engine.rule import Rule
from tabletop.engine.state import Piece, count, word
from tabletop.engine.tasks import task
from tabletop.rules.economy.resources import quote
from tabletop.rules.flow.by_hand import UnknownAdvancement
from tabletop.rules.movement.execute import can_teleport, teleport
from tabletop.rules.movement.legal import valid_hexes
from tabletop.rules.pieces.kinds import is_hero, units_of
from tabletop.rules.wording import hex_options, name

# On the faction.
FT_RANGE = "ft-range"
_RING_TILES = "portal-ring-tiles"


def ft_range(game: Game, faction: str) -> int:
    return count(game.faction(faction), FT_RANGE)


def ft_limit(game: Game, faction: str) -> int:
    """The highest FT Range that the faction's Fanatic Tower allows."""
    levels = (FanaticTower1, FanaticTower2, FanaticTower3)
    return max((level.limit for level in levels if game.rule_of(faction, level)), default=0)


@task
def raise_ft_range(game: Game, faction: str) -> None:
    """Increase FT Range by 1, within its limit."""
    limit = ft_limit(game, faction)
    reminder = "Its limit of {} is a stand-in: check your card"
    if ft_range(game, faction) < limit:
        game.tally(game.faction(faction), FT_RANGE)
        game.say("Raise FT Range", rule="stand-in")
        game.detail(reminder, limit)
    else:
        game.say("FT Range cannot go higher", kind="info", rule="stand-in")
        if limit:
            game.detail(reminder, limit)


class FanaticTower(Rule, abstract=True):
    limit = 0

    def acquired(self, game: Game) -> None:
        game.then(raise_ft_range(self.faction))

    def status(self, game: Game, faction: str) -> Iterable[str]:
        if self.limit == ft_limit(game, faction):
            yield f"FT Range: {ft_range(game, faction)}, at most {self.limit} (stand-in)"


class FanaticTower1(FanaticTower, name="Fanatic Tower 1"):
    limit = 2


class FanaticTower2(FanaticTower, name="Fanatic Tower 2"):
    limit = 4


class FanaticTower3(FanaticTower, name="Fanatic Tower 3"):
    limit = 6


class PowerRings1(UnknownAdvancement, name="Power Rings 1"):
    pass


def ring_tiles(game: Game, faction: str) -> list[int]:
    """The tiles onto which the faction's Portal Ring has teleported a hero."""
    return [int(tile) for tile in word(game.faction(faction), _RING_TILES).split()]


class PortalRing(Rule):
    def _landings(self, game: Game, hero: Piece) -> list[Hex]:
        able = is_hero(game, hero) and can_teleport(game, hero)
        return valid_hexes(game, hero, hero.at, ft_range(game, self.faction)) if able else []

    def offers(self, game: Game, faction: str, stage: Stage) -> Iterable[Offer]:
        if stage in ("start", "move") and self.unspent(game.faction(faction), "wave"):
            for hero in (unit for unit in units_of(game, faction) if self._landings(game, unit)):
                yield self.offer("Portal Ring", hero.id, about=name(game, hero), by=hero)

    def use(self, game: Game, choice: str) -> None:
        hero, player = game.piece(choice), game.faction(self.faction)
        reminder = "The Ring’s range is a stand-in: check your card"
        options = hex_options(self._landings(game, hero))
        title = f"Teleport {name(game, hero)}"
        card = game.kit.cards.get(self.id)
        hint = f"{reminder}. “{card.text}”" if card and card.text else reminder
        to = game.choose(self.id, player.id, title, options, hint=hint, piece=hero, propose=False)
        game.note(player, self.spent("wave"))
        game.note(player, _RING_TILES, f"{word(player, _RING_TILES)} {game.board.cells[to].tile}".strip())
        game.say(self.name, kind="info", piece=hero, rule="stand-in")
        game.detail(reminder)
        quote(game, card)
        game.then(teleport(hero, to))
