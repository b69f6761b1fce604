"""A fortress whose player chooses among several places on the map."""

from msgspec.structs import replace

from content.scenario import FortressPlacement, Kit
from tabletop.engine.board import Board
from tabletop.engine.game import Game
from tabletop.engine.prompts import Option
from tabletop.engine.state import State, word
from tabletop.engine.tasks import task
from tabletop.rules.pieces.kinds import gates
from tabletop.rules.wording import whose


def site_note(faction: str) -> str:
    return f"{faction}-site"


def sited(kit: Kit, state: State) -> Kit:
    """The kit with each such fortress at the site that the state names, or else at its first."""

    def moved(fortress: FortressPlacement) -> FortressPlacement:
        if not fortress.sites:
            return fortress
        chosen = word(state, site_note(fortress.faction))
        site = next((site for site in fortress.sites if site.name == chosen), fortress.sites[0])
        return replace(fortress, at=site.at, rotation=site.rotation)

    fortresses = tuple(map(moved, kit.layout.fortresses))
    if fortresses == kit.layout.fortresses:
        return kit
    return replace(kit, layout=replace(kit.layout, fortresses=fortresses))


@task
def choose_site(game: Game, faction: str) -> None:
    """Choose where a fortress stands."""
    sites = next(fortress.sites for fortress in game.kit.layout.fortresses if fortress.faction == faction)
    options = [Option(f"{site.at[0]},{site.at[1]}", site, site.name, at=site.at) for site in sites]
    fortress = f"{whose(game, faction)} fortress"
    site = game.choose(
        "fortress-site", faction, f"Place {fortress}", options, hint="Tap where its gate goes."
    )
    game.note(game.state, site_note(faction), site.name)
    game.kit = sited(game.kit, game.state)
    game.board = Board(game.kit, game.state.earthscapes)
    for gate in gates(game, faction):
        game.relocate(gate, "map", site.at)
    game.say("Put {:whose} fortress here", faction, path=[site.at])
    game.detail("{}", site.name)
