"""The open country that maps are laid in: hills, a river and woods, all clear of the roads."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

import numpy as np

from game.engine.dice import Dice
from game.engine.geometry import Point
from game.engine.noise import smooth, white
from game.locale import N_
from game.world3d.rules.car import Car
from game.world3d.rules.collisions import Wall, Walls, hit_walls
from game.world3d.rules.terrain import Hill, Reals, Tree, lattice, raise_hills, ramp
from game.world3d.rules.vehicles import Surface, Vehicle

RIVER_WIDTH, RIVER_DEPTH, WATER_LEVEL = 26.0, 0.8, -0.9
TREES, TRUNK, TREE_HEIGHT = 2200, 0.45, 5.0
ARCH = 10.5  # the legs of a gantry or an arch are this far from the middle of the road
MEADOW = Surface(N_("Grass"), "#9a8a4e", grip=0.9, pace=0.85, rough=0.5)

type Clearance = Callable[[Reals, Reals], Reals]  # how far points are from all that is built


class River(NamedTuple):
    middle: Callable[[Any], Any]  # its x at each z; or its z at each x, if it flows east
    flows_east: bool = False

    def distance(self, x: Any, z: Any) -> Any:
        return abs(z - self.middle(x) if self.flows_east else x - self.middle(z))


def scatter_hills(seed: int, count: int, half: float, clearance: Clearance) -> list[Hill]:
    """Hills of 5 to 26 m, wherever there is room for most of one."""
    dice = Dice(seed)
    draws = [
        (dice.uniform(-half, half), dice.uniform(-half, half), dice.uniform(5, 26))
        for _try in range(12 * count)
    ]
    x, z, heights = np.array(draws).T
    radii = 45 + 3 * heights
    fits = np.flatnonzero(clearance(x, z) > 0.6 * radii + 20)[:count]
    return [Hill(*row) for row in np.stack([x, z, radii, heights], 1)[fits].tolist()]


def shape_land(
    cells: int, cell: float, hills: Iterable[Hill], clearance: Clearance, river: River
) -> Reals:
    """The heights of a terrain."""
    x, z = lattice(cells, cell)
    from_river = river.distance(x, z)
    heights = raise_hills(x, z, hills) * ramp(clearance(x, z), 42, 110) * ramp(from_river, 25, 150)
    bed = ramp(from_river, RIVER_WIDTH / 2 + 7, RIVER_WIDTH / 2 - 7) * (WATER_LEVEL - RIVER_DEPTH)
    return np.where(heights > 0.3, heights, 0) + bed  # a plain is quite level, for roads to lie on


def plant(
    seed: int, half: Point, clearance: Clearance, river: River, count: int = TREES
) -> list[Tree]:
    """Woods wherever a noise is high, and many trees by the roads, where they show the speed."""
    across, down, luck, kinds, sizes = white(seed, 5, 14 * count).astype(np.float64)
    x, z = (2 * across - 1) * half[0], (2 * down - 1) * half[1]
    from_road = clearance(x, z)
    wooded = ramp(smooth(seed, x / 110, z / 110), 0.42, 0.62)
    chance = (0.08 + 0.6 * wooded) * (0.22 + ramp(from_road, 75, 25)) + 0.2 * (from_road < 28)
    free = (from_road > 19) & (river.distance(x, z) > RIVER_WIDTH)
    planted = np.flatnonzero(free & (luck < chance))[:count]
    names = np.where(kinds < 0.45, "broadleaf", np.where(kinds < 0.75, "fir", "birch"))
    columns = (values[planted].tolist() for values in (x, z, names, 0.8 + 0.55 * sizes))
    return list(map(Tree, *columns, strict=True))


def trunks(trees: Iterable[Tree]) -> list[Wall]:
    return [Wall((x, z), (x, z), TRUNK) for x, z, *_rest in trees]


def hit_trees(car: Car, vehicle: Vehicle, woods: Walls) -> float:
    """A big jump clears them."""
    return hit_walls(car, vehicle, woods) if car.y - car.ground < TREE_HEIGHT else 0.0
