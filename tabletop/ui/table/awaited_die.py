"""The die that a tap could answer now: a roll's own card, or the end of a proposal."""

from msgspec.structs import replace

from tabletop.engine.prompts import Prompt, Refused
from tabletop.store.inputs import Answer, Chance
from tabletop.ui.drawing.widgets import Tappable
from tabletop.ui.table.cards.proposal import Proposing
from tabletop.ui.table.host import Table
from tabletop.ui.table.panels.dice import ModulePanel

THEN = "then:"  # begins the name of each answer that a proposal's card takes in advance


def awaited_die(screen: Table) -> Prompt | None:
    """One behind steps or a sheet is not awaited."""
    return None if screen.shell.sheets else die_on_card(screen)


def die_on_card(screen: Table) -> Prompt | None:
    """The die that a proposal ends in goes by the proposal's id."""
    prompt, panel = screen.session.game.prompt, screen.panel
    if prompt is None or screen.current is not panel:
        return None
    if prompt.kind == "roll":
        return prompt
    if isinstance(panel, ModulePanel) and panel.die_to_come:
        return replace(panel.die_to_come, id=prompt.id)
    die = panel.proposal.question if isinstance(panel, Proposing) and panel.proposal else None
    names = (part.name for part in screen.walk() if isinstance(part, Tappable))
    if die and die.kind == "roll" and any(name.startswith(THEN) for name in names):
        return replace(die, id=prompt.id)
    return None


def is_proposed(screen: Table, die: Prompt) -> bool:
    return die is not screen.session.game.prompt


def answer_die(screen: Table, die: Prompt, given: Answer | Chance) -> bool:
    """Confirms any proposal on the way, as a tap does. Returns whether the roll was taken."""
    if not is_proposed(screen, die):
        return screen.submit(given, die.id)
    if isinstance(screen.panel, ModulePanel):
        screen.panel.lead_to(die.die, by_app=isinstance(given, Chance))
    elif confirm := screen.panel.view().action:
        confirm()
    asked = screen.session.game.prompt
    if asked is None or (asked.die, asked.dice, asked.piece) != (die.die, die.dice, die.piece):
        raise Refused("The roll was not used: that die is not being asked for.")
    return screen.submit(given, asked.id)
