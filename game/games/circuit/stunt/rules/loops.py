"""Looping the loop. A car that enters one is on rails until it comes out, at either end."""

import math

from game.engine.clock import DT
from game.engine.geometry import ease, wrap_angle
from game.games.circuit.stunt.rules.features import Loop
from game.games.circuit.stunt.rules.park import park
from game.games.circuit.stunt.rules.state import LoopDone, LoopEntered, LoopRide, Stunt, TooSlow
from game.world3d.rules.car import Pose
from game.world3d.rules.compass import offset

GATE = -1.0  # metres from the foot of a loop, where it takes a car
STRAIGHT_ENOUGH = math.radians(41)
CREEPING = 3.0  # m/s: any slower, and a car does not even start up it
LINING_UP = 0.07  # seconds


def enter(world: Stunt) -> None:
    car = world.player
    if car.was is None or car.y > 1 or car.speed <= 0:
        return
    for number, loop in park().loops_near(car.x, car.z):
        ahead, aside = loop.sees(car.x, car.z)
        crossing = loop.sees(car.was.x, car.was.z)[0] < GATE <= ahead
        straight = abs(wrap_angle(car.heading - loop.heading)) <= STRAIGHT_ENOUGH
        if crossing and straight and abs(aside) <= loop.WIDTH / 2:
            carried = car.speed >= world.settings.loop_speed
            world.emit(LoopEntered() if carried else TooSlow(3.6 * world.settings.loop_speed))
            if carried or car.speed > CREEPING:
                world.ride = LoopRide(number, ahead, aside, carried)
                car.flying, car.flight, car.climb, car.slip, car.drift = False, None, 0.0, 0.0, 0


def ride_on(world: Stunt, ride: LoopRide) -> None:
    car, loop = world.player, park().loops[ride.loop]
    car.was, car.since = Pose(car.x, car.y, car.z, car.heading), world.tick - 1
    if not ride.carried:  # it climbs as a swing does, then rolls back
        car.speed -= world.settings.gravity * math.sin(car.pitch) * DT
    ride.metres += car.speed * DT
    ride.aside = ease(ride.aside, 0, DT, LINING_UP)
    car.heading += wrap_angle(loop.heading - car.heading) * DT / LINING_UP
    car.wheel = ease(car.wheel, 0, DT, LINING_UP)

    angle = angle_round(ride, loop)
    x, car.y, z = loop.place(angle)
    car.x, car.z = offset(x, z, loop.heading, ride.metres - angle * loop.radius, ride.aside)
    car.pitch, car.ground = angle % math.tau, car.y
    if angle == math.tau:
        world.loops += 1
        world.emit(LoopDone(3.6 * car.speed))
    if angle == math.tau or ride.metres < GATE:
        world.ride = None


def angle_round(ride: LoopRide, loop: Loop) -> float:
    return min(max(ride.metres / loop.radius, 0), math.tau)
