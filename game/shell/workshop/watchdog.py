"""Stops code that never ends. A page has one thread, so Python has to interrupt itself."""

import builtins
import math
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from types import CodeType, FrameType
from typing import NoReturn

from game.shell.loader import EDITED

TOOL = 4  # a slot of `sys.monitoring` that no debugger or profiler claims
GLANCE = 8  # turns of loops between two looks at the clock
SUSPICIOUS = 0.2  # seconds into a frame
LONGEST_LOOP = 1.1  # seconds more, for any one call of an edited function to go round


class EndlessLoop(BaseException):
    """Not an `Exception`, which the pupil's code might be catching."""

    def __init__(self, code: CodeType, offset: int) -> None:
        self.file = code.co_filename
        lines = (line for start, end, line in code.co_lines() if start <= offset < end)
        self.line = next(lines, None) or code.co_firstlineno


class WaitedError(Exception):
    """`sleep` and `input` would freeze the page where nothing can interrupt them."""


def _refuse_to_wait(*_arguments: object) -> NoReturn:
    raise WaitedError


class Watchdog:
    def __init__(self) -> None:
        self._began, self._patience = math.inf, 0.0
        self._turns = 0
        self._looping: dict[FrameType, float] = {}  # since when

    @contextmanager
    def watching(self, patience: float) -> Iterator[None]:
        """Gives the games' code this many seconds in all, and a pupil's own loops fewer."""
        if sys.monitoring.get_tool(TOOL) is None:
            events = sys.monitoring.events
            sys.monitoring.use_tool_id(TOOL, "watchdog")
            sys.monitoring.register_callback(TOOL, events.JUMP, self._jumped)
            sys.monitoring.register_callback(TOOL, events.PY_START, self._called)
            sys.monitoring.set_events(TOOL, events.JUMP | events.PY_START)
        self._began, self._patience = time.perf_counter(), patience
        waits = time.sleep, builtins.input
        time.sleep = builtins.input = _refuse_to_wait
        try:
            yield
        finally:
            time.sleep, builtins.input = waits
            self._began = math.inf
            self._looping.clear()

    def rest(self) -> None:
        """Watching slows the games a little, so it ends with the pupil's run."""
        if sys.monitoring.get_tool(TOOL) is not None:
            sys.monitoring.free_tool_id(TOOL)

    def _jumped(self, code: CodeType, offset: int, target: int) -> object:
        file = code.co_filename
        edited = file.startswith(EDITED)
        if target > offset or not (edited or "/game/games/" in file or "/game/world3d/" in file):
            return sys.monitoring.DISABLE
        if spent := self._spent():
            since = self._looping.setdefault(sys._getframe(1), spent) if edited else spent
            if spent - since > LONGEST_LOOP or spent > self._patience:
                raise EndlessLoop(code, target)
        return None

    def _called(self, code: CodeType, offset: int) -> object:
        """A function that calls itself twice can run for years without a single loop."""
        if not code.co_filename.startswith(EDITED):
            return sys.monitoring.DISABLE
        if self._spent() > self._patience:
            raise EndlessLoop(code, offset)
        return None

    def _spent(self) -> float:
        """The seconds that this frame has taken, once they are suspicious, and 0 until then."""
        self._turns += 1
        if self._turns < GLANCE:
            return 0.0
        spent = time.perf_counter() - self._began
        if spent < SUSPICIOUS:
            self._turns = 0
            return 0.0
        return spent
