"""The whole shell on a host whose input and clock a test controls."""

from game.host.base import Host, Silence
from game.shell.app import App
from game.shell.entrance import Loading
from game.shell.options import Options
from game.ui.signals import Key, Link, Poke


class Recorder(Silence):
    def __init__(self):
        self.started, self.looping, self.silent = [], {}, False

    def start(self, buffer, loop, playing):
        self.started.append(playing)
        if loop:
            self.looping[len(self.started)] = playing
        return len(self.started)

    def adjust(self, voice, playing):
        self.looping[voice] = playing

    def stop(self, voice):
        del self.looping[voice]

    def hush(self, silent):
        self.silent = silent


class Session(Host):
    def __init__(self, link="", storage=None, page=None):
        super().__init__()
        self.storage = storage or self.storage
        self.speaker, self.page = Recorder(), page
        self.time, self.waiting, self.files, self.reports = 0.0, [], {}, []
        self.app = App(self, Options())
        self.send(Link(link))

    def now(self):
        return self.time

    def poll(self):
        signals, self.waiting = self.waiting, []
        return signals

    def offer_file(self, name, data):
        self.files[name] = data
        return ""

    def report(self, details):
        self.reports.append(details)

    @property
    def top(self):
        return self.app.screens[-1]

    @property
    def screen(self):
        return type(self.top).__name__

    @property
    def world(self):
        return self.app.play.world

    def wait(self, seconds, rate=30):
        for _frame in range(round(seconds * rate)):
            self.time += 1 / rate
            self.app.frame()

    def send(self, *signals):
        self.waiting += signals
        self.wait(2 / 60, 60)
        while isinstance(self.top, Loading):
            self.wait(4 / 60, 60)

    def press(self, *codes):
        """Taps keys, each within one frame. A letter stands for its key on a US keyboard."""
        for name in codes:
            code, letter = (f"Key{name.upper()}", name) if len(name) == 1 else (name, "")
            self.send(Key(code, letter, True), Key(code, letter, False))

    def click(self, x, y):
        self.send(Poke("down", x, y), Poke("up", x, y))

    def until(self, screen, seconds=120):
        for _step in range(seconds * 10):
            if self.screen == screen:
                return
            self.wait(0.1, 10)
        raise TimeoutError(f"{self.screen} is on top; {self.reports}")

    def perform(self, gestures):
        """Gives each list of signals a frame."""
        for signals in gestures:
            self.waiting += signals
            self.wait(1 / 60, 60)
            assert self.reports == []
