import math

import pytest
from hypothesis import given, settings, strategies

from game.engine.geometry import Body, Box
from game.engine.world import Phase
from game.games.bricks import art, patterns, rules
from game.games.bricks.rules import AIM, FIELD, LAUNCH, PADDLE_Y, RADIUS, Bubble, brick_box
from game.games.bricks.walls import STEEL, WALLS, letters
from tests.games.properties import allowed, seeds
from tests.playing import Player


def with_ball(x, y, vx, vy, bricks=None, **chosen):
    player = Player("bricks", **{"bonus_chance": 0} | chosen)
    player.world.balls = [ball := Body(x, y, vx, vy)]
    if bricks:
        player.world.bricks = {cell: player.world.bricks[cell] for cell in bricks}
    return player, ball


def test_the_walls():
    assert len(Player("bricks").world.bricks) == 30
    assert len(WALLS) >= 9
    assert {len(row) for _name, wall in WALLS for row in wall.split()} == {12}


@pytest.mark.parametrize("side", [(-1, 0), (1, 0), (0, -1), (0, 1)])
def test_a_brick_bounces_the_ball_on_the_side_that_was_hit(side):
    (x, y), (across, down) = brick_box((5, 3)).centre, side
    vx, vy = -100 * across or 10, -100 * down or 10
    player, ball = with_ball(x + 45 * across, y + 30 * down, vx, vy, [(5, 3), (1, 2)])
    player.wait(0.1)
    assert list(player.world.bricks) == [(1, 2)]
    assert (ball.vx * vx < 0, ball.vy * vy < 0) == (bool(across), bool(down))


def test_a_hard_brick_takes_three_hits():
    player, ball = with_ball(0, 0, 0, 0, [(5, 6), (2, 1)], first_wall=5)
    for left in (2, 1, None):
        ball.place(brick_box((5, 6)).centre[0], 280)
        ball.vx, ball.vy = 0, -1
        player.wait(0.1)
        assert player.world.bricks.get((5, 6)) == left


def test_a_bomb_takes_its_neighbours_with_it():
    x, y = brick_box((3, 2)).centre
    player, _ball = with_ball(x, y + 26, 0, -1, [(3, 2), (2, 1), (4, 2), (5, 2)], first_wall=2)
    player.wait(0.05)
    assert list(player.world.bricks) == [(5, 2)]
    assert player.world.score == 10 + 20 + 30


@given(allowed("bricks", "ball_speed"), strategies.floats(-0.99, 0.99), strategies.floats(0, 60))
def test_the_paddle_stops_any_ball_and_where_sets_the_angle(speed, offset, height):
    player, ball = with_ball(480 + 71 * offset, PADDLE_Y - RADIUS - height, 0, 1, ball_speed=speed)
    while ball.vy > 0 and player.world.balls:
        player.tick()
    assert math.degrees(math.atan2(ball.vx, -ball.vy)) == pytest.approx(62 * offset, abs=1e-6)


@settings(max_examples=20)
@given(seeds, allowed("bricks", "ball_speed"), strategies.integers(1, len(WALLS)))
def test_no_ball_leaves_the_field_or_enters_a_brick(seed, speed, wall):
    player = Player("bricks", seed, ball_speed=speed, first_wall=wall, paddle_width=420, lives=99)
    for _tick in range(400):
        player.fly(1 / 120)
        for ball in player.world.balls:
            assert FIELD.left + RADIUS <= ball.x <= FIELD.right - RADIUS
            assert ball.y >= FIELD.top + RADIUS
            box = Box.around(ball.x, ball.y, RADIUS, RADIUS)
            assert not any(box.overlaps(brick_box(cell)) for cell in player.world.bricks)


@given(allowed("bricks", "ball_speed"), strategies.floats(-1.2, 1.2), strategies.floats(160, 800))
def test_no_ball_passes_through_a_full_row(speed, angle, x):
    row = [(column, 2) for column in range(12)]
    vx, vy = math.sin(angle), -math.cos(angle)
    player, ball = with_ball(x, 175, vx, vy, row, ball_speed=speed, first_wall=6)
    while ball.vy < 0:
        player.tick()
        assert ball.y >= brick_box(row[0]).bottom + RADIUS


@settings(max_examples=10)
@given(seeds)
def test_a_ball_caught_between_steel_and_the_ceiling_gets_out(seed):
    cells = [(5, 6), (6, 6), (0, 0)]
    player, ball = with_ball(480, 100, 0, -1, cells, seed=seed, first_wall=6)
    assert letters(6)[5, 6] == STEEL
    player.fly(20, until=lambda world: ball.y > 400 or not world.balls)
    assert player.world.seconds < 20


def test_three_lives():
    player = Player("bricks")
    for _life in range(3):
        assert player.world.phase is Phase.PLAY
        player.tap(LAUNCH)
        while player.world.balls:
            player.tick({AIM: (0 if player.world.balls[0].x > 480 else 960, 0)})
    assert player.world.phase is Phase.LOST


@pytest.mark.parametrize(
    ("bonus", "measure", "expected"),
    [
        (rules.WIDE, lambda world: world.half_width, 93),
        (rules.TRIPLE, lambda world: len(world.balls), 3),
        (rules.SLOW, lambda world: world.speed, 288),
        (rules.LIFE, lambda world: world.lives, 4),
    ],
)
def test_bonuses(bonus, measure, expected):
    player, _ball = with_ball(480, 400, 0, -1)
    player.world.bubbles = [Bubble(480, 450, 0, 150, bonus), Bubble(200, 450, 0, 150, rules.LIFE)]
    player.wait(0.2)
    assert measure(player.world) == expected


def test_a_patterned_wall_is_one_picture_of_tiles_that_fit():
    for edges in (patterns.FISH, patterns.JIGSAW):
        tile = patterns.outline(*edges)
        area = sum(x * v - u * y for (x, y), (u, v) in zip(tile, tile[1:] + tile[:1], strict=True))
        assert area / 2 == pytest.approx(patterns.TILE_WIDTH * patterns.TILE_HEIGHT)
    assert art.cutting("f", (4, 5)).get_at((9, 9)) == patterns.pattern("f").get_at((56 + 9, 28 + 9))


def test_the_pilot_clears_every_wall():
    player = Player("bricks", 2)
    player.fly(1200)
    assert [event.number for event in player.seen(rules.Cleared)] == [*range(1, len(WALLS) + 1)]
    assert player.world.phase is Phase.WON
    assert player.game.records(player.world)[""].finished()
