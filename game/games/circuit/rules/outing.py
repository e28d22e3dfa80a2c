"""An outing is a run on any map: a car under a sky, among coins. Each map's world extends it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from game.engine.actions import Button, Trigger
from game.engine.clock import DT
from game.engine.geometry import wrap_angle
from game.engine.world import Start, World
from game.games.circuit import CircuitSave
from game.games.circuit.rules.coins import Coins
from game.games.circuit.rules.events import (
    AllCoins,
    CoinTaken,
    Crashed,
    DriftBegan,
    Jumped,
    Landed,
    SentBack,
    Travelled,
)
from game.games.circuit.rules.garage import OFFERS, last_choice
from game.games.circuit.rules.settings import CircuitSettings
from game.locale import N_
from game.world3d.rules.car import Car, Landing, Pose
from game.world3d.rules.driver import CAMERA, obey
from game.world3d.rules.vehicles import Surface, Vehicle
from game.world3d.rules.weather import Sky, step_sky
from game.world3d.rules.wheels import Conditions, drive

RETURN = Button("return", N_("Back to the start"), Trigger("r", pad="lb", touch=N_("Start")))

WIND_SHARE = 0.12
NEARLY_STRAIGHT = 0.16  # rad
SOFTEST_BLOW = 1.0  # m/s: less is only a nudge
SHORTEST_JUMP, LOWEST_JUMP = 8.0, 0.6  # metres: less is only a bump


@dataclass(slots=True, kw_only=True)
class Outing(World):
    settings: CircuitSettings
    model: str  # what the player drives: a key of OFFERS
    sky: Sky
    cars: Sequence[Car]  # the player's is first
    wallet: int = 0  # with the coins of this outing
    taken: set[int] = field(default_factory=set)  # the numbers of those coins
    longest_jump: float = 0.0
    odometer: float = 0.0  # metres not yet reported
    camera: int = 0

    @property
    def coins(self) -> Coins:
        """Every coin of the map, taken or not."""
        raise NotImplementedError

    def floor(self, x: float, z: float) -> float:
        """The height of the ground. Where roads are stacked, it is that of the player's level."""
        raise NotImplementedError

    def surface(self, car: Car) -> Surface:
        raise NotImplementedError

    @property
    def engine_on(self) -> bool:
        """Whether the player is in the car."""
        return True

    def whereabouts(self) -> dict[str, float]:
        car = self.player
        return {"x": car.x, "y": car.z, "height": car.y, "speed": car.speed}

    @property
    def player(self) -> Car:
        return self.cars[0]

    @property
    def vehicle(self) -> Vehicle:
        return OFFERS[self.model].vehicle


def set_out(start: Start, settings: CircuitSettings, save: CircuitSave) -> dict[str, Any]:
    """The fields that every outing takes from the menus and the save."""
    return {
        "start": start,
        "settings": settings,
        "model": start.choices.get("vehicle") or last_choice(save, start.map),
        "sky": Sky.settled(start.choices.get("weather", "sun")),
        "wallet": save.wallet,
    }


def attend(world: Outing) -> None:
    """What begins every tick: the keys are read, and the weather goes on."""
    world.camera += world.controls.pressed(CAMERA)
    obey(world.player, world.controls)
    step_sky(world, world.sky)


def conditions(world: Outing) -> Conditions:
    wind = world.sky.wind(world.seconds, WIND_SHARE)
    return Conditions(world.settings, world.floor, world.sky.weather.grip, wind)


def drive_player(world: Outing, around: Conditions) -> Landing | None:
    """Moves the player's car on by one tick, and reports what it did."""
    car = world.player
    was_drifting = car.drift
    landing = drive(car, world.vehicle, world.surface(car), around, world.tick)
    if car.drift and not was_drifting:
        world.emit(DriftBegan(car.speed * 3.6))
    if landing:
        world.emit(Landed(landing.force))
        if landing.metres > SHORTEST_JUMP and landing.height > LOWEST_JUMP:
            world.longest_jump = max(world.longest_jump, landing.metres)
            world.emit(Jumped(landing.metres, landing.seconds))
    world.odometer += abs(car.speed) * DT
    if world.odometer >= 100:
        world.odometer -= 100
        world.emit(Travelled(100))
    return landing


def straighten(world: Outing, car: Car, heading: float) -> None:
    """A kindness to keyboards: after a tap, the car has changed lane and runs straight again."""
    error = wrap_angle(heading - car.heading)
    if car.steer == 0 and abs(error) < NEARLY_STRAIGHT and car.speed > 5 and not car.drift:
        car.heading += error * world.settings.straightening * car.stride * DT


def send_back(world: Outing, place: Pose) -> None:
    world.player.put(*place)
    world.emit(SentBack())


def feel_blow(world: Outing, force: float) -> None:
    if force > SOFTEST_BLOW:
        world.emit(Crashed(force))


def pick_up_coins(world: Outing, x: float, y: float, z: float) -> None:
    for number in world.coins.within(world.settings.coin_reach, x, y, z):
        if number not in world.taken:
            take_coin(world, number)


def take_coin(world: Outing, number: int) -> None:
    world.taken.add(number)
    world.wallet += 1
    world.emit(CoinTaken(number))
    if len(world.taken) == len(world.coins.places):
        world.emit(AllCoins(len(world.taken)))
