"""Dodge, put together for the shell."""

import math

from game.engine.watch import Reading, Watch
from game.games.dodge import CARD, Survival, rules, sounds
from game.games.dodge.pilot import pilot
from game.games.dodge.rules import Dodge
from game.games.dodge.view import DodgeView
from game.locale import N_, _, ngettext
from game.ui.definition import Game


def watch(world: Dodge) -> Watch:
    player, square = world.player, world.player_box()
    nearest = min((square.distance(ball.x, ball.y) for ball in world.balls), default=0.0)
    return {
        N_("Player"): [
            Reading(N_("Position x"), player.x, "px"),
            Reading(N_("Position y"), player.y, "px"),
            Reading(N_("Speed"), math.hypot(player.vx, player.vy), "px/s"),
        ],
        N_("Arena"): [
            Reading(N_("Time"), world.seconds, "s"),
            Reading(N_("Balls"), len(world.balls)),
            Reading(N_("Nearest ball"), nearest, "px"),
            Reading(N_("Ticks until the next ball"), world.next_ball),
            Reading(N_("Slow computer"), world.slow_computer),
        ],
    }


def outcome(world: Dodge) -> list[str]:
    return [
        _("Touched!"),
        _("You lasted {seconds:.1f} s.", seconds=world.seconds),
        ngettext("There was {n} ball.", "There were {n} balls.", len(world.balls)),
    ]


def crowd(world: Dodge) -> None:
    """As many balls as after two and a half minutes."""
    world.balls = [rules.new_ball(world) for _ball in range(30)]


GAME = Game[Dodge](
    card=CARD,
    actions=(rules.ACROSS, rules.DOWNWARD, rules.SLOW_COMPUTER),
    settings=rules.DodgeSettings,
    begin=lambda start, settings, _save: Dodge(start=start, settings=settings),
    step=rules.step,
    view=DodgeView,
    hear=sounds.hear,
    hum=sounds.hum,
    watch=watch,
    pilot=lambda: pilot,
    outcome=outcome,
    situations={"crowd": crowd},
    records=lambda world: {"": Survival(round(world.seconds, 2), len(world.balls))},
)
