"""Breaking cells with the shovel, the axe and the pickaxe."""

import math
from collections.abc import Collection

from game.engine.clock import ticks
from game.games.platformer.rules import creatures, events, gear
from game.games.platformer.rules.actions import AIM
from game.games.platformer.rules.cells import (
    BLOCK,
    CELL_NAMES,
    EMPTY,
    LAST_ROW,
    ORES,
    STAIRS,
    Cell,
    Place,
    box_of,
    centre_of,
    place_of,
    span,
)
from game.games.platformer.rules.items import TOOLS, WOOD_COST, Item
from game.games.platformer.rules.state import Platformer, Supply
from game.locale import N_, Phrase

SWING = ticks(0.2)  # between two hits, when the key is held down
DIGGABLE = frozenset(Cell) - EMPTY
LOOT = {
    Cell.IRON: (Supply.IRON, 1),
    Cell.COAL: (Supply.COAL, 1),
    Cell.TRUNK: (Supply.WOOD, 1),
    Cell.DOOR: (Supply.WOOD, WOOD_COST[Item.DOOR]),
    **dict.fromkeys(STAIRS, (Supply.WOOD, WOOD_COST[Item.STAIRS])),
}


def pointed(world: Platformer) -> Place | None:
    point = world.controls.pointer(AIM)
    return place_of(*point) if point else None


def in_reach(world: Platformer, place: Place) -> bool:
    distance = math.dist((world.hero.x, world.hero.hand), centre_of(*place))
    return distance <= world.settings.dig_reach * BLOCK


def ahead(world: Platformer) -> list[Place]:
    """The cells up to a block in front of him: nearest first, then lowest first."""
    hero = world.hero
    columns = span(*sorted((hero.front, hero.front + hero.facing * BLOCK)))[:: hero.facing]
    return [(column, row) for column in columns for row in span(hero.box().top, hero.y)[::-1]]


def underfoot(world: Platformer) -> list[Place]:
    """He is wider than a block, so there are two or three. The middle one comes first."""
    hero, box = world.hero, world.hero.box()
    places = [(column, math.ceil(hero.y / BLOCK)) for column in span(box.left, box.right)]
    return sorted(places, key=lambda place: abs(centre_of(*place)[0] - hero.x))


def first_of(world: Platformer, places: list[Place], cells: Collection[Cell]) -> Place | None:
    return next((place for place in places if world.cell(*place) in cells), None)


def target(world: Platformer, tool: Item) -> Place | None:
    """What a swing of the tool would hit."""
    place = pointed(world)
    if place and in_reach(world, place) and world.cell(*place) in TOOLS[tool]:
        return place
    below = underfoot(world) if world.hero.crouched else []
    places = below + ahead(world)
    return first_of(world, places, TOOLS[tool]) or first_of(world, places, DIGGABLE)


def quick_pick(world: Platformer) -> None:
    """The pickaxe, whatever is in his hand: for ore first, or else for a brick."""
    nearby = ahead(world) + underfoot(world)
    if (place := pointed(world)) and in_reach(world, place):
        nearby.append(place)
    if place := first_of(world, nearby, ORES) or first_of(world, nearby, {Cell.BRICK}):
        dig(world, Item.PICKAXE, place)
    else:
        world.refuse(N_("There is no ore or brick next to you."))


def why_not(world: Platformer, tool: Item, place: Place | None) -> Phrase | None:
    """The reason why he cannot dig there, if there is one."""
    if place is None or (cell := world.cell(*place)) in EMPTY:
        return N_("There is nothing to dig here. Crouch to dig down.")
    if not in_reach(world, place):
        return N_("That is too far away to dig.")
    if cell is Cell.LAVA:
        return N_("Lava cannot be dug.")
    if place[1] == LAST_ROW:
        return N_("The bottom of the world cannot be dug.")
    if creatures.is_guarded(world, place[0]):
        return N_("A monster guards this ground. Defeat it first.")
    if any(c.box(0, 1).overlaps(box_of(*place)) for c in world.creatures if not c.hostile):
        return N_("A pig is standing on it!")
    if cell not in TOOLS[tool]:
        if cell in TOOLS[Item.SHOVEL]:
            return N_("Use the shovel for this.")
        return N_("Use the axe for this.") if cell in TOOLS[Item.AXE] else N_("Use the pickaxe.")
    # Bricks always come away, so that nobody can wall himself in for good.
    if gear.is_broken(world, tool) and cell is not Cell.BRICK:
        return N_("This tool is worn out. Repair it with 1 iron.")
    return None


def dig(world: Platformer, tool: Item, place: Place | None) -> None:
    if reason := why_not(world, tool, place):
        world.refuse(reason)
    elif place:
        hit(world, tool, place)


def hit(world: Platformer, tool: Item, place: Place) -> None:
    cell, hero = world.cell(*place), world.hero
    hero.cooldown = max(hero.cooldown, SWING)
    world.cracks = world.cracks + 1 if place == world.cracked else 1
    world.cracked = place
    world.emit(events.Dug(place, cell, CELL_NAMES[cell], world.cracks, TOOLS[tool][cell]))
    if cell in ORES:
        gear.wear(world, tool)
    if world.cracks >= TOOLS[tool][cell]:
        clear(world, place)
        if cell in LOOT:
            gear.gain(world, *LOOT[cell])


def clear(world: Platformer, place: Place) -> None:
    """Empties a cell. Half a door takes the other half with it, and a last log its leaves."""
    (column, row), cell = place, world.cell(*place)
    gone = [place]
    if cell is Cell.DOOR:
        gone.append((column, row + 1 if is_top_of_door(world, place) else row - 1))
    elif cell is Cell.TRUNK and world.column(column).count(Cell.TRUNK) == 1:
        crown = [(c, r) for c in range(column - 2, column + 3) for r in range(-1, 8)]
        gone += [leaf for leaf in crown if world.cell(*leaf) is Cell.LEAVES]
    for each in gone:
        world.emit(events.Cleared(each, world.cell(*each)))
        world.put(*each, Cell.AIR)
    if world.cracked in gone:
        world.cracked, world.cracks = None, 0


def is_top_of_door(world: Platformer, place: Place) -> bool:
    """Doors can be stacked: a top half has an odd number of halves below it."""
    return world.column(place[0])[: LAST_ROW - place[1]].count(Cell.DOOR) % 2 == 1
