"""The state of a battle: all that changes in it."""

import math
from collections.abc import Container
from dataclasses import dataclass, field
from typing import override

from game.engine.world import World
from game.games.tanks.rules.events import Counted
from game.games.tanks.rules.grid import HULLS, NOWHERE, Grid, key_at
from game.games.tanks.rules.infantry import FIRST_SOLDIER, Infantry, Soldier
from game.games.tanks.rules.orders.reading import Order
from game.games.tanks.rules.settings import BattleSettings
from game.games.tanks.rules.units import NOBODY, Body, Unit
from game.games.tanks.rules.weapons import EXPOSED, PROJECTILES, Projectile, Role, shell_with
from game.world3d.rules.compass import Place


@dataclass(slots=True)
class Shot:
    key: str  # in PROJECTILES
    owner: int
    side: int
    at: Place
    velocity: Place
    born: int
    moved: int  # the tick at which it is there, which may be a moment from now
    target: int = NOBODY


@dataclass(slots=True)
class Ruin:
    """What is left of a building that has been hit."""

    points: list[float]  # for each piece of wall: at 0 it has fallen
    roofed: bool
    roof_hits: int = 0


@dataclass(slots=True)
class Arrival:
    tick: int
    key: str
    side: int


@dataclass(slots=True)
class Radio:
    """The last order, and the answer to it."""

    tick: int
    order: Order
    speaker: str = ""  # nobody, if the order was not understood or there is no one to obey


@dataclass(slots=True, kw_only=True)
class Battle(World):
    settings: BattleSettings
    units: dict[int, Unit] = field(default_factory=dict)
    infantry: Infantry = field(default_factory=Infantry)
    grid: Grid = field(default_factory=Grid)
    enlisted: int = 0  # the next unit's number
    shots: list[Shot] = field(default_factory=list)
    ruins: dict[int, Ruin] = field(default_factory=dict)  # by building
    felled: dict[int, tuple[int, float]] = field(default_factory=dict)  # tree: tick and heading
    arrivals: list[Arrival] = field(default_factory=list)  # the soonest is first
    seat: int = 1  # the unit that the player controls
    seated_at: int = 0
    camera: int = 0
    radio: Radio | None = None
    tally: dict[str, int] = field(default_factory=dict)

    @property
    def hero(self) -> Unit:
        """The player's own soldier."""
        return self.units[0]

    @property
    def tank(self) -> Unit:
        return self.units[1]

    @property
    def player(self) -> Unit:
        return self.units[self.seat]

    @override
    def whereabouts(self) -> dict[str, float]:
        me = self.player
        place = {"x": me.x, "y": me.y, "z": me.z, "heading": me.heading, "speed": me.speed}
        return place | {"turret": me.turret, "health": me.health}

    def count(self, what: str) -> None:
        self.tally[what] = self.tally.get(what, 0) + 1
        self.emit(Counted(what))

    def is_players(self, number: int) -> bool:
        return number in self.units and not self.units[number].computer

    def projectile(self, key: str) -> Projectile:
        if key == "shell":
            return shell_with(self.settings.shell_speed, self.settings.shell_gravity)
        return PROJECTILES[key]

    def army(self, side: int, roles: Container[Role]) -> list[Unit]:
        return [u for u in self.units.values() if u.side == side and u.active and u.role in roles]

    def soldiers(self, side: int) -> list[Soldier]:
        return [Soldier(self.infantry, row) for row in self.infantry.standing(side)]

    def body(self, number: int) -> Body | None:
        if number >= FIRST_SOLDIER:
            return Soldier(self.infantry, number - FIRST_SOLDIER)
        return self.units.get(number)

    def target_of(self, hunter: Body | Shot) -> Body | None:
        target = self.body(hunter.target)
        return target if target and target.active else None

    def hulls_near(self, x: float, z: float, radius: float) -> list[Unit]:
        """The closed vehicles within a circle, wrecks included."""
        around = [self.units[number] for number in self.grid.around(x, z, radius, HULLS)]
        return [unit for unit in around if math.hypot(unit.x - x, unit.z - z) <= radius]

    def people_near(self, x: float, z: float, radius: float, side: int) -> list[Body]:
        """One side's soldiers and riders within a circle."""
        return self.nearest(x, z, radius, self.grid.around(x, z, radius, side))

    def nearest(
        self, x: float, z: float, radius: float, numbers: list[int], most: int | None = None
    ) -> list[Body]:
        """Those of these bodies that are within a circle, the nearest first."""
        xs, zs, found = self.infantry.table["x"], self.infantry.table["z"], []
        for number in numbers:
            if (row := number - FIRST_SOLDIER) >= 0:
                distance = math.hypot(xs.item(row) - x, zs.item(row) - z)
            else:
                distance = math.hypot(self.units[number].x - x, self.units[number].z - z)
            if distance <= radius:
                found.append((distance, number))
        return [body for _distance, number in sorted(found)[:most] if (body := self.body(number))]

    def file(self, body: Body) -> None:
        """Keeps the grid up to date after a move."""
        square = key_at(body.x, body.z, body.side if body.role in EXPOSED else HULLS)
        if square != body.square:
            self.grid.move(body.number, body.square, square)
            body.square = square

    def unfile(self, body: Body) -> None:
        self.grid.move(body.number, body.square, NOWHERE)
        body.square = NOWHERE

    def remove(self, unit: Unit) -> None:
        self.unfile(unit)
        del self.units[unit.number]
