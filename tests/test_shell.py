"""The shell, driven by the signals of keys, fingers and gamepads."""

import json
import random
import weakref
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.engine.profile_file import Work, export_work
from game.engine.store import MemoryStorage
from game.games.dodge import CARD, DodgeSave, Survival
from game.games.dodge.rules import ACROSS
from game.shell.options import read_options, split_link
from game.shell.screen import Dialog
from game.ui.signals import Away, Back, File, Key, Link, Opened, Pad, Poke, Typed, Wheel
from tests.scripted import Session
from tests.test_saves import Full

DODGE = "game=dodge&seed=1"
QUIET = f"{DODGE}&set.first_balls=0&set.interval=60"


def pad(*pressed, stick=(0, 0)):
    return Pad([float(n in pressed) for n in range(16)], [*stick, 0, 0])


def record(session, name=""):
    return session.app.profiles.read(name, CARD).records.get("")


def file_of(name, seconds):
    work = Work(name, {"dodge": DodgeSave(records={"": Survival(seconds, 3)})})
    return File(f"{name}.json", export_work(work))


@pytest.mark.parametrize("rate", [30, 60, 144])
def test_the_game_keeps_its_speed_on_any_screen(rate):
    session = Session(QUIET)
    before = session.world.tick
    session.wait(1, rate)
    assert session.world.tick - before == pytest.approx(120, abs=1)


def test_a_tap_shorter_than_a_frame_counts_and_movement_goes_by_position():
    session = Session(QUIET)
    session.send(Key("KeyA", "q", True), Key("KeyA", "q", False))
    assert session.world.player.x < 480
    assert session.app.labels.caps(ACROSS) == ["←", "→", "Q", "D"]
    session.send(Key("KeyZ", "x", True))  # a key named after an action goes by its letter
    assert session.app.play.xray


@pytest.mark.parametrize("late", [0, 1])
def test_the_shortest_tap_turns_a_tank_on_whichever_tick_it_falls(late):
    session = Session("game=tanks&seed=1")
    play = session.app.play
    play.advance(late)
    heading = session.world.player.heading
    session.send(Key("ArrowRight", "", True), Key("ArrowRight", "", False))
    session.wait(0.1)
    assert session.world.player.heading > heading


def test_a_game_that_was_left_gives_its_memory_back_and_starts_the_same_again():
    def open_game(link):
        session.send(Link(link))
        while not session.app.play:
            session.send()
        session.app.play.advance(120 - session.world.tick)
        session.app.play.draw(0)
        return session.world.digest()

    session = Session()
    first = open_game("game=tanks&seed=1")
    models = weakref.ref(session.app.play.view._scene.studio)
    open_game(DODGE)
    assert models() is None
    assert open_game("game=tanks&seed=1") == first


def test_pause_step_and_slow_motion_mark_the_run_as_practice():
    session = Session(DODGE)
    session.press("p")
    tick = session.world.tick
    session.wait(0.5)
    assert (session.app.state()["paused"], session.world.tick) == (True, tick)
    assert not session.speaker.looping
    assert not session.world.practice
    kept = record(session)
    session.press("n", "n", "n")
    assert (session.app.state()["paused"], session.world.tick) == (True, tick + 3)
    session.press("Escape")
    assert not session.app.state()["paused"]
    session.press("l")
    tick = session.world.tick
    session.wait(1)
    assert session.world.tick - tick == pytest.approx(30, abs=1)
    assert [playing.rate for playing in session.speaker.looping.values()] == [0.25]
    session.press("l")
    session.until("Result")
    assert record(session) == kept


def test_losing_focus_pauses_silences_and_lets_go():
    session = Session(QUIET)
    session.send(Key("ArrowRight", "", True))
    session.send(Away())
    assert session.app.state()["paused"]
    assert session.speaker.silent
    session.send(Back())
    session.press("Enter")
    x = session.world.player.x
    session.wait(0.3)
    assert session.world.player.x == x
    assert not session.speaker.silent


def test_a_gamepad_alone_goes_from_the_menu_into_play_and_can_be_unplugged():
    session = Session("only=dodge")
    for _screen in range(2):
        session.send(pad(0), pad())
    session.send(pad(stick=(0.1, -1)))
    assert session.world.player.vx == 0 > session.world.player.vy
    session.send(Pad([], []))
    assert session.world.player.vy == 0
    session.send(pad(9), pad())
    assert session.screen == "Pause"


def test_two_fingers_steer_and_press_at_once():
    session = Session(QUIET)
    session.send(Poke("down", 190, 345, 1), Poke("down", 885, 410, 2), Poke("up", 885, 410, 2))
    assert session.world.player.vx > 0 > session.world.player.vy
    assert session.world.slow_computer
    session.send(Poke("move", 60, 405, 1))
    assert session.world.player.vx < 0 == session.world.player.vy
    session.send(Poke("up", 60, 405, 1))
    assert session.world.player.vx == 0


def test_a_record_is_kept_and_space_starts_again_after_a_moment():
    session = Session(DODGE)
    session.until("Result")
    lasted = session.world.seconds
    session.press("Space")
    assert session.screen == "Result"
    session.wait(0.4)
    session.press("Space")
    assert session.screen == "Play"
    assert record(Session(storage=session.storage)).seconds == pytest.approx(lasted, abs=0.01)


def test_two_tabs_add_to_each_other():
    storage = MemoryStorage()
    tabs = [Session(DODGE, storage), Session("game=dodge&seed=2", storage)]
    for tab in tabs:
        tab.until("Result")
    save = tabs[0].app.profiles.read("", CARD)
    assert save.runs == 2
    assert save.records[""].seconds == pytest.approx(max(t.world.seconds for t in tabs), abs=0.01)


def test_a_demo_saves_nothing():
    session = Session(f"{DODGE}&demo=1")
    session.wait(3)
    session.send(Away())
    assert session.world.tick > 300
    assert session.storage.keys() == []


@pytest.mark.parametrize(
    ("link", "named"),
    [
        ("game=pong", "pong"),
        ("game=dodge&seed=-1", "seed=-1"),
        ("game=dodge&map=moon", "moon"),
        ("game=dodge&quality=9", "quality=9"),
        ("game=dodge&set.ball_speed=nan", "ball_speed"),
        ("game=dodge&set.luck=1", "luck"),
        ("game=dodge&start=end", "start=end"),
        ("map=race", "needs a game"),
        ("only=dodge,tetris", "tetris"),
        ("colour=%00red&lang=fr", "n’existe pas"),
        ("x" * 5000, "4000"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_link_opens_the_menu_and_names_its_mistake(link, named):
    session = Session(link)
    assert named in session.top.text
    session.press("Enter")
    assert (session.screen, session.reports) == ("Menu", [])


def test_links_forgive_capitals_spaces_and_decimal_commas():
    options, problems = read_options(split_link("#Seed=7&GAME=Dodge%20&set.interval=2,5&"))
    assert (options.game, options.seed, options.settings, problems) == (
        "dodge",
        7,
        {"interval": 2.5},
        [],
    )


@given(
    st.lists(st.tuples(st.sampled_from(["seed", "set.interval", "only", "demo", ""]), st.text()))
)
def test_no_link_raises(pairs):
    options, problems = read_options([("game", "dodge"), *pairs])
    assert options.game == "dodge"
    assert len(problems) <= len(pairs)


def test_a_changed_link_applies_at_once_and_saves_the_run():
    session = Session(DODGE)
    session.wait(0.5)
    session.send(Link("lang=fr&sound=0"))
    assert session.app.state()["game"] is None
    assert record(session).summary().startswith("0,")
    assert session.app.mixer.effects_volume == session.app.mixer.music_volume == 0


def test_an_exception_in_a_game_leaves_the_menu_and_the_saves_working():
    session = Session(DODGE)
    session.wait(0.5)
    session.send(Away())
    session.press("Enter")
    session.app.play.definition = replace(session.app.play.definition, hum=lambda *_: 1 / 0)
    session.wait(0.1)
    assert "ZeroDivisionError" in session.top.text
    session.press("Enter")
    assert session.screen == "Menu"
    assert record(session).seconds >= 0.5


def test_full_storage_is_told_once_and_the_work_can_be_exported():
    session = Session(DODGE, Full())
    session.until("Dialog")
    session.press("ArrowRight", "Enter")
    assert json.loads(session.files["sous-le-capot-Guest.json"])["games"]["dodge"]["runs"] == 1
    session.until("Result")
    session.wait(0.5)
    session.press("Enter")
    session.until("Result")
    assert session.app.profiles.read("", CARD).runs == 2


def test_a_new_player_is_named_remembered_and_only_erased_with_consent():
    session = Session()
    session.click(840, 46)
    session.click(200, 410)
    session.send(Typed("x" * 20))
    session.press("Enter")
    assert session.screen == "NewPlayer"
    session.send(Typed(" <b>Zoë "))
    session.press("Enter")
    assert Session(storage=session.storage).app.player == "<b>Zoë"
    session.click(840, 46)
    for keys, names in ((["Enter"], ["", "<b>Zoë"]), (["ArrowRight", "Enter"], [""])):
        session.click(760, 410)
        session.press(*keys)
        assert session.app.profiles.names() == names


def test_importing_says_what_it_would_replace_and_waits_for_consent():
    session = Session()
    session.send(Opened([file_of("Zoë", 30)]))
    session.press("ArrowRight", "Enter")
    session.send(Opened([file_of("ZOË", 5)]))
    assert "5.0 s (0 min of play) will REPLACE 30.0 s" in session.top.text
    session.press("Escape")
    assert (session.app.player, record(session, "Zoë").seconds) == ("Zoë", 30)


def test_a_class_is_ranked_from_its_files_and_nothing_is_stored():
    session = Session()
    files = [file_of(f"Pupil {n}", n) for n in range(25)]
    session.send(Opened([*files, File("cat.png", b"\x89PNG")]))
    assert "cat.png" in session.top.text
    session.press("Enter", "ArrowRight")
    assert (session.screen, session.reports, session.storage.keys()) == ("Rankings", [], [])


@pytest.mark.parametrize("seed", range(3))
def test_random_input_never_breaks_the_shell(seed):
    dice, session = random.Random(seed), Session("only=dodge,frog")
    keys = ["Enter", "Escape", "ArrowDown", "ArrowRight", "ArrowUp", "Tab", "n", "l", "x", "p", "c"]
    for _step in range(150):
        x, y = dice.uniform(0, 960), dice.uniform(0, 540)
        session.waiting += [
            dice.choice(
                [Poke("down", x, y, dice.choice([None, 1])), Poke("up", x, y, 1), Wheel(True)]
            ),
            dice.choice([Typed("é" * dice.randrange(14)), pad(dice.randrange(40)), Away(), Back()]),
        ]
        session.press(dice.choice(keys))
    assert session.reports == []


def test_a_page_closed_under_a_dialog_saves_the_run():
    session = Session("game=dodge&seed=1")
    session.wait(1)
    session.app.open(Dialog(session.app, "Anything", []))
    session.send(Away())
    assert session.app.profiles.saves("")["dodge"].runs == 1


def test_the_focus_comes_back_to_the_button_that_opened_a_screen():
    session = Session()
    session.click(840, 46)
    session.press("Escape")
    session.press("Enter")
    assert session.screen == "Players"
