"""All that the rules report. The picture, the sound, the journal and the save listen."""

from game.engine.events import Event
from game.engine.geometry import Point
from game.games.platformer.rules.cells import Cell, Place
from game.games.platformer.rules.items import Item
from game.games.platformer.rules.state import Condition, Creature
from game.locale import N_, Phrase


class Jumped(Event, says=N_("Jump from block {block}.")):
    block: int


class Landed(Event, says=N_("Landed at {speed:.0f} px/s.")):
    speed: float


class Stepped(Event):
    floor: Cell


class DoorOpened(Event, says=N_("The hero goes through a door.")):
    pass


class ChunkMade(Event, says=N_("Chunk {number} is made, from column {column}.")):
    number: int
    column: int


class FlagReached(Event, says=N_("Checkpoint at block {block}."), saves=True):
    block: int


class CaveCleared(Event, says=N_("The cave is yours! Your flag is a checkpoint."), notice=True):
    pass


class RouteChosen(Event, says=N_("Route chosen: {route}."), saves=True):
    route: Phrase


class Finished(Event, says=N_("Block 1,000: the finish!")):
    pass


class Died(Event, says=N_("{cause} Lives left: {lives}.")):
    how: Condition
    cause: Phrase
    lives: int


class Returned(Event, says=N_("The hero comes back at block {block}.")):
    block: int


class Picked(Event, says=N_("In hand: {name}.")):
    name: Phrase


class Attacked(Event, says=N_("Attack: {name}.")):
    item: Item
    name: Phrase
    start: Point
    end: Point  # where a beam or a flame stops


class Reloading(Event, says=N_("Not ready yet: {seconds:.1f} s to wait.")):
    seconds: float


class ShotStopped(Event):
    item: Item
    at: Point


class Exploded(Event, says=N_("A rocket bursts. Cells cleared: {cells}.")):
    at: Point
    cells: int


class Alerted(Event, says=N_("{name}: it has seen you!")):
    creature: Creature
    name: Phrase


class Wounded(Event, says=N_("{name}: −{damage} HP, {health} left.")):
    creature: Creature
    name: Phrase
    damage: int
    health: int


class Slain(Event, says=N_("{name}: defeated!")):
    creature: Creature
    name: Phrase


class Struck(Event, says=N_("{name}: its blow costs you {damage} HP.")):
    creature: Creature
    name: Phrase
    damage: int


class Blocked(Event, says=N_("The shield takes the blow. Blows left: {left}.")):
    creature: Creature
    left: int


class WornOut(Event, says=N_("{name}: worn out! Repair it with 1 iron."), notice=True):
    name: Phrase


class Dug(Event, says=N_("Hit {hits} of {needed} on: {name}.")):
    place: Place
    cell: Cell
    name: Phrase
    hits: int
    needed: int


class Cleared(Event):
    place: Place
    cell: Cell


class Built(Event, says=N_("Placed in column {place[0]}, row {place[1]}: {name}.")):
    place: Place
    name: Phrase


class Gained(Event, says=N_("+{amount} {name}")):
    name: Phrase
    amount: int


class ChestOpened(Event, says=N_("The chest opens.")):
    at: Point


class Healed(Event, says=N_("+{amount} HP")):
    amount: int


class Repaired(Event, says=N_("{name}: as good as new."), notice=True):
    name: Phrase


class Boarded(Event, says=N_("The hero gets into the car.")):
    pass


class Alighted(Event, says=N_("The hero gets out of the car.")):
    pass


class Launched(Event, says=N_("A ramp throws the car up at {speed:.0f} px/s.")):
    speed: float


class RanDry(Event, says=N_("The tank is empty.")):
    pass


class Refuelled(Event, says=N_("The tank is full. Cans left: {cans}.")):
    cans: int
