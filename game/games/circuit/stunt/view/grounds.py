"""The park as it is seen: one tile's models, placed nine times in the countryside."""

import math
from collections.abc import Sequence
from functools import cache
from typing import override

import numpy as np

from game.engine.geometry import Point
from game.games.circuit.stunt.rules import park as plan
from game.games.circuit.stunt.rules.features import (
    Feature,
    Kicker,
    Loop,
    Pile,
    Plateau,
    Tent,
    Tunnel,
)
from game.games.circuit.stunt.view import apparatus
from game.games.circuit.view import fixtures
from game.games.circuit.view.countryside import Countryside, by_the_way, fence
from game.games.circuit.view.scene import Set
from game.games.circuit.view.supplies import BRIGHT, Building
from game.render.three.arrays import Array
from game.render.three.camera import Camera
from game.render.three.instances import MATRIX, POSITION, TINT, place
from game.render.three.kit import disc, lathe
from game.render.three.mesh import Paint, join, rotation
from game.render.three.quality import Quality
from game.render.three.textures import Texture
from game.world3d.rules.car import Pose
from game.world3d.rules.road import Road
from game.world3d.rules.terrain import lattice
from game.world3d.view import materials, shadows
from game.world3d.view.materials import U, mottled
from game.world3d.view.roads import Ribbon, add_road

PILES_WITHIN = 220.0  # metres
BALLOONS = [(-70, 60, -330), (150, 85, -480), (390, 70, 90), (-330, 75, 260), (120, 55, 330)]
UNDERGROWTH = {
    "tuft": (420, 9, 22),
    "flowers": (200, 10, 26),
    "bush": (70, 15, 34),
    "rock": (24, 15, 36),
}


class Grounds(Set):
    def __init__(self) -> None:
        super().__init__()
        land, stage = plan.park(), self.stage
        self.walls, self.show = land.walls, Pose(-1, 0, -52, 0.12)
        self.box = stage.add(apparatus.crate(), reach=PILES_WITHIN)
        self.box_shadow = stage.add(shadows.blob(6).scaled(0.85), reach=60)
        whole = apparatus.pile()
        pile = stage.add(
            whole, whole.only(abs(whole.normals()[:, 2]) > 0.5), changes=(70,), reach=PILES_WITHIN
        )
        self.piles = _stand(pile, land.piles)
        shape = apparatus.pile_shape().painted(shadows.SHADE)
        self.pile_shadows = shadows.flattened(stage.add(shape, reach=60), self.piles)

        half = plan.APART / 2
        streets = [Road([(0, 0), end], plan.WIDTH, False) for end in ((0, -half), (half, 0))]
        built, shades = self._furniture()
        self.country = Countryside(
            stage,
            land.terrain,
            plan.from_road(*lattice(plan.CELLS, plan.CELL)) < 42,
            land.trees,
            plan.RIVER,
            built=[
                *built,
                *self._roads(land.ring, streets[0]),
                self._flags(),
                fence(stage, land.terrain, plan.HALF, plan.HALF),
            ],
            shadows=shades,
            undergrowth={name: _sown(land.ring, streets, name) for name in UNDERGROWTH},
            balloons=[(x + t.x, y, z + t.z) for t in plan.TILES[::2] for x, y, z in BALLOONS],
        )

    @override
    def instances(
        self, camera: Camera, quality: Quality, now: float, wind: Point, sunny: bool, snowed: bool
    ) -> list[Array]:
        return self.country.instances(camera, quality, now, wind, sunny, snowed)

    def _roads(self, ring: Road, street: Road) -> list[Array]:
        """Streets lie under the ring, and a painted circle hides where they meet."""
        stage, half = self.stage, plan.WIDTH / 2
        north = add_road(
            stage, street, [Ribbon(-half, half, _earth(materials.VERGE), 3)], reach=600
        )
        round_ = add_road(stage, ring, [Ribbon(-half, half, _earth(materials.ROAD), 3)], reach=600)
        tarmac = Paint(texture=materials.asphalt().texture, metres=14, exposed=0.5, layer=2)
        plaza = disc(17, 20, tarmac).turned(pitch=-math.pi / 2)
        for radius, colour in ((16, "#f0f0ea"), (6, "#ffd21f")):
            paint = Paint(colour, exposed=0.3, layer=materials.MARKING)
            plaza += lathe([(radius, 0), (radius - 0.7, 0.001)], 20, paint)
        turns = [Feature(t.x, t.z, n * math.pi / 2) for t in plan.TILES for n in range(4)]
        return [
            _repeat(north, turns),
            _repeat(round_, plan.TILES),
            _stand(stage.add(plaza, reach=300), plan.TILES),
        ]

    def _furniture(self) -> tuple[list[Array], list[Array]]:
        stage, built, shades = self.stage, [], []
        sites = [(apparatus.bridge(), plan.BRIDGES)]
        features = plan.park().features
        for number, thing in enumerate(plan.TILE):
            if not isinstance(thing, Pile | Tent):
                sites.append((_building(thing, number), features[number :: len(plan.TILE)]))
        tent, cone = fixtures.tent(), lathe([(7, 0), (7, 3), (0, 9)], 6, shadows.SHADE)
        sites.append((Building(tent, tent, [cone]), [t for t in features if isinstance(t, Tent)]))
        for (near, far, solids), spots in sites:
            built.append(_stand(stage.add(near, far, changes=(90,), reach=480), spots))
            shape = stage.add(join(*solids).painted(shadows.SHADE), reach=110)
            shades.append(shadows.flattened(shape, built[-1]))
        built[-1][:, TINT] = BRIGHT[np.arange(len(built[-1])) % len(BRIGHT)]
        return built, shades

    def _flags(self) -> Array:
        """They line the way to each loop and kicker, and the outside of each bend."""
        spots = [
            thing.at(-ahead, side * 11 - plan.LANE * isinstance(thing, Kicker))
            for thing in plan.TILE
            if isinstance(thing, Loop | Kicker)
            for ahead in (20, 38, 56)
            for side in (-1, 1)
        ]
        ring = plan.park().ring
        bends = [
            ring.length * (1 + 2 * n) / 8 + 22 * step for n in range(4) for step in range(-3, 4)
        ]
        places = np.concatenate([spots, ring.points(bends, -11.0)])
        numbers = np.arange(len(places))
        flag = self.stage.add(fixtures.flag(), reach=170, scenery=True)
        return _repeat(
            place(flag, places, rotation(0.7 + numbers % 2 * 2.2), tint=BRIGHT[numbers // 2 % 5]),
            plan.TILES,
        )


grounds = cache(Grounds)


def _building(thing: Feature, number: int) -> Building:
    match thing:
        case Kicker():
            return apparatus.kicker(thing)
        case Plateau():
            return apparatus.plateau(thing)
        case Loop():
            return apparatus.loop(thing)
        case Tunnel():
            return apparatus.tunnel(thing)
    return fixtures.arch(number)


def _stand(model: int, spots: Sequence[Feature]) -> Array:
    return _repeat(place(model), spots)


def _repeat(placed: Array, spots: Sequence[Feature]) -> Array:
    """Instances that stand around the origin, copied around each spot and turned with it."""
    turns = rotation([spot.heading for spot in spots])[:, None]
    copies = np.tile(placed, (len(spots), 1, 1))
    copies[..., POSITION] = (turns @ placed[:, POSITION, None])[..., 0]
    copies[..., POSITION] += np.array([spot.at(0) for spot in spots])[:, None]
    copies[..., MATRIX] = (turns @ placed[:, MATRIX].reshape(-1, 3, 3)).reshape(len(spots), -1, 9)
    return copies.reshape(-1, placed.shape[1])


def _sown(ring: Road, streets: list[Road], name: str) -> Array:
    count, nearest, farthest = UNDERGROWTH[name]
    sides = [by_the_way(street, count // 4, nearest, farthest) for street in streets]
    spots = np.concatenate(
        [by_the_way(ring, count, nearest, farthest), *sides, *(-s for s in sides)]
    )
    spots = spots[
        (plan.from_road(spots[:, 0], spots[:, 2]) >= nearest - 0.5) & (np.abs(spots).max(1) > 18)
    ]
    return np.concatenate([spots + tile.at(0) for tile in plan.TILES])


@cache
def _earth(layer: int) -> Paint:
    return Paint(texture=_clay(), exposed=0.7, layer=layer)


@cache
def _clay() -> Texture:
    """Rolled hard, with ruts where the wheels run and a pale line at each edge."""
    ruts = 1 - 0.06 * np.cos(U * 8 * np.pi) ** 2 * (abs(U - 0.5) < 0.42)
    image = mottled((206, 146, 92), 12, 0.2, 0.14) * ruts[..., None]
    return Texture(np.where(abs(abs(U - 0.492) - 0.46)[..., None] < 0.012, (232, 220, 196), image))
