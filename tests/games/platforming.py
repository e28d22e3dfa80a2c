"""Small scenes for the platformer's tests."""

from game.games.platformer.rules import creatures
from game.games.platformer.rules.actions import AIM, CLICK, SLOT
from game.games.platformer.rules.cells import BLOCK, GROUND_ROW, centre_of
from game.games.platformer.rules.items import SLOTS
from game.games.platformer.rules.terrain.plan import FLAT
from tests.playing import Player

GROUND = GROUND_ROW * BLOCK
AHEAD = 11  # the column that the hero's front touches on the lawn


class Lawn(Player):
    """Sixty columns of bare grass, and a hero whose front touches column 11."""

    def __init__(self, item=None, cells=None, **settings):
        super().__init__("platformer", **settings)
        world = self.world
        world.changed = dict.fromkeys(range(90), FLAT)
        world.creatures.clear()
        world.hero.x = AHEAD * BLOCK - 26
        for (column, row), cell in (cells or {}).items():
            world.put(column, row, cell)
        if item:
            self.take(item)

    @property
    def hero(self):
        return self.world.hero

    def take(self, item):
        self.tap(SLOT, SLOTS.index(item))

    def add(self, kind, column, health=None):
        creatures.spawn(self.world, kind, (column, GROUND_ROW))
        creature = self.world.creatures[-1]
        creature.health = health or creature.health
        return creature

    def click(self, column, row):
        self.tick({AIM: centre_of(column, row), CLICK: 1.0})
        self.tick({AIM: (0.0, 0.0)})

    def refusal(self):
        """The reason given since last asked, or "" if nothing was refused."""
        reasons = [event.reason for event in self.events if hasattr(event, "reason")]
        self.events.clear()
        return " ".join(reasons)

    def highest(self, wishes, seconds):
        """How far above the grass his feet get."""
        top = self.hero.y
        for _tick in range(round(seconds * 120)):
            self.tick(wishes)
            top = min(top, self.hero.y)
        return GROUND - top
