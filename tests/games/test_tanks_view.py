"""The tank battle's picture, sounds, garage and order bar."""

import pytest

from game.render.surfaces import pixels
from game.shell.loader import load
from game.ui.signals import Typed
from tests.games.battling import part
from tests.scripted import Session

LINK = "game=tanks&seed=1&quality=0"


@pytest.mark.parametrize("start", load("tanks").situations)
def test_every_situation_is_drawn_and_heard(start):
    session = Session(f"{LINK}&demo=1&start={start}")
    session.wait(0.1)
    play = session.app.play
    play.xray = True
    for _glimpse in range(6):
        play.advance(100)
        session.app.frame()
    assert session.screen == "Play"
    assert len(set(pixels(session.app.screen)[::4, ::4].ravel().tolist())) > 300


def test_every_vehicle_is_drawn_from_its_seat_and_as_a_wreck():
    session = Session(LINK)
    session.wait(0.1)
    world = session.app.play.world
    for key in part("rules.muster").PARKED:
        left = world.player
        part("situations").board(world, key)
        part("rules.harm").hurt(world, left, 99, -1)
        session.wait(0.05)
        assert (session.screen, world.player.key) == ("Play", key)


def test_a_ruin_and_a_felled_tree_are_drawn_from_the_world_alone():
    def picture(damaged):
        session = Session(f"{LINK}&start=house")
        session.wait(0.05)
        play = session.app.play
        if damaged:
            for plan in part("rules.land").land().buildings[:16]:
                part("rules.masonry").collapse(play.world, plan, -1)
            play.world.felled = dict.fromkeys(range(2700), (-999, 0.0))
        del play.view
        play.draw(0)
        return pixels(session.app.screen).copy()

    whole, ruined, restored = picture(False), picture(True), picture(False)
    assert (whole != ruined).mean() > 0.03
    assert (whole != restored).mean() < 0.001


def test_the_order_bar_takes_the_keys_while_the_battle_goes_on():
    session = Session(LINK)
    session.wait(0.1)
    play = session.app.play
    session.press("t")
    session.send(Typed("pizza " * 30))
    session.press("Space", "p", "e")
    assert len(session.app.gui.field.text) == 120
    session.press("Enter")
    session.wait(0.1)
    assert not play.world.radio.order.understood
    assert (session.screen, play.world.seat, play.world.tally) == ("Play", 1, {})

    session.press("t", "ArrowUp")
    assert session.app.gui.field.text.startswith("pizza")
    session.press("Escape")
    session.wait(0.1)
    assert (session.screen, session.app.gui.field) == ("Play", None)
