"""What can happen on any map."""

from game.engine.events import Event
from game.locale import N_


class CoinTaken(Event, says=N_("Coin {number} picked up.")):
    number: int


class AllCoins(Event, says=N_("You found all {count} coins!"), notice=True):
    count: int


class Crashed(Event, says=N_("A blow at {force:.1f} m/s.")):
    force: float


class DriftBegan(Event, says=N_("Drift at {speed:.0f} km/h!")):
    speed: float


class Landed(Event):
    force: float


class Jumped(Event, says=N_("A jump of {metres:.0f} m, in {seconds:.1f} s.")):
    metres: float
    seconds: float


class SentBack(Event, says=N_("The car is put back on the road.")):
    pass


class Travelled(Event):
    metres: int


class NitroLit(Event, says=N_("Nitro!")):
    count: int


class Fell(Event, says=N_("Fall number {count}.")):
    count: int
