"""The city as it is seen: every model on one stage, built once and shared by outings and menus."""

import math
from collections.abc import Sequence
from functools import cache
from itertools import pairwise, product
from typing import NamedTuple, override

import numpy as np

from game.engine.geometry import Point
from game.games.circuit.city.rules import islands, land, streets, town
from game.games.circuit.city.rules.islands import AIRPORTS, BRIDGE, ROAD
from game.games.circuit.city.rules.streets import BLOCK, KERB, LINES, PITCH, QUARTER
from game.games.circuit.city.view import blocks, coast, facades, houses
from game.games.circuit.city.view.furniture import Furniture
from game.games.circuit.city.view.panels import Panels
from game.games.circuit.city.view.skyline import STRIDE, Skyline
from game.games.circuit.view.scene import Set
from game.render.three.arrays import F32, Array, rows
from game.render.three.camera import Camera
from game.render.three.instances import MODEL, place
from game.render.three.kit import box
from game.render.three.mesh import Mesh, Paint, rotation
from game.render.three.quality import Quality
from game.render.three.scenery import Scenery
from game.world3d.rules.car import Pose
from game.world3d.rules.collisions import Walls
from game.world3d.rules.terrain import Reals, Terrain, lattice
from game.world3d.view import ground, shadows
from game.world3d.view.lookout import Bystanders, Lookout
from game.world3d.view.woods import LENS_ROOM, Woods, swaying

FAR = 1e5
SHADOW_SHARE = 0.22  # of their true length: in full, every street would lie in the shade
SIGNS = ("PIZZA", "TAXI", "DÉPÔT", "POLICE", "BAZAR", "SPORT", "MODE", "GLACES")
VARIANTS = 3


class Moment(NamedTuple):
    """What a view tells the townscape before each frame."""

    lit: bool  # the windows
    sunny: bool
    clock: float  # the world's, which the traffic lights run by
    green_time: float


class Survey(NamedTuple):
    """What the buildings leave in sight. It holds for a few frames."""

    skyline: Skyline
    still: list[Array]
    trees: Bystanders


class _Soil(Terrain):
    """What trees stand on: the airports' islands too, which are level."""

    def __init__(self) -> None:
        super().__init__(np.zeros((2, 2)), 1)

    @override
    def under(self, x: Reals, z: Reals) -> Reals:
        ashore = (abs(x) < islands.SHORE) & (abs(z) < islands.SHORE)
        return islands.terrain().under(x, z) * ashore


class Townscape(Set):
    """All that is large is a *plot*, which the skyline may find to be hidden."""

    show = Pose(LINES[3], 0, LINES[4], 0)

    def __init__(self) -> None:
        super().__init__()
        stage = self.stage
        self.walls = Walls(w for b in land.BUILDINGS for w in land.around(b.box, -0.3, 0))
        self.furniture = Furniture(stage)
        self._woods = Woods(stage, _Soil(), land.trees())
        self._tree_shadows = Scenery(stage, self._woods.shadows)
        self._lookout = Lookout(self._survey, STRIDE)

        self._rows: list[tuple[float, ...]] = []
        self._lots = slice(0, len(town.LOTS))
        for lot in town.LOTS:
            lowest, tallest = town.height(min(lot.storeys)), town.height(max(lot.storeys)) + 5
            self._plot(0, lot.x, lot.z, lot.corner * QUARTER, town.LOT / 2, tallest, solid=lowest)
        self._lay_town()
        self._lay_country()
        self._terminals = slice(len(self._rows), len(self._rows) + len(AIRPORTS))
        for airport in AIRPORTS:
            self._plot(0, airport.x, airport.z, airport.heading, 300, 42)
        self._sunless = len(self._rows)
        self._cast_shadows()

        table = np.array(self._rows, F32)
        self._plots = table[:, 4:].T.copy()
        self._placed = place(table[:, 0], table[:, 1:4] * (1, 0, 1), rotation(table[:, 2]))
        self._always = place(
            [stage.add(blocks.asphalt()), stage.add(coast.sea())], np.zeros((2, 3))
        )
        self._models = self._add_buildings()
        self.moment = Moment(lit=False, sunny=True, clock=0, green_time=1)

    def _plot(
        self, model: int, x: float, z: float, heading: float, half: float, top: float, *,
        solid: float = 0, within: Point = (0, FAR), around: Point | None = None,
    ) -> None:  # fmt: skip
        """A model at (x, z). It lies within `half` of that point, or of the point `around`."""
        self._rows.append((model, x, heading, z, *(around or (x, z)), half, top, solid, *within))

    def _lay_town(self) -> None:
        stage = self.stage
        slab = stage.add(blocks.pavement(True), blocks.pavement(False), changes=(50,))
        park = stage.add(blocks.park(True), blocks.park(False), changes=(50,))
        for column, row in town.BLOCKS:
            self._plot(slab, column * PITCH, row * PITCH, 0, BLOCK / 2, KERB, within=(0, 330))
        for column, row in town.PARKS:
            self._plot(park, column * PITCH, row * PITCH, 0, town.FRONT, 5)
        lines = stage.add(blocks.markings(True), blocks.markings(False), changes=(45,))
        for line, block in product(LINES, range(-3, 4)):
            self._plot(lines, line, block * PITCH, 0, BLOCK / 2, 0, within=(0, 110))
            self._plot(lines, block * PITCH, line, QUARTER, BLOCK / 2, 0, within=(0, 110))
        doors = [*town.WORKPLACES.values(), *town.SHOP_DOORS, *(a.door for a in AIRPORTS)]
        fronts = {text: stage.add(blocks.storefront(text)) for text in SIGNS}
        for door, text in zip(doors, SIGNS + ("BAZAR",) * len(AIRPORTS), strict=True):
            self._plot(fronts[text], *door, 6, 8, within=(0, 300))

    def _lay_country(self) -> None:
        stage, terrain = self.stage, islands.terrain()
        chunks = ground.add_ground(stage, terrain, coast.paint_land, _care())[:, MODEL].tolist()
        side = ground.CHUNK * terrain.cell
        middles = np.arange(side / 2 - terrain.half, terrain.half, side).tolist()
        for model, (z, x) in zip(chunks, product(middles, repeat=2), strict=True):
            if not streets.in_town(x, z):
                self._plot(model, 0, 0, 0, side / 2, 26, around=(x, z))
        # From an airport, the far side of the island is beyond the reach of its terrain.
        plain = stage.add(
            Panels().floor(Paint("#5ca63a", exposed=1), -150, -150, 150, 150, -0.7).mesh()
        )
        for x, z in product(range(-600, 601, 300), repeat=2):
            self._plot(plain, x, z, 0, 150, 0, within=(900, FAR))
        self._plot(stage.add(coast.river()), 0, 0, 0, islands.SHORE, 0)

        field = stage.add(coast.airfield())
        paint = (
            stage.add(coast.runway_paint(), reach=1200),
            stage.add(coast.apron_paint(), reach=350),
        )
        for airport, model in product(AIRPORTS, (field, *paint)):
            self._plot(model, airport.x, airport.z, airport.heading, 450, 0)
        cuts = [ROAD.near, -1170, *np.linspace(BRIDGE.near, BRIDGE.far, 5).tolist(), ROAD.far]
        parts = [
            (stage.add(coast.road(*ends, True), coast.road(*ends, False), changes=(90,)), *ends, 17)
            for ends in pairwise(cuts)
        ]
        for ahead in (BRIDGE.near + 140, BRIDGE.far - 140):
            model = stage.add(coast.pylon(ahead, 3), coast.pylon(ahead, 1), changes=(200,))
            parts.append((model, ahead - 100, ahead + 100, 58))
        gantry = stage.add(coast.signpost("AÉROPORT"), reach=400)
        for airport in islands.BRIDGED:
            crossing = islands.river_bridge(airport)
            rails = stage.add(coast.parapets(crossing), reach=400), *crossing[:2], 1
            for model, near, far, top in (*parts, rails):
                middle = airport.point((near + far) / 2, islands.ROAD_LINE)
                half = (far - near) / 2
                self._plot(model, airport.x, airport.z, airport.heading, half, top, around=middle)
            x, z = airport.point(ROAD.near + 8, islands.ROAD_LINE)
            self._plot(gantry, x, z, airport.heading, 10, 10)

    def _cast_shadows(self) -> None:
        @cache
        def shadow(storeys: int) -> int:
            solid = box(town.LOT, SHADOW_SHARE * town.height(storeys), town.LOT, Paint())
            return self.stage.add(shadows.cast(solid, corners=6).moved(y=KERB + 0.03))

        for lot in town.LOTS:
            storeys = max(lot.storeys)
            reach = SHADOW_SHARE * town.height(storeys)
            middle, half = (lot.x + 0.86 * reach, lot.z + 0.55 * reach), town.LOT / 2 + 0.86 * reach
            self._plot(shadow(storeys), lot.x, lot.z, 0, half, 0, within=(0, 120), around=middle)

    def _add_buildings(self) -> Array:
        """The model of every plot: [by day, with lit windows][plot]."""

        def add(*levels: Mesh, changes: Sequence[float] = ()) -> tuple[int, int]:
            lit = map(facades.lit_up, levels)
            return self.stage.add(*levels, changes=changes), self.stage.add(*lit, changes=changes)

        @cache
        def lot_models(storeys: tuple[int, ...], variant: int) -> tuple[int, int]:
            design = houses.design(storeys, variant)
            levels = (houses.build(design, level) for level in range(houses.DISTANT + 1))
            return add(*levels, changes=houses.CHANGES)

        models = self._placed[:, [MODEL, MODEL]]
        models[self._lots] = [
            lot_models(lot.storeys, number % VARIANTS) for number, lot in enumerate(town.LOTS)
        ]
        models[self._terminals] = add(coast.airport_buildings())
        return models.T

    def survey(self, camera: Camera, quality: Quality) -> Survey:
        return self._lookout(camera, quality, self.moment.lit, self.moment.sunny)

    def _survey(self, camera: Camera, quality: Quality, lit: bool, sunny: bool) -> Survey:
        skyline, shaded = (
            Skyline(camera, self._plots, quality.detail),
            sunny and quality.fine,
        )
        shown = skyline.shown if shaded else skyline.shown[skyline.shown < self._sunless]
        still = [plots := rows(self._placed, shown)]
        plots[:, MODEL] = self._models[int(lit), shown]
        if shaded:
            still.append(skyline.sift(self._tree_shadows.near(camera, quality), 7, 3.5))
        self.furniture.choose(camera, quality.detail, skyline)
        trees = skyline.sift(self._woods.choose(camera, quality), 7, 3.5)
        return Survey(skyline, still, Bystanders(trees, camera, LENS_ROOM))

    @override
    def instances(
        self, camera: Camera, quality: Quality, now: float, wind: Point, sunny: bool, snowed: bool
    ) -> list[Array]:
        (_skyline, still, trees), moment = self.survey(camera, quality), self.moment
        self._always[1, 3:6:2] = 3 * math.sin(0.5 * now) * (1 + math.hypot(*wind) / 8)  # the swell
        furniture = self.furniture.instances(camera, now, moment.clock, moment.green_time)
        return [self._always, *still, furniture, swaying(trees, camera, quality, wind, now)]


townscape = cache(Townscape)


def _care() -> Array:
    """The ground must be exact beside the roads and the water, or it would cover them."""
    x, z = lattice(islands.CELLS, islands.CELL)
    by_road = np.minimum(abs(x - islands.ROAD_LINE), abs(z - islands.ROAD_LINE)) < 25
    return np.where(by_road, 30, np.where(islands.terrain().heights < -0.2, 7, 1.0))
