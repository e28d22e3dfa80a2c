"""Attacking. The numbers of each weapon are in the table of `items.py`."""

import math
from typing import NamedTuple

from game.engine.clock import DT, ticks
from game.engine.geometry import Box, Point, approach
from game.games.platformer.rules import creatures, events, gear, physics
from game.games.platformer.rules.cells import BLOCK, SOLID, STOPS_HERO, place_of
from game.games.platformer.rules.items import GUNS, ITEM_NAMES, WEAPONS, Attack
from game.games.platformer.rules.state import Creature, Platformer, Shot
from game.locale import N_

HOP_SPEED = 480  # px/s
CLEARANCE = 6  # px between a low wall and a shot that passes over it
HIGHEST_AIM = 24  # px above his head
STOW_TIME, DRAW_TIME, QUICK_DRAW_TIME = 0.15, 0.6, 0.15  # seconds
ATTACK_POSE = ticks(0.35)


class Line(NamedTuple):
    """A level line from the muzzle to the first wall, with the creatures on it, nearest first."""

    start: Point
    end: Point
    targets: list[Creature]

    def first_stop(self) -> Point:
        if not self.targets:
            return self.end
        box, (x, y) = self.targets[0].box(), self.start
        return min(max(x, box.left), box.right), y


def faces_wall(world: Platformer) -> bool:
    """Whether there is something just ahead that is too tall to shoot over."""
    hero = world.hero
    return world.cell(*place_of(hero.front + hero.facing * CLEARANCE, muzzle(world)[1])) in SOLID


def muzzle(world: Platformer) -> Point:
    """Shots leave from his hand, which he raises over a low wall."""
    hero = world.hero
    column, row = place_of(hero.front + hero.facing * CLEARANCE, hero.hand)
    over = row * BLOCK - CLEARANCE
    low_wall = world.cell(column, row) in SOLID and world.cell(column, row - 1) not in SOLID
    return hero.front, over if low_wall and over >= hero.box().top - HIGHEST_AIM else hero.hand


def line_of_fire(world: Platformer, blocks: int) -> Line:
    hero, (x, y) = world.hero, muzzle(world)
    end = x + hero.facing * blocks * BLOCK
    first, row = place_of(x + hero.facing, y)
    for column in range(first, place_of(end, y)[0] + hero.facing, hero.facing):
        if world.cell(column, row) in SOLID:
            end = (column if hero.facing > 0 else column + 1) * BLOCK
            break
    path = Box(min(hero.x, end), y, max(hero.x, end), y + 1)
    return Line((x, y), (end, y), _creatures_in(world, path))


def within_blade(world: Platformer) -> list[Creature]:
    hero = world.hero
    tip = hero.front + hero.facing * WEAPONS[hero.held].range * BLOCK
    return _creatures_in(world, hero.box()._replace(left=min(hero.x, tip), right=max(hero.x, tip)))


def _creatures_in(world: Platformer, box: Box) -> list[Creature]:
    found = [creature for creature in creatures.awake(world) if creature.box().overlaps(box)]
    return sorted(found, key=lambda creature: abs(creature.x - world.hero.x))


def carry(world: Platformer) -> None:
    """His weapon goes on his back when it would be in the way, and comes out again afterwards."""
    hero = world.hero
    if hero.hopping and hero.vy >= 0:  # the top of the hop
        hero.hopping = False
        if hero.held in GUNS:
            attack(world)
    if hero.attacking or hero.hopping:
        hero.drawn = approach(hero.drawn, 1, DT / QUICK_DRAW_TIME)
    elif hero.vy < 0 or faces_wall(world):
        hero.drawn = approach(hero.drawn, 0, DT / STOW_TIME)
    else:
        hero.drawn = approach(hero.drawn, 1, DT / DRAW_TIME)


def pull_trigger(world: Platformer) -> None:
    hero = world.hero
    if hero.held in GUNS and hero.grounded and faces_wall(world):
        hero.vy, hero.hopping, hero.grounded, hero.ledge_grace = -HOP_SPEED, True, False, 0
    elif not hero.hopping:
        attack(world)


def attack(world: Platformer) -> None:
    hero, weapon = world.hero, WEAPONS[world.hero.held]
    hero.cooldown, hero.attacking = ticks(weapon.cooldown), ATTACK_POSE
    line = line_of_fire(world, weapon.range)
    end = line.first_stop() if weapon.attack is Attack.BEAM else line.end
    world.emit(events.Attacked(hero.held, ITEM_NAMES[hero.held], line.start, end))
    match weapon.attack:
        case Attack.BLADE:
            for creature in within_blade(world)[:1]:
                cut(world, creature)
        case Attack.BEAM:
            for creature in line.targets[:1]:
                creatures.wound(world, creature, weapon.damage)
        case Attack.FLAME:
            for creature in line.targets:
                creatures.wound(world, creature, weapon.damage)
        case Attack.BULLET | Attack.ROCKET | Attack.WATER:
            for angle in weapon.angles:
                vx = weapon.speed * math.cos(angle) * hero.facing
                vy = -weapon.speed * math.sin(angle)
                shot = Shot(*line.start, vx, vy, item=hero.held, range_left=weapon.range * BLOCK)
                world.shots.append(shot)
    physics.slide(world, hero, -hero.facing * weapon.recoil, STOPS_HERO)


def cut(world: Platformer, creature: Creature) -> None:
    """Only monsters blunt a blade."""
    blade = world.hero.held
    if gear.is_broken(world, blade):
        world.refuse(N_("This weapon is worn out. Repair it with 1 iron."))
        return
    if creature.hostile:
        gear.wear(world, blade)
        creatures.provoke(world, creature)
    creatures.wound(world, creature, WEAPONS[blade].damage)
