"""The stunt park, played through intents and ticks."""

import math
import random
from collections import Counter

import pytest

from game.games.circuit import CircuitSave
from game.world3d.rules.driver import GAS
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


def park():
    return rules("stunt.rules.park").park()


def things(kind):
    return [thing for thing in park().features if type(thing).__name__ == kind]


def before(thing, metres, speed, aside=0.0, turned=0.0, **options):
    player = outing("stunt", **options)
    put(player, *thing.at(-metres, aside), thing.heading + turned, speed)
    return player


def test_nine_tiles_hold_every_feature_and_507_coins():
    outing("stunt")
    kinds = Counter(type(thing).__name__ for thing in park().features)
    wanted = {"Plateau": 3, "Kicker": 4, "Loop": 2, "Tunnel": 2, "Pile": 12}
    assert {kind: kinds[kind] / 9 for kind in wanted} == wanted
    assert len(set(park().coins.places)) == 507
    for x, y, z in park().coins.places:
        assert y > park().floor(x, y - 1.2, z) + 1, "no coin is buried"


def test_the_pilot_loops_jumps_and_smashes_and_the_save_remembers():
    player, save = outing("stunt"), CircuitSave()
    player.fly(60)
    assert len(seen(player, "LoopDone")) == 2
    assert not seen(player, "Crashed")
    longest = max(jump.metres for jump in seen(player, "Jumped"))
    assert player.game.records(player.world)["stunt"].metres == pytest.approx(longest, abs=0.06)
    assert 45 < longest < 55
    player.game.remember(save, player.events, player.world)
    assert (save.loops, save.wallet) == (2, len(player.world.taken))
    assert save.wallet > 25


@pytest.mark.parametrize("end", range(4))
def test_a_loop_carries_a_car_round_and_frees_it_five_metres_aside(end):
    outing("stunt")
    loop = park().loops[end]
    player = before(loop, 3, 15.5, aside=2, coasting=0)
    car, highest = player.world.player, 0
    while not seen(player, "LoopDone") and player.world.seconds < 7:
        player.tick()
        highest = max(highest, car.y)
    assert highest == pytest.approx(2 * loop.radius, abs=0.01)
    player.wait(1)
    assert car.speed == 15.5
    assert loop.sees(car.x, car.z) == pytest.approx((15.5, 5), abs=0.2)
    assert (car.y, car.pitch, len(player.world.taken)) == (0, 0, 3)


def test_a_slow_car_is_warned_and_rolls_back_out():
    outing("stunt")
    loop = park().loops[0]
    player = before(loop, 3, 13, coasting=0)
    player.wait(3.5)
    assert seen(player, "TooSlow")
    assert not seen(player, "LoopDone")
    assert player.world.player.speed < 0
    assert loop.sees(player.world.player.x, player.world.player.z)[0] < -3


@pytest.mark.parametrize(("aside", "turned"), [(-3.5, 0), (4, 0), (-1, 0.8)])
def test_a_loop_ignores_a_car_that_is_off_centre_or_askew(aside, turned):
    outing("stunt")
    player = before(park().loops[0], 2 if turned else 20, 25, aside, turned)
    player.hold({GAS: 1}, 1.2)
    assert not seen(player, "LoopEntered")
    assert bool(seen(player, "Crashed")) == (aside == 4)


@pytest.mark.parametrize(("vehicle", "kept"), [("basic_4x4", 0.92), ("monster", 1)])
def test_each_box_costs_speed_unless_the_vehicle_crushes_it(vehicle, kept):
    outing("stunt")
    pile = next(pile for pile in things("Pile") if pile.hides_coin)
    player = before(pile, 8, 20, vehicle=vehicle, coasting=0)
    player.wait(0.6)
    hits = len(seen(player, "BoxHit"))
    assert 1 <= hits <= 3
    assert player.world.player.speed == pytest.approx(20 * kept**hits)
    assert max(box.y for box in player.world.boxes) > 3
    assert len(player.world.taken) == 1
    player.world.player.speed = 0
    player.wait(6)
    assert [(box.y, box.moving) for box in player.world.boxes] == [(0.6, False)] * 6


def test_the_jump_factor_multiplies_the_upward_speed():
    def climb(vehicle):
        outing("stunt")
        kicker = next(kicker for kicker in things("Kicker") if kicker.height == 5)
        player = before(kicker, 25, 25, vehicle=vehicle, coasting=0)
        while not player.world.player.flying:
            player.tick()
        return player.world.player.climb

    assert climb("basic_4x4") == pytest.approx(25 * 5 / 18, abs=0.25)
    assert climb("trials") == pytest.approx(1.9 * climb("basic_4x4"))


@pytest.mark.parametrize("speed", [5, 15, 36])
def test_a_car_crosses_a_plateau_without_shaking(speed):
    outing("stunt")
    plateau = next(plateau for plateau in things("Plateau") if plateau.height == 5)
    player = before(plateau, 52, speed, coasting=0)
    angles = pitches(player, 110 / speed, {GAS: 0})
    assert (max(angles), min(angles)) == pytest.approx((11.3, -11.3), abs=4 * (speed > 20) + 0.2)
    largest, reversed_ = shaking(angles)
    assert largest < 2.5
    assert reversed_ < 0.25
    assert not seen(player, "Crashed")


@pytest.mark.parametrize("kind", ["Plateau", "Tunnel", "Kicker"])
def test_no_wall_lets_a_car_through_at_nitro_speed(kind):
    outing("stunt")
    thing = things(kind)[0]
    for slant in (0.1, 0.5, 1.0, math.pi / 2):
        player = outing("stunt", "angular")
        ahead = -2 if kind == "Kicker" else 0
        x, y, z = thing.at(ahead - 3 * math.cos(slant), -thing.WIDTH / 2 - 3.5)
        car = put(player, x, y, z, thing.heading + slant + 0.35 * (slant < 1), 63)
        for _tick in range(14):
            player.tick({GAS: 1})
            passed = kind == "Kicker" and thing.sees(car.x, car.z)[0] > 0
            assert passed or thing.sees(car.x, car.z)[1] < -thing.WIDTH / 2


def test_the_bridges_cross_the_river_and_the_river_slows():
    player = outing("stunt")
    car = put(player, 335, 0, 0, math.pi / 2, 30)
    player.hold({GAS: 1}, 1.2)
    assert (car.y, car.speed > 30) == (0, True)
    put(player, 345, 0, 40, math.pi / 2, 14)
    player.hold({GAS: 1}, 3)
    assert car.speed == 5
    player.hold({GAS: 1}, 5)
    assert car.speed > 14


def wild_drive(seed):
    dice = random.Random(seed)
    player = outing("stunt", dice.choice(rules("rules.garage").garage("stunt")))
    thing = dice.choice(park().features)
    x, _y, z = thing.at(dice.uniform(-60, 30), dice.uniform(-12, 12))
    put(player, x, park().floor(x, 99, z), z, math.atan2(thing.x - x, z - thing.z), 30)
    for car in drive_wildly(player, 8, seed):
        assert car.y >= park().terrain.height(car.x, car.z) - 0.3
        assert player.world.ride or not inside_a_block(car, park().blocks)
    player.tap(action(player, "return"))
    assert math.hypot(car.x, car.y, car.z) < 0.1
    player.hold({GAS: 1}, 1.5)
    assert car.speed > 10


@pytest.mark.parametrize("seed", range(12))
def test_random_driving_enters_no_solid_and_r_always_recovers(seed):
    wild_drive(seed)
