"""The browser, reached through the few functions of `web/scripts`."""

import gc
import importlib
import json
from base64 import b64decode
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, override

import numpy as np
from pygame import Surface
from pyodide.ffi import JsException

from game.audio.mixer import Playing
from game.audio.synth import RATE, Samples
from game.engine.profile_file import LARGEST_FILE
from game.host.base import Host
from game.render.surfaces import pixels
from game.ui import signals
from game.ui.gui import Field
from game.ui.signals import File, Opened, Signal

OPAQUE = np.uint64(0xFF000000_FF000000)  # for two pixels at a time
CATALOGUES = Path(__file__).parent.parent / "locale"
LATER = Path("/later")


def _call(function: Callable[..., Any], *arguments: str) -> Any:
    try:
        return function(*arguments)
    except JsException as error:
        raise OSError(str(error)) from error


def _show_the_compiler_every_gather() -> None:
    """Chromium optimises numpy's indexing once, for the sizes of item that it has met by then.

    Any other size stays 60% slower for as long as the page lives.
    """
    index = np.zeros(200, np.intp)
    tables = [np.zeros(1, kind) for kind in (np.complex128, np.int64, np.int32)]
    for table in tables * 600:
        table[index] = table[index]


class LocalStorage:
    def __init__(self, edge: Any) -> None:
        self._edge = edge

    def get(self, key: str) -> str | None:
        text = _call(self._edge.get, key)
        return text if isinstance(text, str) else None

    def set(self, key: str, text: str) -> None:
        _call(self._edge.set, key, text)

    def remove(self, key: str) -> None:
        _call(self._edge.remove, key)

    def keys(self) -> list[str]:
        return list(_call(self._edge.names))


class WebAudio:
    def __init__(self, edge: Any) -> None:
        self._edge, self._adjust = edge, edge.adjust

    def load(self, samples: Samples) -> int:
        return int(self._edge.load(samples.ctypes.data, len(samples), RATE))

    def start(self, buffer: int, loop: bool, playing: Playing) -> int:
        return int(self._edge.start(buffer, loop, *map(float, playing)))

    def adjust(self, voice: int, playing: Playing) -> None:
        self._adjust(voice, *map(float, playing))

    def stop(self, voice: int) -> None:
        self._edge.stop(voice)

    def hush(self, silent: bool) -> None:
        self._edge.hush(silent)


class Elements:
    def __init__(self, edge: Any) -> None:
        self._edge = edge
        self._fetched: set[str] = set()

    def fill(self, element: str, markup: str) -> None:
        self._edge.fill(element, markup)

    def prepend(self, element: str, markup: str, keep: int) -> None:
        self._edge.prepend(element, markup, keep)

    def set_values(self, element: str, texts: Sequence[str]) -> None:
        self._edge.setValues(element, json.dumps(texts))

    def set_language(self, language: str) -> None:
        self._edge.setLanguage(language)

    def set_field(self, element: str, text: str) -> None:
        self._edge.setField(element, text)

    def show(self, tab: str, key: str, markup: str) -> None:
        self._edge.show(tab, key, markup)

    def unfold(self) -> None:
        self._edge.unfold(True)

    def fetch(self, bundle: str) -> Path | None:
        if bundle not in self._fetched:
            if not _call(self._edge.fetch, bundle):
                return None
            self._fetched.add(bundle)
            importlib.invalidate_caches()  # it may have brought modules
        return LATER

    def call(self, script: str, function: str, *arguments: object) -> None:
        self._edge.call(script, function, json.dumps(arguments))

    def address(self) -> str:
        return str(self._edge.address())


class Browser(Host):
    def __init__(self, edges: Any) -> None:
        super().__init__()
        self._input, self._page = edges.input, edges.page
        # Looking a function up costs more than calling it, and these are called on every frame.
        self._drain, self._present = edges.input.drain, edges.page.present
        self._field: Field | None = None
        self.storage = LocalStorage(edges.storage)
        self.speaker = WebAudio(edges.audio)
        self.page = Elements(edges.page)
        self.language = edges.page.language
        self.calm = edges.page.calm
        _show_the_compiler_every_gather()
        gc.freeze()
        gc.enable()  # the page starts without it, to start sooner
        edges.input.largestFile = LARGEST_FILE

    @override
    def poll(self) -> list[Signal]:
        """The page sends each signal as the name of its class, followed by its fields."""
        return [
            Opened([File(name, b64decode(data)) for name, data in fields])
            if kind == "Opened"
            else getattr(signals, kind)(*fields)
            for kind, *fields in json.loads(self._drain())
        ]

    @override
    def now(self) -> float:
        return float(self._page.frameTime) / 1000

    @override
    def show(self, screen: Surface) -> None:
        picture = pixels(screen).view(np.uint64)
        picture |= OPAQUE  # a canvas reads the fourth byte of each pixel as opacity
        self._present(screen._pixels_address)

    @override
    def catalogue(self, language: str) -> bytes:
        return (CATALOGUES / f"{language}.mo").read_bytes()

    @override
    def hold_field(self, field: Field | None) -> None:
        if field and (not self._field or field.text != self._input.fieldText()):
            self._input.openField(*field.rect, field.label, field.text)
        elif self._field and not field:
            self._input.closeField()
        self._field = field

    @override
    def ask_for_files(self) -> str:
        self._input.chooseFiles()
        return ""

    @override
    def offer_file(self, name: str, data: bytes) -> str:
        self._page.download(name, data.decode())
        return ""

    @override
    def copy(self, text: str) -> None:
        self._page.copy(text)

    @override
    def toggle_full_screen(self) -> None:
        self._page.toggleFullScreen()
