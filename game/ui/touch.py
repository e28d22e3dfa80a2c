"""On-screen controls for fingers, laid out from a game's table of actions."""

import math
from functools import lru_cache

from pygame import Rect, Surface

from game.engine.actions import Action
from game.locale import _
from game.render.sketch import disc
from game.render.surfaces import HEIGHT, WIDTH
from game.render.text import fitted, rendered
from game.ui.icons import icon
from game.ui.signals import Poke
from game.ui.theme import HUD_SMALL

type Place = tuple[int, int, int]  # a centre and a radius

CROSS = (130, HEIGHT - 135)
CROSS_REACH = 150
ARM = 68
STEPS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
ARMS = {name: (CROSS[0] + ARM * x, CROSS[1] + ARM * y, 42) for name, (x, y) in STEPS.items()}
LEAN = math.sin(math.radians(25))  # a thumb this far off one direction also presses the next
# The first two buttons are large and under the thumb; the others fill rows above them.
PLACES = [(WIDTH - 75, HEIGHT - 130, 52), (WIDTH - 190, HEIGHT - 105, 46)] + [
    (WIDTH - 44 - 70 * column, HEIGHT - 228 - 68 * row, 31)
    for row in range(3)
    for column in range(4)
]


class TouchControls:
    def __init__(self) -> None:
        self.places: dict[str, Place] = {}  # of the controls on offer
        self._actions: tuple[Action, ...] = ()
        self._known: dict[str, Place] = {}  # a button that goes away comes back to the same place
        self._fingers: dict[int, set[str]] = {}  # those that came down on a control

    def offer(self, actions: tuple[Action, ...]) -> None:
        """Shows the controls of these actions, and no others."""
        if actions == self._actions:
            return
        self._actions = actions
        names = [t.touch for action in actions for t in action.triggers() if t.touch]
        for name in names:
            taken = len(self._known.keys() - ARMS)
            self._known.setdefault(name, ARMS.get(name) or PLACES[taken])
        self.places = {name: self._known[name] for name in names}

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
        return {f"touch:{n}": float(n in held) for n in self._known}

    def draw(self, screen: Surface) -> None:
        held = set().union(*self._fingers.values())
        for name, place in self.places.items():
            screen.fblits(_control(name, _(name), place, name in held))

    def _under(self, x: float, y: float) -> set[str] | None:
        for caption, (centre_x, centre_y, radius) in self.places.items():
            if caption not in ARMS and math.hypot(x - centre_x, y - centre_y) < radius + 4:
                return {caption}
        dx, dy = x - CROSS[0], y - CROSS[1]
        pushes = {
            name: dx * sx + dy * sy for name, (sx, sy) in STEPS.items() if name in self.places
        }
        distance = math.hypot(dx, dy)
        tall = "up" in pushes or "down" in pushes
        if not pushes or distance > CROSS_REACH or (not tall and abs(dy) > ARM):
            return None
        return {name for name, push in pushes.items() if push > max(12, distance * LEAN)}


@lru_cache(64)
def _control(name: str, caption: str, place: Place, held: bool) -> list[tuple[Surface, Rect]]:
    x, y, radius = place
    style = fitted(caption, HUD_SMALL._replace(size=20), 2 * radius - 8)
    pieces = (
        disc(radius, "#ffb627c0" if held else "#10131f78"),
        icon(name, 40) if name in ARMS else rendered(caption, style),
    )
    return [(piece, piece.get_rect(center=(x, y))) for piece in pieces]
