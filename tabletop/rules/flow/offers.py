"""Collects the optional abilities that are legal at a window."""

from collections.abc import Iterable

from tabletop.engine.game import Game
from tabletop.engine.hooks import Hooks, Stage
from tabletop.engine.prompts import Offer
from tabletop.engine.state import Piece
from tabletop.rules.flow.ending import review

TURN_STAGES: tuple[Stage, ...] = ("start", "move", "ready", "attack", "end")


def offers_at(game: Game, faction: str, stage: Stage) -> list[Offer]:
    if game.is_ai(faction):
        return []
    rules = game.hooks(Hooks.offers, faction)
    return game.prepared(
        ("offers", faction, stage),
        lambda: _reviewed(offer for rule in rules for offer in rule.offers(game, faction, stage)),
    )


def offers_around_move(game: Game, unit: Piece, moved: bool) -> list[Offer]:
    if not game.is_active(unit):
        return []
    rules = game.hooks(Hooks.move_offers, unit)
    return _reviewed(offer for rule in rules for offer in rule.move_offers(game, unit, moved))


def _reviewed(offers: Iterable[Offer]) -> list[Offer]:
    found = {offer.key: offer for offer in offers}
    for offer in found.values():
        offer.tasks = (*offer.tasks, review())
    return list(found.values())
