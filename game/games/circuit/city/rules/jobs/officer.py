"""Officer: five fugitives in turn. They are as fast as you, but slower out of the corners."""

import math

from game.engine.geometry import Point
from game.games.circuit.city.rules import boarding, routes
from game.games.circuit.city.rules.events import Progress
from game.games.circuit.city.rules.jobs import shift as task
from game.games.circuit.city.rules.state import City, Mode, Runner, Shift
from game.games.circuit.city.rules.streets import JUNCTIONS, QUARTER, in_town
from game.games.circuit.city.rules.town import WORKPLACES
from game.games.circuit.city.rules.traffic import COLOURS
from game.games.circuit.rules.garage import OFFERS
from game.games.circuit.rules.outing import conditions
from game.locale import N_

COUNT, TIME, PAY = 5, 90.0, 20
APPEARING, GONE, TOUCH = (70, 140), 320.0, 5.0  # metres
ACCELERATION, BRAKING, CORNERING = 9.0, 12.0, 12.0
CUNNING = 0.75  # how often a fugitive takes the street that leads farthest away


def begin(world: City, shift: Shift) -> None:
    """The police car waits in the street, beside the ring."""
    if world.mode is not Mode.DRIVING or world.model != "police":
        door = WORKPLACES["officer"]
        boarding.leave_vehicle(world)
        boarding.take_wheel(world, "police", "", door.out(11, 7), door.heading + QUARTER)
    world.siren = True
    release(world, shift)


def release(world: City, shift: Shift) -> None:
    places = sorted((j for j in JUNCTIONS if world.distance(j) > APPEARING[0]), key=world.distance)
    places = [place for place in places if world.distance(place) < APPEARING[1]] or places[:1]
    colour = world.dice.pick(COLOURS)
    car = shift.fugitive = routes.appear(world, places, away(world), "nineties", colour)
    task.set_task(world, shift, (car.x, car.z), TIME)


def away(world: City) -> routes.Chooser:
    def choose(came: Point, at: Point) -> Point:
        streets = [junction for junction in routes.onward(came, at) if in_town(*junction)]
        cunning = world.dice.chance(CUNNING)
        return max(streets, key=world.distance) if cunning else world.dice.pick(streets)

    return choose


def step(world: City, shift: Shift) -> None:
    car = shift.fugitive
    assert car is not None
    if world.tick % routes.STRIDE == 0:
        flee(world, car)
    shift.goal = car.x, car.z
    if math.hypot(world.distance(car), world.player.y - car.y) < TOUCH:
        task.pay(world, shift, PAY, N_("Fugitive caught"))
    elif task.late(world, shift) or world.distance(car) > GONE:
        shift.missed += 1
        world.emit(Progress(N_("The fugitive got away."), good=False))
    else:
        return
    shift.done += 1
    if shift.done == COUNT:
        task.end(world, shift, task.WELL_DONE)
    else:
        release(world, shift)


def flee(world: City, car: Runner) -> None:
    top = OFFERS[world.model].vehicle.top
    vehicle = car.vehicle._replace(top=top, acceleration=ACCELERATION, sport=False)
    aim, pace = routes.follow(car, car.route, away(world), CORNERING, BRAKING)
    routes.run(world, car, vehicle, aim, pace, conditions(world))
