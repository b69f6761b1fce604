"""Face-down landmarks: looking, exploring and revealing (LAND). One is identified only when it is seen."""

from collections.abc import Iterable

from msgspec.structs import replace

from tabletop.engine.game import Game
from tabletop.engine.hexes import distance
from tabletop.engine.hooks import Hooks, Own, Stage
from tabletop.engine.prompts import Offer, Option, Question
from tabletop.engine.rule import Rule
from tabletop.engine.state import Piece, count, word
from tabletop.engine.tasks import task
from tabletop.rules.combat.step import ATTACKING
from tabletop.rules.pieces.kinds import near_to, units_of
from tabletop.rules.pieces.zones import refresh
from tabletop.rules.terrain.influence import all_gates

UNKNOWN = "unknown-landmark"
LANDMARKS = "landmarks"
ANY_BACK = "any"
COVER_WELL = Own("cover-well")
EXPLORED = "turn.explored"
SEEN = "seen"  # a person has looked at it


def cover_wells(game: Game) -> None:
    """A swamp nearest each gate unless the map has placed the swamps, and any landmark on the rest."""
    wells = [at for at in game.board.wells() if not game.occupant(at)]
    placed = any(piece.back == "swamp" for piece in game.on_map())
    owners = game.kit.scenario.swamps
    served = [gate for gate in all_gates(game) if owners is None or gate.owner in owners]
    swamps = {min(wells, key=lambda at: distance(at, gate.at)) for gate in served if wells and not placed}
    for at in wells:
        landmark = game.create(UNKNOWN, zone="map", at=at, back="swamp" if at in swamps else ANY_BACK)
        if game.forbids(landmark, COVER_WELL):
            game.delete(landmark)


def face_down(game: Game) -> list[Piece]:
    return [piece for piece in game.on_map() if piece.back]


def candidates(game: Game, landmark: Piece) -> list[str]:
    """The chips that it could be, leaving enough for the other landmarks whose backs are known."""
    pile, chips = game.pile(LANDMARKS), game.kit.chips
    if landmark.back != ANY_BACK:
        return [chip for chip in pile if landmark.back in chips[chip].backs] or pile
    wanted = [other.back for other in face_down(game) if other.chip == UNKNOWN]
    spare = {back for chip in pile for back in chips[chip].backs}
    spare = {back for back in spare if sum(back in chips[chip].backs for chip in pile) > wanted.count(back)}
    return [chip for chip in pile if not spare.isdisjoint(chips[chip].backs)] or pile


@task
def identify(game: Game, landmark: Piece, faction: str) -> None:
    """Look at a face-down landmark."""
    bag = candidates(game, landmark) if landmark.chip == UNKNOWN else []
    for rule in game.hooks(Hooks.modify_landmarks, landmark) if bag else ():
        bag = rule.modify_landmarks(game, landmark, bag)
    if bag:
        chip = game.draw("landmark", faction, "Which landmark is it?", bag, piece=landmark)
        game.take(LANDMARKS, chip)
        game.update(landmark, chip=chip)


@task
def report_look(game: Game, landmark: Piece) -> None:
    """Note what a face-down landmark is."""
    game.note(landmark, SEEN)
    game.say("It is {:chip}", landmark, kind="info", piece=landmark, rule="LAND-11")
    game.detail("On the {:place}; it stays face down", landmark.at)


@task
def explore(game: Game, landmark: Piece, faction: str) -> None:
    """Explore a landmark."""
    game.note(landmark, EXPLORED)
    game.note(landmark, SEEN)
    game.then(identify(landmark, faction), reveal_or_leave(landmark, faction))


def face_of(landmark: Piece) -> Piece:
    """A copy that lies face up, for asking what its talents say."""
    return replace(landmark, id=f"face of {landmark.id}", back="")


@task
def reveal_or_leave(game: Game, landmark: Piece, faction: str) -> None:
    """Reveal an explored landmark, or leave it face down."""
    face = face_of(landmark)
    options = [
        Option("reveal", True, "Reveal it", chip=landmark.chip, blocked=game.forbids(face, "be-revealed")),
        Option("leave", False, "Leave it face down", blocked=game.forbids(face, "stay-hidden")),
    ]
    if all(option.blocked for option in options):
        options[1].blocked = ""
    if game.choose(Question.REVEAL, faction, f"It is {game.chip(face).name}", options, piece=landmark):
        game.then(reveal(landmark, faction, options[1].blocked))
    else:
        game.say("Leave the landmark face down", kind="chosen", piece=landmark, rule="LAND-1")
        if options[0].blocked:
            game.detail("It is {:chip}. {}", landmark, options[0].blocked)


@task
def reveal(game: Game, landmark: Piece, faction: str, forced_by: str = "") -> None:
    """Turn an identified landmark face up."""
    if landmark.back:
        game.note(landmark, "back", landmark.back)
        game.update(landmark, back="")
        refresh(game, landmark)
        game.say("Reveal {}", landmark, piece=landmark, rule="LAND-4")
        if forced_by:
            game.detail("{}", forced_by)
        game.then(*game.reactions(Hooks.revealed, landmark, faction))


def hide(game: Game, landmark: Piece) -> None:
    game.update(landmark, back=word(landmark, "back") or ANY_BACK, health=0)


class Exploration(Rule, always=True):
    """It comes after spires fire, and ends with the first attack."""

    def offers(self, game: Game, faction: str, stage: Stage) -> Iterable[Offer]:
        if stage == "attack" and not count(game.faction(faction), ATTACKING):
            units = units_of(game, faction)
            for landmark in face_down(game) if units else ():
                if (beside := near_to(units, landmark.at, 1)) and not count(landmark, EXPLORED):
                    yield self.offer("Explore", landmark.id, at=landmark.at, note="a landmark", by=beside[0])

    def remarks(self, game: Game, piece: Piece) -> Iterable[str]:
        if piece.back and count(piece, SEEN):
            yield f"You have seen it: {game.chip(piece).name}."

    def use(self, game: Game, choice: str) -> None:
        game.then(explore(game.piece(choice), game.state.turn))
