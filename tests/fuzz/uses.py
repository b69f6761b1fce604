"""Each kind of file: valid samples, and what the app does with one that it has accepted."""

import random
import re
from contextlib import closing
from functools import cache
from importlib.resources import files
from pathlib import Path
from unittest.mock import patch

import msgspec
import yaml
from msgspec.structs import replace

from content import library
from content.entries import corrected
from content.figures import Chip, Die, Tile
from content.legend import legends
from content.reading import FileError, parse, read
from content.scenario import Layout, Scenario
from hardware.config import FILE, ConfigError, load_config, save_config
from hardware.formats import Shapes, read_dice
from tabletop.advice.rebuild_checklist import rebuild_list
from tabletop.bots.random_player import RandomPlayer
from tabletop.engine.state import count
from tabletop.fixes.flow import fix_end_wave, wave_under_way
from tabletop.maps.checks import map_faults
from tabletop.maps.draft import MapDraft
from tabletop.maps.legend import on_map
from tabletop.positions import resolve
from tabletop.positions.schema import read_position
from tabletop.rules.flow.waves import ROUND
from tabletop.scenarios.endless import FILE_NAME, endless_kit, playable, rivals
from tabletop.scenarios.setup import Choices, new_game, practice_kit
from tabletop.store.campaigns import campaigns
from tabletop.store.database import Database
from tabletop.store.transfer import as_text, gather, restore
from tabletop.validation.box_file import BoxFile, check_box, read_box
from tabletop.validation.files import check_file, content_files, endless_mode
from tests.fuzz.mutations import Mutator

TESTS = Path(__file__).parents[1]
WHOLE_FILE_CAUSES = "is empty|is not UTF-8 or UTF-16 text"  # which have no line
MOST_INPUTS = 3000
SETTINGS = """{"pins": {"5": "face-1", "26": "next"}, "gpio_chip": 0, "port": "auto", "baud": 9600,
"pattern": "W(\\\\d+) ?(\\\\d)?", "request": false, "rotation": 90, "touch": "mouse"}"""


def used_or_refused(kind, sample, data, folder, *, only_check=False):
    """Whether the file was accepted. Anything but that or a proper refusal raises."""
    use, file_name, _ = KINDS[kind]
    file = folder / file_name
    file.write_bytes(data)
    try:
        check_file(file) if only_check and kind != "settings" else use(file, sample)
    except (FileError, ConfigError) as refusal:
        said = re.fullmatch(rf"{re.escape(str(file))}(?::(\d+): .+|: (?:{WHOLE_FILE_CAUSES}))", str(refusal))
        assert said, f"not one line of file, line and cause: {refusal}"
        assert str(refusal).isprintable()
        assert len(str(refusal)) < 500
        return False
    return True


@cache
def mutator(kind):
    return Mutator(KINDS[kind][2]())


@cache
def _shipped_endless():
    return endless_mode()


def _plays(kit, waves):
    """One round of each wave is enough to use every row of the tables."""
    game = new_game(kit, Choices(seed=1))
    game.run()
    player = RandomPlayer(random.Random(1))
    for _ in range(MOST_INPUTS):
        if game.state.result or game.state.wave > waves:
            assert rebuild_list(game)
            return
        if count(game.state, ROUND) > 1 and wave_under_way(game):
            game.interrupt(fix_end_wave())
        else:
            game.answer(game.prompt.id, player.answer(game))
    raise AssertionError(f"the game is stuck at {game.prompt.title}")


def _plays_on(kit, layout, map_id, waves):
    """As the app starts a game: a map with a fatal fault opens in the editor instead."""
    assert MapDraft(kit, [layout]).preview()
    kit = on_map(kit, layout)
    if not any(fault.fatal for fault in map_faults(kit, legends()[map_id])):
        _plays(kit, waves)


def _position(file, sample):
    with patch.object(resolve, "MAX_STATES", 60):
        resolution = resolve.resolve(read_position(file))
    assert resolution.outcomes or resolution.truncated
    assert msgspec.json.encode(resolution.outcomes)


def _box(file, sample):
    box = read_box(file)
    with closing(Database(file.parent / "home")) as database:
        restore(database, box)
        kept = gather(database)
        for campaign in campaigns(database):
            assert campaign.rank
            assert all(campaign.terms(c) for c in campaign.chapters if campaign.is_open(c))
    check_box(parse("exported", as_text(kept), BoxFile))
    for scenario_id in {sample, *(key for key in kept.maps if key in library.scenario_ids())}:
        kit = corrected(practice_kit(scenario_id), kept.entries)
        _plays_on(kit, kept.maps.get(scenario_id, kit.layout), scenario_id, 2)
    _plays(corrected(endless_kit(_shipped_endless()), kept.entries), 1)


def _map(file, sample):
    check_file(file)
    _plays_on(practice_kit(sample), read(file, Layout).value, sample, 5)


def _endless(file, sample):
    mode = endless_mode(file.parent)
    player = playable(mode)[len(file.read_bytes()) % len(playable(mode))]
    _plays(endless_kit(mode, player, rivals(mode, player)[-3:]), 6)


def _scenario(file, sample):
    """Its tables alone: a chapter's own rules are code, written for the figures shipped with it."""
    check_file(file)
    played = replace(read(file, Scenario).value, rules=())
    if played.waves:  # cut short after its id and name, it passes as a fortress
        _plays(on_map(library.kit(played, Layout(origin="owner")), library.practice_map(sample)), 5)


def _content(file, sample):
    check_file(file)
    kit = practice_kit("uprising-1")
    for shelf, shape in {"chips": Chip, "dice": Die, "tiles": Tile}.items():
        if sample.startswith(shelf):
            entries = {getattr(e, "id", None) or e.number: e for e in read(file, list[shape]).value}
            _plays(replace(kit, **{shelf: getattr(kit, shelf) | entries}), 2)


def _settings(file, sample):
    config = load_config(file.parent)
    assert all(0 <= die <= 100 for die in read_dice("W4", Shapes(config.pattern, config.like)))
    save_config(file.parent, config)
    assert load_config(file.parent) == config


def _shipped(folder):
    return {name: (files("content") / folder / f"{name}.yaml").read_text() for name in library.scenario_ids()}


def _positions():
    return {file.stem: file.read_text() for file in sorted((TESTS / "positions").rglob("*.yaml"))}


def _boxes():
    box = yaml.safe_load((TESTS / "fuzz" / "box.yaml").read_text())
    layout, tile = library.practice_map("uprising-1"), library.tiles()[9]
    plain = msgspec.json.decode(msgspec.json.encode({"maps": {"uprising-1": layout}, "tiles": {9: tile}}))
    return {"uprising-1": yaml.safe_dump(box | plain, sort_keys=False)}


def _other_content():
    """The first entries of a long list stand for the rest."""
    root, samples = Path(str(files("content"))), {}
    for file in (Path(str(file)) for file in content_files()):
        if file.parent.name not in ("maps", "scenarios") and file.name != FILE_NAME:
            text = file.read_text()
            samples[str(file.relative_to(root))] = "\n- ".join(text.split("\n- ")[:6])
    return samples


# What uses a file, the name that it needs, and its samples.
KINDS = {
    "position": (_position, "position.yaml", _positions),
    "box": (_box, "box.yaml", _boxes),
    "map": (_map, "map.yaml", lambda: _shipped("maps")),
    "endless": (_endless, FILE_NAME, lambda: {"endless": (files("content") / FILE_NAME).read_text()}),
    "scenario": (_scenario, "scenario.yaml", lambda: _shipped("scenarios")),
    "content": (_content, "content.yaml", _other_content),
    "settings": (_settings, FILE, lambda: {"settings": SETTINGS}),
}
