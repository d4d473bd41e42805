from random import Random

import pytest

from drawgames.engine import plan
from drawgames.games import GAMES
from tests.play import settings_of


@pytest.mark.parametrize(("pupils", "teams"), [(2, 0), (8, 0), (9, 2), (30, 2)])
def test_above_eight_pupils_on_one_screen_draw_out_defaults_to_two_teams(pupils, teams):
    assert GAMES["draw_out"].plan.teams(settings_of("draw_out"), pupils, 600, at_once=False) == teams


@pytest.mark.parametrize(("pupils", "teams"), [(2, 0), (6, 0), (7, 4), (30, 4)])
def test_with_more_pupils_than_artists_places_one_screen_defaults_to_four_teams(pupils, teams):
    assert GAMES["whats_missing"].plan.teams(settings_of("whats_missing"), pupils, 240, at_once=False) == teams


def test_the_board_has_up_to_30_squares_and_fewer_if_time_is_short():
    squares = [
        GAMES["draw_out"].plan.fit(settings_of("draw_out", minutes=m), 4, 600, at_once=False).squares
        for m in (1, 20, 600, None)
    ]

    assert squares == [6, 16, 30, 30]


@pytest.mark.parametrize("chance", [None, Random(1)])
@pytest.mark.parametrize(("pupils", "teams"), [(8, 2), (9, 2), (30, 4), (5, 5)])
def test_teams_are_of_equal_size_or_differ_by_one(pupils, teams, chance):
    sides = plan.split(range(pupils), teams, chance)

    assert sorted(pupil for side in sides for pupil in side) == list(range(pupils))
    assert max(map(len, sides)) - min(map(len, sides)) == bool(pupils % teams)
    assert len(sides) == teams
