"""Reads a level of Climb from text. Those of the game are in `levels/`."""

import json
import re
import unicodedata
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.resources import files
from typing import NamedTuple

from game.engine.geometry import Point
from game.locale import N_, _

CELL, COLUMNS = 44, 20  # px, and cells in a row
WIDTH = CELL * COLUMNS
LARGEST_FILE, MOST_ROWS, FASTEST_LAVA = 50_000, 500, 300  # bytes, rows, px/s

STONE, CRUMBLY, FERRY, SPRING = "=", "-", "~", "^"
START, GOAL, GEM, THORNS, BAT = "S", "G", "*", "X", "B"
SIGNS = {
    ".": N_("nothing"), START: N_("start"), GOAL: N_("goal"), GEM: N_("gem"),
    STONE: N_("ledge"), CRUMBLY: N_("crumbling ledge"), FERRY: N_("moving ledge"),
    SPRING: N_("spring"), THORNS: N_("thorns"), BAT: N_("bat"),
}  # fmt: skip


class Ledge(NamedTuple):
    kind: str
    left: int
    right: int
    top: int


class Thing(NamedTuple):
    kind: str
    x: int
    y: int


@dataclass(frozen=True, slots=True, eq=False)
class Level:
    """Ledges and things are listed row by row, from the top, so near ones are quick to find."""

    lava_speed: float
    ledges: list[list[Ledge]]  # the last row is the floor, which every level has
    things: list[list[Thing]]
    start: Point
    goal: Point

    @property
    def floor(self) -> int:
        return self.ledges[-1][0].top

    def rows(self, top: float, bottom: float) -> range:
        """The rows that lie between two heights."""
        return range(max(0, int(top // CELL)), min(len(self.ledges), int(bottom // CELL) + 1))


@cache
def built_in(name: str) -> Level:
    return read_level((files(__package__) / f"levels/{name}.txt").read_text("utf-8"))


def text_of(data: bytes) -> str:
    """A file's text, however Notepad saved it. A letter that is lost can only be in a comment."""
    if len(data) > LARGEST_FILE:
        raise ValueError(_("It is larger than {most} kB.", most=LARGEST_FILE // 1000))
    return data.decode(json.detect_encoding(data), "replace")


@lru_cache(4)
def read_level(text: str) -> Level:
    """The level, or a ValueError that tells its author what is wrong, and on which line."""
    rows: list[str] = []
    speeds: list[float] = []
    for number, typed in enumerate(re.split(r"\r\n?|\n", text), 1):
        # NFKC undoes what word processors do to text, such as turning three dots into "…".
        line = unicodedata.normalize("NFKC", typed).partition("#")[0].strip().upper()
        try:
            if found := re.fullmatch(r"LAV[AE]\s*[:=]?\s*(.*?)\s*(PX/S)?", line):
                speeds.append(_lava_speed(found[1], speeds))
            elif line:
                rows.append(_checked(line, rows))
        except ValueError as error:
            raise ValueError(_("Line {number}: {cause}", number=number, cause=str(error))) from None
    return _built(rows, speeds[0] if speeds else 35.0)


def _lava_speed(typed: str, earlier: list[float]) -> float:
    if earlier:
        raise ValueError(_("the lava's speed is given twice."))
    if re.fullmatch(r"[0-9]+([.,][0-9]+)?", typed):
        speed = float(typed.replace(",", "."))
        if speed <= FASTEST_LAVA:
            return speed
    raise ValueError(_("the lava's speed must be a number from 0 to {most}.", most=FASTEST_LAVA))


def _checked(row: str, above: list[str]) -> str:
    for sign in row:
        if sign.isspace():
            raise ValueError(_("there is a space. An empty cell is a dot."))
        if sign not in SIGNS:
            shown = sign if sign.isprintable() else f"U+{ord(sign):04X}"
            raise ValueError(_("“{sign}” means nothing in a level.", sign=shown))
    if len(row) != COLUMNS:
        raise ValueError(_("a row needs {need} cells, not {has}.", need=COLUMNS, has=len(row)))
    if len(above) == MOST_ROWS:
        raise ValueError(_("a level has {most} rows at most.", most=MOST_ROWS))
    for sign in (START, GOAL):
        if sign in row and "".join([*above, row]).count(sign) > 1:
            raise ValueError(_("there is a second “{sign}”.", sign=sign))
    if GOAL in row and START in "".join([*above, row]):
        raise ValueError(_("the goal, G, must be higher than the start, S."))
    return row


def _built(rows: list[str], lava_speed: float) -> Level:
    ledges, things = [], []
    for number, row in enumerate([*rows, STONE * COLUMNS]):
        top, runs = number * CELL, re.finditer(r"([-=~^])\1*", row)
        ledges.append([Ledge(run[1], run.start() * CELL, run.end() * CELL, top) for run in runs])
        signs = re.finditer(r"[SG*XB]", row)
        things.append([Thing(s[0], s.start() * CELL + CELL // 2, top + CELL // 2) for s in signs])
    feet = {thing.kind: (thing.x, thing.y + CELL / 2) for row in things for thing in row}
    for sign in (START, GOAL):
        if sign not in feet:
            raise ValueError(_("The level has no “{sign}” ({name}).", sign=sign, name=SIGNS[sign]))
    return Level(lava_speed, ledges, things, feet[START], feet[GOAL])
