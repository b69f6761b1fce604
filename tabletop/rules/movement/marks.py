"""Marks: what a faction's units march on (PREP-1, PREP-2, AI-MARK)."""

from msgspec import Struct

from content.scenario import MarkLine, MarkTerm
from tabletop.engine.effects import Word
from tabletop.engine.game import Game
from tabletop.engine.prompts import Option, Question
from tabletop.engine.state import Piece
from tabletop.engine.tasks import task
from tabletop.rules.combat.targets import attack_ban, forecast
from tabletop.rules.movement.routes import NO_ROUTE, route_length
from tabletop.rules.pieces.kinds import gates, is_gate, is_hero, is_minion, is_spire, opposes
from tabletop.rules.terrain.influence import leads_to_all
from tabletop.rules.wording import capital, name

FIXED_MARK = "wave.fixed-mark"  # on a unit or a faction: the player's word, which no line has to allow
ANY_GATE = (MarkTerm(kind="gate"),)
_SPIRE_HUNT = (MarkTerm(kind="spire", damageable=True, nearest="unit"),)
_KINDS = {"hero": is_hero, "minion": is_minion, "spire": is_spire}


class Candidate(Struct, frozen=True):
    unit: Piece  # the unit whose routes are measured
    mark: Piece
    term: MarkTerm
    rank: int  # the term's place in the fall-back order


def lines_for(game: Game, unit: Piece) -> list[MarkLine]:
    """The mark lines that apply to a unit, the most specific first (AI-MARK-1)."""
    return game.lasting(("mark lines", unit.id), lambda: _lines(game, unit)) if unit.owner else []


def _lines(game: Game, unit: Piece) -> list[MarkLine]:
    own = game.lasting(("faction lines", unit.owner), lambda: _faction_lines(game, unit.owner))
    names = dict.fromkeys((unit.chip, unit.tag, "heroes" if "heroes" in own and is_hero(game, unit) else ""))
    return [*[own[who] for who in names if who and who in own], own[""]]


def _faction_lines(game: Game, faction: str) -> dict[str, MarkLine]:
    own = {line.who: line for line in game.kit.scenario.marks if line.faction == faction}
    own.setdefault("", MarkLine(faction=faction, order=ANY_GATE))
    if game.is_ai(faction) and game.plays("ai-hero-default-mark", "spires"):
        own.setdefault("heroes", MarkLine(faction=faction, who="heroes", order=_SPIRE_HUNT))
    return own


def qualifies(game: Game, faction: str, term: MarkTerm, piece: Piece) -> bool:
    if piece.zone != "map" or piece.back:
        return False
    if not is_gate(game, piece):
        chip = game.chip(piece)
        named_token = term.chip == piece.chip and not chip.gate
        if term.kind == "gate" or piece.idle or (chip.kind in ("gate", "token") and not named_token):
            return False
    if not (term.piece or term.owner or term.chip) and not opposes(game, faction, piece):
        return False
    return (
        term.piece in ("", piece.id)
        and term.owner in ("", piece.owner)
        and term.chip in ("", piece.chip)
        and (not term.letter or piece.at in game.board.letters.get(term.letter, ()))
        and (term.kind in ("", "gate") or _KINDS[term.kind](game, piece))
    )


def _slot(game: Game, unit: Piece, line: MarkLine) -> str:
    """Where the mark is kept. An AI hero with a line of its own has a mark of its own (AI-MARK-5)."""
    own = line.who in ("heroes", unit.chip) and game.is_ai(unit.owner) and is_hero(game, unit)
    return unit.id if own or line.each_move else line.who


def _can_damage(game: Game, unit: Piece, mark: Piece) -> bool:
    beside = game.imagine(unit, (mark.at[0], mark.at[1] + 1))
    return not attack_ban(game, beside, mark) and forecast(game, beside, mark).hurts


def _suits(game: Game, unit: Piece, term: MarkTerm, mark: Piece) -> bool:
    if term.joined and not any(leads_to_all(game, gate.at, [mark.at]) for gate in gates(game, unit.owner)):
        return False
    return qualifies(game, unit.owner, term, mark) and (not term.damageable or _can_damage(game, unit, mark))


def _current(game: Game, unit: Piece, line: MarkLine) -> Piece | None:
    faction = game.state.factions[line.faction]
    fixed = unit.notes.get(FIXED_MARK) or (not line.who and faction.notes.get(FIXED_MARK))
    if fixed and (named := game.find(str(fixed))) and named.zone == "map" and named.id != unit.id:
        return named
    slot = _slot(game, unit, line)
    mark = game.state.pieces.get(faction.marks.get(slot, ""))
    if mark is None:
        return None
    for term in line.order:
        if _suits(game, unit, term, mark) if slot == unit.id else qualifies(game, line.faction, term, mark):
            return mark
    return None


def mark_of(game: Game, unit: Piece) -> Piece | None:
    for line in lines_for(game, unit):
        if mark := _current(game, unit, line):
            return mark
    return None


def distance_to_mark(game: Game, unit: Piece) -> int:
    mark = mark_of(game, unit)
    return route_length(game, unit, mark.at) if mark else NO_ROUTE


def _named_later(line: MarkLine, rank: int, piece: Piece) -> bool:
    """In "closest hero > Nucleus", the first term means any other hero, or the second would mean nothing."""
    return not line.order[rank].chip and any(term.chip == piece.chip for term in line.order[rank + 1 :])


def _open_line(game: Game, unit: Piece) -> tuple[MarkLine, list[Candidate]] | None:
    """The line for which a mark has to be picked, with what it could be."""
    for line in lines_for(game, unit):
        if _current(game, unit, line):
            return None
        candidates = [
            Candidate(unit, piece, term, 0 if line.either else rank)
            for rank, term in enumerate(line.order)
            for piece in game.on_map()
            if piece is not unit and _suits(game, unit, term, piece) and not _named_later(line, rank, piece)
        ]
        # A faction's own line is the last resort, so its mark stands even without a route.
        if any(not line.who or route_length(game, unit, c.mark.at) != NO_ROUTE for c in candidates):
            return line, candidates
    return None


def reconsider_mark(game: Game, unit: Piece) -> None:
    """Some lines are read afresh before every move, as an AI hero's is in some books (AI-MARK-5)."""
    afresh = any(line.each_move for line in lines_for(game, unit)) and not game.forbids(unit, "move")
    if unit.owner and (afresh or game.plays("ai-hero-marks", "every-move")):
        faction = game.faction(unit.owner)
        game.update(faction, marks={slot: mark for slot, mark in faction.marks.items() if slot != unit.id})


def needs_mark(game: Game, unit: Piece) -> bool:
    return _open_line(game, unit) is not None


@task
def settle_mark(game: Game, unit: Piece) -> None:
    """Pick a mark."""
    found = _open_line(game, unit)
    if found is None:
        return
    line, candidates = found
    if not game.is_ai(unit.owner):
        candidates = [c for c in candidates if c.rank == candidates[0].rank]
    options: dict[str, Option[Candidate]] = {}
    for candidate in candidates:
        mark = candidate.mark
        options.setdefault(mark.id, Option(mark.id, candidate, capital(name(game, mark)), at=mark.at))
    chooser = game.people()[0] if line.either and game.is_ai(unit.owner) else unit.owner  # AI-MARK-3
    chosen = game.choose(Question.MARK, chooser, "Choose the mark", list(options.values()), hint=line.text)
    faction = game.faction(unit.owner)
    game.update(faction, marks={**faction.marks, _slot(game, unit, line): chosen.mark.id})
    alone = _slot(game, unit, line) == unit.id
    if not (alone and game.forbids(unit, "move")):
        announce_mark(game, unit, line, chosen.mark, alone=alone)


def announce_mark(game: Game, unit: Piece, line: MarkLine, mark: Piece, *, alone: bool) -> None:
    who: tuple[Word, ...]
    if alone or line.who in game.kit.chips:
        blanks, who = ("{}", (unit,)) if alone else ("{:chip}", (line.who,))
    else:
        units = "heroes" if line.who == "heroes" else f"{line.who.title()} units".strip()
        blanks, who = "{:whose} {}", (line.faction, units)
    rule = "stand-in" if line.origin == "stand-in" else ""
    game.say(blanks + " will march on {}", *who, mark, kind="info", piece=mark, rule=rule)
