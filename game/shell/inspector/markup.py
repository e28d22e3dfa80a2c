"""HTML from template strings, in which every value is escaped: a name can never become markup."""

import unicodedata
from html import escape
from string.templatelib import Interpolation, Template


def render(piece: object) -> str:
    """Templates are markup, lists are joined, and anything else is text."""
    match piece:
        case Template():
            return "".join(render(p.value) if isinstance(p, Interpolation) else p for p in piece)
        case list():
            return "".join(map(render, piece))
    return escape(str(piece))


def button(label: object, command: str, value: str = "", name: str = "") -> Template:
    return t'<button data-do="{command}" value="{value}" name="{name}">{label}</button>'


def toggle(label: object, command: str, value: str, on: bool) -> Template:
    state = str(on).lower()
    return t'<button data-do="{command}" value="{value}" aria-pressed="{state}">{label}</button>'


def icon(name: str) -> Template:
    """One of the symbols that the page carries."""
    return t'<svg class="icon" aria-hidden="true"><use href="#icon-{name}"/></svg>'


def hint(text: object) -> Template:
    return t'<p class="hint">{text}</p>'


def search(label: str) -> Template:
    return t'<input type="search" data-do="filter" aria-label="{label}" placeholder="{label}">'


def loose(text: str) -> str:
    """For a search: without capitals or accents, which pupils seldom type."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
