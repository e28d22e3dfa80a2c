import os
import random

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


@pytest.fixture(autouse=True)
def _same_luck():
    """A run whose link has no seed draws one, and so do the views' particles."""
    random.seed(0)
