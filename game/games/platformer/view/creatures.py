"""Animates the creatures. A monster winds up in plain sight before it strikes."""

import math
from dataclasses import dataclass, field

import pygame
from pygame import Rect, Surface

from game.engine.clock import DT
from game.games.platformer.rules.cells import Place
from game.games.platformer.rules.creatures import FIRST_BLOW
from game.games.platformer.rules.species import Kind
from game.games.platformer.rules.state import Creature, Platformer
from game.games.platformer.view import creature_art as art
from game.games.platformer.view import prop_art
from game.games.platformer.view.camera import Camera, Puppet
from game.games.platformer.view.creature_art import SCALES, Temper
from game.games.platformer.view.pen import RED, cutout
from game.render.text import write_counter
from game.ui import hud
from game.ui.definition import Frame
from game.ui.theme import HUD_SMALL

FLASH, LUNGE = 0.06, 0.3  # seconds
FAREWELL = {Kind.PIG: 1.5, Kind.CAVE_MONSTER: 0.6, Kind.DRAGON: 1.0}


@dataclass(slots=True)
class CreaturesView:
    """Creatures are known by their home, and moments by the view's clock."""

    now: float = 0.0
    hit: dict[Place, float] = field(default_factory=dict)
    struck: dict[Place, float] = field(default_factory=dict)
    slain: list[tuple[Creature, float]] = field(default_factory=list)

    def draw(self, screen: Surface, camera: Camera, world: Platformer, frame: Frame) -> None:
        self.now += frame.seconds
        for creature in world.creatures:
            if camera.sees(creature.x):
                self._draw_living(screen, camera, creature, frame)
        self.slain = [(c, then) for c, then in self.slain if self.now - then < FAREWELL[c.kind]]
        for creature, then in self.slain:
            _draw_slain(screen, camera, creature, self.now - then)

    def _draw_living(
        self, screen: Surface, camera: Camera, creature: Creature, frame: Frame
    ) -> None:
        x, y = creature.at(frame.blend)
        puppet = Puppet(screen, camera, (x, y), creature.facing)
        puppet.put(prop_art.shadow(creature.size[0]))
        flash = not frame.calm and self.now - self.hit.get(creature.home, -9) < FLASH
        lunge = max(0, 1 - (self.now - self.struck.get(creature.home, -9)) / LUNGE)
        threat = 1 - creature.blow_in / FIRST_BLOW if 0 < creature.blow_in <= FIRST_BLOW else 0
        temper = Temper.ANGRY if creature.alert else Temper.CALM
        temper = Temper.ROARING if lunge or threat > 0.3 else temper
        match creature.kind:
            case Kind.PIG:
                puppet.flash = flash
                puppet.put(art.pig(int(x / 5) % 4 if creature.vx else 0, False))
            case Kind.DRAGON:
                _draw_dragon(puppet, creature, self.now, temper, lunge - threat * 0.6, flash)
            case Kind.CAVE_MONSTER:
                _draw_monster(puppet, creature, self.now, temper, lunge or -threat, flash)

        top = y - creature.size[1] - 22
        if creature.hostile or creature.health < creature.full_health:
            bar = Rect(0, 0, creature.size[0] + 10, 12).move_to(center=camera.to_screen(x, top))
            hud.gauge(screen, bar, creature.health / creature.full_health, RED)
            write_counter(
                screen, str(creature.health), bar.move(0, 1).midtop, HUD_SMALL, "midbottom"
            )
        if threat:
            pulse = 10 * (int(creature.blow_in * DT * 10) % 2) * (not frame.calm)
            warning = Puppet(
                screen, camera, (x + creature.facing * (creature.size[0] / 2 + 30), top)
            )
            warning.put(prop_art.warning(), squash=-pulse)


def scales_of(dragon: Creature) -> str:
    return SCALES[(round(dragon.home[0] / 100) - 1) % len(SCALES)]


def _draw_dragon(
    puppet: Puppet, dragon: Creature, now: float, temper: Temper, reach: float, flash: bool = False
) -> None:
    """`reach` is below 0 while it rears back, and above 0 as it strikes."""
    scales = scales_of(dragon)
    step = math.sin(dragon.x / 14) if dragon.vx else 0
    breath = 2 * math.sin(now * 2.5) - 3 * abs(step)
    flap = round(2 * math.sin(now * (9 if dragon.alert else 2.5)))
    puppet.put(art.dragon_tail(scales), -34, -30, 5 * round(math.sin(now * 3)))
    puppet.put(art.dragon_leg(scales, True), 20 - 12 * step, min(0, 6 * step))
    puppet.put(art.dragon_wing(scales), -14, -84 + breath, 10 * flap - 10)
    puppet.flash = flash
    puppet.put(art.dragon_body(scales), 0, breath)
    tilt = 20 if reach < -0.2 else -20 if reach > 0.2 else 0
    puppet.put(
        art.dragon_head(scales, temper),
        14 + 22 * reach,
        -130 + 1.6 * breath + 20 * max(0, reach),
        tilt,
    )
    puppet.put(art.dragon_leg(scales, False), -18 + 12 * step, min(0, -6 * step))


def _draw_monster(
    puppet: Puppet, monster: Creature, now: float, temper: Temper, reach: float, flash: bool = False
) -> None:
    step = math.sin(monster.x / 9) if monster.vx else 0
    breath = 1.5 * math.sin(now * 3 + monster.home[0]) - 3 * abs(step)
    club = -20 if reach > 0 else 20 * round(-7 * reach) - 40
    puppet.put(art.monster_arm(), 24 + 8 * reach, -62 + breath, club)
    for side in (1, -1):
        puppet.put(art.monster_foot(), side * (15 + 7 * step), min(0, 5 * side * step))
    puppet.flash = flash
    puppet.put(art.monster_body(temper), 8 * reach, breath)


def _draw_slain(screen: Surface, camera: Camera, creature: Creature, age: float) -> None:
    if creature.kind is Kind.PIG:  # it leaves with a dance, on its hind legs
        beat = int(age * 8) % 4
        picture = cutout(art.pig(beat, True), camera.zoom, creature.facing, 70 + 10 * beat).picture
        picture = picture.copy()
        alpha = round(255 * min(1, 2 * (1 - age / FAREWELL[Kind.PIG])))
        picture.fill((255, 255, 255, alpha), special_flags=pygame.BLEND_RGBA_MULT)
        feet = camera.to_screen(creature.x, creature.y - 10 * abs(math.sin(age * 12)))
        screen.blit(picture, picture.get_rect(midbottom=feet))
        return
    # It leaps, and drops behind the ground.
    at = creature.x - creature.facing * 60 * age, creature.y - 380 * age + 900 * age**2
    draw = _draw_dragon if creature.kind is Kind.DRAGON else _draw_monster
    screen.set_clip(Rect(0, 0, screen.width, max(0, camera.to_screen(0, creature.y)[1])))
    draw(Puppet(screen, camera, at, creature.facing), creature, 0, Temper.BEATEN, -0.5)
    screen.set_clip(None)
