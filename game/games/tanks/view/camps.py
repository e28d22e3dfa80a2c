"""What marks the two camps, the airfield and the village square."""

import math
from collections.abc import Sequence
from itertools import pairwise

from numpy.typing import ArrayLike

from game.engine.geometry import Point
from game.games.tanks.rules.geography import (
    AIRFIELD,
    STORE_ROW,
    STORES,
    TENT_ROW,
    TENTS,
    camp_z,
    in_camp,
)
from game.games.tanks.rules.land import land
from game.games.tanks.rules.muster import PARKED
from game.games.tanks.view.models.houses import courses
from game.games.tanks.view.models.paints import CAMOUFLAGE, IRON, MARKER_TINTS, PLAIN, TEAM
from game.games.tanks.view.models.tanks import block, on_deck, visible
from game.render.three.arrays import Array
from game.render.three.instances import place
from game.render.three.kit import disc, lathe, polygon, prism
from game.render.three.mesh import Mesh, Paint, join
from game.render.three.stage import Stage
from game.render.three.textures import Texture
from game.world3d.view.materials import MARKING, ROAD, VERGE, mottled
from game.world3d.view.rods import rod
from game.world3d.view.shadows import cast

LINE = Paint("#f2f2ea", layer=MARKING)
RUNWAY = 150.0  # metres


def tent() -> Mesh:
    canvas = visible(prism([(-2.6, 0), (-2.3, 1.6), (0, 3.2), (2.3, 1.6), (2.6, 0)], 7, PLAIN))
    door = polygon([(3.52, 0, -0.9), (3.52, 2.3, 0), (3.52, 0, 0.9)], IRON).mirrored()
    return (canvas + door).turned(math.pi / 2)


def supplies() -> Mesh:
    wood = Paint("#c9a05e", glow=0.3)
    crates = [
        block(wood, (1.3, 1.1, 1.3), *at) for at in ((0, 0, 0), (1.5, 0, 0.3), (0.7, 1.1, 0.1))
    ]
    drum = lathe([(0.45, 0), (0.45, 1.2), (0, 1.2)], 6, TEAM)
    return join(crates[0], crates[1].tinted(0.85), crates[2].tinted(1.1), drum.moved(-1.4, 0, 0.4))


def flag() -> Mesh:
    folds = [(0, 0), (1.3, 0.4), (2.6, -0.2), (3.8, 0.3)]
    cloth = [
        polygon([(x, 8.6, z), (to_x, 8.6, to_z), (to_x, 11, to_z), (x, 11, z)], TEAM).two_sided()
        for (x, z), (to_x, to_z) in pairwise(folds)
    ]
    return join(rod(Paint("#e8e8e8", glow=0.4), 0.14, (0, 0, 0), (0, 11.2, 0)), *cloth)


def helipad(tarmac: Paint) -> Mesh:
    legs = on_deck(LINE, (1.4, 2.2), (-2.8, 2.8), 0).mirrored()
    pad = disc(9, 10, tarmac).turned(pitch=-math.pi / 2).painted(tarmac)
    return join(pad, legs, on_deck(LINE, (-1.4, 1.4), (-0.4, 0.4), 0))


def runway(tarmac: Paint) -> Mesh:
    dashes = [on_deck(LINE, (-0.3, 0.3), (-z - 8, -z), 0) for z in range(14, int(RUNWAY) - 10, 18)]
    bars = [on_deck(LINE, (x, x + 1.2), (6, 16), 0).mirrored() for x in (1.5, 4, 6.5)]
    return join(on_deck(tarmac, (-10, 10), (-RUNWAY, 18), 0), *dashes, *bars)


def pitch(stage: Stage) -> list[Array]:
    def put(mesh: Mesh, spots: Sequence[Point], reach: float, tint: ArrayLike) -> Array:
        places = [(x, land().height(x, z) + 0.03, z) for x, z in spots]
        return place(stage.add(mesh, reach=reach), places, tint=tint)

    tarmac = Paint(texture=Texture(mottled((116, 118, 126), 3, 0.13, 0.13)), metres=9, layer=ROAD)
    cobbles = Paint(texture=Texture(courses((178, 168, 150), 8, 8, 0.82)), metres=5, layer=MARKING)
    gravel = Paint(texture=Texture(mottled((190, 166, 122), 8, 0.2, 0.16)), metres=9, layer=VERGE)
    square = disc(25, 10, cobbles).turned(pitch=-math.pi / 2).moved(y=0.09).painted(cobbles)
    yard = disc(1, 10, gravel).turned(pitch=-math.pi / 2).scaled(62, 1, 34).painted(gravel)
    pads = [PARKED[key][0] for key in ("gunship", "utility", "tandem")]
    batches = [
        put(runway(tarmac), [AIRFIELD], 1200, 255),
        put(helipad(tarmac), pads, 400, 255),
        put(square, [(0, 0)], 400, 255),
        put(yard, [(0, 655), (0, -655)], 700, 255),
    ]
    for side, (marker, canvas) in enumerate(zip(MARKER_TINTS, CAMOUFLAGE, strict=True)):
        south, z = 1 - 2 * side, camp_z(side)
        tents, stores = in_camp(side, TENTS, TENT_ROW), in_camp(side, STORES, STORE_ROW)
        batches += [
            put(tent() + cast(tent(), corners=6), tents, 450, canvas),
            put(supplies(), stores, 150, marker),
            put(
                flag(),
                [(-26, z - 26 * south), (40, z - 26 * south), (4, z + 33 * south)],
                700,
                marker,
            ),
        ]
    return batches
