"""Reading the saved games while the app may have them open."""

import shutil
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from tabletop.store import disk
from tabletop.store.database import FILE_NAME, Database, InUse, StoreError

TRIES = 5


@contextmanager
def looking_at(folder: Path) -> Iterator[Database]:
    """The database, or a passing copy of it if it is in use."""
    with ExitStack() as stack:
        try:
            database = Database(folder)
        except InUse:
            try:
                scratch = Path(stack.enter_context(TemporaryDirectory()))
                copied = any(_copy(folder / FILE_NAME, scratch / FILE_NAME) for _ in range(TRIES))
            except OSError as error:
                raise StoreError(f"Cannot copy {folder / FILE_NAME}: {disk.cause(error)}.") from error
            if not copied:
                raise
            database = Database(scratch)
        yield stack.enter_context(closing(database))


def _copy(path: Path, copy: Path) -> bool:
    """Whether the files held still meanwhile."""
    files = {path: copy, disk.wal_of(path): disk.wal_of(copy)}
    before = {file: file.stat().st_mtime_ns for file in files if file.exists()}
    for file in before:
        shutil.copyfile(file, files[file])
    return before == {file: file.stat().st_mtime_ns for file in files if file.exists()}
