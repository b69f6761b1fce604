"""How far the table has caught up with a saved game, so that resuming can say what is still to do."""

from contextlib import suppress

from msgspec import DecodeError, Struct, msgpack

from tabletop.engine.steps import Step

ALL = 1 << 30  # as a number of steps


class Bookmark(Struct, frozen=True, omit_defaults=True):
    moment: int
    done: int = 0  # how many have been done of `put_back` or, without one, of the moment's steps
    put_back: list[Step] | None = None  # it comes first, after an undo
    then_done: int = ALL  # what `done` becomes once the table has been put back
    again: bool = False  # the moment's steps have been shown before, so some may be on the table


def read_bookmark(saved: bytes | None, moment: int) -> Bookmark:
    """One that was left at another moment, or is damaged, says nothing about this one."""
    with suppress(DecodeError, UnicodeError, TypeError):
        if saved and (bookmark := msgpack.decode(saved, type=Bookmark)).moment == moment:
            finished = bookmark.put_back is not None and bookmark.done >= len(
                bookmark.put_back
            )  # in format 1
            return Bookmark(moment, ALL) if finished else bookmark
    return Bookmark(moment)
