"""`tabletop export` and `tabletop import`."""

import json
from argparse import Namespace
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from msgspec.structs import replace

from tabletop.cli.main import UsageError
from tabletop.session import bug_report
from tabletop.store.database import Database, InUse, StoreError, home
from tabletop.store.read_only import looking_at
from tabletop.store.transfer import STEM, contents, gather, left_out, restore, summary, unused_name, write_box
from tabletop.validation.box_file import read_box


@contextmanager
def owners_database(*, writing: bool = False) -> Iterator[Database]:
    """While the app is open, it can be read but not written."""
    try:
        with closing(Database(home())) if writing else looking_at(home()) as database:
            if database.damage:
                raise UsageError(f"{database.damage} Open the app to restore a backup.")
            if database.newer_games is not None:
                raise UsageError(database.unsaved)
            yield database
            if writing and not database.catch_up():
                raise UsageError(f"Nothing was saved in {database.path}. {database.unsaved}")
    except InUse as error:
        raise UsageError(f"{error} Close it first, or use My box in the app.") from error
    except StoreError as error:
        raise UsageError(str(error)) from error


def run(args: Namespace) -> int:
    exporting, file = args.command == "export", args.file or Path()
    if not exporting and file.suffix.lower() == bug_report.SUFFIX:
        return _load_bug_report(file, args.json)
    if file.is_dir():
        file = unused_name(file) if exporting else file / f"{STEM}.yaml"
    with owners_database(writing=not exporting) as database:
        box = gather(database) if exporting else read_box(file)
        box = replace(box, campaigns=()) if args.no_campaigns else box
        copies = 0 if exporting else restore(database, box)
        if exporting:
            write_box(box, file)
    if args.json:
        print(json.dumps({"file": str(file), **contents(box)} | ({"copies": copies} if copies else {})))
    elif exporting:
        print(f"Wrote {summary(box)} to {file}.")
    else:
        print(f"Read {summary(box)} from {file}.{left_out(copies)}")
    return 0


def _load_bug_report(file: Path, as_json: bool) -> int:
    with owners_database(writing=True) as database:
        report = bug_report.load_report(database, file)
    if as_json:
        print(json.dumps({"file": str(file), "version": report.version, "games": int(bool(report.game))}))
        return 0
    print(f"Version {report.version}, {report.system}", *report.traceback, sep="\n")
    if report.failed_input:
        print(f"The input that failed: {report.failed_input}")
    print("Its game is now the latest saved game." if report.game else "It holds no game.")
    return 0
