"""Sets a scenario up: factions, barracks, the map's pieces, landmarks and the market (SET, AI-SET)."""

import secrets
from collections.abc import Iterable

from msgspec import Struct

from content import library
from content.entries import Entries, corrected
from content.scenario import Kit, MapPiece, Scenario
from tabletop.engine.game import Game
from tabletop.engine.hooks import Hooks
from tabletop.engine.state import Faction, Notes, State
from tabletop.engine.tasks import task
from tabletop.rules.economy.market import EARTHSCAPES, MARKET, market_size
from tabletop.rules.economy.spires import starting_upgrades
from tabletop.rules.flow.waves import play_wave
from tabletop.rules.pieces.kinds import is_spire
from tabletop.rules.pieces.zones import fetch, refresh
from tabletop.rules.terrain.landmarks import LANDMARKS, UNKNOWN, cover_wells
from tabletop.scenarios.rulebook import build_game
from tabletop.scenarios.sites import choose_site


class Choices(Struct, frozen=True, kw_only=True):
    """What the player settles before a game."""

    seed: int
    at_table: bool = False
    options: dict[str, str] = {}
    boxes: tuple[str, ...] = ("base",)  # whose chips join the market and landmarks; the base game's always do
    advantages: tuple[str, ...] = ()  # rule ids
    carryover: Notes = {}  # from the last chapter; the game starts with these notes
    entries: Entries | None = None  # the owner's, which win over the kit's own figures


def fresh_seed() -> int:
    return secrets.randbelow(1 << 31)


def campaign_boxes(scenario: Scenario, chosen: tuple[str, ...]) -> tuple[str, ...]:
    """Whoever plays an expansion's campaign owns its box, so its market chips are in."""
    own = (faction for faction in scenario.players if faction in library.boxes())
    return tuple(dict.fromkeys((*chosen, *own)))


def practice_kit(scenario_id: str) -> Kit:
    return library.kit(library.scenario(scenario_id), library.practice_map(scenario_id))


def seat_factions(people: Iterable[str], ais: Iterable[str]) -> dict[str, Faction]:
    """AI factions oppose the people, and each side is friendly within itself (AI-GEN-4)."""
    people, ais = list(people), list(ais)
    factions = [Faction(name, foes=list(ais)) for name in people]
    factions += [Faction(name, ai=True, foes=list(people)) for name in ais]
    return {faction.id: faction for faction in factions}


def fill_barracks(game: Game, faction: str) -> None:
    """Adds the faction's chips that are not already in the game. A two-faced chip is one piece."""
    for chip in game.kit.chips.values():
        if chip.faction == faction:
            held = sum(piece.chip in (chip.id, chip.reverse) for piece in game.state.pieces.values())
            for _ in range(chip.copies - held):
                game.create(chip.id, faction)


def new_game(kit: Kit, choices: Choices) -> Game:
    """A game with its pieces in place, that has yet to `run`."""
    kit = corrected(kit, choices.entries)
    scenario = kit.scenario
    factions = seat_factions(scenario.players, scenario.opponents)
    factions[scenario.players[0]].rules = list(choices.advantages)
    for loan in scenario.loans:
        factions[loan.faction].borrows.append(loan.id)
    state = State(
        seed=choices.seed, at_table=choices.at_table, factions=factions, notes=dict(choices.carryover)
    )
    state.order = list(dict.fromkeys((*scenario.waves[0].order, *factions)))
    defaults = {option.id: next(iter(option.choices)) for option in library.book_options().values()}
    state.options = defaults | choices.options
    game = build_game(kit, state)
    for faction in factions:
        fill_barracks(game, faction)
    for fortress in kit.layout.fortresses:
        game.create(
            "fortress-gate", fortress.faction, id=f"{fortress.faction}-gate", zone="map", at=fortress.at
        )
        game.update(factions[fortress.faction], gate_health=fortress.health)
    _make_piles(game, choices.boxes)
    for piece in kit.layout.pieces:
        _place(game, piece)
    cover_wells(game)
    game.then(set_up())
    return game


def _make_piles(game: Game, chosen: tuple[str, ...]) -> None:
    kit = game.kit
    boxes = {
        "base",
        *kit.scenario.needs_boxes,
        *(box for box in chosen if box in (kit.scenario.boxes or chosen)),
    }
    for chip in kit.chips.values():
        if chip.box in boxes and chip.faction in ("market", "landmark") and "unique" not in chip.backs:
            game.put(MARKET if chip.faction == "market" else LANDMARKS, *[chip.id] * chip.copies)
    for chip_id in kit.scenario.set_aside:
        _take_out(game, chip_id)
    for faction, held in kit.scenario.barracks.items():
        for chip_id in held:
            _take_out(game, chip_id)
            game.create(chip_id, faction)
    used = {placement.tile for placement in kit.layout.tiles}
    spare = (
        t for t in kit.tiles.values() if t.kind == "earthscape" and t.box in boxes and t.number not in used
    )
    game.put(EARTHSCAPES, *(str(tile.number) for tile in spare))


def _take_out(game: Game, chip: str) -> None:
    for pile in (LANDMARKS, MARKET):
        if chip in game.pile(pile):
            game.take(pile, chip)


def _place(game: Game, shown: MapPiece) -> None:
    _take_out(game, shown.chip)
    piece = fetch(game, shown.owner, shown.chip or UNKNOWN)
    game.relocate(piece, "map", shown.at)
    game.update(piece, back=shown.back, promoted=shown.promoted)
    if not shown.back:
        refresh(game, piece)
    if shown.health is not None:
        game.update(piece, health=shown.health)
    usual = starting_upgrades(game, piece) if is_spire(game, piece) else []
    game.update(piece, upgrades=usual if shown.upgrades is None else list(shown.upgrades))


@task
def set_up(game: Game) -> None:
    """Finish the set-up."""
    game.say("Set-up", kind="heading")
    game.then(*(choose_site(fortress.faction) for fortress in game.kit.layout.fortresses if fortress.sites))
    game.then(*game.reactions(Hooks.before_market_stack), *game.reactions(Hooks.game_started))
    game.then(open_market(), play_wave())


@task
def open_market(game: Game) -> None:
    """Lay out the market."""
    if game.state.at_table:
        tile = " and the top earthscape" if game.kit.scenario.earthscapes else ""
        game.say("Shuffle the market stack", rule="SET-5")
        game.detail("Offer {} chips" + tile, market_size(game))
