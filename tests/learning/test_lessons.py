"""The lessons are whole, the same in both languages, and true to today's code."""

import html
import json
import re
from itertools import product

import pytest

from game.locale import LANGUAGES
from game.shell.inspector.markup import render
from game.shell.lessons import LESSONS
from game.shell.notebook import widgets
from game.shell.notebook.labs import LABS
from game.shell.notebook.labs.parts import Field
from game.shell.notebook.missions import CHECKS
from game.shell.notebook.referee import InLab
from tests.learning.pupil import book
from web.build.tools import ROOT
from web.notebook.excerpts import excerpt
from web.notebook.lesson import HERE, Reader


def course(language):
    lessons = json.loads(book().screens[language][f"lessons/{language}/course.json"])
    return {lesson["name"]: lesson for lesson in lessons}


def page(language, name):
    return book().screens[language][f"lessons/{language}/{name}.html"].decode()


def test_no_lesson_quotes_code_or_settings_that_are_gone():
    assert book().problems == []


def test_there_are_enough_lessons_and_none_is_left_out():
    assert len(LESSONS) >= 24
    for language in LANGUAGES:
        written = {path.stem for path in (HERE / language).iterdir()}
        assert written == {*LESSONS, "request", "teacher"}
        assert all(f'name="{name}"' in page(language, "teacher") for name in LESSONS)


@pytest.mark.parametrize("name", LESSONS)
def test_a_lesson_has_all_its_parts_in_both_languages(name):
    shapes = []
    for language in LANGUAGES:
        lesson, text = course(language)[name], page(language, name)
        assert all(part in text for part in ("<figure>", 'class="excerpt"', 'data-do="go"'))
        assert len(lesson["missions"]) >= 3
        assert CHECKS[name].keys() <= lesson["missions"].keys()
        in_lab = [check for check in CHECKS[name].values() if isinstance(check, InLab)]
        assert not any(check.when(lesson["lab_values"]) for check in in_lab)
        assert len(lesson["quiz"]) >= 3
        assert all(len(q["options"]) >= 3 for q in lesson["quiz"])
        assert all(option["why"] for q in lesson["quiz"] for option in q["options"])
        assert "{{" not in text
        assert set(re.findall(r'value="notebook" name="(\w+)"', text)) <= {
            *LESSONS,
            *widgets.SECTIONS,
        }
        # Each numbered line of an excerpt is explained under it.
        for code, after in re.findall(
            r'<code lang="en">(.*?)</code></div>\s*(<ol>.*?</ol>|)', text, re.DOTALL
        ):
            assert code.count("<i>") == after.count("<li>")
        source = (HERE / language / f"{name}.md").read_text(encoding="utf-8")
        calls = re.findall(r"\{\{ code\(.*", source)
        answers = [question["right"] for question in lesson["quiz"]]
        shapes.append((calls, lesson["link"], lesson["knobs"], [*lesson["missions"]], answers))
    assert shapes[0] == shapes[1]


@pytest.mark.parametrize("name", LESSONS)
def test_the_names_that_a_lesson_mentions_are_in_the_code_that_it_quotes(name):
    for language in LANGUAGES:
        text = (HERE / language / f"{name}.md").read_text(encoding="utf-8")
        files = [ROOT / path for path in re.findall(r'code\("([^"]+)"', text)]
        files += (ROOT / "game/games" / course(language)[name]["game"]).rglob("*.py")
        code = " ".join(path.read_text(encoding="utf-8") for path in files)
        known = {*re.findall(r"\w+", code), *course(language)[name]["knobs"], "unfinished"}
        quoted = [span for span in re.findall(r"(?<!`)`([^`\n]+)`", text) if span[0] not in "<&"]
        assert set(re.findall(r"[A-Za-z_]\w+", " ".join(quoted))) - known == set()


def test_a_stale_excerpt_is_noticed():
    for name, mark in (("leap", "vy"), ("jump", "hero.vz")):
        with pytest.raises(LookupError):
            excerpt("game/games/platformer/rules/movement.py", name, [mark])
    reader = Reader("jump", paper=False)
    reader.play("game=platformer&start=moon", "", "weight")
    assert len(reader.problems) == 2


def test_figures_come_from_the_settings_and_the_right_answer_moves_about():
    assert "930\N{NO-BREAK SPACE}px/s" in page("en", "jump")
    assert "0,78\N{NO-BREAK SPACE}s" in page("fr", "jump")
    places = [q["right"] for lesson in course("en").values() for q in lesson["quiz"]]
    assert all(places.count(place) > len(places) / 5 for place in range(3))


@pytest.mark.parametrize("name", LABS)
def test_a_lab_works_at_both_ends_of_every_control(name):
    lab = LABS[name]
    ends = [
        ("", "<é😀&" * (c.longest // 4)) if isinstance(c, Field) else (float(c.low), float(c.high))
        for c in lab.controls.values()
    ]
    for chosen in product(*ends):
        values = dict(zip(lab.controls, chosen, strict=True))
        drawn = render(widgets.lab(name, values))
        assert not re.search(r"\bnan\b|\binf\b|<é", drawn)
        if lab.sound:
            assert 0 < abs(lab.sound(values)).max() <= 1


def test_printed_pages_have_the_quiz_and_no_script_and_their_links_lead_somewhere():
    pages = {name: data.decode() for name, data in book().pages.items() if name.endswith(".html")}
    for name, text in pages.items():
        assert "<script" not in text
        for address in re.findall(r'href="([\w.]+)"', text):
            assert f"notebook/{address}" in book().pages, name
    for language, lesson in product(LANGUAGES, LESSONS):
        text = html.unescape(pages[f"notebook/{lesson}.{language}.html"])
        for question in course(language)[lesson]["quiz"]:
            assert all(html.unescape(option["why"]) in text for option in question["options"])
