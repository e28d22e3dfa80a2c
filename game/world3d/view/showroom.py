"""A garage's screen: one vehicle at a time, with its figures, and a camera that goes round it."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import Rect, Surface

from game.locale import _
from game.render.sketch import disc, stamp
from game.render.text import Style, fitted, write
from game.render.three.camera import Camera
from game.ui import hud
from game.ui.gui import TICK, Gui
from game.ui.icons import icon
from game.ui.theme import ACCENT, GOOD, MUTED, NIGHT, PAPER, SMALL
from game.world3d.rules.car import Car, Pose
from game.world3d.rules.compass import offset
from game.world3d.rules.vehicles import Vehicle
from game.world3d.view.cameras import orbit
from game.world3d.view.models import CarModel

BACK, BUTTON = Rect(16, 14, 48, 48), Rect(676, 442, 236, 56)
SHADE = "#10131fd8"
TITLE = Style(38, ACCENT, "title", NIGHT)
FIRST_ANGLE, ORBIT = 3.5, 0.4  # rad, and rad/s
FASTEST = 60.0  # m/s that fill a gauge


class Gauge(NamedTuple):
    label: str
    figure: str
    share: float


def gauges(vehicle: Vehicle, strongest: float) -> list[Gauge]:
    """Top speed, and acceleration as a share of the `strongest`."""
    top, push = vehicle.top, vehicle.acceleration
    return [
        Gauge(_("Top speed"), f"{top * 3.6:.0f} km/h", (top / FASTEST) ** 2),
        Gauge(_("Acceleration"), _("{push:g} m/s²", push=push), push / strongest),
    ]


class Showroom:
    def __init__(self, keys: Sequence[str], chosen: str) -> None:
        self.keys, self.chosen = keys, chosen
        self.turned, self._shown_for = FIRST_ANGLE, 0.0

    @property
    def arrival(self) -> float:
        """How many metres the vehicle still has to roll to its spot."""
        return 3 * math.exp(-9 * self._shown_for)

    def advance(self, seconds: float) -> None:
        self.turned += ORBIT * seconds
        self._shown_for += seconds

    def browse(
        self,
        gui: Gui,
        name: str,
        figures: Sequence[Gauge],
        owns: Callable[[str], bool] = lambda _key: True,
    ) -> bool:
        """Draws all but the `BUTTON`, and says whether the player turned to another vehicle."""
        screen = gui.screen
        write(screen, _("Garage"), (80, 38), TITLE, "midleft")
        hud.panel(screen, Rect(24, 414, 912, 112), SHADE, 18)
        write(screen, name, (48, 452), fitted(name, Style(30, PAPER, "title"), 290), "midleft")
        gap = min(20, 290 / len(self.keys))
        for number, key in enumerate(self.keys):
            dot = (7, ACCENT) if key == self.chosen else (5, GOOD) if owns(key) else (3, MUTED)
            stamp(screen, disc(*dot), 56 + gap * number, 494)
        _draw_gauges(screen, figures)

        before = self.chosen
        for side, step, x in (("left", -1, 56), ("right", 1, 904)):
            stamp(screen, disc(34, SHADE), x, 250)
            stamp(screen, icon(side, 44, ACCENT), x, 250)
            if gui.take(side) or gui.clicked(Rect(x - 56, 150, 112, 200)):
                self.chosen = self.keys[(self.keys.index(self.chosen) + step) % len(self.keys)]
                self._shown_for = 0.0
                gui.mixer.play(TICK)
        return self.chosen != before


def _draw_gauges(screen: Surface, figures: Sequence[Gauge]) -> None:
    pitch = 100 // len(figures)
    for number, (label, figure, share) in enumerate(figures):
        y = 401 + pitch * number + pitch // 2
        write(screen, label, (370, y), SMALL)
        write(screen, figure, (640, y), SMALL._replace(colour=PAPER), "topright")
        bar = Rect(368, y + 21, 274, pitch // 3)
        hud.gauge(screen, hud.panel(screen, bar, MUTED, bar.height // 2), share, ACCENT)


def go_back(gui: Gui) -> bool:
    """Draws the arrow in the corner, and says whether it or its key was pressed."""
    stamp(gui.screen, icon("left", 30), *hud.panel(gui.screen, BACK).center)
    return gui.take("back") or gui.clicked(BACK)


def park(car: Car, spot: Pose, arrival: float) -> None:
    """Shows a car rolling up to its spot, `arrival` metres short of it."""
    x, z = offset(spot.x, spot.z, spot.heading, -arrival)
    car.put(x, spot.y, z, spot.heading)
    car.speed, car.wheel = 8 * arrival, 0.5 * math.exp(-arrival)


def circle_round(spot: Pose, model: CarModel, turned: float) -> Camera:
    """Far enough back for the whole vehicle to fit above the panel."""
    (x, y, z, heading), size = spot, max(1, model.height / 2.3)
    centre = x, y + 0.46 * model.height, z
    return orbit(centre, heading + turned, 8.8 * size, y + 1.9 * size, 35, lift=0.12)
