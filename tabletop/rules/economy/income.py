"""The income and CP that a wave's row gives the players (AI-WAVE-4, AI-WAVE-5, COOP-3)."""

from content.scenario import WaveRow
from tabletop.engine.game import Game
from tabletop.engine.prompts import Option
from tabletop.engine.state import count
from tabletop.engine.tasks import task
from tabletop.rules.economy.resources import NEXT_CP, add_source
from tabletop.rules.pieces.kinds import spires_of
from tabletop.rules.pieces.stats import amount, pays_nothing
from tabletop.rules.wording import faction_name


def wave_row(game: Game) -> WaveRow:
    rows = game.kit.scenario.waves
    return rows[min(game.state.wave, len(rows)) - 1]


def _shares(game: Game, setting: str, total: int, unit: str) -> dict[str, int]:
    """Each player gets the whole figure, unless their book has partners divide it."""
    people = game.people()
    if len(people) != 2 or not game.plays(setting, "shared"):
        return dict.fromkeys(people, total)
    first, second = (faction_name(game, faction) for faction in people)
    evenest = sorted(range(total + 1), key=lambda share: abs(2 * share - total))
    options = [Option(str(share), share, f"{first} {share}, {second} {total - share}") for share in evenest]
    share = game.choose("share", people[0], f"Divide {total} {unit}", options)
    return {people[0]: share, people[1]: total - share}


@task
def pay_income(game: Game) -> None:
    """Gain income."""
    row = wave_row(game)
    for faction, share in _shares(game, "coop-income", row.income, "Source").items():
        listed = share + row.income_per_spire * len(spires_of(game, faction))
        if income := amount(game, faction, "income", listed):
            add_source(game, faction, income)
            game.say("Income", rule="AI-WAVE-4", if_changed=True)
        elif row.income_per_spire:
            game.say("No income: it comes from spires", kind="info", rule="AI-WAVE-4")
    if not (row.income or row.income_per_spire):
        game.say("The wave table gives no income this wave", kind="info", rule="AI-WAVE-4")


@task
def give_cp(game: Game) -> None:
    """Gain the wave's CP."""
    listed = wave_row(game).cp
    shares = _shares(game, "coop-cp", listed, "CP") if isinstance(listed, int) else listed
    for faction in game.state.factions.values():
        game.update(faction, marks={})
        if not faction.ai:
            cp = shares.get(faction.id, 0) + count(faction, NEXT_CP)
            game.update(faction, cp=amount(game, faction.id, "cp", cp))
            game.note(faction, NEXT_CP, 0)
            shown = "unlimited" if pays_nothing(game, faction.id, "select") else faction.cp
            game.say("{:faction}: {} CP", faction.id, shown, kind="quiet", rule="AI-WAVE-5")
