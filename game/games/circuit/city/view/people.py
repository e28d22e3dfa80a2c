"""The player on foot, and the passers-by. These only stroll and step aside: rules ignore them."""

import math

import numpy as np

from game.engine.noise import white
from game.games.circuit.city.rules.streets import BLOCK, KERB, PITCH, QUARTER
from game.games.circuit.city.rules.town import BLOCKS
from game.render.three.arrays import F32, Array, where
from game.render.three.camera import Camera
from game.render.three.kit import box, lathe
from game.render.three.mesh import Paint
from game.render.three.stage import Stage
from game.world3d.rules.wheels import Car
from game.world3d.view.people import NECK, Outfit, People, place_people, walking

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

    def instances(self, camera: Camera, detail: float, now: float, player: Car) -> list[Array]:
        (eye_x, eye_y, eye_z), reach = camera.eye.tolist(), REACH * detail
        gaps = np.maximum(abs(self._middles[0] - eye_x), abs(self._middles[1] - eye_z))
        table = self._table[where(gaps < reach + LOOP - eye_y / 2)].reshape(-1, 10)
        if not len(table):
            return []
        start, pace, loop = table.T[:3]
        walked = pace * now
        side, along = np.divmod((start + walked) / (2 * LOOP), 1)
        sine, cosine, right = np.sin(side * QUARTER), np.cos(side * QUARTER), (2 * along - 1) * loop
        x, z = (
            table[:, 8] + loop * sine + right * cosine,
            table[:, 9] - loop * cosine + right * sine,
        )
        near = where(np.hypot(x - eye_x, z - eye_z) < reach)
        table, x, z = table[near], x[near], z[near]

        from_x, from_z = x - player.x, z - player.z
        room = PERSONAL_SPACE if abs(player.speed) > 6 else PERSONAL_SPACE / 2
        push = np.maximum(room / (np.hypot(from_x, from_z) + 0.01) - 1, 0)
        places = np.stack([x + from_x * push, KERB + 0 * x, z + from_z * push], 1)
        headings = (side[near] + 1) * QUARTER + math.pi * (table[:, 1] < 0)
        models = table[:, 3] + walking(1.5 * abs(walked[near]))
        return [place_people(models, places, headings, table[:, 5:8], table[:, 4])]
