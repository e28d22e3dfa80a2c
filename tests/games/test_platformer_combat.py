"""The tables of weapons and creatures, through play."""

import pytest

from game.games.platformer.rules import events
from game.games.platformer.rules.actions import BRICK, JUMP, USE, WALK
from game.games.platformer.rules.cells import BLOCK, Cell
from game.games.platformer.rules.items import Item
from game.games.platformer.rules.species import Kind
from game.games.platformer.rules.state import Condition, Supply
from tests.games.platforming import AHEAD, Lawn
from tests.playing import Player

GUNS = [  # damage of one attack, attacks in 5 s, range in blocks
    (Item.PISTOL, 4, 9, 10),
    (Item.HEAVY_PISTOL, 8, 5, 10),
    (Item.MACHINE_GUN, 1, 50, 10),
    (Item.MAGNUM, 15, 5, 10),
    (Item.BAZOOKA, 20, 5, 12),
    (Item.SHOTGUN, 15, 6, 5),
    (Item.SNIPER, 25, 3, 25),
    (Item.LASER, 6, 15, 15),
    (Item.FLAMETHROWER, 1, 50, 3),
]


def damage_at(item, gap, cells=None):
    """What one attack takes from a dragon that stands still, so many pixels away."""
    lawn = Lawn(item, cells, monster_speed=0)
    dragon = lawn.add(Kind.DRAGON, 40, 500)
    dragon.x = lawn.hero.front + gap + 55
    lawn.tap(USE)
    lawn.wait(1.6)
    return 500 - dragon.health


@pytest.mark.parametrize(("gun", "damage", "shots", "blocks"), GUNS)
def test_guns(gun, damage, shots, blocks):
    lawn = Lawn(gun)
    lawn.hold({USE: 1}, 5)
    assert len(lawn.seen(events.Attacked)) == shots
    assert damage_at(gun, 60) == damage
    assert damage_at(gun, blocks * BLOCK - 10) > 0
    blast = 2 * BLOCK if gun is Item.BAZOOKA else 0
    assert damage_at(gun, blocks * BLOCK + 15 + blast) == 0


@pytest.mark.parametrize(
    ("blade", "damage", "uses"),
    [(Item.SWORD, 5, 20), (Item.GOLDEN_SWORD, 7, 40), (Item.AXE, 8, 30)],
)
def test_blades_wear_on_monsters_only(blade, damage, uses):
    assert (damage_at(blade, 35), damage_at(blade, 45)) == (damage, 0)
    lawn = Lawn(blade, monster_speed=0)
    lawn.add(Kind.PIG, AHEAD + 1)
    for _swing in range(3):
        lawn.tap(USE)
        lawn.wait(0.8)
    assert (lawn.world.uses[blade], lawn.world.bag[Supply.RAW_MEAT]) == (uses, 1)

    dragon = lawn.add(Kind.DRAGON, AHEAD + 1, 500)
    dragon.x = lawn.hero.front + 55 + 30  # out of its reach, within his
    for _swing in range(uses + 1):
        lawn.tap(USE)
        lawn.wait(0.8 if blade is Item.AXE else 0)
    assert 500 - dragon.health == uses * damage
    assert "worn out" in lawn.refusal()


def test_one_cooldown_serves_all_weapons():
    lawn = Lawn(Item.SNIPER)
    lawn.tap(USE)
    lawn.take(Item.SWORD)
    lawn.tap(USE)
    assert (len(lawn.seen(events.Attacked)), len(lawn.seen(events.Reloading))) == (1, 1)


def test_the_magnum_recoils_unless_a_wall_stops_it():
    for cells, recoil in ((None, 8), ({(8, 10): Cell.STONE}, 4)):
        lawn = Lawn(Item.MAGNUM, cells)
        lawn.hero.x = start = 9 * BLOCK + 30
        lawn.tap(USE)
        assert start - lawn.hero.x == recoil


@pytest.mark.parametrize(("gun", "hit"), [(Item.LASER, 1), (Item.FLAMETHROWER, 2)])
def test_only_flames_go_through_creatures(gun, hit):
    lawn = Lawn(gun)
    pigs = [lawn.add(Kind.PIG, column) for column in (AHEAD + 1, AHEAD + 2)]
    lawn.tap(USE)
    assert [pig.health < 10 for pig in pigs] == [True, hit == 2]


def test_water_pushes_up_to_four_blocks_and_does_no_harm():
    lawn = Lawn(Item.WATER_PISTOL, monster_speed=0)
    monster = lawn.add(Kind.CAVE_MONSTER, AHEAD + 2)
    lawn.tap(USE)
    lawn.wait(0.5)
    assert monster.x - monster.home_x == 14
    for _step in range(8):
        lawn.hero.x = monster.x - 130
        lawn.hold({USE: 1}, 0.5)
    assert (monster.x - monster.home_x, monster.health) == (11 * 14, 30)


@pytest.mark.parametrize(("height", "damage"), [(1, 4), (2, 4), (4, 0)])
def test_shooting_over_a_wall(height, damage):
    wall = {(AHEAD, 10 - up): Cell.STONE for up in range(height)}
    assert damage_at(Item.PISTOL, 100, wall) == damage


def test_weapons_go_on_his_back_and_come_out_again():
    lawn = Lawn(Item.PISTOL)
    lawn.hold({JUMP: 1}, 0.38)
    assert lawn.hero.drawn == 0
    lawn.wait(0.5)
    assert 0 < lawn.hero.drawn < 1
    lawn.wait(0.15)
    assert lawn.hero.drawn == 1

    lawn = Lawn(Item.PISTOL, {(AHEAD, 10): Cell.CRATE, (AHEAD, 9): Cell.CRATE})
    lawn.wait(0.2)
    assert lawn.hero.drawn == 0
    assert lawn.highest({USE: 1}, 0.4) == pytest.approx(48, abs=0.5)


@pytest.mark.parametrize("guarded", [False, True])
def test_a_rocket_clears_nine_cells_unless_they_are_guarded(guarded):
    lawn = Lawn(Item.BAZOOKA, {(c, r): Cell.STONE for c in (15, 16) for r in (8, 9, 10)})
    if guarded:
        lawn.add(Kind.CAVE_MONSTER, 21)
    lawn.tap(USE)
    lawn.wait(1)
    assert [blast.cells for blast in lawn.seen(events.Exploded)] == [0 if guarded else 7]
    assert (lawn.world.cell(15, 8), lawn.hero.health) == (Cell.STONE, 20)


def test_a_dragon_warns_then_strikes_through_shield_and_armour():
    lawn = Lawn(Item.ARMOUR)
    lawn.world.bag[Supply.IRON] = 5
    lawn.tap(USE)
    dragon = lawn.add(Kind.DRAGON, AHEAD + 6)
    start = dragon.x
    lawn.wait(0.5)
    assert start - dragon.x == pytest.approx(80)
    while not dragon.blow_in:
        lawn.tick()
    lawn.wait(0.79)
    assert not lawn.seen(events.Blocked)
    lawn.wait(0.02 + 3 * 1.5)
    assert (len(lawn.seen(events.Blocked)), lawn.hero.health) == (3, 14)
    lawn.wait(3 * 1.5)
    assert (lawn.hero.condition, lawn.world.uses[Item.ARMOUR]) == (Condition.KNOCKED_OUT, 16)
    lawn.wait(1.1)
    assert (lawn.hero.health, lawn.world.lives, lawn.world.block) == (20, 4, 0)


def test_stepping_back_resets_the_blow():
    lawn = Lawn(monster_speed=0)
    lawn.add(Kind.CAVE_MONSTER, AHEAD + 1)
    for _turn in range(4):
        lawn.wait(0.3)
        lawn.hold({WALK: -1}, 0.25)
        lawn.hold({WALK: 1}, 0.25)
    assert not lawn.seen(events.Blocked)
    lawn.wait(0.8)
    assert lawn.seen(events.Blocked)


@pytest.mark.parametrize("barrier", [(10, Cell.BRICK), (10, Cell.DOOR), (11, Cell.AIR)])
def test_monsters_stop_at_walls_doors_and_ledges(barrier):
    row, cell = barrier
    lawn = Lawn(cells={(AHEAD, row): cell})
    dragon = lawn.add(Kind.DRAGON, AHEAD + 5)
    lawn.wait(4)
    assert dragon.box().left == pytest.approx((AHEAD + 1) * BLOCK, abs=2)
    assert not lawn.seen(events.Blocked)


def test_a_wall_stops_a_cave_monsters_long_reach():
    lawn = Lawn(cells={(AHEAD, 10): Cell.BRICK})
    lawn.add(Kind.CAVE_MONSTER, AHEAD + 3)
    lawn.wait(4)
    assert not lawn.seen(events.Blocked)


def test_a_dragon_bars_the_way_except_high_over_its_head():
    lawn = Lawn(monster_speed=0)
    dragon = lawn.add(Kind.DRAGON, AHEAD + 2)
    lawn.hold({WALK: 1, JUMP: 1}, 0.4)
    assert lawn.hero.front == dragon.box().left
    lawn.tap(BRICK)
    lawn.wait(0.3)
    lawn.hold({WALK: 1, JUMP: 1}, 1.2)
    assert lawn.hero.x > dragon.box().right


def test_a_slain_dragon_leaves_a_chest():
    lawn = Lawn(Item.LASER)
    lawn.add(Kind.DRAGON, AHEAD + 4, 6)
    lawn.tap(USE)
    lawn.hold({WALK: 1}, 1)
    assert (lawn.world.bag[Supply.POTION], lawn.world.bag[Supply.IRON]) == (2, 5)


def test_dragons_grow_from_200_to_500_points():
    for start, health in (("dragon", 200), ("finish", 500)):
        creatures = Player("platformer", start=start).world.creatures
        assert [c.health for c in creatures if c.kind is Kind.DRAGON] == [health]


def test_a_pig_strolls_on_its_leash_and_blocks_nobody():
    lawn = Lawn()
    pig, places = lawn.add(Kind.PIG, AHEAD + 1), []
    for _look in range(140):
        lawn.wait(0.1)
        places.append(pig.x - pig.home_x)
    assert (min(places), max(places)) == pytest.approx((-120, 120), abs=3)
    lawn.hold({WALK: 1}, 1)
    assert lawn.hero.x > pig.x


def test_clearing_a_cave_plants_a_flag():
    player = Player("platformer", start="cave")
    player.fly(20, until=lambda world: world.cave_flags)
    assert len(player.seen(events.Slain)) == 2
    assert player.world.checkpoint == (228, 18)
