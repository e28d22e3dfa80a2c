"""The circuit's pictures."""

import pytest

from game.games.circuit.rules.garage import OFFERS
from game.games.circuit.view.cars import CARS
from game.render.surfaces import SIZE, opaque, pixels
from game.ui.definition import Frame
from game.ui.devices import Devices
from game.ui.labels import Labels
from game.ui.signals import Key
from game.world3d.rules.weather import WEATHERS
from game.world3d.view.contact_sheet import contact_sheet
from tests.playing import Player
from tests.scripted import Session


def picture(quality=0, weather="sun", camera=0):
    player = Player("circuit", start="drift", choices={"weather": weather})
    player.world.camera = camera
    view, screen = player.game.view(player.world), opaque(SIZE)
    for _frame in range(4):
        player.fly(0.05)
        view.draw(screen, player.world, Frame(0.05, 1, Labels(Devices(), french=False), quality))
    return pixels(screen).copy()


def test_every_vehicle_has_a_model_that_gets_simpler_with_distance():
    assert CARS.keys() == OFFERS.keys()
    for work in CARS.values():
        counts = [len(level.faces) for level in work.levels()]
        assert counts == sorted(counts, reverse=True)
        assert counts[0] < 500
        assert counts[-1] < 60


def test_the_contact_sheet_shows_each_vehicle():
    sheet = pixels(contact_sheet({name: CARS[name] for name in ("wedge", "formula")}))
    left, right = sheet[30:, :960], sheet[30:, 960:]
    assert (left != right).mean() > 0.1


def test_each_weather_and_each_camera_looks_different():
    pictures = [picture(weather=name) for name in WEATHERS] + [picture(camera=n) for n in (1, 2)]
    for number, one in enumerate(pictures):
        assert all((one != other).mean() > 0.5 for other in pictures[:number])


@pytest.mark.parametrize("quality", range(4))
def test_the_player_is_in_the_picture_at_every_quality(quality):
    middle = picture(quality)[300:440, 400:560]
    red, green = middle & 0xFF, middle >> 8 & 0xFF
    assert (red > 2 * green).mean() > 0.15


@pytest.mark.parametrize(
    ("start", "vehicle"),
    [
        ("loop", "basic_4x4"),
        ("kicker", "motocross"),
        ("tunnel", "monster"),
        ("gap", "kart"),
        ("holes", "trials"),
        ("leap", "track"),
    ],
)
def test_the_camera_keeps_the_car_in_view_and_out_of_the_ground(start, vehicle):
    player = Player("circuit", start=start, choices={"vehicle": vehicle})
    view, world = player.game.view(player.world), player.world
    frame = Frame(1 / 30, 1, Labels(Devices(), french=False), 0)
    for _frame in range(240):
        player.fly(1 / 30)
        pose = world.player.pose(world.tick)
        view.camera = camera = view.film(world, pose, view.shot(world), frame)
        x, y, depth = camera.to_screen((pose.x, pose.y + 0.6, pose.z))
        assert (100 < x < 860, 20 < y < 500, depth > 3) == (True, True, True), world.seconds
        east, up, south = camera.eye.tolist()
        assert up > world.floor(east, south) + 0.5
        if start == "tunnel" and 55 < east < 125:
            assert up < 4.5


@pytest.mark.parametrize("number", range(4))
def test_the_menus_lead_into_each_map_with_its_own_garage(number):
    board, free = [
        ("race", "hatchback"),
        ("stunt", "basic_4x4"),
        ("track", "kart"),
        ("ramps", "hatchback"),
    ][number]
    session = Session("game=circuit&quality=0")
    session.press(f"Digit{number + 1}", "Enter")
    session.wait(0.2)
    session.press("Digit6", "Enter", "Enter")
    world = session.world
    assert (world.start.map, world.model, world.sky.now) == (board, free, "snow")
    session.send(Key("Backspace", "", True))
    session.until("Entrance", 2)
    session.press("Enter")
    session.wait(0.2)
    session.press("Enter", "Enter")
    assert (session.world.start.map, session.world.sky.now) == (board, "snow"), (
        "both are remembered"
    )
    assert session.reports == []
