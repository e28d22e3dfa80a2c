"""Every phrase has its French, with the same fields, in letters that the fonts have."""

import ast
import string
from collections import defaultdict
from importlib.resources import files
from pathlib import Path

import polib
import pytest
from fontTools.ttLib import TTFont

from game import locale
from game.games import NAMES
from game.locale import N_, _, ngettext, stopwatch
from game.locale.catalogue import FOLDER, compiled
from game.render.text import FONTS

ROOT = Path(__file__).parent.parent
PARTS = ("shell", "world3d", *NAMES)


def sources(part):
    paths = [*(ROOT / "game").rglob("*.py"), *(ROOT / "web").rglob("*.py")]
    folders = {path: path.relative_to(ROOT).parts for path in paths}
    return [p for p in paths if next((n for n in PARTS[1:] if n in folders[p]), "shell") == part]


def phrases(part):
    return {
        node.args[0].value
        for path in sources(part)
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("_", "N_", "ngettext")
        if isinstance(node.args[0], ast.Constant)
    }


def entries(part):
    path = FOLDER / f"fr/{part}.po"
    return polib.pofile(str(path)) if path.exists() else []


def french(entry):
    return list(entry.msgstr_plural.values()) or [entry.msgstr]


def fields(text):
    return {(name, spec) for _text, name, spec, _kind in string.Formatter().parse(text) if name}


@pytest.mark.parametrize("part", PARTS)
def test_every_phrase_is_translated_and_every_translation_is_used(part):
    own = {entry.msgid for entry in entries(part) if entry.translated()}
    shared = {entry.msgid for name in PARTS[:2] for entry in entries(name)}
    assert sorted(phrases(part) - own - shared) == [], f"missing from fr/{part}.po"
    assert sorted(own - phrases(part)) == [], f"unused in fr/{part}.po"


@pytest.mark.parametrize("part", PARTS)
def test_translations_keep_their_fields(part):
    changed = [e.msgid for e in entries(part) for t in french(e) if fields(t) != fields(e.msgid)]
    assert changed == []


def test_a_phrase_has_one_translation_everywhere():
    found = defaultdict(set)
    for entry in (entry for part in PARTS for entry in entries(part)):
        found[entry.msgid].add(tuple(french(entry)))
    assert {phrase: texts for phrase, texts in found.items() if len(texts) > 1} == {}


@pytest.mark.parametrize(("face", "spared"), [("body", ""), ("title", "←↑→↓\N{NO-BREAK SPACE}")])
def test_the_fonts_have_every_letter(face, spared):
    package, path = FONTS[face]
    glyphs = TTFont(files(package) / path).getBestCmap()
    texts = [text for part in PARTS for e in entries(part) for text in (e.msgid, *french(e))]
    assert {c for c in "".join(texts) if ord(c) not in glyphs} <= set(spared + "\n")


def test_french_numbers_plurals_and_names():
    locale.speak("fr", compiled("fr"))
    assert stopwatch(83.25) == "1:23,2"
    assert ngettext("{n} ball", "{n} balls", 0) == "0 balle"
    assert _("{a} {b}", a=N_("Play"), b="Play") == "Jouer Play"
