"""The HUD that every map has: coins, speed, the length of a jump, and the first hints."""

import math
from collections.abc import Iterable, Sequence
from functools import cache

from pygame import Rect, Surface

from game.engine.actions import Action
from game.engine.events import Event
from game.engine.geometry import Point
from game.games.circuit.rules.events import CoinTaken, Jumped
from game.games.circuit.rules.outing import LOWEST_JUMP, SHORTEST_JUMP, Outing
from game.locale import _
from game.render.sketch import Sketch, stamp
from game.render.sparks import Burst, Sparks
from game.render.surfaces import HEIGHT, Colour
from game.render.text import write, write_counter
from game.ui import hud
from game.ui.definition import Frame
from game.ui.theme import ACCENT, BANNER, GOOD, HUD, HUD_SMALL, MUTED, NIGHT, PANEL, PAPER
from game.world3d.rules.car import Pose
from game.world3d.rules.driver import BRAKE, CAMERA, GAS, STEER
from game.world3d.rules.weather import NEXT_WEATHER
from game.world3d.view.dashboard import speedometer
from game.world3d.view.minimaps import Minimap, Radar

MAP = Rect(12, 428, 184, 100)
RADAR = Rect(12, 388, 140, 140)
DIAL, DIAL_FOR_THUMBS = (880, 462), (880, 138)
SMALL = HUD_SMALL._replace(outline=None, colour=MUTED)
FIGURES = HUD._replace(size=17, outline=None)
NEWS, NEWS_TIME = BANNER._replace(size=44), 1.8  # seconds
FLOWN, WALLET = NEWS._replace(colour=PAPER), HUD._replace(size=26)
PARTY = ("#1f6bff", "#ffd21f", "#1fbf4a", "#ff8a14", "#9147f0", "#f4f4f0", "#e8261f", "#ff6fb8")
CONFETTI = Burst(PARTY, 50, 1000, 9, 1.6, 900, 1.2)


class Hud:
    def __init__(self) -> None:
        self.dial: tuple[Colour, str] = ACCENT, ""  # the speedometer's colour and caption
        self._since_coin = self._since_news = NEWS_TIME
        self._news: tuple[str, Colour] = "", PAPER
        self._confetti = Sparks()

    def react(self, event: Event, world: Outing) -> None:
        match event:
            case CoinTaken():
                self._since_coin = 0.0
            case Jumped(metres):
                best = metres == world.longest_jump
                self.announce(_("Jump: {metres:.0f} m", metres=metres), GOOD if best else PAPER)

    def announce(self, text: str, colour: Colour = ACCENT) -> None:
        self._news, self._since_news = (text, colour), 0.0

    def celebrate(self) -> None:
        for x in (120, 480, 840):
            self._confetti.burst(CONFETTI, x, HEIGHT)

    def draw_dials(self, screen: Surface, world: Outing, frame: Frame) -> None:
        stamp(screen, coin(36 if self._since_coin < 0.12 else 28), 700, 25)
        write_counter(screen, str(world.wallet), (720, 25), WALLET, "midleft")

        (x, y), (colour, caption) = dial_place(frame), self.dial
        top = world.vehicle.top * world.settings.top_speed
        if world.engine_on:
            speedometer(screen, (x, y), world.player.speed, top, colour)
        if caption:
            write(screen, caption, (x, y + 54), HUD_SMALL._replace(colour=colour), "center")

    def draw_news(self, screen: Surface, world: Outing, frame: Frame) -> None:
        self._since_coin += frame.seconds
        self._since_news += frame.seconds
        car = world.player
        flown = math.hypot(car.x - car.flight.x, car.z - car.flight.z) if car.flight else 0
        if car.flight and flown > SHORTEST_JUMP and car.flight.peak > LOWEST_JUMP:
            write_counter(screen, f"{flown:.0f} m", (480, 112), FLOWN, "center")
        elif self._since_news < NEWS_TIME:
            text, colour = self._news
            size = 52 if self._since_news < 0.08 else NEWS.size
            hud.banner(screen, text, 112, NEWS._replace(size=size, colour=colour))
        self._confetti.draw(screen, frame.seconds)


def thumbs(frame: Frame) -> bool:
    """Whether the bottom corners are taken by touch controls."""
    return frame.labels.device == "touch"


def dial_place(frame: Frame) -> Point:
    return DIAL_FOR_THUMBS if thumbs(frame) else DIAL


def draw_map(
    screen: Surface,
    frame: Frame,
    minimap: Minimap,
    me: Pose,
    dots: Iterable[tuple[Point, Colour]] = (),
) -> None:
    area = Rect((0, 0), minimap.size).move_to(bottomleft=MAP.bottomleft)
    minimap.draw(screen, area.move_to(bottom=300) if thumbs(frame) else area, me, dots)


def draw_radar(screen: Surface, frame: Frame, radar: Radar, world: Outing, me: Pose) -> None:
    """The map around the player, with the coins that are left."""
    area = RADAR.move_to(bottom=330) if thumbs(frame) else RADAR
    coins, near = world.coins, world.coins.around(me.x, me.z, radar.metres * (area.width / 2 - 7))
    radar.draw(screen, area, me, [coins.places[n][::2] for n in near if n not in world.taken])


def coins_row(world: Outing) -> tuple[str, str]:
    return _("Coins"), f"{len(world.taken)}/{len(world.coins.places)}"


def draw_table(screen: Surface, top: int, rows: Sequence[tuple[str, str]]) -> Rect:
    """Labels and their figures, on a panel at the left."""
    box = hud.panel(screen, Rect(12, top, 204, 10 + 24 * len(rows)), PANEL)
    for number, (label, figure) in enumerate(rows):
        y = box.y + 17 + 24 * number
        write(screen, label, (box.x + 10, y), SMALL, "midleft")
        write(screen, figure, (box.right - 10, y), FIGURES, "midright")
    return box


def draw_hints(screen: Surface, frame: Frame, world: Outing, clock: float, *more: Action) -> None:
    """The keys, in the first seconds of the `clock`, and for longer if nobody moves."""
    if clock < 3 or (clock < 20 and world.player.speed == 0):
        hud.prompts(screen, frame.labels, (GAS, STEER, BRAKE), 508)
    elif clock < 7:
        hud.prompts(screen, frame.labels, (CAMERA, NEXT_WEATHER), 508)
    elif clock < 11:
        hud.prompts(screen, frame.labels, more, 508)


@cache
def coin(size: int) -> Surface:
    art = Sketch(24, 24, size / 24).circle(NIGHT, 12, 12, 12).circle("#e08e0b", 12, 12, 10.6)
    art.circle("#ffd23f", 11.6, 11.4, 9.6).circle("#f5ad14", 12, 12, 6.6)
    return art.rect("#fff3b8", 10.6, 7.5, 2.8, 9, 1.2).sprite()
