"""All that changes during a run. This is also what is saved, to be continued later."""

from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import override

from game.engine.events import Refused
from game.engine.geometry import Body, Box
from game.engine.world import World
from game.games.platformer.rules.cells import BLOCK, GROUND_ROW, Cell, Place, read, written
from game.games.platformer.rules.items import SLOTS, USES, Item
from game.games.platformer.rules.species import SPECIES, Kind, Species
from game.games.platformer.rules.terrain import chunk
from game.games.platformer.rules.terrain.plan import (
    CHUNK,
    CROSSROADS,
    FLAG_COLUMN,
    LAST_CHUNK,
    Chunk,
    Route,
)
from game.games.platformer.settings import PlatformerSettings
from game.locale import N_, Phrase

HERO_WIDTH, STANDING, CROUCHING = 52, 80, 38
CAR_WIDTH, CAR_HEIGHT = 112, 56
FULL_HEALTH = 20
FULL_TANK = 50.0  # blocks
ZOOMS = (1.0, 1.5, 2.0)


class Condition(StrEnum):
    """The hero is well, or is losing a life in one of four ways."""

    WELL = auto()
    FALLING = auto()
    BURNING = auto()
    SKELETON = auto()
    KNOCKED_OUT = auto()


class Supply(StrEnum):
    WOOD = auto()
    IRON = auto()
    COAL = auto()
    RAW_MEAT = auto()
    COOKED_MEAT = auto()
    POTION = auto()
    FUEL = auto()


SUPPLY_NAMES = {
    Supply.WOOD: N_("wood"),
    Supply.IRON: N_("iron"),
    Supply.COAL: N_("coal"),
    Supply.RAW_MEAT: N_("raw meat"),
    Supply.COOKED_MEAT: N_("cooked meat"),
    Supply.POTION: N_("potion"),
    Supply.FUEL: N_("fuel can"),
}


@dataclass(slots=True)
class Walker(Body):
    """Whatever stands on the ground and falls when there is none."""

    facing: int = 1  # 1 is right, -1 is left
    grounded: bool = True

    @property
    def size(self) -> tuple[int, int]:
        raise NotImplementedError

    def box(self, dx: float = 0, dy: float = 0) -> Box:
        """The room that it takes up, or would take up after a move."""
        (width, height), x, y = self.size, self.x + dx, self.y + dy
        return Box(x - width / 2, y - height, x + width / 2, y)


@dataclass(slots=True)
class Hero(Walker):
    health: int = FULL_HEALTH
    condition: Condition = Condition.WELL
    held: Item = Item.SWORD
    crouched: bool = False
    driving: bool = False
    jumping: bool = False  # rising from a jump that can still be cut short
    hopping: bool = False  # rising to shoot over a wall
    drawn: float = 1.0  # 0 when his weapon is on his back, 1 when it is in his hand
    # Timers, in ticks left.
    dying: int = 0
    safe: int = 0  # monsters leave him alone
    jump_wish: int = 0
    ledge_grace: int = 0
    cooldown: int = 0
    attacking: int = 0
    on_stairs: int = 0

    @property
    @override
    def size(self) -> tuple[int, int]:
        return HERO_WIDTH, CROUCHING if self.crouched else STANDING

    @property
    def front(self) -> float:
        return self.x + self.facing * HERO_WIDTH / 2

    @property
    def hand(self) -> float:
        """The y of his hand: halfway up his body."""
        return self.y - self.size[1] / 2


@dataclass(slots=True, kw_only=True)
class Creature(Walker):
    kind: Kind
    home: Place  # the cell that it stood on at first
    health: int
    full_health: int
    alert: bool = False
    blow_in: int = 0  # ticks until it strikes; 0 while the hero is out of reach

    @property
    def species(self) -> Species:
        return SPECIES[self.kind]

    @property
    @override
    def size(self) -> tuple[int, int]:
        return self.species.width, self.species.height

    @property
    def home_x(self) -> float:
        return (self.home[0] + 0.5) * BLOCK

    @property
    def hostile(self) -> bool:
        return self.species.damage > 0


@dataclass(slots=True)
class Car(Walker):
    fuel: float = FULL_TANK

    @property
    @override
    def size(self) -> tuple[int, int]:
        return CAR_WIDTH, CAR_HEIGHT


@dataclass(slots=True, kw_only=True)
class Shot(Body):
    item: Item
    range_left: float  # px


@dataclass(slots=True, kw_only=True)
class Platformer(World):
    settings: PlatformerSettings
    lives: int
    hero: Hero = field(
        default_factory=lambda: Hero((FLAG_COLUMN + 0.5) * BLOCK, GROUND_ROW * BLOCK)
    )
    bag: dict[Supply, int] = field(
        default_factory=lambda: dict.fromkeys(Supply, 0) | {Supply.POTION: 1, Supply.FUEL: 5}
    )
    uses: dict[Item, int] = field(  # armour joins these once it is made
        default_factory=lambda: {item: n for item, n in USES.items() if item is not Item.ARMOUR}
    )

    route: Route = Route.UNCHOSEN
    signpost: int | None = None  # the route pointed at, while the game waits for a choice
    chunks: int = 0  # how many have been made
    changed: dict[int, str] = field(default_factory=dict)  # columns that were dug or built in
    cracked: Place | None = None  # the cell being dug...
    cracks: int = 0  # ...and the hits that it has taken

    creatures: list[Creature] = field(default_factory=list)
    shots: list[Shot] = field(default_factory=list)
    chests: list[Place] = field(default_factory=list)
    cans: list[Place] = field(default_factory=list)
    car: Car | None = None

    flags: int = 1  # how many have been passed
    cave_flags: list[Place] = field(default_factory=list)
    checkpoint: Place = (FLAG_COLUMN, GROUND_ROW)  # the cell that its flag stands on
    score: int = 0  # the furthest block reached
    falls: int = 0
    played: int = 0  # ticks, without the wait at the signpost
    zoom: float = 1.0

    @override
    def __post_init__(self) -> None:
        """A saved run may have been edited by hand: refuse one that could not be played."""
        super().__post_init__()
        if not (
            set("".join(self.changed.values())) <= set(Cell)
            and set(self.bag) == set(Supply)
            and set(self.uses) | {Item.ARMOUR} == set(USES)
            and self.hero.held in SLOTS
            and self.zoom in ZOOMS
            and self.signpost in (None, 0, 1, 2)
            and 0 <= self.chunks <= (LAST_CHUNK if self.route else CROSSROADS) + 1
        ):
            raise ValueError("not a run of this game")

    @override
    def whereabouts(self) -> dict[str, float]:
        hero = self.hero
        return {"x": hero.x, "y": hero.y, "block": self.block, "lives": self.lives}

    @property
    def block(self) -> int:
        """How far along the hero is. Block 0 is at the first flag."""
        return int(self.hero.x // BLOCK) - FLAG_COLUMN

    @property
    def columns(self) -> int:
        return self.chunks * CHUNK

    def chunk(self, number: int) -> Chunk:
        return chunk(self.start.seed, self.route, number)

    def column(self, column: int) -> str:
        if column in self.changed:
            return self.changed[column]
        number, inside = divmod(column, CHUNK)
        return self.chunk(number).columns[inside] if 0 <= number < self.chunks else ""

    def cell(self, column: int, row: int) -> Cell:
        return read(self.column(column), row)

    def put(self, column: int, row: int, cell: Cell) -> None:
        self.changed[column] = written(self.column(column), row, cell)

    def refuse(self, reason: Phrase) -> None:
        self.emit(Refused(reason))
