"""Pieces of the real source, found by name and coloured."""

import ast
import textwrap
from collections.abc import Sequence
from html import escape
from typing import NamedTuple

from pygments import highlight
from pygments.formatters.html import HtmlFormatter
from pygments.lexers.python import PythonLexer

from web.build.tools import ROOT

LONGEST = 18  # lines: a longer piece only shows those near its marks
NEAR = 2
GAP = '<span class="line gap">⋯</span>'


class Excerpt(NamedTuple):
    first_mark: int  # a line of the file
    html: str


def excerpt(path: str, name: str, marks: Sequence[str]) -> Excerpt:
    """A function, a `Class.method` or a constant, with a number beside the line of each mark.

    Raises LookupError if the source no longer has them.
    """
    if not (ROOT / path).exists():
        raise LookupError(f"there is no {path}")
    source = (ROOT / path).read_text(encoding="utf-8")
    node = _find(ast.parse(source).body, name.split("."))
    if node is None:
        raise LookupError(f"{path} has no {name}")
    lines = textwrap.dedent("\n".join(source.split("\n")[node.lineno - 1 : node.end_lineno]))
    plain = lines.split("\n")
    coloured = highlight(lines, PythonLexer(), HtmlFormatter(nowrap=True)).split("\n")
    numbers, told = {}, _docstring(node)
    for number, mark in enumerate(marks, 1):
        found = [index for index, line in enumerate(plain) if mark in line and index not in told]
        if not found:
            raise LookupError(f"{name} in {path} no longer says {mark!r}")
        numbers[found[0]] = number

    rows = []
    for index, line in enumerate(plain):
        if index in told:
            continue  # the lesson says it, in the reader's language
        near = any(abs(index - marked) <= NEAR for marked in numbers)
        if len(plain) <= LONGEST or index == 0 or near:
            rows.append(_row(line, coloured[index], numbers.get(index)))
        elif rows[-1] != GAP:
            rows.append(GAP)
    return Excerpt(node.lineno + min(numbers, default=0), "".join(rows))


def _find(body: list[ast.stmt], names: list[str]) -> ast.stmt | None:
    for node in body:
        match node:
            case ast.ClassDef(name=name) if name == names[0] and names[1:]:
                return _find(node.body, names[1:])
            case (
                ast.FunctionDef(name=name)
                | ast.AsyncFunctionDef(name=name)
                | ast.ClassDef(name=name)
                | ast.Assign(targets=[ast.Name(id=name)])
                | ast.AnnAssign(target=ast.Name(id=name))
            ) if name == names[0]:
                return node
    return None


def _docstring(node: ast.stmt) -> range:
    """Its lines, counted from the first of the function."""
    if isinstance(node, ast.FunctionDef) and ast.get_docstring(node):
        return range(
            node.body[0].lineno - node.lineno, (node.body[0].end_lineno or 0) - node.lineno + 1
        )
    return range(0)


def _row(plain: str, coloured: str, number: int | None) -> str:
    """A line that is too long for the panel wraps under its own indentation."""
    indent = len(plain) - len(plain.lstrip())
    badge = f"<i>{number}</i>" if number else ""
    style = escape(f"--indent:{indent}ch")
    return f'<span class="line{" hot" * bool(number)}" style="{style}">{badge}{coloured} </span>'
