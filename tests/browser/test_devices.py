"""Every game on a phone on its side, with one device alone.

The players of `tests/outings.py` run inside the page, and each of their gestures comes back here
to be made as a real event. Only the long stretch in the middle of a visit is played at full speed
from within.
"""

import json
from pathlib import Path

import pytest

from game.games import CARDS
from tests.browser.tab import FIND_APP

BOARDS = [
    (name, board)
    for name, card in CARDS.items()
    for board in (card.maps if name == "circuit" else [card.first_map])
]
FULLEST = ("platformer", "circuit", "tanks")
PADS = "window.pads = []; navigator.getGamepads = () => pads"
GESTURES = """
import dataclasses, json, sys
sys.path.append("/tmp")
from tests import outings

def next_gesture():
    signals = next(gestures, None)
    return json.dumps(signals and [[type(s).__name__, *dataclasses.astuple(s)] for s in signals])
"""
NEXT = """async () => {
    await new Promise(requestAnimationFrame);
    return capot.pyodide.runPython("next_gesture()");
}"""


class Phone:
    def __init__(self, tab):
        self.tab, self._browser = tab, tab.page.context.new_cdp_session(tab.page)
        self._corner, far = tab.place(0, 0), tab.place(960, 540)
        self._zoom = (far[0] - self._corner[0]) / 960
        self._fingers = {}
        tab.page.evaluate("capot.pyodide.FS.mkdir('/tmp/tests')")
        for module in ("hands", "keyboards", "outings"):
            source = (Path(__file__).parents[1] / f"{module}.py").read_text()
            tab.page.evaluate(
                "file => capot.pyodide.FS.writeFile(...file)", [f"/tmp/tests/{module}.py", source]
            )
        self._run(FIND_APP + GESTURES)

    def perform(self, script, device, *arguments):
        self._run(f"gestures = outings.{script}(outings.make_hands(app, {device!r}), *{arguments})")
        while (signals := json.loads(self.tab.page.evaluate(NEXT))) is not None:
            for kind, *fields in signals:
                getattr(self, f"_{kind.lower()}")(*fields)

    def _run(self, code):
        self.tab.page.evaluate("code => void capot.pyodide.runPython(code)", code)

    def _key(self, code, letter, down):
        event = {"type": "keyDown" if down else "keyUp", "code": code, "key": letter or code}
        self._browser.send("Input.dispatchKeyEvent", event)

    def _typed(self, text):
        self.tab.page.keyboard.insert_text(text)

    def _pad(self, buttons, axes):
        pad = {"buttons": [{"value": value} for value in buttons], "axes": axes}
        self.tab.page.evaluate("pad => pads[0] = pad", pad)

    def _poke(self, kind, x, y, finger):
        x, y = (start + self._zoom * way for start, way in zip(self._corner, (x, y), strict=True))
        self._fingers[finger] = {"x": x, "y": y, "id": finger}
        points = [self._fingers.pop(finger)] if kind == "up" else [*self._fingers.values()]
        name = {"down": "touchStart", "move": "touchMove", "up": "touchEnd"}[kind]
        self._browser.send("Input.dispatchTouchEvent", {"type": name, "touchPoints": points})


@pytest.fixture
def phone(open_tab):
    small = {"width": 740, "height": 360}
    return Phone(open_tab("quality=0", script=PADS, has_touch=True, viewport=small))


def test_every_game_is_visited_by_touch_alone_and_by_gamepad_alone(phone):
    for name, board in BOARDS:
        for device in ("touch", "pad"):
            phone.perform("visit", device, name, board)
    assert phone.tab.page.evaluate("scrollY") == 0


def test_every_keyboard_steers_and_the_fullest_games_have_all_their_actions(phone):
    """`tests/test_devices.py` tries every action of every map, on all five devices."""
    for name, board in BOARDS:
        if name != "circuit" or board == "city":
            link = f"game={name}&seed=1&quality=0" + f"&map={board}" * bool(board)
            phone.tab.page.evaluate("link => location.hash = link", link)
            phone.tab.until(f"s.game === '{name}' && s.tick > 0")
            for device in ("azerty", "qwerty", "qwertz"):
                phone.perform("every_action", device, 1)
            for device in ("touch", "pad", "azerty") if name in FULLEST else ():
                phone.perform("every_action", device)
