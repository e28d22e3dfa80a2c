"""The tank battle: tanks, soldiers, houses and portals."""

import math

import pytest

from game.engine.world import Phase
from tests.games.battling import OPEN, Commander, part


def test_the_land_has_what_it_promises():
    Commander()
    land = part("rules.land").land()
    styles = [plan.style for plan in land.buildings]
    houses = [plan for plan in land.buildings if plan.style in ("stone", "brick")]
    assert (len(land.trees), styles.count("hedge"), styles.count("wood")) == (2700, 120, 30)
    assert (len(houses), styles.count("wall")) == (16 + 11 + 7, 26)
    assert sum(math.hypot(plan.x, plan.z) < 75 for plan in houses) == 16
    assert (land.height(640, 150), land.height(665, -45)) == (-8, 3)


def test_a_battle_brings_action_soon_and_is_won_by_destroying_four_tanks():
    player = Commander(3, own_health=60)
    player.fly(45, until=lambda world: world.target_of(world.player))
    assert player.world.seconds < 45
    player.fly(300)
    world = player.world
    assert world.phase is Phase.WON
    assert not world.army(1, ("tank",))
    save = player.game.card.save()
    player.game.remember(save, player.events, world)
    assert save.counts == world.tally
    assert save.counts["shells_fired"] > save.counts["shells_landed"] > save.counts["wins"] == 1
    assert player.game.records(world)[""].tanks == save.counts.get("tanks", 0)


def test_losing_your_tank_loses_the_battle_unless_you_have_left_it():
    for leaves, phase in ((False, Phase.LOST), (True, Phase.PLAY)):
        player = Commander(alone=True, own_health=2)
        if leaves:
            player.sit_in("gunboat")
        player.add("wedge", (0, 530)).orders.may_fire = True
        player.wait(8)
        assert (player.world.tank.health, player.world.phase) == (0, phase)


@pytest.mark.parametrize(("model", "top"), [("autoloader", 19.7), ("turbine", 18.6), ("wedge", 19)])
def test_each_tank_has_its_speed_and_turns_on_the_spot(model, top):
    player = Commander(alone=True, choices={"tank": model})
    player.press(1, turn=1, turret=-1)
    assert (player.me.x, player.me.z) == OPEN
    assert player.me.turret < -0.6 < 0.6 < player.me.heading
    player.put(player.me, OPEN)
    player.press(5, drive=1)
    assert player.me.speed == pytest.approx(top, abs=0.05)
    player.press(4, drive=-1)
    assert player.me.speed == pytest.approx(-6, abs=0.05)


def test_a_locked_tank_takes_four_shells_through_a_friend_and_its_wreck_stops_more():
    player = Commander(alone=True)
    player.put(player.me, (0, 700))
    friend, enemy, behind = (player.add("wedge", (0, z), z != 660) for z in (660, 610, 580))
    player.wait(0.2)
    player.press(6, fire=1)
    assert (friend.health, enemy.health) == (4, 0)
    player.press(4, fire=1)
    assert behind.health == 4


def test_only_the_players_tank_heals_and_a_hit_restarts_the_wait():
    player = Commander(alone=True)
    world, ally = player.world, player.add("wedge", (30, 600), 0)
    hurt = part("rules.harm").hurt
    hurt(world, ally, 1, -1)
    for _hit in range(2):
        hurt(world, world.tank, 2, -1)
        player.wait(6.9)
    assert world.tank.health == 12
    player.sit_in("jeep")
    player.wait(4.2)
    assert (world.tank.health, ally.health) == (15, 3)


def test_tanks_flatten_trees_and_run_over_enemies_only():
    player = Commander(alone=True)
    friend, enemy = (player.add("rifleman", (side - 0.5, 580), side) for side in (0, 1))
    player.press(4, drive=1)
    assert (friend.health, enemy.health) == (3, 0)
    tree = part("rules.land").land().trees[0]
    player.put(player.me, (tree.x, tree.z + 8))
    player.press(2.5, drive=1)
    assert 0 in player.world.felled


def test_a_blast_is_worst_at_its_middle_and_the_fallen_are_cleared_away():
    player = Commander(alone=True)
    soldiers = [player.add("rifleman", (x, 570)) for x in (2, 4, 6)]
    shot = part("rules.state").Shot("shell", 1, 0, (0, 9.2, 570), (0, -50, 0), 0, 0)
    player.world.shots.append(shot)
    player.wait(0.1)
    assert [soldier.health for soldier in soldiers] == [0, 1, 3]
    player.wait(26)
    assert player.add("rifleman", OPEN).row == soldiers[0].row


def test_soldiers_march_then_halt_to_fire():
    player = Commander(alone=True)
    player.sit_in("gunboat")
    blue, red = (player.add("rifleman", (0, 90 - 180 * side), side, still=False) for side in (0, 1))
    while blue.health and red.health and player.world.seconds < 60:
        player.wait(0.5)
    assert 120 < blue.distance(red) < 140
    assert 0 in (blue.health, red.health)


def test_on_foot_each_weapon_fells_a_soldier_and_grenades_run_out():
    player = Commander(alone=True, start="on_foot")
    player.put(player.me, (0, 530), math.pi)
    for number in range(4):
        enemy = player.add("rifleman", (0.5, 552))
        player.press(0.2, weapon=number)
        player.wait(3)
        player.press(2 if number < 2 else 0.1, fire=1)
        player.wait(3.2)
        assert enemy.health == 0, player.me.weapon
    player.press(5, fire=1)
    player.press(fire=1)
    assert (player.me.stock, player.refusal()) == (0, "None left: wait for the next one.")
    player.press(6, drive=1)
    assert player.me.stock == 4


def test_a_swimmer_is_slow_and_cannot_fire():
    player = Commander(alone=True, start="on_foot")
    player.put(player.me, (420, 0), math.pi / 2)
    player.press(12, drive=1)
    assert player.me.speed == pytest.approx(1.6, abs=0.3)
    player.press(fire=1)
    assert player.refusal() == "You cannot fire while you swim."


@pytest.fixture
def at_a_house():
    """The player, and a whole two-storey house."""
    player = Commander(alone=True)
    buildings = part("rules.land").land().buildings
    return player, next(plan for plan in buildings if plan.roofed and plan.rows == 2)


def across(plan, column, height, half=3):
    """A line through the front wall, from outside."""
    wall = plan.walls[0]
    x, _y, z = plan.spot(wall, column + 0.5, 0)
    return [
        (x - side * wall.south, plan.y + height, z + side * wall.east) for side in (half, -half)
    ]


def test_sight_passes_through_windows_and_holes_but_not_rubble(at_a_house):
    player, plan = at_a_house
    world, sight = player.world, part("rules.sight")
    assert not sight.in_sight(world, *across(plan, 0, 1.5))
    assert sight.in_sight(world, *across(plan, 1, 1.5))
    part("rules.masonry").chip(world, plan, 0, 36, 1)
    assert sight.points_of(world, plan)[:3] == [0, 0, plan.points[2]]
    assert [sight.in_sight(world, *across(plan, 0, y)) for y in (0.9, 1.5, 4)] == [
        False,
        True,
        True,
    ]
    assert all(plan.points), "the map itself never changes"


def test_hills_block_sight():
    player = Commander(alone=True)
    land, in_sight = part("rules.land").land(), part("rules.sight").in_sight
    x = max(
        range(-700, -100, 10),
        key=lambda x: 2 * land.height(x, 400) - land.height(x - 90, 400) - land.height(x + 90, 400),
    )
    for above, seen in ((2, False), (20, True)):
        ends = [(x + side, land.height(x + side, 400) + above, 400) for side in (-90, 90)]
        assert in_sight(player.world, *ends) is seen


def test_walls_stop_a_walker_but_not_a_fast_tank(at_a_house):
    player, plan = at_a_house
    (x, _y, z), _inside = across(plan, 0.6, 0, 9)
    player.put(player.me, (x, z), plan.heading + math.pi).speed = 12
    player.press(0.9, drive=1)
    assert player.heard("PieceFell")

    player = Commander(alone=True, start="on_foot")
    player.put(player.me, (x, z), plan.heading + math.pi)
    player.press(4, drive=1)
    assert not plan.covers(player.me.x, player.me.z)
    assert math.dist((x, z), (player.me.x, player.me.z)) == pytest.approx(8.3, abs=0.1)


def test_a_roof_falls_on_those_inside_after_three_hits_or_enough_holes(at_a_house):
    player, plan = at_a_house
    world, masonry = player.world, part("rules.masonry")
    inside = player.add("rifleman", (plan.x, plan.z))
    for _hit in range(3):
        assert part("rules.sight").is_roofed(world, plan)
        masonry.hit_roof(world, plan, 1)
    assert (inside.health, world.tally["houses"]) == (1, 1)

    world.ruins.clear()
    needed = math.ceil(0.36 * len(plan.points))
    for piece in range(1, 2 * needed, 2):
        assert part("rules.sight").is_roofed(world, plan)
        masonry.chip(world, plan, piece, 99, 1)
    assert not world.ruins[plan.number].roofed


def test_a_portal_leads_to_its_twin_and_keeps_the_heading():
    player = Commander(alone=True)
    player.put(player.me, (-260, 620))
    player.press(3.2, drive=1)
    assert math.dist((player.me.x, player.me.z), (-330, 105)) < 20
    assert (player.me.heading, player.world.tally["portal_trips"]) == (0, 1)


def test_the_grid_finds_the_same_neighbours_as_looking_at_everyone():
    player = Commander(start="village")
    player.fly(4)
    world = player.world
    enemies = world.soldiers(1) + world.army(1, ("rider",))
    for unit in world.soldiers(0):
        everyone = sorted((u for u in enemies if unit.distance(u) <= 60), key=unit.distance)
        found = world.people_near(unit.x, unit.z, 60, 1)
        assert [u.number for u in found] == [u.number for u in everyone]


def test_a_rifleman_throws_one_grenade_at_a_huddle():
    player = Commander(alone=True, soldier_health=99)
    enlist_soldier = part("rules.muster").enlist_soldier
    thrower, *huddle = (
        enlist_soldier(player.world, side, at)
        for side, at in ((0, (40, 650)), (1, (39, 630)), (1, (42, 630)))
    )
    for soldier in huddle:
        soldier.orders.move, soldier.orders.may_fire = part("rules.orders.words").Move.HOLD, False
    player.wait(15)
    assert thrower.stock == 1
    assert math.dist(player.heard("Exploded")[0].at, huddle[0].middle) < 5
