"""On-screen controls for fingers, laid out from a game's table of actions."""

import math
from collections.abc import Iterable

from pygame import Surface

from game.engine.actions import DIRECTIONS, Action
from game.locale import _
from game.render.sketch import disc, stamp
from game.render.surfaces import HEIGHT, WIDTH
from game.render.text import fitted, write
from game.ui.icons import icon
from game.ui.signals import Poke
from game.ui.theme import HUD_SMALL

CROSS = (130, HEIGHT - 135)
CROSS_REACH = 150
ARM = 68
STEPS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
LEAN = math.sin(math.radians(25))  # a thumb this far off one direction also presses the next
# The first two buttons are large and under the thumb; the others fill rows above them.
PLACES = [(WIDTH - 75, HEIGHT - 130, 52), (WIDTH - 190, HEIGHT - 105, 46)] + [
    (WIDTH - 44 - 70 * column, HEIGHT - 228 - 68 * row, 31)
    for row in range(4)
    for column in range(3)
]


class TouchControls:
    def __init__(self, actions: Iterable[Action]) -> None:
        names = [t.touch for action in actions for t in action.triggers() if t.touch]
        captions = dict.fromkeys(name for name in names if name not in DIRECTIONS)
        self._directions = [name for name in DIRECTIONS if name in names]
        self._buttons = {caption: PLACES[index] for index, caption in enumerate(captions)}
        self.places = self._buttons | {
            name: (CROSS[0] + ARM * STEPS[name][0], CROSS[1] + ARM * STEPS[name][1], 42)
            for name in self._directions
        }
        self._fingers: dict[int, set[str]] = {}  # those that came down on a control

    def feed(self, poke: Poke) -> bool:
        """Follows a finger, and says whether it belongs to these controls."""
        under = self._under(poke.x, poke.y)
        if poke.finger is None or not (poke.finger in self._fingers or poke.kind == "down"):
            return False
        if poke.kind == "up":
            del self._fingers[poke.finger]
        elif poke.kind == "move" or under is not None:
            self._fingers[poke.finger] = under or set()
        else:
            return False
        return True

    def release(self) -> None:
        self._fingers.clear()

    def levels(self) -> dict[str, float]:
        held = set().union(*self._fingers.values())
        return {f"touch:{n}": float(n in held) for n in (*self._directions, *self._buttons)}

    def draw(self, screen: Surface) -> None:
        levels = self.levels()
        for name, (x, y, radius) in self.places.items():
            colour = "#ffb627c0" if levels[f"touch:{name}"] else "#10131f78"
            stamp(screen, disc(radius, colour), x, y)
            if name in DIRECTIONS:
                stamp(screen, icon(name, 40), x, y)
            else:
                style = fitted(_(name), HUD_SMALL._replace(size=20), 2 * radius - 8)
                write(screen, _(name), (x, y), style, "center")

    def _under(self, x: float, y: float) -> set[str] | None:
        for caption, (centre_x, centre_y, radius) in self._buttons.items():
            if math.hypot(x - centre_x, y - centre_y) < radius + 4:
                return {caption}
        dx, dy = x - CROSS[0], y - CROSS[1]
        pushes = {name: dx * STEPS[name][0] + dy * STEPS[name][1] for name in self._directions}
        distance = math.hypot(dx, dy)
        tall = "up" in pushes or "down" in pushes
        if not pushes or distance > CROSS_REACH or (not tall and abs(dy) > ARM):
            return None
        return {name for name, push in pushes.items() if push > max(12, distance * LEAN)}
