"""The grand track. `step` runs 120 times a second; lengths are in metres and speeds in m/s."""

from dataclasses import dataclass, field
from typing import override

from game.engine.events import Event
from game.engine.world import Start
from game.games.circuit import CircuitSave
from game.games.circuit.rules.country import hit_trees
from game.games.circuit.rules.course import Ride, follow_route
from game.games.circuit.rules.events import Fell, SentBack
from game.games.circuit.rules.outing import (
    RETURN,
    attend,
    conditions,
    drive_player,
    feel_blow,
    pick_up_coins,
    set_out,
)
from game.games.circuit.rules.settings import CircuitSettings
from game.games.circuit.track.rules.layout import HALF, Layout, layout
from game.locale import N_
from game.world3d.rules.blocks import hit_blocks
from game.world3d.rules.car import Car
from game.world3d.rules.collisions import hit_fence
from game.world3d.rules.route import hit_flank
from game.world3d.rules.vehicles import Surface

START = -14.0  # along: just before the line
FALL = 5.0  # metres: landing so much lower, and off the route, is one
SECTORS = 8  # a lap has been on the route in each
RUN_UP = 30.0  # metres before a pad, where a fallen car is put back


@dataclass(slots=True, kw_only=True)
class Track(Ride):
    laps: int = 0
    sectors: set[int] = field(default_factory=set)  # those of this lap so far

    @property
    @override
    def course(self) -> Layout:
        return layout()

    @override
    def floor(self, x: float, z: float) -> float:
        return layout().floor(x, self.player.y, z)

    @override
    def surface(self, car: Car) -> Surface:
        return layout().surface(car.x, car.y, car.z, self.on_route)

    @property
    def stranded(self) -> bool:
        """Whether the player is on the ground, away from the road."""
        return not self.player.flying and not self.surface(self.player).paved


class Toured(Event, says=N_("Lap {number} of the grand track!"), saves=True):
    number: int


def begin(start: Start, settings: CircuitSettings, save: CircuitSave) -> Track:
    world = Track(**set_out(start, settings, save), cars=[Car(x=0, z=0, heading=0)])
    world.put_at(START % layout().route.length)
    return world


def step(world: Track) -> None:
    car, vehicle, land = world.player, world.vehicle, layout()
    attend(world)
    if world.controls.pressed(RETURN):
        put_back(world)
    landing = drive_player(world, conditions(world))
    blows = (
        hit_flank(car, vehicle, land.route),
        hit_blocks(car, vehicle, land.blocks),
        hit_trees(car, vehicle, land.walls),
        hit_fence(car, HALF - 3, HALF - 3),
    )
    feel_blow(world, max(blows))
    follow_route(world)
    if landing and landing.drop > FALL and world.stranded:
        world.falls += 1
        world.emit(Fell(world.falls))
    count_lap(world)
    pick_up_coins(world, car.x, car.y, car.z)


def put_back(world: Track) -> None:
    """From the road, back to the start. From anywhere else, back to the last nitro pad."""
    pads = [pad for pad in layout().pads if pad < world.along]
    if pads and not world.on_route:
        world.put_at(pads[-1] - min(RUN_UP, pads[-1]))
    else:
        world.put_at(START % layout().route.length)
        world.sectors.clear()
    world.emit(SentBack())


def count_lap(world: Track) -> None:
    sector = int(world.along / layout().route.length * SECTORS)
    if sector == 0 and len(world.sectors) == SECTORS:
        world.laps += 1
        world.sectors.clear()
        world.emit(Toured(world.laps))
    if sector <= len(world.sectors) + 1 and world.on_route:  # one may be missed, after a fall
        world.sectors.update(range(sector + 1))
