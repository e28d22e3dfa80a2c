"""A pupil's code runs when they ask, and can break nothing."""

import sys
import time
import weakref
from functools import partial

import pytest

from game.engine.schoolwork import Workshop
from game.games import NAMES
from game.shell.loader import drop_edits, load
from game.shell.sources import is_rule
from game.shell.workshop import bench, watchdog
from game.ui.signals import Link
from tests.learning.pupil import Pupil

RULES, DODGE = "games.dodge.rules", "game=dodge&seed=1"
LINE = "    move_player(world)\n"


@pytest.fixture(autouse=True)
def _impatient(monkeypatch):
    monkeypatch.setattr(watchdog, "SUSPICIOUS", 0.02)
    yield
    watchdog.Watchdog().rest()
    drop_edits()


@pytest.mark.parametrize("name", NAMES)
def test_every_game_opens_on_its_rules_and_runs_with_an_edit(name):
    pupil = Pupil(f"game={name}")
    pupil.open("workshop")
    key, text = pupil.page.calls["open"][:2]
    module = key.rpartition("/")[2]
    assert is_rule(module)
    original = load(name)
    pupil.do("edit", text + "\nprint('hello', 6 * 7)\n")
    pupil.do("run")
    pupil.hold(0.2)
    assert (pupil.world.practice, pupil.sees("printout")) == (True, "hello 42")
    assert "running your code" in pupil.sees("verdict")
    pupil.do("restore")
    assert (pupil.play.entrance.definition, pupil.world.practice) == (original, False)


def test_run_restarts_the_same_run_and_saves_nothing_of_it():
    pupil = Pupil("game=platformer&seed=5")
    pupil.hold(0.5, walk=1.0)
    pupil.edit("games.platformer.rules.journey", "max(world.score, world.block)", "999")
    saved = pupil.storage.texts["capot.game.platformer."]
    pupil.hold(1, walk=1.0)
    assert (pupil.world.start.seed, pupil.world.score) == (5, 999)
    pupil.send(Link("game=platformer&seed=5"))
    assert pupil.storage.texts["capot.game.platformer."] == saved
    pupil.hold(0.1)
    assert pupil.world.score == 0


@pytest.mark.parametrize(
    ("code", "words", "plays_on"),
    [
        ("if world.tick > 3", "colon is missing", True),
        ("print((1 + 2)", "bracket has no partner", True),
        ("if world.tick = 3: pass", "write ==", True),
        ("  x = 2 × 3", "", True),
        ("print(wrold)", "Did you mean “world”?", False),
        ("world.plaeyr.x += 1", "Did you mean “player”?", False),
        ("world.tick / 0", "divides by zero", False),
        ("step(world)", "calls itself", False),
        ("raise SystemExit", "stopped at this line", False),
        ("import time; time.sleep(99)", "never waits", False),
        ("input('Name?')", "never waits", False),
        ("while True: pass", "never ends", False),
        ("while True: world.balls.append(new_ball(world))", "never ends", False),
        ("[0 for _ in iter(int, 1)]", "never ends", False),
        ("f = lambda n: n and f(n - 1) + f(n - 1); f(99)", "never ends", False),
    ],
)
def test_a_mistake_points_at_its_line_in_plain_words(code, words, plays_on, monkeypatch):
    monkeypatch.setattr(watchdog, "LONGEST_LOOP", 0.05)
    monkeypatch.setattr(bench, "PLAYING", 0.3)
    pupil = Pupil(DODGE)
    pupil.edit(RULES, LINE, f"{LINE}    {code}\n")
    pupil.wait(0.1)
    text = pupil.app.profiles.schoolwork("", Workshop).edits["dodge"][f"game.{RULES}"]
    line = text.splitlines().index(f"    {code}") + 1
    assert f"rules.py, line {line}" in pupil.sees("verdict")
    assert words in pupil.sees("verdict")
    assert pupil.page.calls["blame"][0] == line
    assert pupil.screen == ("Play" if plays_on else "Dialog")

    pupil.do("restore")
    pupil.do("run")
    pupil.wait(0.1)
    assert (pupil.screen, pupil.world.practice) == ("Play", False)
    assert sys.monitoring.get_tool(watchdog.TOOL) is None
    pupil.do("unrestore")
    assert pupil.page.calls["replace"] == (text,)


@pytest.mark.parametrize(
    "change",
    [
        ("SAFE_DISTANCE = 200", "SAFE_DISTANCE = 5000"),
        ("CLOSE_CALL = 16", "CLOSE_CALL = 16\nwhile 1:\n try:\n  while 1: pass\n except: pass"),
    ],
)
def test_a_loop_that_hides_is_stopped_too_and_a_reload_runs_the_original(change, monkeypatch):
    monkeypatch.setattr(watchdog, "LONGEST_LOOP", 0.05)
    pupil = Pupil(DODGE)
    pupil.edit(RULES, *change)
    pupil.wait(0.1)
    assert "never ends" in pupil.top.text
    again = Pupil(DODGE, pupil.storage)
    again.wait(0.1)
    assert (again.screen, again.world.practice) == ("Play", False)


def test_slow_loading_is_not_taken_for_an_endless_loop(monkeypatch):
    monkeypatch.setattr(watchdog, "LONGEST_LOOP", 0.05)
    monkeypatch.setattr(time, "dawdle", partial(time.sleep, 0.2), raising=False)
    pupil = Pupil(DODGE)
    slow = "import time\ntime.dawdle()\nCLOSE_CALL = sum(1 for _ in range(160)) / 10"
    pupil.edit(RULES, "CLOSE_CALL = 16", slow)
    assert pupil.screen == "Play"


def test_an_imported_edit_cannot_name_a_module_outside_the_game():
    pupil = Pupil(DODGE)
    with pupil.app.profiles.edit_schoolwork("", Workshop) as workshop:
        workshop.edits["dodge"] = {"game.shell.replay": "raise SystemExit"}
    pupil.open("workshop")
    pupil.do("run")
    assert pupil.play.entrance.options.edits == {}


def test_edits_are_downloaded_and_follow_another_tab():
    one = Pupil(DODGE)
    other = Pupil(DODGE, one.storage)
    other.open("workshop")
    one.edit(RULES, "CLOSE_CALL = 16", "CLOSE_CALL = 61  # é", run=False)
    other.sees()
    assert "= 61" in other.page.calls["replace"][0]
    other.do("download")
    assert "= 61  # é" in other.files["dodge-rules.py"].decode()


def test_earlier_versions_of_the_code_leave_memory():
    pupil = Pupil(DODGE)
    pupil.edit(RULES, "CLOSE_CALL = 16", "CLOSE_CALL = 17")
    first = weakref.ref(type(pupil.world))
    for _run in range(2):
        pupil.wait(0.1)
        pupil.do("run")
    assert first() is None
