"""Players who have one device each: a touch screen, a gamepad or a keyboard.

What they do is a generator of lists of signals, one list for each frame. `Session.perform`
hands those to the shell; in a browser this module runs in the page, and they become real events.
"""

from game.engine.actions import Axis, Button, Command
from game.shell.toolbar import TOOLS
from game.ui.devices import DEAD_ZONE, PAD_BUTTONS, PAD_STICKS
from game.ui.gui import Gui
from game.ui.signals import Key, Pad, Poke
from game.ui.touch import ARM, ARMS, CROSS, STEPS
from tests.keyboards import AZERTY, QWERTY, QWERTZ, find


class Hands:
    def __init__(self, app):
        self.app, self.buttons = app, {}

        def button(rect, label, *arguments, **options):
            self.buttons[label] = rect
            return Gui.button(app.gui, rect, label, *arguments, **options)

        app.gui.button = button

    @property
    def world(self):
        return self.app.play.world

    def hold(self, wishes):
        """The signals that hold these actions, and let all others go."""
        raise NotImplementedError

    def press(self, action, value=1.0):
        yield self.hold({action: value})
        yield self.hold({})

    def look(self):
        """Waits to see the buttons that are on the screen now."""
        self.buttons.clear()
        yield []

    def choose(self, label):
        yield from self.look()
        yield from self.pick(next(r for text, r in self.buttons.items() if text.startswith(label)))

    def pick(self, rect):
        """Brings the focus to a widget with the arrows, and confirms."""
        gui = self.app.gui
        number = gui._rects.index(rect)
        for _move in range(12):
            here = gui._rects[gui.focus]
            if gui.focus == number:
                break
            if here.bottom <= rect.top or rect.bottom <= here.top:
                yield from self.tap("down" if rect.y > here.y else "up")
            else:
                yield from self.tap("right" if rect.x > here.x else "left")
        assert gui.focus == number, f"the arrows never reach {rect}"
        yield from self.tap("confirm")

    def browse(self, side):
        """Turns to the next vehicle of a garage."""
        yield from self.tap(side)

    def tool(self, action):
        """Uses one of the shell's own actions, such as the pause."""
        yield from self.press(action)


def triggers(wishes):
    """The trigger of each button or end of an axis that is wished for, and how hard."""
    for action, value in wishes.items():
        if isinstance(action, Axis | Button) and value:
            yield action.triggers()[-1 if value > 0 else 0], abs(value)


class Keyboard(Hands):
    def __init__(self, app, layout):
        super().__init__(app)
        self.layout, self._down = layout, set()

    def hold(self, wishes):
        # The last key of a trigger is the one that moves from one layout to another.
        keys = {
            [key for key in trigger.keys.split() if not key.startswith(("Mouse", "Wheel"))][-1]
            for trigger, force in triggers(wishes)
            if force > 0.3
        }
        keys |= {a.keys.split()[n] for a, n in wishes.items() if isinstance(a, Command)}
        changed, self._down = keys ^ self._down, keys
        return [Key(*find(key, self.layout), key in keys) for key in sorted(changed)]

    def tap(self, name):
        code = "Enter" if name == "confirm" else f"Arrow{name.title()}"
        yield [Key(code, "", True), Key(code, "", False)]


class Gamepad(Hands):
    def hold(self, wishes):
        return self._state({trigger.pad.split()[0]: force for trigger, force in triggers(wishes)})

    def tap(self, name):
        yield self._state({"a" if name == "confirm" else f"d{name}": 1})
        yield self._state({})

    def _state(self, forces):
        tilts = [forces.get(name, 0) for name in PAD_STICKS]
        tilts = [tilt and DEAD_ZONE + (1 - DEAD_ZONE) * tilt for tilt in tilts]
        sticks = [more - less for less, more in zip(tilts[::2], tilts[1::2], strict=True)]
        return [Pad([float(forces.get(name, 0) > 0.3) for name in PAD_BUTTONS], sticks)]


class Fingers(Hands):
    def __init__(self, app, spots):
        """`spots` says where to touch for a wish that has no on-screen control."""
        super().__init__(app)
        self._spots, self._down, self._count = spots, {}, 0

    def hold(self, wishes):
        places, wanted, ways = self.app.play.cockpit.touch.places, {}, []
        for action, value in wishes.items():
            trigger, force = next(triggers({action: value}), (None, 0))
            if trigger and trigger.touch in places and force > 0.3:
                if trigger.touch in ARMS:
                    ways.append(STEPS[trigger.touch])
                else:
                    wanted[trigger.touch] = [places[trigger.touch][:2]]
            elif not trigger or trigger.touch not in places:
                wanted |= self._spots(self.app.play, action, value, wishes)
        if ways:  # one thumb works the whole cross
            wanted["cross"] = [tuple(CROSS[n] + ARM * sum(way[n] for way in ways) for n in (0, 1))]
        return self._move_to(wanted)

    def pick(self, rect):
        yield from self.touch(rect.center)

    def browse(self, side):
        yield from self.touch((904 if side == "right" else 56, 250))

    def tool(self, action):

        yield from self.touch(TOOLS[action.name].center)

    def touch(self, point):
        yield self._move_to({"tap": [point]}) + self._move_to({})

    def _move_to(self, paths):
        """Each finger goes along its path. It comes down if it is new, and the others lift."""
        signals = []
        for name in sorted(self._down.keys() - paths.keys()):
            finger, point = self._down.pop(name)
            signals.append(Poke("up", *point, finger))
        for name, path in paths.items():
            for point in path:
                if name not in self._down:
                    self._count += 1
                    signals.append(Poke("down", *point, self._count))
                elif point != self._down[name][1]:
                    signals.append(Poke("move", *point, self._down[name][0]))
                self._down[name] = self._down.get(name, [self._count])[0], point
        return signals


LAYOUTS = {"azerty": AZERTY, "qwerty": QWERTY, "qwertz": QWERTZ}
