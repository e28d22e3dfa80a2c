"""Losing health, getting it back, and how a battle ends."""

from game.engine.clock import ticks
from game.engine.world import Phase
from game.games.tanks.rules.boarding import eject
from game.games.tanks.rules.events import BattleOver, Destroyed, PlayerHit, SoldierFell, VehicleHit
from game.games.tanks.rules.muster import expect
from game.games.tanks.rules.state import RED, Battle, Unit
from game.games.tanks.rules.weapons import Role

HEALING = {Role.SOLDIER: 2.0, Role.TANK: 0.5}  # points a second, for the player's own
KILLS = {  # the counts that the save keeps
    Role.TANK: "tanks",
    Role.BOAT: "boats",
    Role.SUBMARINE: "submarines",
    Role.PLANE: "planes",
    Role.HELICOPTER: "helicopters",
    Role.SOLDIER: "soldiers",
}


def hurt(world: Battle, unit: Unit, points: int, by: int) -> None:
    if unit.health <= 0 or unit.role is Role.GUNSHIP:
        return
    unit.health = max(0, unit.health - points)
    feel_hit(world, unit, by)
    if unit.role is not Role.SOLDIER and unit.health:
        world.emit(VehicleHit(unit.label, unit.health, unit.middle, world.is_players(by)))
    if not unit.health:
        knock_out(world, unit, by)


def wound(world: Battle, unit: Unit, by: int) -> None:
    """One bullet, in a soldier or a rider."""
    if unit.bullets > 1:
        unit.bullets -= 1
        feel_hit(world, unit, by)
    else:
        hurt(world, unit, 1, by)


def feel_hit(world: Battle, unit: Unit, by: int) -> None:
    unit.hit_at = world.tick
    if unit.number == world.seat:
        world.emit(PlayerHit(unit.bearing(world.units.get(by, unit))))


def knock_out(world: Battle, unit: Unit, by: int) -> None:
    unit.active, unit.fell_at, unit.passengers = False, world.tick, 0
    mine = world.is_players(by) and unit.side == RED
    if mine:
        world.count(KILLS.get(unit.role, "vehicles"))
    if unit.role is Role.SOLDIER:
        world.unfile(unit)
        world.emit(SoldierFell(unit.middle, mine))
    else:
        world.emit(Destroyed(unit.label, unit.number, unit.middle, mine))
    if unit.computer and unit.kind.replaced:
        expect(world, unit.kind.replaced, unit.key, unit.side)

    if unit.number == world.seat and unit.key == "jet":
        eject(world)
    elif unit.number == world.seat:
        end(world, Phase.LOST)
    elif unit.role is Role.TANK and not world.army(RED, (Role.TANK,)):
        end(world, Phase.WON)


def end(world: Battle, phase: Phase) -> None:
    if world.phase is Phase.PLAY:
        world.phase = phase
        world.count("wins" if phase is Phase.WON else "losses")
        world.emit(BattleOver(phase is Phase.WON, world.seconds))


def healing_for(world: Battle, unit: Unit) -> int:
    """The ticks for which it has been healing, or 0."""
    if not 0 < unit.health < unit.full_health or unit.number > world.tank.number:
        return 0
    return max(0, world.tick - unit.hit_at - ticks(world.settings.healing_delay))


def heal(world: Battle, unit: Unit) -> None:
    if (waited := healing_for(world, unit)) and waited % ticks(1 / HEALING[unit.role]) == 0:
        unit.health += 1
