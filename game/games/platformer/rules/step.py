"""One tick of the game, from top to bottom. It runs 120 times a second."""

from game.engine.world import Start
from game.games.platformer.rules import car, creatures, gear, hands, journey, lives, movement, shots
from game.games.platformer.rules.actions import ZOOM
from game.games.platformer.rules.state import ZOOMS, Condition, Hero, Platformer
from game.games.platformer.settings import PlatformerSettings


def begin(start: Start, settings: PlatformerSettings, _save: object) -> Platformer:
    world = Platformer(start=start, settings=settings, lives=settings.lives)
    journey.make_chunks(world)
    world.events.clear()  # nothing has happened yet
    return world


def step(world: Platformer) -> None:
    hero = world.hero
    hero.was = hero.x, hero.y
    if world.controls.pressed(ZOOM):
        world.zoom = ZOOMS[(ZOOMS.index(world.zoom) + 1) % len(ZOOMS)]
    if world.signpost is not None:
        journey.wait_at_signpost(world, world.signpost)
        return

    world.played += 1
    count_down(hero)
    gear.pick_item(world)
    if hero.condition is Condition.WELL:
        gear.use_bag(world)
        car.use_car(world)
        if not hero.driving:
            movement.move(world)
            hands.act(world)
    if world.car:
        car.roll(world, world.car)
    shots.fly(world)
    creatures.act(world)

    if hero.condition is Condition.WELL:
        lives.check_dangers(world)
        journey.advance(world)
    elif hero.dying == 0:
        lives.come_back(world)


def count_down(hero: Hero) -> None:
    hero.dying = max(0, hero.dying - 1)
    hero.safe = max(0, hero.safe - 1)
    hero.jump_wish = max(0, hero.jump_wish - 1)
    hero.ledge_grace = max(0, hero.ledge_grace - 1)
    hero.cooldown = max(0, hero.cooldown - 1)
    hero.attacking = max(0, hero.attacking - 1)
    hero.on_stairs = max(0, hero.on_stairs - 1)
