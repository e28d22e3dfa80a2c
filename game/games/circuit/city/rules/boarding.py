"""Getting in and out: of vehicles, of aircraft and of shops. One key does it all."""

from game.engine.events import Refused
from game.engine.geometry import Point
from game.games.circuit.city.rules import land, parking
from game.games.circuit.city.rules.events import Entered, GotIn, GotOut
from game.games.circuit.city.rules.hangar import CRAFT
from game.games.circuit.city.rules.shops import SHOPS, Shop
from game.games.circuit.city.rules.state import City, Mode, Motor, Plane, Runner
from game.games.circuit.city.rules.streets import QUARTER
from game.games.circuit.city.rules.town import Door
from game.locale import N_
from game.world3d.rules.car import Car
from game.world3d.rules.compass import offset

REACH = 4.0  # metres
SLOW_ENOUGH = 3.0  # m/s


def within_reach(world: City) -> Shop | Plane | Motor | None:
    """The nearest thing that someone on foot can get into."""
    things: list[tuple[float, float, Shop | Plane | Motor]] = [
        (world.distance(shop.door.out(0)), REACH, shop) for shop in SHOPS
    ]
    things += [(world.distance(p), CRAFT[p.kind].boarding, p) for p in world.planes]
    for car in parking.vehicles_near(world, *world.here):
        if not isinstance(car, Runner):  # measured from its side, not from its middle
            things.append((world.distance(car) - car.vehicle.radius, REACH, car))
    close = [(distance, thing) for distance, reach, thing in things if distance <= reach]
    return min(close, key=lambda pair: pair[0])[1] if close else None


def can_get_out(world: City) -> bool:
    return abs(world.player.speed) <= SLOW_ENOUGH and not world.player.flying


def use(world: City) -> None:
    if world.mode is Mode.SHOPPING:
        stand_at(world, SHOPS[world.shop].door)
    elif world.mode is Mode.WALKING:
        get_in(world)
    elif can_get_out(world):
        get_out(world)
    else:
        airborne = world.mode is Mode.FLYING and world.player.flying
        world.emit(Refused(N_("Land first!") if airborne else N_("Stop before you get out.")))


def get_in(world: City) -> None:
    match within_reach(world):
        case Shop() as shop:
            world.mode, world.shop, world.player.speed = Mode.SHOPPING, SHOPS.index(shop), 0.0
            world.emit(Entered(shop.name))
        case Plane() as plane:
            world.mode, world.aboard = Mode.FLYING, world.planes.index(plane)
            world.emit(GotIn(world.vehicle.name))
        case Motor() as car:
            parking.withdraw(world, car)
            take_wheel(world, car.model, car.colour, (car.x, car.z), car.heading)
        case None:
            world.emit(Refused(N_("Go nearer to a vehicle, or to the door of a shop.")))


def take_wheel(world: City, model: str, colour: str, place: Point, heading: float) -> None:
    world.model, world.colour = model, colour
    become(world, Mode.DRIVING, place, heading)
    world.emit(GotIn(world.vehicle.name))


def get_out(world: City) -> None:
    """By the left door, or by the right one if there is no room."""
    left, gap = world.player, 3.5 if world.mode is Mode.FLYING else world.vehicle.radius + 1
    leave_vehicle(world)
    sides = (offset(left.x, left.z, left.heading, 0, side) for side in (-gap, gap))
    free = (side for side in sides if land.drivable(*side) and not land.roof(*side))
    become(world, Mode.WALKING, next(free, (left.x, left.z)), left.heading)
    world.emit(GotOut())


def leave_vehicle(world: City) -> None:
    """Whatever the player is in stays where it is."""
    world.player.speed = 0.0
    if world.mode is Mode.DRIVING:
        parking.set_down(world, world.player, world.model, world.colour, kept=True)


def stand_at(world: City, door: Door) -> None:
    become(world, Mode.WALKING, door.out(2), door.heading + QUARTER)


def become(world: City, mode: Mode, place: Point, heading: float) -> None:
    (x, z), y = place, land.floor(*place)
    world.cars[0] = Car(x=x, y=y, z=z, heading=heading, ground=y)
    world.mode, world.siren = mode, False
