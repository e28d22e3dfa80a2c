"""The race's HUD: place, lap and times, start lights and map."""

import math
from functools import cache

from pygame import Rect, Surface

from game.engine.clock import DT, TICKS_PER_SECOND, ticks
from game.engine.geometry import wrap_angle
from game.engine.world import Phase
from game.games.circuit.race.rules.laps import missed_gate
from game.games.circuit.race.rules.oval import oval
from game.games.circuit.race.rules.state import Race
from game.games.circuit.rules.country import WATER_LEVEL
from game.games.circuit.view.hud import FIGURES, MAP, SMALL, draw_hints, draw_map
from game.locale import _, stopwatch
from game.render.sketch import disc, stamp
from game.render.text import write, write_counter
from game.ui import hud
from game.ui.definition import Frame
from game.ui.theme import ACCENT, BANNER, GOOD, HUD, HUD_SMALL, NIGHT, PANEL, PAPER
from game.world3d.view.minimaps import Minimap

TIMES, CLOCK = Rect(12, 76, 184, 84), FIGURES._replace(size=22)


@cache
def minimap() -> Minimap:
    land = oval()
    return Minimap(MAP.size, 1060, land.terrain, land.road, WATER_LEVEL)


def draw(screen: Surface, world: Race, frame: Frame) -> None:
    _draw_place(screen, world)
    _draw_times(screen, world)
    dots = [((other.x, other.z), other.colour) for other in world.cars[1:]]
    draw_map(screen, frame, minimap(), world.player.pose(world.tick), dots)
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


def draw_clock(screen: Surface, world: Race) -> None:
    running = world.clock - sum(world.laps[: world.settings.laps - 1]) * DT
    write_counter(screen, stopwatch(running), (TIMES.right - 10, TIMES.y + 19), CLOCK, "midright")


def _draw_times(screen: Surface, world: Race) -> None:
    box, lap = hud.panel(screen, TIMES, PANEL), min(len(world.laps) + 1, world.settings.laps)
    title = _("Lap {lap}/{laps}", lap=lap, laps=world.settings.laps)
    write(screen, title, (box.x + 10, box.y + 19), FIGURES._replace(colour=ACCENT), "midleft")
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
    draw_hints(screen, frame, world, world.clock)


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
