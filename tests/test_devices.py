"""Every game and map, played with one device alone. `browser/test_devices.py` does it for real."""

import pytest

from game.ui.signals import Away, Key
from tests import outings
from tests.hands import LAYOUTS
from tests.scripted import Session

# The levels of Climb and the rivals of Paddle have the same controls.
SAME = {"springs", "gaps", "crumble", "bats", "ferries", "summit", "medium", "hard"}
every_board = pytest.mark.parametrize(
    ("name", "board"), [pair for pair in outings.BOARDS if pair[1] not in SAME]
)


@every_board
@pytest.mark.parametrize("device", ["touch", "pad"])
def test_a_whole_visit(name, board, device):
    session = Session("quality=0")
    session.perform(outings.visit(outings.make_hands(session.app, device), name, board))


@every_board
def test_every_action_has_its_effect(name, board):
    session = Session(f"game={name}&seed=1&quality=0" + f"&map={board}" * bool(board))
    for device in ("touch", "pad", *LAYOUTS):
        session.perform(outings.every_action(outings.make_hands(session.app, device)))


@pytest.mark.parametrize("device", ["touch", "pad", *LAYOUTS])
def test_the_tools_and_the_pause_screen(device):
    session = Session("game=frog&seed=1")
    session.perform(outings.use_the_tools(outings.make_hands(session.app, device)))


@every_board
def test_the_keys_of_the_shell_work_in_every_game(name, board):
    session = Session(f"game={name}&seed=1&quality=0" + f"&map={board}" * bool(board))
    play = session.app.play
    session.press("x", "p")
    tick = session.world.tick
    session.press("n", "n")
    assert (session.world.tick, play.xray, session.world.practice) == (tick + 2, True, True)
    session.press("l", "Escape")
    tick = session.world.tick
    session.wait(0.4, 10)
    assert session.world.tick - tick == pytest.approx(12, abs=1)

    session.send(Key("ArrowRight", "", True), Away())
    assert (session.screen, session.speaker.silent, session.speaker.looping) == ("Pause", True, {})
    assert not any(session.app.devices.levels.values())
