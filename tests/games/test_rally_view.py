"""The rally's pictures."""

import math

import numpy as np
import pytest

from game.games.rally.rules.tables import VEHICLES
from game.games.rally.view.numbers import PLATES, race_number
from game.games.rally.view.vehicles import WORKS
from game.render.surfaces import HEIGHT, SIZE, WIDTH, opaque, pixels
from game.ui.definition import Frame
from game.ui.devices import Devices
from game.ui.labels import Labels
from game.world3d.rules.driver import CAMERA, GAS, STEER
from tests.playing import Player

LABELS = Labels(Devices(), french=False)


def test_every_entrant_has_a_model_and_a_number_of_its_own():
    assert WORKS.keys() == VEHICLES.keys() == PLATES.keys()
    for model in VEHICLES:
        cars = Player("rally", choices={"vehicle": model}).world.cars
        assert len({race_number(car.model, car.number) for car in cars}) == len(cars)


@pytest.mark.parametrize(("vehicle", "camera"), [("red_bike", 0), ("lorry", 0), ("buggy", 1)])
def test_over_the_dunes_the_camera_stays_above_ground_and_keeps_the_vehicle_in_view(
    vehicle, camera
):
    player = Player("rally", start="dunes", choices={"vehicle": vehicle}, rivals=0)
    world, screen = player.world, opaque(SIZE)
    world.camera, view = camera, player.game.view(world)
    for frame in range(150):
        player.hold({GAS: 1.0, STEER: 0.8 * (frame % 120 > 85)}, 0.1)
        view.draw(screen, world, Frame(0.1, 1, LABELS, quality=0))
        (east, up, south), car = view.camera.eye.tolist(), world.player
        x, y, depth = view.camera.to_screen((car.x, car.y + 0.8, car.z)).tolist()
        assert up > world.land.floor(east, south) + 0.5
        assert depth > 3
        assert 0.25 < x / WIDTH < 0.75
        assert 0.25 < y / HEIGHT < 0.95
    assert world.jumps > 0


def test_each_press_changes_the_camera():
    player, screen, distances = Player("rally"), opaque(SIZE), []
    view, car = player.game.view(player.world), player.world.player
    for _press in range(4):
        view.draw(screen, player.world, Frame(0.02, 1, LABELS, quality=0))
        distances.append(math.hypot(view.camera.eye[0] - car.x, view.camera.eye[2] - car.z))
        player.tap(CAMERA)
    assert distances == pytest.approx([9, 16.2, 0, 9], abs=0.5)


@pytest.mark.parametrize("quality", range(4))
def test_the_track_and_the_river_show_at_every_quality(quality):
    player, screen = Player("rally", start="ford", rivals=0), opaque(SIZE)
    player.fly(1.5)
    player.game.view(player.world).draw(screen, player.world, Frame(0.02, 1, LABELS, quality))
    ground = pixels(screen)[HEIGHT // 3 :]
    red, blue = (ground >> shift & 0xFF for shift in (0, 16))
    assert np.mean(blue > red + 40) > 0.02
    assert np.mean((red > blue + 40) & (blue > 100)) > 0.1
