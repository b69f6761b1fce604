"""Searches the orders, moves and targets of a person's turn, on copies, with every die weighed.

It plays the most promising turn first, and then tries one change after another, nearest the best turn first.
Work is counted, not timed, so the same table always gets the same answer.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from tabletop.advice.candidates import Candidate, Shuns, candidates
from tabletop.advice.chances import roll_chances
from tabletop.advice.proposal import is_searched, moves_hero, usual_answer
from tabletop.advice.stakes import Event, Stakes
from tabletop.bots.looking_ahead import blind_copy
from tabletop.engine.game import Game
from tabletop.engine.prompts import Option, Prompt
from tabletop.engine.state import fingerprint, freeze
from tabletop.rules.flow.waves import after_turn

WORK = 150  # answers given, and copies made to give them on
WORK_WITH_DICE = 250  # each turn that is tried then has several ends
RARE = 0.025  # a run of dice that is less likely than this is taken for the nearest likelier one
MOST_REROLLS = 3
_SPENT = 1 << 20  # the detour to a part of the search that has nothing left to try

Chances = dict[tuple[str, str], float]  # of each event, and of ("objective" or "progress", its number)


class _Enough(Exception):
    pass


@dataclass(eq=False, slots=True)
class Edge:
    key: str
    share: float  # a result's chance; 1 for a choice
    worth: float
    events: list[Event]
    node: "Node"

    @property
    def value(self) -> float:
        return self.worth + self.node.value


@dataclass(eq=False, slots=True)
class Node:
    """A choice, a roll, or with no prompt the end of the turn."""

    prompt: Prompt | None
    odds: float = 1  # of the dice that first led to it
    snapshot: bytes = b""
    untried: list[Candidate] = field(default_factory=list)
    edges: list[Edge] = field(default_factory=list)  # of a choice, the best first
    value: float = 0
    gains: Chances = field(default_factory=dict)  # at the end: towards objectives

    @property
    def is_choice(self) -> bool:
        return self.prompt is not None and self.prompt.kind == "choose"


class Search:
    """From a prompt that `is_searched`. If `first` is given, it is the answer to that prompt."""

    def __init__(self, game: Game, *, first: str = "", shuns: Shuns | None = None) -> None:
        self._first, self._shuns = first, shuns
        self._start = start = blind_copy(game, 0)
        agenda = start.state.agenda
        ends = [depth for depth, pending in enumerate(agenda) if pending.name == after_turn.__name__]
        del agenda[: ends[-1] + 1 if ends else 0]
        self.stakes = Stakes(start, game.state.turn)
        self._progress, self._met = self.stakes.progress(start), game.state.objectives
        self._nodes: dict[bytes, Node] = {}
        self.work, self._most = 0, WORK
        self._opening: list[tuple[Prompt, str]] = []  # the most promising answers, up to the first die
        self.has_choice = False
        self.root: Node | None = None
        try:
            self.root = self._node(start.branch(), 1, opening=True)
            while self._widen(self.root):
                pass
        except _Enough:
            pass

    @property
    def keys(self) -> list[str]:
        """The best answer to each move and attack, up to the first die."""
        return [key for _, key in self._answers()]

    @property
    def hero_moves(self) -> list[Option[Any]]:
        """Those among the answers that a hero was free not to make."""
        chosen = (
            o for prompt, key in self._answers() for o in prompt.options if o.key == key != prompt.default
        )
        return [option for option in chosen if moves_hero(self._start, option)]

    def _answers(self) -> list[tuple[Prompt, str]]:
        line = [(node.prompt, node.edges[0].key) for node in self.best_line() if node.prompt]
        return line or self._opening

    def best_line(self) -> Iterator[Node]:
        node = self.root
        while node and node.is_choice:
            yield node
            node = node.edges[0].node

    def _node(self, game: Game, odds: float, opening: bool = False) -> Node:
        """With one way played out from it. It uses `game` up."""
        prompt, key = game.prompt, fingerprint(game.state)
        if key in self._nodes:
            return self._nodes[key]
        node = Node(prompt, odds)
        if prompt is None:
            node.value, node.gains = self.stakes.of_table(game), self._gains(game)
        elif node.is_choice:
            given = [Candidate(self._first, 0)] if self._first and not self.work else []
            first, *node.untried = given or candidates(game, prompt, self.stakes, self._shuns)
            node.snapshot = freeze(game.state) if node.untried else b""
            self._opening += [(prompt, first.key)] * opening
            self.has_choice |= bool(node.untried)
            node.edges.append(self._edge(game, first.key, odds, cost=first.cost, opening=opening))
        else:
            if opening and not self.has_choice:
                raise _Enough  # what follows the die cannot change the answers before it
            node.snapshot, self._most = freeze(game.state), WORK_WITH_DICE
            for result, share in _results(prompt, odds, len(game.state.agenda[-1].answers)):
                twin = self._copy(node) if node.edges else game
                node.edges.append(self._edge(twin, result, odds * share, share=share))
        _revalue(node)
        self._nodes[key] = node
        return node

    def _edge(
        self, game: Game, key: str, odds: float, *, share: float = 1, cost: float = 0, opening: bool = False
    ) -> Edge:
        game.journal.drain()
        answer = key
        while game.prompt and answer:
            self.work += 1
            if self.work > self._most and not opening:
                raise _Enough
            game.answer(game.prompt.id, answer)
            asked = game.prompt
            passes = asked and asked.kind not in ("roll", "draw") and not is_searched(game, asked)
            answer = usual_answer(asked) if asked and passes else ""
        events = self.stakes.events(game, game.journal.steps)
        worth = sum(self.stakes.worth(event, game) for event in events) - cost
        return Edge(key, share, worth, events, self._node(game, odds, opening))

    def _copy(self, node: Node) -> Game:
        self.work += 1
        return self._start.branch(node.snapshot, node.prompt)

    def _gains(self, game: Game) -> Chances:
        counts = enumerate(zip(self._progress, self.stakes.progress(game), strict=False), start=1)
        gains = {("progress", str(number)): 1.0 for number, (before, after) in counts if after > before}
        return gains | {("objective", str(n)): 1.0 for n in game.state.objectives if n not in self._met}

    def _widen(self, root: Node) -> bool:
        """Tries one more answer, if any is left that could change the best line."""
        detour, node = _nearest_untried(root, {})
        if detour >= _SPENT or not any(len(each.edges) > 1 or each.untried for each in self.best_line()):
            return False
        candidate = node.untried.pop(0)
        node.edges.append(self._edge(self._copy(node), candidate.key, node.odds, cost=candidate.cost))
        _revalue_all(root, set())
        return True


def _nearest_untried(node: Node, known: dict[Node, tuple[int, Node]]) -> tuple[int, Node]:
    """The choice to try next below a node, and how far it strays from the best. Early ones win ties."""
    if node not in known:
        found = (_SPENT, node)
        for place, edge in enumerate(node.edges):
            detour, below = _nearest_untried(edge.node, known)
            detour += min(place, 2) if node.is_choice else 2 + 2 * (place > 0)
            found = (detour, below) if detour < found[0] else found
        own = len(node.edges) + 2 * node.untried[0].doubt if node.untried else _SPENT
        known[node] = (own, node) if own <= found[0] else found
    return known[node]


def _revalue(node: Node) -> None:
    if node.is_choice:
        node.edges.sort(key=lambda edge: -round(edge.value, 6))
        node.value = node.edges[0].value
    elif node.edges:
        node.value = sum(edge.share * edge.value for edge in node.edges)


def _revalue_all(node: Node, done: set[Node]) -> None:
    if node not in done:
        done.add(node)
        for edge in node.edges:
            _revalue_all(edge.node, done)
        _revalue(node)


def _results(prompt: Prompt, odds: float, earlier: int) -> list[tuple[str, float]]:
    """The likeliest first. A draw has too many to follow, so its likeliest stands for them all."""
    chances = {result: float(chance) for result, chance in roll_chances(prompt).items()}
    order = list(chances)
    likeliest = max(order, key=chances.__getitem__)
    if earlier > MOST_REROLLS:  # Relentless would roll its likeliest result for ever
        return [(min(order, key=chances.__getitem__), 1)]
    kept = [r for r in order if r == likeliest or (prompt.kind == "roll" and odds * chances[r] >= RARE)]
    shares = dict.fromkeys(kept, 0.0)
    for place, result in enumerate(order):
        shares[min(kept, key=lambda near: abs(order.index(near) - place))] += chances[result]
    return sorted(shares.items(), key=lambda each: -each[1])


def chances_after(edge: Edge, known: dict[Node, Chances]) -> Chances:
    """What comes of an answer, with the best ones after it."""
    node = edge.node
    if node not in known:
        total = defaultdict(float, node.gains)
        for onward in node.edges[:1] if node.is_choice else node.edges:
            for event, chance in chances_after(onward, known).items():
                total[event] += onward.share * chance
        known[node] = total
    return {**known[node], **dict.fromkeys(edge.events, 1.0)}
