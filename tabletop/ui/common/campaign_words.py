"""What is said about a campaign, both before a game and after it."""

from content.scenario import Scenario
from tabletop.scenarios.campaign import Campaign, advantages_for


def replay_warning(campaign: Campaign, chapter: Scenario) -> str:
    """What another attempt does to a chapter that has been won, and to those after it."""
    if chapter.id not in campaign.counted:
        return ""
    words = "A new win counts in place of this one, and you can switch back. A loss changes nothing."
    return f"{words} {later_chapters(campaign, chapter)}"


def later_chapters(campaign: Campaign, chapter: Scenario) -> str:
    if chapter.id not in list(campaign.counted)[:-1]:
        return ""
    unpaid = " or their advantages are no longer paid for" if campaign.solo else ""
    return f"Later chapters must be played again if the notes change{unpaid}."


def advantage_names(chapter: Scenario, rules: set[str] | tuple[str, ...]) -> str:
    return ", ".join(offer.name for offer in advantages_for(chapter) if offer.rule in rules)
