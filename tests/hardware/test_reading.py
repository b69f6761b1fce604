"""From bytes to rolls, with the clock in the test's hands."""

import pytest

from hardware.events import Line, Want
from hardware.formats import Shapes, read_dice
from hardware.lines import LONGEST, Splitter
from hardware.sieve import Sieve

ROLLS = {
    "4": (4,),
    "Your Roll is: 4": (4,),
    "Roll state: ON_FACE value: 4": (4,),
    "roll 0 =14": (14,),
    "roll 1 =3": (3,),
    "dice result: 4": (4,),
    "3, 5, 1, 6, so the lowest is: 1": (3, 5, 1, 6),
    "You rolled: 4": (4,),
    "You rolled a 6!": (6,),
    "🎲 Rolled 2": (2,),
    "You rolled 3 and 5": (3, 5),
    "ROLL 3 5 1": (3, 5, 1),
    "3 + 5 = 8": (3, 5),
    "Dice: 2, 6 (total 8)": (2, 6),
    "Die 1: 3, Die 2: 5": (3, 5),
    "Dice 2: 6": (6,),
    "D6=5": (5,),
    "[1, 2]": (1, 2),
    '{"roll": 4}': (4,),
}
CHATTER = [
    "Rolling...",
    "Dice Number Error",
    *(f"Roll state: {state} value: 4" for state in ("ROLLING", "HANDLING", "CROOKED", "UNKNOWN")),
    "Battery level: 85% is_charging: 0",
    ">>>> name (0x0000ABCD)",
    "<<<<",
    "########",
    "total= 5",
    "Total roll: 5",
    "Sum: 4",
    "2d6: 5",
    "d20: 4",
    "start.",
    "Press the button to roll the dice!",
    "Roll 2 dice",
    "Roll #3",
    "Number of dice: 2",
    "Dice roller v1.2",
    "so the lowest is: 1",
    "Roll: -3",
    "-3",
    "3.5",
    "04",
    "9600",
    "٤",
]


@pytest.mark.parametrize(("text", "dice"), ROLLS.items())
def test_a_roll_line_is_read(text, dice):
    assert read_dice(text) == dice


@pytest.mark.parametrize("text", CHATTER)
def test_chatter_is_not(text):
    assert read_dice(text) == ()


@pytest.mark.parametrize(
    ("pattern", "text", "dice"),
    [
        (r"W(\d)", "W4", (4,)),
        (r"W(\d)", "W42", ()),
        (r"W(\d)", "4", ()),
        (r"A(\d) B(\d)( C\d)?", "A1 B6", (1, 6)),
        (r"W ([\d,]+)", "W 1,2", (1, 2)),
        (r"W(.*)", "Wx", ()),
        (r"W(.*)", "W", ()),
        (r"\d", "5", (5,)),
    ],
)
def test_a_custom_pattern_replaces_the_known_formats(pattern, text, dice):
    assert read_dice(text, Shapes(pattern)) == dice


def split(*chunks, **options):
    splitter = Splitter(**options)
    return [line.ignored or line.text for chunk in chunks for line in splitter.feed(chunk)]


def test_a_line_is_whole_only_at_its_ending():
    assert split(b"1", b"2\r", b"\n  3\r4\n5") == ["12", "3", "4"]


def test_garbage_spoils_its_line_and_no_other():
    assert split(b"\xff4\n\x004\n5\n") == ["garbled; check the baud rate"] * 2 + ["5"]


def test_an_endless_line_is_reported_once_and_its_tail_is_no_roll():
    assert split(*[b"x" * (LONGEST + 1)] * 50, b"4\n5\n") == ["too long", "5"]


def test_a_line_already_under_way_at_opening_is_not_trusted():
    assert split(b"7\n3\n", mid_line=True) == ["may be the end of a longer line", "3"]


def sift(sieve, *timed):
    return [sieve.judge(Line(text), now) for now, text in timed]


def rolls(lines):
    return [roll for line in lines for roll in line.rolls]


@pytest.mark.parametrize("form", ["dice result: {}", "You rolled: {}"])
def test_a_repeating_roller_gives_one_roll_for_each_change(form):
    lines = [(n * 0.2, form.format(4 if n < 30 else 2)) for n in range(60)]
    assert rolls(sift(Sieve(), *lines)) == [4, 2]


def test_the_same_number_counts_again_after_a_pause_or_a_shake():
    assert rolls(sift(Sieve(), (0, "4"), (2, "4"), (2.2, "Rolling..."), (2.4, "4"))) == [4, 4, 4]


def test_equal_dice_of_one_throw_all_count():
    assert rolls(sift(Sieve(), (0, "4"), (0.01, "4"))) == [4, 4]
    sieve = Sieve()
    sieve.expect(Want(7, "spire", 2), 0)
    assert rolls(sift(sieve, (1, "4"), (1.4, "4"))) == [4, 4]


def test_a_repeating_roller_cannot_fill_several_dice_even_after_replugging():
    sieve = Sieve()
    sift(sieve, *((n * 0.2, "4") for n in range(20)))
    sieve.expect(Want(7, "spire", 3), 4)
    assert rolls(sift(sieve, (4, "5"), (4.2, "5"), (4.4, "5"))) == [5]
    sieve.reconnected()
    assert rolls(sift(sieve, (60, "5"))) == []


def test_one_throw_never_answers_a_second_question():
    sieve = Sieve()
    sieve.expect(Want(7, "d6", 1), 0)
    first = sift(sieve, (1, "3"))
    sieve.expect(Want(8, "d6", 1), 1.01)
    assert [line.ticket for line in first + sift(sieve, (1.02, "5"), (3, "6"))] == [7, 7, 8]


@pytest.mark.parametrize(("eager", "tickets"), [(True, [0, 0, 7]), (False, [0, 0, 0])])
def test_a_stream_answers_only_a_question_that_has_been_on_screen_for_a_second(eager, tickets):
    sieve = Sieve()
    sift(sieve, *((n * 0.1, f"roll 0 ={n % 6 + 1}") for n in range(20)))
    sieve.expect(Want(7, "d6", 1, eager), 2)
    lines = sift(sieve, (2.1, "roll 0 =5"), (2.6, "roll 1 =5"), (3.1, "roll 0 =3"))
    assert [(line.ticket, line.streamed) for line in lines] == [(ticket, True) for ticket in tickets]
