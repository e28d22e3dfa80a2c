"""Keyboard, mouse and gamepad, reduced to named sources that each have a level from 0 to 1."""

from collections.abc import Iterator
from typing import Literal

from game.engine.actions import DIRECTIONS
from game.ui.signals import Away, Key, Pad, Poke, Signal, Wheel

type Device = Literal["keys", "pad", "touch"]
type Change = tuple[str, float]

PAD_BUTTONS = (
    "a", "b", "x", "y", "lb", "rb", "lt", "rt", "back", "start", "ls", "rs",
    "dup", "ddown", "dleft", "dright",
)  # fmt: skip
PAD_STICKS = (*DIRECTIONS, *(f"r{direction}" for direction in DIRECTIONS))
DEAD_ZONE = 0.25  # worn sticks never quite return to the centre


class Devices:
    def __init__(self) -> None:
        self.levels: dict[str, float] = {}
        self.latest: Device = "keys"  # prompts name the controls of the device last used
        self._letters: dict[str, str] = {}  # the letter that each held key went down with

    def feed(self, signal: Signal) -> list[Change]:
        """The sources that a signal changes."""
        return [change for change in self._read(signal) if self.set(*change)]

    def set(self, source: str, level: float) -> bool:
        changed = self.levels.get(source, 0.0) != level
        self.levels[source] = level
        return changed

    def _read(self, signal: Signal) -> Iterator[Change]:
        match signal:
            case Key(code, letter, down=True):
                self.latest = "keys"
                self._letters[code] = letter
                yield from ((source, 1.0) for source in (code, letter) if source)
            case Key(code):
                yield from ((source, 0.0) for source in (code, self._letters.pop(code, "")))
            case Pad():
                yield from self._read_pad(signal)
            case Poke(kind="down", finger=finger):
                self.latest = "keys" if finger is None else "touch"
            case Wheel(down):
                source = "WheelDown" if down else "WheelUp"
                yield from ((source, 1.0), (source, 0.0))
            case Away():
                yield from [(source, 0.0) for source in self.levels]

    def _read_pad(self, pad: Pad) -> Iterator[Change]:
        levels = dict.fromkeys(PAD_BUTTONS + PAD_STICKS, 0.0)
        levels.update(zip(PAD_BUTTONS, pad.buttons, strict=False))
        pushes = (sign * tilt for tilt in pad.sticks for sign in (-1, 1))
        for name, push in zip(PAD_STICKS, pushes, strict=False):
            levels[name] = max(0, round((push - DEAD_ZONE) / (1 - DEAD_ZONE), 1))
        for name in DIRECTIONS:
            levels[name] = max(levels[name], levels[f"d{name}"])
        if any(levels.values()):
            self.latest = "pad"
        return ((f"pad:{name}", float(level)) for name, level in levels.items())
