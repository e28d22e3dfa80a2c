"""The platformer, put together for the shell."""

from collections.abc import Sequence
from datetime import date

from game.engine.actions import EFFECTS, MUSIC, Action
from game.engine.clock import DT
from game.engine.events import Event
from game.engine.world import Phase
from game.games.platformer import CARD, PlatformerSave, Trek, sounds
from game.games.platformer.lobby import SeedLobby
from game.games.platformer.pilot import Pilot
from game.games.platformer.rules import actions, car, events
from game.games.platformer.rules.lives import DEATHS
from game.games.platformer.rules.state import Condition, Platformer
from game.games.platformer.rules.step import begin, step
from game.games.platformer.settings import PlatformerSettings
from game.games.platformer.situations import SITUATIONS
from game.games.platformer.view.scene import Scene
from game.games.platformer.watch import memory, watch
from game.locale import _, ngettext, stopwatch
from game.ui.definition import Game

RUNS_KEPT = 5
ON_FOOT = tuple(action for action in actions.ACTIONS if action is not actions.CAR)


def trek(world: Platformer) -> Trek:
    return Trek(
        blocks=world.score,
        lives=world.lives,
        falls=world.falls,
        seconds=round(world.played * DT, 1),
        route=world.route.value,
        won=world.phase is Phase.WON,
        date=date.today().isoformat(),
    )


def remember(save: PlatformerSave, happened: Sequence[Event], world: Platformer) -> None:
    for event in happened:
        save.jumps += isinstance(event, events.Jumped)
        save.flags += isinstance(event, events.FlagReached)
        save.falls += isinstance(event, events.Died) and event.how is Condition.FALLING
    if world.phase is not Phase.PLAY and not world.practice:
        save.last_runs = [trek(world), *save.last_runs][:RUNS_KEPT]


def outcome(world: Platformer) -> list[str]:
    death = DEATHS.get(world.hero.condition)
    return [
        _("You made it!") if world.phase is Phase.WON else _("No lives left!"),
        _(death[0]) if death else _("You reached the chequered flag."),
        ngettext("{n} block", "{n} blocks", world.score),
        ngettext("{n} life left", "{n} lives left", world.lives),
        _("Time: {time}", time=stopwatch(world.played * DT)),
        _("Seed of this world: {seed}", seed=world.start.seed),
    ]


def touch(world: Platformer) -> tuple[Action, ...]:
    if world.signpost is not None:
        return ()  # the buttons would cover the cards
    if world.hero.driving:
        return actions.WALK, actions.CAR
    return actions.ACTIONS if car.is_at_hand(world) else ON_FOOT


GAME = Game[Platformer](
    card=CARD,
    actions=(*actions.ACTIONS, MUSIC, EFFECTS),
    settings=PlatformerSettings,
    begin=begin,
    step=step,
    view=Scene,
    hear=sounds.hear,
    hum=sounds.hum,
    watch=watch,
    memory=memory,
    pilot=Pilot,
    outcome=outcome,
    records=lambda world: {"": trek(world)},
    remember=remember,
    resumable=Platformer,
    lobby=SeedLobby,
    situations=SITUATIONS,
    again=(actions.JUMP,),
    touch=touch,
    end_delay=1.2,
)
