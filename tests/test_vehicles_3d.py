"""How vehicles are drawn as they move, and how patches are laid on the ground."""

import math
from dataclasses import replace

import numpy as np
import pytest

from game.engine.noise import white
from game.games.circuit.view.cars import CARS
from game.render.three.instances import MATRIX, MODEL, POSITION
from game.render.three.mesh import Mesh, Paint
from game.render.three.stage import Stage
from game.world3d.rules.car import Car
from game.world3d.view.fleet import Puppet
from game.world3d.view.models import CarModel
from game.world3d.view.patches import cut_out
from game.world3d.view.rigs import Rigs
from game.world3d.view.stance import Stance


def settled(key, car):
    stance = Stance(CARS[key])
    for _frame in range(120):
        stance.follow(car, 1 / 60)
    return stance


def test_a_bike_leans_into_a_bend_and_a_car_out_of_it():
    turning_right = Car(x=0, z=0, heading=0, speed=40, wheel=1)
    assert 24 < math.degrees(settled("motocross", turning_right).roll) <= 26
    assert -4 <= math.degrees(settled("pickup", turning_right).roll) < -3


def test_a_landing_presses_the_springs_and_the_monster_truck_bounces_longest():
    def bounces(key):
        car = Car(x=0, z=0, heading=0, flying=True, climb=-9)
        stance, stretches = settled(key, car), []
        car.flying, car.climb = False, 0
        for _frame in range(600):
            stance.follow(car, 1 / 60)
            stretches.append(stance.stretch)
        assert -1 <= min(stretches) < -0.7
        assert stretches[-1] == 0
        return np.flatnonzero(np.abs(stretches) > 0.1).max()

    assert bounces("monster") > 2 * bounces("pickup")


def test_each_vehicle_stands_on_its_own_wheels():
    stage = Stage()
    models = [CarModel(stage, CARS[key]) for key in ("lorry", "trials", "kart")]
    cars = [Car(x=20.0 * n, z=0, y=3, heading=n, pitch=0.4) for n in range(3)]
    rigs = Rigs()
    for model, car in zip(models, cars, strict=True):
        Puppet(model).show_near(rigs, car, car.pose(0), 0.02)
    (placed,) = rigs.instances()
    for model, count in zip(models, (4, 2, 4), strict=True):
        (body,) = placed[placed[:, MODEL] == model.body]
        own = placed[placed[:, MODEL] == model.wheel][:, POSITION]
        turn = body[MATRIX].reshape(3, 3) / model.work.scale**2
        assert len(own) == count
        assert (own - body[POSITION]) @ turn == pytest.approx(np.array(model.hubs), abs=1e-4)


def test_a_bike_is_lower_without_its_rider():
    stage, bike = Stage(), CARS["sports_bike"]
    ridden, parked = (CarModel(stage, work).body for work in (bike, replace(bike, rider=None)))
    middles = stage.models[:, 1]
    assert 0 < middles[parked] < middles[ridden] - 0.2


@pytest.mark.parametrize("seed", range(5))
def test_bands_cut_out_of_triangles_face_the_same_way_and_add_up_to_them(seed):
    def areas(points, faces):
        a, b, c = points[:, :3][faces].transpose(1, 0, 2)
        return np.cross(b - a, c - a).sum(0)

    mesh = Mesh.of(white(seed, 60, 3), np.arange(60), Paint())
    values = white(seed + 9, 60)
    bands = [
        cut_out(mesh.points, mesh.faces, values, *b) for b in ((-1, 0.4), (0.4, 0.6), (0.6, 2))
    ]
    assert sum(areas(*band) for band in bands) == pytest.approx(
        areas(mesh.points, mesh.faces), abs=1e-4
    )
    assert abs(bands[1][0][:, 3] - 0.5).max() == pytest.approx(0.1, abs=1e-5)
