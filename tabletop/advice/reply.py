"""What the AI would do between some answers of mine and my next turn, with the chance of each loss."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from msgspec import Struct

from tabletop.advice.caution import careful_search
from tabletop.advice.chances import falling, in_words
from tabletop.advice.forecast import Blows, Forecast
from tabletop.engine.game import Game
from tabletop.engine.hexes import Hex
from tabletop.engine.state import Piece
from tabletop.rules.pieces.kinds import is_spire
from tabletop.rules.wording import capital, plain_name, plural

MOST_LINES = 4
WORK = 400  # answers, after which unlikely results are sampled


class Line(Struct, frozen=True):
    chip: str  # whose picture goes with it
    headline: str
    detail: str
    harmful: bool
    lost: str = ""  # the piece whose fall it tells of
    hurt: str = ""  # or the name of mine that it tells of a blow to


class Reply(Struct, frozen=True):
    moves: tuple[tuple[str, tuple[Hex, ...]], ...]  # theirs, if every die shows its likeliest result
    strikes: tuple[tuple[str, Hex, Hex], ...]
    lines: tuple[Line, ...]  # those that matter most, the worst first
    losses: tuple[tuple[str, Fraction], ...]  # my side's pieces, the likeliest first
    assumes: str
    exact: bool  # no die or draw comes into it, so this is what will happen


def reply(game: Game, keys: Sequence[str], seed: int) -> Reply:
    """If the prompts get these answers, and the rest of my turn goes as proposed."""
    seen = Forecast(game, keys, _as_proposed, WORK, seed)
    losses = sorted(((piece, seen.capped(p)) for piece, p in seen.losses.items()), key=lambda each: -each[1])
    rated = sorted(_rated_lines(seen), key=lambda each: (not each[1].lost, not each[1].harmful, -each[0]))
    lines = rated[: max(MOST_LINES, sum(line.harmful for _, line in rated))]
    return Reply(
        tuple((step.piece, step.path) for step in seen.story if not step.strike),
        tuple((step.piece, step.path[0], step.path[-1]) for step in seen.story if step.strike),
        tuple(line for _, line in lines),
        tuple(losses),
        _assumes(seen),
        exact=not seen.by_chance,
    )


def _as_proposed(game: Game) -> tuple[list[str], int]:
    search, _ = careful_search(game)
    return search.keys, search.work


def _rated_lines(seen: Forecast) -> Iterator[tuple[float, Line]]:
    """A loss has one line, whatever shares in it, so that the chance given is the whole chance."""
    game, side = seen.game, seen.stakes.side
    for piece in seen.lost.values():
        yield 2 + 5 * float(seen.losses[piece.id]), _loss(seen, piece)
    actors = set()
    for blows in seen.blows.values():
        actors.add(blows.source.id)
        harmful, happens = blows.target.owner in side, float(sum(blows.damage.values()))
        # What my own units' attacks do is on the proposal's card already.
        defends = blows.source.owner in side and (blows.kind == "retaliation" or is_spire(game, blows.source))
        if harmful and blows.kind != "retaliation" and not blows.fells:
            yield happens * (1 + 2 * game.chip(blows.target).gate), _blow(seen, blows, harmful=True)
        elif defends and not harmful and blows.fells:
            yield float(blows.fells) / 2, _blow(seen, blows, harmful=False)
    for piece in seen.arrived.values():
        chance = seen.capped(seen.arrivals[piece.id])
        detail = "A new chip of theirs" + f"; {in_words(chance)}" * (chance < 1)
        yield float(chance), Line(piece.chip, f"{capital(plain_name(game, piece))} comes in", detail, True)
    for step in seen.story:
        if not step.strike and step.piece not in actors and (mover := game.find(step.piece)):
            actors.add(step.piece)
            moves = f"{capital(plain_name(game, mover))} moves"
            yield 0, Line(mover.chip, moves, plural(len(step.path) - 1, "hex"), False)


def _loss(seen: Forecast, piece: Piece) -> Line:
    """The board's tags and dotted lines tell twins apart, so the names are short."""
    called = capital(plain_name(seen.game, piece))
    headline = f"{called} {falling(seen.capped(seen.losses[piece.id]))}"
    blows = [each for each in seen.blows.values() if each.target.id == piece.id and each.fells]
    verbs = {plain_name(seen.game, each.source): _verb(seen, each) for each in blows}
    doers = (f"{source} {verb} it" for source, verb in verbs.items())
    return Line(
        piece.chip,
        headline,
        capital("; ".join(doers) or "to terrain or a talent, not a blow"),
        True,
        piece.id,
    )


def _verb(seen: Forecast, blows: Blows) -> str:
    if blows.kind == "attack":
        return "fires at" if is_spire(seen.game, blows.source) else "attacks"
    return "strikes back at" if blows.kind == "retaliation" else "hurts"


def _blow(seen: Forecast, blows: Blows, *, harmful: bool) -> Line:
    source, target = (plain_name(seen.game, piece) for piece in (blows.source, blows.target))
    detail = f"{capital(target)} {falling(seen.capped(blows.fells))}" if blows.fells else _damage(blows)
    headline = f"{capital(source)} {_verb(seen, blows)} {target}"
    return Line(blows.source.chip, headline, detail, harmful, hurt=target * harmful)


def _damage(blows: Blows) -> str:
    happens, usual = sum(blows.damage.values()), max(blows.damage, key=blows.damage.__getitem__)
    words = f"{usual or 'No'} damage"
    if happens > 1:
        return f"{words} at a time, and it may come again"
    if happens < 1:
        return f"{words}; {in_words(happens)}"
    if len(blows.damage) == 1:
        return words
    return f"{words}, usually" if 2 * blows.damage[usual] >= happens else f"{words} or so"


def _assumes(seen: Forecast) -> str:
    words = f"If {'everyone plays' if seen.partner_played else 'you play'} on as proposed, with no ability"
    if seen.sampled:
        return f"{words}. Too many dice to count: the odds are estimates."
    return f"{words}. Dots show the likeliest dice." if seen.by_chance else f"{words}."
