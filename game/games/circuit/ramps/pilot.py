"""The pilot: it follows the coins, and gives traffic the other side of the track."""

from typing import override

from game.engine.intents import Wishes
from game.games.circuit.ramps.rules.ramps import Ramps
from game.games.circuit.ramps.rules.skyway import skyway
from game.games.circuit.ramps.rules.traffic import TRAFFIC
from game.games.circuit.rules.helm import Helm, along_course, keys_for
from game.world3d.rules.compass import relative

WARY_WITHIN, BERTH = 110.0, 1.5  # metres: ahead, and beyond the middle of the track


class Pilot(Helm[Ramps]):
    @override
    def think(self, world: Ramps) -> Wishes:
        car, (aim, pace) = world.player, along_course(world)
        for other, commuter in zip(world.cars[1:], TRAFFIC, strict=True):
            ahead, right = relative(car.x, car.z, car.heading, other.x, other.z)
            if -6 < ahead < WARY_WITHIN and abs(right) < WARY_WITHIN / 2:
                aside = -BERTH if commuter.lane > 0 else BERTH
                aim = skyway().route.point(world.along + max(12, 0.42 * car.speed), aside)
        return keys_for(world, aim, pace)
