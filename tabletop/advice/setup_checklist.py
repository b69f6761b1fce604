"""What to lay out before a game at the table."""

from content import library
from tabletop.engine.board import tile_hexes
from tabletop.engine.game import Game
from tabletop.engine.state import Piece
from tabletop.engine.steps import Step
from tabletop.rules.economy.market import MARKET
from tabletop.rules.economy.spires import stack_text
from tabletop.rules.pieces.kinds import health, shares_gate_health
from tabletop.rules.terrain.landmarks import ANY_BACK, face_down
from tabletop.rules.wording import capital, faction_name, listed, plural, whose


def checklist(game: Game) -> list[Step]:
    """Each step's path is the hexes that it is about."""
    kit, steps = game.kit, []
    for placement in kit.layout.tiles:
        tile = kit.tiles[placement.tile]
        hexes = tuple(tile_hexes(tile, placement))
        steps.append(
            Step(
                f"{tile.kind.title()} {tile.number}",
                lines=["Turn it so that its number is as shown"],
                path=hexes,
            )
        )
    placed = sorted(game.on_map(), key=lambda piece: game.chip(piece).kind != "gate")
    steps += [_piece_step(game, piece) for piece in placed if not piece.back]
    steps += [Step(text) for text in kit.scenario.setup]
    for back in sorted({piece.back for piece in face_down(game)}, key=lambda back: back == ANY_BACK):
        hexes = tuple(piece.at for piece in face_down(game) if piece.back == back)
        called = plural(len(hexes), f"{'random' if back == ANY_BACK else back} landmark")
        steps.append(Step(called, lines=["Face down, without looking"], path=hexes))
    names = listed(faction_name(game, faction) for faction in game.state.factions)
    steps.append(Step("Barracks", lines=[f"All other chips of {names}. Source starts at 0."]))
    boxes = {kit.chips[chip].box for chip in game.pile(MARKET)} - {"base"}
    if added := [box.name for box in library.boxes().values() if box.id in boxes]:
        steps.append(Step("Market", lines=[f"Shuffle in the chips of {listed(added)}."]))
    if kit.scenario.opponents:
        steps.append(Step("Relics", lines=["Shuffle those with the solo icon. Leave the event cards out."]))
    else:
        steps.append(Step("Cards", lines=["Shuffle the relics, and the event cards. Landmarks come later."]))
    return steps


def _piece_step(game: Game, piece: Piece) -> Step:
    if game.chip(piece).kind == "gate":
        title = capital(f"{whose(game, piece.owner)} fortress")
        if any(fortress.sites for fortress in game.kit.layout.fortresses if fortress.faction == piece.owner):
            return Step(title, lines=["Keep it at hand: you will choose its place"])
        return Step(title, lines=[f"Gate as shown, with ♥{health(game, piece)}"], path=(piece.at,))
    letter = next((letter for letter, hexes in game.board.letters.items() if piece.at in hexes), "")
    lines = [f"♥{health(game, piece)}" if health(game, piece) else ""]
    if shares_gate_health(game, piece):
        lines = ["No health chips under it", f"Set the fortress’s gate health to {health(game, piece)}"]
    lines.append(f"Top first: {stack_text(game, piece.upgrades)}" if piece.upgrades else "")
    title = f"{game.chip(piece).name}{'★' * piece.promoted}{f' on {letter}' if letter else ''}"
    return Step(title, lines=[line for line in lines if line] or ["Face up"], path=(piece.at,))
