"""The stand-ins that are worth asking an owner about: those of a chapter, and those that turn up in play."""

from collections.abc import Iterable, Iterator
from typing import Any

from content.entries import lender, wave_key
from content.figures import Advancement
from content.scenario import Kit, WaveRow
from tabletop.engine.game import Game
from tabletop.engine.prompts import Option
from tabletop.engine.rule import parse_talent
from tabletop.engine.steps import Step
from tabletop.rules.economy.market import OFFERINGS, own_offerings
from tabletop.scenarios.corrections import is_stand_in, stand_ins

DRAWN = ("market", "landmark")  # the chips that come off a stack
_DICE = {"signing-bonus": "signing-bonus", "bounty": "reward", "retrofit-workshop": "spire-capacity"}
_TALENT_DICE = {"unruly": "forsaken"}
_TALENT_CHIPS = {"quantum-dark": ("monolant", "refractor")}


def chapter_doubts(game: Game, *, rolls_mine: bool, rolls_ais: bool) -> list[str]:
    """The subjects that a game is known to use. A die's faces matter only where the app rolls it."""
    kit, scenario = game.kit, game.kit.scenario
    chips = chapter_chips(kit)
    used = [f"chips:{chip}" for chip in chips]
    used += [f"costs:{fortress}" for fortress in doubtful_costs(game)]
    used += [
        f"waves:{wave_key(scenario.id, number)}"
        for number, row in enumerate(scenario.waves, start=1)
        if row.origin == "stand-in" or lost_icons(row) or lost_marks(kit, row)
    ]
    used += [f"icons:{scenario.id}", *(f"tracks:{name}" for name in scenario.tracks)]
    used += [f"charts:{faction}" for faction in scenario.opponents]
    rules = [step.rule for person in game.people() for step in game.advancements(person)]
    dice = [_DICE[rule] for rule in rules if rolls_mine and rule in _DICE]
    for chip in chips:
        if rolls_mine if kit.chips[chip].faction in game.people() else rolls_ais:
            dice += [_TALENT_DICE[talent] for talent in _talents(kit, chip) if talent in _TALENT_DICE]
    lacking = set(stand_ins(kit))
    return [
        subject for subject in dict.fromkeys((*used, *(f"dice:{die}" for die in dice))) if subject in lacking
    ]


def chapter_chips(kit: Kit) -> list[str]:
    """The players' own, and those that the map, the waves and the events bring."""
    scenario = kit.scenario
    found = [chip.id for chip in kit.chips.values() if chip.faction in scenario.players]
    found += [piece.chip for piece in kit.layout.pieces]
    found += [*scenario.set_aside, *(chip for held in scenario.barracks.values() for chip in held)]
    for row in scenario.waves:
        found += [part for _, _, part in stacked_parts(row)] + [row.summon]
    events = " ".join(event.text for event in scenario.events).lower()
    theirs = (chip for chip in kit.chips.values() if chip.faction in scenario.opponents)
    found += [chip.id for chip in theirs if chip.name.lower() in events]
    found = [chip for written in found if (chip := written.removesuffix("*")) in kit.chips]
    found += [
        more for chip in found for talent in _talents(kit, chip) for more in _TALENT_CHIPS.get(talent, ())
    ]
    return list(dict.fromkeys(found))


def _talents(kit: Kit, chip: str) -> Iterator[str]:
    for side in filter(None, (kit.chips[chip].basic, kit.chips[chip].promoted)):
        yield from (parse_talent(talent)[0] for talent in side.talents)


def stacked_parts(row: WaveRow) -> Iterator[tuple[int, int, str]]:
    """Every chip and upgrade of a row, with its stack and its place among that stack's parts."""
    for index, stack in enumerate(row.stacks):
        parts = (part for unit in stack.units for part in ((unit,) if isinstance(unit, str) else unit))
        yield from ((index, place, part) for place, part in enumerate(parts))


def lost_icons(row: WaveRow) -> list[int]:
    """The builds whose upgrade is ours."""
    return [index for index, build in enumerate(row.builds) if build.origin == "stand-in" and build.upgrade]


def lost_marks(kit: Kit, row: WaveRow) -> list[tuple[int, int, str]]:
    """The parts that may have lost their promotion mark."""
    parts = stacked_parts(row) if row.unconfirmed else ()
    return [part for part in parts if (chip := kit.chips.get(part[2].removesuffix("*"))) and chip.promoted]


def doubtful_costs(game: Game) -> dict[str, list[Advancement]]:
    """Those that a person may pay, by the fortress that they are printed on."""
    found: dict[str, list[Advancement]] = {}
    for person in game.people():
        for fortress in (person, *game.faction(person).borrows):
            for step in game.kit.fortresses[fortress].advancements:
                if step.origin == "stand-in":
                    found.setdefault(lender(fortress), []).append(step)
    return found


def drawn_doubts(game: Game) -> list[str]:
    """The stand-in chips that have come off a stack and are still in the game."""
    held = (piece.chip for piece in game.state.pieces.values() if piece.zone != "gone" and not piece.back)
    offered = (chip for pile in (OFFERINGS, *map(own_offerings, game.people())) for chip in game.pile(pile))
    chips = [game.kit.chips[chip] for chip in dict.fromkeys((*held, *offered))]
    drawn = [chip.id for chip in chips if chip.faction in DRAWN and is_stand_in(chip)]
    foreseen = chapter_chips(game.kit) if drawn else []
    return [f"chips:{chip}" for chip in drawn if chip not in foreseen]


def price_doubts(game: Game, option: Option[Any]) -> list[str]:
    """A chip on offer in the market, if it is about to be paid for at a price of ours."""
    chip = game.kit.chips.get(option.chip)
    if not (chip and option.verb == "buy" and option.price and option.price.amount):
        return []
    return [f"chips:{chip.id}"] * (chip.origin == "stand-in" or "cost" in chip.stand_ins)


def is_between_turns(game: Game, steps: Iterable[Step]) -> bool:
    """Whether nobody is in the middle of a turn, and no wave is ending. `steps` led to the prompt."""
    state = game.state
    if game.prompt is None or state.phase != "onslaught":
        return game.prompt is not None and state.phase not in ("event", "income")
    fresh = False
    for step in steps:
        fresh = step.kind == "heading" or (fresh and step.kind not in ("do", "chosen"))
    return fresh and state.turn in game.people() and not state.moving
