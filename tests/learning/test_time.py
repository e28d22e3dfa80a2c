"""The settings and time panels, and replay files."""

import base64
import json
import re
import zlib

import pytest

from game.engine.clock import ticks
from game.games import CARDS, NAMES
from game.ui.signals import Key, Link
from tests.learning.pupil import Pupil

QUIET = "game=dodge&seed=1&set.first_balls=0&set.interval=60"


def record(link, seconds=3):
    pupil = Pupil(link)
    pupil.open("time")
    pupil.fly(seconds)
    pupil.do("save-replay")
    return pupil, pupil.files.popitem()[1]


def test_a_slider_applies_at_once_marks_the_run_and_lasts_for_the_next():
    pupil = Pupil("game=dodge&seed=1")
    pupil.open("settings")
    pupil.do("set", " 1 200,5", "player_speed")
    pupil.hold(0.1, across=1.0)
    assert (pupil.world.player.vx, pupil.world.practice) == (1200.5, True)
    pupil.play.again()
    assert pupil.world.settings.player_speed == 1200.5
    pupil.sees()
    pupil.do("copy")
    assert pupil.clipboard == "index.html#game=dodge&seed=1&set.player_speed=1200.5"
    pupil.do("reset-all")
    pupil.play.again()
    assert not pupil.world.practice
    assert pupil.app.profiles.read("", CARDS["dodge"]).records == {}


@pytest.mark.parametrize("typed", ["", "fast", "nan", "1e9", "-3"])
def test_a_bad_number_is_refused_with_the_range(typed):
    pupil = Pupil("game=dodge&seed=1")
    pupil.open("settings")
    pupil.do("set", typed, "player_speed")
    assert pupil.sees("about-player_speed") == "Type a number from 50 to 1500."
    assert pupil.play.wanted.player_speed == 330


def test_settings_are_searched_and_one_that_needs_a_restart_says_so():
    pupil = Pupil("game=frog&seed=1&lang=fr")
    pupil.open("settings")
    pupil.do("filter", "VIES")
    assert pupil.sees("knobs").startswith("lives")
    assert "speed" not in pupil.sees("knobs")
    pupil.do("set", 7, "lives")
    assert "Recommencer" in pupil.sees("about-lives")
    pupil.do("restart")
    assert pupil.world.lives == 7
    assert "Recommencer" not in pupil.sees("about-lives")


def test_rewinding_goes_both_ways_until_play_resumes_and_undoes_a_defeat():
    pupil = Pupil("game=dodge&seed=1")
    pupil.open("time")
    pupil.hold(120)
    last, digest = pupil.world.tick, pupil.world.digest()
    pupil.until("Result")
    pupil.do("rewind", -200)
    assert (pupil.screen, pupil.world.tick, pupil.app.state()["paused"]) == (
        "Play",
        last - 200,
        True,
    )
    pupil.do("rewind", 0)
    assert pupil.world.digest() == digest
    pupil.do("back")
    pupil.do("step")
    assert pupil.play.run.span[1] == last - 119
    assert all(entry.tick <= pupil.world.tick for entry in pupil.play.journal.entries)
    best = pupil.app.profiles.read("", CARDS["dodge"]).records[""]
    pupil.do("pause")
    pupil.fly(20)
    pupil.hold(120)
    assert pupil.world.tick > last
    assert pupil.app.profiles.read("", CARDS["dodge"]).records[""] == best


def test_after_a_rewind_the_keys_and_sliders_of_now_apply():
    pupil = Pupil(QUIET)
    pupil.send(Key("ArrowRight", "", True))
    pupil.wait(0.5)
    pupil.send(Key("ArrowRight", "", False))
    pupil.play.tune("player_size", 50)
    pupil.wait(0.2)
    pupil.open("time")
    pupil.do("rewind", -60)
    x = pupil.world.player.x
    pupil.do("pause")
    pupil.wait(0.2)
    assert (pupil.world.player.x, pupil.world.settings.player_size) == (x, 50)


@pytest.mark.parametrize("name", NAMES)
def test_a_replay_reaches_the_same_world_through_a_rewind_and_a_changed_setting(name):
    pupil = Pupil(f"game={name}&seed=3")
    pupil.fly(2.5)
    pupil.play.rewind(ticks(1.5))
    setting, declared = next(iter(pupil.world.settings.declared().items()))
    pupil.play.tune(setting, declared.high)
    pupil.fly(1)
    pupil.open("time")
    pupil.do("save-replay")

    friend = Pupil()
    friend.open_files(replay=pupil.files.popitem()[1])
    friend.play.advance(ticks(9))
    assert friend.world.digest() == pupil.world.digest()
    assert "the same world" in "".join(friend.app.toasts.left)
    friend.app.switch()
    assert friend.storage.texts == {}


def test_a_long_replay_is_small_and_survives_an_editor():
    pupil, data = record("game=frog&seed=2", 60)
    assert len(data) < 5000
    document = json.dumps(json.loads(data), indent=4, sort_keys=True).replace("\n", "\r\n")
    pupil.send(Link(""))
    pupil.open_files(replay=document.encode("utf-16"))
    pupil.play.advance(ticks(61))
    assert (pupil.world.tick, pupil.play.frozen, pupil.play.by_hand) == (ticks(60), True, True)
    assert "the same world" in "".join(pupil.app.toasts.left)


def repacked(change):
    def damage(file):
        content = zlib.decompress(base64.b64decode(file["run"]))
        return {"run": base64.b64encode(zlib.compress(change(content))).decode()}

    return damage


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda file: {"rules": "0123456789ab"}, "another version"),
        (lambda file: {"version": 2}, "another version"),
        (lambda file: {"game": "pong"}, "another version"),
        (lambda file: {"run": file["run"][:200]}, "its end is missing"),
        (lambda file: {"run": file["run"][:99] + "AAAA" + file["run"][103:]}, "damaged"),
        (lambda file: {"run": 7}, "damaged"),
        (lambda file: {"run": "A" * 5_000_000}, "larger than 5 MB"),
        (repacked(lambda content: content + b" " * 6_000_000), "larger than 5 MB"),
        (repacked(lambda content: b"[" * 99_999), "nested too deeply"),
        (repacked(lambda content: content.replace(b'"balls"', b'"bells"')), "damaged"),
        (repacked(lambda content: content.replace(b'"map":""', b'"map":"x"')), "damaged"),
    ],
)
def test_a_bad_replay_is_refused_with_its_cause(damage, cause):
    pupil, data = record("game=dodge&seed=1", 1)
    file = json.loads(data)
    pupil.open_files(bad=json.dumps(file | damage(file)).encode())
    assert pupil.top.title == "Could not be opened"
    assert cause in pupil.top.text


@pytest.mark.parametrize(
    "link",
    [f"game={name}" for name in NAMES if name != "circuit"]
    + [f"game=circuit&map={board}" for board in CARDS["circuit"].maps],
)
def test_every_slider_goes_to_both_ends_with_the_picture_on(link):
    pupil = Pupil(f"{link}&seed=1&quality=0")
    pupil.fly(3)
    pupil.open("settings")
    pupil.sees()
    for name in re.findall(r'id="slide-(\w+)"', pupil.page.slots["knobs"]):
        setting = pupil.world.settings.declared()[name]
        for value in (setting.low, setting.high):
            if pupil.world.phase != "play":
                pupil.play.again()
            pupil.do("set", value, name)
            if setting.restart:
                pupil.do("restart")
            pupil.fly(0.2)
            pupil.play.draw(0.1)
            assert getattr(pupil.world.settings, name) == value
        pupil.do("reset", name)
