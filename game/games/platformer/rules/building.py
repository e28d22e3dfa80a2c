"""Placing bricks, doors and stairs."""

import math

from game.games.platformer.rules import events
from game.games.platformer.rules.cells import (
    BLOCK,
    CELL_NAMES,
    EMPTY,
    LAST_ROW,
    Cell,
    Place,
    box_of,
    span,
)
from game.games.platformer.rules.items import WOOD_COST, Item
from game.games.platformer.rules.state import Platformer, Supply, Walker
from game.locale import N_, Phrase


def footprint(item: Item, place: Place) -> list[Place]:
    """A door stands on the cell chosen, and fills the one above too."""
    column, row = place
    return [place, (column, row - 1)] if item is Item.DOOR else [place]


def at_his_toes(world: Platformer) -> Place:
    """The first whole cell in front of his feet."""
    hero, box = world.hero, world.hero.box()
    columns = span(box.left, box.right)
    return columns.stop if hero.facing > 0 else columns.start - 1, math.ceil(hero.y / BLOCK) - 1


def why_not(world: Platformer, item: Item, place: Place) -> Phrase | None:
    """The reason why he cannot build there, if there is one."""
    if world.bag[Supply.WOOD] < WOOD_COST[item]:
        if item is Item.DOOR:
            return N_("A door takes 4 wood. Chop a tree with the axe.")
        return N_("Stairs take 2 wood. Chop a tree with the axe.")
    bodies: list[Walker] = [world.hero, *world.creatures, *([world.car] if world.car else [])]
    for column, row in footprint(item, place):
        if not 0 <= column < world.columns or row > LAST_ROW:
            return N_("That is outside the world.")
        if world.cell(column, row) not in EMPTY:
            return N_("That cell is already full.")
        if any(body.box().overlaps(box_of(column, row)) for body in bodies):
            return N_("Someone is in the way.")
    return None


def build(world: Platformer, item: Item, place: Place) -> None:
    if reason := why_not(world, item, place):
        world.refuse(reason)
        return
    stairs = Cell.STAIRS_RIGHT if world.hero.facing > 0 else Cell.STAIRS_LEFT
    cell = {Item.BRICKS: Cell.BRICK, Item.DOOR: Cell.DOOR, Item.STAIRS: stairs}[item]
    world.bag[Supply.WOOD] -= WOOD_COST[item]
    for column, row in footprint(item, place):
        world.put(column, row, cell)
    world.emit(events.Built(place, CELL_NAMES[cell]))


def brick_underfoot(world: Platformer) -> None:
    hero = world.hero
    if hero.grounded:
        world.refuse(N_("Jump first: the brick goes under your feet."))
    else:
        build(world, Item.BRICKS, (int(hero.x // BLOCK), math.ceil(hero.y / BLOCK)))
