"""A file that holds an error and the game it happened in, for a maintainer to load."""

import platform
import traceback
import zlib
from importlib import metadata
from pathlib import Path

import msgspec
from msgspec import Struct, msgpack
from msgspec.structs import replace

from content.reading import FileError
from content.scenario import Kit
from tabletop.engine.state import freeze, thaw
from tabletop.engine.steps import Step
from tabletop.session.session import RuleFault
from tabletop.store.compression import pack, unpack
from tabletop.store.database import Database
from tabletop.store.disk import cause
from tabletop.store.history import History, Moment
from tabletop.store.inputs import Begin, Input, Overrule
from tabletop.store.schema import GAME_FORMAT
from tabletop.store.settings import Rolling
from tabletop.store.transfer import unused_name, write_synced

STEM, SUFFIX = "tabletop-bug", ".json"
INPUTS = 30


class ReportedMoment(Struct):
    label: str
    input: Input
    steps: bytes
    snapshot: bytes


class ReportedGame(Struct):
    scenario: str
    rolling: Rolling
    moments: list[ReportedMoment]  # the latest last
    kit: bytes
    first_snapshot: bytes


class BugReport(Struct):
    tabletop_bug_report: int  # the format of its game
    version: str
    system: str
    traceback: list[str]
    failed_input: Input | None
    game: ReportedGame | None


def report_of(error: BaseException | None, history: History | None) -> BugReport:
    try:
        version = metadata.version("cloudspire-tabletop")
    except metadata.PackageNotFoundError:
        version = "not installed"
    return BugReport(
        GAME_FORMAT,
        version,
        f"Python {platform.python_version()} on {platform.platform()}",
        "".join(traceback.format_exception(error)).splitlines() if error else [],
        error.given if isinstance(error, RuleFault) else None,
        _reported_game(history) if history else None,
    )


def _reported_game(history: History) -> ReportedGame:
    line = [moment for moment in history.leading_to(history.head.id, INPUTS) if moment.parent is not None]
    return ReportedGame(
        history.kit.scenario.id,
        history.rolling,
        [_reported_moment(history, moment) for moment in reversed(line)],
        pack(msgpack.encode(history.kit)),
        pack(freeze(history.first_state())),
    )


def _reported_moment(history: History, moment: Moment) -> ReportedMoment:
    given = moment.input
    if isinstance(given, Overrule):  # the moment that it names stays behind
        given = replace(history.moment(given.moment).input, ties=given.ties)
    snapshot = freeze(history.state(moment.id))
    return ReportedMoment(moment.label, given, pack(msgpack.encode(moment.steps)), pack(snapshot))


def write_report(report: BugReport, folder: Path) -> Path:
    file = unused_name(folder, STEM, SUFFIX)
    write_synced(msgspec.json.format(msgspec.json.encode(report)).decode(), file)
    return file


def load_report(database: Database, file: Path) -> BugReport:
    """Its game, if it has one, becomes the latest saved game."""
    try:
        report = msgspec.json.decode(file.read_bytes(), type=BugReport)
        if report.tabletop_bug_report > GAME_FORMAT:
            raise FileError(str(file), None, f"is from a newer release ({report.version})")
        if report.game:
            _save(database, report.game)
    except OSError as error:
        raise FileError(str(file), None, f"cannot be read: {cause(error)}") from error
    except (msgspec.DecodeError, zlib.error, UnicodeError, RecursionError) as error:
        raise FileError(str(file), None, f"is not a whole bug report: {error}") from error
    return report


def _save(database: Database, game: ReportedGame) -> None:
    kit, first = msgpack.decode(unpack(game.kit), type=Kit), thaw(unpack(game.first_snapshot))
    moments = [
        (moment, msgpack.decode(unpack(moment.steps), type=list[Step]), thaw(unpack(moment.snapshot)))
        for moment in game.moments
    ]
    history = History.create(database, kit, first, game.rolling)
    for moment, steps, state in moments:
        given = Begin() if history.head.parent is None else moment.input  # Undo stops at the earliest
        history.append(history.head.id, given, moment.label, steps, state)
