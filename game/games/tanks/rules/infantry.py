"""The computer's soldiers are one table: a row for each soldier, and a column for each figure.

A column is a numpy array, so one line of arithmetic moves a whole army (see `marching.py`). For
what happens to one soldier at a time, `Soldier` makes his row look like any other body.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, cast, override

import numpy as np

from game.engine.clock import ticks
from game.engine.geometry import clamp, lerp, wrap_angle
from game.games.tanks.rules.grid import NOWHERE
from game.games.tanks.rules.kinds import SOLDIER
from game.games.tanks.rules.units import CLEARED_AFTER, LONG_AGO, NOBODY, Body, Orders
from game.games.tanks.rules.weapons import Role
from game.world3d.rules.car import Pose

type Table = dict[str, np.ndarray]

FIRST_SOLDIER = 10**6  # the number of the one in row 0: units have lower numbers
NEVER = 10**9  # a tick
STRIDE = SOLDIER.stride
NEW_ROW: dict[str, Any] = {}  # filled in by `Soldier`, below


class Column:
    """Makes `soldier.x` mean `table["x"][soldier.row]`."""

    def __init__(self, at_first: float) -> None:
        self.at_first = at_first

    def __set_name__(self, owner: type, name: str) -> None:
        self.name, NEW_ROW[name] = name, self.at_first

    def __get__(self, soldier: Soldier, owner: type) -> Any:
        return soldier.table[self.name].item(soldier.row)

    def __set__(self, soldier: Soldier, value: float) -> None:
        soldier.table[self.name][soldier.row] = value


def column[T: float](at_first: T) -> T:
    return cast("T", Column(at_first))


class Soldier(Body):
    side = column(0)
    rockets = column(False)
    health = column(0)
    stock = column(0)  # of grenades

    x, y, z, heading = column(0.0), column(0.0), column(0.0), column(0.0)
    was_x, was_y, was_z, was_heading = column(0.0), column(0.0), column(0.0), column(0.0)
    speed, sink, travelled = column(0.0), column(0.0), column(0.0)
    square = column(NOWHERE)

    # What he has decided: he turns toward his goal, and goes there if he is walking.
    goal_x, goal_z, walking = column(0.0), column(0.0), column(False)
    target = column(NOBODY)
    lane = column(0.0)
    detour, detour_until = column(0.0), column(0)  # a heading to keep, until a tick

    # Ticks at which something will happen, or did
    think_at, loaded_at, throw_at = column(0), column(0), column(0)
    fell_at, portal_at = column(NEVER), column(LONG_AGO)

    # The same for every soldier
    role, name, computer, stride, turret, elevation = Role.SOLDIER, "", True, STRIDE, 0.0, 0.0

    def __init__(self, infantry: Infantry, row: int) -> None:
        self.table, self.row, self.number = infantry.table, row, FIRST_SOLDIER + row
        self.infantry, self.orders = infantry, infantry.orders[row]

    @property
    @override
    def key(self) -> str:  # type: ignore[override]
        return "rocketeer" if self.rockets else "rifleman"

    @property
    @override
    def active(self) -> bool:  # type: ignore[override]
        return self.health > 0

    @property
    @override
    def was(self) -> Pose:  # type: ignore[override]
        return Pose(self.was_x, self.was_y, self.was_z, self.was_heading)

    @override
    def pose(self, tick: float) -> Pose:
        now, part = (self.x, self.y, self.z, self.heading), self.infantry.part(tick)
        return Pose(*(lerp(then, to, part) for then, to in zip(self.was, now, strict=True)))

    @override
    def put(self, x: float, y: float, z: float, heading: float) -> None:
        self.x, self.y, self.z, self.heading = x, y, z, heading
        self.was_x, self.was_y, self.was_z, self.was_heading = x, y, z, heading


def empty_table() -> Table:
    return {name: np.zeros(0, type(value)) for name, value in NEW_ROW.items()}


@dataclass(slots=True)
class Infantry:
    table: dict[str, np.ndarray] = field(default_factory=empty_table)
    orders: list[Orders] = field(default_factory=list)  # by row
    since: int = 0  # they all set off on this tick, and arrive a stride later

    def part(self, tick: float) -> float:
        """How far through that stride a moment is, from 0 to 1."""
        return clamp((tick - self.since) / STRIDE, 0, 1)

    def add(self, tick: int) -> Soldier:
        """Takes the row of one who has been cleared away, or else a new one."""
        cleared = rows_where(self.table["fell_at"] < tick - ticks(CLEARED_AFTER))
        row = cleared[0] if cleared else len(self.orders)
        for name, value in NEW_ROW.items():
            if cleared:
                self.table[name][row] = value
            else:
                self.table[name] = np.append(self.table[name], value)
        self.orders[row : row + 1] = [Orders()]
        return Soldier(self, row)

    def standing(self, side: int) -> list[int]:
        return rows_where((self.table["health"] > 0) & (self.table["side"] == side))


wrap_angles = cast("Callable[[np.ndarray], np.ndarray]", wrap_angle)  # the same sum does a column


def rows_where(condition: np.ndarray) -> list[int]:
    rows: list[int] = condition.nonzero()[0].tolist()
    return rows
