"""What a race leaves in the save, and what the end screen says of it."""

from game.engine.clock import DT
from game.engine.events import Event
from game.engine.world import Phase
from game.games.circuit import CircuitSave, PastRace, Time
from game.games.circuit.race.rules.oval import oval
from game.games.circuit.race.rules.state import (
    LapDone,
    LeftTrack,
    Race,
    RaceOver,
)
from game.games.circuit.reports import coins_kept
from game.locale import _, stopwatch

RACES_KEPT = 5


def remember(save: CircuitSave, event: Event, world: Race) -> None:
    match event:
        case LeftTrack():
            save.off_tracks += 1
        case LapDone(_, seconds):
            save.laps += 1
            save.best_lap = round(min(seconds, save.best_lap or seconds), 3)
        case RaceOver(place):
            save.wins += place == 1
            save.losses += place > 1
            race = PastRace(place, round(world.clock, 3), world.model, world.sky.forecast)
            save.last_races = [*save.last_races, race][-RACES_KEPT:]


def records(world: Race) -> dict[str, Time]:
    if world.phase is not Phase.WON:
        return {}
    return {world.start.map: Time(round(world.clock, 3), round(min(world.laps) * DT, 3))}


def outcome(world: Race) -> list[str]:
    first, *others = world.standings()
    if world.phase is Phase.WON:
        lines = [_("You win!"), _("Total: {time}", time=stopwatch(world.clock, 2))]
        if others:
            lead = first.progress - others[0].progress
            lines.append(_("{metres:.0f} m ahead of {name}.", metres=lead, name=others[0].name))
    else:
        left = max(1, world.settings.laps * oval().road.length - world.player.progress)
        lines = [
            _("{name} wins", name=first.name),
            _("You finish in place {place} of {cars}.", place=world.place, cars=len(world.cars)),
            _("You had {metres:.0f} m to go.", metres=left),
        ]
    times = [lap * DT for lap in world.laps]
    if times:
        lines.append(_("Laps: {times}", times="  ".join(stopwatch(t, 2) for t in times)))
        if not world.practice and round(min(times), 3) < (world.lap_record or float("inf")):
            lines.append(_("Your best lap ever!"))
    return lines + coins_kept(world)
