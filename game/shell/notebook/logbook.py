"""The logbook: one pupil's progress and notes, on one page."""

from string.templatelib import Template

from game.engine.schoolwork import Notebook
from game.locale import _
from game.shell.inspector.markup import button, hint
from game.shell.lessons import LESSONS
from game.shell.notebook.course import Course, Lesson
from game.shell.notebook.widgets import NOTES, ring, turn


def logbook(name: str, course: Course, notebook: Notebook) -> Template:
    scores = [lesson.score(notebook) for lesson in course.values()]
    totals = {
        _("Lessons"): (sum(score.share == 1 for score in scores), len(course)),
        _("Missions"): (
            sum(s.missions for s in scores),
            sum(len(x.missions) for x in course.values()),
        ),
        _("Questions"): (sum(s.solved for s in scores), sum(len(x.quiz) for x in course.values())),
    }
    figures = [
        t"<div><dt>{label}</dt><dd>{done}<small> / {count}</small></dd></div>"
        for label, (done, count) in totals.items()
    ]
    entries = [
        _entry(lesson, notebook)
        for lesson in course.values()
        if lesson.score(notebook).share or lesson.progress(notebook).notes
    ]
    empty = hint(_("Your missions, quizzes and notes will gather here."))
    return t"""<h1>{_("Logbook of {name}", name=name)}</h1><dl class="totals">{figures}</dl>
        <p>{button(_("Save my work to a file"), "export")}</p>{entries or empty}"""


def _entry(lesson: Lesson, notebook: Notebook) -> Template:
    score, written = lesson.score(notebook), lesson.progress(notebook).notes
    figures = _(
        "Missions {missions}/{all_missions} · Quiz {solved}/{questions}",
        missions=score.missions,
        all_missions=len(lesson.missions),
        solved=score.solved,
        questions=len(lesson.quiz),
    )
    number = ring(score.share, LESSONS.index(lesson.name) + 1)
    head = turn(t"{number}<span><b>{lesson.title}</b>{figures}</span>", lesson.name, "card")
    notes = [
        t'<p class="note"><b>{_(label)}</b>{written[key]}</p>'
        for key, label in NOTES.items()
        if key in written
    ]
    return t"{head}{notes}"
