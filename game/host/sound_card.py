"""A desktop's speaker. pygame's mixer cannot change a sound's rate, so voices are summed here."""

from dataclasses import dataclass
from itertools import count

import numpy as np
from pygame._sdl2 import audio, sdl2

from game.audio.mixer import Playing
from game.audio.synth import RATE, Samples

CHUNK = 512  # samples at a time


@dataclass(slots=True)
class Voice:
    samples: Samples
    loop: bool
    playing: Playing
    gain: float  # as last heard: it slides to the new one, since a step would click
    position: float = 0.0
    stopping: bool = False

    def next_chunk(self, length: int) -> Samples:
        gain, rate, pan = self.playing
        gain = 0.0 if self.stopping else gain
        places = self.position + rate * np.arange(length)
        index, fraction = np.divmod(places, 1)
        here, after = (self.samples.take(index.astype(int) + k, mode="wrap") for k in (0, 1))
        mono = (here + (after - here) * fraction) * np.linspace(self.gain, gain, length)
        if not self.loop:
            mono[places >= len(self.samples) - 1] = 0
        self.position += rate * length
        self.gain = gain
        return np.outer(mono, np.sqrt([(1 - pan) / 2, (1 + pan) / 2])).astype(np.float32)

    @property
    def over(self) -> bool:
        ended = not self.loop and self.position >= len(self.samples)
        return ended or (self.stopping and self.gain == 0)


class Voices:
    def __init__(self) -> None:
        self._buffers: list[Samples] = []
        self._voices: dict[int, Voice] = {}
        self._numbers = count()
        self._volume = self._heard_volume = 1.0

    def load(self, samples: Samples) -> int:
        self._buffers.append(samples)
        return len(self._buffers) - 1

    def start(self, buffer: int, loop: bool, playing: Playing) -> int:
        number = next(self._numbers)
        gain = 0.0 if loop else playing.gain
        self._voices[number] = Voice(self._buffers[buffer], loop, playing, gain)
        return number

    def adjust(self, voice: int, playing: Playing) -> None:
        self._voices[voice].playing = playing

    def stop(self, voice: int) -> None:
        self._voices[voice].stopping = True

    def hush(self, silent: bool) -> None:
        self._volume = float(not silent)

    def next_chunk(self, length: int) -> Samples:
        total = np.zeros((length, 2), np.float32)
        for number, voice in self._voices.copy().items():
            total += voice.next_chunk(length)
            if voice.over:
                del self._voices[number]
        total *= np.linspace(self._heard_volume, self._volume, length)[:, None]
        self._heard_volume = self._volume
        return np.tanh(total)  # rounds off what would clip


def open_device(voices: Voices) -> audio.AudioDevice | None:
    """Starts playing the voices, if this computer has anything to play them on."""

    def fill(_device: audio.AudioDevice, memory: memoryview) -> None:
        memory[:] = voices.next_chunk(len(memory) // 8).tobytes()

    try:
        sdl2.init_subsystem(sdl2.INIT_AUDIO)
        name = audio.get_audio_device_names(False)[0]
        device = audio.AudioDevice(name, False, RATE, audio.AUDIO_F32, 2, CHUNK, 0, fill)
    except sdl2.error, IndexError:
        return None
    device.pause(0)
    return device
