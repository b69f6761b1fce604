"""A pytest plugin that proves the tests: it switches each rule off in turn, and expects a test to fail.

    scripts/test -p tests.without_each_rule tests/positions/test_cases.py tests/rules

An AI form is switched off by giving the AI the player's form, so a pass shows that the difference is tested.
"""

from collections import defaultdict
from contextlib import ExitStack, contextmanager
from unittest.mock import patch

import pytest
from _pytest.runner import runtestprotocol
from msgspec.structs import replace

from content import library
from tabletop.engine.rule import RULES, Rule, Talent
from tabletop.scenarios import rulebook


def _fails(item):
    item._initrequest()
    return any(report.failed for report in runtestprotocol(item, log=False, nextitem=None))


def _tests_by_rule(items):
    """Which tests bring each rule into a game."""
    using, current, original = defaultdict(dict), [None], Rule.__init__

    def note(self, *args):
        using[self.id][current[0]] = True
        original(self, *args)

    with patch.object(Rule, "__init__", note):
        for item in items:
            current[0] = item
            assert not _fails(item), f"{item.nodeid} fails with every rule on"
    return using


def _chips_unlocked_by(rule):
    """Those chips, as they would be if they needed nothing."""
    steps = {step.id for f in library.fortresses().values() for step in f.advancements if step.rule == rule}
    return {chip.id: replace(chip, needs="") for chip in library.chips().values() if chip.needs in steps}


@contextmanager
def _without(key, kind):
    with ExitStack() as stack:
        if kind.ai_form:
            stack.enter_context(patch.dict(RULES))
            del RULES[key]
        elif kind.own_hooks or kind.wide_hooks:
            for hooks in ("own_hooks", "wide_hooks", "hooked"):
                stack.enter_context(patch.object(kind, hooks, frozenset()))
        elif unlocked := _chips_unlocked_by(kind.id):
            stack.enter_context(patch.dict(library.chips(), unlocked))
        else:  # other rules only ask whether it is there
            stack.enter_context(patch.object(kind, "id", "switched-off"))
        yield


def _likeliest_first(items, rule):
    words = rule.split("-")
    return sorted(items, key=lambda item: -sum(word in item.nodeid.lower() for word in words))


@pytest.hookimpl(tryfirst=True)
def pytest_runtestloop(session):
    assert rulebook.BOOK
    using, unproven = _tests_by_rule(session.items), []
    for key, kind in list(RULES.items()):
        tests = [*using[kind.id]] if kind.own_hooks | kind.wide_hooks or kind.ai_form else session.items
        with _without(key, kind):
            if not any(_fails(item) for item in _likeliest_first(tests, kind.id)):
                form = " (AI form)" if kind.ai_form else " (talent)" if issubclass(kind, Talent) else ""
                unproven.append(kind.name + form)
    print(f"\n{len(RULES) - len(unproven)} of {len(RULES)} rule forms have a test that fails without them.")
    print(*unproven, sep="\n")
    session.testsfailed = len(unproven)
    return True
