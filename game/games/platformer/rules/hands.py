"""What the keys and the mouse do with the item in his hand."""

from game.engine.clock import DT
from game.games.platformer.rules import building, digging, events, gear, weapons
from game.games.platformer.rules.actions import BRICK, CLICK, QUICK_PICK, USE
from game.games.platformer.rules.cells import BLOCK, Place
from game.games.platformer.rules.items import GUNS, TOOLS, WEAPONS, WOOD_COST, Item
from game.games.platformer.rules.state import Platformer
from game.locale import N_

BUTTONS = (USE, CLICK, BRICK, QUICK_PICK)


def act(world: Platformer) -> None:
    controls = world.controls
    weapons.carry(world)
    if controls.pressed(BRICK):
        building.brick_underfoot(world)
    if controls.pressed(QUICK_PICK):
        digging.quick_pick(world)
    if controls.pressed(CLICK) and (place := digging.pointed(world)):
        click(world, place)
    elif controls.pressed(USE):
        use(world)
    elif controls.held(USE) and not world.hero.cooldown:
        keep_using(world)


def use(world: Platformer) -> None:
    item = world.hero.held
    if item in TOOLS and not (item in WEAPONS and weapons.within_blade(world)):
        digging.dig(world, item, digging.target(world, item))
    elif item in WEAPONS and world.hero.cooldown:
        world.emit(events.Reloading(world.hero.cooldown * DT))
    elif item in WEAPONS:
        weapons.pull_trigger(world)
    elif item is Item.ARMOUR:
        gear.make_armour(world)
    elif item is Item.BRICKS:
        building.brick_underfoot(world)
    else:
        building.build(world, item, building.at_his_toes(world))


def keep_using(world: Platformer) -> None:
    """While the key is held, guns keep firing and tools keep digging."""
    item = world.hero.held
    if item in GUNS:
        weapons.pull_trigger(world)
    elif item in TOOLS and not digging.why_not(world, item, place := digging.target(world, item)):
        digging.dig(world, item, place)


def click(world: Platformer, place: Place) -> None:
    item = world.hero.held
    if item in WOOD_COST:
        building.build(world, item, place)
    elif item not in TOOLS:
        use(world)
    elif place[1] * BLOCK >= world.hero.y:
        digging.dig(world, item, place)
    else:
        world.refuse(N_("A click only digs below your feet. Use the tool to dig ahead."))
