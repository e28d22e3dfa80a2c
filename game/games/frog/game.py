"""Frog, put together for the shell."""

from game.engine.watch import Memory, Reading, Watch
from game.games.frog import CARD, Crossings, rules, sounds
from game.games.frog.pilot import pilot
from game.games.frog.rules import HOMES, SIZE, Fate, Pond
from game.games.frog.view import FrogView
from game.locale import N_, _, ngettext
from game.ui.definition import Game

NUMBERS = {Fate.ALIVE: 0, Fate.SQUASHED: 1, Fate.DROWNED: 2, Fate.HOME: 3}
LEGEND = {
    0: (N_("Safe"), "#5fbf4a"),
    1: (N_("Vehicle"), "#ff5a4e"),
    2: (N_("Open water"), "#2a8fd8"),
    3: (N_("Free home"), "#ffd23f"),
    4: (N_("Closed"), "#39452f"),
}


def watch(world: Pond) -> Watch:
    return {
        N_("Frog"): [
            Reading(N_("Position x"), world.frog.x, N_("cells")),
            Reading(N_("Row"), world.row),
            Reading(N_("Speed x"), world.frog.vx, N_("cells/s")),
        ],
        N_("Game"): [
            Reading(N_("Round"), world.round),
            Reading(N_("Full homes"), len(world.filled)),
            Reading(N_("Time for the bonus"), world.time_left, "s"),
            Reading(N_("Lives"), world.lives),
            Reading(N_("Score"), world.score),
        ],
    }


def memory(world: Pond) -> Memory:
    def number(x: float, row: int) -> int:
        closed = row == 0 or rules.obstacle(world, x, row)
        return 4 if closed else NUMBERS[rules.fate_at(world, x, row, world.flow)]

    rows = [[number(column + 0.5, row) for column in range(SIZE)] for row in range(SIZE)]
    return Memory(0, 0, rows, LEGEND, (int(world.frog.x), world.row))


def outcome(world: Pond) -> list[str]:
    frogs = len(HOMES) * (world.round - 1) + len(world.filled)
    return [
        _("No lives left!"),
        ngettext("{n} point", "{n} points", world.score),
        ngettext("{n} frog got home.", "{n} frogs got home.", frogs),
    ]


def rush_hour(world: Pond) -> None:
    """Round 5, with one home left to fill."""
    world.round, world.filled = 5, list(HOMES[1:])


GAME = Game[Pond](
    card=CARD,
    actions=(*rules.HOPS, rules.SWIPE),
    settings=rules.FrogSettings,
    begin=lambda start, settings, _save: Pond(
        start=start, settings=settings, lives=settings.lives, flow=start.seed % rules.LOOP
    ),
    step=rules.step,
    view=FrogView,
    hear=sounds.hear,
    hum=sounds.hum,
    watch=watch,
    memory=memory,
    pilot=lambda: pilot,
    outcome=outcome,
    records=lambda world: {"": Crossings(world.score, world.round)} if world.score else {},
    situations={"rush": rush_hour},
    touch=lambda _world: (),  # swipes hide none of the road
    end_delay=0.2,
)
