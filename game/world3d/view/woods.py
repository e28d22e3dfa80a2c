"""Thousands of trees, drawn for the price of a few dozen."""

import math
from collections.abc import Callable, Mapping, Sequence

import numpy as np

from game.engine.geometry import Point
from game.render.three.arrays import F32, Array, rows, table, where
from game.render.three.camera import Camera
from game.render.three.instances import MATRIX, MODEL, POSITION, SIZE, place
from game.render.three.mesh import TINTED, Mesh
from game.render.three.quality import Quality
from game.render.three.stage import Stage
from game.world3d.rules.compass import Place
from game.world3d.rules.terrain import Terrain, Tree
from game.world3d.view.lookout import STRIDE, Bystanders, Lookout
from game.world3d.view.plants import BARK, TREES, Species, scatter, spike, sway
from game.world3d.view.shadows import SUN, cast, slopes

FINE_WITHIN, SOLID_WITHIN, SHADOW_REACH = 26.0, 68.0, 85.0  # metres, at quality 2
REACHES = (135.0, 170.0, 230.0, 310.0, 420.0, 550.0)  # of cards, from small trees to the tallest
SHARES = (0.28, 0.47, 0.64, 0.79, 0.93)  # of the trees that are smaller than each next class
SUPPLENESS, BREEZE = 0.005, 3.0  # radians for each m/s of wind; m/s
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
        depth: float = 1.0,
    ) -> None:
        """`depth` scales how far off trees show: lower it where they stand thick."""
        planted, shadows, reaches = [], [], [depth * reach for reach in REACHES]
        for kind, levels in kinds.items():
            fine, coarse, card = levels()
            model = stage.add(fine, coarse, changes=(FINE_WITHIN,))
            for reach in reaches:  # they take the next numbers
                stage.add(card, reach=reach, scenery=True)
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
        classes = np.searchsorted(SHARES, rank)
        self._cards = self._trees[:, MODEL] + 1 + classes.astype(F32)
        self._reach, self._depth = np.array(reaches, F32)[classes], depth
        self._lookout = Lookout(self._keep)

    def near(
        self, camera: Camera, quality: Quality, wind: Point, now: float, hidden: Sequence[int] = ()
    ) -> Array:
        """`hidden` are rows of `placed` to leave out."""
        return swaying(self._lookout(camera, quality, *hidden), camera, quality, wind, now)

    def _keep(self, camera: Camera, quality: Quality, *hidden: int) -> Bystanders:
        return Bystanders(self.choose(camera, quality, hidden), camera, LENS_ROOM)

    def choose(self, camera: Camera, quality: Quality, hidden: Sequence[int] = ()) -> Array:
        """Enough trees for a `Lookout` to keep."""
        (x, _y, z), (right_x, _up, right_z) = camera.eye.tolist(), camera.axes[0].tolist()
        east, south = self._x - x, self._z - z
        distance = np.sqrt(east * east + south * south)
        wanted = distance < np.minimum(self._reach * quality.detail, quality.scenery) + STRIDE
        if hidden:
            wanted[list(hidden)] = False
        if camera.axes[2, 1] < -0.6:  # from above, a card would be seen edge on
            return rows(self._trees, where(wanted))
        chosen = where(wanted & (east * right_z - south * right_x > 0.55 * distance - 12))
        trees, distance = rows(self._trees, chosen), distance[chosen]
        solid_within = SOLID_WITHIN * (0.25 + 0.75 * self._depth * quality.detail)
        far = where(distance > solid_within + STRIDE / 2)
        # Each faces the eye itself. A card leans back, and would seem to slant if seen askew.
        sizes, cards = trees[far, SIZE], chosen[far]
        scale = sizes / distance[far]
        across, away = south[cards] * -scale, east[cards] * scale
        trees[far, MODEL] = self._cards[cards]
        trees[far, MATRIX] = table(across, 0, -away, 0, sizes, 0, away, 0, across)
        return trees


def swaying(trees: Bystanders, camera: Camera, quality: Quality, wind: Point, now: float) -> Array:
    """In a coarse picture, a breeze moves no pixel."""
    still = not quality.fine and math.hypot(*wind) < BREEZE
    return trees.seen_by(camera) if still else sway(trees.seen_by(camera), wind, now, SUPPLENESS)
