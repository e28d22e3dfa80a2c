"""The figures of a battle that a pupil can change."""

from dataclasses import dataclass

from game.engine.settings import Settings, setting
from game.locale import N_


@dataclass(slots=True)
class BattleSettings(Settings):
    shell_speed: float = setting(160.0, "m/s", 30, 400, N_("How fast a shell leaves the gun."))
    shell_gravity: float = setting(4.9, "m/s²", 0, 30, N_("How hard shells are pulled down."))
    aim_pull: float = setting(
        0.04, "rad/s", 0, 2, N_("How fast your turret follows a locked enemy by itself.")
    )
    aim_ahead: float = setting(
        1.0, "×", 0, 2, N_("How far ahead of a moving enemy your gun aims. 0 aims straight at it.")
    )
    computer_reload: float = setting(
        3.2, "s", 0.5, 20, N_("How long the computer's tanks take to reload.")
    )
    computer_error: float = setting(
        0.012, "rad", 0, 0.2, N_("How far off the computer's tanks may aim.")
    )
    own_health: int = setting(16, "", 1, 99, N_("The hits that your tank can take."), restart=True)
    tank_health: int = setting(
        4, "", 1, 99, N_("The hits that the other tanks can take."), restart=True
    )
    soldiers: int = setting(
        12, "", 0, 60, N_("How many soldiers each side starts with."), restart=True
    )
    soldier_health: int = setting(3, "", 1, 99, N_("The bullets that a new soldier can take."))
    healing_delay: float = setting(5.0, "s", 0, 60, N_("How long after a hit you start to heal."))
    wall_damage: float = setting(1.0, "×", 0, 10, N_("Multiplies the damage done to walls."))
    typos: int = setting(
        2, "", 0, 2, N_("How many wrong letters are forgiven in a long word of an order.")
    )
