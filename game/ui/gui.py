"""Widgets for keyboard, mouse, touch and gamepad alike.

A screen calls them afresh on every frame, and acts on what they return:

    if gui.button(rect, _("Play")):
        ...
"""

import time
from collections.abc import Mapping
from typing import NamedTuple

from pygame import Rect, Surface, Vector2

from game.audio.mixer import Mixer, Sound
from game.audio.sequencer import melody
from game.audio.synth import triangle
from game.engine.actions import DIRECTIONS, DOWN, LEFT, RIGHT, UP, Button, Trigger
from game.engine.geometry import Point
from game.locale import N_
from game.render.sketch import stamp
from game.render.surfaces import Colour
from game.render.text import Style, fitted, write
from game.ui.hud import panel
from game.ui.icons import icon
from game.ui.labels import Labels
from game.ui.mapper import Mapper
from game.ui.signals import File, Opened, Poke, Signal, Typed
from game.ui.theme import ACCENT, BODY, MUTED, NIGHT, PAPER, RAISED
from game.ui.touch import STEPS

CONFIRM = Button("confirm", N_("Choose"), Trigger("Enter NumpadEnter Space", pad="a start"))
BACK = Button("back", N_("Back"), Trigger("Escape Backspace", pad="b"))
MOVES = [
    Button(name, N_("Move"), trigger)
    for name, trigger in zip(DIRECTIONS, (LEFT, RIGHT, UP, DOWN), strict=True)
]
LABEL = Style(21, PAPER, "title")

TICK = Sound(lambda: 0.25 * melody("E5", 0.05, triangle, 5))
CHOSEN = Sound(lambda: 0.4 * melody("G5 D6", 0.055, triangle, 3))
REFUSED = Sound(lambda: 0.3 * melody("Eb3 Bb2", 0.08))


class Field(NamedTuple):
    """A text field that the host should hold open."""

    rect: Rect
    label: str
    text: str


class Gui:
    def __init__(self, screen: Surface, labels: Labels, mixer: Mixer) -> None:
        self.screen = screen
        self.labels = labels
        self.mixer = mixer
        self.focus = 0  # widgets are numbered in the order they are called
        self.field: Field | None = None
        self.wants_files = False  # set it to have the host ask for files...
        self.files: list[File] = []  # ...which are here for one frame
        self._mapper = Mapper([CONFIRM, BACK, *MOVES])
        self._presses: list[str] = []
        self._sources: list[str] = []
        self._rects: list[Rect] = []
        self._turned = False  # this frame's widgets belong to the screen before
        self._hover: Point | None = None
        self._click: Point | None = None
        self._typed: str | None = None

    def feed(self, signal: Signal) -> None:
        match signal:
            case Poke("down", x, y):
                self._click = self._hover = x, y
            case Poke("move", x, y):
                self._hover = x, y
            case Typed(text):
                self._typed = text
            case Opened(files):
                self.files = files

    def change(self, source: str, level: float) -> None:
        self._mapper.change(source, level)
        self._presses += self._mapper.presses()
        if level:
            self._sources.append(source)

    def begin(self) -> None:
        self._rects, self.field, self._turned = [], None, False

    def end(self) -> None:
        """Moves the focus with the arrows that no widget took."""
        if not self._turned:
            self.focus = min(self.focus, max(0, len(self._rects) - 1))
        for name in self._presses:
            if name in DIRECTIONS and self._rects:
                self._move_focus(Vector2(STEPS[name]))
        self.files = []
        self.forget_input()

    def turn(self, focus: int) -> None:
        """Another screen takes over, with its own focus."""
        self.focus, self._turned = focus, True
        self.forget_input()

    def forget_input(self) -> None:
        self._presses, self._sources = [], []
        self._click = self._hover = self._typed = None

    def take(self, name: str) -> bool:
        """Whether "confirm", "back" or a direction was pressed. Nothing else will see it."""
        if name not in self._presses:
            return False
        self._presses.remove(name)
        return True

    def pressed(self, *sources: str) -> bool:
        """Whether one of these sources, such as "Digit1" or "c", went down."""
        return any(source in self._sources for source in sources)

    def triggered(self, button: Button) -> bool:
        """Whether a control of one of the game's buttons went down, as this player has set them."""
        return self.pressed(*self.labels.keymap.sources(button))

    def clicked(self, rect: Rect) -> bool:
        """Whether the mouse or a finger came down here. Nothing else will see that click."""
        if self._click is None or not rect.collidepoint(self._click):
            return False
        self._click = None
        return True

    def area(self, rect: Rect) -> tuple[bool, bool]:
        """A widget that the caller draws. Returns whether it has the focus, and was chosen."""
        focused = self._enrol(rect)
        chosen = self.clicked(rect) or (focused and self.take("confirm"))
        if chosen:
            self.mixer.play(CHOSEN)
        return focused, chosen

    def button(self, rect: Rect, label: str, symbol: str = "", style: Style = LABEL) -> bool:
        focused, chosen = self.area(rect)
        ink = self._slab(rect, focused)
        style = fitted(label, style._replace(colour=ink), rect.width - (52 if symbol else 20))
        centre = rect.centerx + (14 if symbol else 0), rect.centery
        place = write(self.screen, label, centre, style, "center")
        if symbol:
            stamp(self.screen, icon(symbol, 20, ink), place.x - 17, rect.centery)
        return chosen

    def choice[T](self, rect: Rect, label: str, options: Mapping[T, str], value: T) -> T:
        """One of several values, changed with left and right."""
        focused = self._enrol(rect)
        ink = self._slab(rect, focused)
        left = rect.centerx - 20 if label else rect.x
        dial = Rect(left, rect.y, rect.right - left, rect.height)
        style = fitted(label, BODY._replace(colour=ink), left - rect.x - 20)
        write(self.screen, label, (rect.x + 16, rect.centery), style, "midleft")
        style = fitted(options[value], LABEL._replace(colour=ink), dial.width - 76)
        write(self.screen, options[value], dial.center, style, "center")
        stamp(self.screen, icon("left", 22, ink), dial.x + 22, rect.centery)
        stamp(self.screen, icon("right", 22, ink), dial.right - 22, rect.centery)

        before = self.clicked(dial.move_to(width=dial.width // 3)) or (
            focused and self.take("left")
        )
        after = self.clicked(rect) or (focused and (self.take("right") or self.take("confirm")))
        if before == after:
            return value
        self.mixer.play(TICK)
        values = list(options)
        return values[(values.index(value) + after - before) % len(values)]

    def text_field(self, rect: Rect, label: str, text: str) -> str:
        """Returns the text as it now stands. The host takes the keys while this is called."""
        text = text if self._typed is None else self._typed
        self.field = Field(rect, label, text)
        panel(self.screen, rect, NIGHT, 10, MUTED)
        visible = "".join(filter(str.isprintable, text[-40:]))
        end = write(self.screen, visible, (rect.x + 16, rect.centery), BODY, "midleft")
        if time.monotonic() % 1 < 0.6:
            self.screen.fill(ACCENT, (end.right, rect.y + 10, 2, rect.height - 20))
        return text

    def _enrol(self, rect: Rect) -> bool:
        if self._hover and rect.collidepoint(self._hover):
            self.focus = len(self._rects)
        self._rects.append(rect)
        return self.focus == len(self._rects) - 1

    def _slab(self, rect: Rect, focused: bool) -> Colour:
        """Draws a widget's body, larger when focused, and returns the ink for its text."""
        panel(self.screen, rect.inflate(6, 4) if focused else rect, ACCENT if focused else RAISED)
        return NIGHT if focused else PAPER

    def _move_focus(self, direction: Vector2) -> None:
        here = self._rects[self.focus]
        costs = {}
        for index, rect in enumerate(self._rects):
            gap = Vector2(
                max(0, rect.left - here.right) - max(0, here.left - rect.right),
                max(0, rect.top - here.bottom) - max(0, here.top - rect.bottom),
            )
            if gap.dot(direction) > 0:
                aside = abs(gap.cross(direction)) + abs(rect.centerx - here.centerx) / 100
                costs[index] = gap.dot(direction) + 3 * aside
        if costs:
            self.focus = min(costs, key=costs.__getitem__)
            self.mixer.play(TICK)


def row(area: Rect, count: int, gap: int = 12) -> list[Rect]:
    """An area cut into equal parts, side by side."""
    width = (area.width + gap) // count
    return [
        Rect(area.x + index * width, area.y, width - gap, area.height) for index in range(count)
    ]


def column(first: Rect, count: int, gap: int = 10) -> list[Rect]:
    """A rectangle, and more like it below."""
    return [first.move(0, index * (first.height + gap)) for index in range(count)]
