"""The numbers that a pupil may change, on every map."""

from dataclasses import dataclass

from game.engine.settings import setting
from game.locale import N_
from game.world3d.rules.vehicles import DrivingSettings


@dataclass(slots=True)
class CircuitSettings(DrivingSettings):
    laps: int = setting(3, "", 1, 10, N_("How many laps a race has."))
    rivals: int = setting(11, "", 0, 11, N_("How many rivals line up at the start."), restart=True)
    slowest_rival: float = setting(
        85.0, "%", 10, 100, N_("The slowest rival's share of top speed.")
    )
    fastest_rival: float = setting(
        97.0, "%", 10, 100, N_("The fastest rival's share of top speed.")
    )
    look_ahead: float = setting(18.0, "m", 3, 120, N_("How far ahead a rival aims."))
    slipstream: float = setting(6.0, "%", 0, 50, N_("The speed gained by following a car closely."))
    straightening: float = setting(
        0.9, "/s", 0, 10, N_("How much a car lines up with the road when nobody steers.")
    )
    coin_reach: float = setting(2.4, "m", 0.5, 15, N_("How near a coin must be to be picked up."))
    loop_speed: float = setting(
        15.0, "m/s", 4, 60, N_("The least speed that a loop carries round.")
    )
    box_cost: float = setting(8.0, "%", 0, 60, N_("The speed that hitting one box costs."))
    nitro_time: float = setting(2.5, "s", 0.1, 20, N_("How long a nitro pad pushes for."))
    fragility: float = setting(3.0, "%", 0, 20, N_("The damage done by each m/s of an impact."))
    traffic: int = setting(45, "", 0, 120, N_("How many cars drive around town."))
    traffic_speed: float = setting(11.0, "m/s", 1, 30, N_("How fast the traffic goes."))
    green_time: float = setting(8.0, "s", 1, 30, N_("How long a light stays green."))
    police_sight: float = setting(150.0, "m", 10, 400, N_("How far the police can see."))
