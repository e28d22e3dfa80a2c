"""What the park is furnished with. Each thing says where it is solid, and where its coins float."""

import math
from dataclasses import dataclass, replace
from typing import Self, override

from game.engine.geometry import Point
from game.games.circuit.rules.coins import FLOAT
from game.games.circuit.rules.country import ARCH
from game.world3d.rules.blocks import Block
from game.world3d.rules.compass import Place, offset, relative

ARC_SPEED, ARC_GRAVITY = 34.0, 20.0  # the jump that a kicker's coins are hung for


@dataclass(frozen=True, slots=True)
class Feature:
    x: float
    z: float
    heading: float

    def laid(self, x: float, z: float, turn: float) -> Self:
        """Its copy in a tile whose middle is there, and which is turned so."""
        east, south = offset(x, z, turn, -self.z, self.x)
        return replace(self, x=east, z=south, heading=self.heading + turn)

    def at(self, ahead: float, right: float = 0.0, height: float = 0.0) -> Place:
        x, z = offset(self.x, self.z, self.heading, ahead, right)
        return x, height, z

    def sees(self, x: float, z: float) -> Point:
        """How far ahead of it a point is, and how far to its right."""
        return relative(self.x, self.z, self.heading, x, z)

    def block(
        self, ahead: float, right: float, size: Point, tops: Point, bottom: float = 0.0
    ) -> Block:
        x, _y, z = self.at(ahead, right)
        return Block(x, z, self.heading, *size, *tops, bottom)

    def blocks(self) -> list[Block]:
        return []

    def coins(self) -> list[Place]:
        return []


@dataclass(frozen=True, slots=True)
class Plateau(Feature):
    """A ramp up, a flat top and a ramp down."""

    height: float
    TOP, WIDTH = 44.0, 16.0

    @property
    def ramp(self) -> float:
        return 5 * self.height

    @override
    def blocks(self) -> list[Block]:
        high, middle, size = self.height, (self.TOP + self.ramp) / 2, (self.ramp, self.WIDTH)
        return [
            self.block(-middle, 0, size, (0, high)),
            self.block(0, 0, (self.TOP + 0.02, self.WIDTH), (high, high)),  # with no crack between
            self.block(middle, 0, size, (high, 0)),
        ]

    @override
    def coins(self) -> list[Place]:
        return [self.at(ahead, 0, self.height + FLOAT) for ahead in (-14, 0, 14)]


@dataclass(frozen=True, slots=True)
class Kicker(Feature):
    """A ramp whose lip is at (x, z)."""

    length: float
    height: float
    WIDTH = 8.0

    @override
    def blocks(self) -> list[Block]:
        return [self.block(-self.length / 2, 0, (self.length, self.WIDTH), (0, self.height))]

    @override
    def coins(self) -> list[Place]:
        climb = ARC_SPEED * self.height / self.length
        return [
            self.at(ARC_SPEED * t, 0, self.height + climb * t - ARC_GRAVITY * t * t / 2 + FLOAT)
            for t in (0.15, 0.38, 0.61)
        ]


@dataclass(frozen=True, slots=True)
class Loop(Feature):
    """One turn of a screw: it begins at (x, z), and ends beside it. It works both ways."""

    radius: float
    WIDTH = SHIFT = 5.0
    PROP = -10.0  # metres aside: a leg stands there, at each end

    def place(self, angle: float, inward: float = 0.0) -> Place:
        """The middle of the track, so many radians round; or a point nearer the centre."""
        right, out = self.SHIFT * angle / math.tau, self.radius - inward
        return self.at(out * math.sin(angle), right, self.radius - out * math.cos(angle))

    def reversed(self) -> Loop:
        """The same loop, for a car that enters by the exit."""
        x, _y, z = self.at(0, self.SHIFT)
        return Loop(x, z, self.heading + math.pi, self.radius)

    @override
    def blocks(self) -> list[Block]:
        """Where it is too low to pass under, and the bases of its legs."""
        feet = (4.6, -0.5, (2.6, 3.6)), (self.radius, self.PROP, (1.6, 1.6))
        return [end.block(*foot, (1.6, 1.6)) for end in (self, self.reversed()) for foot in feet]

    @override
    def coins(self) -> list[Place]:
        return [self.place(quarter * math.tau / 4, FLOAT) for quarter in (1, 2, 3)]


@dataclass(frozen=True, slots=True)
class Tunnel(Feature):
    length: float
    WIDTH, HEIGHT, SHELL = 10.0, 5.0, 0.8

    @override
    def blocks(self) -> list[Block]:
        side, top = (self.WIDTH + self.SHELL) / 2, (self.HEIGHT + self.SHELL,) * 2
        walls = [self.block(0, right, (self.length, self.SHELL), top) for right in (-side, side)]
        return [*walls, self.block(0, 0, (self.length, self.WIDTH), top, bottom=self.HEIGHT)]

    @override
    def coins(self) -> list[Place]:
        return [self.at(self.length * n / 5, 0, FLOAT) for n in range(-2, 3)]


@dataclass(frozen=True, slots=True)
class Arch(Feature):
    @override
    def blocks(self) -> list[Block]:
        return [self.block(0, right, (1.6, 1.6), (8, 8)) for right in (-ARCH, ARCH)]


@dataclass(frozen=True, slots=True)
class Tent(Feature):
    @override
    def blocks(self) -> list[Block]:
        return [self.block(0, 0, (11, 11), (5, 5))]


@dataclass(frozen=True, slots=True)
class Pile(Feature):
    """Three boxes, then two, then one."""

    hides_coin: bool = False
    BOX = 1.2

    def boxes(self) -> list[Place]:
        """The middle of each."""
        return [
            self.at(0, (n - (2 - row) / 2) * self.BOX * 1.04, (row + 0.5) * self.BOX)
            for row in range(3)
            for n in range(3 - row)
        ]

    @override
    def coins(self) -> list[Place]:
        return [self.at(0, 0, FLOAT)] if self.hides_coin else []
