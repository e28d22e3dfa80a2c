"""The mega ramps as they are seen: a wooden track on trestles, over clouds and green peaks."""

from functools import cache
from typing import override

import numpy as np

from game.engine.geometry import Point
from game.engine.noise import clouds, white
from game.games.circuit.ramps.rules.skyway import BANK, START, WIDTH, skyway
from game.games.circuit.rules.country import ARCH
from game.games.circuit.view import fixtures
from game.games.circuit.view.course_set import CourseSet, gap_ends, jump_ribbons
from game.games.circuit.view.supplies import BRIGHT, STEEL, TIMBER, YELLOW, patch, planks, stripes
from game.render.three.arrays import Array
from game.render.three.camera import Camera
from game.render.three.instances import TINT, place
from game.render.three.kit import box, copies, lathe, polygon, sheet
from game.render.three.mesh import Mesh, Paint, join, rotation
from game.render.three.quality import Quality
from game.render.three.scenery import Scenery
from game.render.three.textures import SIDE, Texture
from game.world3d.rules.route import SLAB, Route
from game.world3d.view import materials, plants
from game.world3d.view.lookout import Lookout
from game.world3d.view.roads import Ribbon, add_road, beside
from game.world3d.view.rods import rod

SEA = -34.0  # the height of the clouds: lower than any fall
SIGHT = 720.0
RED, GREEN = (240, 45, 40), (50, 225, 90)
CLOUD = Paint("#ffffff", glow=0.72)


class Heavens(CourseSet):
    hills = False

    def __init__(self) -> None:
        super().__init__(course := skyway())
        stage, route = self.stage, course.route
        self.show = course.pose(course.flags[3] - 24)
        gates = [(fixtures.arch(1), START + 16), (fixtures.gantry(), course.finish)]
        joist = box(2 * ARCH + 3, 1, 3, TIMBER).moved(y=-1.1)
        sites = [beside(route, gate.near + joist, along) for gate, along in gates]
        squares = Paint(texture=materials.chequers(), metres=8, layer=materials.MARKING)
        line = patch(-WIDTH / 2, -2, WIDTH, 4, squares)
        sites += [*gap_ends(route), beside(route, line, course.finish)]
        still = Scenery(
            stage,
            self._track(route),
            *(place(stage.add(site, reach=SIGHT)) for site in sites),
            self._trestles(route),
            *self._surroundings(route),
        )
        self._still = Lookout(still.near)
        self._sea = place(stage.add(_sea()))
        headings = [route.heading(along) for along in course.flags]
        self._flags = place(
            stage.add(_flags(route.edge), reach=500), route.points(course.flags), rotation(headings)
        )

    @override
    def instances(
        self, camera: Camera, quality: Quality, now: float, wind: Point, sunny: bool, snowed: bool
    ) -> list[Array]:
        return [self._sea, self._still(camera, quality), self.pads(now)]

    def flags(self, green: int) -> Array:
        self._flags[:green, TINT], self._flags[green:, TINT] = GREEN, RED
        return self._flags

    def _track(self, route: Route) -> Array:
        half, edge, gaps = WIDTH / 2, route.edge, route.stretches("G")
        knee, rim = half + BANK.width / 2, stripes("#e03430", "#e8e6dc")
        right = [
            Ribbon(half, knee, YELLOW, breaks=gaps, heights=(0, BANK.height / 4)),
            Ribbon(
                knee, edge, rim, 4, breaks=gaps, across=0.1, heights=(BANK.height / 4, BANK.height)
            ),
            Ribbon(edge, half, TIMBER, breaks=gaps, heights=(BANK.height, -SLAB)),
        ]
        ribbons = [
            Ribbon(-half, half, planks(), 7, breaks=gaps, across=1.5),
            Ribbon(half, -half, TIMBER, levels=2, breaks=gaps, heights=(-SLAB, -SLAB)),
            *right,
            *(ribbon.mirrored() for ribbon in right),
            *jump_ribbons(route, half),
        ]
        return add_road(self.stage, route, ribbons, reach=SIGHT)

    def _trestles(self, route: Route) -> Array:
        """Each is stretched from the clouds to the track."""
        plain = [along for along in np.arange(4, route.length, 75).tolist() if route.built(along)]
        ends = [along for lip, end in route.stretches("G") for along in (lip - 2, end + 2)]
        alongs = plain + ends
        legs = rod(TIMBER, 0.7, (13, 0, 0), (5, 60, 0), sides=3).mirrored()
        zigzag = [((13 - 1.6 * n) * (-1) ** n, 12.0 * n, 0.0) for n in range(6)]
        braces = rod(TIMBER, 0.4, *zigzag, sides=3).mirrored()
        # The track hides those that one drives over: only by a gap are they seen from nearby.
        far = self.stage.add(
            legs.only(np.zeros(0, int)), legs, changes=(70,), reach=400, scenery=True
        )
        models = [far] * len(plain) + [self.stage.add(legs + braces, reach=160)] * len(ends)
        places, turns = route.points(alongs), rotation([route.heading(a) for a in alongs])
        turns[:, 1, 1] = (places[:, 1] - SLAB - SEA) / 60
        places[:, 1] = SEA
        return place(models, places, turns)

    def _surroundings(self, route: Route) -> list[Array]:
        """Clouds that float by, peaks that rise out of those below, and balloons."""
        stage = self.stage

        def around(count: int, nearest: float, farthest: float) -> tuple[Array, Array, Array]:
            along, side, away, size = white(count, 4, count)
            asides = np.sign(side - 0.5) * (nearest + (farthest - nearest) * away**1.5)
            places = route.points(along * route.length, asides)
            places[:, 0] += 500 * (size - 0.5)
            clear = route.distances(places[:, 0], places[:, 2]) > nearest
            return places[clear], rotation(40 * away[clear]), size[clear]

        heap = stage.add(_heap(7), _heap(5), changes=(130,), reach=430, scenery=True)
        peak = stage.add(
            _peak(near=True), _peak(near=False), changes=(220,), reach=800, scenery=True
        )
        heaps, turns, sizes = around(110, 48, 220)
        heaps[:, 1] += 36 * (sizes * 5 % 1) - 24
        batches = [place(heap, heaps, turns, 0.45 + 0.6 * sizes)]
        peaks, turns, sizes = around(64, 70, 300)
        batches.append(place(peak, peaks * (1, 0, 1) + (0, SEA, 0), turns, 0.95 + 0.65 * sizes))
        balloons, _turns, sizes = around(36, 38, 150)
        balloons[:, 1] += 45 * (sizes * 7 % 1) - 18
        tints = BRIGHT[np.arange(len(balloons)) % len(BRIGHT)]
        return [*batches, place(fixtures.add_balloon(stage, 480), balloons, tint=tints)]


heavens = cache(Heavens)


def _sea() -> Mesh:
    billows = np.abs(2 * clouds(21, SIDE, 4) - 1)[..., None]
    image = (190, 206, 236) + np.minimum(2.4 * billows, 1) * (42, 30, 6)
    x, z = np.meshgrid(np.linspace(-5000, 4600, 7), np.linspace(-3200, 4000, 6))
    return sheet(
        np.dstack([x, SEA + 0 * x, z]), Paint(texture=Texture(image), metres=200, glow=0.5)
    )


def _heap(sides: int) -> Mesh:
    shoulder = [(0.9, 0.42), (0.5, 0.85)] if sides > 5 else [(0.7, 0.72)]
    dome = lathe([(0, -0.2), (1, 0), *shoulder, (0, 1)], sides, CLOUD)
    light = 0.25 * dome.centres()[:, 1:2] + (0.87, 0.91, 0.99)
    dome = dome.tinted(light.clip(max=1))
    sides_of_it = dome.scaled(15, 11, 14).moved(21, 0, 5), dome.scaled(13, 8, 13).moved(-21, 0, -5)
    return join(dome.scaled(20, 18, 18), *sides_of_it)


def _peak(near: bool) -> Mesh:
    sides, rock = 6 if near else 4, Paint("#c09a76", glow=0.3, exposed=1)
    cliff = lathe([(25, 0), (15, 30), (19, 47)], sides, rock)
    cliff = cliff.tinted(np.where(cliff.centres()[:, 1:2] < 30, (1.2, 1.3, 1.5), 1))  # misty below
    crown = lathe([(19, 47), (13, 54), (0, 57)], sides, Paint("#62b83e", exposed=1))
    fir = plants.spike(4.2, 0, 15, 4, Paint("#23864a", exposed=0.85))
    firs = copies(fir, [(0, 55, 0), (8, 53, 4), (-6, 53, -6)][: 3 if near else 1])
    return join(cliff, crown, firs).scaled(1.15, 1, 0.85)


def _flags(edge: float) -> Mesh:
    """One on each side, and a line of pennants between them, all in the instance's colour."""
    cloth, x = Paint(tinted=True, glow=0.7), edge + 0.2
    pole = rod(STEEL, 0.2, (x, 0, 0), (x, 12.5, 0), sides=3)
    flag = polygon([(x, 12.4, 0), (x, 8.6, 0), (x + 5.5, 9, 0.8), (x + 5.2, 12.2, 0.5)], cloth)
    pennant = polygon([(-0.75, 0, 0), (0, -1.7, 0), (0.75, 0, 0)], cloth)
    line = [(across, 7.2 + 1.3 * (across / x) ** 2, 0) for across in np.linspace(1 - x, x - 1, 9)]
    return (pole + flag.two_sided()).mirrored() + copies(pennant.two_sided(), line)
