"""The player on foot, and the passers-by. These only stroll and step aside: rules ignore them."""

import math
from typing import Any

import numpy as np

from game.engine.noise import white
from game.games.circuit.city.rules.streets import BLOCK, KERB, PITCH, QUARTER
from game.games.circuit.city.rules.town import BLOCKS
from game.games.circuit.city.view.skyline import Skyline
from game.render.three.arrays import F32, table, where
from game.render.three.camera import Camera
from game.render.three.kit import box, lathe
from game.render.three.mesh import Paint
from game.render.three.stage import Stage
from game.world3d.rules.car import Car
from game.world3d.view.people import CYCLE, NECK, STEPS, Outfit, People, Posture
from game.world3d.view.rigs import Rigs

PER_BLOCK, REACH = 16, 70.0
LOOP = BLOCK / 2 - 1.9  # metres from the middle of a block to where they walk round it
PERSONAL_SPACE = 3.2
SIZE = 1.12  # like the cars, people are drawn larger than life
SHIRTS = np.array(
    [(235, 64, 52), (52, 130, 235), (250, 200, 50), (60, 185, 105), (245, 245, 240),
     (250, 135, 45), (160, 100, 230), (245, 125, 175)], F32,
)  # fmt: skip
OTHERS = Outfit(
    trousers=Paint("#6a5a4c", glow=0.2), skin=Paint("#a86c44", glow=0.3), hair=Paint("#1e1a1c")
)

type Stroller = list[float]  # start, pace, loop, first model, size, shirt (3), the block's x and z


def outfit(items: frozenset[str]) -> Outfit:
    """The player's, with what they have bought."""
    worn, gold = [], Paint("#ffc21a", gloss=0.6, glow=0.5)
    if "cap" in items:
        cap = lathe([(0.2, 0.25), (0.17, 0.38), (0, 0.43)], 6, gold)
        worn.append((cap + box(0.26, 0.03, 0.2, gold).moved(0, 0.25, -0.24)).moved(y=NECK))
    if "sunglasses" in items:
        worn.append(box(0.38, 0.09, 0.2, Paint("#14161e", gloss=1)).moved(0, NECK + 0.14, -0.1))
    shoes = Paint("#ff4a30", glow=0.6) if "trainers" in items else Outfit().shoes
    return Outfit(shoes=shoes, worn=worn)


class Crowd:
    def __init__(self, stage: Stage) -> None:
        self.first = People(stage, Outfit(), REACH * 2).first
        second = People(stage, OTHERS, REACH * 2).first
        start, pace, shirt, kind, lane = white(5, 5, len(BLOCKS), PER_BLOCK)
        self._middles = np.array(BLOCKS, F32).T * PITCH
        self._table = np.stack([
            start * 8 * LOOP,
            np.where(lane < 0.5, 1, -1) * (1.1 + 0.7 * pace),
            LOOP + np.where(lane < 0.5, 0.35, -0.35),
            np.where(kind < 0.55, self.first, second),
            SIZE * np.where(pace > 0.85, 0.7, 0.95 + 0.1 * kind),
            *np.moveaxis(SHIRTS[(shirt * len(SHIRTS)).astype(int)], 2, 0),
            *np.broadcast_to(self._middles[..., None], (2, *start.shape)),
        ], 2).astype(F32)  # fmt: skip

    def choose(self, camera: Camera, detail: float, now: float, skyline: Skyline) -> list[Stroller]:
        """Those who may show, for the next few frames."""
        (x, y, z), (east, up, south) = camera.eye.tolist(), camera.axes[2].tolist()
        reach = REACH * detail + 4
        gaps = np.maximum(abs(self._middles[0] - x), abs(self._middles[1] - z))
        people = self._table[where(gaps < reach + LOOP - y / 2)].reshape(-1, 10)
        if not len(people):
            return []
        start, pace, loop = people.T[:3]
        spots = people[:, 8] + 1j * people[:, 9] + _round_the_block(start + pace * now, loop)[0]
        away = spots - complex(x, z)
        ahead = away.real * east + away.imag * south > (abs(away) / 2 - 4 if up > -0.5 else -reach)
        near = where((abs(away) < reach) & ahead)
        near = near[skyline.showing(table(spots.real, KERB, spots.imag)[near], 3, 3)]
        return list(people[near].tolist())


def show_strollers(rigs: Rigs, strollers: list[Stroller], now: float, player: Car) -> None:
    """They step aside for the player."""
    room = PERSONAL_SPACE if abs(player.speed) > 6 else PERSONAL_SPACE / 2
    for start, pace, loop, first, size, red, green, blue, x, z in strollers:
        spot, side = _round_the_block(start + pace * now, loop)
        spot += complex(x, z)
        away = spot - complex(player.x, player.z)
        spot += away * max(room / (abs(away) + 0.01) - 1, 0)
        heading = (side + 1) * QUARTER + math.pi * (pace < 0)
        rigs.at((spot.real, KERB, spot.imag), (heading, 0, 0), (red, green, blue), size)
        rigs.add(int(first) + stride(1.5 * abs(pace) * now))


def stride(metres: float) -> int:
    """The posture of someone who has walked so far."""
    return Posture.WALK + int(metres * STEPS / CYCLE // 1) % STEPS


def _round_the_block(metres: Any, loop: Any) -> tuple[Any, Any]:
    """Where someone, or each of many, has got to, as x + iz from the middle; and on which side.

    Multiplying by i turns a point by a quarter, to the right.
    """
    side, along = divmod(metres / (2 * LOOP), 1)
    return (2 * along - 1 - 1j) * loop * 1j ** (side % 4), side % 4
