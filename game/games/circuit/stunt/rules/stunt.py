"""The stunt park. `step` runs 120 times a second; lengths are in metres and speeds in m/s."""

from game.engine.world import Start
from game.games.circuit import CircuitSave
from game.games.circuit.rules.country import hit_trees
from game.games.circuit.rules.outing import (
    RETURN,
    attend,
    conditions,
    drive_player,
    feel_blow,
    pick_up_coins,
    send_back,
    set_out,
)
from game.games.circuit.rules.settings import CircuitSettings
from game.games.circuit.stunt.rules import boxes, loops
from game.games.circuit.stunt.rules.park import HALF, NORTH, park
from game.games.circuit.stunt.rules.state import Stunt
from game.world3d.rules.blocks import hit_blocks
from game.world3d.rules.car import Car, Pose
from game.world3d.rules.collisions import hit_fence

CENTRE = Pose(0, 0, 0, NORTH)


def begin(start: Start, settings: CircuitSettings, save: CircuitSave) -> Stunt:
    return Stunt(**set_out(start, settings, save), cars=[Car(x=0, z=0, heading=NORTH)])


def step(world: Stunt) -> None:
    car, vehicle, land = world.player, world.vehicle, park()
    attend(world)
    if world.controls.pressed(RETURN):
        world.ride = None
        send_back(world, CENTRE)
    if world.ride:
        loops.ride_on(world, world.ride)
    else:
        drive_player(world, conditions(world))
        loops.enter(world)
        solids = hit_blocks(car, vehicle, land.blocks), hit_trees(car, vehicle, land.walls)
        feel_blow(world, max(*solids, hit_fence(car, HALF - 3, HALF - 3)))
        boxes.break_piles(world)
    boxes.step_boxes(world)
    pick_up_coins(world, car.x, car.y, car.z)
