"""Signals: what a host reports of the outside world, the same on every host."""

from dataclasses import dataclass
from typing import Literal, NamedTuple


@dataclass(frozen=True, slots=True)
class Key:
    code: str  # its position, named as on a US keyboard: "KeyW", "Digit1", "Space"
    letter: str  # what is printed on it, in lower case, or ""
    down: bool


@dataclass(frozen=True, slots=True)
class Layout:
    """What is printed on the keyboard, by position."""

    letters: dict[str, str]


@dataclass(frozen=True, slots=True)
class Pad:
    """All the gamepads together, in the standard layout. Empty once they are unplugged."""

    buttons: list[float]
    sticks: list[float]  # left x and y, right x and y


@dataclass(frozen=True, slots=True)
class Poke:
    """The mouse or a finger, in the picture's pixels."""

    kind: Literal["down", "move", "up"]
    x: float
    y: float
    finger: int | None = None


@dataclass(frozen=True, slots=True)
class Wheel:
    down: bool


@dataclass(frozen=True, slots=True)
class Typed:
    """The whole text of the open field, after each change."""

    text: str


@dataclass(frozen=True, slots=True)
class Away:
    """The window lost focus, left full screen, was hidden or is closing."""


@dataclass(frozen=True, slots=True)
class Back:
    """The window has focus again."""


@dataclass(frozen=True, slots=True)
class Quit:
    pass


@dataclass(frozen=True, slots=True)
class Link:
    """The part of the page's address after the #."""

    text: str


class File(NamedTuple):
    name: str
    data: bytes  # cut just past the largest size that anything accepts


@dataclass(frozen=True, slots=True)
class Opened:
    files: list[File]


@dataclass(frozen=True, slots=True)
class Panel:
    """A control of the page was used."""

    command: str
    value: str
    name: str = ""  # which one, if several give that command


type Signal = Key | Layout | Pad | Poke | Wheel | Typed | Away | Back | Quit | Link | Opened | Panel
