"""HTML from template strings, in which every value is escaped: a name can never become markup."""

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


def button(label: str, command: str, value: str = "") -> Template:
    return t'<button data-do="{command}" value="{value}">{label}</button>'
