"""Who fights. A vehicle is a `Unit`, and so is the player on foot."""

import math
from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import override

from game.engine.geometry import Point
from game.games.tanks.rules.grid import NOWHERE
from game.games.tanks.rules.kinds import KINDS, Kind
from game.games.tanks.rules.orders.words import Move
from game.games.tanks.rules.weapons import Role
from game.locale import N_, Phrase
from game.world3d.rules.car import Pose
from game.world3d.rules.compass import Place, bearing, offset
from game.world3d.rules.flight import Aircraft

BLUE, RED = 0, 1
SIDES = N_("Blue"), N_("Red")
NOBODY, LONG_AGO = -1, -(10**6)
CLEARED_AFTER = 25.0  # seconds for which the fallen and the wrecks stay, apart from tanks


class Task(StrEnum):
    """Where a vehicle has got to in its round trip."""

    WAIT = auto()
    OUT = auto()
    UNLOAD = auto()
    FIGHT = auto()
    HOME = auto()


@dataclass(slots=True)
class Orders:
    """What the radio last asked of a tank or a soldier."""

    move: Move = Move.ATTACK
    goal: Point | None = None
    slot: int = 0  # its place in a formation
    prey: str = ""  # a role, or a tank's name
    may_fire: bool = True


class Body:
    """Anyone who can aim, be aimed at and be hurt: a `Unit`, or a `Soldier` of the infantry."""

    number: int
    key: str  # in KINDS
    role: Role
    side: int
    name: str
    computer: bool  # if not, it is the player's, and waits for them
    active: bool  # the enemy takes aim at it
    health: int
    x: float
    y: float
    z: float
    heading: float
    speed: float
    was: Pose | None
    stride: int
    stock: int
    target: int
    turret: float  # from the nose
    elevation: float
    sink: float  # m/s, under a parachute or down a rope
    loaded_at: int
    fell_at: int
    portal_at: int
    square: int
    orders: Orders

    def pose(self, tick: float) -> Pose:
        raise NotImplementedError

    def put(self, x: float, y: float, z: float, heading: float) -> None:
        raise NotImplementedError

    def motion(self, seconds: float = 1.0) -> Place:
        """How far it will go east, up and south, if it carries on."""
        east, south = offset(0, 0, self.heading, self.speed * seconds)
        return east, -self.sink * seconds, south

    @property
    def kind(self) -> Kind:
        return KINDS[self.key]

    @property
    def label(self) -> Phrase:
        if self.role is Role.TANK:
            return Phrase(self.name) if self.computer else N_("Your tank")
        return self.kind.name

    @property
    def aim(self) -> float:
        """The heading of its gun."""
        return self.heading + self.turret

    @property
    def eye(self) -> Place:
        return self.x, self.y + KINDS[self.key].height, self.z

    @property
    def middle(self) -> Place:
        return self.x, self.y + 0.75 * KINDS[self.key].height, self.z

    def distance(self, other: Body) -> float:
        return math.hypot(other.x - self.x, other.z - self.z)

    def bearing(self, other: Body) -> float:
        return bearing(other.x - self.x, other.z - self.z)


@dataclass(slots=True, kw_only=True)
class Unit(Aircraft, Body):
    """The player's keys and the computer's minds set the same controls."""

    number: int
    key: str
    role: Role
    side: int
    name: str = ""
    health: int
    full_health: int
    bullets: int = 0  # that its rider can still take
    computer: bool = True
    active: bool = True
    square: int = NOWHERE
    orders: Orders = field(default_factory=Orders)

    swing: float = 0.0  # what the gunner asks of the turret, from -1 to 1
    pull: float = 0.0  # rad/s at which it turns by itself otherwise
    turret: float = 0.0
    turret_was: float = 0.0
    elevation: float = 0.0
    weapon: str = ""
    target: int = NOBODY
    stock: int = 0
    passengers: int = 0
    sink: float = 0.0
    travelled: float = 0.0  # metres, by which legs, wheels and tracks are drawn

    # Ticks at which something happened, or will
    loaded_at: int = 0
    restock_at: int = 0
    fired_at: int = LONG_AGO
    hit_at: int = LONG_AGO
    fell_at: int = LONG_AGO
    portal_at: int = LONG_AGO
    seen_at: int = 0  # when it last saw its target
    look_at: int = 0  # when it next looks for one

    # What the computer remembers
    task: Task = Task.WAIT
    until: int = 0
    lane: float = 0.0
    post: Point = (0.0, 0.0)
    gives_way_at: int = 0  # the health at which a tank falls back
    waypoint: int = 0
    detour: float = 0.0  # a heading to keep...
    detour_until: int = 0  # ...until this tick
    backing_until: int = 0
    stalled: int = 0  # ticks

    def fight_to_the_end(self) -> None:
        """A tank gives up its crew's plan: it no longer waits, nor falls back."""
        self.task, self.until, self.gives_way_at = Task.FIGHT, 0, 0

    @override
    def motion(self, seconds: float = 1.0) -> Place:
        east, south = self.velocity()
        return east * seconds, (self.climb * self.flying - self.sink) * seconds, south * seconds
