"""3D and driving."""

import math

from game.engine.geometry import Point
from game.world3d.rules.compass import offset
from game.world3d.rules.road import headings_through, spline
from web.notebook.diagrams.figure import Figure


def perspective() -> Figure:
    d = Figure(210)
    d.ground(10, 430, 166, 10)
    d.tree(214, 166, 130)
    d.tree(398, 166, 130)
    d.line([(30, 166), (214, 36)], "gold dashed")
    d.line([(30, 166), (398, 36)], "violet dashed")
    d.rect(126, 50, 8, 116, "blue", 2)
    d.line([(126, 164), (126, 98)], "gold thick")
    d.line([(134, 164), (134, 130)], "violet thick")
    d.dot(30, 164, "eye", 10)
    d.dot(34, 163, "pupil", 4)
    d.text(30, 138, "eye|œil")
    d.text(130, 36, "screen|écran", "blue")
    d.text(80, 192, "focal length|focale", "blue small")
    d.text(214, 192, "10 m", "gold")
    d.text(398, 192, "20 m", "violet")
    return d


def depth() -> Figure:
    d, pixels = Figure(210), [(math.inf, "soft faint")] * 10
    passes = (
        ("Empty|Vide", range(0), 0, ""),
        ("Then the car, at 12 m|Puis la voiture, à 12 m", range(2, 6), 12, "red"),
        ("Then the tree, at 30 m|Puis l'arbre, à 30 m", range(4, 9), 30, "green"),
    )
    for row, (words, covered, distance, tone) in enumerate(passes):
        y = 48 + 66 * row
        d.text(22, y - 30, words, tone or "soft", "start")
        for column in covered:
            pixels[column] = min(pixels[column], (distance, tone))
        for column, (nearest, colour) in enumerate(pixels):
            d.box(40 + 40 * column, y, 36, 34, "∞" if nearest > 99 else str(nearest), colour)
        if covered:
            d.line([(24 + 40 * covered[0], y + 23), (56 + 40 * covered[-1], y + 23)], tone)
    return d


def steering() -> Figure:
    d, (x, y) = Figure(230), (120, 196)
    tip = (x + 90, y - 156)
    d.arrow([(x, y), (x, 20)], "soft dashed")
    d.text(x - 8, 22, "north|nord", "soft small", "end")
    d.shape([(x, y), tip, (x, tip[1])], "gold faint")
    d.line([(x, y), (x, tip[1])], "green thick")
    d.line([(x, tip[1]), tip], "blue thick")
    d.arrow([(x, y), tip], "gold")
    d.line([(x + 62 * math.sin(a / 19), y - 62 * math.cos(a / 19)) for a in range(11)], "ink")
    d.text(x + 20, y - 76, "30°")
    d.car(x, y, 30, "red")
    d.text(184, 122, "speed: 20 m/s|vitesse : 20 m/s", "gold", "start")
    d.text(224, 40, "20 × sin(30°) = 10 m/s", "blue", "start")
    d.text(x - 12, 112, "20 × cos(30°)\n≈ 17 m/s", "green", "end")
    return d


def rival() -> Figure:
    d = Figure(220)
    for left, reach, words in ((34, 42, "Near|Près"), (250, 165, "Far|Loin")):
        road = [_bend(left, along) for along in range(0, 290, 6)]
        d.line(road, "soft road")
        d.line(road, "ink dashed")
        car, carrot = _bend(left, 52), _bend(left, 52 + reach)
        d.arrow([car, carrot], "gold")
        d.dot(*carrot, "gold", 6)
        d.car(*car, 0, "blue")
        d.text(left + 110, 170, words, "gold large")
    return d


def _bend(left: float, along: float) -> Point:
    """Straight up, a quarter turn to the right, and straight on."""
    angle = min(max(along - 60, 0) / 100, math.pi / 2)
    x, y = left + 100 * (1 - math.cos(angle)), 140 - 100 * math.sin(angle)
    return x + max(0, along - 217), y + max(0, 60 - along)


def grip() -> Figure:
    d = Figure(220)
    for x, slip, words in ((80, 7, "Dry asphalt|Bitume sec"), (280, 38, "Snow|Neige")):
        for degrees, tone in ((50, "gold"), (50 - slip, "blue")):
            angle = math.radians(degrees)
            d.arrow([(x, 140), (x + 115 * math.sin(angle), 140 - 115 * math.cos(angle))], tone)
        arc = [math.radians(50 - slip * n / 8) for n in range(9)]
        d.shape([(x, 140), *((x + 76 * math.sin(a), 140 - 76 * math.cos(a)) for a in arc)], "red")
        d.car(x, 140, 50, "gold")
        d.text(x + 30, 176, words)
    d.text(130, 204, "where it points|où elle pointe", "gold")
    d.text(300, 204, "where it goes|où elle va", "blue")
    d.text(358, 50, "slip|glisse", "red")
    return d


def splines() -> Figure:
    d, points = (
        Figure(220),
        [(50.0, 150.0), (90.0, 48.0), (230.0, 96.0), (380.0, 52.0), (330.0, 178.0)],
    )
    headings = headings_through(points)
    pieces = [(points[n - 1], points[n], headings[n - 1], headings[n]) for n in range(len(points))]
    road = [point for piece in pieces for point in spline(*piece)]
    d.line([*points, points[0]], "soft dashed")
    d.line([*road, road[0]], "gold thick")
    for point, heading in zip(points, headings, strict=True):
        handles = [offset(*point, heading, reach) for reach in (-36, 36)]
        d.line(handles, "blue")
        for handle in handles:
            d.dot(*handle, "blue", 3)
        d.dot(*point, "ink", 6)
    return d
