"""The player's keys, turned into the controls of whatever they are in."""

from game.engine.clock import DT, ticks
from game.engine.events import Refused
from game.engine.geometry import approach, clamp
from game.games.tanks.rules import aiming
from game.games.tanks.rules.boarding import board_or_leave
from game.games.tanks.rules.controls import (
    BOARD,
    CAMERA,
    DRIVE,
    FIRE,
    NEXT_WEAPON,
    ORDER,
    TURN,
    TURRET,
    UNLOAD,
    WEAPON,
)
from game.games.tanks.rules.events import Ping
from game.games.tanks.rules.ferrying import why_not_unload
from game.games.tanks.rules.firing import fire, man_door_guns
from game.games.tanks.rules.geography import HALF
from game.games.tanks.rules.kinds import PLAYERS_STRIDE
from game.games.tanks.rules.locking import lock_on
from game.games.tanks.rules.moving import is_swimming
from game.games.tanks.rules.orders.obeying import give_order
from game.games.tanks.rules.state import Battle
from game.games.tanks.rules.units import NOBODY, Body, Task, Unit
from game.games.tanks.rules.weapons import ON_FOOT, WEAPONS, Role
from game.locale import N_, Phrase
from game.world3d.rules.walking import turn_toward

EASING_IN = 0.22  # seconds for a key to reach its full rate, so that a tap is a fine adjustment
RECENTRING = 2.5  # seconds with nothing to do before a turret comes back to the front
RECENTRING_RATE = 0.5  # rad/s
SECONDS = PLAYERS_STRIDE * DT
LOCK_EVERY, ASSIST_EVERY = 24, 8  # ticks
FLAK_LOWEST, FLAK_HIGHEST, FLAK_RAISING = 0.05, 1.4, 0.8
TURNING_BACK = HALF + 150
PING_EVERY = 3.0


def press_buttons(world: Battle) -> None:
    controls = world.controls
    if controls.pressed(BOARD):
        board_or_leave(world)
    if controls.pressed(FIRE) and (reason := pull_trigger(world, world.player)):
        world.emit(Refused(reason))
    if controls.pressed(CAMERA):
        world.camera = 1 - world.camera
    if controls.pressed(UNLOAD):
        if reason := why_not_unload(world, world.player):
            world.emit(Refused(reason))
        else:
            world.player.task = Task.UNLOAD
    if controls.pressed(NEXT_WEAPON):
        choose_weapon(world, (ON_FOOT.index(world.hero.weapon) + 1) % len(ON_FOOT))
    if isinstance(number := controls.command(WEAPON), int | float):
        choose_weapon(world, int(number) % len(ON_FOOT))
    if isinstance(text := controls.command(ORDER), str):
        give_order(world, text)


def choose_weapon(world: Battle, number: int) -> None:
    if world.player is world.hero:
        world.hero.weapon, world.hero.target = ON_FOOT[number], NOBODY
    else:
        world.emit(Refused(N_("These weapons are for when you are on foot.")))


def ease_in(value: float, key: float) -> float:
    return approach(value, key, SECONDS / EASING_IN) if value * key >= 0 and key else 0.0


def steer(world: Battle, unit: Unit) -> None:
    controls = world.controls
    drive, turn, turret = controls.axis(DRIVE), controls.axis(TURN), controls.axis(TURRET)
    unit.pedal = drive
    match unit.role:
        case Role.SOLDIER | Role.RIDER | Role.TRUCK:
            unit.steer = ease_in(unit.steer, turn or turret)
        case Role.GUN:
            unit.pedal, unit.swing = 0.0, ease_in(unit.swing, turn or turret)
            raised = unit.elevation + drive * FLAK_RAISING * SECONDS
            unit.elevation = clamp(raised, FLAK_LOWEST, FLAK_HIGHEST)
        case Role.HELICOPTER | Role.GUNSHIP | Role.SUBMARINE:
            unit.steer, unit.lift = turn, turret
            if unit.role is Role.SUBMARINE and world.tick % ticks(PING_EVERY) < unit.stride:
                world.emit(Ping())
        case Role.PLANE:
            climbing_out = unit.y < unit.ground + 10
            unit.pedal, unit.steer, unit.lift = 1.0, turn or turret, 1.0 if climbing_out else -drive
            if max(abs(unit.x), abs(unit.z)) > TURNING_BACK:
                turn_toward(unit, 0, 0, 1)
        case _:
            unit.steer, unit.swing = ease_in(unit.steer, turn), ease_in(unit.swing, turret)


def work_weapon(world: Battle, unit: Unit) -> None:
    if unit.weapon == "door_gun":
        man_door_guns(world, unit)
    if unit.kind.seats:
        return
    if world.tick % LOCK_EVERY < unit.stride:
        locked = lock_on(world, unit)
        unit.target = locked.number if locked else NOBODY
    if world.tick % ASSIST_EVERY < unit.stride and unit.role is not Role.GUN:
        assist(world, unit, world.target_of(unit))
    if world.tick >= unit.loaded_at and world.controls.held(FIRE):
        pull_trigger(world, unit)


def pull_trigger(world: Battle, unit: Unit) -> Phrase | None:
    """Fires, or says why it cannot."""
    if unit.kind.seats:
        return N_("This vehicle carries soldiers: unload them near the enemy.")
    if is_swimming(unit):
        return N_("You cannot fire while you swim.")
    if unit.role is Role.GUNSHIP and not unit.flying:
        return N_("Take off first.")
    weapon = WEAPONS[unit.weapon]
    if weapon.stock and not unit.stock:
        return N_("None left: wait for the next one.")
    fire(world, unit, weapon, world.target_of(unit))
    return None


def assist(world: Battle, unit: Unit, target: Body | None) -> None:
    """A locked enemy sets the range, and draws a turret that the player leaves alone."""
    point = aiming.players_aim(world, target) if target else None
    if WEAPONS[unit.weapon].shot in ("shell", "rocket"):
        aiming.elevate(world, unit, point)
    if not unit.kind.turret:
        return
    if unit.swing or point:
        unit.seen_at = world.tick
    if point:
        angle, rate = aiming.off_line(unit, point), world.settings.aim_pull
    else:
        idle = unit.pedal > 0 and world.tick - unit.seen_at > ticks(RECENTRING)
        angle, rate = -unit.turret * idle, RECENTRING_RATE
    unit.pull = clamp(angle / (ASSIST_EVERY * DT), -rate, rate)
