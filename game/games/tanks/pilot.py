"""Plays with a player's keys: it goes for the nearest enemy, stops to shoot, and runs to heal."""

import math

from game.engine.actions import Action
from game.engine.clock import ticks
from game.engine.geometry import clamp, wrap_angle
from game.engine.intents import Value, Wishes
from game.games.tanks.rules.aiming import aim_point, can_reach, enemies_of, off_line
from game.games.tanks.rules.ballistics import elevation_for
from game.games.tanks.rules.controls import DRIVE, FIRE, TURN, TURRET
from game.games.tanks.rules.minds.steering import clear_way
from game.games.tanks.rules.state import Battle
from game.games.tanks.rules.units import Unit
from game.games.tanks.rules.weapons import AFLOAT, WEAPONS, Role

REACTION = 12  # ticks between two decisions
HESITATION = 1.5  # seconds for which it holds a loaded cannon, as a beginner does
WARY, BOLD = 0.4, 0.8  # shares of its health: it runs below the first, until it has the second
AWAY = 2.5  # rad from its target
STANDS_AT = 70.0  # metres from its target


def key(wanted: float, slack: float) -> float:
    return 0.0 if abs(wanted) < slack else math.copysign(1, wanted)


class Pilot:
    def __init__(self) -> None:
        self._wishes: dict[Action, Value] = {}
        self._stalled = 0
        self._wary = False

    def __call__(self, world: Battle) -> Wishes:
        if world.tick % REACTION == 0:
            self._wishes = self._decide(world, world.player)
        return self._wishes

    def _decide(self, world: Battle, me: Unit) -> dict[Action, Value]:
        weapon = WEAPONS[me.weapon or "rifle"]
        roles = (
            {Role.TANK} if me.role is Role.TANK else AFLOAT if me.role in AFLOAT else weapon.prey
        )
        enemies = [enemy for enemy in enemies_of(world, me, roles, 600) if can_reach(weapon, enemy)]
        if not enemies:
            return {}
        enemy = min(enemies, key=me.distance)
        point, locked = aim_point(world, me, weapon, enemy, 1), world.target_of(me)
        off, distance = off_line(me, point), me.distance(enemy)
        hesitates = me.role is Role.TANK and world.tick - me.loaded_at < ticks(HESITATION)
        wishes: dict[Action, Value] = {FIRE: float(locked is not None and not hesitates)}
        if me.role is Role.GUN:
            up = elevation_for(me.eye, point, 1, 0) - me.elevation
            return wishes | {TURN: key(off, 0.08), DRIVE: key(up, 0.06)}
        if me.role is Role.PLANE:
            return wishes | {TURN: clamp(2 * off, -1, 1), DRIVE: key(me.y - max(enemy.y, 70), 20)}

        if me.role is Role.TANK:
            self._wary = me.health < me.full_health * (BOLD if self._wary else WARY)
        heading = me.bearing(enemy) + self._wary * AWAY
        if me.role not in AFLOAT:
            heading = clear_way(world, me, heading)
        going = distance > STANDS_AT or not locked or self._wary
        self._stalled = self._stalled + 1 if self._stalled > 20 or (going and me.speed < 1) else 0
        if self._stalled > 20:  # two seconds with no headway: it backs away for two more
            self._stalled %= 40
            return wishes | {DRIVE: -1.0, TURN: 1.0}
        turn = key(wrap_angle(heading - me.heading), 0.08)
        swing = key(off, 0.06) if me.kind.turret and me.target != enemy.number else 0.0
        return wishes | {DRIVE: float(going), TURN: turn, TURRET: swing}
