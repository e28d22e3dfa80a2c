"""Every ranking of a group of players: this computer's, or a class's from their files."""

import math
from collections.abc import Sequence
from typing import TYPE_CHECKING, override

from pygame import Rect

from game.engine.profile_file import Work
from game.engine.profiles import RANKED, Rank, ranking
from game.games import CARDS
from game.locale import _
from game.shell.podium import ROW, draw_ranking
from game.shell.screen import Sheet

if TYPE_CHECKING:
    from game.shell.app import App


def rankings(works: Sequence[Work]) -> dict[str, list[Rank]]:
    """The rankings that have anyone in them, by title."""
    found = {}
    for game, card in CARDS.items():
        saves = [(work.name, work.saves[game]) for work in works if game in work.saves]
        for board in card.maps or [""]:
            title = _(card.title) + (f" · {_(card.maps[board])}" if len(card.maps) > 1 else "")
            found[title] = ranking(saves, board)
    return {title: ranks for title, ranks in found.items() if ranks}


class Rankings(Sheet):
    def __init__(self, app: App, title: str, works: Sequence[Work], player: str | None) -> None:
        super().__init__(app)
        self._title, self._player = title, player
        self._pages: list[tuple[str, list[Rank], int]] = [
            (f"{name} ({page + 1})" if len(ranks) > RANKED else name, ranks, page * RANKED)
            for name, ranks in rankings(works).items()
            for page in range(math.ceil(len(ranks) / RANKED))
        ] or [("—", [], 0)]
        self._page = 0

    @override
    def frame(self, seconds: float) -> None:
        room = self.sheet(self._title, 680, 520)
        titles = {number: page[0] for number, page in enumerate(self._pages)}
        self._page = self.gui.choice(room.move_to(height=42), "", titles, self._page)
        _title, ranks, first = self._pages[self._page]
        table = Rect(room.x, room.y + 52, room.width, RANKED * ROW + 8)
        draw_ranking(self.app.screen, table, ranks, self._player, first)
        self.back_button(room)
