"""The Uprising, chapter 2: I'm the Vessel."""

from collections.abc import Iterable

from msgspec.structs import replace

from content.figures import Kind, Reward
from content.scenario import StackRow
from tabletop.engine.events import Defeat, Harm, Hit, Progress
from tabletop.engine.game import Game
from tabletop.engine.prompts import Option
from tabletop.engine.rule import Rule
from tabletop.engine.state import Phase, Piece, count
from tabletop.engine.tasks import AnyPiece, task
from tabletop.rules.combat.damage import heal, strip
from tabletop.rules.combat.targets import strips
from tabletop.rules.economy.spires import stack_text
from tabletop.rules.flow.ending import end_scenario, review
from tabletop.rules.flow.waves import EVENT
from tabletop.rules.pieces.kinds import FRIEND, is_hero
from tabletop.rules.pieces.zones import to_barracks
from tabletop.rules.wording import listed, name, upgrade_name
from tabletop.scenarios.chapters.uprising_solo import PLAYER, SOURCE_LEFT, all_defeated, spires_called

AI, ASPECT, BURNOUT = "narora", "aspect", "burnout"
COLLECTED = "play.collected-health"  # on an aspect
DRAINED = "wave.upgrades-drained"  # on an aspect, in play or not
EVENT_DIE = "wave.event-die"  # on a unit: the number that shows
# On the state: the best of any Event Phase so far, and how many aspects discarded exactly 1 in the latest.
MOST_DRAINED, SINGLE_DISCARDS = "most-upgrades-drained", "single-discards"


def aspects(game: Game) -> list[Piece]:
    return spires_called(game, AI, ASPECT)


def _is_last_wave(game: Game) -> bool:
    return game.state.wave >= len(game.kit.scenario.waves)


class HungryAspects(Rule):
    def _chips(self, game: Game, hit: Hit) -> int:
        return 2 if hit.faction == PLAYER and count(game.state, EVENT) in (1, 2) else 1

    def foresee_harm(self, game: Game, target: Piece, hit: Hit, harm: Harm) -> Harm:
        if target.chip != ASPECT:
            return harm
        stripped = strips(game, game.piece(hit.source), target)  # that is not damage (SPIRE-7)
        if harm.upgrades <= stripped:
            return harm
        return replace(harm, health=self._chips(game, hit), upgrades=stripped, defeats=False)

    def instead_of_harm(self, game: Game, target: Piece, hit: Hit, harm: Harm) -> bool:
        if target.chip != ASPECT:
            return False
        chips = self._chips(game, hit)
        game.tally(target, COLLECTED, chips)
        game.because(self.id)
        return True

    def phase_ended(self, game: Game, phase: Phase) -> None:
        if phase == "event" and game.state.wave > 1:
            game.then(drain_aspects(), discard_collected(tuple(aspect.id for aspect in aspects(game))))

    def remarks(self, game: Game, piece: Piece) -> Iterable[str]:
        if piece.chip == ASPECT and piece.zone == "map":
            yield f"Health chips under it: {count(piece, COLLECTED)}"

    def piece_tallies(self, game: Game, piece: Piece) -> dict[str, str]:
        return {COLLECTED: "Health chips under it"} if piece in aspects(game) else {}

    def status(self, game: Game, faction: str) -> Iterable[str]:
        if held := [f"{name(game, aspect)} has {count(aspect, COLLECTED)}" for aspect in aspects(game)]:
            yield f"Health chips: {listed(held)}"


@task
def drain_aspects(game: Game) -> None:
    """Take a health chip and an upgrade from each aspect, for as long as they all have a chip."""
    standing = aspects(game)
    if standing and all(count(aspect, COLLECTED) for aspect in standing):
        game.then(*(drain_aspect(aspect) for aspect in standing), drain_aspects())


@task
def drain_aspect(game: Game, aspect: Piece) -> None:
    """Take a health chip and an upgrade from one aspect."""
    stack, options = aspect.upgrades, list[Option[int]]()
    for index, kind in reversed(list(enumerate(stack))):
        if stack[index : index + 2] != [kind, kind]:  # of a run, it makes no difference which goes
            left = stack_text(game, [*stack[:index], *stack[index + 1 :]]) or "nothing"
            options.append(
                Option(f"{kind}:{index}", index, upgrade_name(game, kind).title(), f"leaves {left}")
            )
    title = f"What does {name(game, aspect)} lose?"
    lost = game.choose("drain-aspect", PLAYER, title, options, piece=aspect) if options else -1
    game.tally(aspect, COLLECTED, -1)
    game.tally(aspect, DRAINED)
    game.say("Take 1 health chip from {}", aspect, piece=aspect)
    game.then(strip(aspect, lost, "", PLAYER))


@task
def discard_collected(game: Game, began: tuple[str, ...]) -> None:
    """Discard the health chips left under the aspects."""
    drained = min((count(piece, DRAINED) for piece in map(game.find, began) if piece), default=0)
    left = {aspect: chips for aspect in aspects(game) if (chips := count(aspect, COLLECTED))}
    game.note(game.state, MOST_DRAINED, max(drained, count(game.state, MOST_DRAINED)))
    game.note(game.state, SINGLE_DISCARDS, sum(chips == 1 for chips in left.values()))
    for aspect in left:
        game.note(aspect, COLLECTED, 0)
    game.say("Discard the aspects’ health chips", if_changed=True)
    game.then(review())


def _burnouts_due(wave: int) -> str:
    return f"burnouts-for-wave-{wave}"


class RestlessBurnouts(Rule):
    def _in_play(self, game: Game) -> list[Piece]:
        return [piece for piece in game.on_map() if piece.chip == BURNOUT]

    def game_started(self, game: Game) -> None:
        game.say("The burnouts are landmark minions", kind="chosen", rule=self.id)
        game.detail("They stand still, and are friendly to the Narora")
        for burnout in self._in_play(game):
            game.update(burnout, owner="")
            game.note(burnout, FRIEND, AI)

    def event_rolled(self, game: Game, result: int) -> None:
        if result >= 5:
            game.then(*(heal(burnout, 2, beyond=True) for burnout in self._in_play(game)))

    def after_defeat(self, game: Game, victim: AnyPiece, defeat: Defeat) -> None:
        following = game.state.wave + 1
        if victim.chip == BURNOUT and following < len(game.kit.scenario.waves):  # the last has no Prep
            game.tally(game.state, _burnouts_due(following))
            game.also("{:chip} goes on top of the Narora’s next stack", victim, rule=self.id)

    def modify_stacks(self, game: Game, faction: str, stacks: list[StackRow]) -> list[StackRow]:
        due = [BURNOUT] * count(game.state, _burnouts_due(game.state.wave))
        return [replace(stack, units=(*due, *stack.units)) for stack in stacks]

    def remarks(self, game: Game, piece: Piece) -> Iterable[str]:
        if piece.chip == BURNOUT and not piece.owner:
            yield "A landmark minion, friendly to the Narora."


class MarkedForAHero(Rule, name="Marked for a Hero"):
    def became_active(self, game: Game, unit: Piece) -> None:
        number, deploying = count(game.state, EVENT), unit.owner == AI and game.state.moving == unit.id
        if not (deploying and number in (3, 4) and self.unspent(game.state, "wave")):
            return
        options = [Option("yes", True, "Put it on this one")]
        if waiting := [game.chip(other).name for other in game.pieces(AI, "stack")]:
            options.append(Option("no", False, "Wait for another", listed(waiting)))
        hint = f"A hero of yours that defeats it earns {number} more Source."
        title = f"Event die on {name(game, unit)}?"
        if game.choose("event-die", PLAYER, title, options, hint=hint, piece=unit):
            game.note(game.state, self.spent("wave"))
            game.note(unit, EVENT_DIE, number)
            game.say("Put the event die on {}", unit, piece=unit)
            game.detail("showing {}", number)

    def modify_reward(self, game: Game, victim: Piece, defeat: Defeat, reward: Reward) -> Reward:
        victor = game.find(defeat.victor)
        # A talent that denies the Source reward denies the increase too.
        earned = reward.source and victor and victor.owner == PLAYER and is_hero(game, victor)
        return replace(reward, source=reward.source + count(victim, EVENT_DIE)) if earned else reward

    def after_defeat(self, game: Game, victim: AnyPiece, defeat: Defeat) -> None:
        if count(victim, EVENT_DIE):
            game.note(victim, EVENT_DIE, 0)
            game.also("Take the event die back")

    def wave_ended(self, game: Game) -> None:
        for unit in [piece for piece in game.state.pieces.values() if count(piece, EVENT_DIE)]:
            game.note(unit, EVENT_DIE, 0)
            game.say("Take the event die off {}", unit, piece=unit)

    def remarks(self, game: Game, piece: Piece) -> Iterable[str]:
        if number := count(piece, EVENT_DIE):
            yield f"Event die: {number} more Source if a hero of yours defeats it."


class HumbledHeroes(Rule):
    def modify_kind(self, game: Game, piece: Piece, kind: Kind) -> Kind:
        return "minion" if kind == "hero" and game.chip(piece).faction == AI else kind

    def instead_of_leaving(self, game: Game, victim: Piece, defeat: Defeat) -> bool:
        if humbled := game.chip(victim).kind == "hero" and game.chip(victim).faction == AI:
            game.update(victim, owner=AI)
            to_barracks(game, victim)
            game.because(self.id)
        return humbled


class ImTheVessel(Rule, name="I’m the Vessel"):
    def phase_started(self, game: Game, phase: Phase) -> None:
        if phase == "event" and _is_last_wave(game):
            game.say("The last reckoning", kind="info")
            game.detail("The scenario ends with this phase")

    def phase_ended(self, game: Game, phase: Phase) -> None:
        if phase == "event" and _is_last_wave(game):
            game.say("Note this for chapter 3", kind="info")
            game.detail("You end with {} Source", game.faction(PLAYER).source)
            game.then(end_scenario("The last Event Phase is over."))

    def wrap_up(self, game: Game) -> dict[str, int | str]:
        return {SOURCE_LEFT: game.faction(PLAYER).source}

    def progress(self, game: Game) -> list[Progress]:
        held = [count(aspect, COLLECTED) for aspect in aspects(game)]
        least = min(held, default=0)
        drained, singles = count(game.state, MOST_DRAINED) >= 2, count(game.state, SINGLE_DISCARDS) == 3
        # Until it is met, each shows how the next Event Phase would go.
        ready, spare = sum(chips >= 2 for chips in held), sum(chips == least + 1 for chips in held)
        return [
            Progress(
                drained,
                "2 from each" if drained else f"{ready} of {len(held)} hold 2 chips",
                share=ready / max(len(held), 1),
            ),
            Progress(
                singles, f"{3 if singles else spare} of 3 with 1 spare chip", share=spare / 3 * (spare <= 3)
            ),
            all_defeated(game, AI, ASPECT, 4, "aspects"),
        ]
