"""The notebook's panel. A page's text is built beforehand; this brings it to life."""

import json
from collections.abc import Iterator
from contextlib import AbstractContextManager, suppress
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from string.templatelib import Template
from typing import TYPE_CHECKING, override

from game import locale
from game.audio.mixer import Sound
from game.audio.sequencer import melody
from game.audio.synth import triangle
from game.engine.events import Event
from game.engine.plain import from_plain
from game.engine.profiles import display_name
from game.engine.schoolwork import Notebook
from game.host.base import Page
from game.locale import _
from game.shell import transfers
from game.shell.inspector.knobs import Knobs
from game.shell.inspector.markup import render
from game.shell.inspector.tab import Tab
from game.shell.notebook import request, widgets
from game.shell.notebook.classroom import Classroom
from game.shell.notebook.course import Course, Lesson
from game.shell.notebook.labs import LABS
from game.shell.notebook.labs.parts import Slider
from game.shell.notebook.logbook import logbook
from game.shell.notebook.missions import CHECKS
from game.shell.notebook.referee import InLab, Referee
from game.shell.options import read_options, split_link
from game.shell.play import Play
from game.ui.signals import File, Panel

if TYPE_CHECKING:
    from game.shell.app import App

FANFARE = Sound(lambda: 0.5 * melody("C5 E5 G5 C6 - -", 0.08, triangle))


@cache
def _read_course(folder: Path) -> Course:
    lessons = from_plain(list[Lesson], json.loads((folder / "course.json").read_bytes()))
    return {lesson.name: lesson for lesson in lessons}


class NotebookTab(Tab):
    name = "notebook"

    def __init__(self, app: App, page: Page) -> None:
        super().__init__(app, page)
        self._topic = "contents"
        self._following = ""  # the lesson whose missions count: the last one opened
        self._referee: Referee | None = None
        self._classroom = Classroom()
        self._knobs = Knobs(app, page)
        self._knobs_for: object = None
        self._lab: dict[str, float | str] = {}
        self._lab_moved = False
        self._folder = Path()
        self._stored: tuple[str, str | None] | None = None
        self._cached = Notebook()
        self._filled: dict[str, object] = {}  # what each slot of the page holds
        self._strip: object = None
        app.listeners.append(self._hear)

    @property
    def _course(self) -> Course:
        return _read_course(self._folder)

    @property
    def _notebook(self) -> Notebook:
        """Read again whenever it changes, here or in another tab."""
        app = self.app
        stored = app.player, app.store.text(app.profiles.schoolwork_key(app.player, Notebook))
        if stored != self._stored:
            self._stored, self._cached = stored, app.profiles.schoolwork(app.player, Notebook)
        return self._cached

    def _edit(self) -> AbstractContextManager[Notebook]:
        return self.app.profiles.edit_schoolwork(self.app.player, Notebook)

    @override
    def subject(self) -> object:
        return self._topic

    @override
    def turn_to(self, topic: str) -> None:
        if topic != self._topic:
            self._topic, self._lab = topic, {}
        if topic not in widgets.SECTIONS:
            self._following = topic

    @override
    def draw(self) -> None:
        self._find_language()
        self._filled, self._knobs_for = {}, ()
        html = (self._folder / f"{self._topic}.html").read_text(encoding="utf-8")
        self.show(Template(html), self._topic)
        if (lesson := self._course.get(self._topic)) and lesson.lab:
            self._lab = self._lab or dict(lesson.lab_values)
            self.page.fill("lab", render(widgets.lab(lesson.lab, self._lab)))

    @override
    def sample(self) -> None:
        if self._lab_moved and (lesson := self._course.get(self._topic)) and self._lab:
            self._lab_moved = False
            controls = LABS[lesson.lab].controls.items()
            texts = [c.text(float(self._lab[key])) for key, c in controls if isinstance(c, Slider)]
            self.page.set_values("lab-controls", texts)
            self.page.fill("lab-result", render(widgets.lab_result(lesson.lab, self._lab)))

    @override
    def refresh(self) -> None:
        notebook, lesson = self._notebook, self._course.get(self._topic)
        if self._filled.get("") is not notebook:
            self._filled[""] = notebook
            for slot, markup in self._slots(notebook):
                if self._filled.get(slot) != (html := render(markup)):
                    self._filled[slot] = html
                    self.page.fill(slot, html)
            texts = lesson.progress(notebook).notes if lesson else notebook.request
            for key in widgets.NOTES if lesson else request.FIELDS:
                if self._filled.get(f"text-{key}", "") != (text := texts.get(key, "")):
                    self._filled[f"text-{key}"] = text
                    self.page.set_field(f"text-{key}", text)
        if lesson:
            names = [name for name in lesson.knobs if name in self._knobs.declared()]
            names = names if self._is_open(lesson) else []
            if self._knobs_for != names:
                self._knobs_for = names
                self.page.fill("knobs", render(self._knobs.markup(names)))
            self._knobs.refresh()

    @override
    def tend(self) -> None:
        self._find_language()
        lesson = self._course.get(self._following)
        beside = lesson if lesson and self._is_open(lesson) else None
        done = beside.progress(self._notebook).missions if beside else []
        if self._strip != (beside, done):
            self._strip = beside, done
            self.page.fill("strip", render(widgets.strip(beside, done)) if beside else "")

    @override
    def take_files(self, files: list[File]) -> bool:
        if self._topic == "teacher":
            self._classroom.add(files)
            self._filled.pop("", None)
        return self._topic == "teacher"

    @override
    def obey(self, order: Panel) -> None:
        app = self.app
        match order.command:
            case "go":
                self._go(order.value)
            case "write":
                self._write(order.name, order.value)
            case "notebook/leave":
                self._following = ""
            case "export":
                transfers.export(app)
            case "copy-request":
                app.host.copy(request.message(self._notebook.request))
                app.toasts.show(_("Copied!"))
            case "open-class":
                app.gui.wants_files = True
            case "csv":
                app.host.offer_file("class.csv", self._classroom.spreadsheet(self._course))
            case "dismiss":
                self._classroom = Classroom()
                self._filled.pop("", None)
            case _ if lesson := self._course.get(self._topic):
                self._obey_in_lesson(lesson, order)

    def _obey_in_lesson(self, lesson: Lesson, order: Panel) -> None:
        match order:
            case Panel("lab", value, name) if name in self._lab:
                slides = isinstance(LABS[lesson.lab].controls[name], Slider)
                self._lab[name], self._lab_moved = float(value) if slides else value, True
            case Panel("settled", _value, name) if name in self._lab:  # not while passing by
                for mission, check in CHECKS.get(lesson.name, {}).items():
                    if isinstance(check, InLab) and check.when(self._lab):
                        self._award(lesson.name, mission)
            case Panel("listen") if recipe := LABS[lesson.lab].sound:
                if not self.app.mixer.effects_volume:
                    self.app.toasts.show(_("Sound off"))
                self.app.mixer.speed = 1.0
                self.app.mixer.play(Sound(partial(recipe, dict(self._lab))))
            case Panel("tick", name):
                with self._edit() as notebook:
                    done = notebook.lesson(lesson.name).missions
                    (done.remove if name in done else done.append)(name)
            case Panel("answer", option, number):
                with self._edit() as notebook:
                    tried = notebook.lesson(lesson.name).answers.setdefault(number, [])
                    if not {int(option), lesson.quiz[int(number)].right} & set(tried):
                        tried.append(int(option))
            case _:
                self._knobs.obey(order)

    def _slots(self, notebook: Notebook) -> Iterator[tuple[str, object]]:
        match self._topic:
            case "contents":
                yield "contents", widgets.contents(self._course, notebook)
            case "logbook":
                yield "logbook", logbook(display_name(self.app.player), self._course, notebook)
            case "request":
                yield "message", request.preview(notebook.request)
            case "teacher":
                yield "class", self._classroom.markup(self._course)
            case name:
                lesson = self._course[name]
                progress = lesson.progress(notebook)
                yield "missions", widgets.missions(lesson, progress.missions)
                for number, question in enumerate(lesson.quiz):
                    tried = progress.answers.get(str(number), [])
                    yield f"question-{number}", widgets.question(number, question, tried)

    def _is_open(self, lesson: Lesson) -> bool:
        """Whether its game is."""
        entrance, play = self.app.entrance, self.app.play
        board = play.world.start.map if play else lesson.map
        return entrance is not None and entrance.game == lesson.game and lesson.map in ("", board)

    def _find_language(self) -> None:
        """The lessons stay in the last language that could be loaded, until the new one is."""
        with suppress(OSError):
            if folder := self.page.fetch(f"lessons-{locale.language()}"):
                self._folder = folder / "lessons" / locale.language()

    def _go(self, link: str) -> None:
        """Follows a lesson's link, keeping what a teacher's own link had chosen."""
        options, old = read_options(split_link(link))[0], self.app.options
        kept = replace(options, lang=old.lang, only=old.only, sound=old.sound, quality=old.quality)
        self.app.follow(replace(kept, lesson=self._topic))

    def _write(self, key: str, text: str) -> None:
        self._filled[f"text-{key}"] = text
        with self._edit() as notebook:
            in_lesson = key in widgets.NOTES
            texts = notebook.lesson(self._topic).notes if in_lesson else notebook.request
            texts[key] = text
            if not text:
                del texts[key]

    def _hear(self, event: Event, play: Play) -> None:
        lesson, referee = self._course.get(self._following), self._referee
        if lesson and play.by_hand and self._is_open(lesson):
            if not referee or (referee.lesson, referee.play) != (lesson.name, play):
                referee = self._referee = Referee(lesson.name, CHECKS.get(lesson.name, {}), play)
            for mission in referee.hear(event):
                self._award(lesson.name, mission)

    def _award(self, lesson: str, mission: str) -> None:
        if mission not in self._course[lesson].progress(self._notebook).missions:
            with self._edit() as notebook:
                notebook.lesson(lesson).missions.append(mission)
            self.app.toasts.show(_("Mission accomplished!"))
            self.app.mixer.play(FANFARE)
