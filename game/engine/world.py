"""A world: all that changes in a game, as plain data that can be copied, hashed and saved."""

import hashlib
import json
import pickle
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Self, cast

from game.engine.clock import DT
from game.engine.dice import Dice
from game.engine.events import Event
from game.engine.intents import Controls
from game.engine.plain import to_plain
from game.engine.settings import Settings

LARGEST_SEED = 999_999
UNSEEDED = -1


class Phase(StrEnum):
    PLAY = "play"
    WON = "won"
    LOST = "lost"


@dataclass(frozen=True, slots=True)
class Start:
    """What was chosen before a run."""

    seed: int
    map: str = ""  # a map, a mode or a level: one of the card's `maps`
    choices: dict[str, str] = field(default_factory=dict)  # whatever else a game's lobby asks


@dataclass(slots=True, kw_only=True)
class World:
    """The base of each game's world.

    A fixed map is not part of it: keep the map's name or seed here, and fetch the map from a
    cached function. Rows of a table are likewise kept by their key.
    """

    start: Start
    settings: Settings
    dice: Dice = field(default_factory=lambda: Dice(UNSEEDED))
    tick: int = 0
    phase: Phase = Phase.PLAY
    controls: Controls = field(default_factory=Controls)
    practice: bool = False  # slowed, stepped, rewound or changed: such a run sets no record
    events: list[Event] = field(default_factory=list)  # empty between two ticks

    def __post_init__(self) -> None:
        if self.dice.state == UNSEEDED:
            self.dice = Dice(self.start.seed)

    @property
    def seconds(self) -> float:
        return self.tick * DT

    def whereabouts(self) -> dict[str, float]:
        """The player's "x" and "y", and whatever else a script might ask about them."""
        raise NotImplementedError

    def emit(self, event: Event) -> None:
        self.events.append(event)

    def copy(self) -> Self:
        # Many times quicker than deepcopy. These bytes never leave memory.
        return cast("Self", pickle.loads(pickle.dumps(self)))

    def digest(self) -> str:
        """A fingerprint of the state. Being marked as practice is not part of it."""
        state = to_plain(self) | {"practice": None}
        return hashlib.sha256(json.dumps(state).encode()).hexdigest()[:16]
