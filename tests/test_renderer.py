"""The renderer, held to the reference rasteriser."""

from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.engine import noise
from game.render.surfaces import channels, opaque
from game.render.three import kit
from game.render.three.camera import Camera
from game.render.three.instances import place
from game.render.three.light import Light
from game.render.three.mesh import RGB, Mesh, Paint, Veil, join, rotation
from game.render.three.quads import pair_up
from game.render.three.quality import QUALITIES, Quality
from game.render.three.reference import nearest_triangles
from game.render.three.renderer import Renderer
from game.render.three.scenery import Scenery
from game.render.three.sky import Sky
from game.render.three.stage import Stage
from game.render.three.textures import SIDE, Texture

SMALL = Quality((256, 144), 500, 1)
CLEAR = Light(fog="#000000", sight=1e12)
CHASE = Camera((0.3, 4.5, 11), (0, 1, -10))
WHITE, RED = Paint(glow=1), Paint("#ff0000", glow=1)
seeds = st.integers(0, 10**6)


def render(mesh, camera=CHASE, light=CLEAR, quality=SMALL, sky=None, **where):
    stage, screen = Stage(), opaque(quality.size)
    Renderer(stage).draw(screen, camera, [place(stage.add(mesh), **where)], quality, light, sky)
    return channels(screen)[..., :3].astype(int)


def ground(size, paint, cells=1):
    x, z = np.meshgrid(*[np.linspace(-size, size, cells + 1)] * 2)
    return kit.sheet(np.dstack([x, 0 * x, z]), paint)


def soup(seed, count, size):
    """Triangles that cross each other and the near plane, each coloured by its number."""
    centres = (noise.white(seed, count, 1, 3) - 0.5) * (30, 12, 40)
    corners = centres + (noise.white(seed + 1, count, 3, 3) - 0.5) * size
    mesh = Mesh.of(corners, np.arange(3 * count), WHITE)
    numbers = np.arange(count) + 1
    mesh.looks[:, RGB] = np.c_[numbers % 32, numbers // 32, 0 * numbers] * 8 + 4
    return mesh


def any_camera(seed):
    eye, target = (noise.white(seed + 2, 2, 3) - 0.5) * 20
    return Camera(tuple(eye), tuple(target), fov=40 + seed % 50)


@settings(max_examples=30)
@given(seeds, st.sampled_from([1.5, 8, 40, 2000]))
def test_random_scenes_match_the_reference(seed, size):
    mesh, camera = soup(seed, 120, size), any_camera(seed)
    red, green, _blue = np.moveaxis(render(mesh, camera) // 8, -1, 0)
    expected, _weights = nearest_triangles(
        camera.to_view(mesh.points)[mesh.faces], camera.lens(SMALL.size)
    )
    assert (red + 32 * green - 1 != expected).mean() <= 0.0002


@settings(max_examples=20)
@given(seeds)
def test_boxes_drawn_as_four_sided_polygons_match_the_reference(seed):
    camera, boxes = any_camera(seed), []
    for number, draw in enumerate(noise.white(seed, 25, 9)):
        box = kit.box(*draw[:3] * 12, Paint((8 * number + 12, 4, 4), glow=1))
        boxes.append(box.turned(*draw[3:6] * 6).moved(*(draw[6:] - 0.5) * 30))
    mesh = join(*boxes)
    assert len(pair_up(mesh)[0]) == 25 * 6
    seen, _weights = nearest_triangles(
        camera.to_view(mesh.points)[mesh.faces], camera.lens(SMALL.size)
    )
    assert (render(mesh, camera)[..., 0] // 8 - 1 != seen // 12).mean() <= 0.0002


@given(seeds)
def test_no_crack_opens_inside_a_closed_room(seed):
    room = kit.lathe([(0, -30), *((28 + n % 3, 5 * n - 25) for n in range(11)), (0, 30)], 31, WHITE)
    assert render(room.flipped(), any_camera(seed)).min() > 250


@given(seeds)
def test_a_road_never_flickers_on_the_ground(seed):
    x, z, yaw, height = noise.white(seed, 4).tolist()
    eye = (2000 * x - 1000, 1 + 9 * height, 2000 * z - 1000)
    camera = Camera(eye, (eye[0] + np.sin(7 * yaw), eye[1] - 0.2, eye[2] + np.cos(7 * yaw)))
    road = ground(1200, Paint("#ff0000", glow=1, layer=1), 23)
    picture = render(ground(1200, WHITE, 8) + road, camera)
    assert picture[..., 0].any()
    assert (picture[..., 1] > 0).sum() <= 2  # at the far rim, edges may round differently


@pytest.mark.parametrize(
    "corners",
    [
        [],
        [(0, 0, 0)] * 3,
        [(0, 0, 0), (1, 1, 1), (2, 2, 2)],
        [(-1, 0, 20), (1, 0, 20), (0, 1, 20)],
        [(0.3, 4.5, 11), (5, 0, 0), (5, 0, 0)],
    ],
    ids=["empty", "point", "line", "behind", "through the eye"],
)
@pytest.mark.filterwarnings("error")
def test_geometry_with_nothing_to_show_shows_nothing(corners):
    assert not render(Mesh.of(corners, range(len(corners)), WHITE).two_sided()).any()


@pytest.mark.filterwarnings("error")
def test_a_huge_floor_fills_the_picture_below_the_horizon():
    picture = render(ground(1e6, Paint(texture=Texture(200), glow=1)))
    assert picture[55:].min() > 190
    assert not picture[:48].any()


@settings(max_examples=15)
@given(seeds)
def test_textures_follow_true_perspective(seed):
    chequer = Texture(np.where((np.indices((SIDE, SIDE)) // 32).sum(0) % 2, 200, 60)[..., None])
    camera = Camera((0, 3, 4), (0.5, 0, -1))
    wall = ground(6, Paint(texture=chequer, metres=8, glow=1)).turned(
        *noise.white(seed, 3) * (6, 0.4, 0.4)
    )
    seen, weights = nearest_triangles(
        camera.to_view(wall.points)[wall.faces], camera.lens(SMALL.size)
    )
    uv = (wall.looks[:, -6:].reshape(-1, 3, 2)[seen] * weights[..., None]).sum(-2)
    expected = (uv * 2 // 1).sum(-1) % 2 == 1
    assert ((render(wall, camera)[..., 0] > 130) != expected)[seen >= 0].mean() < 0.02


def test_distant_textures_do_not_shimmer():
    floor = ground(900, Paint(texture=Texture(noise.white(1, SIDE, SIDE, 1) * 255), glow=1))
    before, after = render(floor), render(floor, position=(0, 0, 0.4))
    assert np.abs(before - after)[53:62].max() <= 8
    assert np.abs(before - after)[130:].mean() > 15


@given(seeds)
def test_no_texel_spills_from_one_channel_into_the_next(seed):
    bright, colour = noise.white(seed, 2).tolist()
    floor = ground(99, Paint((round(255 * colour), 0, 255), HARSH, exposed=1))
    smoke = kit.disc(3, 8, Paint("#ff00ff", veil=Veil.HAZE, opacity=0.3, glow=1)).moved(y=1)
    light = Light(sunlight=(3 * bright,) * 3, fog="#ff00ff", sight=150, wet=colour)
    assert render(floor + smoke, light=light)[..., 1].max() == 0


HARSH = Texture((noise.white(5, SIDE, SIDE, 3) > 0.5) * (255, 0, 255))


def test_shadows_darken_once_and_hide_behind_solids():
    shadow = ground(3, Paint(veil=Veil.SHADOW, opacity=0.5, layer=1))
    scene = ground(99, WHITE) + kit.box(1, 2, 1, RED).moved(z=4)
    once, twice = render(scene + shadow), render(scene + shadow + shadow.moved(x=0.01))
    assert set(once[..., 0].ravel()) == set(twice[..., 0].ravel()) == {0, 128, 255}
    is_box = (render(scene) == (255, 0, 0)).all(-1)
    assert (once[is_box] == (255, 0, 0)).all()


def test_smoke_thickens_and_is_depth_tested():
    puff = kit.disc(2, 8, Paint("#0000ff", glow=1, veil=Veil.HAZE, opacity=0.3)).moved(y=2.7)
    wall = kit.box(20, 20, 1, RED).moved(z=-3)
    blue = [
        render(join(wall, *puffs))[72, 128, 2] for puffs in ([puff.moved(z=-9)], [puff], [puff] * 3)
    ]
    assert 0 == blue[0] < blue[1] < blue[2] < 255


@given(seeds, st.sampled_from([*QUALITIES.values()]))
def test_rain_shows_in_front_of_a_wall_and_not_behind_it(seed, quality):
    stage, screen = Stage(), opaque(QUALITIES[3].size)
    renderer, wall = Renderer(stage), place(stage.add(kit.box(200, 200, 1, RED).moved(y=-100)))
    drops = (noise.white(seed, 200, 3) * (40, 20, 15) - (20, 5, 0)).astype(np.float32)
    for depth, shows in ((-18, False), (1, True)):
        renderer.draw(screen, CHASE, [wall], quality, CLEAR)
        renderer.draw_streaks(screen, CHASE, np.add(drops, (0, 0, depth)), (0.2, 0.7, 0), "#00ff00")
        assert channels(screen)[..., 1].any() == shows


def test_fog_swallows_the_distance_and_the_sun_lights_one_side():
    light = Light(sun=(1, 0, 0), fog="#0000ff", sight=100)
    picture = render(ground(500, RED), light=light)
    assert tuple(picture[54, 128]) == (0, 0, 255)
    assert picture[-1, 128, 0] > 200
    tower = render(kit.box(6, 9, 6, Paint("#808080")).turned(np.pi / 4), light=light)
    assert tower[60, 145, 0] > tower[60, 110, 0] + 25


@pytest.mark.parametrize("up", [(0, 60, -1), (0, -60, -1), (0, 0, 50), (9, 3, 0)])
@pytest.mark.parametrize("quality", QUALITIES.values())
def test_the_sky_covers_the_picture_from_any_angle(up, quality):
    picture = render(ground(1, WHITE), Camera((0, 2, 0), up), quality=quality, sky=Sky(cover=0.8))
    assert picture.sum(-1).min() > 200


@pytest.mark.parametrize(
    "shape",
    [
        kit.box(1, 2, 3, WHITE),
        kit.box(1, 2, 3, WHITE).scaled(-1, 1, 1),
        kit.lathe([(0, 0), (1, 1), (0, 2)], 7, WHITE),
        kit.prism([(0, 0), (2, 0), (1, 1)], 1, WHITE),
        kit.prism([(0, 0), (1, 1), (2, 0)], 1, WHITE),
    ],
)
def test_the_kit_makes_shapes_that_face_outward(shape):
    assert (((shape.centres() - shape.points.mean(0)) * shape.normals()).sum(1) > 0).all()


def test_rotation_follows_the_compass():
    north, right = (0, 0, -1), (1, 0, 0)
    assert rotation(yaw=np.pi / 2) @ north == pytest.approx(right, abs=1e-6)
    assert (rotation(1, pitch=0.3) @ north)[1] > 0
    assert (rotation(1, roll=0.3) @ right)[1] < 0
    matrices = rotation(*noise.white(1, 3, 5) * 6)
    assert matrices @ matrices.transpose(0, 2, 1) == pytest.approx(
        np.tile(np.eye(3), (5, 1, 1)), abs=1e-5
    )


@settings(max_examples=20)
@given(seeds)
def test_culling_by_chunk_changes_no_pixel_and_skips_most_of_a_forest(seed):
    stage = Stage()
    fine, coarse = (kit.lathe([(3, 0), (0, 9)], sides, WHITE) for sides in (9, 3))
    tree = stage.add(fine, coarse, changes=[80], scenery=True)
    forest = place(tree, (noise.white(seed, 4000, 3) - 0.5) * (3000, 0, 3000))
    camera, pictures = any_camera(seed), []
    near = Scenery(stage, forest).near(camera, SMALL)
    for batch in (forest, near):
        pictures.append(screen := opaque(SMALL.size))
        Renderer(stage).draw(screen, camera, [batch], SMALL, CLEAR)
    assert (channels(pictures[0]) == channels(pictures[1])).all()
    assert len(near) < 500


def test_the_example_in_the_manual_draws_a_landscape():
    page = (Path(__file__).parent.parent / "docs/renderer.md").read_text(encoding="utf-8")
    exec(page.split("```python\n")[1].split("```")[0], names := {})
    (_red, _green, sky), (_red, grass, blue) = channels(names["screen"])[(2, -2), 20, :3].astype(
        int
    )
    assert sky > 200
    assert grass > blue + 30
