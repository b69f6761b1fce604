"""The Uprising, chapter 3: Throw Down Your Guns."""

from msgspec.structs import replace

from content.scenario import StackRow
from tabletop.engine.events import Defeat, Progress, counted
from tabletop.engine.game import Game
from tabletop.engine.hooks import Act
from tabletop.engine.prompts import Option, Price
from tabletop.engine.rule import Rule
from tabletop.engine.state import Phase, Piece, count
from tabletop.engine.tasks import AnyPiece
from tabletop.rules.economy.build_phase import gain_advancement
from tabletop.rules.economy.resources import NEXT_CP, add_source
from tabletop.rules.factions.narora_rings import ft_limit, ft_range, raise_ft_range, ring_tiles
from tabletop.rules.flow.ending import is_ending
from tabletop.rules.flow.waves import EVENT
from tabletop.rules.pieces.kinds import is_landmark
from tabletop.rules.pieces.zones import discard
from tabletop.rules.talents.waygates import WAYGATE, waygates
from tabletop.rules.wording import decline
from tabletop.scenarios.chapters.uprising_solo import NETORUT, PLAYER, SOURCE_LEFT

AI = "brawnen"
FAR_TILES = (13, 16)
FORSAKEN_SLAIN = "forsaken-slain-by-netorut"


class SavedSource(Rule):
    def game_started(self, game: Game) -> None:
        saved = count(game.state, SOURCE_LEFT)
        budget, options = saved // 3, list[Option[str | None]]()
        for step in (step for step in game.advancements(PLAYER) if step.level.startswith("1")):
            option = Option(f"advance:{step.id}", step.id, step.name, f"{step.structure} {step.level}")
            option.price, option.rule = Price(step.cost), step.rule
            option.blocked = (
                f"It costs {step.cost}; you have {budget} to spend." if step.cost > budget else ""
            )
            options.append(option)
        hint = f"Your {saved} Source from chapter 2 gives you {budget} to spend. Any change is lost."
        title = "Start with an advancement?"
        if chosen := game.choose(self.id, PLAYER, title, [*options, decline()], hint=hint, propose=False):
            game.then(gain_advancement(PLAYER, chosen))
        elif saved:
            game.say("No starting advancement", kind="info")
            game.detail("You had {} Source to spend on one", budget)


class BorrowedFortress(Rule):
    """The map gives the naroran fortress to The Uprising, which brings its gate and wells with it."""

    def forbids(self, game: Game, piece: Piece, act: Act) -> str | None:
        barred = act == "hold-stack" and piece.chip == WAYGATE
        return "You deploy from the naroran gate." if barred else None

    def forbids_attack(self, game: Game, attacker: Piece, target: Piece) -> str | None:
        spared = attacker.owner == AI and target.chip == WAYGATE
        return "The Brawnen do not attack waygates." if spared else None


class ThrowDownYourGuns(Rule):
    def phase_started(self, game: Game, phase: Phase) -> None:
        if phase == "event" and game.state.wave == 5:
            cells = game.board.cells
            far = (p for p in game.on_map() if p.at in cells and cells[p.at].tile in FAR_TILES)
            game.then(*(discard(piece) for piece in far if is_landmark(game, piece)))

    def event_rolled(self, game: Game, result: int) -> None:
        now, limit = ft_range(game, PLAYER), ft_limit(game, PLAYER)
        capped = f"Your Fanatic Tower allows {limit} at most." if limit else "It needs the Fanatic Tower."
        options = [
            Option("source", "source", "1 Source") if result <= 2 else Option("cp", "cp", "1 CP this wave"),
            Option(
                "ft-range", "ft-range", "+1 FT Range", f"now {now}", blocked="" if now < limit else capped
            ),
        ]
        gain = game.choose("event", PLAYER, "Event: take one", options)
        if gain == "ft-range":
            game.then(raise_ft_range(PLAYER))
        elif gain == "source":
            add_source(game, PLAYER, 1)
            game.say("Event", kind=game.as_told(), if_changed=True)
        else:
            game.tally(game.faction(PLAYER), NEXT_CP)
            game.say("Event", kind="info")
            game.detail("+1 CP in this wave’s Prep Phase")

    def modify_stacks(self, game: Game, faction: str, stacks: list[StackRow]) -> list[StackRow]:
        extra = "dispatch" if count(game.state, EVENT) <= 2 else "battleborn"
        return [replace(stack, units=(extra, *stack.units)) for stack in stacks]

    def after_defeat(self, game: Game, victim: AnyPiece, defeat: Defeat) -> None:
        victor = game.find(defeat.victor)
        if victim.chip == "forsaken" and victor and victor.chip == NETORUT:
            game.tally(game.state, FORSAKEN_SLAIN)

    def progress(self, game: Game) -> list[Progress]:
        arrived = any(tile in FAR_TILES for tile in ring_tiles(game, PLAYER))
        on_d = sum(waygate.at in game.board.letters["D"] for waygate in waygates(game, PLAYER))
        slain = count(game.state, FORSAKEN_SLAIN)
        return [
            Progress(arrived, f"{int(arrived)} of 1 teleport"),
            Progress(is_ending(game) and on_d >= 3, f"{on_d} of 3 waygates", min(on_d, 3), on_d / 3),
            counted(slain, 2, "forsaken"),
        ]

    def tallies(self, game: Game) -> dict[str, str]:
        return {FORSAKEN_SLAIN: "Forsaken defeated by Netorut"}
