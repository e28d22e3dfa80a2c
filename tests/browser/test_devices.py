"""Every game, from its start screen into play, with each device alone."""

import pytest

from game.engine.actions import ON_REQUEST, Axis, Button
from game.games import NAMES
from game.shell.loader import load
from game.ui.devices import PAD_BUTTONS
from tests.keyboards import AZERTY, QWERTY, QWERTZ, find

PADS = "window.pads = []; navigator.getGamepads = () => pads"
# Notes every intent that reaches the rules.
LISTEN = """
from game.engine.run import Run
heard, tick = set(), Run.tick
Run.tick = lambda run, given: heard.update(i.name for i in given if i.value) or tick(run, given)
"""


class Hands:
    def __init__(self, tab):
        self.tab, self._browser = tab, tab.page.context.new_cdp_session(tab.page)

    def key(self, code, letter):
        for kind in ("keyDown", "keyUp"):
            event = {"type": kind, "code": code, "key": letter or code}
            self._browser.send("Input.dispatchKeyEvent", event)

    def touch(self, x, y):
        self.tab.page.touchscreen.tap(*self.tab.place(x, y))

    def pad(self, name):
        for held in (name, None):
            buttons = [{"value": int(button == held)} for button in PAD_BUTTONS]
            self.tab.page.evaluate("buttons => pads[0] = {buttons, axes: []}", buttons)
            self.tab.frames(2)

    def expect(self, actions):
        self.tab.frames(4)
        heard = self.tab.python("[heard.pop() for _ in list(heard)]")
        assert heard
        assert {action.name for action in actions} <= set(heard)


def enter(tab, name, confirm):
    """Takes the first choice on each of the game's start screens."""
    tab.page.evaluate("link => location.hash = link", f"game={name}&quality=0")
    tab.until(f"s.game === '{name}' && s.phase === 'menu'")
    tab.until_screen("Entrance")
    for _screen in range(5):
        tab.frames()
        if tab.state()["phase"] == "menu":
            confirm()
    tab.until("s.tick > 0")


def main_actions(name):
    return [a for a in load(name).actions if isinstance(a, Axis | Button) and a not in ON_REQUEST][
        :3
    ]


@pytest.fixture
def hands(open_tab):
    tab = open_tab(script=PADS, has_touch=True, viewport={"width": 740, "height": 360})
    tab.page.evaluate("code => void capot.pyodide.runPython(code)", LISTEN)
    return Hands(tab)


def test_every_game_answers_to_each_device(hands):
    tab = hands.tab
    for name in NAMES:
        actions = main_actions(name)
        triggers = [action.triggers()[0] for action in actions]
        enter(tab, name, lambda: hands.pad("a"))
        for trigger in triggers:
            if trigger.pad.split()[0] in PAD_BUTTONS:
                hands.pad(trigger.pad.split()[0])
        hands.expect(
            a for a, t in zip(actions, triggers, strict=True) if t.pad.split()[0] in PAD_BUTTONS
        )

        for layout in (AZERTY, QWERTY, QWERTZ):
            for trigger in triggers:
                keys = [key for key in trigger.keys.split() if key != "Mouse"]
                hands.key(*find(keys[-1], layout))
            hands.expect(actions)

        hands.touch(480, 200)  # some games are played on the picture itself
        places = tab.python("app.play.cockpit.touch.places")
        touched = [a for a, t in zip(actions, triggers, strict=True) if t.touch in places]
        for action in touched:
            hands.touch(*places[action.triggers()[0].touch][:2])
        hands.expect(touched)
