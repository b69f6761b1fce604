"""A card's name and text, typed once: a relic, or a Naroran advancement."""

import re
from functools import partial

from msgspec.structs import replace

from content.entries import WORDLESS, Entries
from content.figures import LONGEST_NAME, LONGEST_TEXT, Card
from content.scenario import Kit
from content.spelling import slug
from tabletop.ui import theme
from tabletop.ui.box.entry_sheet import EntrySheet, Figure
from tabletop.ui.common.keyboard import capitalised, keyboard
from tabletop.ui.drawing.parts import Part, Text
from tabletop.ui.drawing.widgets import Button, Tappable, column, row, share
from tabletop.ui.shell import Shell
from tabletop.ui.theme import px

MARKS = ".,:;+-/()"
NAME_WIDTH, FIELD_HEIGHT = 190, 132
_LONGEST = {"name": LONGEST_NAME, "text": LONGEST_TEXT}


def _in_sentences(text: str) -> str:
    text = re.sub(r"(^|\. )[a-z]", lambda start: start[0].upper(), text)
    return re.sub(
        r"\bsource\b", "Source", re.sub(r"\b(cp|ft)(?=\W)", lambda word: word[0].upper(), text, flags=re.I)
    )


class CardSheet(EntrySheet):
    def __init__(self, shell: Shell, kit: Kit, title: str, card: Card) -> None:
        super().__init__(shell, kit, title)
        self.card, self.cursor = card, "text" if card.name else "name"

    def figures(self) -> list[Figure]:
        return []

    def typed(self) -> Card:
        return Card(name=self.card.name.strip(), text=self.card.text.strip())

    def fault(self) -> str:
        return "" if slug(self.card.name) else "Type its name first."

    def _retype(self, text: str) -> None:
        if len(text) > (most := _LONGEST[self.cursor]):
            self.shell.tell(f"The {self.cursor} can have {most} letters. Shorten it to go on.")
            return
        shaped = capitalised(text) if self.cursor == "name" else _in_sentences(text)
        self.card = replace(self.card, **{self.cursor: shaped})
        self.refresh()

    def _field(self, field: str, width: float) -> Part:
        here, words = field == self.cursor, getattr(self.card, field)
        box = Tappable(
            f"card:{field}", width, px(FIELD_HEIGHT), partial(self.mark, field), "chosen" if here else "plain"
        )
        inner = width - px(20)
        label = Text("Name" if field == "name" else "What the card says", inner, 14, theme.DIM)
        shown = Text(words + "|" * here, inner, 16, bold=field == "name", fit=box.height - px(30))
        box.put(column([label, shown], 1), px(10), px(6))
        return box

    def face(self, width: float, height: float) -> Part:
        fields = row(
            [self._field("name", px(NAME_WIDTH)), self._field("text", width - px(NAME_WIDTH + theme.GAP))]
        )
        typed = getattr(self.card, self.cursor)
        return column([fields, keyboard(typed, width, self._retype, digits=True, longest=len(typed) + 1)])

    def keys(self, width: float) -> Part:
        typed, each = getattr(self.card, self.cursor), share(width, len(MARKS))
        return row(
            Button(mark, each, partial(self._retype, typed + mark), size=22, name=f"key:{mark}")
            for mark in MARKS
        )


class RelicSheet(CardSheet):
    """Without a `key`, for a new one."""

    def __init__(self, shell: Shell, kit: Kit, key: str = "") -> None:
        card = kit.relics.get(key, Card(name=""))
        super().__init__(shell, kit, card.name or "A new relic", card)
        self.key = key

    def entries(self) -> Entries:
        key = self.key or slug(self.card.name)
        while not self.key and key in self.kit.relics:  # one that has since been renamed
            key += "-2"
        return Entries(relics={key: self.typed()})

    def fault(self) -> str:
        others = (slug(card.name) for key, card in self.kit.relics.items() if key != self.key)
        taken = slug(self.card.name) in others
        return f"Your box already has a relic called {self.typed().name}." if taken else super().fault()


class AdvancementSheet(CardSheet):
    def __init__(self, shell: Shell, kit: Kit, key: str) -> None:
        step = next(step for step in kit.fortresses[WORDLESS].advancements if step.id == key)
        card = kit.cards.get(step.rule, Card(name=step.name))
        super().__init__(shell, kit, f"{step.structure} {step.level}", card)
        self.key = key

    def entries(self) -> Entries:
        return Entries(advancements={self.key: self.typed()})
