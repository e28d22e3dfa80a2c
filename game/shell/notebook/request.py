"""The request form: how to ask for a feature. It makes a message, and sends it nowhere."""

import re
from collections.abc import Mapping
from string.templatelib import Template

from game.locale import N_, _, ngettext
from game.shell.inspector.markup import button
from game.shell.notebook.widgets import text_area

FIELDS = {  # each one's heading, and an example
    "title": (N_("Title"), N_("A few words. “A trampoline block”")),
    "what": (N_("What I want"), N_("What would the player see? “A block that throws me up.”")),
    "why": (N_("Why"), N_("What does it make better? “High platforms are too slow to reach.”")),
    "rules": (N_("Exact rules"), N_("When…, then…, with numbers. “On landing, up at 1,400 px/s.”")),
    "timings": (N_("Timings"), N_("How long, and how often? “It stays squashed for 0.2 s.”")),
    "roles": (N_("Who does what"), N_("Who draws, codes, tests? “I draw it, and Sam tests it.”")),
    "tests": (N_("Success tests"), N_("How will you know? “One bounce takes me 10 blocks up.”")),
    "learn": (N_("What I want to understand"), N_("“How does a block know that I am on it?”")),
    "deadline": (N_("Deadline"), N_("A date. “Friday's class”")),
}


def form() -> list[Template]:
    return [
        text_area(key, _(label), _(advice), 1 if key in ("title", "deadline") else 2)
        for key, (label, advice) in FIELDS.items()
    ]


def message(written: Mapping[str, str]) -> str:
    """As Markdown, with a flag in each blank."""
    texts = {key: _literal(written.get(key, "")) or f"**⚠ {_('To fill in')}**" for key in FIELDS}
    parts = [f"## {_(FIELDS[key][0])}\n{text}" for key, text in texts.items() if key != "title"]
    return "\n\n".join([f"# {' '.join(texts['title'].split())}", *parts]) + "\n"


def _literal(text: str) -> str:
    """What the pupil typed stays text wherever the message is pasted. Lists are left as lists."""
    lines = "\n".join(" ".join(line.split()) for line in text.strip().splitlines())
    return re.sub(r"(?m)[\\`*_\[\]<>&~#]|^=|-(?=[- ]*$)", r"\\\g<0>", lines)


def preview(written: Mapping[str, str]) -> Template:
    blanks = [_(label) for key, (label, _a) in FIELDS.items() if not written.get(key, "").strip()]
    state = t'<p class="live">{_("Nothing is missing.")}</p>'
    if blanks:
        count = ngettext("{n} blank left:", "{n} blanks left:", len(blanks))
        state = t'<p class="blanks"><b>{count}</b> {", ".join(blanks)}</p>'
    copy = button(_("Copy the message"), "copy-request", "copy")
    return t'{state}<p>{copy}</p><pre class="message">{message(written)}</pre>'
