"""`tabletop check`."""

import json
import sys
from argparse import Namespace

from content.reading import FileError, parse
from tabletop.cli.main import BAD_INPUT
from tabletop.cli.transfer import owners_database
from tabletop.rules.wording import plural
from tabletop.scenarios.endless import endless_file
from tabletop.store.database import FILE_NAME, home
from tabletop.store.transfer import as_text, contents, gather, summary
from tabletop.validation.box_file import BoxFile, check_box, still_ours
from tabletop.validation.files import check_file, content_files


def _owners_box() -> BoxFile | None:
    if not (home() / FILE_NAME).exists():
        return None
    with owners_database() as database:
        return gather(database)


def run(args: Namespace) -> int:
    ours, in_use = endless_file(), endless_file(home())
    everything = [in_use if file == ours else file for file in content_files()]
    checked, errors, stand_ins = args.files or everything, [], []
    for file in checked:
        try:
            stand_ins += check_file(file)
        except FileError as error:
            errors.append(str(error))
            print(f"tabletop: {error}", file=sys.stderr)
    stand_ins = list(dict.fromkeys(stand_ins))
    box = None if args.files else _owners_box()
    if box:
        stand_ins = still_ours(stand_ins, box.entries, box.maps)
        try:
            check_box(parse("your box, as exported", as_text(box), BoxFile))
        except FileError as error:
            errors.append(str(error))
            print(f"tabletop: {error}", file=sys.stderr)
    if args.json:
        report = {"ok": not errors, "files": len(checked), "errors": errors, "stand_ins": stand_ins}
        print(json.dumps(report | ({"box": contents(box)} if box else {})))
    elif not errors:
        print(f"No faults in {plural(len(checked), 'file')}.")
        if box:
            print(f"Your box holds {summary(box)}.")
        if stand_ins:
            print("Still stand-ins, not printed figures:", *stand_ins, sep="\n  ")
    return BAD_INPUT if errors else 0
