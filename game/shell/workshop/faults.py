"""What went wrong in a pupil's code: where, and in plain words."""

import traceback
from difflib import get_close_matches
from typing import NamedTuple

from game.locale import N_, _
from game.shell.loader import EDITED
from game.shell.workshop.watchdog import EndlessLoop, WaitedError

BRACKET = N_("A bracket has no partner. Count the ones that open and the ones that close.")
SYNTAX = {  # by a piece of Python's own message
    "expected ':'": N_("A colon is missing at the end of this line."),
    "never closed": BRACKET,
    "unmatched": BRACKET,
    "does not match opening": BRACKET,
    "unterminated": N_("A text is opened by a quotation mark, and never closed."),
    "expected an indented block": N_("After a colon, the next line must start further right."),
    "indent": N_("This line does not start in the right column. Line it up with its neighbours."),
    "'=='": N_("To compare two things, write ==. A single = stores a value."),
    "forgot a comma": N_("A comma seems to be missing."),
    "invalid character": N_("Python does not know one of these signs. To multiply, write *."),
    "": N_("Python cannot read this line. Look for a sign that is missing, or one too many."),
}
KINDS: dict[type[BaseException], str] = {
    ZeroDivisionError: N_("This line divides by zero."),
    TypeError: N_("This line is given the wrong kind of thing, such as text instead of a number."),
    IndexError: N_("This line asks for an item past the end of a list. The first is number 0."),
    KeyError: N_("This line looks for something that is not in the table."),
    RecursionError: N_("A function calls itself again and again, and never comes back."),
    OverflowError: N_("A number has grown too large."),
    MemoryError: N_("This line needs more memory than there is."),
    ImportError: N_("Something that this line imports does not exist here."),
    ValueError: N_("This line is given a value that it cannot use."),
    EndlessLoop: N_("This never ends, so it was stopped. What should make it finish?"),
    WaitedError: N_("A game never waits: it would freeze. Count ticks with a timer instead."),
    BaseException: N_("The game stopped at this line."),
}


class Fault(NamedTuple):
    module: str  # "" if no line of the game is to blame
    line: int
    words: str
    python: str  # the message as Python gives it


def explain(error: BaseException) -> Fault:
    ours = isinstance(error, EndlessLoop | WaitedError)
    python = "" if ours else f"{type(error).__name__}: {error}"[:300]
    if isinstance(error, SyntaxError):
        words = next(words for piece, words in SYNTAX.items() if piece in (error.msg or ""))
        module = (error.filename or "").removeprefix(EDITED)
        return Fault(module, error.lineno or 1, _(words), f"SyntaxError: {error.msg}")
    return Fault(*_place(error), _words(error), python)


def _place(error: BaseException) -> tuple[str, int]:
    """The innermost line that the pupil wrote, or else the innermost of the game."""
    if isinstance(error, EndlessLoop) and error.file.startswith(EDITED):
        return error.file.removeprefix(EDITED), error.line
    own, others = [], [("", 0)]
    for frame, line in traceback.walk_tb(error.__traceback__):
        module = frame.f_globals.get("__name__", "")
        if frame.f_code.co_filename.startswith(EDITED):
            own.append((module, line or 1))
        elif module.startswith(("game.games.", "game.world3d.")):
            others.append((module, line or 1))
    if own and isinstance(error, RecursionError):
        return max(set(own), key=own.count)  # the line that keeps calling
    return (own or others)[-1]


def _words(error: BaseException) -> str:
    if isinstance(error, NameError | AttributeError) and error.name:
        words = _("Python does not know the name “{name}” here.", name=error.name)
        *_outer, (frame, _line) = traceback.walk_tb(error.__traceback__)
        around = [*frame.f_locals, *frame.f_globals, *frame.f_builtins]
        known = dir(error.obj) if isinstance(error, AttributeError) else around
        for name in get_close_matches(error.name, known, 1):
            words += " " + _("Did you mean “{name}”?", name=name)
        return words
    if isinstance(error, UnboundLocalError):
        return _("This line uses a name before it has been given a value.")
    return _(next(words for kind, words in KINDS.items() if isinstance(error, kind)))
