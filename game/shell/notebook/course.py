"""The lessons as the build leaves them, in one language. Their `str` fields are HTML."""

from dataclasses import dataclass, field
from typing import NamedTuple

from game.engine.schoolwork import Notebook, Progress


@dataclass(slots=True)
class Option:
    text: str
    why: str


@dataclass(slots=True)
class Question:
    text: str
    options: list[Option]
    right: int


class Score(NamedTuple):
    missions: int
    solved: int  # questions
    at_once: int  # those solved at the first try
    share: float  # of the whole lesson


@dataclass(slots=True)
class Lesson:
    name: str
    title: str = ""  # plain text
    summary: str = ""
    game: str = ""
    map: str = ""  # if its missions only make sense on one
    link: str = ""
    knobs: list[str] = field(default_factory=list)  # the settings that it has sliders for
    lab: str = ""
    lab_values: dict[str, float | str] = field(default_factory=dict)
    missions: dict[str, str] = field(default_factory=dict)
    quiz: list[Question] = field(default_factory=list)

    def progress(self, notebook: Notebook) -> Progress:
        return notebook.lessons.get(self.name) or Progress()

    def score(self, notebook: Notebook) -> Score:
        progress = self.progress(notebook)
        done = len(self.missions.keys() & set(progress.missions))
        tries = [(q.right, progress.answers.get(str(n), [])) for n, q in enumerate(self.quiz)]
        solved = sum(right in tried for right, tried in tries)
        at_once = sum(tried[:1] == [right] for right, tried in tries)
        return Score(done, solved, at_once, (done + solved) / (len(self.missions) + len(self.quiz)))


type Course = dict[str, Lesson]
