"""The pilot: it drives round the track as the rivals do, only faster."""

from game.engine.intents import Wishes
from game.games.rally.rules import rivals
from game.games.rally.rules.rally import RESCUE
from game.games.rally.rules.state import Rally
from game.world3d.rules.driver import BRAKE, GAS, STEER

THINK_EVERY = 6  # ticks
PACE = 0.9  # of its top speed
PATIENCE = 80  # thoughts at a standstill, before it asks to be put back on the track


class Pilot:
    def __init__(self) -> None:
        self._lane, self._stuck = rivals.LANE, 0
        self._wishes: Wishes = {}

    def __call__(self, world: Rally) -> Wishes:
        if world.tick % THINK_EVERY == 0:
            self._wishes = self._think(world)
        return self._wishes

    def _think(self, world: Rally) -> Wishes:
        car = world.player
        self._stuck = self._stuck + 1 if abs(car.speed) < 2 else 0
        if self._stuck > PATIENCE:
            self._stuck = 0
            return {RESCUE: 1.0}
        self._lane = rivals.free_lane(world, car, self._lane)
        aim = world.land.track.point(car.along + max(14, 0.6 * car.speed), self._lane)
        steer, pedal = rivals.head_for(world, car, aim, PACE)
        return {STEER: round(steer, 2), GAS: float(pedal > 0), BRAKE: float(pedal < -0.9)}
