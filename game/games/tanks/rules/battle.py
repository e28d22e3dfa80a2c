"""A battle, from its first tick to its last."""

from game.engine.world import Start
from game.games.tanks import TanksSave
from game.games.tanks.rules import helm
from game.games.tanks.rules.ferrying import refill, unload
from game.games.tanks.rules.firing import restock
from game.games.tanks.rules.harm import heal
from game.games.tanks.rules.kinds import TANKS
from game.games.tanks.rules.minds import MINDS
from game.games.tanks.rules.moving import move, settle_wreck
from game.games.tanks.rules.muster import muster, welcome_arrivals
from game.games.tanks.rules.shots import fly_shots
from game.games.tanks.rules.state import Battle, BattleSettings, Task, Unit

PARKED_STRIDE = 60


def begin(start: Start, settings: BattleSettings, save: TanksSave) -> Battle:
    world = Battle(start=start, settings=settings)
    model = start.choices.get("tank", save.tank)
    muster(world, model if model in TANKS else TANKS[0])
    return world


def step(world: Battle) -> None:
    """Units take turns: each acts once in its `stride` of ticks, and the player's on every tick."""
    if world.controls.fresh:
        helm.press_buttons(world)
    tick = world.tick
    for unit in [unit for unit in world.units.values() if tick - unit.since > unit.stride]:
        if not unit.health:
            settle_wreck(world, unit)
        elif unit.computer:
            MINDS[unit.role](world, unit)
            if unit.number in world.units:
                move(world, unit)
        else:
            serve_player(world, unit)
    fly_shots(world)
    heal(world, world.hero)
    heal(world, world.tank)
    welcome_arrivals(world)


def serve_player(world: Battle, unit: Unit) -> None:
    """The player's soldier and vehicles, whether or not they are in use."""
    if unit.number == world.seat:
        helm.steer(world, unit)
        helm.work_weapon(world, unit)
    elif unit is world.hero:  # he rides along
        unit.x, unit.z, unit.since = world.player.x, world.player.z, world.tick - 1
        restock(world, unit)
        return
    else:
        unit.stride = unit.kind.stride if unit.speed or unit.climb else PARKED_STRIDE
    restock(world, unit)
    if unit.kind.seats:
        if unit.task is Task.UNLOAD and not unload(world, unit):
            unit.task = Task.WAIT
        refill(world, unit)
    move(world, unit)
