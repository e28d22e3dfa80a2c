"""What is printed on three keyboards, by position."""

from string import ascii_lowercase

QWERTY = {f"Key{letter.upper()}": letter for letter in ascii_lowercase} | {
    "Semicolon": ";", "Comma": ",", "Period": ".", "Minus": "-", "Equal": "=", "Space": " ",
    "Digit1": "1", "Digit2": "2", "Digit3": "3", "Digit5": "5",
    "Enter": "", "ArrowLeft": "", "ArrowUp": "",
}  # fmt: skip
QWERTZ = QWERTY | {"KeyY": "z", "KeyZ": "y", "Semicolon": "ö", "Minus": "ß"}
AZERTY = QWERTY | {
    "KeyQ": "a", "KeyA": "q", "KeyW": "z", "KeyZ": "w", "Semicolon": "m", "KeyM": ",",
    "Comma": ";", "Period": ":", "Minus": ")", "Digit1": "&", "Digit2": "é",
    "Digit3": "\"", "Digit5": "(",
}  # fmt: skip


def find(key, layout):
    """The position and the letter of a key that an action declares by either."""
    code = next((code for code, letter in layout.items() if letter == key), key)
    return code, layout.get(code, "")
