"""The names of controls as this player sees them, on their own keyboard or gamepad."""

from game.engine.actions import Action, Trigger
from game.locale import N_, _
from game.ui.devices import Device, Devices
from game.ui.keymap import Keymap
from game.ui.signals import Key, Layout, Signal

QWERTY = {"Minus": "-", "Equal": "=", "Backquote": "`", "Comma": ",", "Period": "."}
AZERTY = {
    "KeyW": "z", "KeyA": "q", "KeyQ": "a", "KeyZ": "w",
    "Minus": ")", "Equal": "=", "Backquote": "²", "Comma": ";", "Period": ":",
}  # fmt: skip
ARROWS = {"left": "←", "right": "→", "up": "↑", "down": "↓"}
PAD_NAMES = {**ARROWS, "back": "SELECT"} | {
    f"{part}{way}": f"{sign} {arrow}"
    for part, sign in (("r", "R"), ("d", "+"))  # the right stick, and the cross
    for way, arrow in ARROWS.items()
}
NAMES = {
    "Space": N_("Space"),
    "Enter": N_("Enter"),
    "Escape": N_("Esc"),
    "Backspace": N_("Backspace"),
    "ShiftLeft": N_("Shift"),
    "ShiftRight": N_("Right Shift"),
    "Mouse": N_("Click"),
    "WheelUp": N_("Wheel ↑"),
    "WheelDown": N_("Wheel ↓"),
}


class Labels:
    """Until the host or a key press shows the layout, it is guessed from the language."""

    def __init__(self, devices: Devices, french: bool) -> None:
        self._devices = devices
        self._letters = dict(AZERTY if french else QWERTY)
        self.keymap = Keymap()  # of the game that is open

    @property
    def device(self) -> Device:
        """The one that the player used last."""
        return self._devices.latest

    def learn(self, signal: Signal) -> None:
        match signal:
            case Layout(letters):
                self._letters = letters
            case Key(code, letter, down=True) if letter.isalpha() and code.startswith("Key"):
                if code in AZERTY and letter != self.key(code).lower():
                    self._letters = dict(AZERTY if AZERTY[code] == letter else QWERTY)
                self._letters[code] = letter
            case Key(code, letter, down=True) if letter.strip() and letter.isprintable():
                self._letters.setdefault(code, letter)

    def key(self, code: str) -> str:
        if code in NAMES:
            return _(NAMES[code])
        if code.startswith("Arrow"):
            return ARROWS.get(code.removeprefix("Arrow").lower(), code)
        if code.startswith("Digit"):
            return code[-1]
        letter = self._letters.get(code, code.removeprefix("Key"))
        return letter.upper() if letter.isascii() else letter

    def caps(self, action: Action, most: int = 2) -> list[str]:
        """What to press for an action, with up to `most` alternatives."""
        keymap = self.keymap if action in self.keymap.actions else Keymap()
        choices = [self._names(trigger, keymap) for trigger in action.triggers()]
        return [names[rank] for rank in range(most) for names in choices if rank < len(names)]

    def __call__(self, action: Action) -> str:
        """The same for use in a sentence, such as "Space"."""
        return " ".join(self.caps(action, 1))

    def _names(self, trigger: Trigger, keymap: Keymap) -> list[str]:
        if self._devices.latest == "touch":
            return [ARROWS.get(trigger.touch) or _(trigger.touch)] if trigger.touch else []
        if self._devices.latest == "pad":
            return [PAD_NAMES.get(name, name.upper()) for name in trigger.pad.split()]
        return [self.key(keymap.current(own)) for own in trigger.keys.split()]
