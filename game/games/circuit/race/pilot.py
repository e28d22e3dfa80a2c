"""The pilot: it follows the coins while the road is clear, and overtakes as the rivals do."""

from game.engine.clock import DT
from game.engine.geometry import approach
from game.engine.intents import Wishes
from game.games.circuit.race.rules import coins, rivals
from game.games.circuit.race.rules.oval import oval
from game.games.circuit.race.rules.state import Race
from game.world3d.rules.wheels import BRAKE, GAS, STEER

THINK_EVERY = 8  # ticks


class Pilot:
    def __init__(self) -> None:
        self._lane: float | None = None
        self._line = 0.0
        self._wishes: Wishes = {}

    def __call__(self, world: Race) -> Wishes:
        if world.tick % THINK_EVERY == 0:
            self._wishes = self._think(world)
        return self._wishes

    def _think(self, world: Race) -> Wishes:
        car, road = world.player, oval().road
        if self._lane is None:
            self._lane = self._line = car.aside
        around = rivals.neighbours(world, car, road)
        coin = int((car.along + 35) / road.length * coins.COUNT) % coins.COUNT
        if not around and world.tick > world.green:
            inside = rivals.LANES[0]  # is shortest
            self._lane = inside if coin in world.taken else world.coins.asides[coin]
        flat_out = world.vehicle.top * world.settings.top_speed * car.boost + 2
        self._lane = rivals.overtake(car, around, self._lane, flat_out)
        pace = rivals.keep_distance(car, around, flat_out)
        if car.speed > 5:
            self._line = approach(self._line, self._lane, 5 * THINK_EVERY * DT)
        aim = road.point(car.along + max(12, 0.45 * car.speed), self._line)
        steer, pedal = rivals.head_for(world, car, aim, pace)
        return {STEER: round(steer, 2), GAS: float(pedal > 0.1), BRAKE: float(pedal < -0.5)}
