"""Boxes: a pile stands until a car touches it, and then each box goes its own way."""

import math

from game.engine.clock import DT, ticks
from game.engine.geometry import approach
from game.games.circuit.stunt.rules.features import Pile
from game.games.circuit.stunt.rules.park import park
from game.games.circuit.stunt.rules.state import Box, BoxHit, Stunt
from game.world3d.rules.collisions import circles
from game.world3d.rules.compass import bearing

HALF = Pile.BOX / 2
MOST_LOOSE = 36  # older boxes are cleared away
GENTLE = 2.0  # m/s: a slower car only pushes a box along
BOUNCE, AIR, SLIDING = 0.4, 1.0, 22.0  # of its fall; per second; m/s²
RESPITE = ticks(0.7)  # before the same box can be hit again


def break_piles(world: Stunt) -> None:
    car = world.player
    for number, pile in park().piles_near(car.x, car.z):
        if number in world.broken:
            continue
        boxes = [Box(*place, pile.heading) for place in pile.boxes()]
        if any(touches(world, box) for box in boxes):
            world.broken.add(number)
            world.boxes = [*world.boxes, *boxes][-MOST_LOOSE:]
            for box in boxes[3:]:  # those on top lose their footing
                throw(world, box, 0.9 * abs(car.speed))


def touches(world: Stunt, box: Box) -> bool:
    car, vehicle = world.player, world.vehicle
    if abs(box.x - car.x) > 5 or abs(box.z - car.z) > 5 or not -HALF < box.y - car.y < 1.5:
        return False
    reach = vehicle.radius + HALF
    return any(
        math.dist(c, (box.x, box.z)) < reach for c in circles(car.x, car.z, car.heading, vehicle)
    )


def step_boxes(world: Stunt) -> None:
    car = world.player
    for box in world.boxes:
        if box.moving:
            fall(box, world.settings.gravity)
        if world.tick - box.hit_on > RESPITE and touches(world, box):
            speed = abs(car.speed)
            throw(world, box, speed)
            if speed >= GENTLE:
                world.emit(BoxHit(speed))
                car.speed *= 1 if world.vehicle.crush else 1 - world.settings.box_cost / 100


def throw(world: Stunt, box: Box, speed: float) -> None:
    """Sends a box off ahead of the car and away from it, each a little differently."""
    car, dice = world.player, world.dice
    (east, south), pace = car.velocity(), speed / (abs(car.speed) or 1) * dice.uniform(1.2, 1.55)
    away = 0.06 * speed + 0.8
    box.east = east * pace + (box.x - car.x) * away + dice.uniform(-1, 1) * away
    box.south = south * pace + (box.z - car.z) * away + dice.uniform(-1, 1) * away
    box.moving, box.hit_on = True, world.tick
    if speed >= GENTLE:
        box.up = min(speed, 30) * dice.uniform(0.26, 0.45)
        box.heading, box.spin = bearing(box.east, box.south), dice.uniform(4, 12)


def fall(box: Box, gravity: float) -> None:
    box.up -= gravity * DT
    x, y, z = box.x + box.east * DT, box.y + box.up * DT, box.z + box.south * DT
    rest, keep = park().floor(x, box.y - HALF, z) + HALF, 1 - AIR * DT
    if rest > box.y + HALF:  # a wall
        keep = -BOUNCE
    else:
        box.x, box.y, box.z = x, max(y, rest), z
    box.tumble += box.spin * DT
    if y <= rest and keep > 0:
        box.up, box.spin = -BOUNCE * box.up if box.up < -2 else 0.0, box.spin * BOUNCE
        speed, flat = (
            math.hypot(box.east, box.south),
            round(box.tumble / math.tau * 4) * math.tau / 4,
        )
        keep = max(0, 1 - SLIDING * DT / speed) if speed else 0
        box.tumble = approach(box.tumble, flat, 8 * DT)
        box.moving = bool(box.up or keep or box.tumble != flat)
    box.east, box.south = box.east * keep, box.south * keep
