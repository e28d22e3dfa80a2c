"""The tank battle: all that the player can drive, and what the computer does with its own."""

import math

import pytest

from game.engine.world import Phase
from tests.games.battling import Commander, part

SLOW_BATTLE = {"soldiers": 0, "own_health": 99, "tank_health": 99, "computer_reload": 20}
ROUTES = {  # on foot, from beside the tank, round whatever is parked on the way
    "bike": [(-8, 652)],
    "utility": [(-38, 655), (-38, 690)],
    "tandem": [(-4, 655), (-4, 695)],
    "gunship": [(-38, 652)],
    "jet": [(-60, 645)],
    "flak": [(-4, 634), (60, 625)],
}
TO_THE_LAKE = [(-14, 650), (-8, 610), (100, 570), (190, 530), (370, 450), (455, 375)]


def walk_to_and_board(player, vehicle, route=()):
    for point in route:
        player.go_to(point, 2)
    player.go_to((vehicle.x, vehicle.z), vehicle.kind.radius + 2)
    player.press(board=1)
    assert player.me is vehicle


@pytest.mark.parametrize(
    "key",
    ["jeep", "bike", "quad", "truck", "flak", "gunship", "drone", "utility", "tandem", "jet",
     "gunboat", "submarine"],
)  # fmt: skip
def test_every_vehicle_is_boarded_driven_fired_from_and_left_with_the_keys_alone(key):
    player = Commander(2, **SLOW_BATTLE)
    vehicle, hero = player.find(key), player.world.hero
    player.press(board=1)
    assert player.me is hero
    if vehicle.role in ("boat", "submarine"):
        walk_to_and_board(player, player.find("bike"), ROUTES["bike"])
        for point in TO_THE_LAKE:
            player.go_to(point, 15)
        player.stop()
        player.press(board=1)
    walk_to_and_board(player, vehicle, ROUTES.get(key, ()))

    start = vehicle.x, vehicle.y, vehicle.z
    flies = vehicle.role in ("helicopter", "gunship")
    player.press(
        4 if key == "jet" else 1.2, drive=float(key != "jet"), turret=float(flies or key == "flak")
    )
    assert math.dist(start, (vehicle.x, vehicle.y, vehicle.z)) > 1.5 or vehicle.elevation > 0.9
    assert vehicle.flying is (flies or key == "jet")
    if key != "jet":
        player.stop()

    player.events.clear()
    if vehicle.kind.seats:
        player.press(unload=1)
        player.wait(6)
        assert vehicle.passengers == 0
        assert player.world.tally.get("soldiers_roped", 0) == 10 * flies
    else:
        player.press(0.1, fire=1)
        assert [e for e in player.heard("Fired") + player.heard("Bullet") if e.mine]

    if flies:
        player.press(board=1)
        assert player.refusal() == "Land before you get out."
        player.press(5, turret=-1)
    player.press(board=1)
    assert (player.me is hero, player.world.phase) == (True, Phase.PLAY)


def test_getting_out_is_refused_with_a_reason():
    player = Commander(alone=True)
    player.press(1, drive=1)
    player.press(board=1)
    assert player.refusal() == "Slow down before you get out."
    player.put(player.sit_in("submarine"), (640, 150))
    player.press(board=1)
    assert player.refusal() == "Get closer to the shore before you get out."
    player.press(5, turret=-1)
    player.press(board=1)
    assert (player.me.y, player.refusal()) == (-4.5, "Come up to the surface before you get out.")


def test_the_shore_stops_tanks_and_boats_alike():
    player = Commander(alone=True)
    for unit, x, heading in ((player.me, 410, 1.57), (player.find("gunboat"), 470, -1.57)):
        if unit is not player.me:
            player.sit_in("gunboat")
        player.put(unit, (x, 0), heading)
        player.press(7, drive=1)
        assert 425 < unit.x < 441
        player.press(3, drive=-1)
        assert unit.speed < -3


def test_a_deep_submarine_fears_only_torpedoes():
    player = Commander(alone=True)
    enemy = player.add("red_submarine", (640, 120))
    enemy.stride, enemy.y = 10**6, -4.0
    for key, health in (("gunboat", 3), ("submarine", 1)):
        player.put(player.sit_in(key), (640 + health, 200 + 10 * health))
        player.wait(0.2)
        player.press(fire=1)
        player.wait(4)
        assert enemy.health == health


def test_a_bomb_lands_on_its_cross_and_comes_back():
    player = Commander(alone=True)
    craft = player.put(player.sit_in("gunship"), (0, 700), height=40)
    player.press(2, drive=1)
    aiming = part("rules.aiming")
    cross = aiming.impact_point((craft.x, craft.y, craft.z), craft.motion())
    player.press(fire=1)
    player.wait(4)
    assert math.dist(player.heard("Exploded")[0].at, cross) < 1
    assert craft.stock == 7
    player.wait(1.1)
    assert craft.stock == 8


def test_the_jet_turns_back_at_the_edge_and_being_shot_down_only_ejects():
    player = Commander(alone=True)
    jet = player.put(player.sit_in("jet"), (0, 1000), math.pi, 100)
    player.wait(14)
    assert abs(jet.z) < 1200
    part("rules.harm").hurt(player.world, jet, 3, -1)
    hero = player.me
    high = hero.y
    player.wait(2)
    assert (player.world.phase, high - hero.y) == (Phase.PLAY, pytest.approx(8, abs=0.1))
    assert [u.health for u in player.world.units.values() if u.key == "jet"] == [0, 3]


@pytest.mark.parametrize("start", ["flak", "jet"])
def test_the_pilot_brings_down_a_plane(start):
    player = Commander(start=start)
    player.fly(40, until=lambda world: "planes" in world.tally)
    assert "planes" in player.world.tally


def test_a_transport_drops_six_soldiers_unless_it_is_downed_first():
    for downed, dropped in ((False, 6), (True, 0)):
        player = Commander(alone=True)
        plane = part("rules.muster").send_in(player.world, "transport", 1)
        part("rules.harm").hurt(player.world, plane, 4 * downed, -1)
        player.wait(16)
        soldiers = player.world.soldiers(1)
        assert [(s.sink, abs(s.z + 330) < 150) for s in soldiers] == [(5.5, True)] * dropped
        assert sum(soldier.key == "rocketeer" for soldier in soldiers) == dropped // 6


@pytest.mark.parametrize(("key", "seats", "seconds"), [("truck", 6, 95), ("utility", 10, 90)])
def test_a_carrier_takes_soldiers_to_the_front_and_goes_back_for_more(key, seats, seconds):
    player = Commander(alone=True)
    carrier = part("rules.muster").send_in(player.world, key, 0)
    player.sit_in("drone")
    while carrier.passengers and player.world.seconds < seconds:
        player.wait(0.5)
    assert abs(carrier.z - 230) < 35
    assert len(player.world.soldiers(0)) == seats
    while not carrier.passengers and player.world.seconds < 2 * seconds:
        player.wait(0.5)
    assert (carrier.passengers, carrier.z > 600) == (seats, True)


def test_fighters_bomb_a_tank_that_stands_still_and_are_replaced():
    player = Commander(alone=True)
    fighter = part("rules.muster").send_in(player.world, "fighter", 1)
    player.wait(20)
    bombs = [event.at for event in player.heard("Exploded")]
    assert [math.dist(at, player.me.middle) < 13 for at in bombs] == [True, True]
    assert player.heard("Threat")
    part("rules.harm").hurt(player.world, fighter, 3, -1)
    player.wait(45.1)
    assert len(player.world.army(1, ("plane",))) == 1


@pytest.mark.parametrize(("key", "shot"), [("patrol", "shell"), ("red_submarine", "torpedo")])
def test_reds_navy_fires_at_the_players_boat(key, shot):
    player = Commander(alone=True)
    boat = player.put(player.sit_in("gunboat"), (700, 150))
    player.add(key, (770, 60)).waypoint = 2
    player.wait(9)
    assert {event.shot for event in player.heard("Fired")} == {shot}
    assert boat.health < 3


def test_a_rider_circles_a_soldier_and_flees_a_tank():
    player = Commander(alone=True, soldier_health=99)
    player.sit_in("drone")
    player.put(player.world.tank, (300, 900))
    soldier = part("rules.muster").enlist_soldier(player.world, 0, (0, -640))
    soldier.orders.move, soldier.orders.may_fire = part("rules.orders.words").Move.HOLD, False
    bike = player.add("bike", (60, -640))
    player.wait(15)
    assert 30 < bike.distance(soldier) < 60
    tank = player.add("wedge", (bike.x / 2, (bike.z - 640) / 2), 0)
    farthest = 0
    for _second in range(6):
        player.wait(1)
        farthest = max(farthest, bike.distance(tank))
    assert farthest > 70


def test_door_guns_cover_the_sides_but_not_the_nose():
    player = Commander(alone=True)
    player.put(player.sit_in("utility"), (0, 640), height=10)
    ahead, left, right = (player.add("rifleman", at) for at in ((0, 600), (-40, 640), (40, 640)))
    player.wait(4)
    assert (ahead.health, left.health, right.health) == (3, 0, 0)


def test_a_side_never_has_more_than_sixty_soldiers():
    player = Commander(soldiers=58)
    truck = player.sit_in("truck")
    player.press(unload=1)
    player.wait(2)
    player.press(unload=1)
    assert (truck.passengers, player.refusal()) == (4, "Your side already has 60 soldiers.")
