"""What the battle reports."""

from game.engine.events import Event
from game.locale import N_, Phrase
from game.world3d.rules.compass import Place


class Counted(Event):
    """One more of something that the save counts."""

    what: str


class Fired(Event):
    unit: int
    shot: str
    at: Place
    mine: bool


class Bullet(Event):
    start: Place
    end: Place
    met: str  # "soldier", "armour", "wall" or ""
    mine: bool


class Volley(Event):
    """Soldiers fire at soldiers. These are rows of the infantry's table."""

    shooters: list[int]
    targets: list[int]


class Exploded(Event):
    shot: str
    at: Place
    in_water: bool = False


class Bounced(Event):
    at: Place


class VehicleHit(Event, says=N_("{name} is hit. Health left: {health}.")):
    name: Phrase
    health: int
    at: Place
    by_player: bool


class PlayerHit(Event):
    heading: float  # where it came from


class SoldierFell(Event):
    at: Place
    by_player: bool


class Destroyed(Event, says=N_("{name} is out of the battle.")):
    name: Phrase
    unit: int
    at: Place
    by_player: bool


class Attacked(Event, says=N_("{name} attacks!")):
    name: Phrase


class FellBack(Event, says=N_("{name} falls back.")):
    name: Phrase


class PieceFell(Event):
    building: int
    at: Place


class RoofFell(Event, says=N_("A roof falls in.")):
    building: int


class TreeFelled(Event):
    at: Place


class Boarded(Event, says=N_("You get in: {name}.")):
    name: Phrase


class Left(Event, says=N_("You get out: {name}.")):
    name: Phrase


class Ejected(Event, says=N_("You eject. A new jet is waiting at the airfield."), notice=True):
    pass


class Teleported(Event, says=N_("{name} goes through a portal.")):
    name: Phrase
    at: Place
    mine: bool


class Arrived(Event, says=N_("{name} joins the battle. Side: {side}.")):
    name: Phrase
    side: Phrase


class Threat(Event, says="{warning}"):
    warning: Phrase


class Ping(Event):
    pass


class WordCorrected(Event, says=N_("“{typed}” is read as “{word}”.")):
    typed: str
    word: str


class OrderGiven(Event, says=N_("Order: “{text}”. Units that obey: {units}.")):
    text: str
    units: int


class OrderMissed(Event, says=N_("“{text}” is not understood.")):
    text: str


class BattleOver(Event, says=N_("The battle ends after {seconds:.0f} s."), saves=True):
    won: bool
    seconds: float
