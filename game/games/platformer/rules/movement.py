"""How the hero crouches, walks and jumps. The order matters, so read from the top."""

from game.engine.clock import DT, ticks
from game.games.platformer.rules import creatures, digging, events, physics
from game.games.platformer.rules.actions import CROUCH, JUMP, WALK
from game.games.platformer.rules.cells import STOPS_HERO, Cell
from game.games.platformer.rules.state import CROUCHING, STANDING, Platformer

FOOTSTEP = ticks(0.28)
WEAPON_LOWERED = ticks(0.35)  # after a stair
DOORS = frozenset({Cell.DOOR})


def move(world: Platformer) -> None:
    crouch(world)
    walk(world)
    jump(world)
    if speed := physics.fall(world, world.hero, STOPS_HERO):
        world.emit(events.Landed(speed))


def crouch(world: Platformer) -> None:
    hero = world.hero
    if world.controls.held(CROUCH):
        hero.crouched = True
    elif hero.crouched:  # he stays down until there is room to stand
        hero.crouched = physics.touches(world, hero.box(0, CROUCHING - STANDING), STOPS_HERO)


def walk(world: Platformer) -> None:
    """There is no inertia: he goes at full speed at once, on the ground and in the air."""
    hero, settings = world.hero, world.settings
    speed = settings.crawl_speed if hero.crouched else settings.walk_speed
    hero.vx = world.controls.axis(WALK) * speed
    if hero.vx == 0:
        return
    hero.facing = 1 if hero.vx > 0 else -1
    dx = creatures.allowed_by_dragons(world, hero, hero.vx * DT)
    start, in_doorway = hero.x, physics.touches(world, hero.box(), DOORS)
    if physics.climb(world, hero, dx, STOPS_HERO):
        hero.on_stairs = WEAPON_LOWERED
    physics.slide(world, hero, dx, STOPS_HERO)
    hero.vx = (hero.x - start) / DT

    if not in_doorway and physics.touches(world, hero.box(), DOORS):
        world.emit(events.DoorOpened())
    if hero.grounded and hero.vx and world.tick % FOOTSTEP == 0:
        floor = digging.first_of(world, digging.underfoot(world), STOPS_HERO)
        world.emit(events.Stepped(world.cell(*floor) if floor else Cell.AIR))


def jump(world: Platformer) -> None:
    """Two timers forgive a press that comes a little too early, or a little too late."""
    hero, settings = world.hero, world.settings
    if world.controls.pressed(JUMP):
        hero.jump_wish = ticks(settings.jump_buffer) + 1
    if hero.grounded:
        hero.ledge_grace = ticks(settings.ledge_grace) + 1

    if hero.jump_wish and hero.ledge_grace:
        hero.vy = -settings.jump_speed
        hero.jump_wish = hero.ledge_grace = 0
        hero.jumping = True
        world.emit(events.Jumped(world.block))
    elif hero.jumping and hero.vy >= 0:
        hero.jumping = False
    elif hero.jumping and not world.controls.held(JUMP):  # a short press makes a small jump
        hero.vy *= settings.jump_cut
        hero.jumping = False
