"""Talents that change a piece's own attack."""

from collections.abc import Iterable

from tabletop.engine.events import Harm, Hit
from tabletop.engine.game import Game
from tabletop.engine.hexes import Hex
from tabletop.engine.hooks import Act, Stage
from tabletop.engine.prompts import Offer, Option
from tabletop.engine.rule import Talent, anyone
from tabletop.engine.state import Piece, Task, count
from tabletop.engine.tasks import AnyPiece, task
from tabletop.rules.combat.attack import caused_by
from tabletop.rules.combat.damage import assess, heal, hit_from, strip
from tabletop.rules.combat.step import next_attacker, unit_attacks
from tabletop.rules.combat.targets import unit_targets
from tabletop.rules.economy.spires import stack_text
from tabletop.rules.movement.execute import arrive, displace
from tabletop.rules.pieces.kinds import (
    adjacent,
    foes_near,
    is_landmark,
    is_landmark_minion,
    is_minion,
    is_spire,
    opposes,
    units_near,
    units_of,
)
from tabletop.rules.pieces.stats import attack_stat
from tabletop.rules.pieces.zones import ATTACKED
from tabletop.rules.talents.on_defeat import steal
from tabletop.rules.wording import listed, name


def is_blow(hit: Hit) -> bool:
    return hit.kind in ("attack", "retaliation")


def removal(rule: Talent, spire: Piece, index: int) -> Task:
    """Takes one upgrade off a spire by a talent, which is not damage (SPIRE-7)."""
    return caused_by(rule, strip(spire, index, rule.bearer.id, rule.faction))


class Hunter(Talent):
    def add_damage(self, game: Game, source: Piece, hit: Hit) -> int:
        return 1 if hit.is_attack and is_landmark(game, game.piece(hit.target)) else 0


class Assault(Talent):
    def strips(self, game: Game, attacker: Piece, spire: Piece) -> int:
        return 1


class Ram(Talent):
    def instead_of_attack(self, game: Game, attacker: Piece, target: Piece) -> bool:
        stack = target.upgrades if is_spire(game, target) else []
        # Of a run of attack upgrades, it makes no difference which is taken.
        places = [n for n, kind in enumerate(stack) if kind == "attack" and stack[n : n + 2] != [kind, kind]]
        options: list[Option[int | None]] = [Option("damage", None, "Deal damage")]
        for n in places:
            left = stack_text(game, [*stack[:n], *stack[n + 1 :]]) or "nothing"
            options.append(Option(f"ram:{n}", n, "Ram an attack upgrade", f"leaves {left}", rule=self.id))
        index = game.choose(self.id, attacker.owner, f"Ram {name(game, target)}?", options, piece=attacker)
        if index is not None:
            game.then(removal(self, target, index))
        return index is not None


class AiRam(Talent, ai_form_of=Ram):
    def foresee(self, game: Game, attacker: Piece, target: Piece) -> Harm | None:
        rams = is_spire(game, target) and "attack" in target.upgrades
        return Harm(upgrades=1, defeats=len(target.upgrades) == 1) if rams else None

    def instead_of_attack(self, game: Game, attacker: Piece, target: Piece) -> bool:
        if rams := bool(self.foresee(game, attacker, target)):
            game.then(removal(self, target, target.upgrades.index("attack")))
        return rams


class FairFight(Talent):
    def attack_against(self, game: Game, unit: Piece, foe: Piece) -> int | None:
        return attack_stat(game, foe) if game.is_unit(foe) else None


class Poison(Talent):
    def convert_loss(self, game: Game, source: Piece, hit: Hit, health: int) -> int:
        succeeds = is_blow(hit) and (health or self.permits(game, source, "fight-unarmed"))
        return game.piece(hit.target).health // 2 if succeeds else health

    def permits(self, game: Game, piece: Piece, act: Act) -> bool:
        # A chip that prints a star for its attack has no attack figure (ATK-14).
        return act == "fight-unarmed" and game.is_unit(piece) and game.side(piece).attack is None


class Leech(Talent):
    def after_hit(self, game: Game, source: Piece, hit: Hit, harm: Harm) -> None:
        if is_blow(hit):
            game.then(heal(source, harm.damage))


class Swindle(Talent):
    @anyone
    def cancels(self, game: Game, target: Piece, hit: Hit, harm: Harm) -> bool:
        return hit.source == self.bearer.id and is_blow(hit) and bool(target.owner) and game.is_unit(target)

    def averted(self, game: Game, target: Piece, hit: Hit, harm: Harm) -> None:
        steal(game, self.faction, target.owner, harm.damage)


class Splash(Talent):
    def while_attacking(self, game: Game, attacker: Piece, target: AnyPiece, at: Hex) -> None:
        caught = units_near(game, at)
        if caught and self.wanted(game, caught):
            game.then(*(hit_from(attacker, unit, 1) for unit in caught))

    def wanted(self, game: Game, caught: list[Piece]) -> bool:
        hint = f"1 damage to {listed(name(game, unit) for unit in caught)}."
        return game.may(self.id, self.faction, "Use Splash?", hint, piece=self.bearer)


class AiSplash(Splash, ai_form_of=Splash):
    def wanted(self, game: Game, caught: list[Piece]) -> bool:
        foes = (unit for unit in caught if opposes(game, self.faction, unit))
        return any(assess(game, foe, Hit(foe.id, 1, "effect", self.bearer.id)).hurts for foe in foes)


class FuryKick(Talent):
    def also_hits(self, game: Game, attacker: Piece, target: Piece) -> Iterable[Piece]:
        return foes_near(game, attacker)


class Eager(Talent):
    def before_attack(self, game: Game, attacker: Piece, target: Piece) -> None:
        minion = is_minion(game, target) or is_landmark_minion(game, target)
        if (
            minion
            and adjacent(attacker, target)
            and not (target.host or game.forbids(target, "be-displaced"))
        ):
            to = target.at
            displace(game, attacker, target, attacker.at)
            arrive(game, attacker, to)


class QuickStrike(Talent):
    def offers(self, game: Game, faction: str, stage: Stage) -> Iterable[Offer]:
        if stage == "ready" and not count(self.bearer, ATTACKED) and unit_targets(game, self.bearer):
            yield self.offer(self.name, about=name(game, self.bearer))

    def use(self, game: Game, choice: str) -> None:
        game.then(unit_attacks(self.bearer, committed=True))


class AiQuickStrike(Talent, ai_form_of=QuickStrike):
    def movement_ended(self, game: Game, faction: str) -> None:
        game.then(quick_strikes(faction))


@task
def quick_strikes(game: Game, faction: str) -> None:
    """Attack with the AI's Quick Strike units, in the usual order."""
    quick = (unit for unit in units_of(game, faction) if game.has(unit, QuickStrike))
    if unit := next_attacker(game, faction, quick):
        game.then(unit_attacks(unit), quick_strikes(faction))
