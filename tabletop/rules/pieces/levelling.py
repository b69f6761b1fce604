"""Levelling up, promotion and a unit's upgrades (LVL, AI-LVL)."""

from content.figures import UPGRADES
from tabletop.engine.game import Game
from tabletop.engine.hooks import Hooks
from tabletop.engine.prompts import Option, Question
from tabletop.engine.state import Piece
from tabletop.engine.tasks import task
from tabletop.rules.economy.resources import in_supply
from tabletop.rules.pieces.kinds import is_hero
from tabletop.rules.pieces.stats import capacity, full_health
from tabletop.rules.wording import decline, name

_EFFECTS = {"attack": "+1 attack", "range": "+1 range", "fortification": "soaks up 1 damage"}


def upgrades_for(game: Game, unit: Piece) -> list[str]:
    """The types that it could carry, whatever its capacity (LVL-9, LVL-10)."""
    fits = {"attack": game.side(unit).attack is not None, "range": game.permits(unit, "gain-range")}
    return [upgrade for upgrade in UPGRADES if fits.get(upgrade, True) and in_supply(game, upgrade)]


def upgrade_options(game: Game, unit: Piece) -> list[Option[str]]:
    return [
        Option(kind, kind, f"{kind.title()} upgrade", _EFFECTS[kind]) for kind in upgrades_for(game, unit)
    ]


def give_upgrade(game: Game, unit: Piece, upgrade: str) -> None:
    game.update(unit, upgrades=sorted([*unit.upgrades, upgrade], key=UPGRADES.index))


def can_promote(game: Game, unit: Piece) -> bool:
    return not unit.promoted and game.chip(unit).promoted is not None


def flip(game: Game, unit: Piece, promoted: bool) -> None:
    """Turns a unit over. A hero sheds its upgrades (LVL-5 to LVL-8)."""
    before = full_health(game, unit)
    game.update(unit, promoted=promoted)
    if unit.upgrades and is_hero(game, unit):
        game.update(unit, upgrades=[])
    gained = full_health(game, unit) - before if promoted and unit.zone in ("map", "stack") else 0
    if gained > 0:
        game.update(unit, health=unit.health + gained)


def _level_up_ai(game: Game, unit: Piece, has_room: bool) -> None:
    if has_room and "attack" in upgrades_for(game, unit):
        give_upgrade(game, unit, "attack")
        game.because("AI-LVL-2")
    else:
        game.say("{} gains nothing from its level", unit, kind="quiet", rule="AI-LVL-4")


@task
def level_up(game: Game, unit: Piece) -> None:
    """Level a unit up."""
    if any(rule.instead_of_level(game, unit) for rule in game.hooks(Hooks.instead_of_level, unit)):
        return
    has_room = len(unit.upgrades) < capacity(game, unit)
    if game.is_ai(unit.owner):
        _level_up_ai(game, unit, has_room or game.plays("ai-hero-capacity", "unlimited"))
        return
    options: list[Option[str | None]] = [*upgrade_options(game, unit)] if has_room else []
    if not has_room and can_promote(game, unit):
        options = [Option("promote", "promote", "Promote", "flip it, and remove its upgrades")]
    title = f"{name(game, unit)} levels up"
    choice = game.choose(Question.LEVEL_UP, unit.owner, title, [*options, decline()], piece=unit)
    if choice == "promote":
        flip(game, unit, True)
        game.say("{} levels up", unit, piece=unit, rule="LVL-5")
    elif choice:
        give_upgrade(game, unit, choice)
        game.say("{} levels up", unit, kind="chosen", piece=unit, rule="LVL-3")
