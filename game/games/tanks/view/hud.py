"""The panels: the two teams, health and weapon, alerts and the latest news."""

import math
from functools import cache, lru_cache

import pygame
from pygame import Rect, Surface

from game.engine.clock import DT, ticks
from game.engine.events import Event
from game.engine.world import Phase
from game.games.tanks.rules import events
from game.games.tanks.rules.harm import healing_for, is_weakened
from game.games.tanks.rules.state import Battle
from game.games.tanks.rules.units import RED, Unit
from game.games.tanks.rules.weapons import GRENADES, ON_FOOT, WEAPONS, Role
from game.games.tanks.view.hints import draw_hints
from game.games.tanks.view.models.paints import MARKERS
from game.games.tanks.view.radar import tank_icon
from game.locale import _, ngettext
from game.render.sketch import Sketch, plate, stamp
from game.render.surfaces import WIDTH, clear, sprite
from game.render.text import Style, fitted, write
from game.ui import hud
from game.ui.definition import Frame
from game.ui.theme import ACCENT, BAD, GOOD, HUD, HUD_SMALL, MUTED, NIGHT, PANEL, PAPER
from game.world3d.rules.compass import offset

DASH = Rect(250, 482, 460, 52)
ORANGE = "#ff9a2e"
NAME = Style(17, PAPER, "title")
LINE = Style(15, MUTED)
GOAL = HUD._replace(size=34, colour=ACCENT)
WARNING = HUD._replace(size=22, colour=ORANGE)
ALERT_Y = 408  # below the player, so as to hide no enemy
HIT_RING = 96  # pixels from the player to the sign of a hit


@lru_cache(16)
def teams(alive: tuple[bool, ...]) -> Surface:
    picture = clear((330, 38))
    picture.blit(plate(picture.size, PANEL, 12).copy())
    for number, standing in enumerate(alive):
        side, place = divmod(number, 4)
        icon = tank_icon(MARKERS[side] if standing else "#4a5270", 30)
        x = 8 + 31 * place if side != RED else 292 - 31 * place
        picture.blit(pygame.transform.flip(icon, side == RED, False), (x, 9))
    write(
        picture,
        f"{sum(alive[:4])} – {sum(alive[4:])}",
        (165, 19),
        Style(24, PAPER, "title"),
        "center",
    )
    return sprite(picture)


@lru_cache(32)
def health_bar(health: int, full: int) -> Surface:
    colour = BAD if health <= full / 4 else ORANGE if health <= full / 2 else GOOD
    art, notches = Sketch(190, 16, fineness=2), min(full, 20)
    for notch in range(notches):
        ink = colour if notch < health * notches / full else "#3a425e"
        art.rect(ink, notch * 190 / notches, 0, 190 / notches - 2, 16, 2)
    return art.sprite()


@cache
def crescent(sixteenths: int) -> Surface:
    """It points to where a hit came from."""
    rim = [(turn / 8, 92) for turn in range(-3, 4)] + [(0.18, 100), (0, 107), (-0.18, 100)]
    heading = sixteenths * math.tau / 16
    x, y = offset(40, 40, heading, -HIT_RING)
    return (
        Sketch(80, 80, fineness=2)
        .polygon("#ff3b30", [offset(x, y, heading + a, r) for a, r in rim])
        .sprite()
    )


class Hud:
    def __init__(self) -> None:
        self._alert, self._cheer, self._hit_from = "", "", 0.0
        self._alert_until = self._cheer_until = self._hit_until = 0.0  # seconds of the battle
        self._news: list[tuple[int, str]] = []

    def react(self, event: Event, world: Battle) -> None:
        now = world.seconds
        match event:
            case events.Threat(warning):
                self._alert, self._alert_until = _(warning), now + 2.2
            case events.PlayerHit(heading):
                self._hit_from, self._hit_until = heading, now + 0.9
            case events.VehicleHit(by_player=True):
                self._cheer, self._cheer_until = _("Hit!"), now + 0.7
            case events.Destroyed(name, number, by_player=mine):
                if mine:
                    self._cheer, self._cheer_until = _("{name}: destroyed!", name=name), now + 2
                if world.units[number].role is Role.TANK:
                    self._report(event, world)
            case events.Attacked() | events.FellBack():
                self._report(event, world)

    def _report(self, event: Event, world: Battle) -> None:
        self._news = [*self._news[-2:], (world.tick, event.sentence())]

    def draw(self, screen: Surface, world: Battle, frame: Frame) -> None:
        alive = tuple(world.units[number].health > 0 for number in range(1, 9))
        stamp(screen, teams(alive), WIDTH / 2, 27)
        hud.panel(screen, DASH, PANEL)
        draw_health(screen, world, world.player)
        draw_weapon(screen, world.player)
        recent = [text for tick, text in self._news if world.tick - tick < ticks(6)]
        for line, text in enumerate(recent):
            write(screen, text, (166, 52 + 20 * line), HUD_SMALL)
        if world.phase is Phase.PLAY:
            self._draw_alerts(screen, world)
            draw_hints(screen, world, frame)
        else:
            hud.banner(screen, _("Victory!") if world.phase is Phase.WON else _("Defeat"))

    def _draw_alerts(self, screen: Surface, world: Battle) -> None:
        me = world.player
        if world.seconds < self._alert_until:
            hud.banner(screen, self._alert, ALERT_Y, HUD._replace(colour=BAD))
        elif me is world.tank and is_weakened(me) and not healing_for(world, me):
            hud.banner(screen, _("Get out of sight to heal!"), ALERT_Y, WARNING)
        if world.seconds < self._cheer_until:
            hud.banner(screen, self._cheer, 92, HUD._replace(colour=ACCENT))
        if world.seconds < self._hit_until:
            sixteenths = round((self._hit_from - me.aim) / math.tau * 16) % 16
            at = offset(WIDTH / 2, 340, sixteenths * math.tau / 16, HIT_RING)
            stamp(screen, crescent(sixteenths), *at)
        if world.seconds < 4 and not world.practice and not world.radio:
            hud.banner(screen, _("Destroy the four red tanks!"), 84, GOAL)


def draw_health(screen: Surface, world: Battle, me: Unit) -> None:
    left = DASH.x + 14
    health, full = me.health, me.full_health
    if me.role is Role.RIDER:  # what counts is the bullets that the rider can take
        health, full = me.bullets * me.health, me.kind.bullets[1]
    name = _(me.kind.name)
    write(screen, name, (left, DASH.y + 15), fitted(name, NAME, 194), "midleft")
    screen.blit(health_bar(health, full), (left, DASH.y + 28))
    write(screen, str(health), (left + 212, DASH.y + 35), NAME._replace(size=22), "center")
    if healing_for(world, me):
        write(screen, "+", (left + 212, DASH.y + 13), NAME._replace(size=24, colour=GOOD), "center")


def draw_weapon(screen: Surface, me: Unit) -> None:
    left, right = DASH.x + 258, DASH.right - 14
    weapon, below = WEAPONS.get(me.weapon), (left, DASH.y + 36)
    if me.kind.seats:
        title = ngettext("{n} soldier", "{n} soldiers", me.passengers)
    else:
        title = _(weapon.name) + (f" × {me.stock}" if weapon.stock else "") if weapon else ""
    write(screen, title, (left, DASH.y + 15), fitted(title, NAME, right - left), "midleft")
    if me.role is Role.SOLDIER:
        for number, key in enumerate(ON_FOOT):
            slot = hud.panel(
                screen,
                Rect(left + 26 * number, DASH.y + 27, 22, 19),
                ACCENT if key == me.weapon else MUTED,
                5,
            )
            write(screen, str(number + 1), slot.center, Style(15, NIGHT), "center")
        if weapon is not GRENADES:
            write(screen, f"{_(GRENADES.name)} {me.stock}", (right, DASH.y + 36), LINE, "midright")
    elif me.role is Role.SUBMARINE:
        write(screen, _("Depth: {metres:.1f} m", metres=abs(me.y)), below, LINE, "midleft")
    elif me.role in (Role.HELICOPTER, Role.GUNSHIP, Role.PLANE):
        height = _("Height: {metres:.0f} m", metres=abs(me.y - me.ground))
        write(screen, height, below, LINE, "midleft")
    elif weapon and weapon.interval > 1:
        waiting = (me.loaded_at - me.since) * DT / weapon.interval
        bar = Rect(left - 2, DASH.y + 29, right - left + 2, 14)
        hud.gauge(screen, bar, 1 - waiting, MUTED if waiting > 0 else ACCENT)
