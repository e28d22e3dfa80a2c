"""The rules of Climb. `step` runs 120 times a second; lengths are in pixels, and y grows down."""

import math
from dataclasses import dataclass, field

from game.engine.actions import LEFT, RESTART, RIGHT, Axis, Button, Trigger
from game.engine.clock import DT, ticks
from game.engine.events import Event, Refused
from game.engine.geometry import Body, Box, approach, clamp, lerp
from game.engine.settings import Settings, setting
from game.engine.world import Phase, Start, World
from game.games.climb import level
from game.games.climb.level import CELL, WIDTH, Ledge, Level, Thing
from game.locale import N_, Phrase

HALF_WIDTH, HEIGHT = 15, 36  # of the hero
REACH = {level.GEM: 22, level.GOAL: 30, level.THORNS: 13, level.BAT: 12}  # each thing's radius
EARLY_JUMP = ticks(0.12)  # a jump pressed this long before landing still counts
CRUMBLES, COMES_BACK = ticks(0.7), ticks(2.6)  # after a crumbling ledge is first touched
LAVA_LEASH = 230  # the lava hurries while the hero stands higher above it than this

RUN = Axis("run", N_("Move left and right"), LEFT, RIGHT)
JUMP = Button("jump", N_("Jump (twice)"), Trigger("Space ArrowUp KeyW", "a", N_("Jump")))
DASH = Button("dash", N_("Dash"), Trigger("KeyC ShiftRight", "x rb", N_("Dash")))
BOOST = Button("boost", N_("Rocket"), Trigger("KeyV Enter", "b y", N_("Rocket")))
ACTIONS = (RUN, JUMP, DASH, BOOST, RESTART)


@dataclass(slots=True)
class ClimbSettings(Settings):
    gravity: float = setting(1000.0, "px/s²", 100, 20_000, N_("How hard the hero is pulled down."))
    motor: float = setting(10_000.0, "px/s²", 100, 30_000, N_("How hard the hero's legs push."))
    run_speed: float = setting(300.0, "px/s", 50, 1500, N_("The speed that the legs aim for."))
    drag: float = setting(0.9, "", 0, 0.99, N_("The share of sideways speed lost in a second."))
    jumps: int = setting(2, "", 1, 10, N_("How many jumps there are between two landings."))
    jump_speed: float = setting(500.0, "px/s", 100, 3000, N_("The upward speed of a jump."))
    dash_speed: float = setting(3000.0, "px/s", 300, 6000, N_("The sideways speed of a dash."))
    boost_speed: float = setting(700.0, "px/s", 100, 3000, N_("The speed that the rocket adds."))
    cooldown: float = setting(6.0, "s", 0.1, 30, N_("How long the rocket takes to recharge."))
    spring_speed: float = setting(920.0, "px/s", 100, 3000, N_("The upward speed off a spring."))
    lava_pace: float = setting(100.0, "%", 0, 500, N_("How fast the lava rises."))


class Moved(Event, says=N_("{move}: the speed is now ({vx:.0f} ; {vy:.0f}) px/s.")):
    move: Phrase
    vx: float
    vy: float


class Landed(Event):
    speed: float
    ledge: Ledge


class Collected(Event, says=N_("A gem! The rocket is ready.")):
    gem: Thing


class Stung(Event, says=N_("Ouch! Knocked back.")):
    pass


class Ended(Event, says=N_("The climb ends after {seconds:.1f} s.")):
    seconds: float


FIRST_JUMP, AIR_JUMP, SPRUNG = N_("Jump"), N_("Jump in the air"), N_("Spring")


@dataclass(slots=True, kw_only=True)
class Climb(World):
    settings: ClimbSettings
    hero: Body  # y is at its feet
    lava: float  # the y of its surface
    highest: float  # the smallest y so far
    facing: int = 1
    ledge: Ledge | None = None  # the one under its feet
    jumps: int = 0
    dashes: int = 0
    recharge: int = 0  # ticks until the rocket is ready
    wish: int = 0  # ticks for which a press of jump is remembered
    dizzy: int = 0  # ticks until it can be stung again; for the first half, it cannot move
    clock: int = 0  # ticks since the first move, which the lava waits for
    touched: dict[Ledge, int] = field(default_factory=dict)  # crumbling ledges, and on which tick
    gems: list[Thing] = field(default_factory=list)

    def whereabouts(self) -> dict[str, float]:
        return {"x": self.hero.x, "y": self.hero.y}

    @property
    def level(self) -> Level:
        return level_of(self.start)

    def hero_box(self) -> Box:
        return Box.around(self.hero.x, self.hero.y - HEIGHT / 2, HALF_WIDTH, HEIGHT / 2)

    def progress(self, y: float) -> float:
        """0 at the start's height and 1 at the goal's."""
        return clamp((self.level.start[1] - y) / (self.level.start[1] - self.level.goal[1]), 0, 1)


def level_of(start: Start) -> Level:
    own = start.choices.get("level")
    return level.read_level(own) if own else level.built_in(start.map)


def begin(start: Start, settings: ClimbSettings, _save: object) -> Climb:
    (x, y), floor = level_of(start).start, level_of(start).floor
    return Climb(start=start, settings=settings, hero=Body(x, y), lava=floor + 120, highest=y)


def step(world: Climb) -> None:
    world.recharge, world.dizzy = max(0, world.recharge - 1), max(0, world.dizzy - 1)
    world.touched = {key: at for key, at in world.touched.items() if world.tick - at < COMES_BACK}
    if world.dizzy < ticks(0.7):
        run(world)
        use_powers(world)
    fall(world)
    touch_things(world)
    raise_lava(world)


def run(world: Climb) -> None:
    hero, settings, push = world.hero, world.settings, world.controls.axis(RUN)
    hero.vx *= (1 - settings.drag) ** DT
    hero.vx = approach(hero.vx, push * settings.run_speed, settings.motor * DT)
    if push:
        world.facing = 1 if push > 0 else -1


def use_powers(world: Climb) -> None:
    hero, settings, controls = world.hero, world.settings, world.controls
    world.wish = EARLY_JUMP if controls.pressed(JUMP) else max(0, world.wish - 1)
    if world.wish and world.jumps:
        hero.vy, world.jumps, world.wish = -settings.jump_speed, world.jumps - 1, 0
        world.emit(Moved(FIRST_JUMP if world.ledge else AIR_JUMP, hero.vx, hero.vy))
    if controls.pressed(DASH) and world.dashes:
        hero.vx, world.dashes = world.facing * settings.dash_speed, 0
        world.emit(Moved(DASH.label, hero.vx, hero.vy))
    elif controls.pressed(DASH):
        world.emit(Refused(N_("Land to get your dash back.")))
    if controls.pressed(BOOST) and not world.recharge:
        hero.vx, hero.vy = 0, hero.vy - settings.boost_speed
        world.recharge = ticks(settings.cooldown)
        world.emit(Moved(BOOST.label, hero.vx, hero.vy))
    elif controls.pressed(BOOST):
        world.emit(Refused(N_("The rocket is still recharging.")))


def sway(ledge: Ledge, seconds: float) -> float:
    """How far a ledge is from where the level puts it."""
    room = min(2 * CELL, ledge.left, WIDTH - ledge.right) if ledge.kind == level.FERRY else 0
    return room * math.sin(1.5 * seconds + ledge.top)


def solid(world: Climb, ledge: Ledge) -> bool:
    return world.tick - world.touched.get(ledge, world.tick) < CRUMBLES


def fall(world: Climb) -> None:
    """Tests the whole path of this tick, not only its end: a fast fall would skip a ledge."""
    hero, old_x, old_y, old_ledge = world.hero, world.hero.x, world.hero.y, world.ledge
    hero.vy += world.settings.gravity * DT
    hero.move()
    if old_ledge:
        hero.x += sway(old_ledge, world.seconds) - sway(old_ledge, world.seconds - DT)
    hero.x = clamp(hero.x, HALF_WIDTH, WIDTH - HALF_WIDTH)
    world.ledge, world.highest = None, min(world.highest, hero.y)
    if hero.vy <= 0:
        return  # going up, ledges let the hero through
    for row in world.level.rows(old_y, hero.y):
        for ledge in world.level.ledges[row]:
            if old_y <= ledge.top < hero.y and solid(world, ledge):
                x = lerp(old_x, hero.x, (ledge.top - old_y) / (hero.y - old_y))
                if (
                    ledge.left - HALF_WIDTH
                    < x - sway(ledge, world.seconds)
                    < ledge.right + HALF_WIDTH
                ):
                    if ledge != old_ledge:
                        world.emit(Landed(hero.vy, ledge))
                    land(world, ledge)
                    return


def land(world: Climb, ledge: Ledge) -> None:
    hero = world.hero
    hero.y, hero.vy, world.ledge = ledge.top, 0, ledge
    world.jumps, world.dashes = world.settings.jumps, 1
    if ledge.kind == level.CRUMBLY:
        world.touched.setdefault(ledge, world.tick)
    elif ledge.kind == level.SPRING:
        hero.vy, world.ledge, world.wish = -world.settings.spring_speed, None, 0
        world.emit(Moved(SPRUNG, hero.vx, hero.vy))


def place(thing: Thing, seconds: float) -> float:
    """The x of a thing: bats fly to and fro."""
    room = min(4 * CELL, thing.x, WIDTH - thing.x) if thing.kind == level.BAT else 0
    return thing.x + room * math.sin(1.1 * seconds + thing.y)


def touch_things(world: Climb) -> None:
    hero, box = world.hero, world.hero_box()
    for row in world.level.rows(box.top - CELL, box.bottom + CELL):
        for thing in world.level.things[row]:
            x = place(thing, world.seconds)
            if box.distance(x, thing.y) >= REACH.get(thing.kind, 0) or thing in world.gems:
                continue
            if thing.kind == level.GOAL:
                end(world, Phase.WON)
            elif thing.kind == level.GEM:
                world.gems.append(thing)
                world.recharge = 0
                world.emit(Collected(thing))
            elif not world.dizzy:
                hero.vx, hero.vy, world.dizzy = math.copysign(260, hero.x - x), -120, ticks(1.1)
                world.emit(Stung())


def raise_lava(world: Climb) -> None:
    if world.clock or any(world.controls.changed(action) for action in ACTIONS):
        world.clock += 1
        hurry = 8 if world.ledge and world.lava - world.hero.y > LAVA_LEASH else 1
        world.lava -= hurry * world.level.lava_speed * world.settings.lava_pace / 100 * DT
    if world.hero.y > world.lava + 6:
        end(world, Phase.LOST)


def end(world: Climb, phase: Phase) -> None:
    if world.phase is Phase.PLAY:
        world.phase = phase
        world.emit(Ended(world.clock * DT))
