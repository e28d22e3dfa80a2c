"""Plays a game's rules in a test, through intents and ticks."""

from game.engine.clock import ticks
from game.engine.run import Run
from game.engine.world import Phase, Start
from game.shell.launch import autopilot, begin
from game.shell.loader import load
from game.shell.options import Options


class Player:
    def __init__(
        self, name, seed=1, board=None, *, start="", save=None, choices=None, edits=None, **settings
    ):
        game = load(name, edits)
        where = Start(seed, board or game.card.first_map, choices or {})
        self.run = Run(begin(game, where, Options(start=start, settings=settings), save), game.step)
        self.game = game.on(self.world.start.map)
        self.pilot = autopilot(self.game)
        self.events = []

    @property
    def world(self):
        return self.run.world

    def tick(self, wishes=None):
        """One tick with these actions held, and all others let go."""
        self.events += self.run.tick(
            self.world.controls.intents_for(wishes or {}, self.game.actions)
        )

    def hold(self, wishes, seconds):
        for _tick in range(ticks(seconds)):
            if self.world.phase is Phase.PLAY:
                self.tick(wishes)

    def wait(self, seconds):
        self.hold({}, seconds)

    def tap(self, action, value=1.0):
        self.tick({action: value})
        self.tick()

    def fly(self, seconds, until=lambda world: False):
        """Lets the pilot play, until the game ends at the latest."""
        for _tick in range(ticks(seconds)):
            if self.world.phase is not Phase.PLAY or until(self.world):
                break
            self.events += self.run.tick(self.pilot(self.world))

    def seen(self, kind):
        return [event for event in self.events if isinstance(event, kind)]
