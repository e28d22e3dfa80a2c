"""The ground, roads and collisions that the 3D games share."""

import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.engine.noise import white
from game.render.layer import Layer
from game.render.surfaces import channels, opaque, pixels
from game.render.three.camera import Camera
from game.render.three.instances import place
from game.render.three.light import Light
from game.render.three.mesh import Mesh, Paint, rotation
from game.render.three.quality import QUALITIES
from game.render.three.renderer import Renderer
from game.render.three.stage import Stage
from game.world3d.rules.car import Car, Pose
from game.world3d.rules.collisions import Wall, Walls, hit_car
from game.world3d.rules.road import Road, bend, straight
from game.world3d.rules.route import Route
from game.world3d.rules.terrain import Hill, Terrain, lattice, raise_hills
from game.world3d.rules.vehicles import ASPHALT, DrivingSettings, Vehicle
from game.world3d.rules.wheels import Conditions, drive
from game.world3d.view import ground
from game.world3d.view.cameras import Follower
from game.world3d.view.lookout import Lookout
from game.world3d.view.rigs import Rigs

VEHICLE = Vehicle("Test", 40, 14, 1.9, (40, 90))
ROAD = Road.of_pieces((0, 0), 1.0, [straight(300), bend(90, 180)] * 2, 14)
quick = settings(max_examples=60, deadline=None, derandomize=True)


def hilly(seed, cells=64):
    spots = (white(seed, 25, 4) - (0.5, 0.5, -0.3, 0)) * (10 * cells, 10 * cells, 70, 30)
    return Terrain(raise_hills(*lattice(cells, 10), [Hill(*spot) for spot in spots.tolist()]), 10)


@quick
@given(st.floats(0, ROAD.length), st.floats(-30, 30))
def test_a_place_on_the_road_is_found_again(along, aside):
    found, found_aside = ROAD.locate(*ROAD.point(along, aside))
    assert abs(ROAD.gap(along, found)) < 0.7
    assert found_aside == pytest.approx(aside, abs=0.05)


def test_a_road_knows_its_length_and_its_bends():
    assert ROAD.length == pytest.approx(600 + 180 * math.pi, rel=1e-4)
    assert ROAD.radius(400) == pytest.approx(90, rel=0.01)
    assert ROAD.radius(100) > 1e5


@pytest.mark.parametrize("seed", range(3))
def test_the_nearest_ground_drawn_is_the_ground_driven_on(seed):
    terrain, stage = hilly(seed), Stage()
    levels = []
    stage.add = lambda *meshes, **_options: levels.append(meshes) or 0
    ground.add_ground(stage, terrain, lambda points, faces: Mesh.of(points, faces, Paint()))
    for finest, *_coarser, coarsest in levels:
        assert len(coarsest.faces) <= len(finest.faces)
        for x, y, z in finest.centres().tolist():
            assert y == pytest.approx(terrain.height(x, z), abs=0.06)


@pytest.mark.parametrize("seed", range(4))
def test_no_sky_shows_between_chunks_of_different_detail(seed):
    terrain, stage = hilly(seed, 128), Stage()
    paint = Paint("#00ff00", glow=1)
    land = ground.add_ground(stage, terrain, lambda points, faces: Mesh.of(points, faces, paint))
    quality = QUALITIES[1]
    picture, camera = opaque(quality.size), Camera((30, 130, 500), (0, 0, 370), 50)
    Renderer(stage).draw(picture, camera, [land], quality, Light(fog="#ff0000", sight=1e6))
    assert (pixels(picture) & 0xFF).max() < 100


@quick
@given(st.floats(1, 40), st.floats(-1.5, 1.5))
def test_a_bump_keeps_the_momentum_and_loses_energy(speed, aside):
    behind, ahead = (
        Car(x=aside, z=3.6, heading=0, speed=speed + 10),
        Car(x=0, z=0, heading=0, speed=10),
    )
    hit_car(behind, ahead, VEHICLE, 0.3, 0)
    assert behind.velocity()[1] + ahead.velocity()[1] == pytest.approx(-speed - 20)
    assert behind.speed**2 + ahead.speed**2 < (speed + 10) ** 2 + 100


def test_a_straight_bump_bounces_three_tenths():
    behind, ahead = Car(x=0, z=4.5, heading=0, speed=20), Car(x=0, z=0, heading=0, speed=10)
    assert hit_car(behind, ahead, VEHICLE, 0.3, 0) == pytest.approx(10)
    assert ahead.speed - behind.speed == pytest.approx(3)


@pytest.mark.parametrize("stride", [1, 4])
def test_a_car_flies_off_a_ramp_whatever_its_stride(stride):
    car = Car(x=0, z=0, heading=math.pi / 2, speed=40, pedal=1, stride=stride)
    ramp = Conditions(DrivingSettings(), lambda x, _z: x / 5 if x < 20 else 0)
    highest = 0
    for tick in range(1, 360, stride):
        drive(car, VEHICLE, ASPHALT, ramp, tick)
        highest = max(highest, car.y)
    assert highest == pytest.approx(4 + 8**2 / 40, abs=0.45)
    assert (car.y, car.flying) == (0, False)


def test_a_terrain_gives_many_heights_as_it_gives_one():
    terrain = Terrain(30.0 * white(1, 9, 9), 10)
    x, z = 100.0 * white(2, 2, 300) - 50
    one_by_one = [terrain.height(*spot) for spot in zip(x.tolist(), z.tolist(), strict=True)]
    assert terrain.under(x, z) == pytest.approx(one_by_one, abs=1e-3)


def test_a_rig_places_a_part_as_matrices_would():
    body, own, pivot, rigs = (0.3, -0.8, 2.0), (1.1, 0.4, -0.6), (1.0, 2.0, 3.0), Rigs()
    rigs.at((5, 6, 7), body, (10, 20, 30), 2)
    rigs.add(4, pivot, own, 0.5)
    where, turn = 2 * rotation(*body) @ pivot + (5, 6, 7), rotation(*body) @ rotation(*own)
    assert rigs.instances()[0] == pytest.approx(
        place(4, where, turn, 2, (10, 20, 30), 0.5), abs=1e-5
    )
    assert rigs.instances() == []


def test_a_lookout_looks_again_only_when_the_camera_has_left_its_view():
    def looks(*cameras):
        lookout = Lookout(lambda *_view: object())
        found = [
            lookout(Camera(eye, np.add(eye, way).tolist()), QUALITIES[2]) for eye, way in cameras
        ]
        return len(set(found))

    start, north = (0, 3, 0), (0, 0, -1)
    assert looks((start, north), ((0, 3, -7), north), (start, (0.1, 0, -1))) == 1
    for other in ((0, 3, -9), north), ((0, 3, 2), north), (start, (0.2, 0, -1)):
        assert looks((start, north), other) == 2


def test_a_layer_is_late_by_a_tenth_of_a_second_at_most_and_never_while_paused():
    layer, screen, dot = Layer(), opaque((40, 1)), opaque((1, 1))
    dot.fill("#ffffff")

    def shown_at(x, seconds):
        screen.fill(0)
        layer.draw(screen, seconds, lambda surface: surface.blit(dot, (x, 0)))
        return int(channels(screen)[0, :, 0].argmax())

    assert [shown_at(x, 0.03) for x in range(1, 9)] == [1, 1, 1, 4, 4, 4, 7, 7]
    assert shown_at(20, 0) == 20
    layer.stale = True
    assert shown_at(30, 0.001) == 30


def test_the_chase_camera_stays_out_of_walls_and_hills():
    pose = Pose(0, 0, 0, 0)
    walled = Follower(pose, lambda _x, _z: 0, Walls([Wall((-9, 5), (9, 5), 0.3, tall=True)]))
    walled.follow(pose, 0, 0, 0.016)
    assert 0 < walled.chase(pose).eye[2] < 4.7
    eye = Follower(pose, lambda _x, z: max(z, 0), Walls([])).chase(pose).eye
    assert eye[1] > eye[2]
    assert np.isfinite(eye).all()


def test_a_low_step_is_climbed_and_a_tall_one_is_a_wall():
    for height, climbed in ((0.69, True), (0.71, False)):
        car = Car(x=0, z=0, heading=math.pi / 2, speed=20)
        step = Conditions(DrivingSettings(coasting=0), lambda x, _z, h=height: h * (x > 5))
        for tick in range(1, 120):
            drive(car, VEHICLE, ASPHALT, step, tick)
        assert (car.y, car.speed) == ((height, 20) if climbed else (0, -5))


def test_a_route_passes_through_its_points_and_never_overshoots_their_heights():
    route = Route("0,0,0; 200,0,10; 300,150,10; 100,300,4; -100,150,0", 12, closed=True)
    for point, along in zip(route.waypoints, route.marks, strict=True):
        assert route.point(along) == pytest.approx(point[:2], abs=0.05)
        assert route.height(along) == pytest.approx(point.height, abs=1e-6)
    heights = route.heights(route.alongs)
    assert (heights.min(), heights.max()) == pytest.approx((0, 10))
    assert max(abs(route.slope(a + 1) - route.slope(a)) for a in route.alongs.tolist()) < 0.005
