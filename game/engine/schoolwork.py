"""What a pupil keeps besides the games' saves: the notebook, and the code of the workshop."""

from dataclasses import dataclass, field


@dataclass(slots=True)
class Progress:
    """In one lesson."""

    missions: list[str] = field(default_factory=list)  # those that are done
    answers: dict[str, list[int]] = field(default_factory=dict)  # by question, in the order tried
    notes: dict[str, str] = field(default_factory=dict)


@dataclass(slots=True)
class Notebook:
    lessons: dict[str, Progress] = field(default_factory=dict)
    request: dict[str, str] = field(default_factory=dict)  # the form, by field

    def lesson(self, name: str) -> Progress:
        return self.lessons.setdefault(name, Progress())

    def merge(self, other: Notebook) -> None:
        """Adds another copy's progress. Where both have written, the other's text wins."""
        for name, theirs in other.lessons.items():
            ours = self.lesson(name)
            ours.missions = list(dict.fromkeys(ours.missions + theirs.missions))
            ours.answers |= theirs.answers
            ours.notes |= theirs.notes
        self.request |= other.request

    def texts(self) -> dict[tuple[str, str], str]:
        notes = {(n, k): text for n, its in self.lessons.items() for k, text in its.notes.items()}
        return notes | {("", key): text for key, text in self.request.items()}


@dataclass(slots=True)
class Workshop:
    """Only text: nothing runs it but the workshop's Run button."""

    edits: dict[str, dict[str, str]] = field(default_factory=dict)  # by game, then by module

    def merge(self, other: Workshop) -> None:
        for game, files in other.edits.items():
            self.edits.setdefault(game, {}).update(files)

    def texts(self) -> dict[tuple[str, str], str]:
        return {(g, name): text for g, files in self.edits.items() for name, text in files.items()}
