"""The table of creatures."""

from enum import StrEnum, auto
from typing import NamedTuple

from game.locale import N_, Phrase


class Kind(StrEnum):
    DRAGON = auto()
    CAVE_MONSTER = auto()
    PIG = auto()


class Species(NamedTuple):
    name: Phrase
    width: int  # px
    height: int
    health: int
    speed: float  # px/s
    leash: int  # how many blocks it strays from home
    sight: int = 0  # blocks
    damage: int = 0
    reach: int = 0  # px
    rest: tuple[float, float] = (0, 0)  # least and most seconds between two blows


SPECIES = {
    Kind.DRAGON: Species(
        N_("Dragon"), 110, 160, 500, 160, leash=12, sight=10, damage=8, reach=20, rest=(1.5, 1.5)
    ),
    Kind.CAVE_MONSTER: Species(
        N_("Cave monster"), 72, 128, 30, 90, leash=5, sight=6, damage=3, reach=44, rest=(1, 2)
    ),
    Kind.PIG: Species(N_("Pig"), 64, 52, 10, 30, leash=3),
}
