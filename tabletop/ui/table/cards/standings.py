"""The fortresses at the end of a standard game, the winner first."""

from tabletop.engine.game import Game
from tabletop.rules.flow.standard_game import fortress_power, winners
from tabletop.rules.pieces.kinds import gate_health
from tabletop.rules.wording import faction_name, plural
from tabletop.ui import theme
from tabletop.ui.drawing.parts import Part, Text
from tabletop.ui.drawing.widgets import column


def standings_card(game: Game, width: float) -> list[Part]:
    best, card = winners(game), []
    for faction in sorted(game.people(), key=lambda f: (f not in best, -fortress_power(game, f))):
        player = game.faction(faction)
        title = (
            f"{'★ ' * (faction in best)}{faction_name(game, faction)} · power {fortress_power(game, faction)}"
        )
        advancements = plural(len(player.advancements), "advancement")
        working = f"Gate ♥{gate_health(game, faction)} + {advancements} · {player.source} Source"
        lines = [
            Text(title, width, 18, theme.faction_colour(faction), bold=True),
            Text(working, width, 14, theme.DIM),
        ]
        card.append(column(lines, 0))
    return [column(card, 10)]
