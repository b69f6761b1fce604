"""Rules whose text the app does not have. It keeps track of them, and the player applies them with Fix."""

from collections.abc import Iterable

from tabletop.engine.game import Game
from tabletop.engine.hooks import Stage
from tabletop.engine.prompts import Offer, Option, Question
from tabletop.engine.rule import RULES, Rule, Talent, parse_talent
from tabletop.engine.state import Piece, count
from tabletop.engine.tasks import task
from tabletop.rules.economy.resources import RELICS
from tabletop.rules.pieces.kinds import units_in_play
from tabletop.rules.wording import listed


def by_hand_talents(game: Game, piece: Piece) -> list[str]:
    """The talents on a piece, as printed, that no rule carries out. Their text is that of `by-hand`."""
    kinds = {talent: RULES.get((parse_talent(talent)[0], False)) for talent in game.printed_talents(piece)}
    return [talent for talent, kind in kinds.items() if not (kind and issubclass(kind, Talent))]


@task
def apply_by_hand(game: Game, faction: str, what: str, text: str = "card") -> None:
    """Apply a card by hand."""
    hint = f"Do what your {text} says, and enter any change with Fix."
    done = [Option("done", None, "Done", closes=True)]
    game.choose(Question.BY_HAND, faction, what, done, hint=hint, always=True)
    game.say("{}: applied by hand", what, kind="info")


def unknown_rules_notice(game: Game) -> str:
    names = [rule.replace("-", " ").title() for rule in game.unknown_rules()]
    return f"This version no longer knows {listed(names)}. Play it by hand, with Fix." if names else ""


class ByHand(Rule, always=True):
    def round_started(self, game: Game) -> None:
        if notice := unknown_rules_notice(game):
            game.say("A rule is missing")
            game.detail("{}", notice)

    def turn_started(self, game: Game, faction: str) -> None:
        # A landmark has no turn of its own, so the players are reminded of it in theirs.
        owners = (faction,) if game.is_ai(faction) else (faction, "")
        on_map = (piece for piece in game.on_map() if piece.owner in owners)
        for piece in dict.fromkeys((*on_map, *units_in_play(game, faction))):
            if talents := by_hand_talents(game, piece):
                game.say("Remember {}", piece, piece=piece)
                game.detail("{}: by hand, with Fix", talents)


class UnknownAdvancement(Rule, abstract=True):
    """Its timing is unknown too, so it waits in the tray at every window."""

    def offers(self, game: Game, faction: str, stage: Stage) -> Iterable[Offer]:
        yield self.offer(f"{self.name}", stops=False, note="by hand")

    def use(self, game: Game, choice: str) -> None:
        game.then(apply_by_hand(self.faction, self.name))


class Relics(Rule, always=True):
    def offers(self, game: Game, faction: str, stage: Stage) -> Iterable[Offer]:
        if count(game.faction(faction), RELICS):
            yield self.offer("Play a relic", faction, stops=False, note="by hand")

    def use(self, game: Game, choice: str) -> None:
        game.then(apply_by_hand(choice, "Play a relic"), put_relic_away(choice))

    def status(self, game: Game, faction: str) -> Iterable[str]:
        if held := count(game.faction(faction), RELICS):
            yield f"Relics held: {held}"


@task
def put_relic_away(game: Game, faction: str) -> None:
    """Discard a relic that is used up (GEAR-8)."""
    options = [Option("discard", True, "Discard it"), Option("keep", False, "It stays in play")]
    held = count(game.faction(faction), RELICS)  # a fix may have discarded it already
    if held and game.choose("relic-spent", faction, "Is the relic used up?", options):
        game.tally(game.faction(faction), RELICS, -1)
        game.say("Discard the relic", kind="chosen", rule="GEAR-8")
