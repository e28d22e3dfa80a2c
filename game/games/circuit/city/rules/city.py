"""One tick of the city: the player moves, and then everyone else."""

import math

from game.engine.clock import ticks
from game.engine.events import Refused
from game.engine.world import Start
from game.games.circuit import CircuitSave
from game.games.circuit.city.actions import CHOOSE, HORN, LEAVE, SIREN, USE
from game.games.circuit.city.rules import (
    aviation,
    boarding,
    land,
    parking,
    police,
    shops,
    traffic,
    weapons,
)
from game.games.circuit.city.rules.events import Arrested
from game.games.circuit.city.rules.jobs import board
from game.games.circuit.city.rules.jobs import shift as task
from game.games.circuit.city.rules.state import (
    FEET,
    City,
    Commuter,
    Mode,
    Motor,
    Runner,
    Wanted,
    near,
)
from game.games.circuit.city.rules.streets import LANE, LINES
from game.games.circuit.city.rules.town import WORKPLACES
from game.games.circuit.rules.outing import (
    attend,
    conditions,
    drive_player,
    feel_blow,
    pick_up_coins,
    set_out,
)
from game.games.circuit.rules.settings import CircuitSettings
from game.locale import N_
from game.world3d.rules.car import Car, Pose
from game.world3d.rules.collisions import Walls, hit_car, hit_walls
from game.world3d.rules.walking import Gait, walk
from game.world3d.rules.wheels import Conditions

START = Pose(LINES[3] + LANE, 0, 186, 0)  # a shop on the left, and the pizzeria just ahead
BAREFOOT, IN_TRAINERS = Gait(5, 2.5, 3), Gait(10, 5, 3)


def begin(start: Start, settings: CircuitSettings, save: CircuitSave) -> City:
    world = City(
        **set_out(start, settings, save),
        cars=[Car(x=START.x, z=START.z, heading=START.heading)],
        planes=aviation.on_stands(),
        items=set(save.items),
        gilded=set(save.gilded),
    )
    traffic.fill(world)
    return world


def step(world: City) -> None:
    attend(world)
    around = conditions(world)
    match world.mode:
        case Mode.DRIVING:
            go_by_car(world, around)
        case Mode.WALKING:
            go_on_foot(world)
        case Mode.FLYING:
            aviation.step(world)
        case Mode.SHOPPING:
            go_shopping(world)
    if world.controls.pressed(USE):
        boarding.use(world)
    pick_up_coins(world, world.player.x, world.player.y, world.player.z)
    board.step(world)
    weapons.step(world)
    traffic.step(world)
    parking.step(world, around)
    police.step(world, around)
    if police.under_arrest(world):
        arrest(world)


def go_by_car(world: City, around: Conditions) -> None:
    car = world.player
    drive_player(world, around)
    for other in parking.vehicles_near(world, car.x, car.z):
        bump(world, car, other)
    feel_blow(world, hit_obstacles(world, car))
    signal(world)


def hit_obstacles(world: City, player: Car) -> float:
    """Buildings, trees, aircraft and the shore. Returns the force of the hardest blow."""
    force = land.hit_town(player, world.vehicle)
    if planes := near(world.planes, player.x, player.z, 20):
        force = max(force, hit_walls(player, world.vehicle, Walls(map(aviation.hull, planes))))
    return max(force, parking.keep_ashore(player))


def bump(world: City, car: Car, other: Motor) -> None:
    """Traffic stays on its rails if it is only nudged. Anything else is shoved."""
    vehicle, against, bounce = world.vehicle, other.vehicle, world.settings.bounce
    trial = Car(x=car.x, y=car.y, z=car.z, heading=car.heading, speed=car.speed, slip=car.slip)
    force = hit_car(trial, other, vehicle, 0, world.tick, against=against, gives=0)
    if (trial.x, trial.z) == (car.x, car.z):
        return  # they do not touch
    (vx, vz), east, south = car.velocity(), other.x - car.x, other.z - car.z
    charge = (vx * east + vz * south) / (math.hypot(east, south) or 1)  # the player's own part
    gives = 0.8 if vehicle.crush else 0.5
    if isinstance(other, Commuter) and force < police.RAMMING[0]:
        gives = 0
    elif not isinstance(other, Runner):
        other = parking.loosen(world, other)
    hit_car(car, other, vehicle, bounce, world.tick, against=against, gives=gives)
    feel_blow(world, force)
    if isinstance(other, Runner) and charge < force / 2:
        world.wanted.excused_until = world.tick + ticks(police.EXCUSE)
    else:
        police.rammed(world, min(charge, force))


def signal(world: City) -> None:
    """Until a horn is bought, its button works a police car's siren too."""
    hooting = world.controls.pressed(HORN) and "horn" not in world.items
    if world.model == "police":
        world.siren ^= world.controls.pressed(SIREN) or hooting
    elif world.controls.pressed(SIREN):
        world.emit(Refused(N_("Only a police car has a siren.")))
    elif hooting:
        world.emit(Refused(N_("Buy a horn in a shop first.")))


def go_on_foot(world: City) -> None:
    walker = world.player
    walk(walker, IN_TRAINERS if "trainers" in world.items else BAREFOOT, land.floor, world.tick)
    heading, speed = walker.heading, walker.speed
    for car in parking.vehicles_near(world, walker.x, walker.z):
        hit_car(walker, car, FEET, 0, world.tick, against=car.vehicle, gives=0)
    hit_obstacles(world, walker)
    walker.heading, walker.speed, walker.slip = heading, speed, 0.0  # people slide, not bounce
    walker.ground = walker.y


def go_shopping(world: City) -> None:
    shops.browse(world)
    if world.controls.pressed(CHOOSE) and not world.serving:
        shops.buy(world)
    elif world.controls.pressed(LEAVE):
        boarding.use(world)


def arrest(world: City) -> None:
    if world.shift:
        task.end(world, world.shift, N_("You lost your job."))
    boarding.leave_vehicle(world)
    boarding.stand_at(world, WORKPLACES["officer"])
    world.wanted = Wanted()
    world.emit(Arrested())
