"""Short messages that show for a moment, such as why an action was refused."""

from pygame import Surface

from game.ui import hud

TOP = 96
MOST = 2


class Toasts:
    def __init__(self) -> None:
        self.left: dict[str, float] = {}  # seconds, by message

    def show(self, text: str) -> None:
        if text:
            self.left[text] = 1.5 + len(text) / 25
            self.left = dict(list(self.left.items())[-MOST:])

    def clear(self) -> None:
        self.left.clear()

    def draw(self, screen: Surface, seconds: float) -> None:
        if not self.left:
            return
        y = TOP
        for text in self.left:
            y = hud.bubble(screen, text, y).bottom + 6
        self.left = {text: left - seconds for text, left in self.left.items() if left > seconds}
