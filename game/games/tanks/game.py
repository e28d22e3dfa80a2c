"""The tank battle, put together for the shell."""

import math
from dataclasses import replace

from game.engine.actions import LEAVE, MUTE, RESTART
from game.engine.clock import DT
from game.engine.watch import Reading, Watch
from game.games.tanks import CARD, keeping, sounds
from game.games.tanks.pilot import Pilot
from game.games.tanks.rules import battle, state
from game.games.tanks.rules.state import BLUE, RED, Battle, BattleSettings
from game.games.tanks.rules.weapons import Role
from game.games.tanks.situations import SITUATIONS
from game.games.tanks.view.battle import BattleView
from game.games.tanks.view.garage import Garage
from game.locale import N_
from game.ui.definition import Game

ACTIONS = (
    state.TURN, state.DRIVE, state.FIRE, state.BOARD, state.TURRET, state.WEAPON,
    state.NEXT_WEAPON, state.UNLOAD, state.RADIO, state.CAMERA, state.ORDER, RESTART, LEAVE, MUTE,
)  # fmt: skip

# On-screen buttons are laid from right to left, so the turret's two are listed the other way round.
TOUCHED = tuple(
    replace(state.TURRET, less=state.TURRET.more, more=state.TURRET.less)
    if action is state.TURRET
    else action
    for action in ACTIONS
)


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
            Reading(N_("Blue soldiers"), len(world.army(BLUE, (Role.SOLDIER,)))),
            Reading(N_("Red soldiers"), len(world.army(RED, (Role.SOLDIER,)))),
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
    touch=lambda _world: TOUCHED,
    situations=SITUATIONS,
    end_delay=2.2,
    has_quality=True,
)
