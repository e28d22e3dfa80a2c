import math

import pytest
from hypothesis import given, settings, strategies

from game.engine.intents import Intent
from game.engine.world import Phase
from game.games.paddle import CARD, rules
from game.games.paddle.lake import pixel
from game.games.paddle.rules import ACROSS, AIM, MOVE, MOVE_2, RADIUS, TILT, Batted, Piece
from game.ui.signals import Poke
from tests.games.properties import allowed, seeds
from tests.playing import Player

modes = strategies.sampled_from([*CARD.maps])


def in_play(mode, ball, **chosen):
    player = Player("paddle", board=mode, **chosen)
    player.world.ball, player.world.wait = ball, 0
    return player


def until_batted(player, wishes=None):
    while not player.seen(Batted):
        assert not player.seen(rules.Passed)
        player.tick(wishes)
    return player.seen(Batted)[0]


def test_solo_scores_each_hit_on_the_far_wall_until_the_ball_passes():
    player = Player("paddle")
    player.fly(20)
    player.hold({MOVE: 1.0}, 60)
    assert player.world.phase is Phase.LOST
    assert player.game.records(player.world)["solo"].points == len(player.seen(rules.WallHit)) > 5


def test_the_paddle_follows_whichever_was_used_last_of_keys_and_pointer():
    player = Player("paddle")
    paddle = player.world.paddles[0]
    player.tick({AIM: (5.0, 1.5)})
    player.wait(0.1)
    assert (paddle.x, paddle.y) == (0.3, 1.5)
    player.hold({MOVE_2: 1.0}, 0.2)
    player.wait(0.2)
    assert paddle.y == pytest.approx(3)


@given(allowed("paddle", "ball_speed"), strategies.floats(-0.99, 0.99), strategies.floats(0.6, 3))
def test_the_paddle_stops_any_ball_and_where_sets_the_angle(speed, offset, x):
    player = in_play("solo", Piece(x, 3 + offset * (0.675 + RADIUS), -1, 0), ball_speed=speed)
    hit = until_batted(player)
    assert math.degrees(math.atan2(*hit.after[::-1])) == pytest.approx(52 * offset, abs=1e-4)
    assert hit.speed == pytest.approx(1.05 * speed)


@given(
    allowed("paddle", "ball_speed"),
    strategies.floats(-40, 40),
    strategies.floats(-0.4, 0.4),
    strategies.sampled_from([{}, {AIM: (4.0, 3.0)}, {ACROSS: 1.0}]),
)
def test_the_free_paddle_is_a_mirror_even_when_it_rushes_at_the_ball(speed, tilt, aside, wishes):
    player = in_play("free", Piece(2, 3 + aside, -1, 0), ball_speed=speed, paddle_speed=40)
    player.world.paddles[0].tilt = tilt
    hit = until_batted(player, wishes)
    assert math.degrees(math.atan2(*hit.after[::-1])) == pytest.approx(2 * tilt, abs=1e-6)
    assert math.hypot(*hit.after) == pytest.approx(speed)


def test_the_free_paddle_moves_both_ways_and_tilts_within_limits():
    player = Player("paddle", board="free")
    player.hold({ACROSS: 1.0, MOVE: -1.0, TILT: 1.0}, 1)
    assert player.world.whereabouts() == {"x": 4, "y": 0.675, "z": 2, "tilt": 40}


@pytest.mark.parametrize(("above", "hits"), [(0.9, 1), (1.1, 0)])
def test_squash_can_be_missed_in_height(above, hits):
    player = in_play("squash", Piece(2, 3, -1, 0, z=2 + above))
    player.wait(0.6)
    assert len(player.seen(Batted)) == hits
    assert (player.world.ball.vz != 0) == bool(hits)


@settings(max_examples=40)
@given(seeds, modes, allowed("paddle", "ball_speed"))
def test_no_ball_leaves_by_a_wall_or_crosses_a_paddle(seed, mode, speed):
    player = Player("paddle", seed, mode, ball_speed=speed, paddle_speed=40, paddle_length=3)
    world = player.world
    world.wait = 0
    for _tick in range(400):
        ball, rally = world.ball, world.rally
        sides = [rules.side_of(ball, paddle) for paddle in world.paddles]
        player.fly(1 / 120)
        assert RADIUS <= ball.y <= 6 - RADIUS
        assert RADIUS <= ball.z <= 4 - RADIUS
        assert world.duel or ball.x <= 8 - RADIUS
        for side, paddle in zip(sides, world.paddles, strict=True):
            ahead, along = rules.seen_from(paddle, ball)
            if side * ahead < 0 and rally == world.rally:  # it may only have gone round the end
                slack = (world.speed + 2 * 40) / 120
                assert math.hypot(along, ball.z - paddle.z) > world.half - slack


def test_each_rival_holds_out_longer_than_the_last_and_all_can_be_beaten():
    hits = []
    for mode in rules.RIVALS:
        player = Player("paddle", 1, mode)
        player.fly(400)
        assert (player.world.phase, player.world.scores[0]) == (Phase.WON, 11)
        hits.append(len(player.seen(Batted)))
    assert hits == sorted(hits)


def test_a_player_who_does_nothing_loses_the_duel():
    player = Player("paddle", 1, "medium")
    player.wait(200)
    assert (player.world.phase, player.world.scores[1]) == (Phase.LOST, 11)


def test_two_players_share_a_keyboard_or_a_screen():
    player = Player("paddle", board="two")
    player.hold({MOVE: -1.0, MOVE_2: 1.0}, 0.2)
    assert [paddle.y for paddle in player.world.paddles] == pytest.approx([1.5, 4.5])
    view = player.game.view(player.world)
    pokes = (
        Poke("down", *pixel(7, 2), 4),
        Poke("down", *pixel(1, 5), 5),
        Poke("move", *pixel(3, 1), 4),
    )
    player.tick()
    for poke in pokes:
        player.run.tick([Intent(*view.poke(poke, player.world))])
    player.wait(0.2)
    assert [paddle.y for paddle in player.world.paddles] == pytest.approx([5, 1])


@pytest.mark.parametrize("mode", ["solo", "free", "squash"])
def test_the_pilot_hits_the_target_and_the_ball_still_gets_faster(mode):
    player = Player("paddle", 2, mode)
    player.fly(60)
    assert any(hit.bullseye for hit in player.seen(rules.WallHit))
    assert player.world.pace > 1.3


@pytest.mark.parametrize("mode", ["solo", "free", "squash"])
def test_a_ball_sent_dead_straight_does_not_score_for_ever(mode):
    player = in_play(mode, Piece(2, 3, -1, 0))
    player.wait(60)
    assert player.world.phase is Phase.LOST
