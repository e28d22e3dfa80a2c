"""The workshop's panel: a game's files in an editor, with Run, Compare and Restore."""

from pathlib import Path
from string.templatelib import Template
from typing import TYPE_CHECKING, override

from game.engine.schoolwork import Workshop
from game.games import CARDS
from game.host.base import Page
from game.locale import N_, _, ngettext
from game.shell.entrance import Loading
from game.shell.inspector.markup import button, hint, icon, render, toggle
from game.shell.inspector.tab import Tab
from game.shell.options import Options
from game.shell.sources import SHARED_RULES, is_rule, module_of
from game.shell.workshop.bench import Bench
from game.ui.signals import Panel

if TYPE_CHECKING:
    from game.shell.app import App

LONGEST_FILE = 100_000  # characters
FIRST_FILES = (
    "movement",
    "rules.race",
    "step",
    "rules",
    "",
)  # the one that opens, if a game has it
EDITOR_WORDS = (
    N_("Find"), N_("Replace"), N_("next"), N_("previous"), N_("all"), N_("match case"),
    N_("by word"), N_("replace"), N_("replace all"), N_("close"), N_("$ unchanged lines"),
    N_("Go to line"),
)  # fmt: skip


def editable(package: Path, game: str) -> dict[str, Path]:
    """A game's files by module, then the rules that it shares with others."""
    own = sorted((package / "games" / game).rglob("*.py"))
    paths = [path for path in own if path.stem != "__main__"]
    paths.remove(package / "games" / game / "__init__.py")  # the menu has already run it
    if any(
        SHARED_RULES in path.read_text(encoding="utf-8") for path in paths if "rules" in path.parts
    ):
        paths += sorted((package / "world3d/rules").glob("[!_]*.py"))
    return {module_of(path, package): path for path in paths if path.stat().st_size > 200}


class WorkshopTab(Tab):
    name = "workshop"

    def __init__(self, app: App, page: Page) -> None:
        super().__init__(app, page)
        self._bench = Bench(app)
        self._package = (page.fetch("workshop") or Path()) / "sources"
        self._game = self._module = self._text = ""
        self._files: dict[str, Path] = {}
        self._line = 0  # to go to, at the next draw
        self._comparing = False
        self._discarded: dict[str, str] = {}  # what Restore took away, by module
        self._seen_open: str | None = None
        self._said: object = None
        self._blamed = self._bench.fault
        self._printed = ""

    @override
    def subject(self) -> object:
        entrance, fault = self.app.entrance, self._bench.fault
        if entrance and entrance.game != self._seen_open:
            self._choose(entrance.definition.card.name)
        self._seen_open = entrance.game if entrance else None
        if fault and fault is not self._blamed and fault.module in self._files:
            self._module = fault.module
        return self._game, self._module

    @override
    def turn_to(self, topic: str) -> None:
        """A lesson's excerpt: "game module line"."""
        game, module, line = topic.split()
        self.subject()
        self._choose(game)
        self._module, self._line = module, int(line)

    @override
    def draw(self) -> None:
        if not self._game:
            games = [button(_(card.title), "game", name) for name, card in CARDS.items()]
            words = _("Here you can change a game's Python code, and play the result. Which one?")
            self.show([hint(words), t'<div class="tools">{games}</div>'])
            return
        self._said, self._blamed, self._printed = None, None, ""
        self.show(t"""<div id="workshop">
            <div class="tools" id="shelf"></div><div class="tools" id="actions"></div>
            <div id="verdict" role="status"></div><div id="editor"></div>
            <pre id="printout" tabindex="0" aria-label="print"></pre></div>""")
        original = self._original(self._module)
        self._text = self._edits().get(self._module, original)
        phrases = {phrase: _(phrase) for phrase in EDITOR_WORDS}
        key = f"{self.app.player}/{self._game}/{self._module}"
        self._editor("open", key, self._text, original, _("Code"), phrases, LONGEST_FILE)
        self._editor("compare", self._comparing)
        if line := self._line:
            self._line = 0
            self._editor("go", line)

    @override
    def obey(self, order: Panel) -> None:
        app, bench = self.app, self._bench
        match order.command:
            case "game":
                self._choose(order.value)
                app.switch(Loading(app, order.value, Options()))
            case "file":
                self._module = order.value
            case "edit":
                self._keep(order.value)
            case "run":
                edits = self._edits().items()
                bench.run(self._game, {name: text for name, text in edits if name in self._files})
            case "compare":
                self._comparing = not self._comparing
                self._editor("compare", self._comparing)
            case "restore":
                self._discarded[self._module] = self._text
                self._put(self._original(self._module))
                if bench.running and not self._edits():
                    bench.run(self._game, {})
            case "unrestore" if self._module in self._discarded:
                self._put(self._discarded.pop(self._module))
            case "download":
                name = f"{self._module.removeprefix('game.games.').replace('.', '-')}.py"
                app.host.offer_file(name, self._text.encode())

    @override
    def refresh(self) -> None:
        if not self._game:
            return
        edits, bench = self._edits(), self._bench
        if (kept := edits.get(self._module, self._original(self._module))) != self._text:
            self._text = kept  # another tab, or an imported file, has changed it
            self._editor("replace", kept)
        live = bench.running == edits
        state = (*edits, bench.fault, live, self._comparing, self._module in self._discarded)
        if state != self._said:
            self._said = state
            self.page.fill("shelf", render(self._shelf(edits)))
            self.page.fill("actions", render(self._actions(self._module in edits)))
            self.page.fill("verdict", render(self._verdict(len(edits), live)))
        if bench.fault is not self._blamed:
            fault = self._blamed = bench.fault
            here = fault and fault.module == self._module
            self._editor("blame", *((fault.line, fault.words) if fault and here else (0, "")))
        if bench.printout.text != self._printed:
            self._printed = bench.printout.text
            self.page.fill("printout", render("\n".join(self._printed.splitlines()[-5:])))

    def _choose(self, game: str) -> None:
        if game != self._game:
            self._game, self._files = game, editable(self._package, game)
            self._bench.fault = None
            rules = [module for module in self._files if is_rule(module)]
            self._module = next(m for end in FIRST_FILES for m in rules if m.endswith(end))

    def _original(self, module: str) -> str:
        path = self._files.get(module)  # a later version may no longer have an edited file
        return path.read_text(encoding="utf-8") if path else ""

    def _edits(self) -> dict[str, str]:
        return self.app.profiles.schoolwork(self.app.player, Workshop).edits.get(self._game, {})

    def _keep(self, text: str) -> None:
        self._text, self._bench.fault = text, None
        with self.app.profiles.edit_schoolwork(self.app.player, Workshop) as workshop:
            files = workshop.edits.setdefault(self._game, {})
            files[self._module] = text
            if text == self._original(self._module):
                del files[self._module]
            if not files:
                del workshop.edits[self._game]

    def _put(self, text: str) -> None:
        self._keep(text)
        self._editor("replace", text)

    def _editor(self, function: str, *arguments: object) -> None:
        self.page.call("editor", function, *arguments)

    def _shelf(self, edits: dict[str, str]) -> Template:
        def option(value: str, label: str, chosen: str) -> Template:
            return t'<option value="{value}" {"selected" * (value == chosen)}>{label}</option>'

        groups: dict[str, list[Template]] = {}
        for module in sorted(self._files.keys() | edits.keys(), key=lambda m: (not is_rule(m), m)):
            group = _("Rules") if is_rule(module) else _("Picture, sound and the rest")
            if module.startswith(SHARED_RULES):
                group = _("Rules shared by the 3D games")
            label = self._file_name(module) + " ✎" * (module in edits)
            groups.setdefault(group, []).append(option(module, label, self._module))
        files = [t'<optgroup label="{name}">{each}</optgroup>' for name, each in groups.items()]
        games = [option(name, _(card.title), self._game) for name, card in CARDS.items()]
        return t"""<select data-do="game" aria-label="{_("Which game")}">{games}</select>
            <select data-do="file" aria-label="{_("File")}">{files}</select>"""

    def _file_name(self, module: str) -> str:
        inside = module.removeprefix(f"game.games.{self._game}.").removeprefix("game.")
        return inside.replace(".", "/") + ".py"

    def _actions(self, edited: bool) -> list[Template]:
        actions = [
            button([icon("play"), _("Run the code")], "run", "run"),
            toggle(_("Compare"), "compare", "compare", self._comparing),
            button(_("Download"), "download", "download"),
        ]
        if edited:
            actions.append(button(_("Restore the original"), "restore", "restore"))
        elif self._module in self._discarded:
            actions.append(button(_("Bring my version back"), "unrestore", "restore"))
        return actions

    def _verdict(self, changed: int, live: bool) -> Template:
        if fault := self._bench.fault:
            place = _("{file}, line {line}", file=self._file_name(fault.module), line=fault.line)
            if fault.module not in self._edits():
                place += " · " + _("You did not change this file, but it relies on your code.")
            return t"""<p class="fault"><b>{place if fault.module else ""}</b> {fault.words}
                <code lang="en">{fault.python}</code></p>"""
        if not changed and live:
            return hint(_("This is the game's real code. Change something, then press Run."))
        if live:
            return t'<p class="live">{_("The game is running your code.")}</p>'
        words = ngettext("{n} file changed and saved.", "{n} files changed and saved.", changed)
        return hint(f"{words if changed else ''} {_('Press Run, or Ctrl+Enter.')}")
