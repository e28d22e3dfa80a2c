"""The whole shell with its panels, on a page that only remembers what it is told."""

import html
import re
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from game.engine.clock import ticks
from game.engine.schoolwork import Notebook
from game.engine.world import Phase
from game.shell.entrance import Loading
from game.shell.launch import autopilot
from game.ui.signals import File, Opened, Panel
from tests.scripted import Session
from web.build.later import sources
from web.build.tools import write_tree
from web.notebook.binder import bind

book = cache(bind)


@cache
def later():
    folder = TemporaryDirectory()
    write_tree(Path(folder.name), sources() | book().screens["fr"] | book().screens["en"])
    return folder


class Page:
    def __init__(self):
        self.slots, self.fields, self.calls = {}, {}, {}
        self.tab, self.fetched, self.offline = "", set(), False

    def show(self, tab, key, markup):
        self.tab, self.fields = tab, {}
        self.slots = {"panel": markup, "strip": self.slots.get("strip", "")}

    def fill(self, element, markup):
        self.slots[element] = markup

    def prepend(self, element, markup, keep):
        self.slots[element] = markup + self.slots.get(element, "")

    def set_field(self, element, text):
        self.fields[element] = text

    def fetch(self, bundle):
        if self.offline:
            raise OSError(bundle)
        self.fetched.add(bundle)
        return Path(later().name)

    def call(self, script, function, *arguments):
        self.calls[function] = arguments

    def address(self):
        return "index.html"

    def set_values(self, element, texts): ...
    def set_language(self, language): ...
    def unfold(self): ...


class Pupil(Session):
    def __init__(self, link="", storage=None):
        later()
        self.clipboard = ""
        super().__init__(link, storage, Page())
        self.do("open", "1")

    def copy(self, text):
        self.clipboard = text

    def report(self, details):
        raise AssertionError(details)

    def send(self, *signals):
        """Stops before a new run's first picture, which many tests have no use for."""
        self.waiting += signals
        self.app.frame()
        while isinstance(self.top, Loading):
            self.app.frame()

    def do(self, command, value="", name=""):
        self.send(Panel(command, str(value), name))

    def open(self, tab, topic=""):
        self.do("tab", tab, topic)

    def open_files(self, **files):
        self.send(Opened([File(f"{name}.json", data) for name, data in files.items()]))

    def sees(self, slot="panel"):
        """The text of a part of the page, once it is up to date."""
        for _frame in range(2):
            self.app.inspector.frame(1)
        return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", self.page.slots[slot])).split())

    @property
    def play(self):
        return self.app.play

    @property
    def notebook(self):
        return self.app.profiles.schoolwork(self.app.player, Notebook)

    def follow(self, number=0):
        """Clicks one of the lesson's links into its game."""
        links = re.findall(r'data-do="go" value="([^"]*)"', self.page.slots["panel"])
        self.do("go", html.unescape(links[number]))

    def edit(self, module, *changes, run=True):
        self.open("workshop")
        self.do("file", f"game.{module}")
        text = self.page.calls["open"][1]
        for old, new in zip(changes[::2], changes[1::2], strict=True):
            assert old in text
            text = text.replace(old, new)
        self.do("edit", text)
        if run:
            self.do("run")

    def steer(self, intents, seconds, until=lambda: False):
        """Plays by hand, without drawing."""
        play = self.play
        for _tick in range(ticks(seconds)):
            if play.world.phase is not Phase.PLAY or until():
                break
            for intent in intents(play.world):
                play.cockpit.mapper.send(intent)
            play.advance(1)

    def hold(self, seconds, until=lambda: False, **wishes):
        actions = self.play.definition.actions
        held = {action: wishes[action.name] for action in actions if action.name in wishes}
        assert len(held) == len(wishes)
        self.steer(lambda world: world.controls.intents_for(held, actions), seconds, until)

    def tap(self, **wishes):
        self.hold(1 / 120, **wishes)
        self.hold(1 / 120)

    def fly(self, seconds, until=lambda: False):
        """Plays as well as the game's pilot does."""
        self.steer(autopilot(self.play.definition), seconds, until)
