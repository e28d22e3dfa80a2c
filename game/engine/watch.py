"""Live values: what a game shows of itself in the inspector."""

from typing import NamedTuple

from game.locale import N_, Phrase, shown


class Reading(NamedTuple):
    label: Phrase
    value: float | str
    unit: str = ""

    def text(self) -> str:
        value = self.value
        if isinstance(value, bool):
            value = N_("yes") if value else N_("no")
        elif isinstance(value, float):
            return (
                f"{shown(value, '.0f' if abs(value) >= 1000 else '.2f')} {shown(self.unit)}".strip()
            )
        return f"{shown(value)} {shown(self.unit)}".strip()


type Watch = dict[Phrase, list[Reading]]  # readings by the name of their group


class Memory(NamedTuple):
    """A piece of a game's grid, as the numbers that it really holds."""

    left: int
    top: int
    rows: list[list[int]]
    legend: dict[int, tuple[Phrase, str]]  # each number's name and "#rrggbb" colour
    marked: tuple[int, int]  # the player's column and row
