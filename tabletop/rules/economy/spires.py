"""Constructing and upgrading spires (BLD-4 to BLD-11, SPIRE-1, DEF-9)."""

from itertools import permutations

from content.figures import UPGRADES
from tabletop.engine.events import Deal
from tabletop.engine.game import Game
from tabletop.engine.hexes import Hex
from tabletop.engine.hooks import Hooks
from tabletop.engine.prompts import Option, Price, Question
from tabletop.engine.state import Piece, Task
from tabletop.engine.tasks import task
from tabletop.rules.economy.resources import can_pay, in_supply, pay, too_dear
from tabletop.rules.pieces.kinds import is_merc, is_spire, spires_of
from tabletop.rules.pieces.stats import capacity, price
from tabletop.rules.pieces.zones import fetch, in_barracks
from tabletop.rules.terrain.influence import influence
from tabletop.rules.wording import decline, hex_options, name, upgrade_name

FORTIFICATION_PRICE = 2


def spire_limit(game: Game) -> int:
    """LIM-7 and LIM-8."""
    people = len(game.people())
    if any(faction.ai for faction in game.state.factions.values()):
        return 6 if people == 1 else 5
    return min(8 - people, 6)


def at_spire_limit(game: Game, faction: str) -> bool:
    return not game.is_ai(faction) and len(spires_of(game, faction)) >= spire_limit(game)


def starting_upgrades(game: Game, spire: Piece) -> list[str]:
    upgrades = list(game.side(spire).upgrades)
    for rule in game.hooks(Hooks.starting_upgrades, spire):
        upgrades = rule.starting_upgrades(game, spire, upgrades)
    return upgrades


def sites(game: Game, spire: Piece) -> list[Hex]:
    """The empty hexes on which it could be constructed."""
    owner, anywhere = spire.owner, game.permits(spire, "ignore-influence")
    wells = game.cached(("empty wells", owner, anywhere), lambda: _empty_wells(game, owner, anywhere))
    extra = [at for rule in game.hooks(Hooks.extra_sites, spire) for at in rule.extra_sites(game, spire)]
    return [*dict.fromkeys((*wells, *(at for at in extra if not game.occupant(at))))]


def _empty_wells(game: Game, faction: str, anywhere: bool) -> list[Hex]:
    board, groups = game.board, influence(game, faction)
    found = [at for at in board.wells() if anywhere or board.cells[at].group in groups]
    found += [at for at, owner in board.fortress_wells.items() if owner == faction]
    return [at for at in found if not game.occupant(at)]


def spire_price(game: Game, spire: Piece) -> int:
    """A merc spire was paid for at the market (MKT-9)."""
    listed = 0 if is_merc(game, spire) else game.side(spire).cost or 0
    held = in_barracks(game, spire.owner, spire.chip)
    return price(game, spire.owner, Deal("construct", spire.chip, held.id if held else ""), listed)


def spire_options(game: Game, faction: str, *, free: bool = False, sited: bool = False) -> list[Option[str]]:
    """The spires in a faction's barracks, by chip id. `sited` means that the hex is already settled."""
    options = []
    for spire in _spires_held(game, faction):
        cost = 0 if free else spire_price(game, spire)
        blocked = _unavailable(game, spire) or too_dear(game, faction, cost)
        blocked = blocked or (
            "" if sited or sites(game, spire) else "No empty well is within your influence."
        )
        chip = game.chip(spire)
        options.append(
            Option(
                f"construct:{chip.id}",
                chip.id,
                chip.name,
                chip=chip.id,
                verb="construct",
                subject=chip.id,
                price=Price(cost),
                blocked=blocked,
            )
        )
    return options


def can_construct(game: Game, faction: str) -> bool:
    """Whether any of its `spire_options` is open. The cheap tests come first: this is asked every turn."""
    return not at_spire_limit(game, faction) and any(
        can_pay(game, faction, spire_price(game, spire))
        and sites(game, spire)
        and not _unavailable(game, spire)
        for spire in _spires_held(game, faction)
    )


def _spires_held(game: Game, faction: str) -> list[Piece]:
    """A sample of each face of the spires in its barracks."""
    held = [game.chip(piece) for piece in game.pieces(faction, "barracks") if is_spire(game, piece)]
    faces = dict.fromkeys(face for both in held for face in (both.id, both.reverse) if face)
    return [game.sample(face, faction) for face in faces]


def _unavailable(game: Game, spire: Piece) -> str:
    needs = game.chip(spire).needs
    player = game.faction(spire.owner)
    for step in [step for step in game.advancements(player.id) if step.id == needs] if needs else ():
        if needs not in player.advancements:
            return f"It needs {step.name} ({step.structure} {step.level})."
        if step.rule in player.suspended:
            return f"{step.structure} cannot be used this wave."
    if at_spire_limit(game, player.id):
        return f"You already have {spire_limit(game)} spires."
    empty = not any(in_supply(game, upgrade) for upgrade in starting_upgrades(game, spire))
    return game.forbids(spire, "construct") or ("It would have no upgrades." if empty else "")


def stack_text(game: Game, upgrades: list[str] | tuple[str, ...]) -> str:
    return ", ".join(upgrade_name(game, upgrade) for upgrade in upgrades)


@task
def construct(game: Game, faction: str, chip: str, at: Hex | None = None, free: bool = False) -> None:
    """Construct a spire."""
    sample = game.sample(chip, faction)
    called = game.chip(sample).name
    if at_spire_limit(game, faction) or not any(in_supply(game, u) for u in starting_upgrades(game, sample)):
        return
    if not (free or in_barracks(game, faction, chip)):  # a fix has taken it since it was chosen
        return
    if at is None:
        places = hex_options(sites(game, sample))
        if not places:
            return
        at = game.choose(Question.SITE, faction, f"Where does {called} go?", places, propose=False)
    # A fortification shields best at the bottom, and an attack die lasts longest on top.
    ranked = sorted(starting_upgrades(game, sample), key=lambda kind: (*UPGRADES, kind).index(kind))
    orders = [
        Option(",".join(o), o, stack_text(game, o).capitalize()) for o in dict.fromkeys(permutations(ranked))
    ]
    hint = "Top first. Damage removes the bottom one."
    order = game.choose("upgrade-order", faction, "Stack its upgrades", orders, hint=hint)
    pay(game, faction, 0 if free else spire_price(game, sample))
    spire = fetch(game, faction, chip)
    game.relocate(spire, "map", at)
    for upgrade in order:
        if in_supply(game, upgrade):
            game.update(spire, upgrades=[*spire.upgrades, upgrade])
    game.say("Construct {:chip}", spire, piece=spire, rule="BLD-4")
    game.then(*game.reactions(Hooks.constructed, spire))


@task
def reward_spire(game: Game, faction: str, at: Hex) -> None:
    """Take a spire reward: a free spire on the well just cleared (DEF-9, DEF-10)."""
    cell = game.board.cells.get(at)
    if cell is None or game.occupant(at):
        return
    if game.plays("spire-reward", "influence") and cell.group not in influence(game, faction):
        return
    if cell.well or (game.plays("spire-reward", "any-hex") and cell.terrain != "path"):
        options = [*spire_options(game, faction, free=True, sited=True), decline()]
        if chip := game.choose(
            Question.REWARD_SPIRE, faction, "Reward: a free spire", options, propose=False
        ):
            game.then(construct(faction, chip, at, free=True))


def upgrade_price(game: Game, spire: Piece, upgrade: str) -> int:
    flat = upgrade == "fortification" and not game.plays("fortification-price", "by-height")
    listed = FORTIFICATION_PRICE if flat else len(spire.upgrades) + 1
    for rule in game.hooks(Hooks.list_price, spire):
        listed = rule.list_price(game, spire, listed)
    return price(game, spire.owner, Deal("upgrade", upgrade, spire.id), listed)


def upgrade_options(
    game: Game, spire: Piece, *, any_capacity: bool = False, payer: str = ""
) -> list[Option[Task]]:
    """`payer` is for a faction other than the spire's owner."""
    options, payer = [], payer or spire.owner
    full = not any_capacity and len(spire.upgrades) >= capacity(game, spire)
    for upgrade in UPGRADES:
        cost = upgrade_price(game, spire, upgrade)
        blocked = f"{name(game, spire)} is at its upgrade capacity." if full else too_dear(game, payer, cost)
        blocked = blocked or (
            "" if in_supply(game, upgrade) else f"The supply has no {upgrade} upgrade left."
        )
        option = Option(
            f"upgrade:{spire.id}:{upgrade}", add_upgrade(spire, upgrade, cost, payer), upgrade.title()
        )
        option.detail, option.piece = f"for {name(game, spire)}", spire.id
        option.verb, option.subject, option.price, option.blocked = "upgrade", upgrade, Price(cost), blocked
        options.append(option)
    return [*options, *_extra_upgrades(game, spire, payer)]


def _extra_upgrades(game: Game, spire: Piece, payer: str) -> list[Option[Task]]:
    rules = game.hooks(Hooks.extra_upgrades, spire) if payer == spire.owner else ()
    return [option for rule in rules for option in rule.extra_upgrades(game, spire)]


def can_upgrade(game: Game, spire: Piece, payer: str) -> bool:
    """Whether any of its `upgrade_options` is open, without wording them: this is asked every turn."""
    for upgrade in UPGRADES if len(spire.upgrades) < capacity(game, spire) else ():
        if can_pay(game, payer, upgrade_price(game, spire, upgrade)) and in_supply(game, upgrade):
            return True
    return any(not option.blocked for option in _extra_upgrades(game, spire, payer))


@task
def add_upgrade(game: Game, spire: Piece, upgrade: str, cost: int = 0, payer: str = "") -> None:
    """Add an upgrade to the bottom of a spire (SPIRE-2)."""
    if in_supply(game, upgrade):
        game.update(spire, upgrades=[*spire.upgrades, upgrade])
        pay(game, payer or spire.owner, cost)
        game.say("Upgrade {}", spire, kind="chosen" if cost else "do", piece=spire)


@task
def more_upgrades(game: Game, spire: Piece, payer: str = "") -> None:
    """Go on upgrading a spire within the same build option (BLD-9)."""
    options = [decline("That is all"), *upgrade_options(game, spire, payer=payer)]
    title = f"More for {name(game, spire)}?"
    if chosen := game.choose(Question.MORE_UPGRADES, payer or spire.owner, title, options, piece=spire):
        game.then(chosen, more_upgrades(spire, payer))
