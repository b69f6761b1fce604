"""A chain of filters over a prompt's options. Its record of what each rule removed is the explanation."""

from collections.abc import Callable, Iterable
from typing import Generic, TypeVar

from tabletop.engine.prompts import Option, Verdict
from tabletop.engine.steps import Reason

T = TypeVar("T")


class Sieve(Generic[T]):
    def __init__(self, options: list[Option[T]]) -> None:
        self.options = options
        self.reasons: list[Reason] = []

    @property
    def values(self) -> list[T]:
        return [option.value for option in self.options]

    def keep(self, rule: str, text: str, wanted: Callable[[T], bool], *, always: bool = False) -> bool:
        """Keeps the options that pass, if any does. The reason is recorded if it removed one, or `always`."""
        kept, passed_over = [], []
        for option in self.options:
            if wanted(option.value):
                kept.append(option)
            else:
                passed_over.append(option.alternative())
        if not kept:
            return False
        if always or passed_over:
            self.reasons.append(Reason(rule, text, tuple(passed_over)))
        self.options = kept
        return True

    def keep_these(self, rule: str, text: str, values: Iterable[T], *, always: bool = False) -> bool:
        wanted = {id(value) for value in values}
        return self.keep(rule, text, lambda value: id(value) in wanted, always=always)

    def least(self, rule: str, text: str, measure: Callable[[T], int], *, always: bool = False) -> int:
        """Keeps the options with the lowest measure. `text` may hold {} for that figure."""
        measures = {id(value): measure(value) for value in self.values}
        lowest = min(measures.values())
        self.keep(rule, text.format(abs(lowest)), lambda value: measures[id(value)] == lowest, always=always)
        return lowest

    def verdict(self) -> Verdict[T]:
        return Verdict(self.options, self.reasons)
