"""What an optional ability would do, tried on a copy: to put the useful ones first, and to warn."""

from msgspec import Struct
from msgspec.structs import replace

from tabletop.bots.looking_ahead import blind_copy
from tabletop.engine.game import Game
from tabletop.engine.prompts import Offer, Prompt
from tabletop.narration.steps import Told, told
from tabletop.rules.flow.ending import objectives
from tabletop.rules.pieces.kinds import health, opposes

MOST_ANSWERS = 6  # that are made up to see an ability through


class Foreseen(Struct, frozen=True):
    steps: list[Told]
    then: str  # the question or die that the rest depends on


def _begun(game: Game, offer: Offer) -> Game:
    """With nothing else on the agenda, so that play stops where the ability does."""
    twin = blind_copy(game, 0)
    twin.journal.drain()
    twin.state.agenda[:] = [replace(task, answers={}) for task in reversed(offer.tasks)]
    twin.run()
    return twin


def foresee(game: Game, offer: Offer) -> Foreseen:
    """What it does for certain: any extra that it asks about is declined."""
    twin = _begun(game, offer)
    for _ in range(MOST_ANSWERS):
        closing = next((o for o in twin.prompt.legal() if o.closes), None) if twin.prompt else None
        if twin.prompt and closing:
            twin.answer(twin.prompt.id, closing.key)
    steps = [each for each in told(twin, twin.journal.steps) if each.step.is_visible]
    return Foreseen(steps, twin.prompt.title if twin.prompt else "")


def _seen_through(game: Game, offer: Offer) -> Game:
    twin = _begun(game, offer)
    for _ in range(MOST_ANSWERS):
        if twin.prompt and twin.prompt.kind in ("choose", "confirm"):
            twin.answer(twin.prompt.id, min(twin.prompt.legal(), key=lambda option: option.closes).key)
    return twin


def _gains_on_an_objective(game: Game, after: Game) -> bool:
    pairs = enumerate(zip(objectives(game), objectives(after), strict=True), start=1)
    return any(
        (then.met, then.done) > (now.met, now.done)
        for n, (now, then) in pairs
        if n not in game.state.objectives
    )


def _harms_a_foe(game: Game, after: Game, faction: str) -> bool:
    for foe in (piece for piece in game.on_map() if opposes(game, faction, piece)):
        left = after.find(foe.id)
        if left is None or left.zone != "map" or health(after, left) < health(game, foe):
            return True
        if len(left.upgrades) < len(foe.upgrades):
            return True
    return False


def _rank(game: Game, offer: Offer, faction: str) -> int:
    after = _seen_through(game, offer)
    if _gains_on_an_objective(game, after):
        return 0
    if _harms_a_foe(game, after, faction):
        return 1
    if offer.destroys:
        return 5
    # A piece's chance passes when it moves on. The faction's own are there again next turn.
    return 4 if not offer.stops else 2 if offer.piece or offer.at else 3


def abilities(prompt: Prompt) -> list[list[Offer]]:
    grouped: dict[tuple[str, str], list[Offer]] = {}
    for offer in prompt.offers:
        grouped.setdefault((offer.rule, offer.label), []).append(offer)
    return list(grouped.values())


def best_first(game: Game, prompt: Prompt) -> list[list[Offer]]:
    """The abilities that gain on an objective, then those that do something now, and then the rest."""
    found = abilities(prompt)
    if len(found) < 2:
        return found

    def ranked() -> list[list[Offer]]:
        return sorted(found, key=lambda offers: min(_rank(game, offer, prompt.faction) for offer in offers))

    return game.prepared(("abilities", prompt.id), ranked)
