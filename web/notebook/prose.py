"""Markdown, with the notebook's own links and each language's typography."""

import re
from collections.abc import Sequence
from html import escape
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.token import Token

from game import locale

NBSP = "\N{NO-BREAK SPACE}"


def typeset(text: str, language: str) -> str:
    text = re.sub(r"(?<=\d) (?=(px|m|ms|s|km/h|Hz|%)(?!\w))", NBSP, text.replace("'", "’"))
    if language == "fr":
        text = re.sub(r" (?=[!?:;»])|(?<=«) |(?<=\d) (?=\d{3}\b)", NBSP, text)
    return text


def say(english: str, french: str) -> str:
    """For the few words of the templates and diagrams, which no first visit should carry."""
    return typeset(french if locale.language() == "fr" else english, locale.language())


def markdown(language: str, paper: bool) -> MarkdownIt:
    """`[text](tab:time)` opens a tab, and `[text](lesson:jump)` another page of the notebook."""
    parser = MarkdownIt("commonmark").enable("table")

    def polish(state: StateCore) -> None:
        for token in (child for block in state.tokens for child in block.children or ()):
            if token.type == "text":
                token.content = typeset(token.content, language)

    def link(_renderer: Any, tokens: Sequence[Token], index: int, *_rest: Any) -> str:
        opening = next(token for token in tokens[index::-1] if token.type == "link_open")
        kind, _colon, name = escape(str(opening.attrs["href"])).partition(":")
        if kind == "lesson":
            tag, attributes = "a", f'href="{name}.{language}.html"'
            if not paper:
                tag, attributes = "button", f'data-do="tab" value="notebook" name="{name}"'
        else:
            tag, attributes = ("b", "") if paper else ("button", f'data-do="tab" value="{name}"')
        return f'<{tag} class="link" {attributes}>' if tokens[index] is opening else f"</{tag}>"

    parser.core.ruler.push("polish", polish)
    parser.add_render_rule("link_open", link)
    parser.add_render_rule("link_close", link)
    return parser
