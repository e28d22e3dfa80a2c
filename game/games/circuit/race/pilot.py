"""The pilot: it follows the coins while the road is clear, and overtakes as the rivals do."""

from typing import override

from game.engine.clock import DT
from game.engine.geometry import approach
from game.engine.intents import Wishes
from game.games.circuit.race.rules import coins, rivals
from game.games.circuit.race.rules.oval import oval
from game.games.circuit.race.rules.state import Race
from game.games.circuit.rules.helm import Helm, keys_for


class Pilot(Helm[Race]):
    _lane: float | None = None
    _line = 0.0

    @override
    def think(self, world: Race) -> Wishes:
        car, road = world.player, oval().road
        if self._lane is None:
            self._lane = self._line = car.aside
        around = rivals.neighbours(world, car, road)
        coin = int((car.along + 35) / road.length * coins.COUNT) % coins.COUNT
        if all(gap > rivals.BLOCKED_WITHIN for gap, _other in around) and world.tick > world.green:
            inside = rivals.LANES[0]  # is shortest
            self._lane = inside if coin in world.taken else world.coins.asides[coin]
        flat_out = world.vehicle.top * world.settings.top_speed * car.boost + 2
        self._lane = rivals.overtake(car, around, self._lane, flat_out)
        pace = rivals.keep_distance(car, around, flat_out)
        if car.speed > 5:
            self._line = approach(self._line, self._lane, 5 * self.THINK_EVERY * DT)
        aim = road.point(car.along + max(12, 0.45 * car.speed), self._line)
        return keys_for(world, aim, pace)
