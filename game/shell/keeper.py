"""Turns a run's events into saved progress."""

from typing import Any

from game.engine.card import Save
from game.engine.events import Event
from game.engine.plain import to_plain
from game.engine.profiles import Profiles
from game.engine.run import Run
from game.engine.world import Phase, World
from game.ui.definition import Game

LONGEST_WAIT = 30.0  # seconds of play between two writes


class Keeper:
    def __init__(self, profiles: Profiles, player: str, game: Game[Any], run: Run[World]) -> None:
        self.player = player
        self.beaten: set[str] = set()  # the boards on which this run set a record
        self._profiles, self._game, self._run = profiles, game, run
        self._events: list[Event] = []
        self._saved_until = run.world.seconds
        self._urgent = False
        self._owns_unfinished = run.world.tick > 0

    def note(self, event: Event) -> None:
        if not self._run.world.practice:
            self._events.append(event)
        self._urgent |= event.saves

    def save_if_due(self) -> None:
        world = self._run.world
        overdue = world.seconds - self._saved_until > LONGEST_WAIT
        if self._urgent or overdue or world.phase is not Phase.PLAY:
            self.save()

    def save(self) -> None:
        world = self._run.world
        if world.seconds == self._saved_until:
            return
        with self._profiles.edit(self.player, self._game.card) as save:
            self._add_to(save, world)
        self._events, self._saved_until, self._urgent = [], world.seconds, False

    def _add_to(self, save: Save, world: World) -> None:
        game = self._game
        if game.remember and (self._events or not world.practice):
            game.remember(save, self._events, world)
        if not world.practice:
            save.runs += self._saved_until == 0
            save.seconds = round(save.seconds + world.seconds - self._saved_until, 2)
            records = game.records(world).items()
            self.beaten |= {board for board, record in records if save.offer(board, record)}
        # An experiment opened from a link must not cost a pupil the run that they had left.
        self._owns_unfinished |= not world.practice or save.unfinished is None
        if game.resumable and self._owns_unfinished:
            save.unfinished = to_plain(world) if world.phase is Phase.PLAY else None
