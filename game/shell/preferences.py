"""What this computer remembers, whoever is playing."""

from dataclasses import dataclass
from typing import Literal

from game.engine.store import PREFIX

KEY = f"{PREFIX}preferences"

type Volume = Literal[0, 1, 2, 3, 4, 5]
LOUDEST = 5


@dataclass(slots=True)
class Preferences:
    player: str = ""
    language: Literal["fr", "en"] | None = None  # None follows the system
    music: Volume = 3
    effects: Volume = 4
    music_on: bool = True
    effects_on: bool = True
    quality: Literal[0, 1, 2, 3] | None = None  # None leaves it to the governor
