"""Why the planner chose an answer, in a line: by the rule of thumb, or by what its trials showed."""

from typing import Any

from tabletop.bots import earthscapes
from tabletop.bots.camp_reasons import for_building, for_muster, for_purchase, for_site
from tabletop.bots.habits import Habits
from tabletop.bots.obeying import UnderOrders
from tabletop.engine.hexes import Hex, distance
from tabletop.engine.prompts import Offer, Option, Prompt, Question
from tabletop.engine.state import Piece
from tabletop.rules.combat.attack import Attack, can_retaliate
from tabletop.rules.combat.targets import forecast, unit_targets
from tabletop.rules.movement.marks import mark_of
from tabletop.rules.movement.walks import Walk, moves_as_hero
from tabletop.rules.pieces.kinds import gate_health, health, is_gate, is_hero, is_spire, units_of
from tabletop.rules.wording import capital, listed, plain_name, plural

HURRIED = "I have spent long enough on this turn, so I am ending it."

# By the part of the prospects that gained most.
_GAINS = {
    "result": "gave the best chance of winning",
    "gate": "kept the gate safer",
    "heroes": "kept a hero in the fight",
    "hero-health": "cost the heroes less health",
    "levels": "brought a hero a level",
    "minions": "left the minions stronger",
    "spires": "left the spires stronger",
    "source": "left more Source",
    "advancements": "led to an advancement",
    "foes": "did the opposing units more harm",
    "raiders": "held the attackers farther from the gate",
    "their-spires": "wore an opposing spire down",
    "their-gates": "wore an opposing gate down",
    "wild": "brought a landmark’s reward closer",
    "objectives": "brought an objective closer",
    "orders": "did more for {purpose}",
}
_OFFERS = {
    "exploration": "That landmark may be worth Source or a level, and looking is free.",
    "lookout": "It costs nothing to look.",
    "living-fortress": "{subject} is badly hurt, and heals at home.",
    "quick-strike": "{bearer} strikes before the spires can fire.",
    "infest": "{subject} will lose health whenever it attacks.",
    "limited-build": "I have {source} Source to spare for my spires.",
    "signing-bonus": "The roll is free, and may give 1 more CP.",
    "bounty": "The roll is free, and may add to a reward.",
    "gate-repair": "The gate is down to {gate} health.",
    "stockpile": "With {source} Source I can finish the objective.",
    "build-waygate": "An objective needs the waygate.",
    "portal-ring": "Teleporting {subject} meets an objective.",
}
_BY_QUESTION: dict[str, str] = {
    Question.REWARD_SPIRE: "{label} is the free spire with the most upgrades.",
    Question.SHIELD: "A minion is easier to replace than a hero.",
    Question.RELIC: "The Source is of more use to me than the relic.",
    "upgrade-order": "Attack lasts longest on top, and fortification shields best at the bottom.",
    "absorb": "Under the spire, the minion is one more upgrade.",
    "promote-worms": "The promotion is free.",
    "reconstruct": "Nucleus recovers health for nothing.",
    "chosen-chip": "{label} is the strongest chip for its cost.",
    "stalemate": "Nothing can move or attack any more.",
    earthscapes.PLACING: "A spire on that well would cover the most path, and the paths stay as they are.",
    earthscapes.SPIRE: "The new well is what I laid the earthscape for.",
}
_LEVELS = {
    "promote": "The promoted side is worth more than any one upgrade.",
    "attack": "More attack wins fights sooner, so the hero takes fewer blows.",
    "range": "With more range the hero can strike from out of reach.",
    "fortification": "Fortification takes a blow that would cost health.",
}


def greatest_gain(chosen: dict[str, float], instead_of: dict[str, float]) -> str:
    return max(chosen, key=lambda part: chosen[part] - instead_of[part])


def for_trial(plan: Habits, chosen: Option[Any] | Offer, usual: Option[Any], gain: str) -> str:
    did = _GAINS[gain].format(purpose=plan.purpose if isinstance(plan, UnderOrders) else "")
    if isinstance(chosen, Offer):
        return f"In my trials, “{chosen.label}” {did}."
    this, that = _doing(plan, chosen), _doing(plan, usual)
    if this == that:
        return f"In my trials, {this} {did}."
    return f"I tried {that}, but {this} {did}."


def _doing(plan: Habits, option: Option[Any]) -> str:
    value = option.value
    if isinstance(value, Attack):
        return f"attacking {_called(plan, value.target)}"
    if isinstance(value, Walk):
        if target := _target_from(plan, value.unit, value.end):
            return f"closing on {_called(plan, target)}"
        if value.home:
            return "going home"
        return "standing in their way" if plan.is_threatened(value.end) else "keeping clear"
    if option.key == "done":
        return "holding back"
    return f"“{option.label}”" if option.label else "this hex"


def for_making_way(plan: Habits, walk: Walk, hero: Piece) -> str:
    does = "makes way" if walk.unit is hero else "goes this way"
    pushed = "it" if walk.unit is hero else _called(plan, hero)
    return f"{capital(_called(plan, walk.unit))} {does}, or a minion would push {pushed} back into the gate."


def for_offer(plan: Habits, offer: Offer) -> str:
    game = plan.game
    if isinstance(plan, UnderOrders) and plan.is_told_to(offer) and offer.rule != "exploration":
        return f"“{offer.label}” is a step towards {plan.purpose}."
    bearer, subject = (game.find(piece) for piece in (offer.piece, offer.subject))
    return capital(
        _OFFERS.get(offer.rule, "I lose nothing by using “{label}” now.").format(
            label=offer.label,
            bearer=_called(plan, bearer) if bearer else "it",
            subject=_called(plan, subject) if subject else "it",
            source=plan.player.source,
            gate=gate_health(game, plan.faction),
        )
    )


def for_option(plan: Habits, prompt: Prompt, option: Option[Any]) -> str:
    question = prompt.question
    if isinstance(option.value, Walk):
        return capital(_for_walk(plan, option.value))
    if isinstance(option.value, Attack):
        return capital(_for_attack(plan, option.value))
    if isinstance(plan, UnderOrders) and plan.steers(question, option):
        return capital(f"{_subject(plan, option)} does most for {plan.purpose}.")
    if question == Question.PREP:
        return capital(for_muster(plan, prompt, option))
    if question == Question.MARKET:
        return for_purchase(plan, option)
    if question in (Question.BUILD, Question.LIMITED_BUILD, Question.MORE_UPGRADES):
        return capital(for_building(plan, option))
    if len(prompt.legal()) == 1:
        unused = list(dict.fromkeys(f"“{offer.label}”" for offer in prompt.offers))
        return f"{listed(unused[:2])} would gain nothing now." if unused else "Nothing else can be done here."
    return capital(_for_choice(plan, prompt, option))


def _subject(plan: Habits, option: Option[Any]) -> str:
    if option.verb == "send":
        return f"sending {_called(plan, plan.game.piece(option.piece))} there"
    return option.label or "that hex"


def _for_choice(plan: Habits, prompt: Prompt, option: Option[Any]) -> str:
    question, game = prompt.question, plan.game
    if question == Question.SITE and option.at:
        return for_site(plan, option.at)
    if question == Question.MARK:
        return f"Marching on {option.label} gives my minions the most to fight for."
    if question == Question.LEVEL_UP and option.key in _LEVELS:
        return _LEVELS[option.key]
    if question == Question.REVEAL:
        if option.chip:
            return f"{game.kit.chips[option.chip].name} can be fought for its reward."
        return "There is nothing to fight there, so it can stay face down."
    if option.verb == "begin-move":
        return f"{_called(plan, game.piece(option.piece))} is next in line."
    if option.closes and question in (Question.MOVE, Question.TARGET):
        idle = dict.fromkeys(
            _called(plan, game.piece(other.piece)) for other in prompt.legal() if other.piece
        )
        who = listed(list(idle)[:2]) if idle else "my units"
        if question == Question.MOVE:
            return f"No other hex is better for {who}."
        return f"An attack by {who} would cost more than it gains."
    if question in _BY_QUESTION and (not option.closes or question in ("stalemate", Question.RELIC)):
        return _BY_QUESTION[question].format(label=option.label)
    other = next(other for other in prompt.legal() if other is not option)
    return f"I saw nothing to gain by {_doing(plan, other) if other.label else 'another hex'} instead."


def _called(plan: Habits, piece: Piece) -> str:
    """The step itself tells twins apart."""
    return f"a {plain_name(plan.game, piece)}" if piece.back else plain_name(plan.game, piece)


def _target_from(plan: Habits, unit: Piece, at: Hex) -> Piece | None:
    game = plan.game
    there = game.imagine(unit, at)
    targets = (target for target in unit_targets(game, there) if target.owner not in plan.side)
    return max(targets, key=lambda t: (plan.bounty(t), forecast(game, there, t).defeats), default=None)


def _for_walk(plan: Habits, walk: Walk) -> str:
    game, unit, who = plan.game, walk.unit, _called(plan, walk.unit)
    if walk.home:
        return f"{who} is down to {unit.health} health, and heals at home."
    if pushed := plan.evicted(walk):
        return f"{who} has to advance, and {_called(plan, pushed[0])} cannot get out of its way."
    if plan.is_in_danger(unit):
        return f"{who} has only {unit.health} health, and we lose if it falls: this hex is the safest."
    if target := _target_from(plan, unit, walk.end):
        defeats = forecast(game, game.imagine(unit, walk.end), target).defeats
        deed = f"{'defeat' if defeats else 'attack'} {_called(plan, target)}"
        return f"From there {who} can {deed}{_asked(plan, target)}."
    if not moves_as_hero(game, unit):
        mark = mark_of(game, unit)
        goal = _called(plan, mark) if mark else "its mark"
        meets = plan.is_threatened(walk.end)
        return f"{who} marches on {goal}{', and will meet the attackers' if meets else ''}."
    return _for_errand(plan, walk)


def _for_errand(plan: Habits, walk: Walk) -> str:
    game, unit, who = plan.game, walk.unit, _called(plan, walk.unit)
    start = game.whereabouts(unit)
    goal = min(plan.errands(unit), key=lambda at: distance(at, walk.end), default=start)
    there = game.occupant(goal)
    if plan.is_threatened(start) and not plan.is_threatened(walk.end):
        return f"{who} steps out of the attackers’ reach."
    if isinstance(plan, UnderOrders) and goal in plan.goals:
        return f"{who} heads for {_called(plan, there) if there else 'a free hex'}, for {plan.purpose}."
    if there is None or there is unit:
        return f"{who} takes up its post, clear of the minions’ way."
    if there.back:
        return f"{who} heads for {_called(plan, there)}, to explore it."
    if there.owner in plan.side:
        why = "to heal" if plan.is_spent(unit) else "to guard it"
        return f"{who} falls back on {_called(plan, there)}, {why}."
    if there in plan.foes:
        return (
            f"{who} goes to stop {_called(plan, there)}, {plural(plan.from_home(goal), 'hex')} from the gate."
        )
    return f"{who} goes after {_called(plan, there)}{'' if there.owner else ', for its reward'}."


def _asked(plan: Habits, target: Piece) -> str:
    return f", for {plan.purpose}" if isinstance(plan, UnderOrders) and plan.is_ordered(target) else ""


def _for_attack(plan: Habits, attack: Attack) -> str:
    game, unit, victim, harm = plan.game, attack.attacker, attack.target, attack.harm
    who, target, asked = _called(plan, unit), _called(plan, victim), _asked(plan, attack.target)
    if victim.owner in plan.side:
        return f"{who} has to attack, and hitting {target} does us the least harm."
    if is_spire(game, unit):
        away = plural(plan.from_home(victim.at), "hex")
        return f"{target} has {health(game, victim)} health, and is {away} from the gate."
    if harm.defeats:
        gain = ", and may level up" if is_hero(game, unit) else " outright"
        return f"{who} defeats {target}{asked or gain}."
    if not harm.hurts:
        return f"{who} can hurt nothing in reach, and loses least against {target}."
    if is_spire(game, victim):
        return f"{target} loses an upgrade{asked or ', and a spire does not hit back'}."
    left = f"it leaves {target} with {health(game, victim) - harm.health} health"
    if asked or is_gate(game, victim):
        return f"{left}{asked}."
    helpers = (other for other in units_of(game, plan.faction) if other is not unit)
    if not victim.owner:
        return f"{left}, on the way to its reward."
    if not can_retaliate(game, victim, unit):
        return f"{left}, and draws no retaliation."
    if hero := next((o for o in helpers if is_hero(game, o) and victim in unit_targets(game, o)), None):
        return f"{left}, within reach of {_called(plan, hero)}."
    if not moves_as_hero(game, unit):
        return f"{left}. A minion has to attack."
    return f"{left}, which is worth the retaliation."
