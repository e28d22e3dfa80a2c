"""Who is where: gates, laps, places and the finish."""

from game.engine.clock import DT
from game.engine.world import Phase
from game.games.circuit.race.rules.state import (
    GATES,
    GatePassed,
    LapDone,
    PlaceChanged,
    Race,
    RaceOver,
    Racer,
)
from game.world3d.rules.road import Road

GATE_WIDTH = 120.0  # wide enough to forgive a slide on the grass, but not a short cut
GATE_DEPTH = 20.0


def next_gate(car: Racer, road: Road) -> float:
    """How far from the start the gate is that this car must pass next."""
    return (car.gates + 1) * road.length / GATES


def missed_gate(car: Racer, road: Road) -> bool:
    return road.gap(next_gate(car, road), car.along) > GATE_DEPTH


def count_progress(world: Race, car: Racer, road: Road) -> None:
    gate = next_gate(car, road)
    beyond = road.gap(gate, car.along)
    if 0 <= beyond <= GATE_DEPTH and abs(car.aside) <= GATE_WIDTH / 2:
        car.gates += 1
        car.progress = gate + beyond
        if car is world.player:
            pass_gate(world, car.gates % GATES)
        if car.gates >= world.settings.laps * GATES and world.phase is Phase.PLAY:
            finish(world, car)
    else:
        car.progress = gate - abs(beyond)


def pass_gate(world: Race, number: int) -> None:
    if number:
        world.emit(GatePassed(number))
    else:
        world.laps.append(world.tick - world.green - sum(world.laps))
        world.emit(LapDone(len(world.laps), world.laps[-1] * DT))


def count_place(world: Race) -> None:
    progress = world.player.progress
    place = 1 + sum(car.progress > progress for car in world.cars)
    if place != world.place:
        world.emit(PlaceChanged(place, place < world.place))
        world.place = place


def finish(world: Race, winner: Racer) -> None:
    """The first car home ends the race for everyone."""
    for car in world.cars:
        if car is not winner:
            car.progress = min(car.progress, winner.progress - 0.01)
    count_place(world)
    world.phase = Phase.WON if winner is world.player else Phase.LOST
    world.emit(RaceOver(world.place))
