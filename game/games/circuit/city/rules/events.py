"""What can happen in the city."""

from game.engine.events import Event
from game.locale import N_, Phrase
from game.world3d.rules.compass import Place


class GotIn(Event, says=N_("You take this vehicle: {name}.")):
    name: Phrase


class GotOut(Event, says=N_("You go on foot.")):
    pass


class Entered(Event, says=N_("You enter a shop: {name}.")):
    name: Phrase


class Browsed(Event):
    pass


class Bought(Event, says=N_("Bought for {price} coins: {name}."), saves=True):
    item: str
    name: Phrase
    price: int
    model: str  # the vehicle that it is for, if any


class Paid(Event, says=N_("{reason}: {coins} coins."), saves=True):
    coins: int
    reason: Phrase
    source: str  # a job, "flight" or "target"


class JobBegan(Event, says=N_("New job: {name}.")):
    name: Phrase


class JobEnded(Event, says=N_("{verdict} You earned {earned} in all."), saves=True):
    job: str
    verdict: Phrase
    earned: int
    complete: bool


class Progress(Event, says="{news}"):
    """A step of a job that does not pay."""

    news: Phrase
    good: bool


class StarsRose(Event, says=N_("The police want you: {stars} out of 5.")):
    stars: int


class Escaped(Event, says=N_("You shook off the police!"), saves=True):
    pass


class Arrested(Event, says=N_("Arrested!"), saves=True):
    pass


class TookOff(Event, says=N_("Take-off at {speed:.0f} km/h.")):
    speed: float


class TouchedDown(Event, says=N_("Touchdown, falling at {fall:.1f} m/s.")):
    fall: float


class Stalled(Event, says=N_("Too slow: the wings no longer carry!")):
    pass


class Wrecked(Event, says=N_("Crash! {cause}"), notice=True):
    cause: Phrase


class Fired(Event):
    missile: bool


class Exploded(Event):
    place: Place
    balloon: bool = False
