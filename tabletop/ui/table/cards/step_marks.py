"""A step on the board: what slides, what strikes, and a tag beside each chip that the hand must change."""

from collections import Counter
from collections.abc import Iterator

from tabletop.engine.board import tile_hexes
from tabletop.engine.effects import Blow, CounterChange, GroundChange, Look, PieceChange, StackChange, net
from tabletop.engine.hexes import NOWHERE, Hex
from tabletop.narration.steps import Told
from tabletop.ui import theme
from tabletop.ui.board.chip_art import UPGRADE_PICTURES, word_for
from tabletop.ui.board.marks import Arrow, Marks, Slide, Tag


def step_marks(told: Told, playing: object = True) -> Marks:
    """They are played again whenever `playing` changes."""
    step, before, after = told.step, told.scene.before, told.scene.after
    marks, effects = Marks(), net(step.effects)
    for effect in effects:
        match effect:
            case PieceChange():
                _piece(told, effect, marks)
            case StackChange() if not set(effect.after) <= set(effect.before):
                gate = after.find(effect.gate)
                marks.tags.append(Tag(gate.at if gate else effect.at, "layers", "Stack", theme.ACCENT))
            case CounterChange(piece=piece) if piece and (holder := after.find(piece)):
                marks.tags.append(_figure(holder.at, "counter", effect.before, effect.after, step.outright))
            case CounterChange(name="gate_health"):
                marks.tags += _gate_tags(told, effect)
            case GroundChange(tile):
                marks.chosen |= set(tile_hexes(after.kit.tiles[tile.tile], tile))
    for blow in (effect for effect in effects if isinstance(effect, Blow)):
        source, target = (before.find(piece) for piece in (blow.hit.source, blow.hit.target))
        if target and not blow.harm.hurts:
            marks.tags.append(Tag(before.whereabouts(target), "shield-check", "No damage", theme.DIM))
        if source and target and blow.hit.is_attack and not step.strike and source.at != target.at:
            marks.arrows.append(Arrow((source.at, before.whereabouts(target)), strike=True))
    if step.strike or not (marks.slides or len(step.path) < 2):
        marks.arrows.insert(0, Arrow(step.path, strike=step.strike))
    elif not marks.focus():
        marks.chosen = set(step.path)
    marks.tags = [tag for tag in marks.tags if tag.at != NOWHERE]
    marks.arrows = [arrow for arrow in marks.arrows if NOWHERE not in arrow.path]
    if focus := marks.focus():
        marks.spotlight, marks.close = set(focus), playing
    return marks


def _piece(told: Told, change: PieceChange, marks: Marks) -> None:
    step, before, old, new = told.step, told.scene.before, change.before, change.after
    was = before.find(change.piece)
    start = before.whereabouts(was) if was and was.zone in ("map", "stack") else None
    if new is None or new.zone != "map":
        if was and start and new and new.zone == was.zone and old:
            marks.tags += _on_the_spot(start, old, new, step.outright)
        elif was and start:
            marks.fallen += [was] * (was.zone == "map" and not was.host)
            beneath = new is not None and new.zone == "under"
            is_replaced = told.scene.after.occupant(start) is not None
            removal = f"Remove {word_for(before.chip(was))}" if is_replaced else "Remove"
            picture, words = ("layers", "Goes under") if beneath else ("skull", removal)
            marks.tags.append(Tag(start, picture, words, theme.HEALTH))
        return
    if old is None or start is None:
        marks.chosen.add(new.at)
        marks.tags.append(
            Tag(
                new.at, "tray-arrow-down", "Uncover" if old and old.zone == "under" else "Place", theme.ACCENT
            )
        )
        return
    if start != new.at and not (old.host and old.host == new.host):
        own_way = (
            change.piece == step.piece and not step.strike and step.path[-1:] == (new.at,) and step.path[1:]
        )
        path = step.path if own_way else (start, new.at)
        marks.slides.append(Slide(change.piece, path))
        marks.arrows.append(Arrow(path))
        marks.chosen.add(new.at)
    marks.tags += _on_the_spot(new.at, old, new, step.outright)


def _on_the_spot(at: Hex, old: Look, new: Look, outright: bool) -> Iterator[Tag]:
    if old.back and new.back:
        return
    if (old.promoted, old.chip, old.back) != (new.promoted, new.chip, new.back):
        yield Tag(at, "flip-vertical", "Flip", theme.ACCENT)
    elif old.health != new.health:
        yield _figure(at, "heart", old.health, new.health, outright)
    if len(old.upgrades) != len(new.upgrades):
        added = Counter(new.upgrades) - Counter(old.upgrades)
        picture = UPGRADE_PICTURES.get(next(iter(added), ""), "shield")
        yield _figure(at, picture, len(old.upgrades), len(new.upgrades), outright)
    if not old.idle and new.idle:
        yield Tag(at, "campfire" if new.idle == "campfire" else "sleep", "Inactive", theme.DIM)


def _gate_tags(told: Told, change: CounterChange) -> list[Tag]:
    game = told.scene.before
    gates = [
        p for p in game.on_map() if p.owner == change.faction and game.chip(p).gate and not game.is_unit(p)
    ]
    struck = {effect.hit.target for effect in told.step.effects if isinstance(effect, Blow)}
    shown = [gate for gate in gates if gate.id in struck] or gates
    return [_figure(gate.at, "heart", change.before, change.after, told.step.outright) for gate in shown[:1]]


def _figure(at: Hex, picture: str, before: int, after: int, outright: bool) -> Tag:
    text = f"Set to {after}" if outright else f"{after - before:+}".replace("-", "−")
    return Tag(at, picture, text, theme.HEALTH if after < before else theme.GOOD)
