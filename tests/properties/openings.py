"""A new game of any mode, with all that a player settles beforehand left to luck."""

from functools import cache

from content import library
from tabletop.scenarios.endless import ENDLESS, endless_kit, playable, rivals
from tabletop.scenarios.free_play import FEWEST, MOST, new_free_game
from tabletop.scenarios.setup import Choices, new_game, practice_kit
from tabletop.validation.files import endless_mode

FREE_PLAY = "free-play"
MODES = [*library.scenario_ids(), ENDLESS, FREE_PLAY]
_shipped_endless = cache(endless_mode)


def random_opening(mode, luck):
    """A game that has yet to `run`."""
    if mode == FREE_PLAY:
        seats = luck.sample(library.free_play().players, luck.randint(FEWEST, MOST))
        return new_free_game(seats, _choices(luck))
    if mode == ENDLESS:
        endless = _shipped_endless(None)
        player = luck.choice(playable(endless))
        return new_game(endless_kit(endless, player, luck.sample(rivals(endless, player), 3)), _choices(luck))
    kit = practice_kit(mode)
    on_sale = kit.fortresses[kit.scenario.players[0]].advantages
    advantages = tuple(advantage.rule for advantage in on_sale if luck.random() < 0.15)
    return new_game(kit, _choices(luck, advantages=advantages, carryover=_carryover(kit.scenario, luck)))


def _choices(luck, **more):
    unusual = luck.choice((0, 0.1, 0.6))
    options = library.book_options().values()
    return Choices(
        seed=luck.getrandbits(31),
        at_table=luck.random() < 0.5,
        options={o.id: luck.choice(list(o.choices)) for o in options if luck.random() < unusual},
        boxes=tuple(box for box in library.boxes() if box == "base" or luck.random() < 0.5),
        **more,
    )


def _carryover(scenario, luck):
    """What the chapter before could have recorded."""
    chapters = map(library.scenario, library.scenario_ids())
    before = (c for c in chapters if (c.campaign, c.chapter + 1) == (scenario.campaign, scenario.chapter))
    return {note.key: _recorded(note, luck) for c in before for note in c.wrap_up if luck.random() < 0.7}


def _recorded(note, luck):
    if note.kind == "number":
        return luck.randint(0, note.most)
    if note.kind == "choice":
        return luck.choice(list(note.choices))
    fitting = (c.id for c in library.chips().values() if c.kind in note.kinds and c.faction in note.factions)
    chips = list(note.choices or fitting)
    return ",".join(luck.sample(chips, luck.randint(0, min(len(chips), note.most))))
