"""Thousands of trees, drawn for the price of a few dozen."""

from collections.abc import Callable, Mapping, Sequence

import numpy as np

from game.engine.geometry import Point
from game.render.three.arrays import F32, Array, rows, where
from game.render.three.camera import Camera
from game.render.three.instances import MATRIX, MODEL, POSITION, SIZE, place
from game.render.three.mesh import TINTED, Mesh
from game.render.three.quality import Quality
from game.render.three.stage import Stage
from game.world3d.rules.compass import Place
from game.world3d.rules.terrain import Terrain, Tree
from game.world3d.view.plants import BARK, TREES, Species, scatter, spike, sway
from game.world3d.view.shadows import SUN, cast, slopes

FINE_WITHIN, SOLID_WITHIN, SHADOW_REACH = 30.0, 75.0, 85.0  # metres, at quality 2
SPROUT = 25.0  # metres over which a far tree grows out of the ground, so as not to pop up
LENS_ROOM = 7.0  # metres: a tree nearer than this shrinks, or the camera would be inside it


class Woods:
    """Trees are solid only nearby. Farther off they are cards that turn to face the camera, and
    the smaller ones are left out, since a wood looks as thick without them."""

    def __init__(
        self,
        stage: Stage,
        terrain: Terrain,
        trees: Sequence[Tree],
        kinds: Mapping[str, Callable[[], list[Mesh]]] = TREES,
        sun: Place = SUN,
    ) -> None:
        planted, shadows = [], []
        for kind, levels in kinds.items():
            fine, coarse, card = levels()
            model = stage.add(fine, coarse, changes=(FINE_WITHIN,))
            stage.add(card)  # the next number
            spots = [(tree.x, tree.z) for tree in trees if tree.kind == kind]
            sizes = np.array([tree.size for tree in trees if tree.kind == kind])
            planted.append(scatter(model, Species(levels), terrain, spots, sizes))

            crown, places = coarse.only(coarse.looks[:, TINTED] > 0), planted[-1][:, POSITION]
            outlines = (
                cast(crown, spike(0.4, 0, 5, 3, BARK), corners=6, sun=sun),
                cast(crown, corners=4, sun=sun),
            )
            shadow = stage.add(*outlines, changes=(35,), reach=SHADOW_REACH, scenery=True)
            shadows.append(place(shadow, places, slopes(terrain, places), sizes))
        self.shadows = np.concatenate(shadows)
        self.placed = self._trees = np.concatenate(planted)  # by kind, like the shadows
        self._x, _y, self._z = self._trees[:, POSITION].T.copy()
        rank = self._trees[:, SIZE].argsort().argsort() / len(self._trees)
        self._reach = (0.24 + 0.76 * rank**2.5).astype(F32)  # as a share of the quality's

    def near(
        self, camera: Camera, quality: Quality, wind: Point, now: float, hidden: Sequence[int] = ()
    ) -> Array:
        """`hidden` are rows of `placed` to leave out."""
        (x, _y, z), (right_x, _up, right_z) = camera.eye.tolist(), camera.axes[0].tolist()
        east, south = self._x - x, self._z - z
        distance = np.sqrt(east * east + south * south)
        left = self._reach * quality.scenery - distance
        if hidden:
            left[list(hidden)] = 0
        from_above = camera.axes[2, 1] < -0.6
        ahead = from_above or east * right_z - south * right_x > 0.6 * distance - 12
        chosen = where((left > 0) & ahead)
        trees = rows(self._trees, chosen)
        if not from_above:
            far = where(distance[chosen] > SOLID_WITHIN * (0.25 + 0.75 * quality.detail))
            growth = np.minimum(left[chosen[far]] / SPROUT, 1) * trees[far, SIZE]
            facing = np.array([right_x, 0, -right_z, 0, 1, 0, right_z, 0, right_x], F32)
            trees[far, MODEL] += 1
            trees[far, MATRIX] = growth[:, None] * facing
            if len(close := where(distance[chosen] < LENS_ROOM)):
                trees[close, MATRIX] *= (distance[chosen[close], None] / LENS_ROOM) ** 2
        return sway(trees, wind, now, 0.005)
