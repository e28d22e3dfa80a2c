"""Events: what the rules report. Sound, particles, saves and the journal all listen to them."""

from dataclasses import dataclass
from typing import ClassVar, dataclass_transform

from game.locale import N_, Phrase, _


@dataclass_transform()
class Event:
    """Declare a subclass with its fields and its journal sentence:

        class Landed(Event, says=N_("Landed at {speed:.0f} px/s.")):
            speed: float

    With no sentence it stays out of the journal, as footsteps should. `notice=True` also shows
    the sentence on screen, and `saves=True` marks progress, which is written at once.
    """

    says: ClassVar[str]
    notice: ClassVar[bool]
    saves: ClassVar[bool]

    def __init_subclass__(cls, says: str = "", notice: bool = False, saves: bool = False) -> None:
        cls.says, cls.notice, cls.saves = says, notice, saves
        dataclass(cls)

    def sentence(self) -> str:
        return _(self.says, **vars(self))


class Refused(Event, says="{reason}", notice=True):
    """The player asked for something that the rules do not allow."""

    reason: Phrase


class SettingChanged(Event, says=N_("The setting {name} is now {value}.")):
    name: str
    value: float
