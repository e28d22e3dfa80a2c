import math

import pytest
from hypothesis import given, settings, strategies

from game.engine.world import Phase
from game.games.dodge.rules import ACROSS, ARENA, DOWNWARD, SLOW_COMPUTER, Announced, Ball, Entered
from tests.games.properties import allowed, seeds
from tests.playing import Player

DIRECTIONS = [(x, y) for x in (-1.0, 0.0, 1.0) for y in (-1.0, 0.0, 1.0) if x or y]


@pytest.mark.parametrize(("x", "y"), DIRECTIONS)
def test_the_square_has_one_speed_and_stays_inside(x, y):
    player = Player("dodge", first_balls=0)
    player.hold({ACROSS: x, DOWNWARD: y}, 0.5)
    square = player.world.player
    assert math.hypot(square.x - 480, square.y - 290) == pytest.approx(165)
    player.hold({ACROSS: x, DOWNWARD: y}, 3)
    box = player.world.player_box()
    gaps = (
        box.left - ARENA.left,
        box.top - ARENA.top,
        ARENA.right - box.right,
        ARENA.bottom - box.bottom,
    )
    assert min(gaps) == 0


def test_a_ball_is_announced_every_five_seconds_and_then_enters():
    player = Player("dodge")
    player.fly(15.1)
    assert (len(player.seen(Announced)), len(player.seen(Entered))) == (6, 5)


def test_a_ball_waits_while_the_player_stands_on_its_spot():
    player = Player("dodge", first_balls=0)
    player.world.balls.append(Ball(480, 290, 100, 100, wait=5))
    player.wait(2)
    assert player.world.phase is Phase.PLAY
    player.hold({ACROSS: -1.0}, 0.5)
    assert player.seen(Entered)


@settings(max_examples=25)
@given(seeds, allowed("dodge", "ball_speed"), allowed("dodge", "ball_radius"))
def test_balls_never_leave_the_arena_nor_stick(seed, speed, radius):
    player = Player("dodge", seed, ball_speed=speed, ball_radius=radius, warning=0.1)
    player.wait(0.2)
    balls = player.world.balls
    speeds = [math.hypot(ball.vx, ball.vy) for ball in balls]
    for _tick in range(200):
        player.tick()
        for ball in balls:
            assert ARENA.left + radius <= ball.x <= ARENA.right - radius
            assert ARENA.top + radius <= ball.y <= ARENA.bottom - radius
            assert ball.was != (ball.x, ball.y)
    assert [math.hypot(ball.vx, ball.vy) for ball in balls] == pytest.approx(speeds)


@given(allowed("dodge", "ball_speed"), strategies.floats(0, math.tau), strategies.floats(20, 200))
def test_the_smallest_ball_cannot_jump_over_the_smallest_square(speed, angle, distance):
    player = Player("dodge", first_balls=0, ball_radius=3, player_size=6, interval=60)
    x, y = math.cos(angle), math.sin(angle)
    player.world.balls.append(Ball(480 - distance * x, 290 - distance * y, speed * x, speed * y))
    player.wait(distance / speed + 0.01)
    assert player.world.phase is Phase.LOST


def test_the_slow_computer_changes_nothing_in_the_rules():
    quick, slow = Player("dodge"), Player("dodge")
    quick.tap(SLOW_COMPUTER, 0.0)
    slow.tap(SLOW_COMPUTER)
    for player in (quick, slow):
        player.fly(4)
    assert slow.world.slow_computer
    assert (slow.world.player, slow.world.balls) == (quick.world.player, quick.world.balls)


def test_the_pilot_lasts_half_a_minute_and_that_is_its_score():
    player = Player("dodge", 3)
    player.fly(30)
    assert player.game.records(player.world)[""].seconds == 30
