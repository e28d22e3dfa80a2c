"""The synthesiser. A sound is a list of air pressures between -1 and 1, 22,050 to the second."""

from collections.abc import Callable, Sequence

import numpy as np

from game.engine.noise import Floats, white

RATE = 22_050

type Samples = Floats
type Wave = Callable[[Samples], Samples]  # the pressure at each fraction of a cycle
type Curve = float | Sequence[float]  # one value, or several that the sound slides through


def sine(phase: Samples) -> Samples:
    return np.sin(phase * np.float32(2 * np.pi))


def square(phase: Samples) -> Samples:
    return np.where(phase < 0.5, np.float32(0.6), np.float32(-0.6))


def triangle(phase: Samples) -> Samples:
    return np.abs(phase * np.float32(4) - np.float32(2)) - np.float32(1)


def saw(phase: Samples) -> Samples:
    return phase * np.float32(1.4) - np.float32(0.7)


def _along(curve: Curve, count: int) -> Samples:
    points = np.atleast_1d(curve)
    places = np.linspace(0, len(points) - 1, count)
    return np.asarray(np.interp(places, np.arange(len(points)), points), np.float32)


def tone(hertz: Curve, seconds: float, wave: Wave = sine) -> Samples:
    """A note. `tone((160, 55), 0.2)` slides from 160 Hz down to 55."""
    cycles = np.cumsum(_along(hertz, round(seconds * RATE)), dtype=np.float64) / RATE
    return wave((cycles - np.floor(cycles)).astype(np.float32))


def noise(seconds: float, low: float = 20, high: float = RATE / 2, seed: int = 0) -> Samples:
    """A hiss with its strength between two pitches. It loops without a seam."""
    hiss = white(seed, round(seconds * RATE)) - np.float32(0.5)
    band = muffle(hiss, high) - muffle(hiss, low)
    return band / np.float32(np.abs(band).max())


def muffle(samples: Samples, hertz: float) -> Samples:
    """Dulls what is higher than a pitch, by averaging each sample with its neighbours, twice."""
    width = min(len(samples), max(1, round(RATE / hertz / 3)))
    for _pass in range(2):
        sums = np.cumsum(np.concatenate([samples[-width:], samples]), dtype=np.float64)
        samples = ((sums[width:] - sums[:-width]) / width).astype(np.float32)
    return samples


def shape(samples: Samples, loudness: Curve) -> Samples:
    """Gives a sound an envelope: `(0, 1, 0)` swells and dies away."""
    return samples * _along(loudness, len(samples))


def pluck(samples: Samples, sharpness: float = 4.0) -> Samples:
    """Makes a sound start at once and die away, as a struck thing does."""
    time = np.linspace(0, 1, len(samples), dtype=np.float32)
    return soften(samples * np.exp(np.float32(-sharpness) * time))


def soften(samples: Samples, seconds: float = 0.003) -> Samples:
    """Fades both ends quickly, so that neither clicks."""
    count = min(round(seconds * RATE), len(samples) // 2)
    ramp = np.linspace(0, 1, count, dtype=np.float32)
    softened = samples.copy()
    softened[:count] *= ramp
    softened[len(samples) - count :] *= ramp[::-1]
    return softened


def mix(*sounds: Samples) -> Samples:
    """Sounds at the same time."""
    total = np.zeros(max(map(len, sounds)), np.float32)
    for sound in sounds:
        total[: len(sound)] += sound
    return total


def chain(*sounds: Samples) -> Samples:
    """Sounds one after the other."""
    return np.concatenate(sounds)


def silence(seconds: float) -> Samples:
    return np.zeros(round(seconds * RATE), np.float32)
