"""Placing an earthscape (EARTH)."""

from collections.abc import Iterator

from content.scenario import Placement
from tabletop.engine.board import tile_hexes
from tabletop.engine.events import Deal
from tabletop.engine.game import Game
from tabletop.engine.hexes import Hex, hex_key, within
from tabletop.engine.hooks import Hooks
from tabletop.engine.prompts import Option, Price, Question
from tabletop.engine.tasks import task
from tabletop.rules.economy.resources import pay, too_dear
from tabletop.rules.economy.spires import construct, sites, spire_options
from tabletop.rules.pieces.stats import price
from tabletop.rules.pieces.zones import leave_game
from tabletop.rules.terrain.influence import gates_stay_joined, influence, usable_spires
from tabletop.rules.terrain.landmarks import ANY_BACK, LANDMARKS, UNKNOWN
from tabletop.rules.wording import decline, hex_options


def held_earthscapes(faction: str) -> str:
    """The pile of earthscapes beside a faction's barracks."""
    return f"{faction}-earthscapes"


def _price(game: Game, faction: str, tile: int) -> int:
    return price(game, faction, Deal("earthscape", str(tile)), 0)


def earthscape_options(game: Game, faction: str) -> list[Option[int]]:
    options = []
    for tile in map(int, game.pile(held_earthscapes(faction))):
        cost = _price(game, faction, tile)
        option = Option(
            f"earthscape:{tile}",
            tile,
            f"Earthscape {tile}",
            tile_text(game, tile),
            verb="lay",
            subject=str(tile),
        )
        option.price, option.blocked = Price(cost), too_dear(game, faction, cost)
        if not option.blocked and next(_fits(game, faction, tile), None) is None:
            option.blocked = "It fits nowhere within your influence."
        options.append(option)
    return options


def tile_text(game: Game, tile: int) -> str:
    return ", ".join(f"{part.terrain}{' well' if part.well else ''}" for part in game.kit.tiles[tile].hexes)


def placements(game: Game, faction: str, tile: int) -> list[Placement]:
    return list(_fits(game, faction, tile))


def _fits(game: Game, faction: str, tile: int) -> Iterator[Placement]:
    board, figures, groups = game.board, game.kit.tiles[tile], influence(game, faction)
    ours = {at for at, cell in board.cells.items() if cell.group in groups}
    shore = {near for at in ours for near in within(at, 1)}
    barred, overhang = uncoverable(game), game.plays("earthscape-overhang", "allowed")
    shapes = [tile_hexes(figures, Placement(tile=tile, at=(0, 0), rotation=turn)) for turn in range(6)]
    for q, r in sorted({near for at in shore for near in within(at, 1)}):
        for rotation, shape in enumerate(shapes):
            hexes = [(q + dq, r + dr) for dq, dr in shape]
            covered = sum(at in board.cells for at in hexes)
            if not barred.isdisjoint(hexes) or (0 < covered < len(hexes) and not overhang):
                continue
            placement = Placement(tile=tile, at=(q, r), rotation=rotation)
            if not (ours if covered else shore).isdisjoint(hexes) and keeps_paths(game, placement):
                yield placement


def uncoverable(game: Game) -> set[Hex]:
    """The hexes that no earthscape may cover (EARTH-4, EARTH-5)."""
    barred = {piece.at for piece in game.on_map() if not game.permits(piece, "be-covered")}
    barred |= game.board.mats | {stack.at for stack in game.state.stacks}
    if not game.plays("earthscape-stacking", "allowed"):
        barred |= {at for at, cell in game.board.cells.items() if cell.tile != cell.group}
    return barred


def keeps_paths(game: Game, placement: Placement) -> bool:
    """Whether every two gates that path joins now would still be joined (EARTH-6), and no rule objects."""
    if any(rule.forbids_earthscape(game, placement) for rule in game.hooks(Hooks.forbids_earthscape)):
        return False
    tile = game.kit.tiles[placement.tile]
    hexes = tile_hexes(tile, placement)
    laid = frozenset(at for part, at in zip(tile.hexes, hexes, strict=True) if part.terrain == "path")
    paths = frozenset(at for at in hexes if game.board.terrain(at) == "path")
    return gates_stay_joined(game, paths - laid, laid - paths)


def _anchor(game: Game, placement: Placement) -> Hex:
    """The hex by which a placement is picked and described: that of its first well."""
    tile = game.kit.tiles[placement.tile]
    parts = zip(tile.hexes, tile_hexes(tile, placement), strict=True)
    return next((at for part, at in parts if part.well), placement.at)


def placement_options(game: Game, found: list[Placement]) -> list[Option[Placement]]:
    return [
        Option(f"{hex_key(p.at)}/{p.rotation}", p, f"Earthscape {p.tile}", at=_anchor(game, p), tile=p)
        for p in found
    ]


def _warn_of_wells_out_of_reach(game: Game, faction: str, options: list[Option[Placement]]) -> None:
    """A tile in the sky is a hex group of its own, which only a spire's isle or a fortress gate reaches."""
    board, groups = game.board, influence(game, faction)
    spire_isles = {
        board.cells[spire.at].group for spire in usable_spires(game, faction) if spire.at in board.cells
    }
    by_gate = {at for f in game.kit.layout.fortresses if f.faction == faction for at in within(f.at, 1)}
    for option in options:
        hexes = tile_hexes(game.kit.tiles[option.value.tile], option.value)
        beneath = board.cells.get(_anchor(game, option.value))
        from_sky = spire_isles & board.groups_touching(hexes) or by_gate.intersection(hexes)
        if not (beneath.group in groups if beneath else from_sky):
            option.detail = "its well will be outside your influence"


@task
def place_earthscape(game: Game, faction: str, tile: int) -> None:
    """Place an earthscape."""
    options = placement_options(game, placements(game, faction, tile))
    if not options:
        game.say("Earthscape {} fits nowhere within your influence", tile, kind="info", rule="EARTH-3")
        return
    _warn_of_wells_out_of_reach(game, faction, options)
    hint = "Tap where its well goes, then turn it."
    placement = game.choose(
        "earthscape", faction, f"Place earthscape {tile}", options, hint=hint, propose=False
    )
    game.take(held_earthscapes(faction), str(tile))
    pay(game, faction, _price(game, faction, tile))
    hexes = lay_earthscape(game, placement)
    game.then(build_on_earthscape(faction, tuple(hexes)))
    if game.plays("earthscape-landmark", "landmark"):
        game.then(cover_new_wells(tuple(hexes)))


def lay_earthscape(game: Game, placement: Placement) -> list[Hex]:
    hexes = tile_hexes(game.kit.tiles[placement.tile], placement)
    game.lay(placement)
    covered = [piece for piece in game.on_map() if piece.at in hexes]
    well = _anchor(game, placement)
    game.say("Place earthscape {}", placement.tile, path=[well], rule="EARTH-3")
    game.detail("With its {:place}", well)
    for piece in covered:
        leave_game(game, piece)
    return hexes


@task
def build_on_earthscape(game: Game, faction: str, hexes: tuple[Hex, ...]) -> None:
    """Construct a spire on the new tile, within the same build option (EARTH-7)."""
    wells = {
        option.value: [at for at in sites(game, game.sample(option.value, faction)) if at in hexes]
        for option in spire_options(game, faction)
    }
    options = [
        *(option for option in spire_options(game, faction) if wells[option.value]),
        decline("No spire"),
    ]
    if chip := game.choose("earthscape-spire", faction, "A spire on the new well?", options, propose=False):
        at = game.choose(Question.SITE, faction, "Which well?", hex_options(wells[chip]), propose=False)
        game.then(construct(faction, chip, at))


@task
def cover_new_wells(game: Game, hexes: tuple[Hex, ...]) -> None:
    """Put a landmark on each new well that was left empty."""
    for at in hexes:
        spare = len(game.pile(LANDMARKS)) - sum(piece.chip == UNKNOWN for piece in game.on_map())
        if game.board.is_well(at) and not game.occupant(at) and spare > 0:
            landmark = game.create(UNKNOWN, zone="map", at=at, back=ANY_BACK)
            game.say("Place a face-down landmark", piece=landmark, rule="EARTH-8")
