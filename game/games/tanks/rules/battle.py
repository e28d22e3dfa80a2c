"""A battle, from its first tick to its last."""

from game.engine.world import Start
from game.games.tanks import TanksSave
from game.games.tanks.rules import helm
from game.games.tanks.rules.ferrying import refill, unload
from game.games.tanks.rules.firing import restock
from game.games.tanks.rules.harm import heal
from game.games.tanks.rules.infantry import STRIDE
from game.games.tanks.rules.kinds import PLAYERS_STRIDE, TANKS
from game.games.tanks.rules.marching import march
from game.games.tanks.rules.minds import MINDS, soldiers
from game.games.tanks.rules.moving import move, settle_wreck
from game.games.tanks.rules.muster import muster, welcome_arrivals
from game.games.tanks.rules.settings import BattleSettings
from game.games.tanks.rules.shots import fly_shots
from game.games.tanks.rules.state import Battle
from game.games.tanks.rules.units import Task, Unit
from game.games.tanks.rules.volleys import open_fire
from game.games.tanks.rules.weapons import Role

BEAT = 8  # ticks: a vehicle's stride is a whole number of beats
PARKED_STRIDE = 120
FAR = 300.0  # metres from the player, beyond which minor units take strides twice as long


def begin(start: Start, settings: BattleSettings, save: TanksSave) -> Battle:
    world = Battle(start=start, settings=settings)
    model = start.choices.get("tank", save.tank)
    muster(world, model if model in TANKS else TANKS[0])
    return world


def step(world: Battle) -> None:
    """Nobody acts on every tick. Each has a `stride` of ticks, and they take turns."""
    if world.controls.fresh:
        helm.press_buttons(world)
    tick = world.tick
    if tick % PLAYERS_STRIDE == 0:
        control(world, world.player)
    elif tick % BEAT == 1:
        for unit in [unit for unit in world.units.values() if tick - unit.since > unit.stride]:
            take_turn(world, unit)
        welcome_arrivals(world)
    elif tick % BEAT == 1 + BEAT // 2:
        soldiers.take_turns(world)
        fly_shots(world)
        heal(world, world.hero, BEAT)
        heal(world, world.tank, BEAT)
    if tick % STRIDE == 0:
        march(world)
    elif tick % STRIDE == STRIDE // 2:
        open_fire(world)


def control(world: Battle, unit: Unit) -> None:
    """Whatever the player is in."""
    helm.steer(world, unit)
    helm.work_weapon(world, unit)
    run_errands(world, unit)
    move(world, unit)


def take_turn(world: Battle, unit: Unit) -> None:
    me = world.player
    if not unit.health:
        settle_wreck(world, unit)
    elif unit.computer:
        is_minor = unit.role not in (Role.TANK, Role.PLANE) and unit.task is not Task.UNLOAD
        is_far = is_minor and unit.distance(me) > FAR
        unit.stride = unit.kind.stride * (2 if is_far else 1)
        MINDS[unit.role](world, unit)
        if unit.number in world.units:
            move(world, unit)
    elif unit is world.hero and unit is not me:  # he rides along
        unit.x, unit.z, unit.since = me.x, me.z, world.tick - 1
        restock(world, unit)
    elif unit is not me:
        is_idle = not (unit.speed or unit.climb or unit.task is Task.UNLOAD)
        unit.stride = PARKED_STRIDE if is_idle else unit.kind.stride
        run_errands(world, unit)
        move(world, unit)


def run_errands(world: Battle, unit: Unit) -> None:
    """What the player's vehicles see to by themselves."""
    restock(world, unit)
    if unit.kind.seats:
        if unit.task is Task.UNLOAD and not unload(world, unit):
            unit.task = Task.WAIT
        refill(world, unit)
