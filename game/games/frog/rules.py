"""The rules of Frog. `step` runs 120 times a second; lengths are in cells, and row 0 is on top."""

from dataclasses import dataclass, field
from enum import StrEnum

from game.engine.actions import DOWN, LEFT, RIGHT, UP, Button, Command
from game.engine.clock import DT, ticks
from game.engine.events import Event
from game.engine.geometry import Body
from game.engine.settings import Settings, setting
from game.engine.world import Phase, World
from game.locale import N_, Phrase

SIZE = 15
HOME_ROW, RIVER, ROAD, START_ROW = 1, range(2, 8), range(9, 14), 14
HOMES = range(1, SIZE, 2)  # their columns

# Each lane is a loop of 20 cells that slides past at its own speed, to the right if positive.
# Floats: L log, T turtles, D turtles that dive from round 2, P lily pads.
# Vehicles: c car, t tractor, r racer, b bus, l lorry.
LOOP = 20
LANES = {
    2: (-3, "LLLL...LLLL..LLLL..."),
    3: (+2, "TTTT..DDDD...TTTT..."),
    4: (-4, "LLLLL..LLLL..LLLLL.."),
    5: (+3, "LLLLLLL...LLLLLL...."),
    6: (-2, "TTTT...TTTT..DDDD..."),
    7: (+1, "PP.PP..PP.PP.PP..PP."),
    9: (+4, "llll......llll......"),
    10: (-5, "rr.....rr.....rr...."),
    11: (+4, "bbb......bbb........"),
    12: (-3, "cc....cc......cc...."),
    13: (+2, "tt.....tt....tt....."),
}
DIVE_EVERY, DIVE_FOR = 4.0, 1.0  # in units of `flow`

HOP_UP = Button("hop_up", N_("Hop forward"), UP)
HOP_LEFT = Button("hop_left", N_("Hop left"), LEFT)
HOP_RIGHT = Button("hop_right", N_("Hop right"), RIGHT)
HOP_DOWN = Button("hop_down", N_("Hop back"), DOWN)
SWIPE = Command("swipe", N_("Hop"))  # sends the name of one of the four
HOPS = {HOP_UP: (0, -1), HOP_LEFT: (-1, 0), HOP_RIGHT: (1, 0), HOP_DOWN: (0, 1)}


@dataclass(slots=True)
class FrogSettings(Settings):
    unit_speed: float = setting(0.75, N_("cells/s"), 0, 4, N_("The speed of the slowest lane."))
    speed_up: float = setting(18.0, "%", 0, 50, N_("How much faster each round is."))
    bonus_time: float = setting(25.0, "s", 1, 120, N_("The time in which to earn a bonus."))
    lives: int = setting(3, "", 1, 99, N_("How many lives you start with."), restart=True)


class Fate(StrEnum):
    ALIVE = "alive"
    SQUASHED = "squashed"
    DROWNED = "drowned"
    SWEPT = "swept"  # carried off the edge
    HOME = "home"


class Hopped(Event):
    across: int
    down: int


class Blocked(Event, says="{reason}"):
    reason: Phrase


class Died(Event, says=N_("The frog is lost on row {row}. Lives left: {lives}.")):
    fate: Fate
    row: int
    lives: int


class Arrived(Event, says=N_("Home, in column {column}: {points} points."), saves=True):
    column: int
    points: int
    fly: bool


class RoundWon(Event, says=N_("Round {number} is won.")):
    number: int


@dataclass(slots=True, kw_only=True)
class Pond(World):
    settings: FrogSettings
    lives: int
    frog: Body = field(default_factory=lambda: Body(SIZE / 2, START_ROW))  # x is its centre
    facing: tuple[int, int] = (0, -1)
    fate: Fate = Fate.ALIVE
    pause: int = 0  # ticks until the next frog sets off
    clock: int = 0  # ticks since this one did
    furthest: int = START_ROW
    flow: float = 0.0  # how far a lane of speed +1 has slid
    filled: list[int] = field(default_factory=list)  # the columns of the full homes
    fly: int | None = None  # the column of the home that has a fly in it
    round: int = 1
    score: int = 0

    def whereabouts(self) -> dict[str, float]:
        return {"x": self.frog.x, "y": self.frog.y}

    @property
    def row(self) -> int:
        return int(self.frog.y)

    @property
    def current(self) -> float:
        """The speed of a lane of +1, in cells a second."""
        return self.settings.unit_speed * (1 + self.settings.speed_up / 100 * (self.round - 1))

    @property
    def time_left(self) -> float:
        return max(0.0, self.settings.bonus_time - self.clock * DT)


def step(world: Pond) -> None:
    world.flow += world.current * DT
    if world.tick % ticks(9) == 1:
        free = [column for column in HOMES if column not in world.filled]
        world.fly = world.dice.pick(free) if free else None
    if world.fate is Fate.ALIVE:
        live(world)
    else:
        world.pause -= 1
        if world.pause == 0:
            next_frog(world)


def live(world: Pond) -> None:
    world.clock += 1
    world.frog.vx = drift(world.row) * world.current
    world.frog.move()
    for button, way in HOPS.items():
        if world.controls.pressed(button) or world.controls.command(SWIPE) == button.name:
            hop(world, *way)
            break
    world.fate = fate_at(world, world.frog.x, world.row, world.flow)
    if world.fate is Fate.HOME:
        settle(world)
    elif world.fate is not Fate.ALIVE:
        world.lives, world.pause = world.lives - 1, ticks(1.3)
        world.emit(Died(world.fate, world.row, world.lives))


def hop(world: Pond, across: int, down: int) -> None:
    x, row = world.frog.x + across, world.row + down
    world.facing = across, down
    if reason := obstacle(world, x, row):
        world.emit(Blocked(reason))
        return
    world.frog.place(x if row in RIVER else int(x) + 0.5, row)
    world.emit(Hopped(across, down))
    if row < world.furthest:
        world.furthest, world.score = row, world.score + 10


def obstacle(world: Pond, x: float, row: int) -> Phrase | None:
    """Why the frog may not hop there, if it may not."""
    if not 0 <= x < SIZE or row > START_ROW:
        return N_("That is the edge!")
    if row == HOME_ROW and int(x) not in HOMES:
        return N_("Aim for a lily pad!")
    if row == HOME_ROW and int(x) in world.filled:
        return N_("That home is taken!")
    return None


def drift(row: int) -> int:
    """The river carries the frog along; the road does not."""
    return LANES[row][0] if row in RIVER else 0


def thing_at(x: float, row: int, flow: float) -> str:
    """The letter of the lane that is under a point."""
    speed, things = LANES[row]
    return things[int((x - speed * flow) // 1) % LOOP]


def submerged(world: Pond, flow: float) -> bool:
    return world.round > 1 and flow % DIVE_EVERY > DIVE_EVERY - DIVE_FOR


def fate_at(world: Pond, x: float, row: int, flow: float) -> Fate:
    """What becomes of a frog whose centre is there."""
    if row == HOME_ROW:
        return Fate.HOME
    if row in ROAD and thing_at(x, row, flow) != ".":
        return Fate.SQUASHED
    if row in RIVER and not 0 <= x < SIZE:
        return Fate.SWEPT
    if row in RIVER and thing_at(x, row, flow) in (".D" if submerged(world, flow) else "."):
        return Fate.DROWNED
    return Fate.ALIVE


def settle(world: Pond) -> None:
    column = int(world.frog.x)
    if fly := column == world.fly:
        world.fly = None
    points = 50 + 10 * int(world.time_left) + 200 * fly
    world.filled.append(column)
    world.score, world.pause = world.score + points, ticks(0.6)
    world.emit(Arrived(column, points, fly))
    if len(world.filled) == len(HOMES):
        world.score, world.lives, world.pause = world.score + 1000, world.lives + 1, ticks(2.5)
        world.emit(RoundWon(world.round))


def next_frog(world: Pond) -> None:
    if world.lives == 0:
        world.phase = Phase.LOST
        return
    if len(world.filled) == len(HOMES):
        world.round, world.filled = world.round + 1, []
    world.frog, world.facing = Body(SIZE / 2, START_ROW), (0, -1)
    world.fate, world.clock, world.furthest = Fate.ALIVE, 0, START_ROW
