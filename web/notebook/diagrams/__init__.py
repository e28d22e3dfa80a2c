"""The lessons' diagrams: one function for each, named after it. Labels are "English|French"."""

from game.shell.notebook.drawing import Drawing
from web.notebook.diagrams import battle, data, driving, motion, time, worlds


def draw(lesson: str) -> Drawing:
    chapter = next(c for c in (time, motion, worlds, data, driving, battle) if hasattr(c, lesson))
    picture: Drawing = getattr(chapter, lesson)()
    return picture
