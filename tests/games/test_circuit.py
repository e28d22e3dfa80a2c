"""The race, played through intents and ticks."""

import math

import pytest

from game.engine.clock import DT
from game.engine.geometry import wrap_angle
from game.engine.world import Phase
from game.games.circuit import CircuitSave
from game.world3d.rules.driver import BRAKE, GAS, STEER
from game.world3d.rules.weather import NEXT_WEATHER, WEATHERS, Lightning, Thunder
from tests.playing import Player

TOP = 41.7


def race(seed=1, weather="sun", vehicle="hatchback", **options):
    return Player("circuit", seed, choices={"weather": weather, "vehicle": vehicle}, **options)


def alone(seconds=0.0, **options):
    """With no rivals, after the countdown and so long at full throttle."""
    player = race(rivals=0, **options)
    player.wait(3)
    player.hold({GAS: 1}, seconds)
    return player


def seen(player, name):
    return [event for event in player.events if type(event).__name__ == name]


def land():
    from game.games.circuit.race.rules.oval import oval  # other tests load the game afresh

    return oval()


def put(player, along, aside, turned=0.0, speed=0.0):
    car, road = player.world.player, land().road
    (car.x, car.z), car.heading = road.point(along, aside), road.heading(along) + turned
    car.along, car.aside, car.speed, car.y = along, aside, speed, land().floor(car.x, car.z)
    return car


def test_twelve_cars_wait_in_pairs_for_the_green_light():
    player = race()
    grid = [(car.progress, car.aside) for car in player.world.cars]
    assert sorted(grid) == [
        (-12 - 9 * row, side) for row in range(5, -1, -1) for side in (-3.5, 3.5)
    ]
    assert player.world.place == 7
    player.hold({GAS: 1}, 3)
    assert [event.seconds for event in seen(player, "RedLight")] == [3, 2, 1]
    assert seen(player, "GreenLight")
    assert not any(car.speed for car in player.world.cars)
    player.hold({GAS: 1}, 0.5)
    assert all(car.speed > 5 for car in player.world.cars)


@pytest.mark.parametrize("weather", ["sun", "snow"])
def test_pedals_depend_on_grip(weather):
    grip, player = WEATHERS[weather].grip, alone(1, weather=weather)
    car = player.world.player
    assert car.speed == pytest.approx(14 * (0.4 + 0.6 * grip))
    player.hold({GAS: 1}, 4)
    assert car.speed == TOP
    player.wait(1)
    assert car.speed == pytest.approx(TOP - 5)
    player.hold({BRAKE: 1}, 0.5)
    assert car.speed == pytest.approx(TOP - 5 - 14 * (0.35 + 0.65 * grip))
    player.hold({BRAKE: 1}, 4)
    assert car.speed == -8


def test_steering_needs_speed_and_is_mirrored_in_reverse():
    player = alone()
    car, before = player.world.player, player.world.player.heading
    player.hold({STEER: 1}, 1)
    assert car.heading == before
    player.hold({STEER: 1, BRAKE: 1}, 1)
    assert car.heading < before - 0.3


@pytest.mark.parametrize(("tap", "least", "most"), [(0.08, 0.4, 1.5), (0.2, 3, 5.5)])
def test_a_tap_moves_the_car_over_and_leaves_it_straight(tap, least, most):
    player = alone(3.2)
    car = player.world.player
    before = car.aside
    player.hold({GAS: 1, STEER: 1}, tap)
    player.hold({GAS: 1}, 4)
    assert least < car.aside - before < most
    assert abs(wrap_angle(car.heading - math.pi / 2)) < 0.01
    assert not seen(player, "DriftBegan")


def test_the_car_does_not_take_a_bend_by_itself():
    assert seen(alone(17), "LeftTrack")


def test_full_lock_drifts_until_the_car_is_straight():
    player = alone()
    car = put(player, 500, 2, turned=0.1, speed=TOP)
    player.hold({GAS: 1, STEER: -1}, 0.5)
    assert not car.drift
    player.hold({GAS: 1, STEER: -1}, 0.35)
    assert car.drift == -1
    assert math.degrees(car.slip) == pytest.approx(-30, abs=2)
    player.hold({GAS: 1, STEER: 1}, 0.3)
    assert not car.drift
    assert not seen(player, "LeftTrack")


def test_only_sport_cars_spin_their_tyres():
    assert not alone(0.2).world.player.spinning
    assert alone(0.2, vehicle="coupe").world.player.spinning
    assert not alone(0.7, vehicle="coupe").world.player.spinning


def test_grass_and_water_cap_the_speed():
    player = alone()
    car = put(player, 250, 9.5, speed=TOP)
    player.hold({GAS: 1}, 0.5)
    assert car.speed == pytest.approx(TOP - 15)
    player.hold({GAS: 1}, 1)
    assert car.speed == 14
    assert len(seen(player, "LeftTrack")) == 1
    put(player, land().bridges[0] - 5, 30, speed=14)
    player.hold({GAS: 1}, 0.6)
    assert car.speed == 5
    player.hold({GAS: 1}, 4.6)
    assert car.speed == 14, "one can drive out of the river"


def test_a_wall_returns_a_quarter_of_the_speed_and_the_fence_stops():
    player = alone(coasting=0)
    car = put(player, 20, 9, turned=math.pi / 2, speed=12)
    player.wait(0.5)
    assert car.speed == pytest.approx(-3, abs=0.1)
    assert seen(player, "Crashed")[0].force == pytest.approx(12, abs=0.1)
    car.x, car.z, car.heading, car.speed = 596.9, 0, math.pi / 2, 10
    player.wait(0.5)
    assert (car.x, car.speed) == pytest.approx((597, 0), abs=0.01)


def test_the_rails_keep_a_car_on_the_bridge():
    player = alone()
    car = put(player, land().bridges[0] - 20, 4, turned=0.4, speed=TOP)
    player.hold({GAS: 1}, 0.9)
    assert seen(player, "Crashed")
    assert car.aside < 8
    assert car.y == 0
    assert car.speed > 20


def test_following_a_car_closely_is_faster():
    player = race(rivals=1, slowest_rival=100, fastest_rival=100)
    player.wait(3)
    rival = player.world.cars[1]
    rival.lane = rival.line = rival.aside
    car = put(player, land().road.length - 30, rival.aside)
    player.hold({GAS: 1}, 5)
    assert car.speed == pytest.approx(1.06 * TOP)


def test_cutting_across_the_field_is_no_lap():
    player = alone(3)
    put(player, land().road.length - 30, 0, speed=TOP)
    player.hold({GAS: 1}, 2)
    assert player.world.laps == []
    assert player.world.player.progress < land().road.length / 4


def test_rivals_go_round_a_parked_player_and_the_first_home_ends_the_race():
    player = race(laps=1)
    widest = 0
    while player.world.phase is Phase.PLAY:
        player.wait(0.25)
        widest = max(widest, *(abs(car.aside) for car in player.world.cars))
        assert not any(car.drift for car in player.world.cars)
    world = player.world
    assert widest < 7
    assert (world.phase, world.place) == (Phase.LOST, 12)
    assert all(car.progress > 1500 for car in world.cars[1:])
    assert player.game.records(world) == {}


def test_the_pilot_wins_and_the_save_remembers():
    player, save = race(seed=1), CircuitSave(wallet=5)
    player.fly(200)
    world = player.world
    assert (world.phase, len(world.laps)) == (Phase.WON, 3)
    assert player.game.records(world)["race"].seconds == pytest.approx(
        sum(world.laps) * DT, abs=0.001
    )
    player.game.remember(save, player.events, world)
    assert save.earned == save.wallet - 5 == len(world.taken) > 60
    assert (save.wins, save.losses, save.laps, save.off_tracks) == (1, 0, 3, 0)
    assert save.best_lap == pytest.approx(min(world.laps) * DT, abs=0.001)
    assert save.metres == pytest.approx(3 * land().road.length, rel=0.03)
    for _race in range(6):
        player.game.remember(save, seen(player, "RaceOver"), world)
    assert len(save.last_races) == 5


def tap_round(player):
    """Drives as a person does: whole key presses, decided eight times a second, and seen late."""
    car, road, key = player.world.player, land().road, 0
    while player.world.phase is Phase.PLAY:
        gaps = [(road.gap(car.along, other.along), other.aside) for other in player.world.cars[1:]]
        lane = min(
            (-4, 0, 4),
            key=lambda lane: (
                abs(lane - car.aside)
                + sum(40 - gap for gap, aside in gaps if -5 < gap < 25 and abs(aside - lane) < 2.5)
            ),
        )
        x, z = road.point(car.along + 35, lane)
        error = wrap_angle(math.atan2(x - car.x, car.z - z) - car.heading + car.slip)
        player.hold({GAS: 1, STEER: key}, 0.125)
        error -= 0.06 * key
        key = (error > 0.05) - (error < -0.05)


def test_a_careful_player_wins_with_the_keyboard():
    player = race(seed=3)
    tap_round(player)
    assert player.world.phase is Phase.WON


def test_the_weather_moves_on_by_key_or_by_itself():
    player = alone()
    names = []
    for _press in range(8):
        player.tap(NEXT_WEATHER)
        names.append(player.world.sky.forecast)
    assert names == ["wind", "fog", "rain", "storm", "snow", "blizzard", "changing", "sun"]
    changing = alone(weather="changing")
    changing.wait(86.9)
    assert changing.world.sky.now == "sun"
    changing.wait(0.2)
    assert changing.world.sky.now == "wind"


def test_rain_soaks_the_ground_and_thunder_follows_lightning():
    player = alone()
    for _press in range(4):
        player.tap(NEXT_WEATHER)
    player.wait(4)
    assert player.world.sky.wet == pytest.approx(0.5, abs=0.01)
    player.wait(12)
    bolt, thunder = player.seen(Lightning)[0], player.seen(Thunder)[0]
    assert thunder.seconds == pytest.approx(bolt.distance / 340)


def test_wind_carries_a_moving_car():
    assert alone(4, weather="wind").world.player.aside > alone(4).world.player.aside + 1


def test_buying_and_choosing_a_car():
    from game.games.circuit.rules import garage

    save = CircuitSave(wallet=70, chosen={"race": "coupe"})
    assert Player("circuit", save=save).world.model == "hatchback", "it is not owned yet"
    assert garage.shortfall(save, "wedge") == 30
    assert not garage.buy(save, "wedge")
    assert garage.buy(save, "coupe")
    assert not garage.buy(save, "coupe")
    assert (save.wallet, save.bought) == (20, ["coupe"])
    assert Player("circuit", save=save).world.model == "coupe"
