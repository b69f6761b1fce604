"""Why the planner chose an answer, in a line: by the rule of thumb, or by what its trials showed."""

from typing import Any

from tabletop.bots.orders import UnderOrders
from tabletop.bots.plan import Plan
from tabletop.engine.hexes import distance
from tabletop.engine.prompts import Offer, Option, Prompt, Question
from tabletop.engine.state import Piece
from tabletop.rules.combat.attack import Attack
from tabletop.rules.combat.targets import unit_targets
from tabletop.rules.movement.walks import Walk, moves_as_hero
from tabletop.rules.pieces.kinds import is_spire
from tabletop.rules.wording import capital, name

ONLY_ANSWER = "Nothing else can be done here."
NO_BETTER = "Nothing else looked better."
AS_TOLD = "It is what you asked me to go for."

# By the part of the prospects that gained most.
_GAINS = {
    "result": "It gave the best chance of winning.",
    "gate": "It keeps the gate safer.",
    "heroes": "It keeps a hero in the fight.",
    "hero-health": "It spares a hero some harm.",
    "levels": "It helps a hero to level up.",
    "minions": "It leaves the minions stronger.",
    "spires": "It leaves the spires stronger.",
    "source": "It leaves more Source.",
    "advancements": "It leads to an advancement.",
    "foes": "It does more harm to the opposing units.",
    "raiders": "It holds the attackers back from the gate.",
    "their-spires": "It wears down an opposing spire.",
    "their-gates": "It wears down an opposing gate.",
    "wild": "It leaves fewer landmark minions in the way.",
    "objectives": "It brings an objective closer.",
    "orders": "It brings what you asked for closer.",
}
_OFFERS = {
    "exploration": "Landmarks give Source and levels.",
    "lookout": "It costs nothing to look.",
    "living-fortress": "The hero is badly hurt, and heals at home.",
    "quick-strike": "It strikes before the spires can fire.",
    "infest": "The host takes damage, and loses health whenever it attacks.",
    "limited-build": "There is Source to spare for more spire fire.",
    "signing-bonus": "The roll is free, and may give 1 more CP.",
    "bounty": "The roll is free, and may add to a reward.",
    "gate-repair": "The gate is damaged.",
    "stockpile": "There is enough Source to finish the objective.",
    "build-waygate": "An objective needs the waygate.",
    "portal-ring": "The teleport meets an objective.",
}
_BY_VERB = {
    "construct": "This spire adds the most for its Source.",
    "upgrade": "This upgrade adds the most for its Source.",
    "advance": "This advancement is the best use of the Source.",
    "buy": "It is the strongest chip on offer.",
    "select": "It gives the most strength for its CP.",
    "equip": "The equipment is worth its price.",
    "up": "Units with range do best behind the others.",
    "group": "A frail minion is safer under another.",
    "send": "That waygate is the more thinly held.",
    "begin-move": "It is this unit’s turn to move.",
}
_BY_QUESTION: dict[str, str] = {
    Question.SITE: "It is the best place for the spire’s fire.",
    Question.REWARD_SPIRE: "It is the free spire with the most upgrades.",
    Question.LEVEL_UP: "It makes the hero strongest.",
    Question.SHIELD: "A minion is easier to replace than a hero.",
    Question.REVEAL: "Only a landmark minion can be fought for a reward.",
    "upgrade-order": "Attack lasts longest on top, and fortification shields best at the bottom.",
    "absorb": "Under the spire, the minion is one more upgrade.",
    "promote-worms": "The promotion is free.",
    "reconstruct": "Nucleus recovers health for nothing.",
    "chosen-chip": "It is the strongest chip for its cost.",
    Question.RELIC: "The Source is of more use.",
}
_PASSING: dict[str, str] = {
    Question.BUILD: "Nothing else is worth its Source now.",
    Question.MORE_UPGRADES: "No other upgrade is worth its Source now.",
    Question.MARKET: "Nothing on offer is worth its price.",
    Question.PREP: "No other unit is worth adding.",
    Question.MOVE: "No hero would stand better elsewhere.",
    Question.TARGET: "No attack is worth the retaliation.",
}


def for_gain(chosen: dict[str, float], instead_of: dict[str, float]) -> str:
    return _GAINS[max(chosen, key=lambda part: chosen[part] - instead_of[part])]


def for_offer(plan: Plan, offer: Offer) -> str:
    if isinstance(plan, UnderOrders) and plan.is_told_to(offer):
        return AS_TOLD
    return _OFFERS.get(offer.rule, "It is worth using whenever it can be.")


def for_option(plan: Plan, prompt: Prompt, option: Option[Any]) -> str:
    if len(prompt.legal()) == 1:
        return "No ability is worth using now." if prompt.offers else ONLY_ANSWER
    if prompt.question == Question.PREP and prompt.options[0].blocked:
        return "The stack cannot go into play as it is."
    if isinstance(option.value, Walk):
        return _for_walk(plan, option.value)
    if isinstance(option.value, Attack):
        return _for_attack(plan, option.value)
    if isinstance(plan, UnderOrders) and plan.steers(prompt.question, option):
        return AS_TOLD
    if prompt.question == Question.MARK:
        return "It is the best way to march."
    if option.closes:
        return _PASSING.get(prompt.question, NO_BETTER)
    return _BY_QUESTION.get(prompt.question) or _BY_VERB.get(option.verb, NO_BETTER)


def _for_walk(plan: Plan, walk: Walk) -> str:
    game, unit = plan.game, walk.unit
    if walk.home:
        return f"{capital(name(game, unit))} is badly hurt, and heals at home."
    targets = [t for t in unit_targets(game, game.imagine(unit, walk.end)) if t.owner not in plan.side]
    if targets:
        return f"From there it can attack {name(game, max(targets, key=plan.bounty))}."
    if not moves_as_hero(game, unit):
        return "It marches on its mark."
    start = game.whereabouts(unit)
    goal = min(plan.errands(unit), key=lambda at: distance(at, walk.end), default=start)
    if distance(walk.end, goal) >= distance(start, goal):
        return "It stands better there."
    there = game.occupant(goal)
    return f"It heads for {_called(plan, there)}." if there else "It heads for where it is needed."


def _called(plan: Plan, piece: Piece) -> str:
    return f"a {name(plan.game, piece)}" if piece.back else name(plan.game, piece)


def _for_attack(plan: Plan, attack: Attack) -> str:
    game, target = plan.game, name(plan.game, attack.target)
    if attack.target.owner in plan.side:
        return "It has to attack, and this does the least harm."
    if is_spire(game, attack.attacker):
        return f"{capital(target)} is the spire’s best target."
    if attack.harm.defeats:
        return f"It defeats {target}."
    if plan.bounty(attack.target) > 0:
        return f"{capital(target)} is what I am going for."
    return f"Attacking {target} gains the most." if attack.harm.hurts else "No attack would do more."
