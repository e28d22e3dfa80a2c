"""What the weather looks like: light, fog and sky, rain and snow, and lightning."""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game.engine.geometry import approach, clamp, lerp
from game.engine.noise import white
from game.render.surfaces import Colour, tint
from game.render.three import sky as backdrop
from game.render.three.arrays import F32, Array
from game.render.three.camera import Camera
from game.render.three.instances import place
from game.render.three.kit import disc, sheet
from game.render.three.light import Light
from game.render.three.mesh import Mesh, Paint, join
from game.render.three.quality import Quality
from game.render.three.stage import Stage
from game.world3d.rules.compass import Place, offset
from game.world3d.rules.weather import WEATHERS, Lightning, Sky
from game.world3d.view.shadows import SUN

TURNING, STEPS = 1.0, 3  # the sky changes over so many seconds, in so many pictures
FLASH = 0.35  # seconds
BOX = (12, 6.5, 12)  # metres: rain and snow fill this box, just ahead of the camera
DROPS, FLAKES = 130, 140  # at strength 1 and quality 2
SHUTTER = 0.03  # seconds: a drop is drawn as the way it goes in this time


class Rain(NamedTuple):
    drops: Array
    streak: Place
    colour: Colour = "#aebdd4"


class Palette(NamedTuple):
    zenith: Colour
    middle: Colour
    horizon: Colour  # and the fog
    cloud: Colour


PALETTES = {
    "sun": Palette("#1663dc", "#58aefc", "#d6ebf7", "#ffffff"),
    "wind": Palette("#2f6cc0", "#7cb2e6", "#dde7ee", "#f7f9fc"),
    "fog": Palette("#c3cbd2", "#d3d9dd", "#dadfe0", "#d2d8dc"),
    "rain": Palette("#5a6a80", "#7d8da0", "#a9b6c2", "#93a0b0"),
    "storm": Palette("#1d2238", "#343c58", "#5c6782", "#4a526c"),
    "snow": Palette("#8fa3c0", "#b8c6da", "#dfe6ef", "#e2e8f1"),
    "blizzard": Palette("#aab6c8", "#c3ccda", "#d0d8e4", "#c6cfdc"),
}
FLASHING = Palette("#565c96", "#7f86bd", "#9ea6cf", "#c9cdf0")


@lru_cache(32)
def look(before: str, after: str, part: float) -> tuple[Light, backdrop.Sky]:
    """The light and the sky, part of the way from one weather to another."""
    old, new = WEATHERS[before], WEATHERS[after]
    colours = Palette(*map(tint, PALETTES[before], PALETTES[after], [part] * 4, strict=True))
    light, cloud = lerp(old.light, new.light, part), lerp(old.cloud, new.cloud, part)
    sight = old.sight * (new.sight / old.sight) ** part
    direct, spread = light * (1.1 - 0.62 * cloud), 0.42 + 0.32 * light + 0.34 * cloud * light**0.5
    return (
        Light(
            sun=SUN,
            sunlight=(0.66 * direct, 0.56 * direct, 0.36 * direct),
            skylight=(0.92 * spread, 0.96 * spread, 1.07 * spread),
            sky=colours.middle,
            fog=colours.horizon,
            sight=1.35 * sight,  # things are lost to the eye well before the fog is total
        ),
        backdrop.Sky(
            *colours,
            cover=0.0 if sight < 200 else min(0.15 + cloud * 0.8, 0.7),
            hills=tint(colours.zenith, "#7fa8b0", 0.7) if sight > 1000 else None,
            sun=cloud < 0.6,
        ),
    )


@lru_cache(1)
def _weathered(light: Light, wet: float, snow: float) -> Light:
    return replace(light, wet=wet, snow=snow)


def _bolt() -> Mesh:
    """A fork 1 high, facing south."""
    paint, jolts = Paint("#ffffff", glow=1), white(3, 3, 10) - 0.5
    branches = []
    for jolt, top, slant, width in zip(
        jolts, (1, 0.66, 0.44), (0, 0.4, -0.5), (8, 4, 3), strict=True
    ):
        y = np.linspace(top, top * abs(slant), 10)
        x = slant * (top - y) + 0.06 * jolt * (y < top)
        edges = [np.stack([x + side * width / 2000, y, 0 * y], 1) for side in (-1, 1)]
        branches.append(sheet(np.stack(edges, 1), paint).two_sided())
    return join(*branches)


class Atmosphere:
    """The look of the weather during one run."""

    def __init__(self, models: WeatherModels, sky: Sky) -> None:
        self._models = models
        self._before = self._after = sky.now
        self._part = 1.0
        self._flash, self._bolt = 0.0, Lightning(0, 0)
        self._drops, self._fallen = (white(7, 500, 3) * BOX).astype(F32), [0.0, 0.0, 0.0]
        self._eye = self._motion = [0.0, 0.0, 0.0]  # of the camera
        self.drift = 0.0  # of the clouds
        self.rain: Rain | None = None  # to draw over the picture, as of the last `instances`

    def strike(self, bolt: Lightning) -> None:
        self._flash, self._bolt = FLASH, bolt

    def advance(self, sky: Sky, seconds: float, calm: bool) -> tuple[Light, backdrop.Sky]:
        if sky.now != self._after:
            self._before, self._after, self._part = self._after, sky.now, 0.0
        self._part = approach(self._part, 1, seconds / TURNING)
        self._flash = max(0, self._flash - seconds)
        self.drift += seconds * (0.003 + 0.003 * sky.weather.wind)
        part = min(1, (int(self._part * STEPS) + 1) / STEPS)
        light, picture = look(self._after if part == 1 else self._before, self._after, part)
        if self._flash > FLASH / 2 and not calm:
            light = replace(light, skylight=(0.95, 0.97, 1.15), fog=FLASHING.horizon, sight=900)
            picture = backdrop.Sky(*FLASHING, cover=0, hills=None, sun=False)
        return _weathered(light, sky.wet, sky.white), picture

    def instances(
        self, sky: Sky, camera: Camera, quality: Quality, now: float, seconds: float
    ) -> list[Array]:
        weather, batches = sky.weather, []
        eye, before = camera.eye.tolist(), self._eye
        self._eye, self.rain = eye, None
        if self._flash:
            east, _up, south = eye
            x, z = offset(east, south, self._bolt.heading, 150)
            height = 150 * min(0.9, 600 / self._bolt.distance)
            batches.append(place(self._models.bolt, (x, 0, z), camera.facing, height))
        if weather.rain or weather.snow:
            if seconds:
                steps = zip(eye, before, strict=True)
                self._motion = [clamp((to - start) / seconds, -60, 60) for to, start in steps]
            east, south = sky.wind(now)
            velocity = east, -16 if weather.rain else -2.2, south
            if weather.rain:
                speeds = zip(velocity, self._motion, strict=True)
                x, y, z = ((0.4 * moving - own) * SHUTTER for own, moving in speeds)
                drops = self._fall(
                    camera, velocity, round(DROPS * weather.rain * quality.detail), seconds
                )
                self.rain = Rain(drops, (x, y, z))
            else:
                count = round(FLAKES * weather.snow * quality.detail)
                flakes = self._fall(camera, velocity, count, seconds)
                batches.append(place(self._models.flake, flakes, camera.facing))
        return batches

    def _fall(self, camera: Camera, velocity: Place, count: int, seconds: float) -> Array:
        """Whatever leaves the box comes back in by the other side."""
        # Drops keep up with the camera a little, or at full speed they would only flicker.
        speeds = zip(velocity, self._motion, strict=True)
        ahead = zip(self._eye, camera.axes[2].tolist(), BOX, strict=True)
        corner = [eye + 7 * way - side / 2 for eye, way, side in ahead]
        for axis, (own, eye) in enumerate(speeds):
            self._fallen[axis] += (own + 0.6 * eye) * seconds
        shift = [fallen - start for fallen, start in zip(self._fallen, corner, strict=True)]
        shifts, corners, sides = np.array([*shift, *corner, *BOX], F32).reshape(3, 3)
        places: Array = (self._drops[:count] + shifts) % sides + corners
        return places


class WeatherModels:
    def __init__(self, stage: Stage) -> None:
        self.flake = stage.add(disc(0.04, 4, Paint("#ffffff", glow=1)))
        self.bolt = stage.add(_bolt())
