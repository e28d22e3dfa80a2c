"""How a body sits on its springs, and how far its wheels have turned. It is only for the eye."""

import math
from dataclasses import dataclass

from game.engine.geometry import clamp
from game.world3d.rules.car import Car
from game.world3d.view.coachwork import Coachwork

MOST_LEAN, BIKE_LEAN, WHEELIE = math.radians(4), math.radians(26), math.radians(9)
SETTLING = 0.11  # seconds
SHORT_SPRINGS = 0.08  # metres of travel: longer ones are slower, and bounce for longer
BOTTOMING = 7.0  # m/s: a landing that uses all the travel
FASTEST_SPIN = 17.0  # rad/s: any faster, and spokes would seem to stand still or go backward


@dataclass(slots=True)
class Stance:
    work: Coachwork
    bike_lean: float = BIKE_LEAN
    pitch: float = 0.0
    roll: float = 0.0
    stretch: float = 0.0  # of the springs: from -1, pressed flat, to 1, hanging
    rebound: float = 0.0  # how fast that changes
    spin: float = 0.0
    speed: float = 0.0  # it lags behind the car's by an amount that tells the acceleration
    climb: float = 0.0

    def follow(self, car: Car, seconds: float) -> None:
        part, work = 1 - math.exp(-seconds / SETTLING), self.work
        self.speed += (car.speed - self.speed) * part
        surge = math.tanh((car.speed - self.speed) / 3)
        swerve = math.tanh(car.wheel * car.speed / 25 + car.slip)
        if work.axles.single:  # a bike leans into a bend, where a car leans out of it
            pitch = WHEELIE * max(0, 3 * surge - 0.6)
            roll = self.lean(car)
        else:
            pitch, roll = 0.7 * MOST_LEAN * surge, -MOST_LEAN * swerve
        self.pitch += (pitch - self.pitch) * part
        self.roll += (roll - self.roll) * part
        if self.stretch or car.climb or self.climb:
            self._bounce(car, min(seconds, 0.03))
        rolling = clamp(car.speed / work.axles.radius / work.scale, -FASTEST_SPIN, FASTEST_SPIN)
        self.spin = (self.spin + (FASTEST_SPIN if car.spinning else rolling) * seconds) % math.tau

    def lean(self, car: Car) -> float:
        """That of a bike, once it has settled."""
        return self.bike_lean * math.tanh(car.wheel * car.speed / 8)

    def shake(self, up: float, sideways: float) -> None:
        """A stone under a wheel. Both go from -1 to 1."""
        self.stretch += 0.35 * up
        self.roll += 0.25 * MOST_LEAN * sideways

    def _bounce(self, car: Car, seconds: float) -> None:
        """A mass on a spring: when the wheels stop falling, the body goes on."""
        softness = (self.work.springs / SHORT_SPRINGS) ** 0.3
        beat, damping = 16 / softness, 0.4 / softness**2
        if not car.flying:
            self.rebound -= 2.2 * beat * clamp((car.climb - self.climb) / BOTTOMING, -1, 1)
        self.climb = car.climb
        pull = beat * (beat * (car.flying - self.stretch) - 2 * damping * self.rebound)
        self.rebound += pull * seconds
        self.stretch = clamp(self.stretch + self.rebound * seconds, -1, 1)
        if abs(self.stretch) + abs(self.rebound) < 0.01:
            self.stretch = self.rebound = 0.0
