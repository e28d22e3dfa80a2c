"""The bag: healing, cooking, armour, wear and repair."""

from game.games.platformer.rules import events
from game.games.platformer.rules.actions import COOK, DRINK, EAT, NEXT, PREVIOUS, REPAIR, SLOT
from game.games.platformer.rules.items import ITEM_NAMES, SLOTS, USES, Item
from game.games.platformer.rules.state import (
    FULL_HEALTH,
    SUPPLY_NAMES,
    Creature,
    Platformer,
    Supply,
)
from game.locale import N_

HEALS = {Supply.POTION: 10, Supply.COOKED_MEAT: 8, Supply.RAW_MEAT: 2}  # HP
ARMOUR_COST = 5  # iron
ARMOUR_SOFTENS = 2  # HP off each blow


def pick_item(world: Platformer) -> None:
    controls, hero = world.controls, world.hero
    slot = SLOTS.index(hero.held) + controls.pressed(NEXT) - controls.pressed(PREVIOUS)
    if isinstance(chosen := controls.command(SLOT), int | float):
        slot = int(chosen)
    if (item := SLOTS[slot % len(SLOTS)]) is not hero.held:
        hero.held = item
        world.emit(events.Picked(ITEM_NAMES[item]))


def use_bag(world: Platformer) -> None:
    for button, act in ((DRINK, drink), (EAT, eat), (COOK, cook), (REPAIR, repair)):
        if world.controls.pressed(button):
            act(world)


def gain(world: Platformer, supply: Supply, amount: int = 1) -> None:
    world.bag[supply] += amount
    world.emit(events.Gained(SUPPLY_NAMES[supply], amount))


def drink(world: Platformer) -> None:
    if world.bag[Supply.POTION]:
        heal(world, Supply.POTION)
    else:
        world.refuse(N_("You have no potion. Dragons keep them in their chests."))


def eat(world: Platformer) -> None:
    if world.bag[Supply.COOKED_MEAT]:
        heal(world, Supply.COOKED_MEAT)
    elif world.bag[Supply.RAW_MEAT]:
        heal(world, Supply.RAW_MEAT)
    else:
        world.refuse(N_("You have no meat. Pigs give some."))


def heal(world: Platformer, supply: Supply) -> None:
    amount = min(HEALS[supply], FULL_HEALTH - world.hero.health)
    if amount == 0:
        world.refuse(N_("Your health is already full."))
        return
    world.bag[supply] -= 1
    world.hero.health += amount
    world.emit(events.Healed(amount))


def cook(world: Platformer) -> None:
    if not (world.bag[Supply.COAL] and world.bag[Supply.RAW_MEAT]):
        world.refuse(N_("Cooking takes 1 coal and 1 raw meat."))
        return
    world.bag[Supply.COAL] -= 1
    world.bag[Supply.RAW_MEAT] -= 1
    gain(world, Supply.COOKED_MEAT)


def make_armour(world: Platformer) -> None:
    if Item.ARMOUR in world.uses:
        world.refuse(N_("You already have armour. When it wears, repair it."))
    elif world.bag[Supply.IRON] < ARMOUR_COST:
        world.refuse(N_("Armour takes 5 iron."))
    else:
        world.bag[Supply.IRON] -= ARMOUR_COST
        restore(world, Item.ARMOUR)


def repair(world: Platformer) -> None:
    owned = [item for item in USES if item in world.uses]
    most_worn = min(owned, key=lambda item: world.uses[item] / USES[item])
    if world.uses[most_worn] == USES[most_worn]:
        world.refuse(N_("Nothing needs repairing."))
    elif not world.bag[Supply.IRON]:
        world.refuse(N_("A repair takes 1 iron."))
    else:
        world.bag[Supply.IRON] -= 1
        restore(world, most_worn)


def restore(world: Platformer, item: Item) -> None:
    world.uses[item] = USES[item]
    world.emit(events.Repaired(ITEM_NAMES[item]))


def is_broken(world: Platformer, item: Item) -> bool:
    return world.uses.get(item) == 0


def wear(world: Platformer, item: Item) -> None:
    world.uses[item] -= 1
    if is_broken(world, item):
        world.emit(events.WornOut(ITEM_NAMES[item]))


def take_blow(world: Platformer, monster: Creature) -> None:
    """The shield takes whole blows while it lasts. After that, armour softens them."""
    if world.uses[Item.SHIELD]:
        wear(world, Item.SHIELD)
        world.emit(events.Blocked(monster, world.uses[Item.SHIELD]))
        return
    damage = monster.species.damage
    if world.uses.get(Item.ARMOUR):
        wear(world, Item.ARMOUR)
        damage -= ARMOUR_SOFTENS
    world.hero.health = max(0, world.hero.health - damage)
    world.emit(events.Struck(monster, monster.species.name, damage))
