"""Losing health, getting it back, and how a battle ends."""

from game.engine.clock import ticks
from game.engine.world import Phase
from game.games.tanks.rules.boarding import eject
from game.games.tanks.rules.events import BattleOver, Destroyed, PlayerHit, SoldierFell, VehicleHit
from game.games.tanks.rules.infantry import NEVER, Soldier
from game.games.tanks.rules.muster import expect
from game.games.tanks.rules.state import Battle
from game.games.tanks.rules.units import NOBODY, RED, Body, Unit
from game.games.tanks.rules.weapons import EXPOSED, Role

HEALING = {Role.SOLDIER: 2.0, Role.TANK: 0.5}  # points a second, for the player's own
WEAKENED = 0.45  # of its full health
KILLS = {  # the counts that the save keeps
    Role.TANK: "tanks",
    Role.BOAT: "boats",
    Role.SUBMARINE: "submarines",
    Role.PLANE: "planes",
    Role.HELICOPTER: "helicopters",
    Role.SOLDIER: "soldiers",
}


def hurt(world: Battle, body: Body, points: int, by: int) -> None:
    if body.health <= 0 or body.role is Role.GUNSHIP:
        return
    body.health = health = max(0, body.health - points)
    if isinstance(body, Unit):
        feel_hit(world, body, by)
    if not health:
        knock_out(world, body, by)
    elif body.role is not Role.SOLDIER:
        world.emit(VehicleHit(body.label, health, body.middle, world.is_players(by)))


def wound(world: Battle, body: Body, by: int) -> None:
    """One bullet, in a soldier or a rider."""
    if isinstance(body, Unit) and body.bullets > 1:
        body.bullets -= 1
        feel_hit(world, body, by)
    else:
        hurt(world, body, 1, by)


def feel_hit(world: Battle, unit: Unit, by: int) -> None:
    unit.hit_at = world.tick
    if unit.number == world.seat:
        world.emit(PlayerHit(unit.bearing(world.body(by) or unit)))


def knock_out(world: Battle, body: Body, by: int) -> None:
    body.fell_at, body.target = world.tick, NOBODY
    mine = world.is_players(by) and body.side == RED
    if mine:
        world.count(KILLS.get(body.role, "vehicles"))
    if body.role in EXPOSED:
        world.unfile(body)
    if body.role is Role.SOLDIER:
        world.emit(SoldierFell(body.middle, mine))
    else:
        world.emit(Destroyed(body.label, body.number, body.middle, mine))
    if isinstance(body, Soldier):
        body.think_at = NEVER
    elif isinstance(body, Unit):
        lose_unit(world, body)


def lose_unit(world: Battle, unit: Unit) -> None:
    unit.active, unit.passengers = False, 0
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


def is_weakened(unit: Unit) -> bool:
    return 0 < unit.health <= WEAKENED * unit.full_health


def healing_for(world: Battle, unit: Unit) -> int:
    """The ticks for which it has been healing, or 0."""
    if not 0 < unit.health < unit.full_health or unit.number > world.tank.number:
        return 0
    return max(0, world.tick - unit.hit_at - ticks(world.settings.healing_delay))


def heal(world: Battle, unit: Unit, stride: int) -> None:
    """Called once in so many ticks."""
    every = ticks(1 / HEALING[unit.role])
    if (waited := healing_for(world, unit)) >= every and waited % every < stride:
        unit.health += 1
