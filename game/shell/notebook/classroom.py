"""A class's progress, from the pupils' files. They are held in memory, and never stored."""

import csv
import io
from dataclasses import dataclass, field
from string.templatelib import Template

from game import locale
from game.engine.profile_file import Work, import_work
from game.engine.profiles import display_name
from game.games import CARDS
from game.locale import _
from game.shell.inspector.markup import button, hint, loose
from game.shell.notebook.course import Course
from game.shell.notebook.widgets import NOTES
from game.ui.signals import File


@dataclass(slots=True)
class Classroom:
    works: dict[File, Work] = field(default_factory=dict)
    problems: list[str] = field(default_factory=list)

    def add(self, files: list[File]) -> None:
        self.problems = []
        for file in files:
            try:
                self.works[file] = import_work(file.data, CARDS)
            except ValueError as error:
                self.problems.append(_("{name}: {cause}", name=file.name, cause=str(error)))

    def pupils(self) -> list[tuple[str, Work]]:
        """Guests, and pupils of the same name, are told apart by the name of their file."""
        names = [work.name.casefold() for work in self.works.values()]
        rows = [
            (work.name, work)
            if work.name and names.count(work.name.casefold()) == 1
            else (f"{display_name(work.name)} ({file.name})", work)
            for file, work in self.works.items()
        ]
        return sorted(rows, key=lambda row: loose(row[0]))

    def markup(self, course: Course) -> Template:
        tools = [button(_("Open pupils' files"), "open-class", "open")]
        problems = [t'<p class="fault">{problem}</p>' for problem in self.problems]
        if not self.works:
            return t'<div class="tools">{tools}</div>{problems}'
        tools += [button(_("Export as CSV"), "csv", "csv"), button(_("Clear"), "dismiss", "clear")]
        begun = [
            (number, lesson)
            for number, lesson in enumerate(course.values(), 1)
            if any(lesson.score(work.notebook).share for work in self.works.values())
        ]
        heads = [t'<th scope="col"><span>{n}. {lesson.title}</span></th>' for n, lesson in begun]
        rows = []
        for name, work in self.pupils():
            shares = [lesson.score(work.notebook).share for _number, lesson in begun]
            cells = [t'<td style="--share:{s}">{round(100 * s) or "·"}</td>' for s in shares]
            rows.append(t'<tr><th scope="row">{name}</th>{cells}</tr>')
        legend = _("The share of each lesson that is done, in %. The CSV adds scores and notes.")
        return t"""<div class="tools">{tools}</div>{problems}
            <div class="wide" tabindex="0"><table class="class">
            <tr><td></td>{heads}</tr>{rows}</table></div>{hint(legend)}"""

    def spreadsheet(self, course: Course) -> bytes:
        """A row for each pupil and lesson. French spreadsheets expect semicolons."""
        output = io.StringIO()
        writer = csv.writer(
            output, delimiter=";" if locale.language() == "fr" else ",", quoting=csv.QUOTE_STRINGS
        )
        heads = [_("Pupil"), _("Lesson"), _("Missions done"), _("Missions"), _("Questions solved")]
        writer.writerow([*heads, _("At the first try"), _("Questions"), *map(_, NOTES.values())])
        for name, work in self.pupils():
            for lesson in course.values():
                score, notes = lesson.score(work.notebook), lesson.progress(work.notebook).notes
                counts = score.missions, len(lesson.missions), score.solved, score.at_once
                texts = (_as_text(notes.get(key, "")) for key in NOTES)
                writer.writerow([_as_text(name), lesson.title, *counts, len(lesson.quiz), *texts])
        return output.getvalue().encode("utf-8-sig")


def _as_text(text: str) -> str:
    """A spreadsheet would run "=1+1" and take "3/4" for a date, unless an apostrophe leads."""
    return text if not text or text[0].isalpha() else f"'{text}"
