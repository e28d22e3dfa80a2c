"""A drawing whose labels are written in both languages."""

from typing import override

from game.shell.notebook.drawing import Anchor, Drawing
from web.notebook.prose import say


class Figure(Drawing):
    @override
    def text(
        self, x: float, y: float, words: str, tone: str = "ink", anchor: Anchor = "middle"
    ) -> None:
        super().text(x, y, say(*words.split("|")) if "|" in words else words, tone, anchor)
