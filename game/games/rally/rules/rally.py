"""The rally. `step` runs 120 times a second. There is no clock, and nothing to lose."""

from game.engine.actions import Button, Trigger
from game.engine.clock import DT, ticks
from game.engine.world import Start
from game.games.rally import RallySave
from game.games.rally.rules import logbook, rivals
from game.games.rally.rules.desert import LIMIT, WIDTH, Desert
from game.games.rally.rules.state import Crashed, Entrant, Rally, RallySettings, Rescued
from game.games.rally.rules.tables import VEHICLES
from game.locale import N_
from game.world3d.rules.car import Landing
from game.world3d.rules.collisions import hit_car, hit_fence, hit_walls
from game.world3d.rules.driver import CAMERA, obey
from game.world3d.rules.vehicles import OFF_ROAD
from game.world3d.rules.wheels import Conditions, drive

RESCUE = Button("rescue", N_("Back to the track"), Trigger("r", pad="x", touch=N_("Track")))

START = -8.0  # metres along the track
FIRST_RIVAL = 30.0
# Rivals take turns to move, several ticks at a time, and more of them when far from the player.
NEAR, NEAR_STRIDE, FAR_STRIDE = 200.0, 6, 20
THINK_EVERY = 12  # ticks
KEPT_AFTER_BUMP, BUMP_TIME = 0.85, ticks(0.5)
SOFTEST_BLOW = 1.0  # m/s: less is only a nudge
TREE_HEIGHT = 6.0


def last_choice(save: RallySave) -> str:
    return save.vehicle if save.vehicle in VEHICLES else next(iter(VEHICLES))


def begin(start: Start, settings: RallySettings, save: RallySave) -> Rally:
    model = start.choices.get("vehicle") or last_choice(save)
    world = Rally(
        start=start,
        settings=settings,
        relief=settings.relief,
        cars=[Entrant(x=0, z=0, heading=0, number=0, model=model)],
        metres=save.metres,
        record=max((jump.metres for jump in save.records.values()), default=0.0),
        sights=list(save.sights),
    )
    land, models = world.land, list(VEHICLES)
    put_on_track(world.player, land, START)
    for number in range(1, settings.rivals + 1):
        kind = models[(models.index(model) + number) % len(models)]
        car = Entrant(x=0, z=0, heading=0, number=number, model=kind, since=number % FAR_STRIDE)
        car.talent, car.lane = world.dice.uniform(), rivals.LANE * (-1) ** number
        spread = (number - 1) / settings.rivals * land.track.length
        put_on_track(car, land, FIRST_RIVAL + spread, car.lane)
        world.cars.append(car)
    return world


def put_on_track(car: Entrant, land: Desert, along: float, aside: float = 0.0) -> None:
    x, z = land.track.point(along, aside)
    car.put(x, land.floor(x, z), z, land.track.heading(along))
    car.along, car.aside = along % land.track.length, aside


def step(world: Rally) -> None:
    land, player = world.land, world.player
    conditions = Conditions(world.settings, land.floor, feel=OFF_ROAD)
    world.camera += world.controls.pressed(CAMERA)
    if world.controls.pressed(RESCUE):
        rescue(world, land)

    obey(player, world.controls)
    was_dry = player.y >= 0
    logbook.keep(world, move(world, player, land, conditions), was_dry)

    for car in world.cars[1:]:
        if car.due(world.tick):
            near = abs(car.x - player.x) + abs(car.z - player.z) < NEAR
            car.stride = NEAR_STRIDE if near else FAR_STRIDE
            if world.tick % THINK_EVERY < car.stride:
                rivals.think(world, car)
            if car.stuck > rivals.PATIENCE:
                put_on_track(car, land, car.along, car.lane)
                car.stuck = 0
            move(world, car, land, conditions)
            bump(world, car)


def rescue(world: Rally, land: Desert) -> None:
    put_on_track(world.player, land, land.nearest_along(world.player.x, world.player.z))
    world.bank = 0  # being carried over the river is not fording it
    world.emit(Rescued())


def move(world: Rally, car: Entrant, land: Desert, conditions: Conditions) -> Landing | None:
    surface = land.surface(car.x, car.z, car.aside, car.ground)
    landing = drive(car, car.vehicle, surface, conditions, world.tick)
    if abs(car.aside) > WIDTH / 2:  # nothing stands on the track
        force = max(hit_walls(car, car.vehicle, land.walls), hit_fence(car, LIMIT, LIMIT))
        if car.y - car.ground < TREE_HEIGHT:
            force = max(force, hit_walls(car, car.vehicle, land.trunks))
        if car is world.player and force > SOFTEST_BLOW:
            world.emit(Crashed(force))
    guess = car.along + car.speed * car.stride * DT
    car.along, car.aside = land.track.relocate(guess, car.x, car.z)
    return landing


def bump(world: Rally, car: Entrant) -> None:
    """A rival pushes off whoever it touches, and both lose a little speed."""
    for other in world.cars:
        if abs(other.x - car.x) + abs(other.z - car.z) > 12 or other is car:
            continue
        bounce = world.settings.bounce
        force = hit_car(car, other, car.vehicle, bounce, world.tick, against=other.vehicle)
        if force > SOFTEST_BLOW:
            for one in (car, other):
                if world.tick > one.bumped:
                    one.speed, one.bumped = one.speed * KEPT_AFTER_BUMP, world.tick + BUMP_TIME
            if other is world.player:
                world.emit(Crashed(force))
