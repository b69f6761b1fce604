"""A rule with hooks. Talents, advancements, advantages, events and scenario rules are all one."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import Any, ClassVar, Literal, TypeVar

from content.spelling import slug
from tabletop.engine.hexes import Hex
from tabletop.engine.hooks import Hooks
from tabletop.engine.prompts import Offer, Price
from tabletop.engine.state import Holder, Piece, RuleRef, Task
from tabletop.engine.tasks import Signature

Hook = Callable[..., Any]  # a member of `Hooks`
F = TypeVar("F", bound=Hook)

HOOKS = {name: Signature(getattr(Hooks, name)) for name in dir(Hooks) if not name.startswith("_")}
RULES: dict[tuple[str, bool], type["Rule"]] = {}  # by id, and whether it is the AI form


def anyone(hook: F) -> F:
    """Makes a hook hear about every subject, not only its own bearer or faction."""
    vars(hook)["anyone"] = True
    return hook


class Rule(Hooks):
    """A subclass registers itself under its name in kebab case: `SomeRule` is `some-rule`.

    `class AiSomeRule(Talent, ai_form_of=SomeRule)` replaces it on the AI's pieces.
    `abstract=True` marks a shared base class, and `always=True` a base rule that is in every game.
    """

    id: ClassVar[str] = ""
    name: ClassVar[str] = ""
    always: ClassVar[bool] = False
    ai_form: ClassVar[bool] = False
    # Its `silences` reads other pieces, where they stand, or whose turn it is. It takes all talents or none.
    silences_by_place: ClassVar[bool] = False
    own_hooks: ClassVar[frozenset[Hook]] = frozenset()
    wide_hooks: ClassVar[frozenset[Hook]] = frozenset()
    hooked: ClassVar[frozenset[Hook]] = frozenset()  # both kinds

    def __init_subclass__(
        cls,
        name: str = "",
        ai_form_of: type["Rule"] | None = None,
        abstract: bool = False,
        always: bool = False,
    ) -> None:
        cls.always = always
        named = {name for base in cls.__mro__ if base not in Hooks.__mro__ for name in vars(base)}
        mine = {hook for hook in HOOKS.keys() & named if getattr(cls, hook) is not getattr(Hooks, hook)}
        cls.hooked = frozenset(getattr(Hooks, hook) for hook in mine)
        cls.wide_hooks = frozenset(
            getattr(Hooks, hook) for hook in mine if hasattr(getattr(cls, hook), "anyone")
        )
        cls.own_hooks = cls.hooked - cls.wide_hooks
        if abstract:
            return
        cls.name = ai_form_of.name if ai_form_of else name or re.sub("(?<=.)(?=[A-Z])", " ", cls.__name__)
        cls.id, cls.ai_form = slug(cls.name), ai_form_of is not None
        if RULES.setdefault((cls.id, cls.ai_form), cls) is not cls:
            raise ValueError(f"two rules are called {cls.id}")

    def __init__(self, faction: str = "", value: int = 0) -> None:
        self.faction = faction
        self.value = value  # the # of a talent
        self.is_global = not faction  # a base or scenario rule

    def ref(self) -> RuleRef:
        return RuleRef(self.id, "", self.faction, self.value, self.ai_form)

    def reaction(self, hook: Callable[..., None], *args: Any) -> Task:
        """A task that runs one of this rule's reactions."""
        signature = HOOKS[hook.__name__]
        about = f"{self.name}: {signature.about}"
        return Task(hook.__name__, about, signature.store(args, {}), self.ref(), self.id)

    def offer(
        self,
        label: str,
        choice: str = "",
        *,
        at: Hex | None = None,
        stops: bool = True,
        again: str = "",
        price: Price | None = None,
        note: str = "",
        about: str = "",
        by: Piece | None = None,
        destroys: bool = False,
    ) -> Offer:
        """An offer that calls `use(game, choice)`. Play stops for it once a turn per value of `again`.

        `by` is the piece that acts, if that is not the rule's bearer.
        """
        bearer = self.ref().bearer
        key = ":".join(part for part in (self.id, bearer, choice, again) if part)
        tasks, actor = (self.reaction(Hooks.use, choice),), by.id if by else bearer
        return Offer(key, label, self.id, tasks, actor, at, stops, choice, price, note, None, about, destroys)

    def spent(self, lifetime: Literal["turn", "wave", "game"]) -> str:
        """The name of the note that says this rule has been used."""
        return f"{lifetime}.used-{self.id}"

    def unspent(self, holder: Holder, lifetime: Literal["turn", "wave", "game"]) -> bool:
        return self.spent(lifetime) not in holder.notes


class Talent(Rule, abstract=True):
    """A rule borne by a piece."""

    def __init__(self, bearer: Piece, value: int = 0) -> None:
        super().__init__(bearer.owner, value)
        self.bearer = bearer
        self.is_global = False

    def ref(self) -> RuleRef:
        return RuleRef(self.id, self.bearer.id, self.faction, self.value, self.ai_form)


@lru_cache(maxsize=1024)
def parse_talent(printed: str) -> tuple[str, int]:
    """A printed talent as its id and its number, which may come before or after the name."""
    number = re.search(r"\d+", printed)
    return slug(re.sub(r"\d+", " ", printed)), int(number[0]) if number else 0
