"""Paddle, put together for the shell."""

from game.engine.watch import Reading, Watch
from game.engine.world import Phase, Start
from game.games.paddle import CARD, Match, rules, sounds
from game.games.paddle.pilot import pilot
from game.games.paddle.rules import RIVALS, Table
from game.games.paddle.view import IceView
from game.locale import N_, _
from game.ui.definition import Game, View


def view(world: Table) -> View[Table]:
    if world.mode == "squash":
        from game.games.paddle.squash import SquashView  # the 3D renderer loads only if needed

        return SquashView(world)
    return IceView(world)


def watch(world: Table) -> Watch:
    ball, paddle, high = world.ball, world.paddles[0], world.mode == "squash"
    return {
        N_("Ball"): [
            Reading(N_("Position x"), float(ball.x), "m"),
            Reading(N_("Position y"), ball.y, "m"),
            *[Reading(N_("Position z"), ball.z, "m")] * high,
            Reading(N_("Speed x"), float(ball.vx), "m/s"),
            Reading(N_("Speed y"), ball.vy, "m/s"),
            *[Reading(N_("Speed z"), ball.vz, "m/s")] * high,
            Reading(N_("Speed"), world.speed, "m/s"),
        ],
        N_("Game"): [
            Reading(N_("Paddle's y"), paddle.y, "m"),
            *[Reading(N_("Paddle's tilt"), paddle.tilt, "°")] * (world.mode == "free"),
            Reading(N_("Hits in this rally"), world.rally),
            Reading(N_("Score"), world.scores[0]),
            *[Reading(N_("Opponent's score"), world.scores[1])] * world.duel,
        ],
    }


def match(world: Table) -> Match:
    points = None if world.mode == "two" else world.scores[0]
    return Match(world.longest_rally, points, world.scores[1] if world.mode in RIVALS else None)


def outcome(world: Table) -> list[str]:
    own, other = world.scores
    if not world.duel:
        return [_("It got past!"), match(world).summary()]
    if world.mode == "two":
        title = _("Player {number} wins!", number=1 if own > other else 2)
    else:
        title = _("You win the duel!") if own > other else _("You lose the duel.")
    return [title, f"{own} – {other}", _("Rally of {hits}", hits=world.longest_rally)]


def next_rival(world: Table) -> Start | None:
    harder = {"easy": "medium", "medium": "hard"}.get(world.mode)
    return Start(world.start.seed, harder) if harder and world.phase is Phase.WON else None


GAME = Game[Table](
    card=CARD,
    actions=(rules.MOVE, rules.MOVE_2, rules.ACROSS, rules.TILT, rules.AIM, rules.AIM_2),
    settings=rules.PaddleSettings,
    begin=rules.begin,
    step=rules.step,
    view=view,
    hear=sounds.hear,
    hum=sounds.hum,
    watch=watch,
    pilot=lambda: pilot,
    outcome=outcome,
    records=lambda world: {world.mode: match(world)} if world.longest_rally else {},
    onward=next_rival,
    touch=lambda world: (rules.TILT,) if world.mode == "free" else (),
    end_delay=1.3,
    has_quality=True,
)
