"""Chance that can be replayed: the same seed always gives the same numbers."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

MASK = 2**64 - 1


@dataclass(slots=True)
class Dice:
    """The SplitMix64 generator. Its whole memory is one number, so it is copied with the world."""

    state: int

    @classmethod
    def at(cls, seed: int, *place: int) -> Self:
        """Dice for one place, such as a map chunk, that owe nothing to what was drawn elsewhere."""
        dice = cls(seed)
        for coordinate in place:
            dice.state = dice._next() ^ (coordinate & MASK)
        return dice

    def _next(self) -> int:
        self.state = bits = (self.state + 0x9E3779B97F4A7C15) & MASK
        bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9 & MASK
        bits = (bits ^ bits >> 27) * 0x94D049BB133111EB & MASK
        return bits ^ bits >> 31

    def uniform(self, low: float = 0.0, high: float = 1.0) -> float:
        return low + (high - low) * (self._next() >> 11) / 2**53

    def roll(self, low: int, high: int) -> int:
        """A whole number from low to high, both included."""
        return low + self._next() % (high - low + 1)

    def chance(self, probability: float) -> bool:
        return self.uniform() < probability

    def pick[T](self, options: Sequence[T]) -> T:
        return options[self.roll(0, len(options) - 1)]
