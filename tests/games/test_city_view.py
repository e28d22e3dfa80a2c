"""The city's pictures and prompts."""

from unittest.mock import Mock

import pytest

from game.audio.mixer import Mixer
from game.games.circuit.city import sounds
from game.games.circuit.city.actions import MISSILE, USE, WORK
from game.games.circuit.city.rules.jobs.board import RINGS
from game.games.circuit.city.view import prompts, shop, skyline
from game.render.surfaces import SIZE, channels, opaque
from game.ui.definition import Frame
from game.ui.devices import Devices
from game.ui.labels import Labels
from game.ui.signals import Poke
from game.world3d.rules.compass import bearing
from game.world3d.view import lookout, woods
from tests.playing import Player

FRAME = Frame(0, 1, Labels(Devices(), french=False), quality=1)


def picture(player, view=None):
    view, screen = view or player.game.view(player.world), opaque(SIZE)
    view.draw(screen, player.world, FRAME)
    return channels(screen)[..., :3].astype(int)


def test_what_the_skyline_leaves_out_could_not_be_seen(monkeypatch):
    monkeypatch.setattr(woods, "SOLID_WITHIN", 1e4)  # a kept tree turns solid a moment later
    player = Player("circuit", 3, "city")
    for _place in range(6):
        player.fly(3)
        view = player.game.view(player.world)
        picture(player, view)
        for _frame in range(4):  # the skyline is kept while the camera goes on
            player.fly(0.04)
            sifted, few = picture(player, view), view.watch()["3D drawing"][0].value
        with monkeypatch.context() as patch:
            patch.setattr(skyline, "HIGHEST", -1)
            patch.setattr(lookout, "SWING", -1)
            whole, many = picture(player, view), view.watch()["3D drawing"][0].value
        assert (abs(sifted - whole).max(2) > 8).mean() < 0.003
        assert few < 0.9 * many


def test_the_camera_looks_over_the_car_that_one_has_just_left():
    player = Player("circuit", 3, "city")
    player.tap(USE)
    walker, (car,) = player.world.player, player.world.loose
    walker.heading = bearing(walker.x - car.x, walker.z - car.z)
    walker.was = None
    picture(player, view := player.game.view(player.world))
    assert view.camera.eye[1] > 3.9


def test_windows_light_up_in_a_storm():
    def lamplight(weather):
        upstairs = picture(Player("circuit", 1, "city", choices={"weather": weather}))[:150]
        red, _green, blue = upstairs.transpose(2, 0, 1)
        return ((red > 190) & (red - blue > 90)).mean()

    assert lamplight("storm") > 2 * lamplight("wind")


@pytest.mark.parametrize("start", ["wanted", "flight", "targets", "airport", "shop"])
def test_every_situation_is_drawn_by_every_camera(start):
    player = Player("circuit", 1, "city", start=start)
    player.tap(USE)
    player.wait(0.5)
    view, screen, seen = player.game.view(player.world), opaque(SIZE), set()
    for player.world.camera in range(3):
        for paint in (view.draw, view.draw_xray, view.draw_hud):
            paint(screen, player.world, FRAME)
        seen.add(screen.get_buffer().raw)
    assert len(seen) == (1 if start == "shop" else 3)


def test_a_click_points_at_an_article():
    player = Player("circuit", 1, "city", start="shop")
    player.tap(USE)
    view = player.game.view(player.world)
    player.run.tick([view.poke(Poke("down", *shop.CARDS[4].center), player.world)])
    assert player.world.shelf == 4


@pytest.mark.parametrize("start", ["wanted", "targets"])
def test_a_chase_and_a_shoot_can_be_heard(start):
    player, speaker = Player("circuit", 1, "city", start=start), Mock()
    mixer = Mixer(speaker)
    player.hold({MISSILE: 1}, 4)
    sounds.hum(mixer, player.world)
    for event in player.events:
        sounds.hear(mixer, event, player.world)
    mixer.end_frame()
    assert speaker.start.call_count >= 2


def test_prompts_offer_what_can_be_done_here():
    player = Player("circuit", 1, "city")
    assert prompts.offers(player.world) == [(USE, "Get out")]
    player.world.player.x, player.world.player.z = RINGS["pizza"]
    player.tap(USE)
    assert prompts.offers(player.world) == [
        (USE, "Take: City car"),
        (WORK, "Work: Pizza delivery"),
    ]
