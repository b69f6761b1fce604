"""Gives any answer to any prompt with touches alone. `watch` is called at each screen on the way."""

from typing import Any

from tabletop.advice.offers import abilities
from tabletop.bench.hand import Hand
from tabletop.engine.prompts import Offer, Option, Prompt, Question
from tabletop.ui.drawing.widgets import Action
from tabletop.ui.table.panels.board import BoardPanel
from tabletop.ui.table.panels.prep import PrepPanel
from tabletop.ui.table.panels.prompts import GroupsPanel, PickerPanel


def read_steps(hand: Hand, watch: Action = lambda: None) -> None:
    """Turns the pages of steps that come before the question, and leaves Fix if the question opened it."""
    if hand.primary() == "Carry on":
        hand.tap("Primary")
    if hand.screen.aside and hand.game.prompt and hand.game.prompt.question == Question.BY_HAND:
        hand.tap("Primary")
    while hand.screen.briefing or (hand.primary() == "Next" and not hand.screen.aside):
        hand.tap("Primary")
        watch()


def give(hand: Hand, key: str, watch: Action = lambda: None) -> None:
    watch()
    read_steps(hand, watch)
    assert hand.game.prompt is not None
    if key == hand.game.prompt.default and hand.await_proposal():
        read_steps(hand, watch)
    prompt, panel = hand.game.prompt, hand.screen.panel
    if isinstance(panel, BoardPanel) and panel.proposing and key == prompt.default:
        hand.tap("Primary")
    elif offer := next((offer for offer in prompt.offers if offer.key == key), None):
        _take_offer(hand, prompt, offer, watch)
    else:
        _choose(hand, prompt, next(option for option in prompt.options if option.key == key), watch)


def _choose(hand: Hand, prompt: Prompt, option: Option[Any], watch: Action) -> None:
    panel = hand.screen.panel
    if isinstance(panel, PrepPanel) and panel.asks_where and (option.closes or option.piece):
        hand.tap("Primary")
    if option.closes and option.key not in hand.names():
        hand.press_primary()
    elif option.closes:
        hand.tap(option.key)
    elif isinstance(panel, PrepPanel) and not option.piece:
        _deploy_at(hand, panel, panel.gate_for(option), watch)
        _pick(hand, prompt, option, watch)
    elif prompt.question == Question.PREP and option.piece:
        hand.tap(f"entry:{option.piece}")
        watch()
        hand.tap(option.key)
    elif isinstance(panel, BoardPanel) and option.at is not None:
        _choose_on_board(hand, panel, option, watch)
    elif isinstance(panel, PickerPanel):
        _pick(hand, prompt, option, watch)
    else:
        hand.tap(option.key)


def _deploy_at(hand: Hand, panel: PrepPanel, gate: str, watch: Action) -> None:
    if panel.gate not in ("", gate):
        hand.tap("Deploy at")
    if panel.asks_where:
        hand.tap_hex(hand.game.piece(gate).at)
        watch()


def _take_offer(hand: Hand, prompt: Prompt, offer: Offer, watch: Action) -> None:
    first = next(offers[0] for offers in abilities(prompt) if offer in offers)
    if first.key not in hand.names():
        hand.tap("Abilities")
        watch()
    hand.tap(first.key)
    for _ in ("which one", "what it will destroy"):
        if hand.game.prompt is prompt:
            watch()
            hand.tap(offer.key)


def _choose_on_board(hand: Hand, panel: BoardPanel, option: Option[Any], watch: Action) -> None:
    assert option.at is not None
    if "Change" in hand.names():
        hand.tap("Change")
    if panel.proposing or panel.actor != option.piece:
        hand.tap(f"actor:{option.piece}")
    if panel.selected is not option and option.key in hand.names():
        hand.tap(option.key)
    if panel.selected is None or panel.selected.at != option.at:
        hand.tap_hex(option.at)
    for _ in panel.choices:
        if panel.selected is option:
            break
        hand.tap("Another way")
    watch()
    hand.tap("Primary")


def _pick(hand: Hand, prompt: Prompt, option: Option[Any], watch: Action) -> None:
    if option.group in hand.names() or isinstance(hand.screen.panel, GroupsPanel):
        hand.tap(option.group)
        watch()
    for _ in prompt.options:
        if option.key in hand.names():
            break
        hand.tap("Next page")
    hand.tap(option.key)
    if hand.game.prompt is prompt:
        watch()
        hand.tap("Primary")
