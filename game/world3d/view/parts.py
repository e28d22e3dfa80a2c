"""The named parts that a car's description picks from. Each comes with its twin on the left."""

import math
from collections.abc import Sequence

from game.render.three.kit import box, disc, loft, polygon, prism, sheet
from game.render.three.mesh import Mesh, Paint, join
from game.world3d.rules.compass import Place
from game.world3d.view.coachwork import BLACK, BODY, CARBON, GLASS, RUBBER, Coachwork, Part, on_top
from game.world3d.view.rods import rod

HEADLAMP = Paint("#fffbe0", glow=1)
TAIL_LAMP = Paint("#c4141c", glow=0.9)
AMBER = Paint("#ffa41c", glow=0.7)
PLATE = Paint("#f0f0e4")

type Span = tuple[float, float]


def _on_end(car: Coachwork, flat: Mesh, paired: bool, tail: bool, lift: float) -> Mesh:
    flat = flat.mirrored() if paired else flat
    if tail:
        return flat.moved(z=car.hull[-1].z + lift)
    return flat.flipped().moved(z=car.hull[0].z - lift)


def _panel(paint: Paint, across: Span, up: Span, tail: bool) -> Part:
    (inner, outer), (low, high) = across, up
    left = inner or -outer
    corners = (left, low, 0), (outer, low, 0), (outer, high, 0), (left, high, 0)
    lift = 0.008 if paint in (BLACK, CARBON) else 0.018  # lamps and plates lie on dark panels
    return lambda car: _on_end(car, polygon(corners, paint), bool(inner), tail, lift)


def nose(paint: Paint, across: Span, up: Span) -> Part:
    """A rectangle on the nose. From x = 0 it is one piece, right across."""
    return _panel(paint, across, up, tail=False)


def tail(paint: Paint, across: Span, up: Span) -> Part:
    return _panel(paint, across, up, tail=True)


def round_on(end: str, paint: Paint, x: float, y: float, radius: float) -> Part:
    """A round lamp, pipe or grille on the "nose" or the "tail"."""
    sides, lift = 8 if radius > 0.08 else 6, 0.03 if paint is BLACK else 0.022
    return lambda car: _on_end(
        car, disc(radius, sides, paint).moved(x, y), bool(x), end == "tail", lift
    )


def plates(front: float, rear: float) -> Part:
    """Number plates, at these heights."""
    both = nose(PLATE, (0, 0.24), (front, front + 0.1)), tail(PLATE, (0, 0.24), (rear, rear + 0.12))
    return lambda car: join(*(plate(car) for plate in both))


def top(paint: Paint, along: Span, across: Span, narrowing: Span | None = None) -> Part:
    """A patch on the bonnet or the boot, whose rear edge may differ from its front one."""
    edges = (along[0], *across), (along[1], *(narrowing or across))
    return lambda car: on_top(car, edges, paint).mirrored()


def side(paint: Paint, outline: Sequence[Span]) -> Part:
    """A convex patch on the flank, from (z, y) points."""

    def build(car: Coachwork) -> Mesh:
        zs = [z for z, _y in outline]
        widest = max(
            car.rib(z).half_width
            for z in (*zs, *(r.z for r in car.hull if min(zs) < r.z < max(zs)))
        )
        patch = polygon([(widest + 0.008, y, z) for z, y in outline], paint)
        return (patch if patch.normals()[0, 0] > 0 else patch.flipped()).mirrored()

    return build


def pod(paint: Paint, x: float, y: float, z: float, radius: float, length: float) -> Part:
    """A round lamp at the front of a tube, which tapers into the body."""

    def build(_car: Coachwork) -> Mesh:
        lens = disc(radius, 8, paint)
        tube = loft([lens.scaled(1.15).points, lens.scaled(0.8).moved(z=length).points], BODY)
        return (tube + lens.flipped().moved(z=-0.01)).moved(x, y, z).mirrored()

    return build


def block(paint: Paint, across: Span, outline: Sequence[Span]) -> Part:
    """A solid of this convex (z, y) side view, between two x. From x = 0 it is one piece."""
    inner, outer = across
    if inner == 0:
        return lambda _car: prism(outline, 2 * outer, paint)
    return lambda _car: prism(outline, outer - inner, paint).moved((inner + outer) / 2).mirrored()


def fin(paint: Paint, x: float, outline: Sequence[Span], lean: float = 0.0) -> Part:
    """A thin upright plate, which leans outward by so much for each metre of height."""
    foot = min(y for _z, y in outline)
    plate = polygon([(x + lean * (y - foot), y, z) for z, y in outline], paint).two_sided()
    return lambda _car: plate.mirrored() if x else plate


def wing(
    z: float, y: float, half_span: float, chord: float, paint: Paint = CARBON, legs: float = 0.45
) -> Part:
    """A wing on two legs, with a plate at each tip. `z` is its rear edge."""
    blade = block(paint, (0, half_span), [(z - chord, y - 0.03), (z, y - 0.02), (z, y + 0.06)])
    tip = [(z - chord, y - 0.1), (z + 0.03, y - 0.12), (z + 0.05, y + 0.12), (z - chord, y + 0.04)]

    def build(car: Coachwork) -> Mesh:
        foot = min(car.height(legs, z - chord), y) - 0.05
        leg = prism([(z - chord - 0.1, foot), (z - chord + 0.14, foot), (z - 0.1, y)], 0.05, CARBON)
        return blade(car) + fin(paint, half_span, tip)(car) + leg.moved(legs).mirrored()

    return build


def splitter(reach: float = 0.12) -> Part:
    """A dark lip under the nose."""

    def build(car: Coachwork) -> Mesh:
        z, _top, half, *_rest = car.hull[0]
        return box(2 * half + 0.16, 0.04, 0.4, CARBON).moved(0, car.floor - 0.03, z + 0.2 - reach)

    return build


def louvres(start: Span, end: Span, half_width: float, count: int) -> Part:
    """Slats down a rear window, from one (z, y) to another."""
    (z, y), run, drop = start, (end[0] - start[0]) / count, (end[1] - start[1]) / count
    corners = (
        (-half_width, 0, 0),
        (-half_width, -0.01, run),
        (half_width, -0.01, run),
        (half_width, 0, 0),
    )
    slat = polygon(corners, CARBON)
    return lambda _car: join(
        *(slat.moved(0, y + n * drop + 0.02, z + n * run) for n in range(count))
    )


def raised_doors(along: Span, roof: float) -> Part:
    """Doors hinged on the roof, wide open."""

    def leaf(paint: Paint, inner: float, outer: float, inset: float = 0.0) -> Mesh:
        return box(outer - inner, 0.04 + inset / 4, along[1] - along[0] - 2 * inset, paint).moved(
            (inner + outer) / 2, -inset / 8
        )

    def build(_car: Coachwork) -> Mesh:
        window = leaf(BODY, 0, 0.62) + leaf(GLASS, 0.18, 0.56, 0.1)
        flank = leaf(BODY, 0, 0.5).turned(roll=math.radians(50)).moved(0.61)
        door = (window + flank).turned(roll=math.radians(-58))
        return door.moved(0.2, roof, sum(along) / 2).mirrored()

    return build


def crate(paint: Paint, across: Span, up: Span, along: Span) -> Part:
    """An upright box. From x = 0 it is one piece."""
    (low, high), (front, back) = up, along
    return block(paint, across, [(front, low), (front, high), (back, high), (back, low)])


def tubes(paint: Paint, radius: float, *joints: Place) -> Part:
    """A fork, a roll cage or a bull bar."""
    return lambda _car: rod(paint, radius, *joints, sides=3).mirrored()


def flares(paint: Paint = CARBON) -> Part:
    """Mudguards, from the hull out over wheels that stick out of it."""

    def build(car: Coachwork) -> Mesh:
        guards, reach = [], 1.25 * car.axles.radius
        for x, y, z in car.hubs()[::2]:
            inner, outer = car.rib(z).half_width - 0.04, x + car.axles.width / 2
            arc = (-1, 0.3), (-0.55, 1), (0.55, 1), (1, 0.3)
            edges = (inner, 1.12), (outer, 1)
            rows = [
                [(x, y + k * reach * up, z + k * reach * on) for x, k in edges] for on, up in arc
            ]
            guards.append(sheet(rows, paint).two_sided())
        return join(*guards).mirrored()

    return build


def spare(y: float, z: float, tilt: float = 0.0, x: float = 0.0) -> Part:
    """A spare wheel: upright across the tail, or tilted forward by so many degrees."""

    def build(car: Coachwork) -> Mesh:
        face = disc(0.92 * car.axles.radius, 8, RUBBER).moved(z=0.24)
        tread = loft([face.moved(z=-0.24).points, face.points], RUBBER, caps=False)
        hub = disc(0.48 * car.axles.radius, 6, Paint(car.axles.rim)).moved(z=0.26)
        wheel = join(face, tread, hub).turned(pitch=math.radians(-tilt)).moved(x, y, z)
        return wheel.mirrored() if x else wheel

    return build


def lamp_bar(y: float, z: float, half_width: float, count: int = 4) -> Part:
    """A row of spotlights."""
    bar = crate(BLACK, (0, half_width), (y - 0.08, y + 0.08), (z, z + 0.12))
    step = 2 * half_width / count
    lamp = disc(min(0.42 * step, 0.1), 6, HEADLAMP).flipped()
    return lambda car: join(
        bar(car), *(lamp.moved((n + 0.5) * step - half_width, y, z - 0.01) for n in range(count))
    )


def band(paint: Paint, along: Span, up: Span, slant: float = 0.0) -> Part:
    """A stripe on the flank, whose top is `slant` farther back than its bottom."""
    (front, back), (low, high) = along, up
    return side(paint, [(front, low), (back, low), (back + slant, high), (front + slant, high)])
