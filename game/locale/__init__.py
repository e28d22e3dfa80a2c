"""Translation. The code speaks English; `fr/*.po` holds the French, one file for each part."""

import gettext
import io
import string
from typing import Any, override

LANGUAGES = {"fr": "Français", "en": "English"}


class Phrase(str):
    """English text that is translated when it is shown, unlike a name that a player typed."""

    __slots__ = ()


class _Translator(string.Formatter):
    """Fills in `{fields}`, translating phrases and writing decimals the local way."""

    language = "en"
    catalogue = gettext.NullTranslations()

    @override
    def format_field(self, value: Any, format_spec: str) -> str:
        if isinstance(value, Phrase):
            value = self.catalogue.gettext(value)
        if not isinstance(value, float):
            return format(value, format_spec)
        text = format(value, format_spec or "g")
        return text.replace(".", ",") if self.language == "fr" else text


_translator = _Translator()


def speak(language: str, catalogue: bytes) -> None:
    """Switches to a language, given its compiled gettext catalogue."""
    _translator.language = language
    _translator.catalogue = gettext.GNUTranslations(io.BytesIO(catalogue))


def language() -> str:
    return _translator.language


def N_(text: str) -> Phrase:  # noqa: N802 (gettext's usual name)
    """Marks text to be translated later, by `_`."""
    return Phrase(text)


def _(text: str, /, **fields: object) -> str:
    """Translates text and fills in its fields: `_("Lap {n}", n=2)`."""
    translated = _translator.catalogue.gettext(text) if text else ""
    return _translator.vformat(translated, (), fields) if fields else translated


def ngettext(one: str, many: str, n: int, /, **fields: object) -> str:
    """Like `_`, for text that depends on a count: `ngettext("{n} life", "{n} lives", 3)`."""
    return _translator.vformat(_translator.catalogue.ngettext(one, many, n), (), {"n": n, **fields})


def shown(value: object, spec: str = "") -> str:
    """One value as the player should read it: 2.5 is "2,5" in French."""
    return _translator.format_field(value, spec)


def stopwatch(seconds: float, decimals: int = 1) -> str:
    """83.25 seconds as "1:23.2"."""
    minutes, rest = divmod(int(seconds * 10**decimals + 1e-6), 60 * 10**decimals)
    width = 3 + decimals if decimals else 2
    return f"{minutes}:{shown(rest / 10**decimals, f'0{width}.{decimals}f')}"
