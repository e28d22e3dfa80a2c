import pytest
from hypothesis import given, settings, strategies

from game.engine.world import Phase
from game.games.frog import rules
from game.games.frog.rules import HOMES, HOP_DOWN, HOP_LEFT, HOP_RIGHT, HOP_UP, HOPS, Fate
from game.games.frog.view import THINGS, in_sight
from game.ui.signals import Poke
from tests.games.properties import allowed, seeds
from tests.playing import Player


def frog_at(x, row, **chosen):
    """The lanes stand as they are written."""
    player = Player("frog", 0, **chosen)
    player.world.frog.place(x, row)
    return player


def test_the_lanes():
    rows = [13, 12, 11, 10, 9, 7, 6, 5, 4, 3, 2]
    assert [len(THINGS[row]) for row in rows] == [3, 3, 2, 3, 2, 6, 3, 2, 3, 3, 3]
    assert [rules.LANES[row][0] for row in rows] == [2, -3, 4, -5, 4, 1, -2, 3, -4, 2, -3]
    assert {len(things) for _speed, things in rules.LANES.values()} == {rules.LOOP}


def test_a_held_key_is_one_hop_and_the_edge_is_refused():
    player = Player("frog")
    player.hold({HOP_LEFT: 1.0}, 1)
    assert (player.world.whereabouts(), player.world.facing) == ({"x": 6.5, "y": 14}, (-1, 0))
    for button in [HOP_DOWN] + 20 * [HOP_RIGHT]:
        player.tap(button)
    assert player.world.whereabouts() == {"x": 14.5, "y": 14}
    assert len(player.seen(rules.Blocked)) == 13


@pytest.mark.parametrize(
    ("x", "row", "fate"),
    [
        (1.95, 13, Fate.SQUASHED),
        (2.05, 13, Fate.ALIVE),
        (6.95, 5, Fate.ALIVE),
        (7.05, 5, Fate.DROWNED),
        (7.5, 8, Fate.ALIVE),
    ],
)
def test_contact_is_judged_at_the_centre(x, row, fate):
    player = frog_at(x, row, unit_speed=0)
    player.wait(0.1)
    assert player.world.fate is fate


def test_a_log_carries_the_frog_then_sweeps_it_away():
    player = frog_at(11, 5)
    player.wait(1)
    assert player.world.frog.x == pytest.approx(11 + 3 * 0.75)
    player.wait(2.5)
    assert [event.fate for event in player.seen(rules.Died)] == [Fate.SWEPT]
    assert (player.world.lives, player.world.row) == (2, 14)


@pytest.mark.parametrize(("number", "fate"), [(1, Fate.ALIVE), (2, Fate.DROWNED)])
def test_turtles_dive_from_the_second_round(number, fate):
    player = frog_at(7, 3)
    player.world.round = number
    player.wait(4.2)
    assert player.world.fate is fate


def test_the_third_loss_ends_the_game():
    player = Player("frog")
    for _life in range(3):
        assert player.world.phase is Phase.PLAY
        player.tap(HOP_UP)
        player.wait(6)
    assert player.world.phase is Phase.LOST


@pytest.mark.parametrize(("x", "filled", "row"), [(1.5, [], 1), (2.5, [], 2), (1.5, [1], 2)])
def test_only_a_free_home_can_be_entered(x, filled, row):
    player = frog_at(x, 2)
    player.world.filled = filled
    player.tap(HOP_UP)
    assert (player.world.row, len(player.seen(rules.Blocked))) == (row, row - 1)


@pytest.mark.parametrize(("seconds", "bonus"), [(0.5, 240), (10.5, 140), (30, 0)])
def test_the_time_left_is_a_bonus(seconds, bonus):
    player = frog_at(1.5, 2, unit_speed=0)
    player.wait(seconds)
    player.tap(HOP_UP)
    (arrived,) = player.seen(rules.Arrived)
    assert arrived.points == 50 + bonus + 200 * arrived.fly


@settings(max_examples=20)
@given(seeds, allowed("frog", "unit_speed"), strategies.lists(strategies.sampled_from([*HOPS])))
def test_a_living_frog_is_on_the_board(seed, speed, buttons):
    player = Player("frog", seed, unit_speed=speed, lives=99)
    player.fly(2)
    for button in buttons:
        player.tap(button)
        player.wait(0.1)
        if player.world.fate is Fate.ALIVE:
            assert 0 <= player.world.frog.x < 15
            assert 2 <= player.world.row <= 14


@given(strategies.integers(0, 10**6), strategies.sampled_from([*rules.LANES]))
def test_things_are_drawn_where_the_rules_have_them(hundredths, row):
    flow = hundredths / 100
    for x in (column + 0.505 for column in range(15)):
        drawn = [c for _n, c, left, cells in in_sight(row, flow) if left <= x < left + cells]
        assert "".join(drawn or ".") == rules.thing_at(x, row, flow)


@pytest.mark.parametrize(("dx", "dy", "place"), [(3, 3, (7.5, 13)), (-40, 9, (6.5, 14))])
def test_a_tap_or_a_swipe_is_one_hop(dx, dy, place):
    player = Player("frog")
    view = player.game.view(player.world)
    for kind, part in (("down", 0), ("move", 1), ("move", 2), ("up", 2)):
        intent = view.poke(Poke(kind, 500 + part * dx, 300 + part * dy, 1), player.world)
        player.run.tick([intent] if intent else [])
    assert (player.world.frog.x, player.world.row) == place


@pytest.mark.parametrize("seed", range(3))
def test_the_pilot_fills_the_seven_homes_and_the_next_round_is_faster(seed):
    player = Player("frog", seed)
    player.fly(150, until=lambda world: world.round == 2)
    assert sorted(event.column for event in player.seen(rules.Arrived)) == list(HOMES)
    assert player.world.filled == []
    assert player.world.current > 0.75
