"""Whatever a serial port sends, and however it is cut up, only a whole roll line is a roll."""

from itertools import pairwise

from hypothesis import example, given
from hypothesis import strategies as st

from hardware.events import Want
from hardware.formats import HIGHEST, Shapes
from hardware.lines import LONGEST, Splitter
from hardware.sieve import Sieve
from tests.fuzz.effort import examples
from tests.hardware.test_reading import CHATTER, ROLLS

ROLL_LINES = st.sampled_from(list(ROLLS))
ENDINGS = st.sampled_from([b"\n", b"\r", b"\r\n"])
WORDS = st.sampled_from(["roll", "ROLL", "dice", "die", "total", " and ", " is ", *"  ,;+:=#[]()0123456789"])
LONG_RUNS = st.builds(
    bytes.__mul__, st.sampled_from([b" ", b"1", b"1 ", b"*", b"\xc3"]), st.integers(95, 450)
)
SCRAPS = st.one_of(
    st.binary(max_size=12),
    ENDINGS,
    LONG_RUNS,
    ROLL_LINES.map(str.encode),
    st.sampled_from(CHATTER).map(str.encode),
    st.lists(WORDS).map("".join).map(str.encode),
)
STREAMS = st.lists(SCRAPS, max_size=12).map(b"".join)
CUTS = st.lists(st.integers(0, 600), max_size=8)
PATTERNS = st.sampled_from(["", "", r"W(\d+)", "(.*)", r"(\d)?,?(\d)?", r"\D*(\w+)\D*", ".*"])


def heard(data, cuts=(), *, pattern="", mid_line=False):
    """Lines come seconds apart, so that none is taken for a repeat."""
    splitter, sieve = Splitter(mid_line=mid_line), Sieve(Shapes(pattern))
    sieve.expect(Want(1, "d6", 1), 0)
    chunks = (data[start:end] for start, end in pairwise([0, *sorted(cuts), None]))
    lines = [line for chunk in chunks for line in splitter.feed(chunk)]
    return [sieve.judge(line, 5.0 * number) for number, line in enumerate(lines, start=1)]


def rolls(lines):
    return [line.rolls for line in lines if line.rolls]


@examples(200)
@given(STREAMS, PATTERNS)
def test_any_bytes_give_lines_that_can_be_shown_and_dice_that_can_exist(data, pattern):
    for line in heard(data + b"\n", pattern=pattern):
        assert line.text.isprintable()
        assert len(line.text) <= LONGEST
        assert bool(line.rolls) != bool(line.ignored)
        assert all(0 <= die <= HIGHEST for die in line.rolls)


@examples(200)
@given(STREAMS, CUTS, st.booleans())
@example(b" " * (LONGEST + 1) + b"\n", [], False)
def test_it_makes_no_difference_how_the_bytes_are_split(data, cuts, mid_line):
    whole = heard(data, mid_line=mid_line)

    assert heard(data, cuts, mid_line=mid_line) == whole
    assert heard(data, range(len(data)), mid_line=mid_line) == whole


@examples(100)
@given(st.lists(st.tuples(ROLL_LINES | st.sampled_from(CHATTER), ENDINGS)), CUTS)
def test_among_chatter_the_rolls_are_heard_and_nothing_else(lines, cuts):
    data = b"".join(text.encode() + ending for text, ending in lines)

    assert rolls(heard(data, cuts)) == [ROLLS[text] for text, _ in lines if text in ROLLS]


@examples(100)
@given(ROLL_LINES, st.integers(0, 40), ENDINGS, CUTS)
def test_neither_end_of_a_line_is_a_roll(text, at, ending, cuts):
    head, tail = text.encode()[:at], text.encode()[at:]

    assert rolls(heard(head, cuts)) == []
    assert rolls(heard(tail + ending + b"5" + ending, cuts, mid_line=True)) == [(5,)]


@examples(100)
@given(
    ROLL_LINES,
    st.integers(0, 40),
    st.sampled_from([*range(9), 11, 12, *range(14, 32), 127, *range(248, 256)]),
)
def test_a_line_with_a_garbled_byte_is_no_roll(text, at, byte):
    data = text.encode()

    assert rolls(heard(data[:at] + bytes([byte]) + data[at:] + b"\n")) == []


@examples(50)
@given(LONG_RUNS, ROLL_LINES, CUTS)
def test_the_end_of_an_endless_line_is_no_roll(run, text, cuts):
    assert rolls(heard(run * 3 + text.encode() + b"\n5\n", cuts)) == [(5,)]
