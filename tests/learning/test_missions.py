"""Every mission that checks itself can be done as its lesson says, and none by doing nothing."""

import pytest

from game.shell.lessons import LESSONS
from game.shell.notebook.missions import CHECKS
from tests.learning.pupil import Pupil

MOVEMENT = "games.platformer.rules.movement"


def lab(**values):
    def solve(p):
        for name, value in values.items():
            p.do("lab", value, name)
        p.do("settled", "", name)

    solve.in_lab = True
    return solve


def flying(*steps, seconds=40, **settings):
    """After these steps and settings, playing well is enough."""

    def solve(p):
        for name, value in settings.items():
            p.do("set", value, name)
        for step in steps:
            step(p)
        p.fly(seconds, p.done)

    return solve


def then(*steps):
    return lambda p: [step(p) for step in steps]


def key(name):
    return lambda p: p.play.shortcut(name)


def tap(**wishes):
    return lambda p: p.tap(**wishes)


def hold(seconds, **wishes):
    return lambda p: p.hold(seconds, p.done, **wishes)


def edit(*change):
    return lambda p: p.edit(*change)


def tune(**settings):
    return lambda p: [p.do("set", value, name) for name, value in settings.items()]


def restart(p):
    p.do("restart")


def start(p):
    p.wait(1 / 30)
    p.press("Enter")


def quality(level):
    return lambda p: p.app.prefer(quality=level)


def step_until_done(p):
    for _tick in range(600):
        p.play.step()


def rewind(p):
    p.open("time")
    p.do("rewind", -60)
    p.do("pause")


def walk_to(x):
    return lambda p: p.hold(5, lambda: p.world.hero.x >= x, walk=1.0)


def jump_from_the_hole(p):
    p.hold(5, lambda: p.world.hero.y > 450, walk=1.0)
    p.tap(jump=1.0)


def jump_early(p):
    p.hold(0.1, jump=1.0)
    p.hold(2, lambda: p.world.hero.vy > 0 and p.world.hero.y > 420)
    p.hold(0.3, jump=1.0)


def land_on_the_edge(p):
    walk_to(410)(p)
    p.hold(1, jump=1.0)


def onto_the_platform(p):
    p.do("set", 1200, "jump_speed")
    p.hold(0.4, jump=1.0)
    p.hold(0.4, jump=1.0, walk=1.0)
    p.hold(1)


def build_at(column):
    return then(tap(slot=7), tap(aim=(40 * column + 20, 420)), tap(click=1.0))


def leave_and_continue(p):
    entrance = p.play.entrance
    p.app.switch(entrance)
    entrance._resume()
    p.tap(jump=1.0)


def reach_the_dragon(p):
    p.hold(6, lambda: any(c.alert for c in p.world.creatures), walk=1.0)


def hit_the_dragon(slot):
    return then(reach_the_dragon, tap(slot=slot), hold(4, use=1.0))


def ride_the_river(p):
    p.fly(30, lambda: p.world.row == 7)
    p.hold(30, p.done)


def fall_in_the_river(p):
    for _life in range(8):
        p.fly(30, lambda: p.world.row == 8)
        for _hop in range(6):
            p.tap(hop_up=1.0)
        p.hold(1.5, p.done)


def wander(p):
    for _side in range(40):
        p.hold(0.7, p.done, across=(-1.0) ** _side)


def lose_after(seconds):
    return then(lambda p: p.fly(seconds), hold(120))


def bat_at(offset):
    def solve(p):
        p.tap(launch=1.0)
        for _tick in range(2400):
            if p.world.balls and not p.done():
                p.hold(1 / 120, aim=(p.world.balls[0].x - offset, 480))

    return solve


SOLUTIONS = {
    "loop.slow": flying(tap(slow_computer=1.0)),
    "loop.step": step_until_done,
    "keys.tap": then(tap(jump=1.0), hold(1)),
    "keys.both": hold(1, walk=1.0, crouch=1.0),
    "keys.frozen": lambda p: p.press("p", "n", "Space", "n"),
    "states.drowned": fall_in_the_river,
    "states.swept": ride_the_river,
    "states.home": flying(),
    "timers.early": jump_early,
    "timers.late": then(tune(ledge_grace=1), jump_from_the_hole),
    "timers.reload": then(tap(slot=4), tap(use=1.0), tap(use=1.0)),
    "interpolation.graze": flying(key("slow"), seconds=90),
    "interpolation.jerky": flying(
        edit("games.dodge.view", "ball.at(blend)", "ball.at(1)"), key("slow")
    ),
    "jump.six": lab(gravity=1800),
    "jump.moon": then(tune(gravity=1200), hold(2, jump=1.0)),
    "jump.again": then(hold(1), rewind, tap(jump=1.0)),
    "jump.fly": then(edit(MOVEMENT, " and hero.ledge_grace", ""), tap(jump=1.0), tap(jump=1.0)),
    "impulses.dash": then(hold(0.2), tap(dash=1.0)),
    "impulses.stack": then(hold(0.2), tap(jump=1.0), hold(0.2), tap(boost=1.0)),
    "impulses.ice": then(tune(motor=500), hold(0.2), tap(dash=1.0), hold(0.4), tap(jump=1.0)),
    "collisions.perch": then(key("xray"), onto_the_platform),
    "collisions.tiptoe": land_on_the_edge,
    "collisions.meteor": then(tune(jump_speed=2200, fall_speed=3000), hold(2.5, jump=1.0)),
    "bounces.straight": bat_at(0),
    "bounces.wide": bat_at(60),
    "bounces.chain": flying(),
    "particles.watch": flying(key("slow")),
    "particles.more": flying(edit("games.bricks.view", "number=9,", "number=60,")),
    "particles.rise": flying(edit("games.bricks.view", "gravity=620", "gravity=-300")),
    "grid.corner": lab(x=280, y=120),
    "grid.place": build_at(6),
    "grid.dig": then(tap(slot=9), tap(aim=(180, 460)), tap(click=1.0)),
    "camera.lazy": then(tune(camera_lag=1), hold(0.8, walk=1.0), hold(0.8, walk=-1.0)),
    "camera.zoom": then(tap(zoom=1.0), build_at(5)),
    "tables.three": then(*(then(tap(slot=n), hold(1.3, use=1.0), hold(1.3)) for n in (0, 4, 5))),
    "tables.best": hit_the_dragon(14),
    "tables.forge": then(
        edit("games.platformer.rules.items", "BULLET, 4,", "BULLET, 100,"), hit_the_dragon(4)
    ),
    "seeds.chunk": flying(),
    "seeds.own": flying(lambda p: p.follow(1)),
    "terrain.rugged": lab(height=35, detail=30),
    "terrain.high": flying(restart, relief=2),
    "terrain.sculpt": flying(edit("games.rally.rules.relief", "x / 120", "x / 240")),
    "sound.octave": lab(pitch=880),
    "sound.deep": flying(key("slow")),
    "sound.compose": flying(edit("games.dodge.sounds", "E5 - . A4", "G5 - . C4")),
    "saves.flag": flying(start),
    "saves.back": then(start, build_at(0), leave_and_continue),
    "ranking.enter": then(start, lose_after(10)),
    "ranking.beat": then(start, hold(120), lambda p: p.play.again(), lose_after(15)),
    "text.tag": lab(text="<b>"),
    "text.edge": tap(hop_down=1.0),
    "text.shout": then(
        edit("games.frog.rules", "That is the edge!", "<h1>Boo!</h1>"), tap(hop_down=1.0)
    ),
    "measuring.crowd": flying(),
    "measuring.alone": flying(restart, rivals=0),
    "perspective.half": lab(distance=24),
    "perspective.coin": flying(),
    "perspective.seat": flying(tap(camera=1.0)),
    "depth.coarse": flying(quality(0)),
    "depth.fine": flying(quality(3)),
    "steering.equal": lab(heading=225),
    "steering.turn": flying(),
    "steering.reverse": hold(20, brake=1.0),
    "rival.near": flying(look_ahead=5),
    "rival.far": flying(look_ahead=100),
    "rival.pass": flying(seconds=90),
    "splines.straight": lab(leaving=90, arriving=90),
    "splines.ride": flying(),
    "splines.kink": flying(edit("world3d.rules.road", "length / 3)", "length / 30)")),
    "grip.drift": then(hold(7, gas=1.0), hold(1, gas=1.0, steer=-1.0)),
    "grip.ice": flying(tyres=0.3),
    "sight.clear": flying(key("xray")),
    "sight.window": flying(),
    "ballistics.hit": lab(angle=24),
    "ballistics.lob": flying(shell_speed=80),
    "ballistics.plane": flying(lambda p: p.follow(1)),
    "orders.three": lab(typed="planes", known="pliant"),
    "orders.typo": tap(order="Bravo atack"),
    "orders.lost": tap(order="Brrrv zzattak"),
}
MISSIONS = [f"{lesson}.{name}" for lesson in LESSONS for name in CHECKS[lesson]]


@pytest.mark.parametrize("mission", MISSIONS)
def test_it_can_be_done(mission):
    (lesson, name), solve = mission.split("."), SOLUTIONS[mission]
    pupil = Pupil(f"lesson={lesson}")
    writes = [-1, False]

    def done():
        if writes[0] != pupil.app.store.writes:
            writes[:] = pupil.app.store.writes, name in pupil.notebook.lesson(lesson).missions
        return writes[1]

    pupil.done = done
    if not hasattr(solve, "in_lab"):
        pupil.follow()
    assert not done()
    solve(pupil)
    assert done()


@pytest.mark.parametrize("lesson", LESSONS)
def test_doing_nothing_completes_none(lesson):
    pupil = Pupil(f"lesson={lesson}")
    for link in range(pupil.page.slots["panel"].count('data-do="go"')):
        pupil.follow(link)
        if not pupil.play:
            start(pupil)
        pupil.hold(20)
    assert pupil.notebook.lesson(lesson).missions == []


def test_the_demo_and_other_lessons_games_complete_none():
    pupil = Pupil("lesson=states&game=frog&demo=1")
    pupil.play.advance(120 * 30)
    assert pupil.world.filled
    assert pupil.notebook.lessons == {}

    pupil = Pupil("lesson=measuring&game=circuit&map=stunt&seed=1")
    pupil.fly(12)
    assert pupil.notebook.lessons == {}
    assert pupil.sees("strip") == ""
