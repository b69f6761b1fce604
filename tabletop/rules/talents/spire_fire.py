"""Talents that change how a spire fires."""

from collections.abc import Iterable

from tabletop.engine.events import Harm, Hit
from tabletop.engine.game import Game
from tabletop.engine.hexes import DIRECTIONS, Hex, distance
from tabletop.engine.hooks import Act, Stage
from tabletop.engine.prompts import Offer
from tabletop.engine.rule import Talent, anyone
from tabletop.engine.state import Piece, count, word
from tabletop.engine.steps import Reason
from tabletop.engine.tasks import AnyPiece, task
from tabletop.rules.combat.attack import LAST_ROLL, attack, attack_option, caused_by
from tabletop.rules.combat.damage import hit_from, strip
from tabletop.rules.combat.spire_fire import spire_fires
from tabletop.rules.combat.targets import BARRED, forecast, in_reach, spans, spire_targets
from tabletop.rules.movement.execute import can_teleport, teleport
from tabletop.rules.movement.legal import valid_hexes
from tabletop.rules.movement.marks import mark_of
from tabletop.rules.movement.routes import distances
from tabletop.rules.pieces.kinds import adjacent, is_gate, is_hero, is_spire, opposes
from tabletop.rules.pieces.stats import attack_stat, reach
from tabletop.rules.pieces.zones import ATTACKED
from tabletop.rules.wording import hex_options, name, place

_AIM = "play.aim"  # on a spire: the direction of its arrow, counted from 1
_LONGEST_LINE = 12  # hexes; more than any spire's range


class MultiTarget(Talent, name="Multi-Target"):
    def also_hits(self, game: Game, attacker: Piece, target: Piece) -> Iterable[Piece]:
        return spire_targets(game, attacker, target.owner) if game.is_unit(target) else ()


class Degradation(Talent):
    def after_attack(self, game: Game, attacker: Piece, target: AnyPiece) -> None:
        game.then(*(strip(attacker, -1, "", attacker.owner) for _ in range(2)))


class Repeater(Talent):
    def after_hit(self, game: Game, source: Piece, hit: Hit, harm: Harm) -> None:
        target = game.piece(hit.target)
        due = hit.is_attack and game.is_unit(target) and not harm.defeats and self.unspent(source, "turn")
        title = f"{name(game, source)}: fire again?"
        if (
            due
            and spire_targets(game, source, target.owner)
            and game.may(self.id, self.faction, title, piece=source)
        ):
            game.note(source, self.spent("turn"))
            game.then(spire_fires(source, target.owner))


class Silencer(Talent):
    def permits(self, game: Game, piece: Piece, act: Act) -> bool:
        return act == "roll-singly"

    def while_attacking(self, game: Game, attacker: Piece, target: AnyPiece, at: Hex) -> None:
        silenced = not {"0", "2"}.isdisjoint(word(attacker, LAST_ROLL).split(","))
        if silenced and target.zone == "map" and game.is_unit(target):
            game.note(target, BARRED)
            game.also("Silencer · {} cannot attack this turn", target)


class WindTurbine(Talent):
    @anyone
    def forbids(self, game: Game, piece: Piece, act: Act) -> str | None:
        if act not in ("fly", "use-range") or not game.is_unit(piece):
            return None
        # A unit that has been given this talent is within its own range, so its Range is ignored too.
        radius = 1 if game.is_unit(self.bearer) else reach(game, self.bearer)
        if spans(game, self.bearer.at, piece.at, radius):
            return "Wind Turbine: Flying and Range are ignored within its range."
        return None


class DirectionalAttack(Talent):
    def constructed(self, game: Game, spire: Piece) -> None:
        lines = {line[0]: aim for aim in range(1, 7) if (line := self._line(game, aim))}
        if lines:
            title = f"Aim {name(game, spire)}"
            at = game.choose("aim", spire.owner, title, hex_options(lines), piece=spire, propose=False)
            game.note(spire, _AIM, lines[at])
            game.say("Aim {}", spire, piece=spire, path=(spire.at, at))
            game.detail("Point its arrow at the {:place}", at)

    @anyone
    def turn_started(self, game: Game, faction: str) -> None:
        if not count(self.bearer, _AIM):  # it came into play without being constructed
            self.constructed(game, self.bearer)

    def forbids_attack(self, game: Game, attacker: Piece, target: Piece) -> str | None:
        aim = count(attacker, _AIM)
        return None if aim and target.at in self._line(game, aim) else "It fires only along its arrow."

    def remarks(self, game: Game, piece: Piece) -> Iterable[str]:
        if (aim := count(piece, _AIM)) and (line := self._line(game, aim)):
            yield f"Its arrow points at the {place(game, line[0], piece)}"

    def _line(self, game: Game, aim: int) -> list[Hex]:
        (q, r), (dq, dr) = self.bearer.at, DIRECTIONS[aim - 1]
        hexes = ((q + dq * step, r + dr * step) for step in range(1, _LONGEST_LINE))
        return [at for at in hexes if at in game.board.cells]


class AiDirectionalAttack(Talent, ai_form_of=DirectionalAttack):
    """The AI never uses it, so its spire fires in every direction."""


class Raze(Talent):
    def offers(self, game: Game, faction: str, stage: Stage) -> Iterable[Offer]:
        if stage == "start" and not count(self.bearer, ATTACKED) and self.targets(game):
            yield self.offer(self.name, at=self.bearer.at, about=name(game, self.bearer))

    def use(self, game: Game, choice: str) -> None:
        self.fire(game, self.targets(game))

    def targets(self, game: Game) -> list[Piece]:
        near = in_reach(game, self.bearer) if attack_stat(game, self.bearer) else []
        return [p for p in near if opposes(game, self.faction, p) and (is_gate(game, p) or is_spire(game, p))]

    def fire(self, game: Game, targets: list[Piece]) -> None:
        spire = self.bearer
        options = [attack_option(game, spire, target) for target in targets]
        target = game.choose("raze-target", self.faction, "Raze what?", options, piece=spire).target
        game.then(
            attack(spire, target), *([strip(spire, -1, "", self.faction)] if is_gate(game, target) else [])
        )


class AiRaze(Raze, ai_form_of=Raze):
    def turn_started(self, game: Game, faction: str) -> None:
        if targets := self.targets(game):
            rank = {target: 0 if is_gate(game, target) else len(target.upgrades) for target in targets}
            text = "It razes a gate if it can, otherwise the spire with the fewest upgrades."
            others = (attack_option(game, self.bearer, t) for t in targets if rank[t] > min(rank.values()))
            game.journal.explain([Reason("AI-SPIRE-5", text, tuple(other.alternative() for other in others))])
            self.fire(game, [target for target in targets if rank[target] == min(rank.values())])


class Wallop(Talent):
    def instead_of_attack(self, game: Game, attacker: Piece, target: Piece) -> bool:
        if not (game.is_unit(target) and adjacent(attacker, target) and self.wanted(game, target)):
            return False
        for effect in (hit_from(attacker, target, 1), fling(attacker, target), turn_spire_over(attacker)):
            game.then(caused_by(self, effect))
        return True

    def wanted(self, game: Game, target: Piece) -> bool:
        hint = "Instead of firing: 1 damage, teleport it, and flip the spire."
        return game.may(self.id, self.faction, f"Wallop {name(game, target)}?", hint, piece=self.bearer)


class AiWallop(Wallop, ai_form_of=Wallop):
    def wanted(self, game: Game, target: Piece) -> bool:
        return is_hero(game, target) and not forecast(game, self.bearer, target).defeats


@task
def fling(game: Game, spire: Piece, unit: Piece) -> None:
    """Teleport a walloped unit. The AI sends it as far from its mark as it can."""
    hexes = valid_hexes(game, unit, spire.at, 3) if can_teleport(game, unit) else []
    if hexes and game.is_ai(spire.owner) and (mark := mark_of(game, unit)):
        routes = distances(game, unit, mark.at)
        away = {at: routes[at] for at in hexes if at in routes} or {at: distance(at, mark.at) for at in hexes}
        hexes = [at for at in away if away[at] == max(away.values())]
    if hexes:
        title = f"Where does {name(game, unit)} land?"
        game.then(
            teleport(unit, game.choose("wallop-hex", spire.owner, title, hex_options(hexes), piece=unit))
        )


@task
def turn_spire_over(game: Game, spire: Piece) -> None:
    """Flip a spire to its other face, keeping its upgrades."""
    if reverse := game.chip(spire).reverse:
        game.update(spire, chip=reverse)
