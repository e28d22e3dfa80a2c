"""The race's HUD: place, lap and times, coins, start lights, speed and map."""

import math
from functools import cache

from pygame import Rect, Surface

from game.engine.clock import DT, TICKS_PER_SECOND, ticks
from game.engine.geometry import wrap_angle
from game.engine.world import Phase
from game.games.circuit.rules.laps import missed_gate
from game.games.circuit.rules.oval import WATER_LEVEL, oval
from game.games.circuit.rules.race import CAMERA
from game.games.circuit.rules.state import Race
from game.locale import _, stopwatch
from game.render.sketch import Sketch, disc, stamp
from game.render.text import write, write_counter
from game.ui import hud
from game.ui.definition import Frame
from game.ui.theme import ACCENT, BANNER, GOOD, HUD, HUD_SMALL, MUTED, NIGHT, PANEL, PAPER, XRAY
from game.world3d.rules.weather import NEXT_WEATHER
from game.world3d.rules.wheels import BRAKE, GAS, STEER
from game.world3d.view.dashboard import Minimap, speedometer

MAP = Rect(12, 428, 184, 100)
DIAL = (880, 462)
MAP_FOR_THUMBS, DIAL_FOR_THUMBS = MAP.move_to(topleft=(12, 200)), (880, 138)
SMALL = HUD_SMALL._replace(outline=None, colour=MUTED)
FIGURES = HUD._replace(size=17, outline=None)


@cache
def minimap() -> Minimap:
    land = oval()
    return Minimap(MAP.size, 1060, land.terrain, land.road, WATER_LEVEL)


@cache
def coin(size: int) -> Surface:
    art = Sketch(24, 24, size / 24).circle(NIGHT, 12, 12, 12).circle("#e08e0b", 12, 12, 10.6)
    art.circle("#ffd23f", 11.6, 11.4, 9.6).circle("#f5ad14", 12, 12, 6.6)
    return art.rect("#fff3b8", 10.6, 7.5, 2.8, 9, 1.2).sprite()


def draw(screen: Surface, world: Race, frame: Frame, coin_age: float) -> None:
    _draw_place(screen, world)
    _draw_times(screen, world)
    stamp(screen, coin(36 if coin_age < 0.12 else 28), 700, 25)
    write_counter(screen, str(world.wallet), (720, 25), HUD._replace(size=26), "midleft")

    car, thumbs = world.player, frame.labels(GAS) == _(GAS.trigger.touch)
    dial = DIAL_FOR_THUMBS if thumbs else DIAL
    top = world.vehicle.top * world.settings.top_speed
    speedometer(screen, dial, car.speed, top, XRAY if car.tow > 0.5 else ACCENT)
    if car.tow > 0.5:
        write(
            screen,
            _("Slipstream"),
            (dial[0], dial[1] + 54),
            HUD_SMALL._replace(colour=XRAY),
            "center",
        )
    dots = [((other.x, other.z), other.colour) for other in world.cars[1:]]
    minimap().draw(screen, MAP_FOR_THUMBS if thumbs else MAP, car.pose(world.tick), dots)
    _draw_news(screen, world, frame)


def _draw_place(screen: Surface, world: Race) -> None:
    style = BANNER._replace(size=62, colour=ACCENT if world.place == 1 else PAPER)
    place = write(screen, str(world.place), (14, -2), style)
    write(screen, f"/{len(world.cars)}", (place.right - 2, place.bottom - 14), HUD, "bottomleft")
    leader = max(world.cars, key=lambda car: car.progress)
    if leader is not world.player and world.tick > world.green:
        lead = 5 * math.ceil((leader.progress - world.player.progress) / 5)
        stamp(screen, disc(8, NIGHT), 24, 177)
        stamp(screen, disc(6, leader.colour), 24, 177)
        name = write(screen, _("Leader: {name}", name=leader.name), (37, 176), HUD_SMALL, "midleft")
        write_counter(screen, f"+{lead} m", (name.right + 6, 176), HUD_SMALL, "midleft")


def _draw_times(screen: Surface, world: Race) -> None:
    box = hud.panel(screen, Rect(12, 76, 184, 84), PANEL)
    lap = min(len(world.laps) + 1, world.settings.laps)
    running = world.clock - sum(world.laps[: lap - 1]) * DT
    title = _("Lap {lap}/{laps}", lap=lap, laps=world.settings.laps)
    write(screen, title, (box.x + 10, box.y + 19), FIGURES._replace(colour=ACCENT), "midleft")
    clock = FIGURES._replace(size=22)
    write_counter(screen, stopwatch(running), (box.right - 10, box.y + 19), clock, "midright")
    times = [lap * DT for lap in world.laps]
    best = min([*times, *filter(None, [world.lap_record])], default=None)
    rows = (_("Last lap"), times[-1] if times else None), (_("Best lap"), best)
    for y, (label, seconds) in zip((box.y + 46, box.y + 68), rows, strict=True):
        write(screen, label, (box.x + 10, y), SMALL, "midleft")
        text = "–" if seconds is None else stopwatch(seconds, 2)
        write(screen, text, (box.right - 10, y), FIGURES, "midright")


def _draw_news(screen: Surface, world: Race, frame: Frame) -> None:
    car, road = world.player, oval().road
    since_line = world.tick - world.green - sum(world.laps)
    if world.phase is not Phase.PLAY:
        hud.banner(screen, _("You win!") if world.phase is Phase.WON else _("Finish!"), 130)
    elif world.green and world.tick < world.green + ticks(1):
        _draw_lights(screen, world)
    elif world.laps and since_line < ticks(2):
        last = len(world.laps) + 1 == world.settings.laps
        hud.banner(
            screen, _("Final lap!") if last else _("Lap {lap}", lap=len(world.laps) + 1), 120
        )
    elif abs(wrap_angle(road.heading(car.along) - car.heading)) > 2 and car.speed > 4:
        hud.banner(screen, _("Wrong way!"), 120)
    elif missed_gate(car, road):
        hud.bubble(screen, _("You missed a gate: go back to where you left the road."), 100)

    if world.clock < 3 or (world.clock < 20 and car.speed == 0):
        hud.prompts(screen, frame.labels, (GAS, STEER, BRAKE), 508)
    elif world.clock < 7:
        hud.prompts(screen, frame.labels, (CAMERA, NEXT_WEATHER), 508)


def _draw_lights(screen: Surface, world: Race) -> None:
    """One more red light each second, then all are green."""
    left = math.ceil((world.green - world.tick) / TICKS_PER_SECOND)
    hud.panel(screen, Rect(380, 14, 200, 72), "#10131fe6", 36)
    for light in range(3):
        colour = GOOD if left <= 0 else "#ff3b30" if light <= 3 - left else "#2a3150"
        stamp(screen, disc(26, colour), 418 + 62 * light, 50)
    if left > 0:
        write(screen, str(left), (418 + 62 * (3 - left), 50), HUD._replace(size=34), "center")
    else:
        hud.banner(screen, _("GO!"), 140, BANNER._replace(size=80, colour=GOOD))
