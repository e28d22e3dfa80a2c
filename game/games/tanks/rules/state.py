"""The state of a battle, its settings, and the player's controls."""

import math
from collections.abc import Container
from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import override

from game.engine.actions import DOWN, UP, Axis, Button, Command, Trigger
from game.engine.geometry import Point
from game.engine.settings import Settings, setting
from game.engine.world import World
from game.games.tanks.rules.events import Counted
from game.games.tanks.rules.grid import HULLS, NOWHERE, Grid, key_at
from game.games.tanks.rules.kinds import KINDS, Kind
from game.games.tanks.rules.orders.reading import Order
from game.games.tanks.rules.orders.words import Move
from game.games.tanks.rules.weapons import EXPOSED, PROJECTILES, Projectile, Role, shell_with
from game.locale import N_, Phrase
from game.world3d.rules.compass import Place, bearing
from game.world3d.rules.flight import Aircraft

BLUE, RED = 0, 1
SIDES = N_("Blue"), N_("Red")
NOBODY, LONG_AGO = -1, -(10**6)

TURN = Axis(
    "turn",
    N_("Turn"),
    Trigger("ArrowLeft", pad="left", touch="left"),
    Trigger("ArrowRight", pad="right", touch="right"),
)
DRIVE = Axis("drive", N_("Back, forward"), DOWN, UP)
FIRE = Button("fire", N_("Fire"), Trigger("Space", pad="rt a", touch=N_("Fire")))
BOARD = Button("board", N_("Get in, get out"), Trigger("e", pad="x", touch=N_("In/out")))
TURRET = Axis(
    "turret",
    N_("Turret, or down and up"),
    Trigger("KeyA", pad="rleft lb", touch="«"),
    Trigger("KeyD", pad="rright rb", touch="»"),
)
WEAPON = Command("weapon", N_("Weapon, on foot"), "Digit1 Digit2 Digit3 Digit4")
NEXT_WEAPON = Button("next_weapon", N_("Next weapon"), Trigger("Digit5", "y", N_("Weapon")))
UNLOAD = Button("unload", N_("Unload soldiers"), Trigger("f", pad="b", touch=N_("Unload")))
RADIO = Button("radio", N_("Give an order"), Trigger("t", pad="lt", touch=N_("Order")))
CAMERA = Button("camera", N_("Camera"), Trigger("c", pad="rs", touch=N_("View")))
ORDER = Command("order", N_("Give an order"))  # its value is the text


@dataclass(slots=True)
class BattleSettings(Settings):
    shell_speed: float = setting(160.0, "m/s", 30, 400, N_("How fast a shell leaves the gun."))
    shell_gravity: float = setting(4.9, "m/s²", 0, 30, N_("How hard shells are pulled down."))
    aim_pull: float = setting(
        0.15, "rad/s", 0, 2, N_("How fast your turret follows a locked enemy by itself.")
    )
    aim_ahead: float = setting(
        1.0, "×", 0, 2, N_("How far ahead of a moving enemy your gun aims. 0 aims straight at it.")
    )
    computer_reload: float = setting(
        3.2, "s", 0.5, 20, N_("How long the computer's tanks take to reload.")
    )
    computer_error: float = setting(
        0.012, "rad", 0, 0.2, N_("How far off the computer's tanks may aim.")
    )
    own_health: int = setting(16, "", 1, 99, N_("The hits that your tank can take."), restart=True)
    tank_health: int = setting(
        4, "", 1, 99, N_("The hits that the other tanks can take."), restart=True
    )
    soldiers: int = setting(
        12, "", 0, 60, N_("How many soldiers each side starts with."), restart=True
    )
    soldier_health: int = setting(3, "", 1, 99, N_("The bullets that a new soldier can take."))
    healing_delay: float = setting(5.0, "s", 0, 60, N_("How long after a hit you start to heal."))
    wall_damage: float = setting(1.0, "×", 0, 10, N_("Multiplies the damage done to walls."))
    typos: int = setting(
        2, "", 0, 2, N_("How many wrong letters are forgiven in a long word of an order.")
    )


class Task(StrEnum):
    """Where a truck or an aircraft has got to in its round trip."""

    WAIT = auto()
    OUT = auto()
    UNLOAD = auto()
    HOME = auto()


@dataclass(slots=True, kw_only=True)
class Unit(Aircraft):
    """A soldier or a vehicle. The player's keys and the computer's minds set the same controls."""

    number: int
    key: str  # in KINDS
    role: Role
    side: int
    name: str = ""
    health: int
    full_health: int
    bullets: int = 0  # that its rider can still take
    computer: bool = True  # if not, it is the player's, and waits for them
    active: bool = True  # the enemy takes aim at it
    square: int = NOWHERE

    swing: float = 0.0  # what the gunner asks of the turret, from -1 to 1
    pull: float = 0.0  # rad/s at which it turns by itself otherwise
    turret: float = 0.0  # from the nose
    turret_was: float = 0.0
    elevation: float = 0.0
    weapon: str = ""
    target: int = NOBODY
    stock: int = 0
    passengers: int = 0
    sink: float = 0.0  # m/s, under a parachute or down a rope
    walked: float = 0.0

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
    detour: float = 0.0  # a heading to keep...
    detour_until: int = 0  # ...until this tick
    backing_until: int = 0
    stalled: int = 0  # ticks

    # Its orders
    move: Move = Move.ATTACK
    goal: Point | None = None
    slot: int = 0
    prey: str = ""  # a role, or a tank's name
    may_fire: bool = True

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

    def distance(self, other: Unit) -> float:
        return math.hypot(other.x - self.x, other.z - self.z)

    def bearing(self, other: Unit) -> float:
        return bearing(other.x - self.x, other.z - self.z)


@dataclass(slots=True)
class Shot:
    key: str  # in PROJECTILES
    owner: int
    side: int
    at: Place
    velocity: Place
    born: int
    moved: int  # the tick at which it was there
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

    def target_of(self, unit: Unit) -> Unit | None:
        target = self.units.get(unit.target)
        return target if target and target.active else None

    def near(self, x: float, z: float, radius: float, layer: int) -> list[Unit]:
        """The units of one of the grid's layers within a circle, wrecks included."""
        around = [self.units[number] for number in self.grid.around(x, z, radius, layer)]
        return [unit for unit in around if math.hypot(unit.x - x, unit.z - z) <= radius]

    def file(self, unit: Unit) -> None:
        """Keeps the grid up to date after a move."""
        square = key_at(unit.x, unit.z, unit.side if unit.role in EXPOSED else HULLS)
        if square != unit.square:
            self.grid.move(unit.number, unit.square, square)
            unit.square = square

    def unfile(self, unit: Unit) -> None:
        self.grid.move(unit.number, unit.square, NOWHERE)
        unit.square = NOWHERE

    def remove(self, unit: Unit) -> None:
        self.unfile(unit)
        del self.units[unit.number]
