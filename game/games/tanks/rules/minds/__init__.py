"""The computer's minds. Each sets the same controls as the player's keys do."""

from collections.abc import Callable

from game.games.tanks.rules.minds import carriers, planes, riders, sailors, tanks
from game.games.tanks.rules.state import Battle
from game.games.tanks.rules.units import Unit
from game.games.tanks.rules.weapons import Role

MINDS: dict[Role, Callable[[Battle, Unit], None]] = {
    Role.TANK: tanks.think,
    Role.RIDER: riders.think,
    Role.TRUCK: carriers.drive_truck,
    Role.HELICOPTER: carriers.fly_helicopter,
    Role.PLANE: planes.think,
    Role.BOAT: sailors.patrol,
    Role.SUBMARINE: sailors.prowl,
}
