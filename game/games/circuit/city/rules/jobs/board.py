"""The table of jobs, and starting or quitting one."""

from collections.abc import Callable
from typing import NamedTuple

from game.engine.events import Refused
from game.games.circuit.city.actions import WORK
from game.games.circuit.city.rules.events import JobBegan
from game.games.circuit.city.rules.jobs import bins, clerk, officer, pizza, taxi
from game.games.circuit.city.rules.jobs import shift as task
from game.games.circuit.city.rules.state import City, Mode, Shift
from game.games.circuit.city.rules.town import WORKPLACES
from game.locale import N_, Phrase


class Job(NamedTuple):
    name: Phrase
    tasks: int
    begin: Callable[[City, Shift], None]
    step: Callable[[City, Shift], None]


# The keys are written in saves: never rename one.
JOBS = {
    "pizza": Job(N_("Pizza delivery"), pizza.COUNT, pizza.begin, pizza.step),
    "taxi": Job(N_("Taxi driver"), taxi.COUNT, taxi.begin, taxi.step),
    "bins": Job(N_("Bin round"), bins.COUNT, bins.begin, bins.step),
    "clerk": Job(N_("Shop clerk"), clerk.COUNT, clerk.begin, clerk.step),
    "officer": Job(N_("Police officer"), officer.COUNT, officer.begin, officer.step),
}
RINGS = {job: door.kerb for job, door in WORKPLACES.items()}


def on_offer(world: City) -> str | None:
    """The job that can be started here."""
    if world.mode is Mode.SHOPPING:
        return "clerk"
    inside = (job for job, ring in RINGS.items() if world.distance(ring) <= task.RING)
    return None if world.mode is Mode.FLYING else next(inside, None)


def objection(world: City, job: str) -> Phrase | None:
    if job == "taxi" and world.mode is not Mode.DRIVING:
        return N_("Come back with a car. The taxi here pays double.")
    if job == "bins" and not bins.equipped(world):
        return N_("You need a lorry or a van. Take the lorry that is parked here.")
    if job == "officer" and world.wanted.stars:
        return N_("Not while the police are after you!")
    return None


def step(world: City) -> None:
    asked, shift = world.controls.pressed(WORK), world.shift
    if shift and asked:
        task.end(world, shift, N_("You quit."))
    elif shift:
        JOBS[shift.job].step(world, shift)
    elif asked:
        start(world, on_offer(world))


def start(world: City, job: str | None) -> None:
    if job is None:
        world.emit(Refused(N_("Jobs start in the glowing rings, and in shops.")))
    elif reason := objection(world, job):
        world.emit(Refused(reason))
    else:
        world.shift = Shift(job)
        world.emit(JobBegan(JOBS[job].name))
        JOBS[job].begin(world, world.shift)
