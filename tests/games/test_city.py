"""The city's rules, played through intents and ticks."""

import json
import math

import pytest

from benchmark.city_traffic import survey
from game.engine.clock import ticks
from game.engine.events import Refused
from game.engine.plain import from_plain, to_plain
from game.engine.store import decode, encode
from game.games.circuit import CircuitSave
from game.games.circuit.city import pilot
from game.games.circuit.city.actions import (
    CHOOSE,
    CLIMB,
    DESCEND,
    GUN,
    LEAVE,
    MISSILE,
    SIREN,
    USE,
    WORK,
)
from game.games.circuit.city.rules import (
    events,
    islands,
    land,
    parking,
    police,
    streets,
    town,
    weapons,
)
from game.games.circuit.city.rules.hangar import CRAFT
from game.games.circuit.city.rules.jobs.board import RINGS
from game.games.circuit.city.rules.shops import SHELF, SHOPS
from game.games.circuit.city.rules.state import GOLD, City, Mode
from game.world3d.rules.compass import offset
from game.world3d.rules.driver import BRAKE, GAS, STEER
from tests.playing import Player

EAST = islands.AIRPORTS[0]


class Citizen(Player):
    def __init__(self, seed=1, vehicle=None, **options):
        choices = {"vehicle": vehicle} if vehicle else {}
        super().__init__("circuit", seed, "city", choices=choices, **options)
        self.helm = pilot.Pilot()

    def do(self, wishes, until, seconds=60):
        """Presses what `wishes` says, fifteen times a second, until something is so."""
        for _thought in range(ticks(seconds) // 8):
            if until(self.world):
                return
            held = wishes(self.world)
            for _tick in range(8):
                self.tick(held)
        pytest.fail(f"still at {self.world.here} after {seconds} s")

    def drive_to(self, kerb):
        self.do(
            lambda world: self.helm.drive_to(world, kerb),
            lambda world: world.distance(kerb) < 6 and abs(world.player.speed) < 1,
            150,
        )

    def walk_to(self, place, within=2):
        self.do(lambda w: pilot.walk_to(w, place), lambda w: w.distance(place) < within)

    def put(self, place, heading=0.0, speed=0.0):
        (x, z), player = place, self.world.player
        player.put(x, land.floor(x, z), z, heading)
        player.speed = speed

    def board(self, kind):
        plane = self.world.planes[list(CRAFT).index(kind)]
        self.walk_to(offset(plane.x, plane.z, plane.heading, -20, 6), 1)
        self.walk_to(offset(plane.x, plane.z, plane.heading, 0, 6), 1)
        self.walk_to((plane.x, plane.z), 3.5)
        self.tap(USE)
        assert self.world.mode is Mode.FLYING
        assert self.world.plane.kind == kind

    def work(self, seconds):
        self.tap(WORK)
        assert self.world.shift
        self.fly(seconds, lambda world: not world.shift)
        return self.seen(events.JobEnded)[-1]

    def browse_to(self, key):
        while SHELF[self.world.shelf] != key:
            self.tap(STEER)

    def saved(self, save=None):
        save = save or CircuitSave()
        self.game.remember(save, self.events, self.world)
        return decode(CircuitSave, json.loads(json.dumps(encode(save))))

    @property
    def pay(self):
        return [event.coins for event in self.seen(events.Paid)]


def ram_a_parked_car(player, speed):
    spot = parking.SPOTS[10]
    player.put(offset(spot.x, spot.z, spot.heading, -5), spot.heading, speed)
    player.wait(0.3)


def test_the_plan_of_the_town():
    assert 2 * streets.EDGE == 632
    assert len({*streets.AVENUES, *streets.ROADS}) == 16
    assert len(town.LOTS) == 4 * (49 - 5)
    assert all(10 <= lot.building.height <= 70 for lot in town.LOTS)
    assert (len(land.coins().places), len(SHOPS), len(parking.SPOTS)) == (142, 7, 40 + 3 * 12)
    assert 1200 <= len(land.trees()) <= 2200
    places = [(x, z) for x, _y, z in land.coins().places] + [spot[:2] for spot in parking.SPOTS]
    places += [*RINGS.values(), *(shop.door.out(1) for shop in SHOPS)]
    assert all(land.drivable(*place) and not land.roof(*place) for place in places)
    assert all(land.roof(*door.out(-1)) for door in town.HOMES + [shop.door for shop in SHOPS])


def test_lights_are_green_for_eight_seconds_amber_for_two_and_never_open_both_ways():
    junction, moments = streets.JUNCTIONS[9], [tenth / 10 + 0.05 for tenth in range(200)]
    north, east = ([streets.light(junction, way, t, 8) for t in moments] for way in (0, 1))
    assert [north.count(colour) for colour in streets.Light] == [80, 20, 100]
    assert all(streets.Light.RED in pair for pair in zip(north, east, strict=True))
    neighbour = streets.next_junction(junction, 1)
    assert [streets.light(neighbour, 0, t - 3, 8) for t in moments] == north


@pytest.mark.parametrize(("seed", "crowded"), [(1, True), (2, False)])
def test_half_an_hour_of_traffic(seed, crowded):
    found = survey(seed, 30, crowded)
    assert (found.through_red, found.off_street, found.overlaps) == (0, 0, 0)
    assert found.longest_wait < 90
    assert found.crossings > 3000


def test_traffic_halts_behind_the_player_and_one_of_its_cars_can_be_taken():
    player = Citizen()
    car = next(c for c in player.world.traffic if c.along < -42 and c.model != "city_car")
    player.put(offset(car.x, car.z, car.heading, 20), car.heading)
    player.wait(5)
    assert car.speed == 0
    assert 5.5 < player.world.distance(car) < 7.5
    player.tap(USE)
    player.walk_to((car.x, car.z), 3.4)
    player.tap(USE)
    player.wait(3)
    world = player.world
    assert (world.mode, world.model, world.wanted.stars) == (Mode.DRIVING, car.model, 0)
    assert [left.model for left in world.loose] == ["city_car"]
    assert len(world.traffic) == 45


def test_getting_out_needs_a_stop_and_walls_block_a_walker():
    player = Citizen(traffic=0)
    player.hold({GAS: 1}, 1)
    player.tap(USE)
    assert player.world.mode is Mode.DRIVING
    assert player.seen(Refused)
    player.wait(3)
    player.tap(USE)
    player.hold({GAS: 1}, 1)
    assert (player.world.mode, player.world.player.speed) == (Mode.WALKING, 5)
    player.hold({BRAKE: 1}, 1)
    assert player.world.player.speed == -2.5
    door = town.HOMES[40]
    player.put(door.kerb, door.heading + math.pi)
    player.hold({GAS: 1}, 3)
    assert 0.3 < player.world.distance(door.out(0)) < 0.6


def test_the_shore_sends_a_car_back_and_a_bridge_leads_to_an_airport():
    player = Citizen(traffic=0)
    player.put((-735, 300), -math.pi / 2, 10)
    player.wait(0.15)
    assert -2 <= player.world.player.speed < -1
    player.put(EAST.point(-1300, islands.ROAD_LINE), EAST.heading)
    heights = []
    player.do(
        lambda world: heights.append(world.player.y) or {GAS: 1},
        lambda world: world.distance(EAST.door.kerb) < 20,
    )
    assert max(heights) == pytest.approx(16, abs=0.1)
    assert min(heights) == 0


def test_pizzas_and_then_fares_are_delivered_and_paid():
    player = Citizen(2)
    player.drive_to(RINGS["pizza"])
    ended = player.work(150)
    assert ended.complete
    assert len(player.pay) == 3
    assert set(player.pay) <= {10, 15}
    player.drive_to(RINGS["taxi"])
    assert player.work(600).complete
    assert len(player.pay) == 6
    assert min(player.pay[3:]) >= 8
    save = player.saved()
    assert save.wallet == player.world.wallet == sum(player.pay) + len(player.world.taken)
    assert (save.city["pizza_jobs"], save.city["taxi_jobs"]) == (1, 1)
    assert player.game.records(player.world)["city"].jobs == 2


def test_the_taxi_pays_double():
    def first_fare(vehicle):
        player = Citizen(vehicle=vehicle, traffic=0)
        player.put(RINGS["taxi"])
        player.tap(WORK)
        for _stop in range(2):
            player.put(player.world.shift.goal)
            player.tick()
        return player.pay[0]

    assert first_fare("taxi") == 2 * first_fare("family")


def test_a_job_ends_when_time_runs_out_or_on_request():
    player = Citizen(traffic=0)
    player.tap(WORK)
    assert player.seen(Refused)
    player.put(RINGS["pizza"])
    player.tap(WORK)
    assert player.world.distance(player.world.shift.goal) > 120
    player.wait(49.9)
    assert player.world.shift
    player.wait(0.2)
    player.tap(WORK)
    player.tap(WORK)
    assert [end.verdict for end in player.seen(events.JobEnded)] == ["Too late!", "You quit."]


def test_bins_need_the_lorry_that_waits_at_the_depot():
    player = Citizen(4)
    player.drive_to(RINGS["bins"])
    player.tap(WORK)
    assert "lorry" in player.seen(Refused)[0].reason
    player.tap(USE)
    player.walk_to(parking.SPOTS[0][:2], 4)
    player.tap(USE)
    player.do(lambda _world: {GAS: 1}, lambda world: world.distance(RINGS["bins"]) < 6, 5)
    assert player.work(151).complete
    assert sum(player.pay) == 8 * 3 + 15


def test_a_clerk_is_paid_for_each_right_article():
    player = Citizen(start="shop")
    player.tap(USE)
    player.tap(WORK)
    player.tap(CHOOSE)
    player.wait(6)
    assert [event.good for event in player.seen(events.Progress)] == [False, False]
    player.fly(30, lambda world: not world.shift)
    assert player.pay == [3] * 7
    assert not player.seen(events.Bought)
    assert player.seen(events.JobEnded)[0].complete


def test_an_officer_catches_fugitives_in_a_lent_car_and_earns_no_stars():
    player = Citizen(2)
    player.drive_to(RINGS["officer"])
    assert player.work(451).complete
    assert player.world.model == "police"
    assert set(player.pay) == {20}
    assert len(player.pay) + len(player.seen(events.Progress)) == 5
    assert not player.seen(events.StarsRose)
    player.tap(SIREN)
    assert not player.world.siren


def test_what_is_bought_is_kept():
    save = CircuitSave(wallet=75)
    player = Citizen(save=save)
    player.tap(USE)
    player.walk_to(SHOPS[0].door.out(1))
    player.tap(USE)
    for key in ("trainers", "trainers", "gold_paint", "horn", "ice_cream", "ice_cream"):
        player.browse_to(key)
        player.tap(CHOOSE)
    assert len(player.seen(Refused)) == 2
    player.tap(LEAVE)
    save = player.saved(save)
    assert (save.wallet, save.items, save.gilded) == (1, ["trainers"], ["city_car"])

    later = Citizen(save=save, traffic=0)
    assert later.world.paint(later.world.model, "") == GOLD
    later.tap(USE)
    later.hold({GAS: 1}, 1)
    assert later.world.player.speed == 10


@pytest.mark.parametrize(("speed", "stars"), [(1, 0), (3.6, 1), (6, 2), (10, 3), (15, 4), (25, 5)])
def test_the_harder_the_ramming_the_more_stars(speed, stars):
    player = Citizen(traffic=0)
    ram_a_parked_car(player, speed)
    assert player.world.wanted.stars == stars
    assert len(player.world.loose) == bool(stars)  # the slowest never reaches it
    player.wait(2)
    assert len(player.world.wanted.cars) == stars
    assert (player.world.wanted.helicopter is not None) == (stars == 5)


def test_whoever_waits_for_the_police_is_arrested_and_pays_no_fine():
    player = Citizen(save=CircuitSave(wallet=9))
    ram_a_parked_car(player, 10)
    player.do(lambda _world: {}, lambda _world: player.seen(events.Arrested))
    world = player.world
    assert (world.mode, world.wanted.stars, world.wanted.cars) == (Mode.WALKING, 0, [])
    assert world.distance(RINGS["officer"]) < 6
    assert world.wallet == 9
    assert player.saved().city["arrests"] == 1


def test_the_police_can_be_shaken_off():
    player = Citizen(vehicle="nineties")
    ram_a_parked_car(player, 6)
    assert player.world.wanted.stars == 2
    player.fly(120, lambda world: not world.wanted.stars)
    assert player.seen(events.Escaped)
    assert not player.seen(events.Arrested)
    assert player.world.seconds >= 6 + 2 * 5


def test_not_even_the_helicopter_sees_into_a_shop():
    player = Citizen(start="shop")
    police.report(player.world, 5)
    player.tap(USE)
    player.wait(6 + 5 * 5 - 1)
    assert player.world.wanted.stars == 1
    player.wait(1.1)
    assert player.seen(events.Escaped)


def test_the_airliner_pays_for_a_flight_to_another_airport():
    player = Citizen(start="airport")
    player.board("airliner")
    player.fly(200, lambda world: world.wages)
    player.do(lambda _world: {BRAKE: 1}, lambda world: world.player.speed < 1)
    assert player.pay == [60]
    assert islands.RUNWAY.holds(*islands.AIRPORTS[1].local(*player.world.here))
    player.tap(USE)
    assert player.world.mode is Mode.WALKING
    assert player.saved().city == {
        "take_offs": 1, "landings": 1, "flight_payments": 1, "flight_coins": 60,
    }  # fmt: skip


def test_a_helicopter_hovers_and_lands_but_cannot_be_left_in_the_air():
    player = Citizen(start="airport")
    player.board("helicopter")
    player.hold({CLIMB: 1}, 3)
    player.wait(2)
    height = player.world.player.y
    player.tap(USE)
    player.wait(1)
    assert player.world.player.y == height > 20
    player.hold({DESCEND: 1}, 8)
    player.tap(USE)
    assert player.world.mode is Mode.WALKING
    assert not player.seen(events.Wrecked)


@pytest.mark.parametrize(
    ("start", "keys", "cause"),
    [("targets", {DESCEND: 1}, "water"), ("flight", {DESCEND: 1}, "building"),
     ("targets", {BRAKE: 1}, "water")],
)  # fmt: skip
def test_after_a_crash_the_pilot_stands_at_a_terminal(start, keys, cause):
    player = Citizen(start=start)
    player.world.player.y = 40
    player.do(lambda _world: keys, lambda world: world.mode is Mode.WALKING, 30)
    assert cause in player.seen(events.Wrecked)[0].cause
    assert bool(player.seen(events.Stalled)) == (BRAKE in keys)
    assert min(player.world.distance(a.door.out(0)) for a in islands.AIRPORTS) < 3
    assert not any(plane.flying for plane in player.world.planes)


@pytest.mark.parametrize("weapon", [GUN, MISSILE])
def test_balloons_pay_and_come_back(weapon):
    player = Citizen(start="targets")
    player.do(lambda _world: {weapon: 1}, lambda world: world.wages, 15)
    world = player.world
    assert from_plain(City, json.loads(json.dumps(to_plain(world)))).digest() == world.digest()
    assert player.pay == [3]
    assert len(weapons.standing(world)) == 21
    player.hold({CLIMB: 1}, 40)
    assert len(weapons.standing(world)) == 22


def test_blowing_up_a_car_adds_two_stars():
    player = Citizen(start="targets")
    spot = parking.SPOTS[-1]
    player.world.back_at = dict.fromkeys(range(22), ticks(99))
    plane = player.world.plane
    plane.x, plane.z, plane.heading = spot.x + 300, spot.z + 10, -math.pi / 2
    player.tap(MISSILE)
    player.do(lambda _world: {}, lambda world: world.wanted.stars, 4)
    assert player.world.wanted.stars == 2 * len(player.world.vacated)
