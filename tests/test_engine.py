"""The clock, chance, plain data, the governor and sound."""

import json
from collections import Counter
from dataclasses import dataclass, field

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.audio import synth
from game.audio.mixer import Playing
from game.audio.sequencer import melody, pitch
from game.engine import noise
from game.engine.clock import Clock
from game.engine.dice import Dice
from game.engine.geometry import Body, Box
from game.engine.governor import LAST_RESORT, Governor
from game.engine.plain import from_plain, to_plain
from game.engine.world import Phase
from game.host.sound_card import Voices

json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: (
        st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=5), inner, max_size=4)
    ),
)


@given(st.lists(st.floats(0, 0.1), max_size=200))
def test_the_clock_neither_loses_nor_invents_time(frames):
    clock = Clock()
    assert sum(map(clock.advance, frames)) + clock.blend == pytest.approx(
        120 * sum(frames), abs=1e-4
    )


def test_a_stall_is_caught_up_by_a_tenth_of_a_second_at_most():
    assert Clock().advance(5) == 12


def test_dice_are_fair_and_each_place_has_its_own():
    dice = Dice(1)
    assert all(
        900 < count < 1100 for count in Counter(dice.roll(1, 6) for _ in range(6000)).values()
    )
    places = [(seed, x, y) for seed in range(6) for x in range(-9, 9) for y in range(-9, 9)]
    assert len({Dice.at(*place).uniform() for place in places}) == len(places)


def test_noise_is_even_and_clouds_tile():
    assert np.histogram(noise.white(3, 40_000), 4, (0, 1))[0] == pytest.approx(
        [10_000] * 4, rel=0.04
    )
    cloud = noise.clouds(1, 64, 4)
    assert np.abs(cloud[0] - cloud[-1]).max() <= np.abs(np.diff(cloud, axis=0)).max()


@dataclass
class Everything:
    phase: Phase = Phase.WON
    bodies: list[Body] = field(default_factory=lambda: [Body(1, 2.5, was=(0, 0))])
    cells: dict[tuple[int, int], int] = field(default_factory=lambda: {(1, -2): 3})
    seen: set[str] = field(default_factory=lambda: {"b", "a"})
    box: Box | None = field(default_factory=lambda: Box(1, 2, 3, 4))


def test_plain_data_comes_back_the_same():
    assert from_plain(Everything, json.loads(json.dumps(to_plain(Everything())))) == Everything()


@given(st.sampled_from([*to_plain(Everything()), "unknown"]), json_values)
def test_any_other_data_is_read_whole_or_refused(name, value):
    try:
        read = from_plain(Everything, {name: value})
    except ValueError:
        return
    assert from_plain(Everything, to_plain(read)) == read


def test_the_governor_drops_at_once_and_rises_with_care():
    governor = Governor()

    def level_after(seconds, work):
        for _frame in range(seconds * 64):
            governor.observe(1 / 64, work)
        return governor.level

    assert level_after(2, 0.015) == 1
    assert level_after(58, 0.005) == 1  # level 2 is barred
    assert level_after(2, 0.005) == 2
    assert level_after(2, 0.005) == 2
    assert level_after(2, 0.005) == 3
    assert level_after(10, 0.011) == 3
    assert level_after(20, 0.028) == 0
    assert level_after(20, 0.040) == LAST_RESORT
    assert level_after(90, 0.026) == LAST_RESORT
    assert level_after(20, 0.020) == 0


def test_a_note_has_its_pitch_and_does_not_click():
    assert pitch("A4") == 440
    assert pitch("C#5") == pytest.approx(pitch("Db5")) == pytest.approx(554.37, abs=0.01)
    note = melody("A4 -", 0.5, synth.sine, 0)
    assert np.count_nonzero(np.diff(note[1:-1] > 0)) == pytest.approx(880, abs=2)
    assert max(abs(note[0]), abs(note[-1])) < 0.01


def test_the_desktop_speaker_follows_rate_and_pan_and_never_clips():
    voices = Voices()
    buffer = voices.load(synth.tone(100, 1))
    playing = [voices.start(buffer, True, Playing(1, 2, -1)) for _ in range(5)]
    left, right = voices.next_chunk(synth.RATE).T
    assert np.count_nonzero(np.diff(left[1:] > 0)) == pytest.approx(400, abs=2)
    assert not right.any()
    assert 0.9 < left.max() <= 1
    for voice in playing:
        voices.stop(voice)
    assert abs(voices.next_chunk(512)[-1, 0]) < 0.01
    assert not voices.next_chunk(512).any()
