"""What engines, tyres and the weather sound like."""

import math
from collections.abc import Callable, Iterable

import numpy as np

from game.audio.mixer import Mixer, Sound
from game.audio.synth import RATE, Samples, mix, muffle, noise, pluck, shape, soften, tone
from game.engine.geometry import clamp, lerp
from game.engine.noise import white
from game.world3d.rules.car import Car
from game.world3d.rules.compass import bearing
from game.world3d.rules.vehicles import Surface, Vehicle
from game.world3d.rules.weather import Sky

RECORDED_AT = 90  # Hz: an engine is made once, and played faster or slower
STEPS = 40
EARSHOT = 70.0  # metres, for another car


def _engine(seed: int) -> Samples:
    """One second of bangs, no two alike, each ringing in the exhaust pipe."""
    bang, phase = np.divmod(np.arange(RATE, dtype=np.float32) * RECORDED_AT / RATE, 1)
    strength = (0.6 + 0.25 * white(seed, RECORDED_AT))[bang.astype(int)] + 0.2 * (bang % 2)
    ring = sum(np.sin(math.tau * overtone * phase) / overtone**0.4 for overtone in (1, 2, 3, 5, 8))
    rough = strength * np.exp(-2.2 * phase) * (ring + 0.7 * noise(1, 300, 2500, seed))
    return muffle((0.4 * (rough - rough.mean())).astype(np.float32), 3200)


def _squeal() -> Samples:
    wobble = (940, 1010, 960, 1040, 980, 1020, 950, 1030, 940)
    return soften(0.3 * tone(wobble, 0.8) + 0.45 * noise(0.8, 900, 2600), 0.002)


def _thunder() -> Samples:
    roll = shape(noise(3, high=190), (1, 0.6, 0.9, 0.4, 0.55, 0.2, 0.1, 0))
    return soften(mix(roll, 0.6 * pluck(noise(0.7, 150, 1500), 6)))


ENGINE = Sound(lambda: _engine(1))
OTHER_ENGINE = Sound(lambda: _engine(2))
SQUEAL = Sound(_squeal)
HISS = Sound(lambda: noise(1, 250, 2200, seed=3))
RAIN = Sound(lambda: noise(1.5, 1500, 7000, seed=4))
WIND = Sound(lambda: noise(2, 120, 520, seed=5))
THUNDER = Sound(_thunder)
BOOM = Sound(lambda: mix(pluck(noise(0.45, high=1100), 6), pluck(tone((130, 50, 35), 0.4))))


def engine_rate(vehicle: Vehicle, speed: float) -> float:
    return lerp(*vehicle.hertz, min(abs(speed) / vehicle.top, 1.5)) / RECORDED_AT


def stepped(level: float) -> float:
    """A loop in the background changes in steps that no ear hears: each change costs a call."""
    return round(level * STEPS) / STEPS


def hum_car(mixer: Mixer, car: Car, vehicle: Vehicle, surface: Surface) -> None:
    """The player's own engine and tyres."""
    racing = car.pedal > 0 and (car.spinning or car.speed == 0)  # the engine outruns the car
    speed = 0.6 * vehicle.top if racing else car.speed
    mixer.loop(ENGINE, 0.6 if car.pedal > 0 else 0.36, engine_rate(vehicle, speed))
    if surface.paved:
        mixer.loop(SQUEAL, 0.4 * skidding(car), 0.9 + 0.3 * abs(car.slip))
    elif not car.flying:
        mixer.loop(HISS, 0.45 * min(1, abs(car.speed) / 14))


def hum_nearest[C: Car](
    mixer: Mixer, listener: Car, others: Iterable[C], vehicle_of: Callable[[C], Vehicle]
) -> None:
    """The nearest other engine, from its side."""
    distance, car = EARSHOT, None
    for other in others:
        if (gap := math.hypot(other.x - listener.x, other.z - listener.z)) < distance:
            distance, car = gap, other
    if car:
        side = math.sin(bearing(car.x - listener.x, car.z - listener.z) - listener.heading)
        gain, rate = (
            0.45 * stepped(1 - distance / EARSHOT) ** 2,
            engine_rate(vehicle_of(car), car.speed),
        )
        mixer.loop(OTHER_ENGINE, gain, round(rate, 2), round(0.85 * side, 1))


def hum_sky(mixer: Mixer, sky: Sky, seconds: float, rush: float = 0.0) -> None:
    """Rain and wind; `rush` is more wind, from 0 to 1, that comes of going fast."""
    wind = stepped(math.hypot(*sky.wind(seconds)) / 13 + rush)
    mixer.loop(RAIN, 0.16 * sky.weather.rain)
    mixer.loop(WIND, 0.55 * min(wind, 1), 0.8 + 0.7 * wind)


def play_blow(mixer: Mixer, force: float) -> None:
    mixer.play(BOOM, clamp(0.25 + force / 14, 0, 1), clamp(1.35 - force / 30, 0.7, 2))


def skidding(car: Car) -> float:
    return 1.0 if car.spinning else min(1, max(0, abs(car.slip) - 0.1) * 4)
