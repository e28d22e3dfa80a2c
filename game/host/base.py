"""What the shell asks of the place where it runs."""

import sys
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Protocol

from pygame import Surface

from game.audio.mixer import Playing, Speaker
from game.audio.synth import Samples
from game.engine.store import MemoryStorage, Storage
from game.ui.gui import Field
from game.ui.signals import Signal


class Page(Protocol):
    """The page's own elements beside the game, known by their id."""

    def fill(self, element: str, markup: str) -> None: ...
    def prepend(self, element: str, markup: str, keep: int) -> None: ...
    def set_values(self, element: str, texts: Sequence[str]) -> None: ...
    def set_language(self, language: str) -> None: ...

    def set_field(self, element: str, text: str) -> None:
        """Changes what an input holds."""

    def show(self, tab: str, key: str, markup: str) -> None:
        """Fills the panel, scrolled as it was the last time that it had this key."""

    def unfold(self) -> None:
        """Opens the panels, if they are folded away."""

    def fetch(self, bundle: str) -> Path | None:
        """The folder of what is loaded on demand, once this bundle is in it. May raise OSError."""

    def call(self, script: str, function: str, *arguments: object) -> None:
        """Calls a function of a script that `fetch` has loaded, with plain data."""

    def address(self) -> str:
        """The page's own, without its options."""
        ...


class Silence:
    def load(self, samples: Samples) -> int:
        return 0

    def start(self, buffer: int, loop: bool, playing: Playing) -> int:
        return 0

    def adjust(self, voice: int, playing: Playing) -> None: ...
    def stop(self, voice: int) -> None: ...
    def hush(self, silent: bool) -> None: ...


class Host:
    """On its own this is the headless host: no input, no sound, and nothing kept."""

    def __init__(self) -> None:
        self.storage: Storage = MemoryStorage()
        self.speaker: Speaker = Silence()
        self.page: Page | None = None
        self.language = "en"
        self.calm = False  # whether the system asks for reduced motion

    def poll(self) -> list[Signal]:
        """What happened since the last frame."""
        return []

    def now(self) -> float:
        """The time of this frame, in seconds."""
        return time.perf_counter()

    def show(self, screen: Surface) -> None:
        pass

    def catalogue(self, language: str) -> bytes:
        from game.locale.catalogue import compiled

        return compiled(language)

    def hold_field(self, field: Field | None) -> None:
        """Opens, keeps or closes a text field, which reports with `Typed`."""

    def ask_for_files(self) -> str:
        """Lets the player choose files, which come as `Opened`. Returns what to tell them."""
        return ""

    def offer_file(self, name: str, data: bytes) -> str:
        """Hands the player a file. Returns what to tell them."""
        return ""

    def copy(self, text: str) -> None:
        """Puts text on the clipboard."""

    def toggle_full_screen(self) -> None:
        pass

    def close(self) -> None:
        pass

    def report(self, details: str) -> None:
        """Leaves the details of an error where a developer will look."""
        print(details, file=sys.stderr)
