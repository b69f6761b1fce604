"""A table, and the steps that led to it, as `resolve` and `advise` print them. See docs/positions.md."""

from collections.abc import Iterator
from typing import Any

from tabletop.engine.game import Game
from tabletop.engine.state import Piece, count
from tabletop.engine.steps import Step
from tabletop.narration.speech import spoken
from tabletop.narration.steps import told
from tabletop.rules.pieces.kinds import gate_health, is_spire

Outcome = dict[str, Any]


def table_of(game: Game) -> Outcome:
    pieces = {piece.id: _piece(game, piece) for piece in game.on_map() if game.chip(piece).kind != "gate"}
    factions = {}
    for faction in game.state.factions.values():
        factions[faction.id] = {"source": faction.source, "gate_health": gate_health(game, faction.id)}
        if "motility" in game.kit.fortresses[faction.id].counters:
            factions[faction.id]["motility"] = count(faction, "motility")
    return {"pieces": pieces, "factions": factions}


def _piece(game: Game, piece: Piece) -> dict[str, Any]:
    has_health = game.side(piece).health is not None and not is_spire(game, piece) and not piece.back
    return {
        "chip": piece.chip,
        "at": list(piece.at),
        "health": piece.health if has_health else None,
        "upgrades": [unit.chip if (unit := game.find(upgrade)) else upgrade for upgrade in piece.upgrades],
        "promoted": piece.promoted,
    }


def account_of(game: Game, steps: list[Step]) -> dict[str, Any]:
    """The `log` and the `steps` of an outcome."""
    log, listed = [], []
    for each in told(game, steps):
        step = each.step
        effects = list(_effects(step, table_of(each.scene.before), table_of(each.scene.after)))
        if step.kind in ("heading", "quiet") and not effects:
            continue
        reasons = " ".join(f"{reason.text} [{reason.rule}]" for reason in step.why if reason.text)
        log.append("; ".join([step.text, *step.lines]) + (f" — {reasons}" if reasons else ""))
        listed.append({"text": step.text, "spoken": spoken(each), "lines": step.lines, "effects": effects})
    return {"log": log, "steps": listed}


def _effects(step: Step, before: Outcome, after: Outcome) -> Iterator[dict[str, Any]]:
    was, now = before["pieces"], after["pieces"]
    yield from ({"do": "remove", "piece": piece} for piece in was if piece not in now)
    for piece, figures in now.items():
        route = [list(at) for at in step.path] if piece == step.piece and not step.strike else []
        if piece not in was:
            walked = route[1:] and route[-1] == figures["at"]
            yield {"do": "place", "piece": piece, **figures, **({"path": route} if walked else {})}
            continue
        changed = {name: value for name, value in figures.items() if value != was[piece][name]}
        if changed.pop("at", None):
            ends = [was[piece]["at"], figures["at"]]
            yield {"do": "move", "piece": piece, "path": route if route[:1] + route[-1:] == ends else ends}
        if changed:
            yield {"do": "change", "piece": piece, **changed}
    for faction, counters in after["factions"].items():
        if changed := {name: n for name, n in counters.items() if n != before["factions"][faction][name]}:
            yield {"do": "counter", "faction": faction, **changed}
