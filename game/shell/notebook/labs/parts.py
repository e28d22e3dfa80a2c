"""What a lab is made of."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from game.audio.synth import Samples
from game.engine.watch import Reading
from game.locale import Phrase, _, shown
from game.shell.notebook.drawing import Drawing

type Values = Mapping[str, Any]
type Result = tuple[Drawing, list[Reading]]


class Slider(NamedTuple):
    label: Phrase
    low: float
    high: float
    step: float
    unit: str = ""
    names: tuple[Phrase, ...] = ()  # of its positions, if they are not numbers

    def text(self, value: float) -> str:
        if self.names:
            return _(self.names[int(value)])
        return f"{shown(float(value))} {self.unit}".replace(" °", "°")


class Field(NamedTuple):
    label: Phrase
    longest: int


class Lab(NamedTuple):
    controls: dict[str, Slider | Field]  # a lesson gives them their first values
    draw: Callable[[Values], Result]
    sound: Callable[[Values], Samples] | None = None
