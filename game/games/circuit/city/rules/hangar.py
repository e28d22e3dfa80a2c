"""The four aircraft, of which every airport has one each."""

from typing import NamedTuple

from game.engine.geometry import Point
from game.games.circuit.city.rules.islands import HELIPAD
from game.locale import N_, Phrase
from game.world3d.rules.flight import Airframe
from game.world3d.rules.vehicles import Vehicle

CEILING = 450.0


class Craft(NamedTuple):
    name: Phrase
    frame: Airframe  # top speed, acceleration, turn, climb, ceiling and take-off speed
    boarding: float  # metres from which one can get in
    hertz: tuple[float, float]
    stand: Point  # ahead of the airport's middle, and to its right

    @property
    def vehicle(self) -> Vehicle:
        """What the speedometer and the engine's sound need to know."""
        return Vehicle(self.name, *self.frame[:3], self.hertz)


CRAFT = {
    "light": Craft(
        N_("Light plane"), Airframe(55, 9, 0.9, 9, CEILING, 24), 4, (70, 160), (-300, -14)
    ),
    "airliner": Craft(
        N_("Airliner"), Airframe(95, 6, 0.45, 7, CEILING, 50), 16, (50, 120), (-290, -78)
    ),
    "fighter": Craft(
        N_("Fighter jet"),
        Airframe(160, 22, 1.4, 22, CEILING, 45, agility=40),
        6,
        (90, 260),
        (-300, -38),
    ),
    "helicopter": Craft(N_("Helicopter"), Airframe(40, 8, 1.5, 9, CEILING), 5, (35, 70), HELIPAD),
}
