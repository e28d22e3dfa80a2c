"""What dragons, cave monsters and pigs do, and what happens when they are hit."""

import math

from game.engine.clock import DT, ticks
from game.engine.geometry import Box
from game.games.platformer.rules import events, gear, physics
from game.games.platformer.rules.cells import BLOCK, DEADLY, SOLID, Place, place_of
from game.games.platformer.rules.species import SPECIES, Kind
from game.games.platformer.rules.state import Condition, Creature, Platformer, Supply, Walker
from game.games.platformer.rules.terrain.meadow import CAVES, ROOM
from game.games.platformer.rules.terrain.plan import CAVE_FLOOR, CHUNK, FINISH_COLUMN, Route

AWAKE = 28 * BLOCK  # creatures further from the hero than this do not move
FIRST_BLOW = ticks(0.8)
RIPOSTE, RIPOSTE_CHANCE = ticks(0.3), 0.3
GUARDED = 6  # columns around a monster's home that cannot be dug
YOUNGEST_DRAGON = 0.4  # the first has this share of the last one's health
OBSTACLES = SOLID | DEADLY


def spawn(world: Platformer, kind: Kind, home: Place) -> None:
    column, row = home
    health = SPECIES[kind].health
    if kind is Kind.DRAGON:
        progress = (round(column / 100) - 1) / (FINISH_COLUMN // 100 - 1)
        health = round(health * (YOUNGEST_DRAGON + (1 - YOUNGEST_DRAGON) * progress) / 10) * 10
    x, y = (column + 0.5) * BLOCK, row * BLOCK
    world.creatures.append(
        Creature(x, y, facing=-1, kind=kind, home=home, health=health, full_health=health)
    )


def awake(world: Platformer) -> list[Creature]:
    x = world.hero.x
    return [creature for creature in world.creatures if abs(creature.x - x) < AWAKE]


def is_guarded(world: Platformer, column: int) -> bool:
    return any(abs(c.home[0] - column) <= GUARDED and c.hostile for c in world.creatures)


def act(world: Platformer) -> None:
    for creature in awake(world):
        creature.was, creature.vx = (creature.x, creature.y), 0
        if creature.hostile:
            hunt(world, creature)
        elif not walk(world, creature):
            creature.facing *= -1
        physics.fall(world, creature, SOLID)
        if creature.y > physics.ABYSS:
            slay(world, creature)


def hunt(world: Platformer, monster: Creature) -> None:
    hero, was_alert = world.hero, monster.alert
    monster.alert = sees_hero(world, monster)
    if monster.alert and not was_alert:
        world.emit(events.Alerted(monster, monster.species.name))
    goal = hero.x if monster.alert else monster.home_x
    if abs(goal - monster.x) > BLOCK / 4:
        monster.facing = 1 if goal > monster.x else -1

    if monster.alert and can_reach_hero(world, monster):
        wind_up(world, monster)
    else:
        monster.blow_in = 0
        if abs(goal - monster.x) > BLOCK / 4:
            walk(world, monster)
        elif not monster.alert:
            monster.facing = 1 if hero.x > monster.x else -1


def sees_hero(world: Platformer, monster: Creature) -> bool:
    hero = world.hero
    return (
        hero.condition is Condition.WELL
        and not hero.safe
        and abs(hero.x - monster.x) <= monster.species.sight * BLOCK
        and abs(hero.y - monster.y) <= 3 * BLOCK
    )


def can_reach_hero(world: Platformer, monster: Creature) -> bool:
    hero, body, reach = world.hero, monster.box(), monster.species.reach
    target = world.car.box() if world.car and hero.driving else hero.box()
    if not body._replace(left=body.left - reach, right=body.right + reach).overlaps(target):
        return False
    between = Box(min(hero.x, monster.x), hero.hand, max(hero.x, monster.x), hero.hand + 1)
    return not physics.touches(world, between, SOLID)


def wind_up(world: Platformer, monster: Creature) -> None:
    """The countdown to a blow, which gives the hero time to step back."""
    if monster.blow_in == 0:
        monster.blow_in = FIRST_BLOW
    elif monster.blow_in == 1:
        gear.take_blow(world, monster)
        monster.blow_in = ticks(world.dice.uniform(*monster.species.rest))
    else:
        monster.blow_in -= 1


def walk(world: Platformer, creature: Creature) -> bool:
    speed = creature.facing * creature.species.speed * world.settings.monster_speed
    moved = shift(world, creature, speed * DT, creature.species.leash)
    creature.vx = speed if moved else 0
    return moved or not speed


def shift(world: Platformer, creature: Creature, dx: float, leash: int) -> bool:
    """Moves it sideways, unless that takes it into a wall, off a ledge or past its leash."""
    box, from_home = creature.box(dx), creature.x - creature.home_x
    toes = box.right if dx > 0 else box.left
    if (
        abs(from_home + dx) > max(leash * BLOCK, abs(from_home))
        or world.cell(*place_of(toes, creature.y)) not in SOLID
        or physics.touches(world, box, OBSTACLES)
    ):
        return False
    creature.x += dx
    return True


def allowed_by_dragons(world: Platformer, body: Walker, dx: float) -> float:
    """How much of a step is possible: nobody gets past a dragon, except high over its head."""
    for dragon in awake(world):
        if dragon.kind is Kind.DRAGON and dx > 0 and body.x < dragon.x:
            bulk = dragon.box()
            if body.y >= bulk.top - BLOCK:
                dx = min(dx, max(0, bulk.left - body.box().right))
    return dx


def wound(world: Platformer, creature: Creature, damage: int) -> None:
    damage = math.ceil(damage * world.settings.damage)
    creature.health = max(0, creature.health - damage)
    world.emit(events.Wounded(creature, creature.species.name, damage, creature.health))
    if creature.health == 0:
        slay(world, creature)


def provoke(world: Platformer, monster: Creature) -> None:
    """A monster that is hit from close by may hit back sooner."""
    if world.dice.chance(RIPOSTE_CHANCE):
        monster.blow_in = min(monster.blow_in, RIPOSTE)


def slay(world: Platformer, creature: Creature) -> None:
    world.creatures.remove(creature)
    world.emit(events.Slain(creature, creature.species.name))
    match creature.kind:
        case Kind.PIG:
            gear.gain(world, Supply.RAW_MEAT)
        case Kind.DRAGON:
            world.chests.append(place_of(creature.x, creature.y))
        case Kind.CAVE_MONSTER:
            claim_cave(world, creature.home[0] // CHUNK)


def claim_cave(world: Platformer, chunk: int) -> None:
    """Once its last monster is gone, a cave becomes a checkpoint."""
    if chunk not in CAVES or world.route is Route.TUNNEL:
        return
    if not any(creature.home[0] // CHUNK == chunk for creature in world.creatures):
        world.checkpoint = chunk * CHUNK + ROOM[len(ROOM) // 2], CAVE_FLOOR
        world.cave_flags.append(world.checkpoint)
        world.emit(events.CaveCleared())
