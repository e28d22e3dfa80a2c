"""What a game gives the shell. Each game's `game.py` fills in one `Game`."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from pygame import Surface

from game.audio.mixer import Mixer
from game.engine.actions import Action, Button, Pointer
from game.engine.card import Card, Record
from game.engine.events import Event
from game.engine.geometry import Point
from game.engine.intents import Intent, Wishes
from game.engine.settings import Settings
from game.engine.watch import Memory, Watch
from game.engine.world import Start, World
from game.ui.gui import Gui
from game.ui.labels import Labels
from game.ui.lobby import Desk, Lobby
from game.ui.signals import Poke


@dataclass(frozen=True, slots=True)
class Frame:
    """What a view may know besides the world."""

    seconds: float  # of game time since the last frame: 0 while paused, less in slow motion
    blend: float  # how far to draw between the last two ticks
    labels: Labels
    quality: int = 2
    calm: bool = False  # the player wants no shaking or flashing
    best: Record | None = None  # their record when the run began


class View[W: World]:
    """Draws one run. It may keep particles and a camera, and never changes the world."""

    def __init__(self, world: W) -> None:
        pass

    def react(self, event: Event, world: W) -> None:
        """Starts whatever an event should look like."""

    def draw(self, screen: Surface, world: W, frame: Frame) -> None:
        """Covers the whole screen with the world."""
        raise NotImplementedError

    def draw_xray(self, screen: Surface, world: W, frame: Frame) -> None:
        """Adds what the rules see."""
        raise NotImplementedError

    def draw_hud(self, screen: Surface, world: W, frame: Frame) -> None:
        raise NotImplementedError

    def to_world(self, x: float, y: float) -> Point:
        """The point of the world that is under a pixel."""
        return x, y

    def poke(self, poke: Poke, world: W) -> Intent | None:
        """An intent, if the HUD takes this click or touch for itself."""
        return None

    def ask(self, gui: Gui, world: W) -> Intent | None:
        """Draws widgets over the game while it goes on. An open text field takes the keys."""
        return None

    def watch(self) -> Watch:
        """Live values of the drawing, such as the camera's."""
        return {}


@dataclass(frozen=True, slots=True, kw_only=True)
class Game[W: World]:
    card: Card
    actions: tuple[Action, ...]
    settings: type[Settings]
    begin: Callable[[Start, Any, Any], W]  # given this game's settings and the player's save
    step: Callable[[W], None]
    view: Callable[[W], View[W]]
    hear: Callable[[Mixer, Event, W], None]
    watch: Callable[[W], Watch]
    pilot: Callable[[], Callable[[W], Wishes]]  # makes the pilot of one run
    outcome: Callable[[W], Sequence[str]]  # the end screen's title, then its lines
    records: Callable[[W], Mapping[str, Record]]  # what the run has achieved so far, by board

    hum: Callable[[Mixer, W], None] | None = None  # asks for loops and music, on every frame
    # Adds the events since the last call to a save that has just been read: add, do not assign,
    # since another tab may be playing too.
    remember: Callable[[Any, Sequence[Event], W], None] | None = None
    resumable: type[W] | None = None  # the world's class, if a run can be left and continued
    lobby: Callable[[Desk], Lobby] = Lobby
    situations: Mapping[str, Callable[[W], None]] = field(default_factory=dict)  # for `start=`
    memory: Callable[[W], Memory] | None = None
    # The actions that have on-screen controls at this moment, if not all of them.
    touch: Callable[[W], tuple[Action, ...]] | None = None
    again: tuple[Button, ...] = ()  # buttons that also start again from the end screen
    onward: Callable[[W], Start | None] = lambda _world: None  # the level after this one, if won
    end_delay: float = 0.8  # seconds for which the view has the screen after the last tick
    has_quality: bool = False
    # If its maps differ: the actions of each, and the settings that it has no use for.
    actions_on: Mapping[str, tuple[Action, ...]] = field(default_factory=dict)
    unused_settings: Mapping[str, Collection[str]] = field(default_factory=dict)
    homes: Mapping[str, str] = field(default_factory=dict)  # the map of a situation that has one

    def on(self, board: str) -> Game[W]:
        """The same game, with only the actions of one map."""
        return replace(self, actions=self.actions_on.get(board, self.actions))

    @property
    def pointer(self) -> Pointer | None:
        return next((action for action in self.actions if isinstance(action, Pointer)), None)
