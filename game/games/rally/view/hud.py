"""The rally's HUD: the logbook, the ground under the wheels, jumps, speed and map."""

import math
from functools import cache, lru_cache

import numpy as np
from pygame import Color, Rect, Surface

from game.engine.actions import GARAGE
from game.engine.clock import DT, ticks
from game.engine.events import Event
from game.games.rally.rules.desert import LIMIT, SIDE, Desert
from game.games.rally.rules.logbook import SHORTEST_JUMP
from game.games.rally.rules.rally import RESCUE
from game.games.rally.rules.sights import SIGHTS
from game.games.rally.rules.state import Found, Rally, RecordBroken, Travelled
from game.games.rally.rules.tables import (
    DEEP_WATER,
    DIRT,
    FORD,
    GRASS,
    MUD,
    SAND,
    STONES,
    TRACK,
    VEHICLES,
)
from game.games.rally.view.numbers import race_number, team_colour
from game.locale import _, language
from game.render.layer import BRISK, LEISURELY, Layer
from game.render.sketch import Sketch, disc, stamp
from game.render.sparks import Burst, Sparks
from game.render.surfaces import sprite
from game.render.text import fitted, write, write_counter
from game.ui import hud
from game.ui.definition import Frame
from game.ui.icons import icon
from game.ui.theme import (
    ACCENT,
    BAD,
    BANNER,
    BODY,
    GOOD,
    HUD,
    HUD_SMALL,
    MUTED,
    NIGHT,
    PANEL,
    PAPER,
)
from game.world3d.rules.driver import BRAKE, CAMERA, GAS, STEER
from game.world3d.view.dashboard import speedometer
from game.world3d.view.minimaps import Minimap

LOGBOOK, MAP, DIAL = Rect(12, 12, 232, 104), Rect(12, 372, 156, 156), (880, 446)
MAP_FOR_THUMBS, DIAL_FOR_THUMBS = MAP.move_to(top=124), (880, 138)
LABEL, FIGURE = HUD_SMALL._replace(outline=None, colour=MUTED), HUD._replace(size=17, outline=None)
COLOURS = {
    TRACK: "#fff0d0", DIRT: "#c98d55", GRASS: "#a3a544", SAND: "#ecc072", STONES: "#a66a4e",
    MUD: "#634028", FORD: "#8fdcf0", DEEP_WATER: "#2f8fe0",
}  # fmt: skip
CONFETTI = Burst(("#ffd23f", "#ffffff", "#ff6a14", "#17d3d0"), 40, 520, 8, 1.3, 700)
WORTH_CONFETTI = 40.0  # metres
JUMP_SHOWN, FIND_SHOWN = ticks(2.5), ticks(3.5)


@lru_cache(1)
def minimap(desert: Desert) -> Minimap:
    colours = np.zeros((*desert.terrain.heights.shape, 3)) + Color(COLOURS[DIRT])[:3]
    for surface, zone in desert.zones.items():
        colours[zone.heights > 0] = Color(COLOURS[surface])[:3]
    lane = COLOURS[TRACK], 1.8
    return Minimap(MAP.size, SIDE, desert.terrain, desert.track, -0.3, colours, lane)


class Hud:
    def __init__(self) -> None:
        self._confetti, self._board, self._dials = Sparks(), Layer(LEISURELY), Layer(BRISK)
        self._found, self._found_until, self._record_at = "", 0, -1

    def react(self, event: Event, world: Rally) -> None:
        if not isinstance(event, Travelled):
            self._board.stale = self._dials.stale = True
        match event:
            case Found(_key, name):
                self._found, self._found_until = name, world.tick + FIND_SHOWN
                self._confetti.burst(CONFETTI, 480, 170)
            case RecordBroken() if not world.practice:
                self._record_at = world.tick
                if world.record > WORTH_CONFETTI:
                    self._confetti.burst(CONFETTI, 480, 70)

    def draw(self, screen: Surface, world: Rally, frame: Frame) -> None:
        self._board.draw(screen, frame.seconds, self._draw_board, world, frame)
        self._dials.draw(screen, frame.seconds, self._draw_dials, world, frame)
        self._confetti.draw(screen, frame.seconds)

    def _draw_dials(self, screen: Surface, world: Rally, frame: Frame) -> None:
        car, (x, y) = world.player, DIAL_FOR_THUMBS if frame.labels.device == "touch" else DIAL
        speedometer(screen, (x, y), car.speed, car.vehicle.top * world.settings.top_speed)
        _draw_ground(screen, world, Rect(x - 72, y + 54, 144, 28))
        self._draw_jump(screen, world)

    def _draw_board(self, screen: Surface, world: Rally, frame: Frame) -> None:
        car, thumbs = world.player, frame.labels.device == "touch"
        notes = car.model, int(world.metres / 100), world.record, len(world.sights), language()
        screen.blit(_logbook(*notes), LOGBOOK)
        _draw_map(screen, world, MAP_FOR_THUMBS if thumbs else MAP, frame.quality)
        if world.tick < self._found_until:
            hud.banner(screen, _(self._found), 160, BANNER._replace(size=44, colour=ACCENT))
            count, total = len(world.sights), len(world.land.sights)
            text = _("Sight {count} of {total} found!", count=count, total=total)
            hud.bubble(screen, text if count < total else _("You have seen the whole desert!"), 192)
        _draw_advice(screen, world, frame)

    def _draw_jump(self, screen: Surface, world: Rally) -> None:
        """Its length counts up in the air, and stays a moment after the landing."""
        car, jump, large = world.player, world.last_jump, HUD._replace(size=48)
        if car.flight and (world.tick - car.flight.tick) * DT >= SHORTEST_JUMP:
            metres = math.hypot(car.x - car.flight.x, car.z - car.flight.z)
            style = large._replace(colour=GOOD if metres > world.record else PAPER)
            write_counter(screen, f"{metres:.0f} m", (480, 48), style, "center")
        elif jump and world.tick < world.landed + JUMP_SHOWN:
            record = self._record_at == world.landed
            text = (
                _("Record: {metres:.1f} m!", metres=jump.metres) if record else _metres(jump.metres)
            )
            write(
                screen, text, (480, 48), large._replace(colour=GOOD if record else ACCENT), "center"
            )
            write(screen, jump.details(), (480, 90), HUD._replace(size=20), "center")


def _metres(metres: float) -> str:
    return _("{height:.1f} m", height=metres)


@lru_cache(2)
def _logbook(model: str, hectometres: int, record: float, found: int, _language: str) -> Surface:
    page = Sketch(*LOGBOOK.size).rect(PANEL, 0, 0, *LOGBOOK.size, 12).picture()
    name = f"{race_number(model, 0)}  {_(VEHICLES[model].name)}"
    title = fitted(name, FIGURE._replace(colour=ACCENT), page.width - 20)
    write(page, name, (10, 18), title, "midleft")
    rows = (
        (_("Distance"), _("{kilometres:.1f} km", kilometres=hectometres / 10)),
        (_("Record jump"), _metres(record) if record else "–"),
        (_("Sights"), f"{found}/{len(SIGHTS)}"),
    )
    for number, (label, figure) in enumerate(rows):
        write(page, label, (10, 42 + 22 * number), LABEL, "midleft")
        write(page, figure, (page.width - 10, 42 + 22 * number), FIGURE, "midright")
    return sprite(page)


@cache
def _star(found: bool) -> Surface:
    star = icon("star", 17, NIGHT).copy()
    stamp(star, icon("star", 11, MUTED if found else "#ffe23a"), 8.5, 9)
    return sprite(star)


def _draw_map(screen: Surface, world: Rally, area: Rect, quality: int) -> None:
    chart = minimap(world.land)
    dots = [((car.x, car.z), team_colour(car.number)) for car in world.cars[1:]]
    chart.draw(screen, area, world.player.pose(world.tick), dots)
    for key, site in world.land.sights.items():
        x, y = chart.pixel(site.x, site.z)
        stamp(screen, _star(key in world.sights), area.x + x, area.y + y)
    text = _("Quality {level}", level=quality)
    write(screen, text, (area.x + 8, area.bottom - 3), HUD_SMALL._replace(size=12), "bottomleft")


def _draw_ground(screen: Surface, world: Rally, box: Rect) -> None:
    car, surface = world.player, world.surface(world.player)
    text = _(surface.name) if car.ground >= 0 else f"{_(surface.name)} {_metres(-car.ground)}"
    hud.panel(screen, box, PANEL, 14)
    stamp(screen, disc(7, COLOURS[surface]), box.x + 15, box.centery)
    style = fitted(text, HUD_SMALL._replace(outline=None), box.width - 36)
    write(screen, text, (box.centerx + 10, box.centery), style, "center")


def _draw_advice(screen: Surface, world: Rally, frame: Frame) -> None:
    car = world.player
    if world.surface(car) is DEEP_WATER and not car.flying:
        hud.bubble(screen, _("Deep water! Cross at a ford."), 120, BODY._replace(colour=BAD))
        hud.prompts(screen, frame.labels, (RESCUE,), 508)
    elif max(abs(car.x), abs(car.z)) > LIMIT - 12:
        hud.bubble(screen, _("The desert ends here."), 120)
        hud.prompts(screen, frame.labels, (RESCUE,), 508)
    elif world.seconds < 4 or (world.seconds < 30 and abs(car.aside) < 5 and car.speed == 0):
        hud.prompts(screen, frame.labels, (GAS, STEER, BRAKE), 508)
    elif world.seconds < 9:
        hud.prompts(screen, frame.labels, (CAMERA, RESCUE), 508)
    elif world.seconds < 14 and len(world.sights) < len(world.land.sights):
        hud.bubble(screen, _("Go wherever you like. Stars mark the sights."), 484)
    elif abs(car.speed) < 2:
        hud.prompts(screen, frame.labels, (RESCUE, GARAGE), 508)
