"""Sets up small battles, and works the player's keys."""

import math
import sys

from game.engine.clock import ticks
from game.engine.geometry import clamp, wrap_angle
from game.world3d.rules.compass import bearing
from tests.playing import Player

OPEN = (0, 600)  # level ground with nothing on it, in front of Blue's camp


def part(name):
    """A module of the game as it is now loaded: other tests load it again with edits."""
    return sys.modules[f"game.games.tanks.{name}"]


class Commander(Player):
    def __init__(self, seed=1, *, alone=False, **options):
        """With `alone`, nobody is left but the player, their vehicles and one far red tank."""
        super().__init__("tanks", seed, **options)
        self.keys = {action.name: action for action in self.game.actions}
        if alone:
            self.world.arrivals.clear()
            for unit in list(self.world.units.values()):
                if unit.name == "Requin":
                    self.put(unit, (-900, -900)).orders.move = part("rules.orders.words").Move.HOLD
                elif unit.computer:
                    self.world.remove(unit)
            for soldier in self.world.soldiers(0) + self.world.soldiers(1):
                self.world.unfile(soldier)
            self.world.infantry = type(self.world.infantry)()
            self.put(self.world.tank, OPEN)

    @property
    def me(self):
        return self.world.player

    def put(self, unit, at, heading=0.0, height=0.0):
        part("situations").put(self.world, unit, at, heading, height)
        return unit

    def add(self, key, at, side=1, heading=None, still=True):
        """A computer unit, which by default neither moves nor fires."""
        muster = part("rules.muster")
        if key in ("rifleman", "rocketeer"):
            unit = muster.enlist_soldier(self.world, side, at, key == "rocketeer")
        else:
            unit = muster.enlist(self.world, key, side, at, heading)
        if still:
            unit.orders.move, unit.orders.may_fire = part("rules.orders.words").Move.HOLD, False
        return unit

    def find(self, key, side=0):
        return next(u for u in self.world.units.values() if u.key == key and u.side == side)

    def sit_in(self, key):
        return part("situations").board(self.world, key)

    def press(self, seconds=0.0, **values):
        """Holds actions, by name; with no time, taps them."""
        wishes = {self.keys[name]: value for name, value in values.items()}
        self.hold(wishes, seconds or 1 / 120)
        self.tick()

    def say(self, text):
        self.press(order=text)

    def heard(self, name):
        return [event for event in self.events if type(event).__name__ == name]

    def refusal(self):
        return self.heard("Refused")[-1].reason

    def go_to(self, goal, within, seconds=60):
        for _tick in range(ticks(seconds)):
            east, south = goal[0] - self.me.x, goal[1] - self.me.z
            if math.hypot(east, south) < within:
                return
            error = wrap_angle(bearing(east, south) - self.me.heading)
            going = abs(error) < 0.6 or self.me.role != "soldier"
            self.tick(
                {self.keys["turn"]: clamp(4 * error, -1, 1), self.keys["drive"]: float(going)}
            )
        raise AssertionError(f"stuck at {self.me.x:.0f}, {self.me.z:.0f}")

    def stop(self):
        while abs(self.me.speed) > 0.5:
            self.tick({self.keys["drive"]: -math.copysign(1, self.me.speed)})
