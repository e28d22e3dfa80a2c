"""The table of units: everything that walks, rolls, floats or flies. Metres, seconds, radians."""

import math
from typing import NamedTuple

from game.games.tanks.rules.weapons import Role
from game.locale import N_, Phrase
from game.world3d.rules.flight import Airframe
from game.world3d.rules.vehicles import DrivingSettings, Feel, Vehicle
from game.world3d.rules.walking import Gait

PLAYERS_STRIDE = 2  # ticks that what the player controls moves at once: one frame


class Tracks(NamedTuple):
    """Tracks turn on the spot. So do a boat's two screws."""

    top: float
    acceleration: float
    turn: float
    brake: float = 9.0
    coast: float = 2.5
    reverse: float = 6.0


class Wheels(NamedTuple):
    vehicle: Vehicle
    settings: DrivingSettings
    feel: Feel

    @property
    def top(self) -> float:
        return self.vehicle.top

    @property
    def turn(self) -> float:
        return self.vehicle.handling


def wheels(top: float, power: float, brake: float, lock: float, base: float, turn: float) -> Wheels:
    """It turns at speed × tan(lock) ÷ wheelbase, which reaches `turn` at the rolling speed."""
    return Wheels(
        Vehicle(Phrase(""), top, power, turn, (0, 0)),
        DrivingSettings(brakes=brake, coasting=3, steady_from=60, gravity=14),
        Feel(rolling_speed=turn * base / math.tan(lock)),
    )


class Kind(NamedTuple):
    name: Phrase
    role: Role
    motion: Gait | Tracks | Wheels | Airframe
    health: int
    radius: float
    weapon: str = ""
    turret: float = 0.0  # rad/s
    height: float = 2.2  # of its gun, and of its eyes
    hertz: tuple[float, float] = (0, 0)  # its engine's pitch, at rest and at top speed
    stride: int = 24  # when the computer has it, it thinks and moves so many ticks at once
    bullets: tuple[int, int] = (0, 0)  # that a rider can take: the computer's, and the player
    seats: int = 0  # for soldiers
    replaced: float = 0.0  # seconds until another comes
    length: float = 0.0

    @property
    def top(self) -> float:
        return self.motion.forward if isinstance(self.motion, Gait) else self.motion.top


def tank(name: Phrase, tracks: Tracks, turret: float, gun: str, length: float, hum: float) -> Kind:
    return Kind(name, Role.TANK, tracks, 4, 3.6, gun, turret, hertz=(hum, 2.3 * hum), length=length)


ON_LEGS = Gait(4.2, 2.2, 2.6)
SOLDIER = Kind(N_("Soldier"), Role.SOLDIER, ON_LEGS, 3, 0.45, "rifle", height=1.45, stride=30)
SUBMARINE = Kind(
    N_("Submarine"), Role.SUBMARINE, Tracks(9, 2.5, 0.5, 3, 1, 3), 3, 4.5, "torpedoes",
    height=1.2, hertz=(24, 44), stride=48,
)  # fmt: skip
SWIMMING = Gait(1.6, 1.6, 2.1)
TAKING_OFF = Airframe(95, 26, 0.4, 14, 400, take_off=48)  # the jet, until it is in the air

# fmt: off
KINDS = {
    "autoloader": tank(N_("Autoloader"), Tracks(19.7, 4.5, 0.85), 0.8, "quick_cannon", 6.9, 30),
    "turbine": tank(N_("Turbine"), Tracks(18.6, 4.8, 0.8), 0.95, "cannon", 7.9, 44),
    "wedge": tank(N_("Wedge turret"), Tracks(19, 4.6, 0.82), 0.85, "wedge_cannon", 7.7, 26),

    "rifleman": SOLDIER,
    "rocketeer": SOLDIER._replace(weapon="bazooka"),
    "hero": SOLDIER._replace(
        name=N_("On foot"), motion=Gait(4.2, 2.2, 2.1), health=20, weapon="machine_gun", stride=32),

    "jeep": Kind(N_("4x4"), Role.CAR, wheels(26, 7, 14, 0.55, 2.6, 1.4), 2, 2.1, "machine_gun",
                 turret=1.6, hertz=(45, 115)),
    "bike": Kind(N_("Dirt bike"), Role.RIDER, wheels(33, 11, 16, 0.55, 1.48, 1.9), 1, 0.9,
                 "biker_pistol", height=1.5, hertz=(120, 340), bullets=(3, 12),
                 replaced=40),
    "quad": Kind(N_("Quad"), Role.RIDER, wheels(24, 8, 14, 0.6, 1.3, 1.6), 1, 1.2, "quad_gun",
                 height=1.5, hertz=(100, 280), bullets=(4, 14), replaced=40),
    "truck": Kind(N_("Truck"), Role.TRUCK, wheels(22, 4, 8, 0.55, 4.6, 0.75), 3, 2.9,
                  hertz=(28, 70), stride=32, seats=6, replaced=40),
    "flak": Kind(N_("Anti-aircraft gun"), Role.GUN, Tracks(0, 0, 0), 3, 2.4, "flak", turret=1.2),

    "gunship": Kind(N_("Attack helicopter"), Role.GUNSHIP, Airframe(45, 9, 1, 9, 150), 3, 3,
                    "bombs", hertz=(85, 105)),
    "drone": Kind(N_("Drone"), Role.GUNSHIP, Airframe(30, 12, 2, 12, 120), 1, 1.2, "bomblets",
                  height=0.6, hertz=(260, 380)),
    "tandem": Kind(N_("Tandem helicopter"), Role.HELICOPTER, Airframe(36, 6, 0.6, 7, 150), 5, 4.5,
                   "door_gun", hertz=(62, 78), stride=32, seats=10, replaced=60),
    "utility": Kind(N_("Utility helicopter"), Role.HELICOPTER, Airframe(48, 9, 0.9, 9, 150), 3, 3.5,
                    "door_gun", hertz=(74, 92), stride=32, seats=10, replaced=60),
    "jet": Kind(N_("Jet"), Role.PLANE, Airframe(95, 26, 0.9, 54, 400, 1, agility=76, lowest=25),
                3, 4, "missiles", hertz=(60, 120)),
    "fighter": Kind(N_("Fighter"), Role.PLANE, Airframe(105, 26, 0.55, 30, 400, 1, 30, 25), 3, 4,
                    "red_missiles", hertz=(70, 130), stride=16, replaced=45),
    "transport": Kind(N_("Transport plane"), Role.PLANE, Airframe(70, 9, 0.3, 8, 400, 1, 8, 25),
                      4, 7, hertz=(50, 60), seats=6),

    "gunboat": Kind(N_("Gunboat"), Role.BOAT, Tracks(15, 5, 0.8, 6, 2, 5), 3, 3.8, "cannon",
                    turret=1.3, hertz=(36, 84)),
    "patrol": Kind(N_("Patrol boat"), Role.BOAT, Tracks(8, 3, 0.6), 3, 3.8, "patrol_gun",
                   turret=1, hertz=(36, 60), stride=32),
    "submarine": SUBMARINE,
    "red_submarine": SUBMARINE._replace(motion=Tracks(6, 2.5, 0.5), weapon="red_torpedoes"),
}
# fmt: on
TANKS = [key for key, kind in KINDS.items() if kind.role is Role.TANK]
