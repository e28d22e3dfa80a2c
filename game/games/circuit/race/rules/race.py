"""The race. `step` runs 120 times a second; lengths are in metres and speeds in m/s."""

from game.engine.clock import DT, TICKS_PER_SECOND
from game.engine.geometry import approach
from game.engine.world import Phase, Start
from game.games.circuit import CircuitSave
from game.games.circuit.race.rules import laps, rivals
from game.games.circuit.race.rules.oval import EDGE, FIELD, Oval, oval
from game.games.circuit.race.rules.state import (
    LIVERIES,
    GreenLight,
    LeftTrack,
    Race,
    Racer,
    RedLight,
)
from game.games.circuit.rules.garage import OFFERS
from game.games.circuit.rules.outing import (
    attend,
    conditions,
    drive_player,
    feel_blow,
    pick_up_coins,
    set_out,
    straighten,
)
from game.games.circuit.rules.settings import CircuitSettings
from game.world3d.rules.collisions import hit_car, hit_fence, hit_walls
from game.world3d.rules.road import Road
from game.world3d.rules.wheels import Conditions, drive

FIRST_ROW, ROW, PAIR = 12.0, 9.0, 3.5  # the grid: from the line, between rows, from the middle
PLAYER_SLOT = 6  # counting from 0
# Rivals take turns to move, several ticks at a time, and more of them when far from the player.
NEAR, NEAR_STRIDE, FAR_STRIDE = 45.0, 6, 12
TOW_WIDTH, TOW_TIME = 1.9, 1.2  # metres to each side of a car; seconds to build


def begin(start: Start, settings: CircuitSettings, save: CircuitSave) -> Race:
    world = Race(**set_out(start, settings, save), cars=[], lap_record=save.best_lap)
    line_up(world, oval().road)
    return world


def grid_slot(slot: int) -> tuple[float, float]:
    """How far along and aside a place on the starting grid is."""
    return -FIRST_ROW - ROW * (slot // 2), PAIR if slot % 2 else -PAIR


def line_up(world: Race, road: Road) -> None:
    count = world.settings.rivals
    slots = list(range(count + 1))
    slots.insert(0, slots.pop(min(PLAYER_SLOT, count)))
    # Talents are spread evenly and dealt by chance, so that every race has a fast rival.
    ranks = sorted(range(1, count + 1), key=lambda _rank: world.dice.uniform())
    liveries = sorted(LIVERIES, key=lambda livery: livery != OFFERS[world.model].livery)
    for number, slot in enumerate(slots):
        along, aside = grid_slot(slot)
        x, z = road.point(along, aside)
        car = Racer(
            x=x, z=z, heading=road.heading(along), number=number, livery=liveries[number],
            along=along % road.length, aside=aside, progress=along,
            home=rivals.LANES[2 * (slot % 2)], lane=aside, line=aside,
        )  # fmt: skip
        if number:
            car.talent = (ranks[number - 1] - world.dice.uniform(0, 0.5)) / count
        world.cars.append(car)
    world.place = slots[0] + 1


def step(world: Race) -> None:
    land, player = oval(), world.player
    attend(world)
    if world.tick <= world.green:
        count_down(world)
        return

    around = conditions(world)
    if world.tick % rivals.THINK_EVERY == 0:
        feel_slipstream(world, player, rivals.neighbours(world, player, land.road))
    move(world, player, land, around)
    for car in world.cars[1 + world.tick % NEAR_STRIDE :: NEAR_STRIDE]:
        if car.due(world.tick) or car.was is None:
            near = abs(car.x - player.x) + abs(car.z - player.z) < NEAR
            car.stride = NEAR_STRIDE if near else FAR_STRIDE
            if (world.tick + NEAR_STRIDE * car.number) % rivals.THINK_EVERY < car.stride:
                others = rivals.neighbours(world, car, land.road)
                feel_slipstream(world, car, others)
                rivals.think(world, car, land.road, others)
            move(world, car, land, around)

    pick_up_coins(world, player.x, player.y, player.z)
    watch_edge(world)
    if world.tick % 30 == 0 and world.phase is Phase.PLAY:
        laps.count_place(world)


def count_down(world: Race) -> None:
    seconds, rest = divmod(world.green - world.tick + 1, TICKS_PER_SECOND)
    if world.tick == world.green:
        world.emit(GreenLight())
    elif rest == 0:
        world.emit(RedLight(seconds))


def move(world: Race, car: Racer, land: Oval, around: Conditions) -> None:
    if car is world.player:
        drive_player(world, around)
    else:
        drive(car, world.vehicle, land.surface(car.aside, car.y), around, world.tick)
    if car.steer == 0 and abs(car.aside) < EDGE:
        straighten(world, car, land.road.heading(car.along))
    collide(world, car, land)
    car.along, car.aside = land.road.relocate(car.along + car.speed * car.stride * DT, car.x, car.z)
    laps.count_progress(world, car, land.road)


def feel_slipstream(world: Race, car: Racer, around: rivals.Neighbours) -> None:
    """A car opens a hole in the air, and whoever follows it closely can go faster."""
    sheltered = any(
        gap > 0 and abs(other.aside - car.aside) < TOW_WIDTH and other.speed > 20
        for gap, other in around
    )
    car.tow = approach(car.tow, sheltered, rivals.THINK_EVERY * DT / TOW_TIME)
    car.boost = 1 + car.tow * world.settings.slipstream / 100


def collide(world: Race, car: Racer, land: Oval) -> None:
    vehicle, player = world.vehicle, world.player
    force = 0.0
    if abs(car.aside) > EDGE - 3:  # nothing stands on the road
        force = max(hit_walls(car, vehicle, land.walls), hit_fence(car, FIELD[0] - 3, FIELD[1] - 3))
    if car is player:  # each rival tests itself against the player, when its turn comes
        feel_blow(world, force)
        return
    for other in world.cars:
        in_line = -3.5 < other.aside - car.aside < 3.5
        if in_line and abs(other.x - car.x) + abs(other.z - car.z) < 10 and other is not car:
            force = hit_car(car, other, vehicle, world.settings.bounce, world.tick)
            if other is player:
                feel_blow(world, force)


def watch_edge(world: Race) -> None:
    car = world.player
    off_track = abs(car.aside) > EDGE - (0.5 if world.off_track else 0)  # it must be well back on
    if off_track and not world.off_track:
        world.emit(LeftTrack())
    world.off_track = off_track
