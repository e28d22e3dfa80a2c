"""Reads one page of the notebook: Jinja fills in its figures and code, then it is Markdown."""

import re
from pathlib import Path
from pkgutil import resolve_name
from typing import Any
from urllib.parse import parse_qsl

from jinja2 import Environment, FileSystemLoader, StrictUndefined, UndefinedError

from game import locale
from game.engine.dice import Dice
from game.games import CARDS
from game.locale import _, shown
from game.shell.inspector.markup import render
from game.shell.loader import load
from game.shell.notebook import widgets
from game.shell.notebook.course import Lesson, Option, Question
from game.shell.options import read_options
from game.shell.sources import module_of
from game.shell.workshop.tab import editable
from web.build.tools import ROOT
from web.notebook import diagrams
from web.notebook.excerpts import excerpt
from web.notebook.prose import markdown, say, typeset

HERE = Path(__file__).parent
BLOCK = re.compile(r"^```(missions|quiz)\n(.*?)^```\n", re.MULTILINE | re.DOTALL)

templates = Environment(
    loader=FileSystemLoader(HERE / "templates"), autoescape=True, undefined=StrictUndefined
)
templates.globals |= {"widgets": widgets, "language": locale.language, "say": say}
templates.filters["html"] = render


class Reader:
    """Its public methods are what a lesson may call between `{{` and `}}`."""

    def __init__(self, name: str, paper: bool) -> None:
        self.lesson = Lesson(name)
        self.problems: list[str] = []  # what it quotes, and the games no longer have
        self._paper, self._language = paper, locale.language()
        self._markdown = markdown(self._language, paper)

    def read(self) -> str:
        """The HTML of the text. The title, missions and quiz go into `lesson`."""
        text = (HERE / self._language / f"{self.lesson.name}.md").read_text(encoding="utf-8")
        if linked := re.search(r'play\("game=(\w+)', text):  # excerpts may come before the link
            self.lesson.game = linked[1]
        figures = Environment(
            undefined=StrictUndefined, finalize=_figure, keep_trailing_newline=True
        )
        calls = {call.__name__: call for call in (self.code, self.diagram, self.lab, self.play)}
        settings = {game: load(game).settings() for game in CARDS}
        try:
            text = figures.from_string(text).render(**calls, **settings, py=_constant)
        except (UndefinedError, ImportError, AttributeError) as error:
            self.problems.append(str(error))
        for kind, body in BLOCK.findall(text):
            (self._read_missions if kind == "missions" else self._read_quiz)(body)
        title, summary, body = re.split(r"\n\n", BLOCK.sub("", text), maxsplit=2)
        self.lesson.title = typeset(title.removeprefix("# "), self._language)
        self.lesson.summary = self._inline(summary)
        return str(self._markdown.render(body))

    def code(self, path: str, name: str, *marks: str) -> str:
        """A piece of the source, with a numbered badge on the line that holds each mark."""
        try:
            found = excerpt(path, name, marks)
        except LookupError as error:
            self.problems.append(str(error))
            return ""
        module, game = module_of(ROOT / path) if "/" in path else "", self.lesson.game
        opens = game and module in editable(ROOT / "game", game)
        place = f"{game} {module} {found.first_mark}" if opens else ""
        return self._part("excerpt", path=path, html=found.html, place=place)

    def diagram(self, caption: str) -> str:
        """The picture that the function of the lesson's name draws."""
        caption = typeset(caption, self._language)
        svg = diagrams.draw(self.lesson.name).svg(caption)
        return self._part("diagram", svg=svg, caption=caption)

    def lab(self, name: str, **values: float | str) -> str:
        self.lesson.lab, self.lesson.lab_values = name, values
        return self._part("lab", lesson=self.lesson)

    def play(self, link: str, label: str, *knobs: str) -> str:
        """Opens the lesson's game. These settings get a slider under the button."""
        options, problems = read_options(parse_qsl(link))
        game, lesson = options.game or "", self.lesson
        problems += [f"no setting {k}" for k in knobs if k not in load(game).settings.declared()]
        self.problems += problems
        first = not lesson.link
        if first:
            lesson.map, lesson.link, lesson.knobs = options.map, link, [*knobs]
        label, title = typeset(label, self._language), _(CARDS[game].title)
        return self._part("play", lesson=lesson, link=link, label=label, title=title, first=first)

    def _part(self, name: str, **fields: Any) -> str:
        """On one line, which Markdown then leaves alone."""
        html = templates.get_template(f"{name}.html").render(fields, paper=self._paper)
        return re.sub(r"\n\s*", " ", html).strip()

    def _inline(self, text: str) -> str:
        return str(self._markdown.renderInline(" ".join(text.split())))

    def _read_missions(self, body: str) -> None:
        for line in body.splitlines():
            name, _colon, text = line.partition(": ")
            self.lesson.missions[name] = self._inline(text)

    def _read_quiz(self, body: str) -> None:
        """A question, its right answer after "+", then wrong ones after "-": `answer | why`."""
        for block in body.strip().split("\n\n"):
            text, *lines = block.splitlines()
            options = [Option(*map(self._inline, line[2:].split(" | "))) for line in lines]
            # The right one goes to a place of its own, the same in every build and language.
            dice = Dice.at(len(self.lesson.quiz), *self.lesson.name.encode())
            right = dice.roll(0, len(options) - 1)
            options.insert(right, options.pop([line[0] for line in lines].index("+")))
            self.lesson.quiz.append(Question(self._inline(text), options, right))


def _constant(name: str) -> Any:
    return resolve_name(f"game.{name}")


def _figure(value: object) -> object:
    return shown(round(value, 3)) if isinstance(value, float) else value
