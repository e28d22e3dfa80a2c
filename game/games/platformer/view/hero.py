"""Animates the hero: which parts to show, where, and at what angle."""

import math
from dataclasses import dataclass

from pygame import Surface

from game.engine.clock import DT, ticks
from game.engine.geometry import Point, clamp, lerp
from game.engine.world import Phase
from game.games.platformer.rules.cells import BLOCK, STAIRS, Cell, span
from game.games.platformer.rules.items import GUNS, WEAPONS, Attack, Item
from game.games.platformer.rules.state import Condition, Hero, Platformer
from game.games.platformer.rules.weapons import muzzle
from game.games.platformer.view import hero_art, item_art, prop_art
from game.games.platformer.view.camera import Camera, Puppet
from game.games.platformer.view.hero_art import STRIDES, Mood, Pose
from game.games.platformer.view.item_art import CARRIED

STRIDE = 22  # px walked between two pictures
SWING = 0.2  # seconds
ARM = 17  # px from shoulder to hand
PLUNGE = 1150  # px/s: falling faster than this, he throws up his arms
BARRELS = {Item.PISTOL: 20, Item.HEAVY_PISTOL: 27, Item.SNIPER: 56, Item.BAZOOKA: 40}  # px


def footing(world: Platformer, blend: float) -> Point:
    """Where to draw him. Stairs lift him a whole block at once, but should look like a slope."""
    hero = world.hero
    x, y = hero.at(blend)
    if not hero.grounded or hero.driving:
        return x, y
    box, sinks = hero.box(), []
    for column in span(box.left, box.right):
        cell = world.cell(column, int(hero.y // BLOCK))
        if cell in STAIRS:
            to_top = (column + 1) * BLOCK - x if cell is Cell.STAIRS_RIGHT else x - column * BLOCK
            sinks.append(clamp(to_top - 26, 0, BLOCK))
        elif cell is not Cell.AIR:
            return x, y
    return (x, hero.y + min(sinks)) if sinks else (x, y)


@dataclass(slots=True)
class HeroView:
    """Each timer counts the seconds since something happened."""

    landed: float = 9.0
    hurt: float = 9.0
    blocked: float = 9.0
    swung: float = 9.0
    turned: float = 9.0
    tool: Item = Item.SWORD  # what was swung: the quick pickaxe is not the item held
    facing: int = 1

    def age(self, seconds: float) -> None:
        self.landed += seconds
        self.hurt += seconds
        self.blocked += seconds
        self.swung += seconds
        self.turned += seconds

    def draw(
        self, screen: Surface, camera: Camera, world: Platformer, at: Point, calm: bool
    ) -> None:
        hero = world.hero
        if hero.facing != self.facing:
            self.facing, self.turned = hero.facing, 0
        puppet = Puppet(screen, camera, at, hero.facing)
        if hero.condition is not Condition.WELL:
            _draw_dying(puppet, hero, world.tick)
        elif not hero.driving:
            puppet.flash = not calm and (self.hurt < 0.12 or hero.safe % 40 > 25)
            self._draw_well(puppet, world)

    def _draw_well(self, puppet: Puppet, world: Platformer) -> None:
        hero, armoured = world.hero, bool(world.uses.get(Item.ARMOUR))
        pose = Pose.FLAIL if world.phase is Phase.WON else _pose(hero)
        moving = pose is Pose.WALK or (pose is Pose.CRAWL and hero.vx)
        stride = int(hero.x * hero.facing / STRIDE) % STRIDES if moving else 0
        squash = 0
        if pose in (Pose.STAND, Pose.WALK) and self.landed < 0.14:
            squash, pose, stride = (24 if self.landed < 0.08 else 12), Pose.STAND, 0
        elif pose is Pose.RISE and hero.vy < -600:
            squash = -12
        bounce = -2.5 * abs(math.cos(stride / STRIDES * math.tau)) if pose is Pose.WALK else 0
        breath = math.sin(world.seconds * 3) if pose is Pose.STAND else 0
        neck = -22 if pose is Pose.CRAWL else -57 + 0.42 * squash + bounce + breath
        shoulder = (14, -11) if pose is Pose.CRAWL else (2, neck + 24)

        item = self.tool if self.swung < SWING else hero.held
        stowed = item in WEAPONS and hero.drawn < 0.5 and self.swung > SWING
        if stowed:
            puppet.put(item_art.item(item), -15, shoulder[1] + 6, 115 if item in GUNS else 120)
        if world.uses[Item.SHIELD] and self.blocked > 0.3:
            puppet.put(item_art.item(Item.SHIELD), -16, shoulder[1] + 3, 10)
        puppet.put(hero_art.body(pose, stride, armoured), 0, bounce, squash=squash)
        if stowed:
            puppet.put(hero_art.arm(armoured), -3, shoulder[1], -50 if hero.grounded else 10)
        elif pose is not Pose.FLAIL:
            self._draw_arm(puppet, world, item, shoulder, stride)
        turning = -14 if self.turned < 0.07 else 0
        head = hero_art.head(self._mood(world, pose))
        puppet.put(head, 6 if pose is Pose.CRAWL else 1, neck, squash=turning or squash // 2)
        if self.blocked <= 0.3:
            puppet.put(item_art.item(Item.SHIELD), 28, shoulder[1] - 4, squash=-14)

    def _mood(self, world: Platformer, pose: Pose) -> Mood:
        if world.phase is Phase.WON:
            return Mood.HAPPY
        if self.hurt < 0.5 or pose is Pose.FLAIL:
            return Mood.SCARED
        if self.swung < 0.5:
            return Mood.FIERCE
        return Mood.BLINK if world.seconds % 3.2 > 3.05 else Mood.CALM

    def _draw_arm(
        self, puppet: Puppet, world: Platformer, item: Item, shoulder: Point, stride: int
    ) -> None:
        hero, (x, y) = world.hero, shoulder
        sway = 10 * math.sin(stride / STRIDES * math.tau)
        swinging = self.swung < SWING
        if item in GUNS:
            lift, tilt = 0.0, self._gun_tilt(hero, item)
            y += muzzle(world)[1] - hero.hand
            x += 5 * min(1, self.swung / SWING)  # pushed back by the shot
        elif item in CARRIED:
            lift, tilt = (20 if swinging else sway - 15), 0
        elif swinging:
            lift = 75 - 30 * int(self.swung / SWING * 5)
            tilt = lift + 10
        else:
            lift, tilt = sway - 25, 50 + sway
        if item in WEAPONS and not swinging:
            # It comes over his shoulder as he draws it, and points down on the stairs.
            tilt = -45 if hero.on_stairs else tilt + 30 * round(6 * (1 - hero.drawn))
        hand = x + ARM * math.cos(math.radians(lift)), y - ARM * math.sin(math.radians(lift))
        if swinging and item not in GUNS and item not in CARRIED and self.swung > 0.04:
            puppet.put(item_art.slash(), x, y - 4)
        puppet.put(item_art.item(item), *hand, tilt)
        puppet.put(hero_art.arm(bool(world.uses.get(Item.ARMOUR))), x, y, lift)
        if (
            self.swung < 0.05
            and item in GUNS
            and WEAPONS[item].attack in (Attack.BULLET, Attack.ROCKET)
        ):
            puppet.put(item_art.muzzle_flash(), hand[0] + BARRELS.get(item, 38), hand[1] - 6)

    def _gun_tilt(self, hero: Hero, gun: Item) -> float:
        """A kick upward after the shot, then a dip to reload, all within the cooldown."""
        weapon = WEAPONS[gun]
        if weapon.cooldown < 0.5 or not hero.cooldown or gun is not self.tool:
            return 0
        kick = 0.35 if weapon.recoil else 0.2
        if self.swung < kick:
            return 10 * round(
                lerp(5 if weapon.recoil else 2, 0, self.swung / kick) * (self.swung > 0.05)
            )
        left = min(1, hero.cooldown * DT / (weapon.cooldown - kick))
        return -10 * round(3 * math.sin(math.pi * left))


def _pose(hero: Hero) -> Pose:
    if hero.crouched:
        return Pose.CRAWL
    if hero.grounded:
        return Pose.WALK if hero.vx else Pose.STAND
    if hero.vy > PLUNGE:
        return Pose.FLAIL
    return Pose.RISE if hero.vy < 0 else Pose.DROP


def _draw_dying(puppet: Puppet, hero: Hero, tick: int) -> None:
    match hero.condition:
        case Condition.SKELETON:
            puppet.put(hero_art.skeleton(tick // ticks(1 / 6) % 4))
        case Condition.KNOCKED_OUT:
            puppet.put(hero_art.body(Pose.CRAWL, 0, False))
            puppet.put(hero_art.head(Mood.DAZED), 10, -18, -20)
            for star in range(3):
                turn = tick / 14 + star * math.tau / 3
                puppet.put(prop_art.star(), 10 + 24 * math.cos(turn), -52 + 6 * math.sin(turn))
        case _:
            burning = hero.condition is Condition.BURNING
            drop = 0 if burning else 10 * (ticks(0.7) - hero.dying)
            puppet.put(hero_art.body(Pose.FLAIL, tick // 8 % 2 * 4 + 2, False), 0, drop)
            puppet.put(hero_art.head(Mood.BURNT if burning else Mood.SCARED), 0, drop - 57)
