"""The traffic. Each car only asks one thing: how much room is there ahead of me?"""

import math

from game.engine.clock import ticks
from game.engine.geometry import Point, wrap_angle
from game.games.circuit.city.rules import land
from game.games.circuit.city.rules.state import City, Commuter, Mode, near
from game.games.circuit.city.rules.streets import (
    BLOCK,
    JUNCTIONS,
    LANE,
    QUARTER,
    STREET,
    Light,
    in_town,
    light,
    next_junction,
)
from game.world3d.rules.car import Car
from game.world3d.rules.compass import offset, relative
from game.world3d.rules.walking import set_off

# The cars take turns to move: ten times a second, or a third as often when far from the player.
NEAR, STRIDE, FAR_STRIDE = 70.0, 12, 36  # metres, ticks, ticks
ACCELERATION, BRAKING = 4.0, 7.0  # m/s²
SPACING = 6.8  # metres from the middle of a waiting car to the middle of the next
STOP_LINE = -7.5  # where its middle waits, short of the junction and of the zebra crossing
DECIDING = 10.0  # metres before the line, from where it asks to cross
CORNERING = 0.6  # of its speed
CORRIDOR = 2.3  # metres on each side of its path
FORGOTTEN, NEARBY = 215.0, (70.0, 170.0)  # metres: see `top_up`

MODELS = ("city_car", "city_car", "family", "family", "retro", "vintage", "van", "taxi", "lorry")
COLOURS = (
    "#e8392e", "#2f7be8", "#f7c531", "#35b45f", "#f4f1e8", "#ff8a2b", "#8e5be0", "#27b7c4",
    "#f078a8", "#39445e",
)  # fmt: skip


def step(world: City) -> None:
    player = world.player
    for car in world.traffic[world.tick % STRIDE :: STRIDE]:
        if car.stride == STRIDE or car.due(world.tick):
            close = abs(car.x - player.x) + abs(car.z - player.z) + player.y < NEAR
            car.stride = STRIDE if close else FAR_STRIDE
            advance(world, car, min(room_in_traffic(world, car), room_before(world, car)))
    if world.tick % ticks(0.25) == 0:
        top_up(world)


def room_in_traffic(world: City, car: Commuter) -> float:
    """The metres that are free before the car in front, or before a line that it may not cross."""
    junction = car.to
    here = [other for other in world.traffic if other.to == junction]
    ahead = [other for other in here if other.way == car.way and other.along > car.along]
    room = min(other.along for other in ahead) - car.along - SPACING if ahead else math.inf
    if STOP_LINE - DECIDING <= car.along <= STOP_LINE:
        colour = light(junction, car.way, world.seconds, world.settings.green_time)
        if colour is Light.RED:
            car.cleared = False
        elif colour is Light.GREEN and not car.cleared:
            # Never enter a junction that you cannot leave: this is what prevents gridlock.
            free = room_beyond(world, car) > SPACING and all(other.cleared for other in ahead)
            free &= world.distance(junction) > STREET / 2 + 2 or world.player.y > 0
            car.cleared = free and not any(o.cleared and paths_cross(car, o) for o in here)
    if not car.cleared:
        return min(room, STOP_LINE - car.along)
    return min(room, crossing_length(car.turn) - car.along + room_beyond(world, car) - SPACING)


def room_beyond(world: City, car: Commuter) -> float:
    """How far the last car in the street that it will take has got."""
    way = (car.way + car.turn) % 4
    beyond = next_junction(car.to, way)
    queue = [other.along for other in world.traffic if other.to == beyond and other.way == way]
    return min(queue, default=0) + BLOCK


def paths_cross(car: Commuter, other: Commuter) -> bool:
    facing = (car.way - other.way) % 4 == 2
    return -1 in (car.turn, other.turn) if facing else car.way != other.way


def room_before(world: City, car: Commuter) -> float:
    """The same, for whatever is not traffic: the player, the police, an empty car."""
    room, others = math.inf, list[Car]((*world.loose, *world.runners))
    if world.mode is not Mode.SHOPPING and world.player.y < 2:
        others.append(world.player)
    for other in near(others, car.x, car.z, 18 if car.along < 0 else 9):
        ahead, right = relative(car.x, car.z, car.heading, other.x, other.z)
        if ahead > 0 and abs(right) < CORRIDOR:
            room = min(room, ahead - SPACING)
    return room


def advance(world: City, car: Commuter, room: float) -> None:
    seconds, room = set_off(car, world.tick), max(room, 0.0)
    cruise = world.settings.traffic_speed
    if car.turn and car.along > STOP_LINE:
        cruise = max(CORNERING * cruise, car.speed - BRAKING * seconds)
    # Stopping from a speed v takes v² / 2b metres, so the room allows a speed of √(2b × room).
    speed = min(cruise, car.speed + ACCELERATION * seconds, math.sqrt(2 * BRAKING * room))
    car.speed, car.pedal = speed, -1.0 if speed < car.speed or speed == 0 else 1.0
    if car.speed == 0:
        return
    car.along += min(car.speed * seconds, room)
    if car.along <= STOP_LINE + 1e-6:  # rounding must not carry it over the line
        car.along = min(car.along, STOP_LINE)
    elif car.along >= crossing_length(car.turn):
        car.along -= crossing_length(car.turn) + BLOCK
        car.way = (car.way + car.turn) % 4
        car.to, car.cleared = next_junction(car.to, car.way), False
        car.turn = choose_turn(world, car.to, car.way)
    put_on_rails(car)


def choose_turn(world: City, junction: Point, way: int) -> int:
    turns = [turn for turn in (-1, 0, 0, 1) if in_town(*next_junction(junction, (way + turn) % 4))]
    return world.dice.pick(turns)


def crossing_length(turn: int) -> float:
    return QUARTER * (STREET / 2 - turn * LANE) if turn else STREET


def put_on_rails(car: Commuter) -> None:
    """A lane is a straight line, and a turn is a quarter of a circle."""
    ahead, right, angle = car.along, 0.0, 0.0
    if car.turn and car.along > 0:
        radius = STREET / 2 - car.turn * LANE
        angle = car.along / radius
        ahead, right = radius * math.sin(angle), car.turn * radius * (1 - math.cos(angle))
    car.x, car.z = offset(*car.to, car.way * QUARTER, ahead - STREET / 2, LANE + right)
    car.heading += wrap_angle(car.way * QUARTER + car.turn * angle - car.heading)


def fill(world: City) -> None:
    for _try in range(3 * world.settings.traffic):
        if len(world.traffic) < world.settings.traffic:
            add(world, (0, FORGOTTEN))


def top_up(world: City) -> None:
    """Cars that are far from the player make way for others around the corner, out of sight, so
    that few of them are enough to fill the streets."""
    count, among_them = world.settings.traffic, in_town(*world.here) and world.player.y < 10
    if len(world.traffic) > count:
        remove(world, world.traffic[-1])
    elif len(world.traffic) < count:
        add(world, NEARBY if among_them else (0, math.inf), hidden=among_them)
    elif among_them and world.traffic:
        car = world.dice.pick(world.traffic)
        far = world.distance(car) > FORGOTTEN and not land.in_view(world.here, (car.x, car.z))
        if far and add(world, NEARBY, hidden=True):
            remove(world, car)


def add(world: City, between: tuple[float, float], hidden: bool = False) -> bool:
    """Tries a few places for a new car, and says whether one was free."""
    dice = world.dice
    for _try in range(8):
        junction, way, model = dice.pick(JUNCTIONS), dice.roll(0, 3), dice.pick(MODELS)
        if not in_town(*next_junction(junction, (way + 2) % 4)):
            continue
        car = Commuter(
            x=0, z=0, heading=0, stride=STRIDE, model=model, colour=colour_for(world, model),
            to=junction, way=way, turn=choose_turn(world, junction, way),
            along=dice.uniform(-55, -25),
        )  # fmt: skip
        put_on_rails(car)
        if (
            between[0] < world.distance(car) < between[1]
            and not near([*world.traffic, *world.loose, world.player], car.x, car.z, 14)
            and not (hidden and land.in_view(world.here, (car.x, car.z)))
        ):
            car.speed = world.settings.traffic_speed / 2
            world.traffic.append(car)
            return True
    return False


def remove(world: City, car: Commuter) -> None:
    """The last car takes its place in the list, so that the others keep their turn to move."""
    last = world.traffic.pop()
    if last is not car:
        world.traffic[world.traffic.index(car)] = last


def colour_for(world: City, model: str) -> str:
    return "" if model == "taxi" else world.dice.pick(COLOURS)
