import os

os.environ |= {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}

import pytest
from hypothesis import settings

from game import locale
from game.locale.catalogue import compiled

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")

ENGLISH = compiled("en")


def pytest_addoption(parser):
    parser.addoption("--random-seconds", type=int, default=12, help="of random input in each map")


@pytest.fixture(autouse=True)
def _english():
    locale.speak("en", ENGLISH)
