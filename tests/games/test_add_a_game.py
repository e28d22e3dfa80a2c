"""The game on the contributor's page is taken from the page, and must pass as any other does."""

import re
import sys
from importlib import import_module
from pathlib import Path

import pytest

from game import games
from game.engine.world import Phase
from tests import test_every_game as every_game
from tests.playing import Player

PAGE = (Path(__file__).parents[2] / "docs/add-a-game.md").read_text(encoding="utf-8")


@pytest.fixture(scope="module", autouse=True)
def _catch(tmp_path_factory):
    root = tmp_path_factory.mktemp("games")
    (root / "catch").mkdir()
    for path, source in re.findall(r"```python\n# game/games/(\S+)\n(.*?)```", PAGE, re.DOTALL):
        (root / path).write_text(source, encoding="utf-8")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(games, "__path__", [*games.__path__, str(root)])
        patch.setitem(games.CARDS, "catch", import_module("game.games.catch").CARD)
        yield
    for name in [name for name in sys.modules if name.startswith("game.games.catch")]:
        del sys.modules[name]


def test_the_pilot_catches_stars_and_one_miss_ends_the_game():
    player = Player("catch")
    player.fly(20)
    player.wait(20)
    assert player.world.phase is Phase.LOST
    assert player.game.records(player.world)[""].stars == len(player.events) > 10


@pytest.mark.parametrize("check", [name for name in vars(every_game) if name.startswith("test_")])
def test_it_passes_what_every_game_must(check, pytestconfig):
    test = getattr(every_game, check)
    test(*("catch", "", pytestconfig)[: test.__code__.co_argcount])
