"""The sheet that enters each kind of subject."""

from collections.abc import Callable

from content.scenario import Kit
from tabletop.ui.box.entry_card import AdvancementSheet, RelicSheet
from tabletop.ui.box.entry_chip import ChipSheet
from tabletop.ui.box.entry_endless import ChartSheet, TrackSheet
from tabletop.ui.box.entry_sheet import EntrySheet
from tabletop.ui.box.entry_tables import AdvantagesSheet, CostsSheet, DieSheet, IconsSheet, TileSheet
from tabletop.ui.box.entry_wave import WaveSheet
from tabletop.ui.shell import Shell


def entry_sheet(shell: Shell, kit: Kit, subject: str) -> EntrySheet:
    shelf, key = subject.split(":", 1)
    sheets: dict[str, Callable[[], EntrySheet]] = {
        "chips": lambda: ChipSheet(shell, kit, kit.chips[key]),
        "costs": lambda: CostsSheet(shell, kit, kit.fortresses[key]),
        "advantages": lambda: AdvantagesSheet(shell, kit, kit.fortresses[key]),
        "dice": lambda: DieSheet(shell, kit, kit.dice[key]),
        "tiles": lambda: TileSheet(shell, kit, kit.tiles[int(key)]),
        "waves": lambda: WaveSheet(shell, kit, int(key.rpartition("-")[2])),
        "icons": lambda: IconsSheet(shell, kit),
        "tracks": lambda: TrackSheet(shell, kit, key),
        "charts": lambda: ChartSheet(shell, kit, key),
        "relics": lambda: RelicSheet(shell, kit, key),
        "advancements": lambda: AdvancementSheet(shell, kit, key),
    }
    return sheets[shelf]()
