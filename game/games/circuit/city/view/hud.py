"""The city's HUD: the job or the way to one, the stars, the map, and the flying instruments."""

import math
from functools import lru_cache

from pygame import Rect, Surface

from game.engine.clock import DT, ticks
from game.engine.geometry import Point
from game.games.circuit.city.rules import islands, land, police, streets, weapons
from game.games.circuit.city.rules.hangar import CRAFT
from game.games.circuit.city.rules.jobs.board import JOBS, RINGS
from game.games.circuit.city.rules.shops import SHOPS
from game.games.circuit.city.rules.state import City, Mode, Shift, Stage
from game.games.circuit.city.view.minimap import SIZE, Minimap
from game.games.circuit.city.view.pictograms import COLOURS, arrow, badge
from game.games.circuit.view.hud import FIGURES, SMALL, draw_table, thumbs
from game.locale import N_, Phrase, _, shown, stopwatch
from game.render.sketch import Sketch, plate, stamp
from game.render.surfaces import sprite
from game.render.text import fitted, write, write_counter
from game.render.three.camera import Camera
from game.ui import hud
from game.ui.definition import Frame
from game.ui.icons import icon
from game.ui.theme import ACCENT, BAD, HUD_SMALL, NIGHT, PANEL, PAPER, RAISED
from game.world3d.rules.compass import Place, bearing
from game.world3d.rules.flight import stalled
from game.world3d.view.cameras import on_screen

CORNER, WIDTH = 12, 254
LABELS_WITHIN = 130.0  # metres
HURRY = 10.0  # seconds
NAME = SMALL._replace(colour=PAPER)
TASKS = {
    "pizza": N_("Follow the arrow to the door."),
    "taxi": N_("Stop in the ring to let them out."),
    "bins": N_("Drive slowly past each bin."),
    "clerk": N_("Hand over what they ask for."),
    "officer": N_("Catch up and touch their car."),
}

type Landmark = tuple[str, Phrase, Point]  # its badge, its name and its place

WORK: list[Landmark] = [(job, JOBS[job].name, ring) for job, ring in RINGS.items()]
SHOPPING: list[Landmark] = [("shop", shop.name, shop.door.out(1)) for shop in SHOPS]
FLYING: list[Landmark] = [("airport", a.name, a.point(-300, -14)) for a in islands.AIRPORTS]
RUNWAYS: list[Landmark] = [
    ("airport", a.name, a.point(*islands.RUNWAY.middle)) for a in islands.AIRPORTS
]


def direction(world: City, place: Point) -> float:
    """Where a place is, as an angle from straight ahead."""
    me = world.player
    return bearing(place[0] - me.x, place[1] - me.z) - me.heading


def metres(distance: float) -> str:
    if distance < 995:
        return f"{round(distance, -1):.0f} m"
    return shown(distance / 1000, ".1f") + " km"


@lru_cache(32)
def _signpost(rows: tuple[tuple[str, str], ...]) -> Surface:
    """Badges and names, on their panel."""
    size = WIDTH, 8 + 28 * len(rows)
    picture = Sketch(*size, fineness=2).rect(PANEL, 0, 0, *size, 12).picture()
    for number, (kind, name) in enumerate(rows):
        stamp(picture, badge(kind, 24), 18, 18 + 28 * number)
        write(picture, name, (36, 18 + 28 * number), fitted(name, NAME, 134), "midleft")
    return sprite(picture)


def draw_directions(screen: Surface, world: City) -> int:
    """The nearest job, shop and airport; from the air, every airport. Returns where it ends."""
    here, rows = world.here, RUNWAYS
    if world.mode is not Mode.FLYING:
        kinds = WORK, SHOPPING, FLYING
        rows = [min(kind, key=lambda landmark: math.dist(here, landmark[2])) for kind in kinds]
    box = screen.blit(
        _signpost(tuple((kind, _(name)) for kind, name, _at in rows)), (CORNER, CORNER)
    )
    for number, (kind, _name, place) in enumerate(rows):
        y = box.y + 18 + 28 * number
        write(screen, metres(math.dist(here, place)), (box.right - 32, y), SMALL, "midright")
        stamp(screen, arrow(direction(world, place), 24, COLOURS[kind]), box.right - 17, y)
    return box.bottom


def draw_job(screen: Surface, world: City, shift: Shift) -> int:
    job, colour = JOBS[shift.job], COLOURS[shift.job]
    box = hud.panel(screen, Rect(CORNER, CORNER, WIDTH, 92), PANEL)
    stamp(screen, badge(shift.job, 28), box.x + 22, box.y + 21)
    title = fitted(_(job.name), FIGURES._replace(colour=colour), 160)
    write(screen, _(job.name), (box.x + 42, box.y + 21), title, "midleft")
    write(
        screen, f"{shift.done + 1}/{job.tasks}", (box.right - 10, box.y + 21), FIGURES, "midright"
    )
    task = _("Stop beside the passenger.") if shift.stage is Stage.FETCH else _(TASKS[shift.job])
    write(screen, task, (box.x + 10, box.y + 48), fitted(task, NAME, box.width - 20), "midleft")
    left = shift.deadline - world.tick
    ink = BAD if left * DT < HURRY and shift.goal else colour
    hud.gauge(
        screen, Rect(box.x + 10, box.y + 66, 176, 14), left / (shift.deadline - shift.since), ink
    )
    clock = stopwatch(math.ceil(left * DT), 0)
    write_counter(screen, clock, (box.right - 10, box.y + 73), FIGURES, "midright")
    if shift.goal and world.mode is not Mode.SHOPPING:
        write(screen, metres(world.distance(shift.goal)), (480, 224), HUD_SMALL, "center")
    return box.bottom


def draw_pointer(screen: Surface, world: City, shift: Shift) -> None:
    if shift.goal:
        stamp(screen, arrow(direction(world, shift.goal), 64, COLOURS[shift.job]), 480, 182)


def draw_stars(screen: Surface, world: City, blink: bool) -> None:
    wanted = world.wanted
    hiding = wanted.unseen > ticks(police.HIDDEN)
    box = hud.panel(screen, Rect(384, 8, 192, 44), PANEL, 22)
    for star in range(police.MOST_STARS):
        colour = RAISED if star >= wanted.stars else "#7d7350" if hiding and blink else ACCENT
        stamp(screen, icon("star", 34, colour), box.x + 26 + 35 * star, box.centery)
    if wanted.held:
        caption = _("You are being arrested: get away!")
        hud.gauge(screen, Rect(384, 78, 192, 14), wanted.held / ticks(police.ARREST_TIME), BAD)
    else:
        caption = _("They have lost you. Stay hidden!") if hiding else _("Get out of their sight!")
    write(screen, caption, (480, 64), HUD_SMALL, "center")


def whereabouts(world: City) -> str:
    x, z = world.here
    if streets.in_town(x, z):
        return streets.street_name(x, z, world.player.heading)
    if max(abs(x), abs(z)) < islands.SHORE:
        return _("Countryside")
    if land.on_island(x, z):
        return _(islands.nearest_airport(x, z).name)
    return _("Open sea") if land.road_height(x, z) is None else _("Sea bridge")


def draw_map(screen: Surface, world: City, frame: Frame, minimap: Minimap, blink: bool) -> None:
    area = Rect((0, 0), SIZE).move_to(bottomleft=(CORNER, 294 if thumbs(frame) else 528))
    label = hud.panel(screen, Rect(area.x, area.y - 24, area.width, 32), PANEL, 8)
    write(screen, whereabouts(world), (label.centerx, label.y + 13), NAME, "center")
    minimap.draw(screen, area, world, blink)


def landmarks_in_sight(world: City, camera: Camera) -> list[Landmark]:
    """The jobs and the shops that are close, and not behind the camera or a building."""
    (x, _y, z), (east, _up, south) = camera.eye.tolist(), camera.axes[2].tolist()
    return [
        (kind, name, place)
        for kind, name, place in (SHOPPING if world.shift else WORK + SHOPPING)
        if math.dist((x, z), place) < LABELS_WITHIN
        and (place[0] - x) * east + (place[1] - z) * south > -6
        and land.in_view((x, z), place)
    ]


def draw_landmarks(screen: Surface, landmarks: list[Landmark], camera: Camera) -> None:
    """A badge floats over each."""
    for kind, name, (x, z) in landmarks:
        column, row, depth = on_screen(camera, (x, 3.4, z))
        if depth > 6 and 0 < column < 960:
            stamp(screen, badge(kind, 40 if depth < 60 else 28), column, row)
            if depth < 60:
                write(screen, _(name), (column, row - 32), HUD_SMALL, "center")


def draw_instruments(screen: Surface, world: City, frame: Frame, top: int) -> None:
    plane = world.plane
    airframe = CRAFT[plane.kind].frame
    rows = (_("Height"), f"{plane.y:.0f} m"), (_("Climb rate"), f"{round(plane.climb):+d} m/s")
    if thumbs(frame):  # the map is where the table would be
        write(
            screen, "   ".join(figure for _label, figure in rows), (880, 218), HUD_SMALL, "center"
        )
    else:
        draw_table(screen, top + 6, rows)
    if stalled(plane, airframe):
        hud.bubble(screen, _("Stall! Speed up!"), 150)
    elif not plane.flying and plane.speed < airframe.take_off and plane.pedal >= 0:
        advice = _("Speed up to {speed:.0f} km/h, then climb.", speed=3.6 * airframe.take_off)
        hud.bubble(screen, advice, 150)
    elif not plane.flying and plane.pedal >= 0:
        hud.bubble(screen, _("Climb to take off!"), 150)


def draw_sights(screen: Surface, world: City, camera: Camera, lock: Place | None) -> None:
    ahead = weapons.moved(weapons.muzzle(world.plane), weapons.nose(world.plane), 300)
    for place, size, colour in ((ahead, 22, PAPER), (lock, 44, BAD)):
        if place:
            column, row, depth = on_screen(camera, place)
            if depth > 1:
                stamp(screen, plate((size + 2,) * 2, "#00000000", 11, NIGHT), column, row)
                stamp(screen, plate((size, size), "#00000000", 10, colour), column, row)
