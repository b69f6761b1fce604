"""What a won chapter's notes and renown are good for in the next one."""

from content.scenario import Scenario, WrapUpNote
from tabletop.rules.wording import listed, plural
from tabletop.scenarios.campaign import Campaign, advantages_for
from tabletop.scenarios.wrap_up import chips_in

_ENDINGS = {
    "gate": "You start chapter 3 on 10 Motility.",
    "gateport": "You start chapter 3 with both Graftport advancements.",
    "neither": "The Brawnen’s gate starts chapter 3 with 5 health less.",
}


def note_buys(note: WrapUpNote, value: int | str) -> str:
    match note.key, value:
        case "spires-left", int(spires):
            return f"{plural(spires, 'health chip')} in chapter 2. Each moves an event or set-up roll by 1."
        case "source-left", int(source):
            return f"{source // 3} Source towards one level 1 advancement before chapter 3."
        case "chapter-2-ending", str(ending):
            return _ENDINGS[ending]
        case "heroes-left", _:
            return f"{'One of them' if chips_in(value) else 'No hero'} starts chapter 4 on the map."
        case "infested-heroes", _:
            return "They stay out of chapter 2." if chips_in(value) else "Every hero is back in chapter 2."
        case "mercs-through-gates", _:
            return "Only these are in chapter 6’s market. The other mercs fight for Londil."
        case key, int(health) if key.endswith("gate-health"):
            return f"That gate starts the next chapter with {health} health."
    return ""


def renown_buys(campaign: Campaign, chapter: Scenario) -> str:
    """◇ marks a price that is a stand-in."""
    purse, offers = campaign.purse(chapter), advantages_for(chapter, campaign.prices)
    if not offers:
        return ""
    within = [f"{a.name} ({a.cost}{' ◇' * (a.origin == 'stand-in')})" for a in offers if a.cost <= purse]
    have = f"{purse} renown to spend on chapter {chapter.chapter}"
    if within:
        return f"{have}. Within reach: {listed(within)}."
    return f"{have}. The cheapest advantage costs {min(offer.cost for offer in offers)}."
