"""The box, the maps and the campaigns as one readable file, and the places where such a file is kept."""

import itertools
import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import msgspec
import yaml
from msgspec.structs import asdict, replace

from content.entries import split
from content.reading import FileError
from tabletop.maps.lost_chips import known_subjects, mended_map
from tabletop.rules.wording import listed, plural
from tabletop.scenarios.campaign import Campaign, OtherBoxes
from tabletop.store.box import owner_entries, write_entries
from tabletop.store.campaigns import campaigns, saved_id, touch, write_win
from tabletop.store.database import Database
from tabletop.store.disk import cause, sync
from tabletop.store.maps import owner_maps, write_map
from tabletop.validation.box_file import FORMAT, BoxFile, CampaignRecord

STEM = "tabletop-box"
HEADING = "# Cloudspire Tabletop: an owner's box, maps and campaigns. `tabletop import` reads it.\n"
MEDIA = Path("/media")


def gather(database: Database) -> BoxFile:
    records = tuple(_record(campaign) for campaign in reversed(campaigns(database)))
    entries = owner_entries(database)
    known = known_subjects(entries)
    maps = {name: mended_map(layout, known) for name, layout in owner_maps(database).items()}
    return BoxFile(tabletop_box=FORMAT, maps=maps, campaigns=records, **asdict(entries))


def _record(campaign: Campaign) -> CampaignRecord:
    """Saved games stay behind, so its wins become results from paper."""
    wins = tuple(replace(win, game=None, id=0) for win in campaign.wins)
    return CampaignRecord(series=campaign.series, wins=wins, other_boxes=campaign.other_boxes)


def restore(database: Database, box: BoxFile) -> int:
    """All or nothing. Its entries and maps replace those for the same things, and its campaigns are added.

    Returns how many of those were left out, as copies of campaigns that are here, or of their earlier days.
    """
    fresh = _not_among(box.campaigns, [_record(campaign) for campaign in campaigns(database)])
    with database.transaction() as db:
        write_entries(db, box.entries)
        for scenario_id, layout in box.maps.items():
            write_map(db, scenario_id, layout)
        for record in fresh:
            campaign = saved_id(db, Campaign(record.series, other_boxes=record.other_boxes))
            for win in reversed(record.wins):
                write_win(db, campaign, replace(win, game=None, id=0))
            touch(db, campaign)
    return len(box.campaigns) - len(fresh)


def _not_among(records: Sequence[CampaignRecord], here: list[CampaignRecord]) -> list[CampaignRecord]:
    """Each campaign that is here accounts for one record at most: the fullest that it has grown from."""
    fresh = list(records)
    for mine in sorted(here, key=lambda record: len(record.wins)):
        if copies := [record for record in fresh if _grew_into(record, mine)]:
            fresh.remove(max(copies, key=lambda record: (len(record.wins), record == mine)))
    return fresh


def _grew_into(then: CampaignRecord, now: CampaignRecord) -> bool:
    wins = [replace(win, game=None, id=0) for win in then.wins]
    same_start = bool(wins) or then.other_boxes in (OtherBoxes(), now.other_boxes)
    return then.series == now.series and same_start and all(wins.count(w) <= now.wins.count(w) for w in wins)


def left_out(copies: int) -> str:
    """For after `restore`."""
    what = "1 campaign was left out: it is" if copies == 1 else f"{copies} campaigns were left out: each is"
    return f" {what} an older copy of one that you have, or the same." if copies else ""


def contents(box: BoxFile) -> dict[str, int]:
    return {"entries": len(split(box.entries)), "maps": len(box.maps), "campaigns": len(box.campaigns)}


def summary(box: BoxFile) -> str:
    entries, maps, played = contents(box).values()
    return listed(
        [
            f"{entries} {'entry' if entries == 1 else 'entries'}",
            plural(maps, "map"),
            plural(played, "campaign"),
        ]
    )


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True


def as_text(box: BoxFile) -> str:
    plain = {"tabletop_box": box.tabletop_box} | msgspec.to_builtins(box)
    return HEADING + yaml.dump(
        plain, Dumper=_Dumper, sort_keys=False, allow_unicode=True, default_flow_style=None, width=110
    )


def write_box(box: BoxFile, file: Path) -> None:
    write_synced(as_text(box), file)


def write_synced(text: str, file: Path) -> None:
    """Synced before this returns, so a stick can be pulled out. A failure leaves an older file whole."""
    draft = file.parent / f".{file.name}.part"
    try:
        with draft.open("w", encoding="utf-8") as stream:
            try:
                stream.write(text)
                stream.flush()
                os.fsync(stream.fileno())
                draft.replace(file)
            finally:
                draft.unlink(missing_ok=True)
        sync(file.parent)
    except OSError as error:
        raise FileError(str(file), None, f"cannot be written: {cause(error)}") from error


def unused_name(folder: Path, stem: str = STEM, suffix: str = ".yaml") -> Path:
    """An earlier export, which may be another owner's, is never overwritten."""
    files = (folder / f"{stem}{f'-{n}' * (n > 1)}{suffix}" for n in itertools.count(1))
    return next(file for file in files if not os.path.lexists(file))


def sticks() -> list[Path]:
    return [
        folder for depth in ("*", "*/*") for folder in sorted(MEDIA.glob(depth)) if os.path.ismount(folder)
    ]


def places() -> dict[Path, str]:
    """Each mounted USB stick, and then the home folder, with what to call it."""
    return {folder: f"USB stick {folder.name}" for folder in sticks()} | {Path.home(): "Home folder"}


def files_at(folder: Path) -> list[Path]:
    try:
        found = [file for file in folder.iterdir() if file.suffix.lower() in (".yaml", ".yml")]
    except OSError:
        return []
    shown = (file for file in found if not file.name.startswith(".") and os.path.isfile(file))
    return sorted(shown, key=lambda file: (not file.name.startswith(STEM), file.name))
