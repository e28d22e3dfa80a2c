"""The grand track and the mega ramps, played through intents and ticks."""

import math
import random

import pytest

from game.engine.world import Phase
from game.games.circuit import CircuitSave
from game.world3d.rules.driver import BRAKE, GAS
from tests.games.circuit_driving import (
    action,
    drive_wildly,
    inside_a_block,
    outing,
    pitches,
    put,
    rules,
    seen,
    shaking,
)


def on(board, along, speed=0.0, aside=0.0, turned=0.0, **options):
    """`along` may be a function of the course."""
    player = outing(board, **options)
    world = player.world
    along = along(world.course) if callable(along) else along
    world.put_at(along)
    put(player, *world.course.place(along, aside), world.player.heading + turned, speed)
    if board == "ramps":
        world.flags = sum(flag < along for flag in world.course.flags)
    return player


def lip(number):
    return lambda course: course.route.stretches("G")[number][0] - 30


def test_the_courses_have_their_lengths_pads_and_gaps():
    track, ramps = outing("track").world.course, outing("ramps").world.course
    assert (track.route.length, ramps.route.length) == pytest.approx((5300, 5300), abs=110)
    assert (len(track.pads), len(ramps.pads)) == (16, 10)
    gaps = [end - start for c in (track, ramps) for start, end in c.route.stretches("G")]
    assert gaps == pytest.approx([50, 25, 40, 60])
    assert ramps.flags == pytest.approx([1200, 2300, 2900, 3700, 4700], abs=70)


def test_nitro_pushes_with_no_throttle_then_the_excess_decays():
    player = on("track", lambda course: course.pads[0] - 5, 38.9)
    car = player.world.player
    player.hold({GAS: 1}, 0.15)
    speed = car.speed
    player.wait(0.4)
    assert car.speed == pytest.approx(speed + 0.4 * (26 - 5))
    player.hold({GAS: 1}, 2)
    assert car.speed == pytest.approx(38.9 + 16)
    assert [event.count for event in seen(player, "NitroLit")] == [1]
    player.hold({GAS: 1}, 0.5)
    assert not car.nitro
    assert 38.9 + 16 - 0.5 * 9 < car.speed < 38.9 + 16 - 0.2 * 9


def test_a_slow_vehicle_gains_half_its_top_speed_and_the_brake_still_works():
    player = on("track", lambda course: course.pads[0] - 5, 27, vehicle="trials")
    player.hold({GAS: 1}, 1)
    assert player.world.player.speed == pytest.approx(1.5 * 27.8)
    player.hold({BRAKE: 1}, 1)
    assert player.world.player.speed == pytest.approx(1.5 * 27.8 - 28)


def test_the_pilot_laps_the_grand_track_smoothly():
    player, save = outing("track"), CircuitSave()
    angles = pitches(player, 140, until=lambda world: world.laps)
    world = player.world
    assert (world.laps, world.falls, world.nitros) == (1, 0, 16)
    assert max(jump.metres for jump in seen(player, "Jumped")) > 50
    assert not seen(player, "Crashed") + seen(player, "SentBack")
    largest, reversed_ = shaking(angles)
    assert largest < 2
    assert reversed_ < 0.2
    player.game.remember(save, player.events, world)
    assert save.tours == 1
    assert player.game.records(world)["track"].coins == save.wallet > 140


def test_every_vehicle_of_the_grand_track_clears_the_gap_with_nitro():
    for vehicle in rules("rules.garage").garage("track"):
        player = outing("track", vehicle, start="gap")
        player.hold({GAS: 1}, 6)
        assert (vehicle, player.world.falls, player.world.on_route) == (vehicle, 0, True)


def test_without_nitro_the_kart_falls_in_the_pit_and_can_drive_out_or_try_again():
    player = on("track", lip(0), 30)
    car = player.world.player
    player.hold({GAS: 1}, 1)
    player.hold({BRAKE: 1}, 2.2)
    assert len(seen(player, "Fell")) == player.world.falls == 1
    assert car.y < 0
    put(player, -575, -8, 205, math.pi / 2)
    player.hold({GAS: 1}, 5)
    assert car.y >= 0
    player.tap(action(player, "return"))
    player.hold({GAS: 1}, 5)
    assert player.world.on_route
    assert car.z > 240, "from a standstill, the last pad is enough"
    player.tap(action(player, "return"))
    assert math.dist((car.x, car.z), (55, -325)) < 15


def test_where_roads_cross_a_car_stays_on_its_own():
    low = on("track", 5, 20)
    route = low.world.course.route
    upper = next(a for a, _aside in route.passes(*route.point(35)) if route.height(a) > 5)
    high = on("track", upper - 30, 20)
    for player, least, most in ((low, 0, 0), (high, 9, 10)):
        for _tick in range(240):
            player.tick({GAS: 1})
            assert least <= player.world.player.y <= most


def test_a_hole_in_the_deck_is_a_fall_and_a_bump_is_a_hop():
    player = outing("track")
    car = put(player, -497, 14, -603, -math.pi / 2, 12)
    player.hold({GAS: 1}, 2.5)
    assert (player.world.falls, car.y) == (1, 0)
    put(player, -503, 14, -632, math.pi, 9)
    assert 14.75 < max(car.y for _tick in range(100) if not player.tick()) < 15.5


def test_the_side_of_a_low_ramp_is_a_wall_at_nitro_speed():
    route = outing("track").world.course.route
    along = next(along for along in range(300, 600) if route.height(along) > 1.8)
    for slant in (0.2, 0.8, math.pi / 2):
        player = outing("track")
        x, z = route.point(along, -route.edge - 3)
        car = put(player, x, 0, z, route.heading(along) + slant, 65)
        player.hold({GAS: 1}, 0.4)
        assert car.y == 0
        assert route.locate(car.x, car.z)[1] < -route.edge


def test_the_pilot_wins_the_mega_ramps_smoothly():
    player, save = outing("ramps"), CircuitSave()
    player.wait(1)
    assert player.world.clock == 0
    angles = pitches(player, 130, until=lambda world: world.phase is not Phase.PLAY)
    world = player.world
    assert (world.phase, world.flags, world.falls, world.damage) == (Phase.WON, 5, 0, 0)
    assert world.clock == pytest.approx(world.seconds - 1, abs=0.1)
    assert len(seen(player, "Jumped")) == 3
    largest, reversed_ = shaking(angles)
    assert largest < 2.5
    assert reversed_ < 0.2
    save.offer("ramps", player.game.records(world)["ramps"])
    assert outing("ramps", save=save).world.record == pytest.approx(world.clock, abs=0.001)


@pytest.mark.parametrize("weather", ["sun", "blizzard"])
@pytest.mark.parametrize("flag", [0, 2, 4])
def test_the_free_car_clears_each_gap_from_a_standstill_at_the_flag_before(flag, weather):
    player = on("ramps", lambda course: [22, *course.flags][flag] + 1, weather=weather)
    player.fly(30, until=lambda world: world.flags > flag)
    assert (player.world.flags, player.world.falls) == (flag + 1, 0)


def test_a_fall_puts_the_car_at_the_last_flag_with_the_clock_running():
    player = on("ramps", lip(1), 15)
    world = player.world
    while not world.falls:
        player.tick({GAS: 1})
    assert (world.along, world.player.speed, world.player.y) == (world.course.flags[1], 0, 45)
    assert world.clock > 3


def test_the_banks_guide_a_car_and_only_a_hard_hit_hurts():
    gentle, hard = (on("ramps", 60, 40, aside=4, turned=turned) for turned in (0.15, 0.6))
    for player in (gentle, hard):
        player.hold({GAS: 1}, 2)
        assert player.world.on_route
        assert player.world.player.speed > 25
    assert gentle.world.damage == 0
    assert hard.world.damage == pytest.approx(3 * seen(hard, "Crashed")[0].force)
    assert 20 < hard.world.damage < 3 * 40 * math.sin(0.6) / 2

    never_steers = on("ramps", 1220, 40)
    never_steers.hold({GAS: 1}, 30)
    assert never_steers.world.along > 2100
    assert never_steers.world.falls == 0


def test_traffic_cannot_be_pushed_and_enough_damage_wrecks_the_car():
    player, untouched = on("ramps", 530, 41, aside=2.5), on("ramps", 400, 41)
    world = player.world
    for each in (player, untouched):
        each.hold({GAS: 1}, 2)
    assert 70 < world.damage < 90
    assert world.cars[1] == untouched.world.cars[1]
    bike = world.cars[1]
    put(player, bike.x - 8, bike.y, bike.z, bike.heading, 41)
    player.hold({GAS: 1}, 0.5)
    assert (world.wrecks, world.damage) == (1, 0)
    assert world.along < 30


def wild_drive(board, seed):
    dice = random.Random(seed)
    vehicle = dice.choice(rules("rules.garage").garage(board))
    player = on(board, dice.uniform(30, 5000), 45, vehicle=vehicle)
    world, route, was_on = player.world, player.world.course.route, True
    for car in drive_wildly(player, 10, seed):
        above = [
            route.height(along) - car.y
            for along, aside in route.passes(car.x, car.z)
            if abs(aside) < route.edge - 0.7 and route.built(along - 1) and route.built(along + 1)
        ]
        assert not (was_on and any(0.3 < gap < 3 for gap in above)), "it sank into the road"
        was_on = not car.flying
        assert board == "ramps" or not inside_a_block(car, world.course.blocks)
    if board == "track":
        player.tap(action(player, "return"))
    else:  # a fall or a flag is never far off
        player.hold({BRAKE: 1, GAS: 1}, 1)
        player.fly(8)
    player.fly(1.5)
    assert world.on_route or car.flying
    assert car.speed > 5 or world.phase is Phase.WON or seen(player, "Fell")


@pytest.mark.parametrize("board", ["track", "ramps"])
@pytest.mark.parametrize("seed", range(8))
def test_random_driving_never_sinks_and_always_recovers(board, seed):
    wild_drive(board, seed)
