"""The pilot: of the moves that it can survive for a few more hops, it takes the one it likes."""

from game.engine.clock import DT
from game.engine.intents import Wishes
from game.games.frog.rules import HOMES, HOPS, RIVER, Fate, Pond, drift, fate_at, obstacle

type Move = tuple[int, int]

BEAT = 24  # ticks between two moves
FORESIGHT = 5  # moves
UP, LEFT, RIGHT, DOWN, STAY = (0, -1), (-1, 0), (1, 0), (0, 1), (0, 0)


def pilot(world: Pond) -> Wishes:
    if world.tick % BEAT or world.fate is not Fate.ALIVE:
        return {}
    flow = world.flow + world.current * DT
    x = world.frog.x + drift(world.row) * world.current * DT
    safe = (m for m in _likes(world) if _survives(world, m, x, world.row, flow, FORESIGHT))
    move = next(safe, STAY)
    return {button: 1.0 for button, way in HOPS.items() if way == move}


def _likes(world: Pond) -> list[Move]:
    """The last lane flows left, so it must be boarded to the right of a free home."""
    downstream = min(column for column in HOMES if column not in world.filled)
    if world.row == RIVER[0] and world.frog.x < downstream:
        return [RIGHT, DOWN, STAY, LEFT]
    if world.row == RIVER[1] and world.frog.x < downstream + 0.5:
        return [RIGHT, STAY, UP, LEFT, DOWN]
    return [UP, STAY, LEFT, RIGHT, DOWN]


def _survives(world: Pond, move: Move, x: float, row: int, flow: float, moves: int) -> bool:
    x, row = x + move[0], row + move[1]
    if obstacle(world, x, row):
        return False
    x = x if row in RIVER else int(x) + 0.5
    slide = world.current * BEAT * DT
    for part in (0, 0.5, 1.02):
        fate = fate_at(world, x + drift(row) * slide * part, row, flow + slide * part)
        if fate is not Fate.ALIVE:
            return fate is Fate.HOME
    x, flow = x + drift(row) * slide, flow + slide
    return moves == 1 or any(
        _survives(world, then, x, row, flow, moves - 1) for then in (STAY, UP, DOWN, LEFT, RIGHT)
    )
