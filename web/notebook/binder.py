"""Binds the notebook: each page for the panel, and again as a page of its own, for printing."""

import json
from dataclasses import dataclass, field
from importlib.resources import files

from game import locale
from game.engine.plain import to_plain
from game.engine.schoolwork import Notebook
from game.locale import LANGUAGES, _
from game.locale.catalogue import compiled
from game.render.text import FONTS
from game.shell.lessons import CHAPTERS, LESSONS
from game.shell.notebook import request
from game.shell.notebook.course import Course
from web.build.tools import Files
from web.notebook.lesson import HERE, Reader, templates

TYPEFACES = {
    "regular": (FONTS["body"][0], "files/SourceSansPro-Regular.ttf"),
    "bold": FONTS["body"],
    "title": FONTS["title"],
}


@dataclass(slots=True)
class Book:
    style: bytes
    screens: dict[str, Files] = field(default_factory=dict)  # by language
    pages: Files = field(default_factory=dict)  # for paper, with what they show
    problems: list[str] = field(default_factory=list)


def bind() -> Book:
    style = (HERE / "notebook.css").read_bytes()
    book = Book(style.replace(b'url("', b'url("notebook/'))
    book.pages["notebook/paper.css"] = style + (HERE / "paper.css").read_bytes()
    for name, (package, path) in TYPEFACES.items():
        book.pages[f"notebook/{name}.ttf"] = (files(package) / path).read_bytes()
    for language in LANGUAGES:
        locale.speak(language, compiled(language))
        pages, course = _pages(book, paper=False)
        screens = {f"{name}.html": html for name, html in pages.items()}
        screens["course.json"] = json.dumps(to_plain([*course.values()])).encode()
        book.screens[language] = {f"lessons/{language}/{n}": data for n, data in screens.items()}
        for name, html in _pages(book, paper=True)[0].items():
            book.pages[f"notebook/{name}.{language}.html"] = html
    return book


def _pages(book: Book, paper: bool) -> tuple[Files, Course]:
    readers = {name: Reader(name, paper) for name in (*LESSONS, "request", "teacher")}
    bodies = {name: reader.read() for name, reader in readers.items()}
    course = {name: readers[name].lesson for name in LESSONS}
    for name, reader in readers.items():
        where = f"web/notebook/{locale.language()}/{name}.md"
        book.problems += [f"{where} is stale: {problem}" for problem in reader.problems if paper]
    shared = {
        "paper": paper,
        "frame": "paper.html" if paper else "screen.html",
        "course": course,
        "chapters": {_(title): names for title, names in CHAPTERS.items()},
        "blank": Notebook(),
        "form": request.form(),
    }
    pages = {}
    for name in (*readers, "contents", *(() if paper else ("logbook",))):
        template = templates.get_template("lesson.html" if name in course else f"{name}.html")
        own = {"lesson": readers[name].lesson, "body": bodies[name]} if name in readers else {}
        pages[name] = template.render(shared | own, name=name).encode()
    return pages, course
