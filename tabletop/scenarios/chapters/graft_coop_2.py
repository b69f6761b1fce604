"""The Graft's co-op chapter 2: Grafted Grasp."""

from collections.abc import Iterable

from content.scenario import Placement
from tabletop.engine.board import tile_hexes
from tabletop.engine.events import Defeat, Progress
from tabletop.engine.game import Game
from tabletop.engine.hooks import Act
from tabletop.engine.rule import Rule, parse_talent
from tabletop.engine.state import Phase, Piece, count, word
from tabletop.engine.tasks import task
from tabletop.rules.economy.market import EARTHSCAPE_ON_OFFER, EARTHSCAPES, discard_of, stock, take_from
from tabletop.rules.flow.ending import is_ending
from tabletop.rules.pieces.kinds import is_hero, is_spire
from tabletop.rules.terrain.earthscapes import cover_new_wells, keeps_paths, placement_options
from tabletop.scenarios.chapters.graft_coop_shared import (
    CAVERNS,
    GATE_HEALTH,
    GRAFT,
    INFESTED_HEROES,
    NARORA,
    ClosedCaverns,
    infested_progress,
)

AREAS = {2: "E", 3: "F"}  # by wave
HUNTED_WAVES = 3
BETRAYALS = "naroran-losses-to-graft"
DEPLOYED, BEATEN, CARRIED_OUT = "deployed-early", "beaten", "removed-by-carryover"  # on a hero


class SpreadingInfestation(Rule):
    def grants(self, game: Game, piece: Piece) -> Iterable[str]:
        chip = game.chip(piece)
        if (piece.owner, chip.faction, chip.kind) != (GRAFT, GRAFT, "minion"):
            return ()
        infests = any(parse_talent(talent)[0] == "infest" for talent in game.printed_talents(piece))
        return () if infests else ("Infest 0",)


class NeglectedIgnored(Rule):
    def silences(self, game: Game, piece: Piece, talent: str) -> bool:
        return talent == "neglected"


class OutOfTheCaverns(ClosedCaverns, name="Out of the Caverns"):
    def forbids(self, game: Game, piece: Piece, act: Act) -> str | None:
        fixed = piece.chip == CAVERNS and act in ("be-overloaded", "be-covered")
        return "The Lost Caverns cannot be removed from play." if fixed else None

    def instead_of_defeat(self, game: Game, victim: Piece, defeat: Defeat) -> bool:
        return self.instead_of_return(game, victim)

    def instead_of_return(self, game: Game, unit: Piece) -> bool:
        if stays := unit.chip == CAVERNS:
            game.also("The Lost Caverns stay in play", rule=self.id)
        return stays


class ShiftingGround(Rule):
    def forbids_earthscape(self, game: Game, placement: Placement) -> str | None:
        areas = {at for letter in AREAS.values() for at in game.board.letters.get(letter, ())}
        free = game.state.phase == "event" or areas.isdisjoint(
            tile_hexes(game.kit.tiles[placement.tile], placement)
        )
        return None if free else "Areas E and F are kept for the Event Phase."

    def phase_started(self, game: Game, phase: Phase) -> None:
        if phase == "event" and game.state.wave in AREAS:
            game.then(draw_for_area(AREAS[game.state.wave]))


def _fits_on(game: Game, letter: str, tile: int) -> list[Placement]:
    """A spire or landmark that stays on the area must not come to stand on the path."""
    area, figures = set(game.board.letters.get(letter, ())), game.kit.tiles[tile]
    found = []
    for placement in (Placement(tile=tile, at=at, rotation=turn) for at in sorted(area) for turn in range(6)):
        hexes = tile_hexes(figures, placement)
        paths = {at for part, at in zip(figures.hexes, hexes, strict=True) if part.terrain == "path"}
        if set(hexes) <= area and paths.isdisjoint(game.fixtures_by_hex()) and keeps_paths(game, placement):
            found.append(placement)
    return found


@task
def draw_for_area(game: Game, letter: str) -> None:
    """Draw earthscapes until one can be placed on a lettered area."""
    offered = game.pile(EARTHSCAPE_ON_OFFER)
    left = (*offered, *game.pile(EARTHSCAPES), *game.pile(discard_of(EARTHSCAPES)))
    if not any(_fits_on(game, letter, int(tile)) for tile in left):
        game.say("No earthscape that is left fits on {}", letter, kind="info")
        return
    tile = game.draw(
        "top-earthscape", GRAFT, "Which earthscape is on top?", offered or stock(game, EARTHSCAPES)
    )
    if offered:
        game.take(EARTHSCAPE_ON_OFFER, tile)
    else:
        take_from(game, EARTHSCAPES, tile)
    game.put(discard_of(EARTHSCAPES), tile)  # until it is laid, which a fix may prevent
    if _fits_on(game, letter, int(tile)):
        game.then(lay_on_area(letter, int(tile)))
    else:
        game.say("Discard earthscape {}", tile)
        game.detail("On {} it would cut the path", letter)
        game.then(draw_for_area(letter))


@task
def lay_on_area(game: Game, letter: str, tile: int) -> None:
    """Place an earthscape on a lettered area. Chips that stand there go back on top of it."""
    options = placement_options(game, _fits_on(game, letter, tile))
    if not options:  # Fix has changed the table since it was drawn
        game.then(draw_for_area(letter))
        return
    title, hint = f"Place earthscape {tile} on {letter}", "Tap where its well goes."
    placement = game.choose("earthscape", GRAFT, title, options, hint=hint, always=True)
    hexes = tile_hexes(game.kit.tiles[tile], placement)
    game.take(discard_of(EARTHSCAPES), str(tile))
    game.lay(placement)
    game.say("Place earthscape {} on {}", tile, letter, path=[placement.at])
    game.detail("Turn it as shown")
    if standing := [piece for piece in game.on_map() if piece.at in hexes]:
        game.also("Put {} back on top of it", standing)
    if game.plays("earthscape-landmark", "landmark"):
        game.then(cover_new_wells(tuple(hexes)))


def _hunted_heroes(game: Game) -> list[Piece]:
    """The heroes that have deployed in the first three waves, or that still may."""
    rows = game.kit.scenario.waves[max(game.state.wave - 1, 0) : HUNTED_WAVES]
    entries = (entry for row in rows for stack in row.stacks for entry in stack.units)
    coming = {entry.removesuffix("*") for entry in entries if isinstance(entry, str)}
    return [
        piece
        for piece in game.state.pieces.values()
        if DEPLOYED in piece.notes or (piece.chip in coming and CARRIED_OUT not in piece.notes)
        if game.chip(piece).kind == "hero"
    ]


class GraftedGrasp(Rule):
    def game_started(self, game: Game) -> None:
        if health := count(game.state, GATE_HEALTH):
            game.update(game.faction(NARORA), gate_health=health)
            game.say("Carryover", if_changed=True)
        removed = word(game.state, INFESTED_HEROES).split(",")
        for hero in [piece for piece in game.state.pieces.values() if piece.chip in removed]:
            game.relocate(hero, "gone")
            game.note(hero, CARRIED_OUT)
            game.say("Leave {} in the box", hero)
            game.detail("It was defeated while Infested in chapter 1")

    def became_active(self, game: Game, unit: Piece) -> None:
        if game.is_ai(unit.owner) and is_hero(game, unit) and game.state.wave <= HUNTED_WAVES:
            game.note(unit, DEPLOYED)

    def defeated(self, game: Game, victim: Piece, defeat: Defeat) -> None:
        if game.is_ai(victim.owner) and is_hero(game, victim):
            game.note(victim, BEATEN)
        if (defeat.faction, victim.owner) == (GRAFT, NARORA) and (
            game.is_unit(victim) or is_spire(game, victim)
        ):
            game.tally(game.state, BETRAYALS)
            if count(game.state, BETRAYALS) == 1:
                game.also("Objective 1 can no longer be met")

    def progress(self, game: Game) -> list[Progress]:
        betrayals, heroes = count(game.state, BETRAYALS), _hunted_heroes(game)
        beaten = sum(count(hero, BEATEN) for hero in heroes)
        hunted_down = beaten == len(heroes) and (beaten > 0 or game.state.wave >= HUNTED_WAVES)
        return [
            Progress(
                is_ending(game) and not betrayals,
                f"Failed: {betrayals} defeated" if betrayals else "None so far",
                share=not betrayals,
                lost=bool(betrayals),
            ),
            infested_progress(game, 8),
            Progress(hunted_down, f"{beaten} of {len(heroes)} heroes", beaten, beaten / max(len(heroes), 1)),
        ]

    def tallies(self, game: Game) -> dict[str, str]:
        return {BETRAYALS: "Narora lost to The Graft"}
