"""What each event looks like: dust, sparks, flames, casings and words that float away."""

import math
import random
from collections.abc import Callable
from dataclasses import dataclass, field

import pygame
from pygame import Surface

from game.engine.events import Event
from game.engine.geometry import Point
from game.games.platformer.rules import events
from game.games.platformer.rules.cells import LAST_ROW, SOLID, Cell, centre_of, place_of
from game.games.platformer.rules.items import WEAPONS, Attack, Item
from game.games.platformer.rules.species import Kind
from game.games.platformer.rules.state import Condition, Platformer
from game.games.platformer.view import prop_art
from game.games.platformer.view.camera import Camera, Puppet
from game.games.platformer.view.pen import (
    BLUE,
    CREAM,
    CYAN,
    GOLD,
    GREEN,
    LIME,
    ORANGE,
    WHITE,
    Art,
)
from game.games.platformer.view.tile_art import COLOURS
from game.locale import _
from game.render.sparks import Burst, Shake, Sparks
from game.render.text import write
from game.ui.theme import BAD, GOOD, HUD

DUST = Burst((WHITE, CREAM), number=7, speed=130, size=6, life=0.35, gravity=-60, spread=3.4)
SMOKE = Burst(("#d9d4e8", "#aaa3c2"), number=1, speed=40, size=7, life=0.5, gravity=-80)
SPARKS = Burst((WHITE, GOLD, ORANGE), number=5, speed=260, size=4, life=0.25)
SPLASH = Burst((CYAN, BLUE, WHITE), number=6, speed=200, size=4, life=0.4, gravity=700)
POOF = Burst((WHITE, CREAM, "#d9d4e8"), number=18, speed=230, size=14, life=0.6, gravity=-120)
CONFETTI = Burst(
    (GOLD, LIME, CYAN, "#ff8fb8"), 26, speed=460, size=6, life=1, gravity=700, spread=1.7
)
EMBER = Burst((GOLD, ORANGE), number=1, speed=90, size=4, life=0.9, gravity=-40, spread=1)
BEAM_TIME, WORD_TIME, CASING_TIME = 0.12, 0.9, 1.2  # seconds
BOUNCE = 0.35  # of its speed is kept
MOST_BITS = 48


@dataclass(slots=True)
class Bit:
    """A drawing that flies for a while. A heavy one bounces on the ground."""

    art: Callable[[float], Art]  # given the share of its life that has gone
    x: float
    y: float
    life: float
    vx: float = 0.0
    vy: float = 0.0
    gravity: float = 0.0
    age: float = 0.0

    def move(self, world: Platformer, seconds: float) -> None:
        self.age += seconds
        self.vy += self.gravity * seconds
        x, y = self.x + self.vx * seconds, self.y + self.vy * seconds
        if self.gravity and world.cell(*place_of(x, y + 3)) in SOLID:
            self.vx, self.vy = self.vx * BOUNCE, -self.vy * BOUNCE
        else:
            self.x, self.y = x, y


@dataclass(slots=True)
class Word:
    text: str
    colour: str
    at: Point
    age: float = 0.0


@dataclass(slots=True)
class Effects:
    sparks: Sparks = field(default_factory=Sparks)
    shake: Shake = field(default_factory=Shake)
    bits: list[Bit] = field(default_factory=list)
    words: list[Word] = field(default_factory=list)
    beam: tuple[Point, Point] = ((0, 0), (0, 0))
    beam_left: float = 0.0
    puff_in: float = 0.0

    def react(self, event: Event, world: Platformer) -> None:
        hero, burst = world.hero, self.sparks.burst
        match event:
            case events.Jumped() | events.Launched():
                burst(DUST, hero.x, hero.y)
            case events.Landed(speed):
                burst(DUST._replace(number=int(speed / 110), speed=speed / 5), hero.x, hero.y)
            case events.Stepped():
                burst(DUST._replace(number=2, speed=50), hero.x - 12 * hero.facing, hero.y - 2)
            case events.Attacked(item, _name, start, end):
                self._fire(item, start, end, hero.facing)
            case events.Reloading():
                self._say(_("Reloading…"), WHITE, world)
            case events.ShotStopped(item, at):
                burst(SPLASH if item is Item.WATER_PISTOL else SPARKS, *at)
            case events.Exploded(at):
                self.bits.append(Bit(lambda gone: prop_art.blast(int(gone * 6)), *at, 0.24))
                burst(POOF, *at)
                self.shake.kick(10)
            case events.Wounded(creature, _name, damage):
                at = creature.x + random.uniform(-34, 34), creature.y - creature.size[1] * 0.7
                self.words.append(Word(f"−{damage}", GOLD, at))
            case events.Slain(creature) if creature.hostile:
                burst(POOF, creature.x, creature.y - 60)
                burst(CONFETTI, creature.x, creature.y - 80)
                self.shake.kick(12 if creature.kind is Kind.DRAGON else 4)
            case events.Struck(creature) | events.Blocked(creature):
                if creature.kind is Kind.DRAGON:
                    x, y = creature.x + 60 * creature.facing, creature.y - 100
                    self._breathe_fire((x, y), (hero.x + 30 * creature.facing, hero.y - 10), 14)
                burst(SPARKS._replace(number=12), hero.front, hero.hand)
                self.shake.kick(8)
                if isinstance(event, events.Struck):
                    self._say(f"−{event.damage}", BAD, world)
                else:
                    self._say(_("Blocked!"), CYAN, world)
            case events.Dug(place, cell):
                self._crumble(cell, centre_of(*place), 6)
            case events.Cleared(place, cell):
                self._crumble(cell, centre_of(*place), 1 if cell is Cell.LEAVES else 2)
            case events.Built(place):
                burst(DUST._replace(spread=math.tau, speed=170), *centre_of(*place))
            case events.Gained():
                self._say(event.sentence(), WHITE, world)
            case events.Healed() | events.Repaired() | events.Refuelled():
                burst(
                    CONFETTI._replace(colours=(GOOD, WHITE), number=12, speed=320),
                    hero.x,
                    hero.hand,
                )
                if isinstance(event, events.Healed):
                    self._say(event.sentence(), GOOD, world)
            case events.ChestOpened((x, y)):
                self.bits.append(Bit(lambda _gone: prop_art.chest(True), x, y + 20, 1.5))
                burst(CONFETTI._replace(colours=(GOLD, CREAM)), x, y)
            case events.FlagReached() | events.CaveCleared():
                x, y = centre_of(*world.checkpoint)
                burst(CONFETTI, x, y - 110)
                self.words.append(Word(_("Checkpoint!"), LIME, (x, y - 150)))
            case events.Finished():
                for x in (-150, 0, 150, 300):
                    burst(CONFETTI._replace(number=40, speed=750, life=2), hero.x + x, hero.y)
            case events.Died(how):
                self.shake.kick(7)
                for _flame in range(30 if how is Condition.BURNING else 0):
                    x, y = hero.x + random.uniform(-40, 40), hero.y - random.uniform(-10, 25)
                    life, rise = random.uniform(0.7, 2), random.uniform(10, 130)
                    self.bits.append(
                        Bit(lambda gone: prop_art.flame(4 - int(gone * 4)), x, y, life, vy=-rise)
                    )
            case events.Returned():
                burst(POOF._replace(size=9), hero.x, hero.hand)
        del self.bits[:-MOST_BITS], self.words[:-8]

    def _fire(self, item: Item, start: Point, end: Point, facing: int) -> None:
        weapon, (x, y) = WEAPONS[item], start
        match weapon.attack:
            case Attack.BEAM:
                self.beam, self.beam_left = ((x + 24 * facing, y), end), BEAM_TIME
                self.sparks.burst(SPARKS._replace(colours=(WHITE, "#ff5fd2")), *end)
            case Attack.FLAME:
                self._breathe_fire((x + 36 * facing, y), end, 5)
            case Attack.BULLET:
                vx = -facing * random.uniform(60, 150)
                self.bits.append(
                    Bit(lambda _gone: prop_art.crumb(GOLD), x, y, CASING_TIME, vx, -260, 1500)
                )
                self.shake.kick(weapon.recoil or weapon.damage / 8)

    def _breathe_fire(self, start: Point, end: Point, count: int) -> None:
        for _flame in range(count):
            life = random.uniform(0.15, 0.35)
            vx, vy = (
                (end[0] - start[0]) / life,
                (end[1] - start[1] + random.uniform(-22, 22)) / life,
            )
            self.bits.append(
                Bit(lambda gone: prop_art.flame(2 + int(gone * 4)), *start, life, vx, vy)
            )

    def _crumble(self, cell: Cell, at: Point, count: int) -> None:
        crumb = prop_art.crumb(GREEN if cell is Cell.LEAVES else COLOURS[cell])
        for _crumb in range(count):
            vx, vy = random.uniform(-170, 170), random.uniform(-380, -80)
            self.bits.append(Bit(lambda _gone: crumb, *at, random.uniform(0.4, 0.8), vx, vy, 1500))

    def _say(self, text: str, colour: str, world: Platformer) -> None:
        """Over the hero's head, above whatever was just said."""
        self.words = [word for word in self.words if word.text != text]
        fresh = sum(word.age < 0.1 and word.colour == colour for word in self.words)
        self.words.append(Word(text, colour, (world.hero.x, world.hero.y - 100 - 24 * fresh)))

    def draw(self, screen: Surface, camera: Camera, world: Platformer, seconds: float) -> None:
        self.puff_in -= seconds
        if self.puff_in < 0:
            self.puff_in = 0.04
            self._puff(camera, world)
        if self.beam_left > 0:
            self.beam_left -= seconds
            start, end = (camera.to_screen(*point) for point in self.beam)
            for colour, width in (("#ff5fd2", 9), (WHITE, 3)):
                pygame.draw.line(screen, colour, start, end, round(width * camera.zoom))
        for bit in self.bits:
            Puppet(screen, camera, (bit.x, bit.y)).put(bit.art(bit.age / bit.life))
            bit.move(world, seconds)
        self.bits = [bit for bit in self.bits if bit.age < bit.life]
        self.sparks.draw(screen, seconds, camera.corner, camera.zoom)
        for word in self.words:
            word.age += seconds
            x, y = word.at
            style = HUD._replace(size=22, colour=word.colour)
            write(
                screen,
                word.text,
                camera.to_screen(x, y - 50 * math.sqrt(word.age)),
                style,
                "center",
            )
        self.words = [word for word in self.words if word.age < WORD_TIME]

    def _puff(self, camera: Camera, world: Platformer) -> None:
        """What goes on all the time: embers over lava, and smoke behind rockets and the car."""
        column = random.choice(camera.columns)
        if (height := world.column(column).rfind(Cell.LAVA)) >= 0:
            x, y = centre_of(column, LAST_ROW - height)
            self.sparks.burst(EMBER, x, y - 16)
        for shot in world.shots:
            if shot.item is Item.BAZOOKA:
                self.sparks.burst(SMOKE, shot.x, shot.y)
        if (car := world.car) and car.vx and car.fuel:
            self.sparks.burst(SMOKE, car.x - 58 * car.facing, car.y - 16)
