"""The notebook keeps a pupil's work, and a teacher can gather it."""

import csv
import io
import json

from game.engine.profile_file import Work, export_work, import_work
from game.engine.schoolwork import Notebook, Progress, Workshop
from game.games import CARDS
from game.ui.signals import Link
from tests.learning.pupil import Pupil
from tests.learning.test_lessons import course

RIGHT = [question["right"] for question in course("en")["loop"]["quiz"]]


def test_nothing_is_fetched_before_it_is_opened_and_a_failure_can_be_retried():
    pupil = Pupil("game=dodge&seed=1")
    pupil.wait(0.3)
    assert pupil.page.fetched == set()
    pupil.page.offline = True
    pupil.open("notebook", "jump")
    assert "could not be loaded" in pupil.sees()
    pupil.page.offline = False
    pupil.open("notebook", "jump")
    assert "The secret of the jump" in pupil.sees()
    pupil.app.prefer(language="fr")
    assert "Le secret du saut" in pupil.sees()


def test_a_quiz_is_marked_at_once_and_remembers_the_first_try():
    pupil = Pupil("lesson=loop")
    wrong = (RIGHT[0] + 1) % 3
    pupil.do("answer", wrong, "0")
    assert (pupil.sees("question-0").count("No."), "Right!" in pupil.sees("question-0")) == (
        1,
        False,
    )
    pupil.do("answer", RIGHT[0], "0")
    assert (pupil.sees("question-0").count("No."), "Right!" in pupil.sees("question-0")) == (
        2,
        True,
    )
    pupil.do("answer", RIGHT[1], "1")
    pupil.do("answer", (RIGHT[1] + 1) % 3, "1")  # curiosity costs nothing
    assert pupil.notebook.lessons["loop"].answers == {"0": [wrong, RIGHT[0]], "1": [RIGHT[1]]}


def test_two_tabs_keep_each_others_work_and_each_player_has_their_own():
    one = Pupil("lesson=loop")
    other = Pupil("lesson=loop", one.storage)
    one.do("write", "<b>ticks</b>", "learned")
    other.do("write", "a boss", "ideas")
    other.do("tick", "sum")
    one.sees()
    assert one.page.fields["text-ideas"] == "a boss"
    one.open("notebook", "logbook")
    assert "Missions 1/3" in one.sees("logbook")
    assert "<b>ticks</b> My next ideas a boss" in one.sees("logbook")
    one.app.choose_player(one.app.profiles.add("Zoé"))
    assert "boss" not in one.sees("logbook")


def test_a_lesson_link_keeps_the_teachers_options_and_the_unfinished_run():
    pupil = Pupil("game=platformer&seed=5&sound=0&only=platformer")
    pupil.hold(0.5, walk=1.0)
    pupil.open("notebook", "jump")
    pupil.follow()
    pupil.hold(1, jump=1.0)
    assert "Halve the gravity" in pupil.sees("strip")
    assert (pupil.app.options.sound, pupil.app.options.only) == (False, ("platformer",))
    pupil.app.switch()
    assert pupil.app.profiles.read("", CARDS["platformer"]).unfinished["start"]["seed"] == 5


def test_an_unknown_lesson_is_named():
    assert "lesson=jmup" in Pupil("lesson=jmup").top.text


def test_work_travels_in_the_file_is_merged_and_never_runs():
    home = Pupil("lesson=loop&game=dodge&seed=1")
    home.do("write", "from home", "learned")
    home.do("tick", "sum")
    home.edit("games.dodge.rules", "CLOSE_CALL = 16", "CLOSE_CALL = 1 / 0", run=False)
    home.open("data")
    home.do("export")

    school = Pupil("lesson=loop")
    school.do("write", "from school", "learned")
    school.do("write", "kept", "ideas")
    school.open_files(work=home.files.popitem()[1])
    assert "Notebook: the file's version will REPLACE 1 text" in school.top.text
    assert school.notebook.lessons["loop"].notes["learned"] == "from school"
    school.press("ArrowRight", "Enter")
    assert school.notebook.lessons["loop"] == Progress(
        ["sum"], {}, {"learned": "from home", "ideas": "kept"}
    )
    school.send(Link("game=dodge&seed=1"))
    school.open("workshop")
    assert "1 / 0" in school.page.calls["open"][1]
    assert not school.world.practice

    school.app.switch()
    school.app.profiles.erase("")
    assert [key for key in school.storage.texts if key != "capot.preferences"] == []


def test_a_file_from_before_the_notebook_still_opens():
    old = {"version": 1, "format": "sous-le-capot", "name": "Zoé", "games": {}}
    assert import_work(json.dumps(old).encode(), CARDS) == Work("Zoé", {}, Notebook(), Workshop())


def test_the_request_flags_its_blanks_and_its_text_stays_text():
    pupil = Pupil("lesson=request")
    pupil.do("write", "A *big*\ntrampoline", "title")
    pupil.do("write", "# up\n<script>", "rules")
    assert "7 blanks left" in pupil.sees("message")
    pupil.do("copy-request")
    assert pupil.clipboard.startswith(
        "# A \\*big\\* trampoline\n\n## What I want\n**⚠ To fill in**"
    )
    assert "## Exact rules\n\\# up\n\\<script\\>" in pupil.clipboard
    assert Pupil("lesson=request", pupil.storage).page.fields["text-rules"] == "# up\n<script>"


def test_a_teacher_sees_the_class_stores_nothing_and_exports_cells_that_stay_text():
    def file(name, **progress):
        return export_work(Work(name, {}, Notebook({"loop": Progress(**progress)})))

    teacher = Pupil("lesson=teacher&lang=fr")
    teacher.open_files(
        a=file("=1+1", missions=["slow", "step", "sum"], notes={"learned": "@x;\n3/4"}),
        b=file("<i>Zoé", answers={"0": [RIGHT[0]], "1": [(RIGHT[1] + 1) % 3, RIGHT[1]]}),
        c=file(""),
        d=b"%PDF",
    )
    table = teacher.sees("class")
    assert "<i>Zoé 33 =1+1 50 Invité (c.json) ·" in table
    assert "d.json" in table
    assert teacher.storage.texts == {}

    teacher.do("csv")
    rows = [*csv.reader(io.StringIO(teacher.files["class.csv"].decode("utf-8-sig")), delimiter=";")]
    first = {row[0]: row[2:] for row in reversed(rows[1:])}
    assert first["'=1+1"] == ["3", "3", "0", "0", "3", "'@x;\n3/4", ""]
    assert first["'<i>Zoé"][:5] == ["0", "3", "2", "1", "3"]
