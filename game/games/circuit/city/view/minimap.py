"""The minimap: a window of 1,400 m on one picture of all the islands, north up."""

from functools import cache

import pygame
from pygame import Rect, Surface

from game.engine.geometry import Box, Point, clamp
from game.games.circuit.city.rules import islands, land, streets, town
from game.games.circuit.city.rules.jobs.board import RINGS
from game.games.circuit.city.rules.shops import SHOPS
from game.games.circuit.city.rules.state import City
from game.games.circuit.city.view.pictograms import COLOURS, arrow, badge
from game.render.sketch import disc, plate, stamp
from game.render.surfaces import Colour, opaque
from game.ui.theme import BAD, NIGHT, PANEL, PAPER

SIZE, SPAN = (224, 160), 1400.0
SCALE = SIZE[0] / SPAN
CHART = Box(-2600, -2300, 2300, 2400)
SEA, GRASS, ROAD, BUILT, COIN = "#2c7cc4", "#4a9a48", "#39404f", "#c9b79c", "#ffe04a"
AIRFIELDS = [airport.point(-290, -130) for airport in islands.AIRPORTS]


def _pixel(x: float, z: float) -> tuple[int, int]:
    return round((x - CHART.left) * SCALE), round((z - CHART.top) * SCALE)


def _fill(chart: Surface, colour: Colour, box: Box) -> None:
    (left, top), (right, bottom) = _pixel(box.left, box.top), _pixel(box.right, box.bottom)
    chart.fill(colour, (left, top, right - left, bottom - top))


@cache
def _chart() -> Surface:
    chart = opaque(_pixel(CHART.right, CHART.bottom))
    chart.fill(SEA)
    shores = [Box.around(0, 0, islands.SHORE, islands.SHORE)]
    for shore in shores + [airport.box(islands.ISLAND) for airport in islands.AIRPORTS]:
        _fill(chart, "#ecd9a0", shore)
        _fill(
            chart, GRASS, Box(shore.left + 14, shore.top + 14, shore.right - 14, shore.bottom - 14)
        )
    pygame.draw.lines(chart, SEA, False, [_pixel(*place) for place in islands.river_course()], 4)
    _fill(chart, ROAD, Box.around(0, 0, streets.EDGE, streets.EDGE))
    for column, row in town.BLOCKS:
        block = Box.around(column * streets.PITCH, row * streets.PITCH, town.FRONT, town.FRONT)
        _fill(chart, GRASS if (column, row) in town.PARKS else BUILT, block)
    for airport in islands.AIRPORTS:
        _fill(chart, BUILT, airport.box(islands.APRON))
        _fill(chart, ROAD, airport.box(islands.RUNWAY))
        if airport in islands.BRIDGED:
            _fill(chart, ROAD, airport.box(islands.ROAD))
    return chart


class Minimap:
    def __init__(self) -> None:
        self._chart, self._taken = _chart(), -1
        self._sea = opaque(SIZE)
        self._sea.fill(SEA)

    def _mark(self, world: City) -> None:
        self._chart, self._taken = _chart().copy(), len(world.taken)
        for number, (x, _y, z) in enumerate(land.coins().places):
            if number not in world.taken:
                self._chart.fill(COIN, Rect(_pixel(x, z), (2, 2)).move(-1, -1))
        for shop in SHOPS:
            stamp(self._chart, badge("shop", 15), *_pixel(*shop.door.kerb))
        for job, ring in RINGS.items():
            stamp(self._chart, badge(job, 18), *_pixel(*ring))

    def draw(self, screen: Surface, area: Rect, world: City, blink: bool) -> None:
        if self._taken != len(world.taken):
            self._mark(world)
        (x, z), inner = world.here, area.inflate(-4, -4)
        window = inner.move_to(center=_pixel(x, z))
        if not self._chart.get_rect().contains(window):
            screen.blit(self._sea, inner, inner.move_to(topleft=(0, 0)))
        screen.blit(self._chart, inner, window)
        screen.blit(plate(area.size, "#00000000", 8, PANEL), area)

        def mark(picture: Surface, place: Point, pinned: bool = False) -> None:
            """What is `pinned` waits at the edge, on its side, when it is off the map."""
            east, south = (place[0] - x) * SCALE, (place[1] - z) * SCALE
            beyond = max(abs(east) / (area.width / 2 - 11), abs(south) / (area.height / 2 - 11))
            if pinned or beyond <= 1:
                share = 1 / clamp(beyond, 1, 1e9)
                stamp(screen, picture, area.centerx + east * share, area.centery + south * share)

        shift = world.shift
        for place in AIRFIELDS:
            mark(badge("airport", 18), place, pinned=True)
        for car in world.wanted.cars:
            mark(disc(4, BAD if blink else "#5aa0ff"), (car.x, car.z))
        if helicopter := world.wanted.helicopter:
            mark(arrow(helicopter.heading, 16, BAD), (helicopter.x, helicopter.z))
        if shift and shift.goal:
            for place in shift.bins:
                mark(disc(3, COLOURS["bins"]), place)
            mark(disc(8, PAPER if blink else NIGHT), shift.goal, pinned=True)
            mark(disc(6, COLOURS[shift.job]), shift.goal, pinned=True)
        stamp(screen, arrow(world.player.heading, 20, PAPER), *area.center)
