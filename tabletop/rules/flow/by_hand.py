"""Rules whose text the app does not have. It keeps track of them, and the player applies them with Fix."""

from collections.abc import Iterable
from functools import lru_cache

from msgspec.structs import replace

from content.figures import Card
from tabletop.engine.game import Game
from tabletop.engine.hooks import Stage
from tabletop.engine.prompts import Offer, Option, Question
from tabletop.engine.rule import RULES, Rule, Talent, parse_talent
from tabletop.engine.state import Piece, count
from tabletop.engine.tasks import task
from tabletop.rules.economy.resources import RELICS, named_relics, quote, set_relics, which_relic
from tabletop.rules.pieces.kinds import units_in_play
from tabletop.rules.wording import listed


def by_hand_talents(game: Game, piece: Piece) -> list[str]:
    """The talents on a piece, as printed, that no rule carries out. Their text is that of `by-hand`."""
    return [*_without_a_rule(game.printed_talents(piece))]


@lru_cache(maxsize=256)
def _without_a_rule(printed: tuple[str, ...]) -> tuple[str, ...]:
    kinds = {talent: RULES.get((parse_talent(talent)[0], False)) for talent in printed}
    return tuple(talent for talent, kind in kinds.items() if not (kind and issubclass(kind, Talent)))


@task
def apply_by_hand(game: Game, faction: str, what: str, text: str = "card") -> None:
    """Apply a card by hand."""
    _apply(game, faction, what, None, text)


def _apply(game: Game, faction: str, what: str, card: Card | None, text: str = "card") -> None:
    hint = f"Do what your {text} says, and enter any change with Fix."
    if card and card.text:
        hint = f"“{card.text}” Enter any change with Fix."
    done = [Option("done", None, "Done", closes=True)]
    game.choose(Question.BY_HAND, faction, what, done, hint=hint, always=True)
    game.say("{}: applied by hand", what, kind="info")
    quote(game, card)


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
        card = game.kit.cards.get(self.id)
        yield replace(self.offer(card.name if card else self.name, stops=False, note="by hand"), card=card)

    def use(self, game: Game, choice: str) -> None:
        card = game.kit.cards.get(self.id)
        _apply(game, self.faction, card.name if card else self.name, card)


def is_by_hand(rule: str) -> bool:
    return issubclass(RULES.get((rule, False), Rule), UnknownAdvancement)


class Relics(Rule, always=True):
    def offers(self, game: Game, faction: str, stage: Stage) -> Iterable[Offer]:
        named = named_relics(game, faction)
        for key in named:
            card = game.kit.relics[key]
            offer = self.offer(f"Play {card.name}", f"{faction}:{key}", stops=False, note="by hand")
            yield replace(offer, card=card)
        if count(game.faction(faction), RELICS) > len(named):
            yield self.offer("Play a relic", faction, stops=False, note="by hand")

    def use(self, game: Game, choice: str) -> None:
        faction, _, key = choice.partition(":")
        named = named_relics(game, faction)
        if not key and game.kit.relics and (key := which_relic(game, faction)):
            set_relics(game, faction, count(game.faction(faction), RELICS), [*named, key])
        game.then(play_relic(faction, key), put_relic_away(faction, key))

    def status(self, game: Game, faction: str) -> Iterable[str]:
        if held := count(game.faction(faction), RELICS):
            yield f"Relics held: {held}"
        for card in (game.kit.relics[key] for key in named_relics(game, faction)):
            yield f"{card.name}: “{card.text}”" if card.text else card.name


@task
def play_relic(game: Game, faction: str, relic: str) -> None:
    """Apply a relic by hand."""
    card = game.kit.relics.get(relic)
    _apply(game, faction, f"Play {card.name if card else 'a relic'}", card)


@task
def put_relic_away(game: Game, faction: str, relic: str = "") -> None:
    """Discard a relic that is used up (GEAR-8)."""
    options = [Option("discard", True, "Discard it"), Option("keep", False, "It stays in play")]
    held = count(game.faction(faction), RELICS)  # a fix may have discarded it already
    if held and game.choose("relic-spent", faction, "Is the relic used up?", options):
        set_relics(game, faction, held - 1, [key for key in named_relics(game, faction) if key != relic])
        game.say("Discard the relic", kind="chosen", rule="GEAR-8")
