"""The pilot. It hops from one foothold to the next, and fights dragons from behind a brick."""

from dataclasses import dataclass

from game.engine.actions import Action, Button
from game.engine.intents import Value, Wishes
from game.games.platformer.rules import car, creatures, digging, weapons
from game.games.platformer.rules.actions import (
    AIM,
    BRICK,
    CAR,
    CLICK,
    DRINK,
    JUMP,
    QUICK_PICK,
    REFUEL,
    SLOT,
    USE,
    WALK,
)
from game.games.platformer.rules.cells import (
    BLOCK,
    DEADLY,
    EMPTY,
    LAST_ROW,
    SOLID,
    STAIRS,
    Cell,
    Place,
    centre_of,
    place_of,
    read,
)
from game.games.platformer.rules.items import SLOTS, Item
from game.games.platformer.rules.journey import CHOICES
from game.games.platformer.rules.physics import touches
from game.games.platformer.rules.species import Kind
from game.games.platformer.rules.state import Condition, Creature, Platformer, Supply
from game.games.platformer.rules.terrain.plan import Route, near

DRAGON_GUNS = (Item.LASER, Item.MAGNUM, Item.BAZOOKA, Item.SHOTGUN)
FIGHT_FROM = 9  # blocks
JUMP_HEIGHT = 4  # blocks
HESITATION = 120  # ticks spent reading the signpost

type Orders = dict[Action, Value]


@dataclass(slots=True)
class Pilot:
    route: Route | None = None  # or else the seed chooses
    goal: Place | None = None  # the cell that it is jumping or dropping to
    waited: int = 0

    def __call__(self, world: Platformer) -> Wishes:
        hero = world.hero
        if world.signpost is not None:
            self.waited += 1
            route = self.route or CHOICES[world.start.seed % len(CHOICES)]
            return {SLOT: CHOICES.index(route)} if self.waited > HESITATION else {}
        if hero.condition is not Condition.WELL:
            self.goal = None
            return {}
        if hero.health <= 10 and world.bag[Supply.POTION] and hero.grounded:
            return tap(world, DRINK)
        if hero.driving:
            return drive(world)
        if not hero.grounded:
            return self.steer(world)
        self.goal = None
        return fight(world) or work(world) or self.travel(world)

    def travel(self, world: Platformer) -> Orders:
        hero = world.hero
        column, row = place_of(hero.x + 30, hero.y)  # just past its toes
        if world.cell(column, row - 1) in STAIRS or is_foothold(world, column, row):
            return {WALK: 1.0}
        self.goal = next_foothold(world, column, row)
        if self.goal is None or (self.goal[0] == column and self.goal[1] > row):
            return {WALK: 1.0}
        if touches(world, hero.box(0, -BLOCK), SOLID):  # no headroom yet
            return {WALK: 1.0}
        return tap(world, JUMP)

    def steer(self, world: Platformer) -> Orders:
        """In the air: go right until over the goal, and lay a brick if the goal is too high."""
        hero = world.hero
        if self.goal is None:
            return {}
        x, y = self.goal[0] * BLOCK + 27, self.goal[1] * BLOCK
        orders: Orders = {JUMP: float(hero.y > y - 70 or hero.x < x - 70)}
        if hero.x < x and not touches(world, hero.box(6), DEADLY):
            too_low = hero.y > y and hero.x > x - 58
            orders[WALK] = 0.0 if too_low else 1.0
        if hero.vy > 0 and hero.y > y:
            orders |= tap(world, BRICK)
        return orders


def tap(world: Platformer, button: Button) -> Orders:
    """A button must come up before it can be pressed again."""
    return {button: 0.0 if world.controls.held(button) else 1.0}


def use(world: Platformer, item: Item, button: Button = USE) -> Orders:
    if world.hero.held is not item:
        return {SLOT: SLOTS.index(item)}
    return {WALK: 0.0} if world.hero.cooldown else tap(world, button)


def is_foothold(world: Platformer, column: int, row: int) -> bool:
    cells = world.column(column)
    return read(cells, row) in SOLID and {read(cells, row - 1), read(cells, row - 2)} <= EMPTY


def next_foothold(world: Platformer, column: int, row: int) -> Place | None:
    """The nearest at about this height, or else the first of any, high or low."""
    for rows in (near(row, 1), near(row, LAST_ROW)):
        for ahead in range(column, column + 5):
            for level in rows:
                if level >= row - 2 * JUMP_HEIGHT and is_foothold(world, ahead, level):
                    return ahead, level
            if world.cell(ahead, row - 1) in SOLID and len(rows) == 3:
                break
    return None


def work(world: Platformer) -> Orders:
    """Chops the tree or mines the iron that is in the way, and gets into the car."""
    hero = world.hero
    column, row = place_of(hero.x + 30, hero.y - 1)
    if Cell.TRUNK in (world.cell(column, row), world.cell(column, row - 1)):
        if not digging.why_not(world, Item.AXE, (column, row - 1)):
            return use(world, Item.AXE) | {AIM: (hero.x, hero.hand)}
    elif world.cell(column, row) is Cell.IRON:
        if not digging.why_not(world, Item.PICKAXE, (column, row)):
            return use(world, Item.PICKAXE, QUICK_PICK)
    elif world.car and world.car.x >= hero.x and car.is_at_hand(world):
        can_drive = world.car.fuel or world.bag[Supply.FUEL]
        return tap(world, CAR) if can_drive and not dragon_ahead(world, 14) else {}
    return {}


def drive(world: Platformer) -> Orders:
    assert world.car
    dry = world.car.fuel == 0
    if world.car.grounded and (dragon_ahead(world, 13) or (dry and not world.bag[Supply.FUEL])):
        return tap(world, CAR)
    return {WALK: 1.0} | (tap(world, REFUEL) if dry and world.bag[Supply.FUEL] else {})


def dragon_ahead(world: Platformer, blocks: int) -> Creature | None:
    hero = world.hero
    for creature in creatures.awake(world):
        in_range = 0 < creature.x - hero.x < blocks * BLOCK and abs(creature.y - hero.y) <= BLOCK
        if creature.kind is Kind.DRAGON and in_range:
            return creature
    return None


def fight(world: Platformer) -> Orders:
    hero = world.hero
    if dragon := dragon_ahead(world, FIGHT_FROM):
        return {WALK: 0.0} if hero.cooldown else duel(world, dragon)
    near_by = [c for c in creatures.awake(world) if 0 < c.x - hero.x < 6 * BLOCK and c.hostile]
    if near_by and any(target.hostile for target in weapons.line_of_fire(world, 5).targets):
        return use(world, Item.MAGNUM if near_by[0].home[0] % 3 else Item.SHOTGUN)
    return {}


def duel(world: Platformer, dragon: Creature) -> Orders:
    """A dragon stops at any wall, and shots pass over a low one."""
    hero = world.hero
    first, floor = place_of(hero.x + 30, dragon.y)
    between = range(first, place_of(dragon.x, dragon.y)[0])
    walled = any(world.cell(column, floor - 1) in SOLID for column in between)
    moated = any(world.cell(column, floor) not in SOLID for column in between)
    if not walled and not moated:
        return use(world, Item.BRICKS, CLICK) | {AIM: centre_of(first + 1, floor - 1)}
    if dragon not in weapons.line_of_fire(world, FIGHT_FROM).targets:
        return {}  # go on, up to the wall
    gun = DRAGON_GUNS[dragon.home[0] // 100 % len(DRAGON_GUNS) - 1]
    # A rocket would blow the wall away, and pellets do not carry far.
    if (gun is Item.BAZOOKA and walled) or (gun is Item.SHOTGUN and len(between) > 5):
        gun = Item.LASER
    return use(world, gun)
