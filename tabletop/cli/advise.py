"""`tabletop advise`."""

from argparse import Namespace

from tabletop.advice.advised_turn import advise
from tabletop.cli.resolve import report
from tabletop.positions.schema import read_position


def run(args: Namespace) -> int:
    document = read_position(args.file)
    report(advise(document), document.value.about, args.json)
    return 0
