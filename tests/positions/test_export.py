"""A game's table, written as a position and read back."""

import pytest

from content import library
from content.reading import parse
from tabletop.fixes.board import fix_move
from tabletop.fixes.chips import fix_talent
from tabletop.positions.export import position_text
from tabletop.positions.load import position_game
from tabletop.positions.schema import Position
from tabletop.scenarios.demo import demo_game
from tests.support import scenario, start


def read_back(game):
    return position_game(parse("exported", position_text(game), Position))


def standing(game):
    return sorted((p.at, p.chip, p.owner, p.promoted, bool(p.back), p.upgrades) for p in game.on_map())


@pytest.mark.parametrize("scenario_id", library.scenario_ids())
def test_every_piece_of_a_set_up_comes_back(scenario_id):
    game = start(scenario(scenario_id))

    assert standing(read_back(game)) == standing(game)


def test_a_talent_given_by_a_fix_is_carried():
    game = start(demo_game(1))
    game.interrupt(fix_talent(game.piece("netorut-1"), "Armored"))

    exported = read_back(game)

    assert "Armored" in exported.side(exported.piece("netorut-1")).talents


def test_the_second_piece_on_a_hex_is_left_out_and_named():
    game = start(demo_game(1))
    game.interrupt(fix_move(game.piece("netorut-1"), game.piece("taproot-1").at))

    assert len(read_back(game).on_map()) == len(game.on_map()) - 1
    assert position_text(game).count("# Left out: ") == 1
