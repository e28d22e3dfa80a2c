"""Who takes part, where they start, and when more come."""

import math
from bisect import insort

from game.engine.clock import ticks
from game.engine.geometry import Point
from game.games.tanks.rules.crews import CREWS
from game.games.tanks.rules.events import Arrived
from game.games.tanks.rules.geography import AIRFIELD, FLAK, HALF, camp_z, lakeside
from game.games.tanks.rules.infantry import Soldier
from game.games.tanks.rules.kinds import KINDS, PLAYERS_STRIDE, TANKS
from game.games.tanks.rules.land import land
from game.games.tanks.rules.orders.words import ALLIES, ENEMIES
from game.games.tanks.rules.state import Arrival, Battle
from game.games.tanks.rules.units import BLUE, RED, SIDES, Task, Unit
from game.games.tanks.rules.weapons import GRENADES, WEAPONS, Role

MOST_SOLDIERS = 60  # standing, on one side
TANK_GAP = 14.0
OUTPOST = 215.0  # two soldiers in three start this far from the village
TRUCK_LANE = 320.0
PLANES_FROM = HALF + 100
DROP_EVERY = 60.0
PATROL = (760, -200), (775, 50), (720, 260), (640, 170), (540, 100), (520, -120), (620, -250)
HOMES = {"truck": 48, "tandem": 40, "utility": 75, "bike": -50, "quad": -62}  # x, in each camp
PARKED: dict[str, tuple[Point, float]] = {  # what waits for the player, and its heading
    "jeep": ((-22, 662), 0),
    "bike": ((-14, 662), 0),
    "quad": ((-9, 662), 0),
    "truck": ((14, 664), 0),
    "drone": ((-32, 662), 0),
    "gunship": ((-48, 676), 0),
    "utility": ((-48, 702), 0),
    "tandem": ((-22, 702), 0),
    "jet": (AIRFIELD, 0),
    "flak": (FLAK, 0),
    "gunboat": (lakeside(3.95, 0.955), 0.9),
    "submarine": (lakeside(3.87, 0.945), 0.9),
}


def enlist(world: Battle, key: str, side: int, at: Point, heading: float | None = None) -> Unit:
    """A new unit on the ground or on the water, facing the enemy's camp unless told otherwise."""
    kind, (x, z), number = KINDS[key], at, world.enlisted
    unit = Unit(
        number=number, key=key, role=kind.role, side=side,
        x=x, y=max(land().height(x, z), 0), z=z,
        heading=side * math.pi if heading is None else heading,
        health=kind.health, full_health=kind.health, bullets=kind.bullets[0], passengers=kind.seats,
        weapon=kind.weapon, stock=WEAPONS[kind.weapon].stock if kind.weapon else 0,
        stride=kind.stride, since=world.tick - 13 * number % kind.stride,  # so that they take turns
        seen_at=world.tick, task=Task.FIGHT if kind.role is Role.TANK else Task.WAIT,
    )  # fmt: skip
    unit.ground = unit.y
    world.units[number] = unit
    world.enlisted += 1
    world.file(unit)
    return unit


def enlist_soldier(world: Battle, side: int, at: Point, rockets: bool = False) -> Soldier:
    soldier, (x, z) = world.infantry.add(world.tick), at
    soldier.side, soldier.health = side, world.settings.soldier_health
    soldier.rockets, soldier.stock = rockets, 0 if rockets else 2
    soldier.put(x, max(land().height(x, z), 0), z, side * math.pi)
    soldier.goal_x, soldier.goal_z, soldier.lane = x, camp_z(1 - side), world.dice.uniform(-55, 55)
    world.file(soldier)
    return soldier


def has_room(world: Battle, side: int) -> bool:
    return len(world.infantry.standing(side)) < MOST_SOLDIERS


def park(world: Battle, key: str) -> Unit:
    """One of the player's vehicles, empty, in its place."""
    vehicle = enlist(world, key, BLUE, *PARKED[key])
    vehicle.computer = vehicle.active = False
    vehicle.bullets = vehicle.kind.bullets[1]
    return vehicle


def home_of(unit: Unit) -> Point:
    if not unit.computer:
        return PARKED[unit.key][0]
    behind = 1.09 if unit.role is Role.HELICOPTER else 1.02
    return HOMES[unit.key] * (1 - 2 * unit.side), camp_z(unit.side) * behind


def expect(world: Battle, seconds: float, key: str, side: int) -> None:
    insort(world.arrivals, Arrival(world.tick + ticks(seconds), key, side), key=lambda a: a.tick)


def welcome_arrivals(world: Battle) -> None:
    while world.arrivals and world.arrivals[0].tick <= world.tick:
        arrival = world.arrivals.pop(0)
        unit = send_in(world, arrival.key, arrival.side)
        world.emit(Arrived(unit.label, SIDES[unit.side]))
        if arrival.key == "transport":
            expect(world, DROP_EVERY, "transport", arrival.side)


def send_in(world: Battle, key: str, side: int) -> Unit:
    """A plane comes from beyond its own edge of the map, and anything else from its camp."""
    dice, south = world.dice, 1 - 2 * side
    if KINDS[key].role is Role.PLANE:
        x = dice.uniform(-300, 300) if key == "fighter" else 22.0 * south
        unit = enlist(world, key, side, (x, PLANES_FROM * south))
        unit.y, unit.speed, unit.flying = 110.0, 70.0, True
    else:
        unit = enlist(world, key, side, (0, 0))
        x, z = home_of(unit)
        unit.x, unit.z = x, z + dice.uniform(-8, 8) * (unit.role is Role.RIDER)
        unit.y = unit.ground = land().height(unit.x, unit.z)
        unit.lane = dice.uniform(-220, 220) if key != "truck" else dice.pick((-1, 1)) * TRUCK_LANE
        world.file(unit)
    unit.task = Task.OUT
    return unit


def muster(world: Battle, model: str) -> None:
    hero = enlist(world, "hero", BLUE, (0, camp_z(BLUE)))
    hero.computer, hero.active, hero.stock = False, False, GRENADES.stock
    world.unfile(hero)
    muster_tanks(world, model)
    for key in PARKED:
        park(world, key)
    for side in (BLUE, RED):
        muster_soldiers(world, side)
        for key in ("bike", "bike", "quad", "quad", "truck"):
            send_in(world, key, side)
        for key, seconds in (("tandem", 12), ("utility", 26)):
            helicopter = send_in(world, key, side)
            helicopter.task, helicopter.until = Task.WAIT, ticks(seconds)
        expect(world, 25, "transport", side)
    for _pair in range(2):
        expect(world, 35, "fighter", RED)
    for key, slot in (("patrol", 0), ("patrol", 4), ("red_submarine", 6), ("red_submarine", 1)):
        enlist(world, key, RED, PATROL[slot]).waypoint = slot


def muster_tanks(world: Battle, model: str) -> None:
    for side, names in ((BLUE, ("", *ALLIES)), (RED, ENEMIES)):
        first = world.dice.roll(0, 2)
        for number, name in enumerate(names):
            key = TANKS[(first + number) % 3] if name else model
            tank = enlist(world, key, side, (TANK_GAP * (0, -1, 1, 2)[number], camp_z(side)))
            if crew := CREWS.get(name):
                tank.name, tank.task = name, Task.OUT
                tank.post, tank.until = world.dice.pick(crew.posts), ticks(crew.hour)
            health = world.settings.tank_health if name else world.settings.own_health
            tank.health = tank.full_health = health
    world.tank.computer, world.tank.stride, world.tank.since = (
        False,
        PLAYERS_STRIDE,
        -PLAYERS_STRIDE,
    )


def muster_soldiers(world: Battle, side: int) -> None:
    south = 1 - 2 * side
    for number in range(world.settings.soldiers):
        x, z = world.dice.uniform(-55, 55), (OUTPOST + world.dice.uniform(-20, 20)) * south
        if number % 3 == 2:
            x, z = -7 + TANK_GAP * (number % 4 - 1), camp_z(side) - (18 + number) * south
        enlist_soldier(world, side, (x, z), rockets=number % 6 == 0)
