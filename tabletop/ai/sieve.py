"""A chain of filters over a prompt's options. Its record of what each rule removed is the explanation."""

from collections.abc import Callable, Iterable
from typing import Generic, TypeVar

from msgspec.structs import replace

from tabletop.engine.game import Game
from tabletop.engine.prompts import Option, Verdict
from tabletop.engine.steps import Reason

T = TypeVar("T")


class Sieve(Generic[T]):
    def __init__(self, game: Game, options: list[Option[T]], about: str) -> None:
        self._explains = not game.unread
        self.options, self.about = options, about
        self.reasons: list[Reason] = []
        self._measured = options  # those that the latest rule was applied to

    @property
    def values(self) -> list[T]:
        return [option.value for option in self.options]

    def keep(
        self, rule: str, text: str, wanted: Callable[[T], bool], label: str = "", *, always: bool = False
    ) -> bool:
        """Keeps the options that pass, if any does. The reason is recorded if it removed one, or `always`."""
        kept, dropped = [], []
        for option in self.options:
            if wanted(option.value):
                kept.append(option)
            else:
                dropped.append(option)
        if not kept:
            return False
        if self._explains and (always or dropped):
            passed_over = [option.alternative() for option in dropped]
            self.reasons.append(Reason(rule, text, tuple(passed_over), self.about, label))
            self._measured = self.options
        self.options = kept
        return True

    def keep_these(
        self, rule: str, text: str, values: Iterable[T], label: str = "", *, always: bool = False
    ) -> bool:
        wanted = {id(value) for value in values}
        return self.keep(rule, text, lambda value: id(value) in wanted, label, always=always)

    def least(
        self, rule: str, text: str, measure: Callable[[T], int], label: str = "", *, always: bool = False
    ) -> int:
        """Keeps the options with the lowest measure. `text` may hold {} for that figure."""
        measures, recorded = {id(value): measure(value) for value in self.values}, len(self.reasons)
        lowest = min(measures.values())
        self.keep(
            rule, text.format(abs(lowest)), lambda value: measures[id(value)] == lowest, label, always=always
        )
        if len(self.reasons) > recorded:
            self.show_figures(lambda value: abs(measures[id(value)]))
        return lowest

    def show_figures(self, measure: Callable[[T], int], levels: tuple[str, ...] = ()) -> None:
        """Adds them to the latest reason."""
        if not self._explains:
            return
        figures = {option.key: measure(option.value) for option in self._measured}
        self.reasons[-1] = replace(
            self.reasons[-1], figure=figures[self.options[0].key], figures=figures, levels=levels
        )

    def verdict(self) -> Verdict[T]:
        return Verdict(self.options, self.reasons)
