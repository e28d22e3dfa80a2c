"""The pilot: it follows the coins, slows for bends, and picks its way between the holes."""

import math
from typing import override

from game.engine.intents import Wishes
from game.games.circuit.rules.helm import Helm, along_course, keys_for
from game.games.circuit.rules.outing import RETURN
from game.games.circuit.track.rules.layout import WAY_THROUGH, layout
from game.games.circuit.track.rules.track import Track

DECK_SPEED, BRAKING = 11.0, 16.0  # m/s, m/s²


class Pilot(Helm[Track]):
    _passed = 0  # of the points between the holes

    @override
    def think(self, world: Track) -> Wishes:
        if self.stuck(world) or (world.stranded and world.player.speed < 25):
            return {RETURN: 1.0}
        car, route, grip = world.player, layout().route, world.sky.weather.grip
        (deck, _bend), (_bend, beyond), _plain = route.stretches("D")
        if not deck - 12 < world.along < beyond - 1:
            self._passed, (aim, pace) = 0, along_course(world)
            to_deck = (deck - 12 - world.along) % route.length
            return keys_for(
                world, aim, min(pace, math.sqrt(DECK_SPEED**2 + 2 * BRAKING * grip * to_deck))
            )
        way = *WAY_THROUGH, route.point(beyond + 10)
        if math.dist(way[self._passed], (car.x, car.z)) < 6:
            self._passed = min(self._passed + 1, len(way) - 1)
        return keys_for(world, way[self._passed], DECK_SPEED * math.sqrt(grip))
