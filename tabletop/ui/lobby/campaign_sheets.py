"""The list of campaigns, a chapter's wins, and the rank."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from content import library
from content.scenario import Scenario
from tabletop.rules.wording import listed
from tabletop.scenarios.campaign import SERIES, Campaign, OtherBoxes, Win, chapters
from tabletop.scenarios.rank import MOST_RENOWN
from tabletop.scenarios.wrap_up import note_lines
from tabletop.store.campaigns import campaigns, delete_campaign
from tabletop.ui import theme
from tabletop.ui.common.controls import confirm, section
from tabletop.ui.drawing.parts import Box, Part, Text
from tabletop.ui.drawing.widgets import Action, Button, column, row, share
from tabletop.ui.lobby.note_editor import dial, labelled
from tabletop.ui.shell import Shell
from tabletop.ui.theme import px


def standing(campaign: Campaign) -> str:
    chapter = campaign.next_chapter
    return f"{f'chapter {chapter.chapter} is next' if chapter else 'finished'} · {campaign.earned} renown"


def sides(chapter: Scenario) -> str:
    players, opponents = (
        listed(library.fortresses()[faction].name for faction in side)
        for side in (chapter.players, chapter.opponents)
    )
    return f"{len(chapter.waves)} waves · {players} against {opponents}"


def campaigns_sheet(shell: Shell, show: Callable[[Campaign], object], width: float) -> Part:
    def line(campaign: Campaign) -> Part:
        words = "Its renown, notes and saved games cannot be brought back."
        delete = partial(delete_campaign, shell.database, campaign.id)
        ask = partial(confirm, shell, f"Delete {campaign.name}?", words, "Keep it", "Delete it", delete)
        wide, detail = width - px(90 + theme.GAP), standing(campaign)
        opener = Button(campaign.name, wide, partial(show, campaign), detail=detail, align="left")
        return row([opener, Button("Delete", px(90), ask, size=14, name=f"Delete {campaign.name}")])

    fresh = [
        Button(name, share(width, len(SERIES)), partial(show, Campaign(series)), detail=f"{count} chapters")
        for series, name in SERIES.items()
        if (count := len(chapters(series)))
    ]
    saved = [line(campaign) for campaign in campaigns(shell.database)]
    heading = section("New, or carried on from paper", width)
    return column([*saved, Box(width, px(2)) if saved else None, heading, row(fresh)])


def wins_sheet(
    campaign: Campaign, chapter: Scenario, pick: Callable[[Win], object], enter: Action, width: float
) -> Part:
    def line(win: Win) -> Part:
        counts, fits = campaign.counted.get(chapter.id) == win, campaign.allows(chapter, win.terms)
        label = f"{'✓ Counts: ' * counts}{win.earned} renown{' on paper' * (win.game is None)}"
        facts = [f"{win.terms.spent} spent"] * campaign.solo + note_lines(chapter.wrap_up, win.notes)
        return Button(
            label if fits else f"{label} · does not follow from the earlier chapters",
            width,
            partial(pick, win) if fits else None,
            detail=" · ".join(facts),
            height=px(60),
            style="chosen" if counts else "plain",
            align="left",
            name=f"Win {win.game or 'on paper'}",
        )

    wins = sorted(campaign.wins_of(chapter), key=lambda win: win.game or 0)
    about = "One win counts, with its own renown and notes. Tap another to switch." if wins else "None yet."
    paper = Button("Enter a result from paper", width, enter)
    return column([Text(about, width, 14, theme.DIM), *map(line, wins), paper])


def rank_sheet(campaign: Campaign, change: Callable[[OtherBoxes], object], width: float) -> Part:
    table, boxes, rank = campaign.rank_table, campaign.other_boxes, campaign.rank
    each = MOST_RENOWN * table.expansion_scenarios

    def field(label: str, name: str, most: int) -> Part:
        def set_to(value: int) -> None:
            changed = replace(boxes, **{name: value})
            change(replace(changed, renown=min(changed.renown, each * changed.expansions)))

        return labelled(label, dial(name, getattr(boxes, name), (0, most), set_to), width)

    def cell(title: str, low: int, high: int) -> Part:
        held = title == rank.title
        box = Box(share(width, len(table.titles)), px(50), theme.RAISED, theme.ACCENT if held else None)
        name = Text(f"{'✓ ' * held}{title}", box.width, 15, bold=True, align="center")
        box.centre(column([name, Text(f"{low}–{high}", box.width, 13, theme.DIM, align="center")], 0))
        return box

    about = Box(width, px(36))  # of one height, so that the buttons stay under the finger
    about.put(
        Text(
            f"This campaign earned {campaign.earned}. {rank.explanation}",
            width,
            14,
            theme.DIM,
            fit=about.height,
        )
    )
    verdict = (
        f"{rank.title or 'No rank'}{' so far' if campaign.next_chapter else ''} · score {campaign.score}"
    )
    return column(
        [
            Text(verdict, width, 26, theme.ACCENT if rank.title else theme.TEXT, bold=True),
            about,
            row(cell(title, *span) for title, span in table.column(1 + boxes.expansions).items()),
            field("Renown from the base game", "base", MOST_RENOWN * table.base_scenarios),
            field(
                "Other expansions (the other faction here is one)", "expansions", table.most_expansions - 1
            ),
            field("Renown from those", "renown", each * boxes.expansions),
        ],
        8,
    )
