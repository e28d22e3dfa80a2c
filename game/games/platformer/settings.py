"""The numbers of the platformer that a pupil may change."""

from dataclasses import dataclass

from game.engine.settings import Settings, setting
from game.locale import N_


@dataclass(slots=True)
class PlatformerSettings(Settings):
    gravity: float = setting(2400.0, "px/s²", 200, 8000, N_("How hard everything is pulled down."))
    jump_speed: float = setting(930.0, "px/s", 200, 2500, N_("The hero's speed at take-off."))
    walk_speed: float = setting(320.0, "px/s", 40, 1500, N_("How fast the hero walks."))
    crawl_speed: float = setting(150.0, "px/s", 20, 1500, N_("How fast the hero moves crouched."))
    fall_speed: float = setting(1400.0, "px/s", 100, 3000, N_("Nothing falls faster than this."))
    jump_cut: float = setting(
        0.45, "", 0, 1, N_("The share of upward speed kept when you let go of jump.")
    )
    jump_buffer: float = setting(
        0.12, "s", 0, 0.5, N_("A jump pressed this long before landing still counts.")
    )
    ledge_grace: float = setting(
        0.1, "s", 0, 1, N_("You can still jump this long after leaving a ledge.")
    )
    camera_lag: float = setting(0.07, "s", 0.01, 1, N_("How long the camera takes to catch up."))
    lives: int = setting(5, "", 1, 99, N_("How many lives a new run starts with."), restart=True)
    dig_reach: float = setting(4.0, "", 2, 20, N_("How many blocks away the hero can dig."))
    damage: float = setting(1.0, "×", 0.1, 50, N_("Multiplies the damage of every weapon."))
    monster_speed: float = setting(1.0, "×", 0, 5, N_("Multiplies the speed of every creature."))
    car_speed: float = setting(520.0, "px/s", 100, 2000, N_("How fast the car drives."))
    ramp_speed: float = setting(620.0, "px/s", 0, 2000, N_("How fast a ramp throws the car up."))
