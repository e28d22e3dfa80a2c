"""Bricks, put together for the shell."""

import math

from game.engine.geometry import Body
from game.engine.watch import Memory, Reading, Watch
from game.engine.world import Phase, Start
from game.games.bricks import CARD, Demolition, rules, sounds
from game.games.bricks.pilot import pilot
from game.games.bricks.rules import Bricks, BricksSettings
from game.games.bricks.view import BricksView
from game.games.bricks.walls import STEEL, WALLS, letters
from game.locale import N_, _, ngettext
from game.ui.definition import Game

LEGEND = {
    0: (N_("Empty"), "#10314f"),
    1: (N_("One hit"), "#ffd23f"),
    2: (N_("Two hits"), "#ff9040"),
    3: (N_("Three hits"), "#ff5a6e"),
    9: (N_("Unbreakable"), "#8593a8"),
}


def begin(start: Start, settings: BricksSettings, _save: object) -> Bricks:
    world = Bricks(start=start, settings=settings, lives=settings.lives)
    return rules.build_wall(world, settings.first_wall)


def watch(world: Bricks) -> Watch:
    ball = world.balls[0] if world.balls else world.paddle
    return {
        N_("Ball"): [
            Reading(N_("Position x"), ball.x, "px"),
            Reading(N_("Position y"), ball.y, "px"),
            Reading(N_("Speed x"), ball.vx, "px/s"),
            Reading(N_("Speed y"), ball.vy, "px/s"),
            Reading(N_("Speed"), math.hypot(ball.vx, ball.vy), "px/s"),
        ],
        N_("Game"): [
            Reading(N_("Wall"), world.wall),
            Reading(N_("Bricks left"), world.bricks_left()),
            Reading(N_("Balls"), len(world.balls)),
            Reading(N_("Lives"), world.lives),
            Reading(N_("Score"), world.score),
        ],
    }


def memory(world: Bricks) -> Memory:
    steel = {cell: 9 for cell, letter in letters(world.wall).items() if letter == STEEL}
    hits = world.bricks | steel
    rows = [[hits.get((column, row), 0) for column in range(12)] for row in range(15)]
    return Memory(0, 0, rows, LEGEND, rules.cell_at(world.paddle.x, world.paddle.y))


def outcome(world: Bricks) -> list[str]:
    return [
        _("Every wall is down!") if world.phase is Phase.WON else _("No lives left!"),
        ngettext("{n} point", "{n} points", world.score),
        _("You reached wall {number} of {count}.", number=world.wall, count=len(WALLS)),
    ]


def records(world: Bricks) -> dict[str, Demolition]:
    record = Demolition(world.score, world.wall, world.phase is Phase.WON)
    return {"": record} if world.score else {}


def storm(world: Bricks) -> None:
    """As many balls as there can be, against the largest wall."""
    rules.build_wall(world, 9)
    world.balls = [Body(480, 440, 40 * n - 150, -300) for n in range(rules.MOST_BALLS)]


GAME = Game[Bricks](
    card=CARD,
    actions=(rules.ACROSS, rules.AIM, rules.LAUNCH),
    settings=BricksSettings,
    begin=begin,
    step=rules.step,
    view=BricksView,
    hear=sounds.hear,
    hum=sounds.hum,
    watch=watch,
    memory=memory,
    pilot=lambda: pilot,
    outcome=outcome,
    records=records,
    situations={"storm": storm},
    touch=lambda _world: (),
    end_delay=1.4,
)
