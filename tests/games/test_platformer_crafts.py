"""Digging, building and the bag."""

import pytest

from game.games.platformer.rules import events
from game.games.platformer.rules.actions import (
    AIM,
    BRICK,
    COOK,
    CROUCH,
    DRINK,
    EAT,
    JUMP,
    NEXT,
    PREVIOUS,
    QUICK_PICK,
    REPAIR,
    USE,
    WALK,
)
from game.games.platformer.rules.cells import BLOCK, Cell, centre_of
from game.games.platformer.rules.items import Item
from game.games.platformer.rules.species import Kind
from game.games.platformer.rules.state import Supply
from tests.games.platforming import AHEAD, GROUND, Lawn

FRONT = AHEAD, 10


@pytest.mark.parametrize(
    ("tool", "cell", "hits", "loot"),
    [
        (Item.SHOVEL, Cell.DIRT, 1, None),
        (Item.AXE, Cell.CRATE, 1, None),
        (Item.AXE, Cell.TRUNK, 1, Supply.WOOD),
        (Item.PICKAXE, Cell.ROCK, 1, None),
        (Item.PICKAXE, Cell.DIRT, 3, None),
        (Item.PICKAXE, Cell.SPIKES, 3, None),
        (Item.PICKAXE, Cell.COAL, 2, Supply.COAL),
        (Item.PICKAXE, Cell.IRON, 3, Supply.IRON),
    ],
)
def test_tools(tool, cell, hits, loot):
    lawn = Lawn(tool, {FRONT: cell})
    before = dict(lawn.world.bag)
    lawn.hold({USE: 1}, 1)
    assert (len(lawn.seen(events.Dug)), lawn.world.cell(*FRONT)) == (hits, Cell.AIR)
    assert [s for s, n in lawn.world.bag.items() if n == before[s] + 1] == ([loot] if loot else [])
    assert lawn.world.uses[Item.PICKAXE] == 30 - hits * (cell in (Cell.IRON, Cell.COAL))


def test_cracks_start_again_in_another_cell():
    lawn = Lawn(Item.PICKAXE)
    for column in (12, 12, 13, 12, 12):
        lawn.click(column, 11)
    assert lawn.world.cell(12, 11) is Cell.GRASS
    lawn.click(12, 11)
    assert lawn.world.cell(12, 11) is Cell.AIR


def test_the_key_digs_under_the_mouse_then_underfoot_then_ahead():
    lawn = Lawn(Item.SHOVEL, {FRONT: Cell.DIRT})
    lawn.tick({AIM: centre_of(8, 11), USE: 1})
    lawn.tick({CROUCH: 1})
    lawn.tick({CROUCH: 1, USE: 1})
    lawn.tick()
    lawn.tap(USE)
    assert [dug.place for dug in lawn.seen(events.Dug)] == [(8, 11), (10, 11), FRONT]


def test_every_refusal_to_dig_says_why():
    lawn = Lawn(Item.SHOVEL, {(12, 11): Cell.LAVA, (9, 11): Cell.IRON, FRONT: Cell.DIRT})
    for place, reason in (
        ((15, 11), "too far"),
        ((12, 11), "Lava"),
        ((9, 11), "pickaxe"),
        (FRONT, "below your feet"),
    ):
        lawn.click(*place)
        assert reason in lawn.refusal()
    lawn.add(Kind.PIG, 8)
    lawn.click(8, 11)
    assert "pig" in lawn.refusal()
    lawn.add(Kind.CAVE_MONSTER, 19)
    lawn.click(13, 11)
    assert "guards" in lawn.refusal()
    assert not lawn.world.cracked


def test_digging_stops_at_the_last_row():
    lawn = Lawn(Item.SHOVEL)
    lawn.hold({CROUCH: 1, USE: 1}, 9)
    lawn.tick({CROUCH: 1})
    lawn.tick({CROUCH: 1, USE: 1})
    assert lawn.hero.y == 23 * BLOCK
    assert "bottom" in lawn.refusal()


def test_a_worn_out_pickaxe_only_removes_bricks():
    lawn = Lawn(cells={FRONT: Cell.IRON})
    lawn.world.uses[Item.PICKAXE] = 1
    lawn.tap(QUICK_PICK)
    lawn.tap(QUICK_PICK)
    assert "worn out" in lawn.refusal()
    lawn.world.put(*FRONT, Cell.BRICK)
    lawn.tap(QUICK_PICK)
    assert (lawn.world.cell(*FRONT), lawn.hero.held) == (Cell.AIR, Item.SWORD)


def test_the_last_log_takes_the_leaves():
    tree = {(AHEAD, 10): Cell.TRUNK, (AHEAD, 9): Cell.TRUNK, (AHEAD + 2, 5): Cell.LEAVES}
    lawn = Lawn(Item.AXE, tree)
    for leaves in (Cell.LEAVES, Cell.AIR):
        lawn.tap(USE)
        assert lawn.world.cell(AHEAD + 2, 5) is leaves


def test_bricks_go_in_any_free_cell():
    lawn = Lawn(Item.BRICKS)
    lawn.click(30, -40)
    assert lawn.world.cell(30, -40) is Cell.BRICK
    for place, reason in (((30, -40), "full"), ((10, 10), "in the way"), ((-1, 5), "outside")):
        lawn.click(*place)
        assert reason in lawn.refusal()


def test_a_brick_underfoot_needs_a_jump():
    lawn = Lawn()
    lawn.tap(BRICK)
    assert "Jump first" in lawn.refusal()
    lawn.hold({JUMP: 1}, 0.38)
    lawn.tap(BRICK)
    lawn.wait(0.5)
    assert lawn.hero.y == GROUND - 4 * BLOCK


@pytest.mark.parametrize(
    ("item", "wood", "cells"),
    [(Item.DOOR, 4, [Cell.DOOR] * 2), (Item.STAIRS, 2, [Cell.STAIRS_RIGHT, Cell.AIR])],
)
def test_doors_and_stairs_cost_wood_and_give_it_back(item, wood, cells):
    lawn = Lawn(item)
    lawn.click(*FRONT)
    assert f"{wood} wood" in lawn.refusal()
    lawn.world.bag[Supply.WOOD] = wood
    lawn.tap(USE)
    assert [lawn.world.cell(AHEAD, row) for row in (10, 9)] == cells
    assert lawn.world.bag[Supply.WOOD] == 0
    lawn.take(Item.AXE)
    lawn.hold({USE: 1}, 1)
    assert [lawn.world.cell(AHEAD, row) for row in (10, 9)] == [Cell.AIR] * 2
    assert lawn.world.bag[Supply.WOOD] == wood


def test_the_hero_walks_through_a_door():
    lawn = Lawn(cells={(AHEAD, 10): Cell.DOOR, (AHEAD, 9): Cell.DOOR})
    lawn.hold({WALK: 1}, 0.5)
    assert lawn.hero.box().left > (AHEAD + 1) * BLOCK
    assert len(lawn.seen(events.DoorOpened)) == 1


def test_healing_and_cooking():
    lawn = Lawn()
    lawn.tap(DRINK)
    assert "already full" in lawn.refusal()
    lawn.tap(COOK)
    assert "1 coal" in lawn.refusal()
    lawn.world.bag |= {Supply.RAW_MEAT: 2, Supply.COAL: 1}
    lawn.hero.health = 1
    for button, health in ((COOK, 1), (EAT, 9), (EAT, 11), (DRINK, 20)):
        lawn.tap(button)
        assert lawn.hero.health == health
    for button, reason in ((EAT, "no meat"), (DRINK, "no potion")):
        lawn.tap(button)
        assert reason in lawn.refusal()


def test_repair_takes_the_most_worn_first():
    lawn = Lawn()
    lawn.tap(REPAIR)
    assert "Nothing" in lawn.refusal()
    lawn.world.uses |= {Item.PICKAXE: 15, Item.SWORD: 10, Item.SHIELD: 1}
    lawn.tap(REPAIR)
    assert "1 iron" in lawn.refusal()
    lawn.world.bag[Supply.IRON] = 3
    for _repair in range(3):
        lawn.tap(REPAIR)
    assert [event.name for event in lawn.seen(events.Repaired)] == ["Shield", "Sword", "Pickaxe"]


def test_the_wheel_goes_round_all_nineteen_slots():
    lawn, held = Lawn(), []
    for _notch in range(19):
        lawn.tap(NEXT)
        held.append(lawn.hero.held)
    lawn.tap(PREVIOUS)
    assert (len(set(held)), held[-1], lawn.hero.held) == (19, Item.SWORD, Item.STAIRS)
