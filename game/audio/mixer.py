"""The mixer: games say what should be heard, and it tells the host's speaker."""

from collections.abc import Callable
from dataclasses import dataclass
from math import isclose
from typing import ClassVar, NamedTuple, Protocol
from weakref import WeakKeyDictionary

import numpy as np

from game.audio.synth import Samples

HEADROOM = 0.5  # room for several loud sounds at once


class Playing(NamedTuple):
    gain: float = 1.0
    rate: float = 1.0  # 2 is twice as fast and an octave higher
    pan: float = 0.0  # -1 left, 1 right

    def sounds_like(self, other: Playing) -> bool:
        """No ear would tell the two apart."""
        return (
            isclose(self.gain, other.gain, rel_tol=0.05)
            and isclose(self.rate, other.rate, rel_tol=0.004)
            and isclose(self.pan, other.pan, abs_tol=0.04)
        )


class Speaker(Protocol):
    """All that a host does for sound. Buffers and voices are known by a number."""

    def load(self, samples: Samples) -> int: ...
    def start(self, buffer: int, loop: bool, playing: Playing) -> int: ...
    def adjust(self, voice: int, playing: Playing) -> None: ...
    def stop(self, voice: int) -> None: ...
    def hush(self, silent: bool) -> None: ...


@dataclass(eq=False, slots=True, weakref_slot=True)
class Sound:
    """A recipe, synthesised once. Use it as a decorator, or as `Sound(lambda: ...)`."""

    recipe: Callable[[], Samples]
    unprepared: ClassVar[list[Sound]] = []

    def __post_init__(self) -> None:
        self.unprepared.append(self)


class Mixer:
    def __init__(self, speaker: Speaker) -> None:
        self.effects_volume = self.music_volume = 1.0
        self.speed = 1.0  # slow motion slows sound too
        self._speaker = speaker
        # The workshop declares a game's sounds again at each run: they share the old buffers.
        self._buffers: WeakKeyDictionary[Sound, int] = WeakKeyDictionary()
        self._by_content: dict[int, int] = {}
        self._loops: dict[Sound, tuple[int, Playing]] = {}
        self._wanted: dict[Sound, Playing] = {}
        self._started: set[Sound] = set()

    def prepare(self) -> None:
        """Synthesises every sound declared so far, so that none is made in the middle of play."""
        while Sound.unprepared:
            self._buffer(Sound.unprepared.pop())

    def play(self, sound: Sound, gain: float = 1.0, rate: float = 1.0, pan: float = 0.0) -> None:
        """Plays a sound through. The same sound twice in a frame plays once."""
        if gain * self.effects_volume > 0 and sound not in self._started:
            self._started.add(sound)
            playing = Playing(gain * self.effects_volume * HEADROOM, rate * self.speed, pan)
            self._speaker.start(self._buffer(sound), False, playing)

    def loop(self, sound: Sound, gain: float = 1.0, rate: float = 1.0, pan: float = 0.0) -> None:
        """Keeps a sound going. It stops on the first frame that does not ask for it."""
        self._want(sound, Playing(gain * self.effects_volume, rate, pan))

    def music(self, sound: Sound, rate: float = 1.0) -> None:
        """Like `loop`, at the music's volume."""
        self._want(sound, Playing(self.music_volume, rate))

    def end_frame(self) -> None:
        for sound in self._loops.keys() - self._wanted.keys():
            self._speaker.stop(self._loops.pop(sound)[0])
        for sound, playing in self._wanted.items():
            if sound not in self._loops:
                voice = self._speaker.start(self._buffer(sound), True, playing)
            else:
                voice, before = self._loops[sound]
                if playing.sounds_like(before):
                    continue
                self._speaker.adjust(voice, playing)
            self._loops[sound] = voice, playing
        self._wanted.clear()
        self._started.clear()

    def _want(self, sound: Sound, playing: Playing) -> None:
        if playing.gain > 0:
            gain, rate, pan = playing
            self._wanted[sound] = Playing(gain * HEADROOM, rate * self.speed, pan)

    def _buffer(self, sound: Sound) -> int:
        if sound not in self._buffers:
            samples = sound.recipe()
            peak = max(1.0, float(np.abs(samples).max()))
            samples = (samples / peak).astype(np.float32)
            content = hash(samples.tobytes())
            if content not in self._by_content:
                self._by_content[content] = self._speaker.load(samples)
            self._buffers[sound] = self._by_content[content]
        return self._buffers[sound]
