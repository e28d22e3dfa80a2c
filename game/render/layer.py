"""A HUD that is worked out a few times a second, and only copied on the frames in between."""

from collections.abc import Callable, Iterable
from typing import Any, Concatenate, override

from pygame import Rect, Surface

BRISK, LEISURELY = 0.1, 0.2  # seconds: for dials and clocks, which show tenths; for panels and maps


class Layer(Surface):
    """It stands in for the screen, and notes what is blitted where. `pygame.draw` is lost on it."""

    def __init__(self, every: float = BRISK) -> None:
        super().__init__((0, 0))
        self.stale = True  # set this when something has happened that must show at once
        self._blits: list[Any] = []
        self._every, self._age = every, 0.0

    def draw[**P](
        self,
        screen: Surface,
        seconds: float,
        paint: Callable[Concatenate[Surface, P], object],
        *arguments: P.args,
        **options: P.kwargs,
    ) -> None:
        """Does what `paint(screen, *arguments)` would, and at once while time stands still."""
        turns, self._age = divmod(self._age + seconds, self._every)
        if turns or self.stale or not seconds:
            self.stale, self._blits = False, []
            paint(self, *arguments, **options)
        screen.blits(self._blits, False)

    @override
    def blit(
        self, source: Surface, dest: Any = (0, 0), area: Any = None, special_flags: int = 0
    ) -> Rect:
        self._blits.append((source, dest, area, special_flags))
        return Rect(dest[0], dest[1], *source.size)

    @override
    def fblits(self, blit_sequence: Iterable[Any], special_flags: int = 0, /) -> None:
        self._blits += [(source, dest, None, special_flags) for source, dest in blit_sequence]
