"""A desktop window."""

import locale
import string
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from typing import Literal, override

import platformdirs
import pygame
from pygame import Event, Surface
from pygame._sdl2 import controller

from game.engine.profile_file import LARGEST_FILE
from game.host.base import Host
from game.host.folder import FolderStorage
from game.host.sound_card import Voices, open_device
from game.locale import _
from game.render.surfaces import HEIGHT, SIZE, WIDTH
from game.ui.gui import Field
from game.ui.signals import Away, Back, File, Key, Opened, Pad, Poke, Quit, Signal, Typed, Wheel

_NAMED = {
    "RETURN": "Enter", "KP_ENTER": "NumpadEnter", "LSHIFT": "ShiftLeft", "RSHIFT": "ShiftRight",
    "EQUALS": "Equal", "GRAVE": "Backquote", "F11": "F11",
    **{name: name.title() for name in ("SPACE", "ESCAPE", "BACKSPACE", "TAB")},
    **{name: name.title() for name in ("MINUS", "COMMA", "PERIOD", "SEMICOLON")},
    **{name: f"Arrow{name.title()}" for name in ("LEFT", "RIGHT", "UP", "DOWN")},
    **{letter: f"Key{letter}" for letter in string.ascii_uppercase},
    **{digit: f"Digit{digit}" for digit in string.digits},
}  # fmt: skip
CODES = {getattr(pygame, f"KSCAN_{name}"): code for name, code in _NAMED.items()}
FIELD_KEYS = ("Enter", "NumpadEnter", "Escape", "ArrowUp")
POKES: dict[int, Literal["down", "move", "up"]] = {
    pygame.MOUSEBUTTONDOWN: "down", pygame.MOUSEMOTION: "move", pygame.MOUSEBUTTONUP: "up",
    pygame.FINGERDOWN: "down", pygame.FINGERMOTION: "move", pygame.FINGERUP: "up",
}  # fmt: skip
PAD_CONTROLS = (
    "BUTTON_A", "BUTTON_B", "BUTTON_X", "BUTTON_Y", "BUTTON_LEFTSHOULDER", "BUTTON_RIGHTSHOULDER",
    "AXIS_TRIGGERLEFT", "AXIS_TRIGGERRIGHT", "BUTTON_BACK", "BUTTON_START",
    "BUTTON_LEFTSTICK", "BUTTON_RIGHTSTICK",
    "BUTTON_DPAD_UP", "BUTTON_DPAD_DOWN", "BUTTON_DPAD_LEFT", "BUTTON_DPAD_RIGHT",
)  # fmt: skip
PAD_AXES = ("AXIS_LEFTX", "AXIS_LEFTY", "AXIS_RIGHTX", "AXIS_RIGHTY")


class Desktop(Host):
    def __init__(self) -> None:
        super().__init__()
        pygame.display.init()
        controller.init()
        pygame.display.set_caption("Sous le capot")
        self._window = pygame.display.set_mode(SIZE, pygame.SCALED | pygame.RESIZABLE)
        self._pace = pygame.Clock()
        self._pads: list[controller.Controller] = []
        self._text: str | None = None  # of the open field
        self._dropped: list[File] = []
        self.storage = FolderStorage(platformdirs.user_data_path("sous-le-capot", appauthor=False))
        self.language = "fr" if (locale.getlocale()[0] or "").lower().startswith("fr") else "en"
        voices = Voices()
        self._device = open_device(voices)
        if self._device:
            self.speaker = voices

    @override
    def poll(self) -> list[Signal]:
        return [signal for event in pygame.event.get() for signal in self._translate(event)]

    @override
    def show(self, screen: Surface) -> None:
        self._window.blit(screen)
        pygame.display.flip()
        self._pace.tick(60)

    @override
    def hold_field(self, field: Field | None) -> None:
        self._text = field.text if field else None

    @override
    def ask_for_files(self) -> str:
        return _("Drop the files on this window.")

    @override
    def offer_file(self, name: str, data: bytes) -> str:
        wanted = platformdirs.user_downloads_path() / name
        choices = (wanted.with_stem(f"{wanted.stem} ({n})") if n else wanted for n in count())
        path = next(path for path in choices if not path.exists())
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(data)
        except OSError as error:
            return _("The file could not be written: {detail}", detail=str(error))
        return _("Saved as {path}", path=str(path))

    @override
    def copy(self, text: str) -> None:
        pygame.scrap.put_text(text)

    @override
    def toggle_full_screen(self) -> None:
        pygame.display.toggle_fullscreen()

    @override
    def close(self) -> None:
        if self._device:
            self._device.close()
        pygame.quit()

    def _translate(self, event: Event) -> Iterator[Signal]:
        match event.type:
            case pygame.KEYDOWN | pygame.KEYUP:
                yield from self._key(event)
            case pygame.TEXTINPUT if self._text is not None:
                yield self._type(self._text + event.text)
            case pygame.FINGERDOWN | pygame.FINGERMOTION | pygame.FINGERUP:
                yield Poke(POKES[event.type], event.x * WIDTH, event.y * HEIGHT, event.finger_id)
            case kind if kind in POKES and not event.touch and getattr(event, "button", 1) == 1:
                yield Poke(POKES[kind], *event.pos)
            case pygame.MOUSEWHEEL if event.y:
                yield Wheel(event.y < 0)
            case pygame.CONTROLLERDEVICEADDED:
                self._pads.append(controller.Controller(event.device_index))
            case kind if pygame.CONTROLLERAXISMOTION <= kind <= pygame.CONTROLLERDEVICEREMOVED:
                self._pads = [pad for pad in self._pads if pad.attached()]
                yield Pad(*([self._pad(name) for name in n] for n in (PAD_CONTROLS, PAD_AXES)))
            case pygame.DROPFILE if Path(event.file).is_file():
                with Path(event.file).open("rb") as file:
                    self._dropped.append(File(Path(event.file).name, file.read(LARGEST_FILE + 1)))
            case pygame.DROPCOMPLETE:
                yield Opened(self._dropped)
                self._dropped = []
            case pygame.WINDOWFOCUSLOST:
                yield Away()
            case pygame.WINDOWFOCUSGAINED:
                yield Back()
            case pygame.QUIT:
                yield from (Away(), Quit())

    def _key(self, event: Event) -> Iterator[Signal]:
        code, down = (
            CODES.get(event.scancode, f"Scan{event.scancode}"),
            event.type == pygame.KEYDOWN,
        )
        name = pygame.key.name(event.key)
        shortcut = event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI)
        if code == "F11" and down:
            self.toggle_full_screen()
        elif not down or code in FIELD_KEYS or (self._text is None and not shortcut):
            yield Key(code, name if len(name) == 1 else "", down)
        elif self._text is not None and code == "Backspace":
            yield self._type(self._text[:-1])
        elif self._text is not None and shortcut and name == "v":
            yield self._type(self._text + pygame.scrap.get_text())

    def _type(self, text: str) -> Typed:
        self._text = text
        return Typed(text)

    def _pad(self, name: str) -> float:
        """One control, from whichever gamepad pushes it hardest."""
        number = getattr(pygame, f"CONTROLLER_{name}")
        levels = (
            pad.get_axis(number) / 32768 if name.startswith("AXIS") else pad.get_button(number)
            for pad in self._pads
        )
        return float(max(levels, key=abs, default=0))
