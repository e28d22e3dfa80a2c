"""The tank battle, put together for the shell."""

import math
from dataclasses import replace
from functools import cache

from game.engine.actions import LEAVE, MUTE, RESTART, Action
from game.engine.clock import DT
from game.engine.watch import Reading, Watch
from game.games.tanks import CARD, keeping, sounds
from game.games.tanks.pilot import Pilot
from game.games.tanks.rules import battle
from game.games.tanks.rules.controls import (
    BOARD,
    CAMERA,
    DRIVE,
    FIRE,
    NEXT_WEAPON,
    ORDER,
    RADIO,
    TURN,
    TURRET,
    UNLOAD,
    WEAPON,
)
from game.games.tanks.rules.kinds import KINDS
from game.games.tanks.rules.settings import BattleSettings
from game.games.tanks.rules.state import Battle
from game.games.tanks.rules.units import BLUE, RED
from game.games.tanks.rules.weapons import Role
from game.games.tanks.situations import SITUATIONS
from game.games.tanks.view.battle import BattleView
from game.games.tanks.view.garage import Garage
from game.locale import N_
from game.ui.definition import Game

ACTIONS = (
    TURN, DRIVE, FIRE, BOARD, TURRET, WEAPON, NEXT_WEAPON, UNLOAD, RADIO, CAMERA, ORDER,
    RESTART, LEAVE, MUTE,
)  # fmt: skip


@cache
def touched(key: str) -> tuple[Action, ...]:
    """The buttons that do something in one kind of seat."""
    kind = KINDS[key]
    climbs = kind.role in (Role.HELICOPTER, Role.GUNSHIP, Role.SUBMARINE)
    useful: dict[Action, bool] = {
        FIRE: not kind.seats,
        UNLOAD: kind.seats > 0,
        NEXT_WEAPON: kind.role is Role.SOLDIER,
        TURRET: climbs or (kind.turret > 0 and kind.role is not Role.GUN),
    }
    # They are laid from right to left, so the turret's two are listed the other way round.
    mirrored = replace(TURRET, less=TURRET.more, more=TURRET.less)
    return tuple(mirrored if a is TURRET else a for a in ACTIONS if useful.get(a, True))


def watch(world: Battle) -> Watch:
    me = world.player
    target = world.target_of(me)
    return {
        N_("You"): [
            Reading(N_("In control of"), me.kind.name),
            Reading(N_("Health"), me.health),
            Reading(N_("Speed"), float(me.speed), "m/s"),
            Reading(N_("Heading"), math.degrees(me.heading) % 360, "°"),
            Reading(N_("Height"), float(me.y - me.ground), "m"),
        ],
        N_("Gun"): [
            Reading(N_("Turret"), math.degrees(me.turret), "°"),
            Reading(N_("Elevation"), math.degrees(me.elevation), "°"),
            Reading(N_("Reload"), max(0, me.loaded_at - world.tick) * DT, "s"),
            Reading(N_("Locked on"), target.label if target else N_("nothing")),
            Reading(N_("Distance to the target"), me.distance(target) if target else 0.0, "m"),
        ],
        N_("Battle"): [
            Reading(N_("Blue tanks"), len(world.army(BLUE, (Role.TANK,)))),
            Reading(N_("Red tanks"), len(world.army(RED, (Role.TANK,)))),
            Reading(N_("Blue soldiers"), len(world.infantry.standing(BLUE))),
            Reading(N_("Red soldiers"), len(world.infantry.standing(RED))),
            Reading(N_("Shots in flight"), len(world.shots)),
            Reading(N_("Squares of the grid in use"), len(world.grid.squares)),
        ],
    }


GAME = Game[Battle](
    card=CARD,
    actions=ACTIONS,
    settings=BattleSettings,
    begin=battle.begin,
    step=battle.step,
    view=BattleView,
    hear=sounds.hear,
    hum=sounds.hum,
    watch=watch,
    pilot=Pilot,
    outcome=keeping.outcome,
    records=keeping.records,
    remember=keeping.remember,
    lobby=Garage,
    touch=lambda world: touched(world.player.key),
    situations=SITUATIONS,
    end_delay=2.2,
    has_quality=True,
)
