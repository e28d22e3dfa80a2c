"""The desert rally's rules."""

import math
import random
from itertools import pairwise

import numpy as np
import pytest

from game.engine.clock import DT, ticks
from game.games.rally import Jump, RallySave
from game.games.rally.keeping import records, remember
from game.games.rally.rules import relief
from game.games.rally.rules.desert import CELL, CELLS, LIMIT, WIDTH, desert
from game.games.rally.rules.rally import RESCUE, put_on_track
from game.games.rally.rules.sights import BUTTES
from game.games.rally.rules.state import Crashed, Forded, Found, Jumped, Milestone, RecordBroken
from game.games.rally.rules.tables import (
    DEEP_WATER,
    DIRT,
    FORD,
    GRASS,
    MUD,
    SAND,
    STONES,
    TRACK,
    VEHICLES,
)
from game.world3d.rules.compass import bearing
from game.world3d.rules.driver import BRAKE, GAS, STEER
from game.world3d.rules.terrain import lattice
from tests.playing import Player

EAST = math.pi / 2
FULL = {GAS: 1.0}


def driver(vehicle="pickup", rivals=0, **options):
    return Player("rally", choices={"vehicle": vehicle}, rivals=rivals, **options)


def put(player, x, z, heading, speed=0.0):
    car, land = player.world.player, player.world.land
    car.put(x, land.floor(x, z), z, heading)
    car.along, car.aside = land.track.locate(x, z)
    car.speed = speed
    return car


def surface_at(x, z):
    land = desert(1.0)
    return land.surface(x, z, land.track.locate(x, z)[1], land.floor(x, z))


def test_each_zone_lies_where_it_should():
    assert surface_at(-300, -800) is SAND
    assert surface_at(800, 400) is STONES
    assert surface_at(relief.MUD_X, relief.MUD_Z) is MUD
    assert surface_at(0, 330) is TRACK
    x, z = lattice(CELLS, CELL)
    assert 15 < relief.dunes(x, z).max() <= 16
    assert 20 < relief.hills(x, z).max() <= 22


def test_the_track_goes_through_every_zone_and_only_shallow_water():
    land = desert(1.0)
    assert land.track.length == pytest.approx(3600, abs=60)
    steps = range(0, int(land.track.length), 3)
    on_it = [land.track.point(along, aside) for along in steps for aside in (-4, 0, 4)]
    assert {surface_at(*spot) for spot in on_it} == {TRACK, FORD}
    assert min(land.floor(*spot) for spot in on_it) == pytest.approx(-0.35)
    beside = {surface_at(*land.track.point(along, -8)) for along in steps}
    assert beside >= {DIRT, GRASS, SAND, STONES, MUD}


def test_the_river_is_28_metres_wide_and_deep_away_from_the_fords():
    land = desert(1.0)
    for z in (-400, 100, 600):
        middle = float(relief.river(np.array(z))[0])
        depths = [-land.floor(middle + step, z) for step in range(-40, 40)]
        assert sum(depth > 0 for depth in depths) == pytest.approx(28, abs=3)
        assert max(depths) == pytest.approx(1.8, abs=0.1)
        assert surface_at(middle, z) is DEEP_WATER


@pytest.mark.parametrize("vehicle", VEHICLES)
def test_the_pilot_laps_through_both_fords(vehicle):
    player = driver(vehicle)
    car, covered, pitches = player.world.player, 0.0, []
    while covered < player.world.land.track.length and player.world.seconds < 170:
        before = car.along
        player.fly(DT)
        covered += player.world.land.track.gap(before, car.along)
        pitches.append(car.pitch)
        assert car.y >= player.world.land.floor(car.x, car.z) - 1e-6
    assert player.world.seconds < 170
    assert len(player.seen(Forded)) == 2
    assert len(player.seen(Jumped)) >= 3
    assert {event.key for event in player.seen(Found)} >= {"arch", "bones"}
    assert max(abs(b - a) for a, b in pairwise(pitches)) < math.radians(3)


def test_rivals_of_every_type_keep_to_the_track_at_their_own_pace():
    player = driver(rivals=10)
    put(player, 0, 0, 0)
    rivals, track = player.world.cars[1:], player.world.land.track
    assert {car.model for car in rivals} == set(VEHICLES)
    assert min(track.gap(a.along, b.along) for a, b in pairwise(rivals)) > 300
    samples = []
    for _second in range(100):
        player.wait(1)
        samples.append([(car.speed / car.vehicle.top, abs(car.aside)) for car in rivals])
    shares, asides = np.array(samples[15:]).T
    assert ((shares.mean(1) > 0.48) & (shares.mean(1) < 0.85)).all()
    assert (asides < WIDTH / 2).mean() > 0.95


@pytest.mark.parametrize(
    ("vehicle", "spot", "limit"),
    [
        ("red_bike", (-700, -800), 46 * 0.78 * 0.94),
        ("lorry", (-700, -800), 39 * 0.78 * 1.18),
        ("pickup", (560, 600), 47 * 0.8 * 1.06),
    ],
)
def test_loose_ground_limits_speed_by_traction(vehicle, spot, limit):
    player = driver(vehicle, relief=0.0)
    car = put(player, *spot, EAST, 46)
    player.hold(FULL, 3)
    assert car.speed == pytest.approx(limit, abs=0.3)


@pytest.mark.parametrize("vehicle", VEHICLES)
def test_anything_pulls_out_of_mud_and_deep_water(vehicle):
    for x, z in ((relief.MUD_X, relief.MUD_Z + 60), (float(relief.river(np.array(600))[0]), 600)):
        player = driver(vehicle)
        car = put(player, x, z, EAST)
        assert player.world.surface(car) in (MUD, DEEP_WATER)
        for _second in range(20):
            if player.world.surface(car) in (MUD, DEEP_WATER, FORD):
                player.hold(FULL, 1)
        assert player.world.surface(car) not in (MUD, DEEP_WATER, FORD)
        assert not player.seen(Forded)


def test_reverse_reaches_eight_metres_a_second():
    player = driver()
    player.hold({BRAKE: 1.0}, 4)
    assert player.world.player.speed == pytest.approx(-8, abs=0.2)


def test_a_dune_is_a_jump_and_the_longest_is_the_record():
    player = driver("buggy", start="dunes")
    player.hold(FULL, 12)
    longest = max(event.metres for event in player.seen(Jumped))
    assert longest > 50
    assert all(event.seconds >= 0.4 for event in player.seen(Jumped))
    assert records(player.world)[""].metres == player.world.record == longest
    assert player.seen(RecordBroken)

    veteran = driver("buggy", start="dunes", save=RallySave(records={"": Jump(500, 9, 9)}))
    veteran.hold(FULL, 12)
    assert veteran.seen(Jumped)
    assert not veteran.seen(RecordBroken)


def test_nothing_steers_in_the_air():
    player = driver(start="jump")
    player.fly(5, until=lambda world: world.player.flying)
    car = player.world.player
    before = car.heading, car.speed
    player.hold({STEER: 1.0, BRAKE: 1.0}, 0.3)
    assert car.flying
    assert (car.heading, car.speed) == before


def test_a_bump_pushes_two_vehicles_apart_and_slows_them():
    player = driver(rivals=1, coasting=0.0)
    (car, rival), land = player.world.cars, player.world.land
    put_on_track(car, land, rival.along - 6, rival.aside)
    car.speed = 20
    while not player.seen(Crashed):
        total = car.speed + rival.speed
        player.tick()
    assert car.speed + rival.speed == pytest.approx(0.85 * total, rel=0.03)
    player.wait(0.3)
    assert math.hypot(car.x - rival.x, car.z - rival.z) >= 3.1


def test_a_rival_that_is_pushed_behind_a_rock_comes_back():
    player = driver(rivals=1)
    rival, land = player.world.cars[1], player.world.land
    x, z, radius, _height = BUTTES[0]
    rival.put(x, land.floor(x, z), z + 1.5 * radius + 1, 0)
    rival.along, rival.aside = land.track.locate(rival.x, rival.z)
    player.wait(25)
    assert abs(rival.aside) < WIDTH / 2


def test_rocks_and_walls_are_solid_at_full_speed():
    pyramid = desert(1.0).sights["pyramids"]
    for x, z, radius in (BUTTES[0][:3], (pyramid.x, pyramid.z, 44)):
        player = driver("buggy")
        car = put(player, x, z + radius + 40, 0, 50)
        for _tick in range(ticks(3)):
            player.tick(FULL)
            assert math.hypot(car.x - x, car.z - z) > radius
        assert player.seen(Crashed)


@pytest.mark.parametrize("seed", range(12))
def test_wherever_one_ends_up_the_rescue_key_leads_back(seed):
    dice = random.Random(seed)
    player = driver(dice.choice(list(VEHICLES)))
    x, z = (dice.choice((-860, dice.uniform(-860, 860), 860)) for _axis in "xz")
    car, land = put(player, x, z, dice.uniform(0, 7), 30), player.world.land
    for _move in range(12):
        player.hold({STEER: dice.uniform(-1, 1), dice.choice((GAS, GAS, GAS, BRAKE)): 1.0}, 0.8)
        assert max(abs(car.x), abs(car.z)) <= LIMIT + 1e-6
    nearest, where = np.hypot(land.track.x - car.x, land.track.z - car.z).min(), (car.x, car.z)
    player.tap(RESCUE)
    assert abs(car.speed) < 0.1
    assert abs(car.aside) < 0.1
    assert math.dist(where, (car.x, car.z)) == pytest.approx(nearest, abs=0.1)
    player.fly(4)
    assert car.speed > 5


@pytest.mark.parametrize("key", desert(1.0).sights)
def test_every_sight_can_be_driven_to_and_is_found_once(key):
    player = driver()
    site = player.world.land.sights[key]
    put(player, site.x + 8, site.z + site.radius + 15, bearing(-8, -site.radius), 15)
    player.hold(FULL, 4)
    assert [event.key for event in player.seen(Found)] == [key]


def test_the_save_adds_up_and_the_next_drive_starts_from_it():
    player, save = driver(), RallySave(vehicle="lorry", metres=400, jumps=5, fords=1)
    player.fly(30)
    remember(save, player.events, player.world)
    assert save.metres == pytest.approx(400 + player.world.metres, abs=10)
    assert (save.jumps, save.fords, save.sights) == (5 + player.world.jumps, 2, ["arch"])
    assert len(player.seen(Milestone)) == player.world.metres // 500 > 0

    world = Player("rally", save=save).world
    assert (world.player.model, world.metres, world.sights) == ("lorry", save.metres, ["arch"])
    assert Player("rally", save=RallySave(vehicle="hovercraft")).world.player.model == "pickup"
