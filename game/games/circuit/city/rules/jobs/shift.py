"""What every job does with its `Shift`: set a task, pay for it, and end."""

from game.engine.clock import ticks
from game.engine.geometry import Point
from game.games.circuit.city.rules.events import JobEnded
from game.games.circuit.city.rules.state import City, Shift
from game.games.circuit.city.rules.town import HOMES
from game.locale import N_, Phrase

RING = 6.0  # metres: the radius of the rings where jobs start, and where they lead
KERBS = [home.kerb for home in HOMES]
WELL_DONE, TOO_LATE = N_("Job done!"), N_("Too late!")


def set_task(world: City, shift: Shift, goal: Point | None, seconds: float) -> None:
    shift.goal, shift.since, shift.deadline = goal, world.tick, world.tick + ticks(seconds)


def address(world: City, nearest: float, farthest: float) -> Point:
    """A door that is about so far from the player: or the nearest ones, from out of town."""
    kerbs = sorted((kerb for kerb in KERBS if world.distance(kerb) > nearest), key=world.distance)
    return world.dice.pick([k for k in kerbs if world.distance(k) < farthest] or kerbs[:8])


def arrived(world: City, shift: Shift, speed: float) -> bool:
    """Whether the player is in the ring, and going no faster than that."""
    slow = abs(world.player.speed) <= speed and world.player.y < RING
    return slow and shift.goal is not None and world.distance(shift.goal) <= RING


def late(world: City, shift: Shift) -> bool:
    return world.tick >= shift.deadline


def pay(world: City, shift: Shift, coins: int, reason: Phrase) -> None:
    shift.earned += coins
    world.pay(coins, reason, shift.job)


def end(world: City, shift: Shift, verdict: Phrase) -> None:
    complete = verdict is WELL_DONE and shift.missed < shift.done
    if verdict is WELL_DONE and not complete:
        verdict = TOO_LATE
    world.shift, world.jobs_done = None, world.jobs_done + complete
    world.emit(JobEnded(shift.job, verdict, shift.earned, complete))
