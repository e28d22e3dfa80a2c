"""The sequencer: tunes written as text."""

from functools import cache
from itertools import pairwise

import numpy as np

from game.audio.synth import RATE, Samples, Wave, mix, noise, pluck, square, tone

SEMITONES = {"C": -9, "D": -7, "E": -5, "F": -4, "G": -2, "A": 0, "B": 2}


def pitch(note: str) -> float:
    """The frequency of a note such as "A4", "F#3" or "Bb5". An octave up is twice as high."""
    steps = SEMITONES[note[0]] + note.count("#") - note.count("b") + 12 * (int(note[-1]) - 4)
    return float(440 * 2 ** (steps / 12))


def melody(score: str, step: float, wave: Wave = square, sharpness: float = 2.0) -> Samples:
    """Plays one word every `step` seconds.

    A word is a note, "-" to hold it, "." for a rest, or a drum: "o" kick, "x" snare, "'" hi-hat.
    Bar lines "|" are only there for the reader.
    """

    @cache
    def sound(word: str, seconds: float) -> Samples:
        match word:
            case "o":
                return pluck(tone((150, 60, 45, 40), seconds), 5)
            case "x":
                return pluck(mix(noise(seconds, 900), 0.3 * tone(190, seconds)), 7)
            case "'":
                return 0.4 * pluck(noise(seconds, 4000), 16)
        return pluck(tone(pitch(word), seconds, wave), sharpness)

    words = score.replace("|", " ").split()
    track = np.zeros(round(len(words) * step * RATE), np.float32)
    starts = [index for index, word in enumerate(words) if word != "-"]
    for start, end in pairwise([*starts, len(words)]):
        if words[start] != ".":
            room = track[round(start * step * RATE) :]
            samples = sound(words[start], (end - start) * step)[: len(room)]
            room[: len(samples)] += samples
    return track
