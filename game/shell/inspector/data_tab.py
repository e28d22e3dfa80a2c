"""The database: what is saved, as a tree, with the rankings and a game's map in memory."""

import json
from itertools import islice
from string.templatelib import Template
from typing import override

from game.engine.plain import Plain
from game.engine.profiles import RANKED, Rank, display_name
from game.engine.store import encode
from game.engine.watch import Memory
from game.locale import _
from game.shell import transfers, troubles
from game.shell.inspector.markup import button, render
from game.shell.inspector.tab import Tab
from game.shell.rankings import rankings
from game.ui.signals import Panel

LONGEST_TEXT = 200
BRANCHES = 40  # of one node: a run may hold thousands of changed cells


class DataTab(Tab):
    name = "data"

    @override
    def draw(self) -> None:
        self._drawn: tuple[str, int] | None = None
        self._memory: Memory | None = None
        tools = [
            button(_("Save my work to a file"), "export"),
            button(_("Open my file"), "import"),
            button(_("Erase…"), "erase"),
        ]
        self.show(t'<div class="tools">{tools}</div><div id="memory"></div><div id="data"></div>')

    @override
    def obey(self, order: Panel) -> None:
        match order.command:
            case "export":
                transfers.export(self.app)
            case "import":
                self.app.gui.wants_files = True
            case "erase":
                transfers.ask_to_erase(self.app)
            case "aside":
                troubles.export_kept_aside(self.app)

    @override
    def refresh(self) -> None:
        app, play = self.app, self.app.play
        if play and play.definition.memory:
            memory = play.definition.memory(play.world)
            if memory != self._memory:
                self._memory = memory
                self.page.fill("memory", render(_grid(memory)))
        if self._drawn != (app.player, app.store.writes):
            self.page.fill("data", render(self._saved()))
            self._drawn = app.player, app.store.writes

    def _saved(self) -> list[Template]:
        app = self.app
        work = transfers.work_of(app, app.player)
        saves = {game: encode(save) for game, save in work.saves.items()}
        for name, part in (("notebook", work.notebook), ("workshop", work.workshop)):
            if part != type(part)():
                saves[name] = encode(part)
        parts = [t"<h2>{_('Saves of {name}', name=display_name(app.player))}</h2>"]
        parts += [_tree(game, save, depth=0) for game, save in saves.items()]
        if not saves:
            parts.append(t'<p class="hint">{_("Nothing is saved yet.")}</p>')
        if app.store.kept_aside():
            parts.append(t"<p>{button(_('Download the data kept aside'), 'aside')}</p>")
        boards = rankings(transfers.everyone(app)).items()
        return parts + [_ranking(title, ranks, app.player) for title, ranks in boards]


def _tree(name: str, value: Plain, depth: int) -> Template:
    if not isinstance(value, dict | list) or not value:
        text = json.dumps(value, ensure_ascii=False)
        cut = "…" * (len(text) > LONGEST_TEXT)
        return t'<div class="value">{name}<b>{text[:LONGEST_TEXT]}{cut}</b></div>'
    items = value.items() if isinstance(value, dict) else enumerate(value)
    branches = [_tree(str(key) or '""', item, depth + 1) for key, item in islice(items, BRANCHES)]
    more = "…" if len(value) > BRANCHES else ""
    state = "" if depth else "open"
    return t'<details class="tree" {state}><summary>{name}</summary>{branches}{more}</details>'


def _ranking(title: str, ranks: list[Rank], player: str) -> Template:
    rows = [
        t"""<tr aria-current="{str(name == player).lower()}"><td>{place}</td>
            <td>{display_name(name)}</td><td>{record.summary()}</td><td>{record.details()}</td>"""
        for place, (name, record) in enumerate(ranks[:RANKED], 1)
    ]
    return t'<h2>{_("Ranking: {game}", game=title)}</h2><table class="ranking">{rows}</table>'


def _grid(memory: Memory) -> Template:
    """Hundreds of cells, several times a second: numbers go in directly, and colours by class."""
    columns = range(memory.left, memory.left + len(memory.rows[0]))
    cells = ["<tr><td>", *(f"<th>{column % 100:d}" for column in columns)]
    for y, row in enumerate(memory.rows, memory.top):
        cells.append(f"<tr><th>{y:d}")
        cells += [
            f'<td class="c{cell:d}{" marked" * ((x, y) == memory.marked)}">{cell:d}'
            for x, cell in zip(columns, row, strict=True)
        ]
    seen = {n: memory.legend[n] for n in sorted(set().union(*memory.rows))}
    colours = [t".c{n}{{--cell:{colour}}}" for n, (_name, colour) in seen.items()]
    legend = [t'<span><i class="c{n}">{n}</i> {_(name)}</span> ' for n, (name, _c) in seen.items()]
    title = _("The map in memory, from column {column}", column=memory.left)
    return t"""<h2>{title}</h2><style>{colours}</style>
        <table class="memory">{Template("".join(cells))}</table><p class="legend">{legend}</p>"""
