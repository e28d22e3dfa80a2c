"""Everything in the desert that stays where it is, on one stage."""

import math
from functools import lru_cache

import numpy as np

from game.engine.noise import white
from game.games.rally.rules.desert import BEYOND, HUMP_LENGTH, HUMPS, LIMIT, WIDTH, Desert
from game.games.rally.rules.sights import BUTTES, Site
from game.games.rally.view import flora, monuments
from game.games.rally.view.land import Land
from game.games.rally.view.numbers import numbers
from game.games.rally.view.paints import SUN
from game.games.rally.view.vehicles import WORKS
from game.render.three.arrays import Array
from game.render.three.camera import Camera
from game.render.three.instances import place
from game.render.three.light import Light
from game.render.three.mesh import Mesh, join, rotation
from game.render.three.quality import Quality
from game.render.three.renderer import Renderer
from game.render.three.scenery import Scenery
from game.render.three.sky import Sky
from game.render.three.stage import Stage
from game.world3d.view import shadows
from game.world3d.view.lookout import Lookout
from game.world3d.view.models import CarModel
from game.world3d.view.particles import ParticleModels
from game.world3d.view.woods import Woods

HAZE = "#f6dfba"
SKY = Sky("#1560d8", "#62b4f8", HAZE, "#fffaf0", cover=0.16, hills="#cf9f94")
LIGHT = Light(SUN, (0.78, 0.76, 0.52), (0.76, 0.66, 0.76), SKY.middle, HAZE, sight=3400)
BREEZE = (2.0, 1.0)  # m/s east and south
MESAS = 22  # round the horizon
MARKER_EVERY = 45.0  # metres


class Landscape:
    def __init__(self, desert: Desert) -> None:
        self.desert = desert
        self.stage = stage = Stage()
        self.renderer, self.particles = Renderer(stage), ParticleModels(stage)
        self.star = stage.add(monuments.star())
        self._cars: dict[str, CarModel] = {}
        self._numbers: dict[tuple[str, int], int] = {}

        self._land = Land(stage, desert)
        self._woods = Woods(stage, desert.terrain, desert.trees, flora.TREES, SUN)
        tufts, *lumps = flora.undergrowth(stage, desert)
        built = [self._site(desert.camp, monuments.camp(), 500)]
        built += [
            self._site(desert.sights[key], build()) for key, build in monuments.SIGHTS.items()
        ]
        solids, shades = zip(*built, strict=True)
        self._still = Scenery(stage, self._land.still, *solids, self._rocks(), *self._signs())
        self._details = Scenery(stage, tufts, *lumps, *shades, self._woods.shadows)
        self._lookout = Lookout(self._choose)

    def car(self, key: str) -> CarModel:
        if key not in self._cars:
            self._cars[key] = CarModel(self.stage, WORKS[key])
        return self._cars[key]

    def number(self, key: str, entrant: int) -> int:
        if (key, entrant) not in self._numbers:
            self._numbers[key, entrant] = self.stage.add(numbers(key, entrant), reach=22)
        return self._numbers[key, entrant]

    def instances(self, camera: Camera, quality: Quality, now: float) -> list[Array]:
        trees = self._woods.near(camera, quality, BREEZE, now)
        return [*self._lookout(camera, quality), trees, self._land.river(now)]

    def _choose(self, camera: Camera, quality: Quality) -> list[Array]:
        sceneries = (self._still, self._details) if quality.fine else (self._still,)
        return [scenery.near(camera, quality) for scenery in sceneries]

    def _site(self, site: Site, parts: list[Mesh], reach: float = 1200) -> tuple[Array, Array]:
        """Its instance, and that of its shadow."""
        parts = [part.turned(site.heading) for part in parts]
        spot = site.x, self.desert.floor(site.x, site.z), site.z
        shade = shadows.cast(*parts, corners=5, sun=SUN).moved(y=0.03)
        solid = self.stage.add(join(*parts), reach=reach)
        return place(solid, spot), place(self.stage.add(shade, reach=160), spot)

    def _rocks(self) -> Array:
        """The towers in the desert, and the mesas that close its horizon."""
        tower = self.stage.add(
            monuments.butte(1, 9, fine=True), monuments.butte(1, 9), changes=(500,)
        )
        mesas = [self.stage.add(monuments.butte(seed, 5)) for seed in (2, 3)]
        rows = [(tower, x, self.desert.floor(x, z), z, r, h) for x, z, r, h in BUTTES]
        for number, (turn, far, wide, tall) in enumerate(white(50, MESAS, 4).tolist()):
            bearing = (number + 0.8 * turn) * math.tau / MESAS
            east, south, radius = math.sin(bearing), -math.cos(bearing), 50 + 120 * wide
            away = (LIMIT + 30 + 1.7 * radius + 350 * far) / max(abs(east), abs(south))
            rows.append(
                (mesas[number % 2], east * away, BEYOND, south * away, radius, 45 + 90 * tall)
            )
        model, x, y, z, radius, height = np.array(rows).T
        stretch = np.c_[radius / 40, height / 80, radius / 40][:, None]
        return place(model, np.c_[x, y, z], rotation(x) * stretch)

    def _signs(self) -> list[Array]:
        """Posts along the track and round the desert, and a warning before each hump."""
        track, floor = self.desert.track, self.desert.floor
        steps = np.arange(MARKER_EVERY, track.length, MARKER_EVERY).tolist()
        spots = [track.point(along, s * (WIDTH / 2 + 1)) for along in steps for s in (-1, 1)]
        edge = np.arange(-LIMIT, LIMIT, 12).tolist()
        spots += [s for n in edge for end in (-LIMIT - 2, LIMIT + 2) for s in ((n, end), (end, n))]
        marker = self.stage.add(monuments.marker(), reach=150, scenery=True)
        before = [hump - 2 * HUMP_LENGTH for hump in HUMPS]
        signs = [track.point(along, WIDTH / 2 + 2) for along in before]
        warning = self.stage.add(monuments.warning(), reach=250, scenery=True)
        turns = rotation([track.heading(along) for along in before])
        return [
            place(marker, [(x, floor(x, z), z) for x, z in spots]),
            place(warning, [(x, floor(x, z), z) for x, z in signs], turns),
        ]


@lru_cache(1)
def landscape(desert: Desert) -> Landscape:
    return Landscape(desert)
