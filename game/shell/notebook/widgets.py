"""The parts of a lesson that follow the pupil's work. The build draws them too, still blank."""

from string.templatelib import Template

from game.engine.schoolwork import Notebook
from game.games import CARDS
from game.locale import N_, _
from game.shell.inspector.markup import button, icon
from game.shell.lessons import CHAPTERS, LESSONS
from game.shell.notebook.course import Course, Lesson, Question
from game.shell.notebook.labs import LABS
from game.shell.notebook.labs.parts import Field, Values
from game.shell.notebook.missions import CHECKS
from game.shell.notebook.referee import InGame

NOTES = {"learned": N_("What I learned"), "ideas": N_("My next ideas")}
LONGEST_NOTE = 4000
SECTIONS = {
    "contents": N_("Lessons"),
    "logbook": N_("Logbook"),
    "request": N_("Request"),
    "teacher": N_("Teachers"),
}


def turn(label: object, page: str, style: str = "", current: bool = False) -> Template:
    """A button that opens another page of the notebook."""
    return t"""<button class="{style}" data-do="tab" value="notebook" name="{page}"
        aria-current="{str(current).lower()}">{label}</button>"""


def sections(page: str) -> Template:
    here = page if page in SECTIONS else "contents"
    links = [turn(_(title), name, current=name == here) for name, title in SECTIONS.items()]
    return t'<div class="sections">{links}</div>'


def ring(share: float, label: object) -> Template:
    inside = icon("tick") if share == 1 else label
    return t'<span class="ring {"full" * (share == 1)}" style="--share:{share}">{inside}</span>'


def contents(course: Course, notebook: Notebook) -> list[Template]:
    shares = {name: lesson.score(notebook).share for name, lesson in course.items()}
    finished = sum(share == 1 for share in shares.values())
    total = _("Lessons finished: {done} of {count}", done=finished, count=len(shares))
    parts = [
        t"""<h1>{_("Notebook")}</h1>
        <p class="lead">{_("How a game is made, one idea at a time. Begin wherever you like.")}</p>
        <p class="total"><progress value="{sum(shares.values())}" max="{len(shares)}"
            aria-labelledby="total"></progress><span id="total">{total}</span></p>"""
    ]
    for chapter, names in CHAPTERS.items():
        parts.append(t"<h2>{_(chapter)}</h2>")
        for lesson in (course[name] for name in names):
            share = shares[lesson.name]
            about = _(CARDS[lesson.game].title) + f" · {100 * share:.0f} %" * (share > 0)
            card = t"""{ring(share, LESSONS.index(lesson.name) + 1)}
                <span><b>{lesson.title}</b>{Template(lesson.summary)}
                <small>{about}</small></span>"""
            parts.append(turn(card, lesson.name, "card"))
    return parts


def missions(lesson: Lesson, done: list[str]) -> list[Template]:
    rows = []
    for name, html in lesson.missions.items():
        check, text = CHECKS.get(lesson.name, {}).get(name), Template(html)
        if check is None:
            rows.append(t"""<li class="{"done" * (name in done)}"><label><input type="checkbox"
                data-do="tick" name="{name}" value="{name}" {"checked" * (name in done)}>
                <span>{text} <small>{_("Tick it yourself")}</small></span></label></li>""")
        else:
            who = _("The game checks it") if isinstance(check, InGame) else _("The lab checks it")
            rows.append(_checked(text, name in done, who))
    return rows


def strip(lesson: Lesson, done: list[str]) -> Template:
    """The missions that the game checks, to go beside it."""
    rows = [
        _checked(Template(html), name in done, "")
        for name, html in lesson.missions.items()
        if isinstance(CHECKS.get(lesson.name, {}).get(name), InGame)
    ]
    return t"""<header>{turn([icon("notebook"), lesson.title], lesson.name, "link")}
        <button data-do="notebook/leave" aria-label="{_("Close")}">×</button></header>
        <ul class="missions" tabindex="0">{rows}</ul>"""


def _checked(text: Template, done: bool, who: str) -> Template:
    return t"""<li class="{"done" * done}"><span class="mark" role="img"
        aria-label="{_("Done") if done else _("To do")}">{icon("tick") if done else ""}</span>
        <span>{text} <small>{_("Done") if done and who else who}</small></span></li>"""


def question(number: int, asked: Question, tried: list[int]) -> Template:
    """Each answer that was tried is explained, and all of them once the right one is found."""
    rows = []
    for index, option in enumerate(asked.options):
        right, why = index == asked.right, t""
        state = ("right" if right else "wrong") if index in tried else ""
        if state or asked.right in tried:
            verdict = _("Right!") if right else _("No.")
            why = t"<p><b>{verdict}</b> {Template(option.why)}</p>"
        label = t"<i>{'ABCDE'[index]}</i><span>{Template(option.text)}</span>"
        choice = button(label, "answer", str(index), str(number))
        rows.append(t'<li class="{state}">{choice}{why}</li>')
    return t'<p class="asked">{number + 1}. {Template(asked.text)}</p><ul>{rows}</ul>'


def lab(name: str, values: Values) -> Template:
    rows = []
    for key, control in LABS[name].controls.items():
        common = t'id="lab-{key}" data-do="lab" name="{key}" value="{values[key]}"'
        if isinstance(control, Field):
            entry = t"""<input {common} maxlength="{control.longest}" autocomplete="off"
                autocapitalize="off" spellcheck="false">"""
        else:
            entry = t"""<input type="range" min="{control.low}" max="{control.high}"
                step="{control.step}" {common}><b>{control.text(values[key])}</b>"""
        rows.append(t'<label for="lab-{key}">{_(control.label)}</label>{entry}')
    listen = button([icon("play"), _("Listen")], "listen") if LABS[name].sound else ""
    return t"""<div id="lab-result">{lab_result(name, values)}</div>
        <div id="lab-controls">{rows}</div>{listen}"""


def lab_result(name: str, values: Values) -> Template:
    drawing, readings = LABS[name].draw(values)
    figures = [t"<div><dt>{_(r.label)}</dt><dd>{r.text()}</dd></div>" for r in readings]
    return t"{drawing.svg(_('The picture follows the controls below.'))}<dl>{figures}</dl>"


def text_area(key: str, label: str, advice: str = "", rows: int = 3) -> Template:
    return t"""<label class="writing">{label}<small>{advice}</small><textarea id="text-{key}"
        data-do="write" name="{key}" rows="{rows}" maxlength="{LONGEST_NOTE}"></textarea></label>"""


def notes() -> list[Template]:
    return [text_area(key, _(label)) for key, label in NOTES.items()]
