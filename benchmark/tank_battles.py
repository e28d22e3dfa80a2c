"""Lets the pilot fight whole tank battles, and looks for units that are stuck.

python -m benchmark.tank_battles [SEEDS] [NAME=VALUE ...]
"""

import argparse
import math
import time

from game.engine.clock import TICKS_PER_SECOND, ticks
from game.engine.geometry import Point
from game.engine.run import Run
from game.engine.world import Phase, Start
from game.games.tanks.game import GAME
from game.games.tanks.rules.state import Battle
from game.games.tanks.rules.units import BLUE, RED
from game.shell.launch import autopilot, begin
from game.shell.options import Options

LONGEST = 15 * 60  # seconds
LEASH = 4.0  # metres: a unit that keeps trying to move, but gets no farther, is held up


class Patience:
    """The longest that any of the computer's units has been held up."""

    def __init__(self) -> None:
        self.worst = (0, "")
        self._anchors: dict[int, tuple[Point, int]] = {}

    def look(self, world: Battle) -> None:
        going = [unit for unit in world.units.values() if unit.computer and unit.pedal]
        going_on_foot = [s for s in world.soldiers(BLUE) + world.soldiers(RED) if s.speed]
        anchors, self._anchors = self._anchors, {}
        for unit in (*going, *going_on_foot):
            here = unit.x, unit.z
            anchor, since = anchors.get(unit.number, (here, world.tick))
            if not unit.active or math.dist(anchor, here) > LEASH:
                anchor, since = here, world.tick
            self._anchors[unit.number] = anchor, since
            held = (world.tick - since) // TICKS_PER_SECOND
            self.worst = max(self.worst, (held, f"{unit.key} at {unit.x:.0f}, {unit.z:.0f}"))


def fight(seed: int, settings: dict[str, float]) -> str:
    world = begin(GAME, Start(seed), Options(settings=settings))
    assert isinstance(world, Battle)
    run, pilot, patience = Run(world, GAME.step), autopilot(GAME), Patience()
    contact, started = math.inf, time.process_time()
    while world.phase is Phase.PLAY and world.seconds < LONGEST:
        run.tick(pilot(world))
        if world.target_of(world.player):
            contact = min(contact, world.seconds)
        if world.tick % ticks(0.5) == 0:
            patience.look(world)
    cost = (time.process_time() - started) / world.tick * 1e6
    held, where = patience.worst
    cells = seed, world.phase, f"{world.seconds:.0f}", f"{contact:.0f}", f"{held} ({where})"
    return f"| {' | '.join(map(str, cells))} | {cost:.0f} |"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("seeds", type=int, nargs="?", default=20)
    parser.add_argument("settings", nargs="*", help="such as soldiers=60")
    arguments = parser.parse_args()
    changed = {name: float(value) for name, value in (s.split("=") for s in arguments.settings)}
    print("| Seed | End | Lasts, s | First lock, s | Longest hold-up, s | A tick, µs |")
    print("|--:|---|--:|--:|---|--:|")
    for number in range(1, arguments.seeds + 1):
        print(fight(number, changed), flush=True)
