"""Names as people type them, and the ids that they stand for."""

import re
from collections.abc import Callable, Iterable


def slug(name: str) -> str:
    """`Yrtel's Way` becomes `yrtels-way`."""
    return re.sub(r"[\W_]+", "-", re.sub("['’]", "", name.lower())).strip("-")


def chip_id(name: str) -> str:
    """A trailing star, for the promoted side, is kept."""
    return slug(name) + "*" * name.rstrip().endswith(("*", "★"))


def faction_id(name: str) -> str:
    """Factions and structures drop their article: `The Graft` is `graft`."""
    return slug(name).removeprefix("the-")


def near_miss(word: str, known: Iterable[str]) -> str:
    """A suggestion to append to an error, or nothing."""
    spellings = {name.lower(): name for name in known}
    import difflib  # only an error needs it

    close = difflib.get_close_matches(word.lower(), spellings, n=1)
    return f" (did you mean {spellings[close[0]]}?)" if close else ""


_CHIP_KEYS = "chip chips reverse summon equipment set_aside units upgrade upgrades back backs box boxes"
_OTHER_KEYS = "scenario scenarios maps dice pins advantages costs waves icons series relics pictures"
_FACTION_KEYS = "owner faction factions turn foes players opponents order cp advancement advancements needs"

# The keys whose words are ids, in any file, with the way to respell them.
SPELLINGS: dict[str, Callable[[str], str]] = {
    **dict.fromkeys(_CHIP_KEYS.split(), chip_id),
    **dict.fromkeys(_OTHER_KEYS.split(), slug),
    **dict.fromkeys(_FACTION_KEYS.split(), faction_id),
    **dict.fromkeys(("letter", "letters"), str.upper),
}
