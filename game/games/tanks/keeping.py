"""What a battle leaves in the save, and what the end screen says of it."""

from collections.abc import Sequence

from game.engine.events import Event
from game.engine.world import Phase
from game.games.tanks import TanksSave, Victory
from game.games.tanks.rules.events import Counted
from game.games.tanks.rules.state import Battle
from game.games.tanks.rules.units import RED
from game.games.tanks.rules.weapons import Role
from game.locale import _, ngettext, stopwatch


def remember(save: TanksSave, events: Sequence[Event], world: Battle) -> None:
    for event in events:
        if isinstance(event, Counted):
            save.counts[event.what] = save.counts.get(event.what, 0) + 1


def records(world: Battle) -> dict[str, Victory]:
    if world.phase is not Phase.WON:
        return {}
    return {"": Victory(round(world.seconds, 2), world.tally.get("tanks", 0))}


def outcome(world: Battle) -> list[str]:
    count, left = world.tally.get, len(world.army(RED, (Role.TANK,)))
    if world.phase is Phase.WON:
        lines = [_("Victory!"), _("Won in {time}.", time=stopwatch(world.seconds, 0))]
    else:
        still = ngettext("{n} red tank was left.", "{n} red tanks were left.", left)
        if world.player is world.tank:
            advice = _("Keep moving: a tank that stands still is easy to hit.")
        else:
            advice = _("Only your tank can take many hits: keep the rest away from shells.")
        lines = [_("Defeat"), still, advice]
    lines.append(_("Tanks that you destroyed: {n}", n=count("tanks", 0)))
    if fired := count("shells_fired", 0):
        lines.append(
            _(
                "Shells on target: {landed} of {fired}",
                landed=count("shells_landed", 0),
                fired=fired,
            )
        )
    others = sum(
        count(what, 0) for what in ("vehicles", "boats", "submarines", "planes", "helicopters")
    )
    if others:
        lines.append(_("Other vehicles: {n}", n=others))
    if houses := count("houses", 0):
        lines.append(_("Roofs brought down: {n}", n=houses))
    return lines
