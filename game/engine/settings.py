"""Settings: the numbers of a game that a pupil may change, each declared once."""

from dataclasses import dataclass, field, fields
from typing import Any, NamedTuple

from game.locale import Phrase, _


class Setting(NamedTuple):
    value: float
    unit: str
    low: float
    high: float
    meaning: Phrase
    restart: bool


def setting[T: (float, int)](
    value: T, unit: str, low: float, high: float, meaning: Phrase, *, restart: bool = False
) -> T:
    """Declares a field of a game's `Settings`. A whole value makes a whole-number setting.

    `restart=True` is for one that is only read as a run begins: its slider then says so.
    """
    declared = Setting(value, unit, low, high, meaning, restart)
    return field(default=value, metadata={"setting": declared})


@dataclass(slots=True)
class Settings:
    """The base of each game's settings."""

    @classmethod
    def declared(cls) -> dict[str, Setting]:
        return {entry.name: entry.metadata["setting"] for entry in fields(cls)}

    @classmethod
    def starting_at(cls, name: str, value: float) -> float:
        """Declares one of its settings again, for a subclass, with another value to begin with."""
        known = cls.declared()[name]
        return setting(
            value, known.unit, known.low, known.high, known.meaning, restart=known.restart
        )

    def change(self, name: str, value: Any) -> None:
        """Sets one value, or raises a ValueError that says what is allowed."""
        known = self.declared().get(name)
        if known is None:
            raise ValueError(_("This game has no setting called “{name}”.", name=name))
        if not known.low <= value <= known.high:
            message = _(
                "The setting “{name}” goes from {low} to {high}, so {value} is not allowed.",
                name=name,
                low=known.low,
                high=known.high,
                value=value,
            )
            raise ValueError(message)
        setattr(self, name, round(value) if isinstance(known.value, int) else float(value))
