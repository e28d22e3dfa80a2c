"""The tank battle: the crews' plans, and the infantry that moves as one table."""

import math

import pytest

from tests.games.battling import OPEN, Commander, part


def named(player, name):
    return next(unit for unit in player.world.units.values() if unit.name == name)


def with_crew(name, at, hour):
    """The player, out of the way, and a red tank at its post."""
    player = Commander(alone=True)
    tank = player.add("wedge", at, still=False)
    tank.name, tank.post, tank.until = name, at, 120 * hour
    tank.task = part("rules.units").Task.WAIT
    return player, tank


def test_a_tank_keeps_to_its_post_until_its_hour():
    player, tank = with_crew("Ours", (0, -560), 20)
    player.wait(19.5)
    assert math.dist(tank.post, (tank.x, tank.z)) < 50
    player.wait(15)
    assert tank.z > -470
    assert [event.name for event in player.heard("Attacked")] == ["Ours"]


@pytest.mark.parametrize(
    ("name", "health", "task"), [("Loup", 16, "home"), ("Ours", 16, "fight"), ("Loup", 3, "fight")]
)
def test_a_timid_crew_falls_back_when_hit_unless_the_player_is_weakened(name, health, task):
    player, tank = with_crew(name, (0, 450), 0)
    player.wait(0.5)
    player.me.health, player.world.tick = health, 120 * 100
    player.me.hit_at = player.world.tick
    part("rules.harm").hurt(player.world, tank, 1, 1)
    player.wait(0.5)
    assert tank.task == task


def test_an_ally_leaves_its_post_when_told_to_attack():
    player = Commander(soldiers=0)
    bravo, delta = named(player, "Bravo"), named(player, "Delta")
    player.say("Bravo, attaque")
    player.wait(1)
    assert (bravo.task, delta.task) == ("fight", "out")


def test_soldiers_get_past_the_village_without_going_through_a_wall():
    player = Commander(alone=True)
    world, first_wall = player.world, part("rules.sight").first_wall
    soldiers = [player.add("rifleman", (x, 85), 0, still=False) for x in range(-55, 56, 5)]
    for soldier in soldiers:
        soldier.lane = soldier.x
    for _stride in range(4 * 80):
        player.wait(0.25)
        for soldier in soldiers:
            ends = [(x, y + 0.6, z) for x, y, z, _heading in (soldier.was, soldier.pose(1e9))]
            wall = first_wall(world, *ends)
            assert not wall or wall.building.points[wall.piece] == 0  # rubble can be crossed
    assert max(soldier.z for soldier in soldiers) < -40


def test_a_soldier_takes_a_portal_and_a_paratrooper_lands():
    player = Commander(alone=True)
    walker = player.add("rifleman", (-260, 608), 0, still=False)
    walker.lane = -260
    jumper = player.add("rifleman", OPEN, 0)
    jumper.y, jumper.sink = jumper.y + 11, 5.5
    player.wait(1)
    assert jumper.y == pytest.approx(player.me.y + 5.5)
    player.wait(2)
    assert (jumper.y, jumper.sink) == (pytest.approx(player.me.y), 0)
    assert math.dist((walker.x, walker.z), (-330, 105)) < 15


def test_rifles_fire_at_their_rate_and_hit_less_from_afar():
    player = Commander(alone=True, soldier_health=99)
    player.sit_in("drone")
    pairs = [[player.add("rifleman", (-20 + 70 * side, z), side) for side in (0, 1)] for z in
             range(-700, -620, 8)]  # fmt: skip
    for blue, _red in pairs:
        blue.orders.may_fire = True
    player.wait(31)
    fired = sum(len(volley.shooters) for volley in player.heard("Volley"))
    hits = sum(99 - red.health for _blue, red in pairs)
    assert fired == pytest.approx(10 * 30 / 0.6, rel=0.03)
    assert hits / fired == pytest.approx(0.35 * (1 - 70 / 280), abs=0.06)


def test_a_tent_stops_a_walker():
    player = Commander(alone=True, start="on_foot")
    player.put(player.me, (9, 672), math.pi)
    player.press(3, drive=1)
    assert player.me.z == pytest.approx(677.75, abs=0.1)
