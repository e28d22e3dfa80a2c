"""The car of the road route."""

from game.engine.clock import DT
from game.engine.geometry import Box
from game.games.platformer.rules import creatures, events, hands, lives, physics
from game.games.platformer.rules.actions import CAR, JUMP, REFUEL, WALK
from game.games.platformer.rules.cells import BLOCK, SOLID
from game.games.platformer.rules.state import (
    CAR_WIDTH,
    FULL_TANK,
    Car,
    Condition,
    Platformer,
    Supply,
)
from game.locale import N_

DOOR_REACH = 30  # px


def is_at_hand(world: Platformer) -> bool:
    if world.car is None:
        return False
    left, top, right, bottom = world.car.box()
    around = Box(left - DOOR_REACH, top - DOOR_REACH, right + DOOR_REACH, bottom)
    return around.overlaps(world.hero.box())


def use_car(world: Platformer) -> None:
    controls = world.controls
    if world.hero.driving and any(controls.pressed(button) for button in (JUMP, *hands.BUTTONS)):
        world.refuse(N_("Not while you are driving! Get out of the car first."))
    for button, act in ((CAR, get_in_or_out), (REFUEL, refuel)):
        if controls.pressed(button):
            if world.car and is_at_hand(world):
                act(world, world.car)
            else:
                world.refuse(N_("There is no car next to you."))


def get_in_or_out(world: Platformer, car: Car) -> None:
    hero = world.hero
    hero.driving = not hero.driving
    hero.hopping = hero.jumping = False
    hero.crouched = True  # so he fits wherever the car does; he stands up when there is room
    hero.place(car.x, car.y)
    world.emit(events.Boarded() if hero.driving else events.Alighted())


def refuel(world: Platformer, car: Car) -> None:
    if car.fuel > 0:
        world.refuse(N_("The tank is not empty yet."))
    elif not world.bag[Supply.FUEL]:
        world.refuse(N_("You have no fuel can. Look for one along the road."))
    else:
        world.bag[Supply.FUEL] -= 1
        car.fuel = FULL_TANK
        world.emit(events.Refuelled(world.bag[Supply.FUEL]))


def roll(world: Platformer, car: Car) -> None:
    hero = world.hero
    car.was = car.x, car.y
    push = world.controls.axis(WALK) if hero.driving else 0
    if car.fuel > 0 and hero.driving:
        car.vx = push * world.settings.car_speed
    elif car.grounded:  # with no fuel or no driver, it still finishes its jump
        car.vx = 0
    if car.vx:
        drive(world, car)
    if (speed := physics.fall(world, car, SOLID)) and hero.driving:
        world.emit(events.Landed(speed))

    if hero.driving:
        hero.x, hero.y, hero.vx, hero.vy, hero.facing = car.x, car.y, car.vx, car.vy, car.facing
    elif car.y > physics.ABYSS and hero.condition is Condition.WELL:
        x, y = lives.safe_spot(world, world.checkpoint, CAR_WIDTH)
        world.car = Car(x, y, fuel=car.fuel)


def drive(world: Platformer, car: Car) -> None:
    start, car.facing = car.x, 1 if car.vx > 0 else -1
    dx = creatures.allowed_by_dragons(world, car, car.vx * DT)
    if physics.climb(world, car, dx, SOLID):
        car.vy = -world.settings.ramp_speed
        world.emit(events.Launched(world.settings.ramp_speed))
    physics.slide(world, car, dx, SOLID)
    if car.fuel > 0:
        car.fuel = max(0, car.fuel - abs(car.x - start) / BLOCK)
        if car.fuel == 0:
            world.emit(events.RanDry())
