"""The pilot: it finds a chain of ledges up to the goal, and jumps from each to the next."""

import math
from dataclasses import dataclass
from functools import lru_cache

from game.engine.geometry import clamp
from game.engine.intents import Wishes
from game.games.climb.level import BAT, CELL, SPRING, STONE, Ledge, Level
from game.games.climb.rules import BOOST, DASH, JUMP, RUN, Climb, place, sway

DASH_LENGTH = 330  # px


@lru_cache(4)
def route(level: Level) -> dict[Ledge, Ledge]:
    """The ledge to aim for from each ledge. Working down from the goal, take the cheapest leap."""
    x, y = map(int, level.goal)
    cost, following = {Ledge(STONE, x - 20, x + 20, y): 0.0}, {}
    for ledge in (ledge for row in level.ledges for ledge in row if ledge.top >= y):
        goal = min(cost, key=lambda goal: cost[goal] + _effort(ledge, goal))
        cost[ledge], following[ledge] = cost[goal] + _effort(ledge, goal), goal
    return following


def _effort(ledge: Ledge, goal: Ledge) -> float:
    rise = (ledge.top - goal.top) / CELL - (6 if ledge.kind == SPRING else 0)
    gap = max(0, goal.left - ledge.right, ledge.left - goal.right) / CELL
    return 1 + gap / 5 + max(0, rise - 4) ** 2 * 10 + max(0, gap - 13) * 10


@dataclass(slots=True)
class Pilot:
    goal: Ledge | None = None

    def __call__(self, world: Climb) -> Wishes:
        hero, ledge = world.hero, world.ledge or _spring_under(world)
        if ledge:
            self.goal = route(world.level).get(ledge)
        if self.goal is None:
            return {}
        shift, goal = sway(self.goal, world.seconds + 0.2), self.goal
        gap = clamp(hero.x, goal.left + shift + 20, goal.right + shift - 20) - hero.x
        push = round(clamp(gap / 12, -1, 1), 1)
        if world.ledge:
            return _take_off(world, world.ledge, gap, push)

        short = hero.y > goal.top - 12 and (hero.y > goal.top or abs(gap) > 25)
        if abs(gap) > DASH_LENGTH and world.dashes and world.facing * gap > 0 and hero.vy > -200:
            return {RUN: push, DASH: 1.0}
        if short and hero.vy > -40 and not world.controls.held(JUMP):
            return {
                RUN: push,
                JUMP: float(world.jumps > 0),
                BOOST: float(not (world.jumps or world.recharge)),
            }
        return {RUN: push}


def _spring_under(world: Climb) -> Ledge | None:
    """The spring that has just thrown the hero."""
    if world.hero.vy != -world.settings.spring_speed:
        return None
    ledges = world.level.ledges[int(world.hero.y // CELL)]
    return min(ledges, key=lambda one: abs(one.left + CELL - world.hero.x), default=None)


def _take_off(world: Climb, ledge: Ledge, gap: float, push: float) -> Wishes:
    """Runs to the edge if the goal is far, and lets bats go by unless the lava is near."""
    x = world.hero.x - sway(ledge, world.seconds)
    at_edge = x > ledge.right - 12 if gap > 0 else x < ledge.left + 12
    if abs(gap) > 120 and not at_edge:
        return {RUN: push}
    if ledge not in world.touched and world.lava - world.hero.y > 90 and _threatened(world, gap):
        return {}
    return {RUN: push, JUMP: float(not world.controls.held(JUMP))}


def _threatened(world: Climb, gap: float) -> bool:
    hero, level = world.hero, world.level
    near = [thing for row in level.rows(hero.y - 260, hero.y) for thing in level.things[row]]
    for tenths in range(11):
        seconds = tenths / 10
        x, y = hero.x + clamp(gap, -300 * seconds, 300 * seconds), hero.y - 18 - 250 * seconds
        for bat in (thing for thing in near if thing.kind == BAT):
            if math.hypot(place(bat, world.seconds + seconds) - x, bat.y - y) < 62:
                return True
    return False
