"""With several people at one screen, the card says whose decision it holds."""

from tabletop.engine.game import Game
from tabletop.rules.wording import capital, whose
from tabletop.ui import theme
from tabletop.ui.drawing.parts import Box, Text
from tabletop.ui.theme import px

BANNER = 24


def decider(game: Game) -> str:
    """Nobody, if one person plays or there is nothing to decide."""
    prompt, people = game.prompt, game.people()
    if prompt and len(people) > 1 and prompt.faction in people and (prompt.kind == "choose" or prompt.offers):
        return prompt.faction
    return ""


def decider_banner(game: Game, width: float, for_partner: bool) -> Box:
    faction = decider(game)
    banner = Box(width, px(BANNER), theme.faction_colour(faction))
    words = capital(f"{whose(game, faction)} decision{': you choose' * for_partner}")
    banner.centre(Text(words, width, 15, theme.SKY, bold=True, align="center"))
    return banner
