"""Climb, put together for the shell."""

from game.engine.clock import DT
from game.engine.watch import Reading, Watch
from game.engine.world import Phase, Start
from game.games.climb import CARD, Ascent, rules, sounds
from game.games.climb.lobby import ClimbLobby
from game.games.climb.pilot import Pilot
from game.games.climb.rules import Climb
from game.games.climb.view import ClimbView
from game.locale import N_, _
from game.ui.definition import Game


def watch(world: Climb) -> Watch:
    hero = world.hero
    return {
        N_("Player"): [
            Reading(N_("Position x"), hero.x, "px"),
            Reading(N_("Position y"), float(hero.y), "px"),
            Reading(N_("Speed x"), float(hero.vx), "px/s"),
            Reading(N_("Speed y"), float(hero.vy), "px/s"),
            Reading(N_("On a ledge"), world.ledge is not None),
            Reading(N_("Jumps left"), world.jumps),
            Reading(N_("Dashes left"), world.dashes),
            Reading(N_("Rocket ready in"), world.recharge * DT, "s"),
        ],
        N_("Game"): [
            Reading(N_("Time"), world.clock * DT, "s"),
            Reading(N_("Distance to the lava"), float(world.lava - hero.y), "px"),
            Reading(N_("Gems"), len(world.gems)),
        ],
    }


def ascent(world: Climb) -> Ascent:
    percent = 100 if world.phase is Phase.WON else min(99, int(100 * world.progress(world.highest)))
    return Ascent(percent, round(world.clock * DT, 2), len(world.gems))


def records(world: Climb) -> dict[str, Ascent]:
    """A pupil's own level, which comes in the choices, has no board."""
    record = ascent(world)
    return {world.start.map: record} if record.percent and not world.start.choices else {}


def outcome(world: Climb) -> list[str]:
    title = _("Up and away!") if world.phase is Phase.WON else _("Toasted!")
    return [title, ascent(world).summary(), ascent(world).details()]


def next_level(world: Climb) -> Start | None:
    names = list(CARD.maps)
    if world.phase is Phase.WON and world.start.map in names[:-1]:
        return Start(world.start.seed, names[names.index(world.start.map) + 1])
    return None


GAME = Game[Climb](
    card=CARD,
    actions=rules.ACTIONS,
    settings=rules.ClimbSettings,
    begin=rules.begin,
    step=rules.step,
    view=ClimbView,
    hear=sounds.hear,
    hum=sounds.hum,
    watch=watch,
    pilot=Pilot,
    outcome=outcome,
    records=records,
    lobby=ClimbLobby,
    onward=next_level,
    end_delay=1.6,
)
