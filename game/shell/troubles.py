"""What the player is told when storage fails, or holds what cannot be read."""

import json
from collections.abc import Callable
from typing import TYPE_CHECKING

from game.engine.store import Trouble
from game.locale import _
from game.shell.screen import Dialog
from game.shell.transfers import export

if TYPE_CHECKING:
    from game.shell.app import App


class Troubles:
    """They wait for the end of the frame. Storage that refuses everything is only told once."""

    def __init__(self) -> None:
        self._waiting: list[Trouble] = []
        self._told_unsaved = False

    def note(self, trouble: Trouble) -> None:
        unsaved = trouble is Trouble.UNSAVED
        if trouble not in self._waiting and not (unsaved and self._told_unsaved):
            self._waiting.append(trouble)
            self._told_unsaved |= unsaved

    def tell(self, app: App) -> None:
        if self._waiting:
            _explain(app, self._waiting.pop(0))


def _explain(app: App, trouble: Trouble) -> None:
    answers: dict[str, Callable[[], None] | None] = {_("Play on"): None}
    if trouble is Trouble.UNSAVED:
        title = _("Nothing can be saved here")
        lines = [
            _("This computer's storage is full or switched off. You can still play."),
            _("Before you leave, choose “Save my work to a file” in the menu."),
        ]
        answers[_("Save my work to a file")] = lambda: export(app)
    else:
        title = _("A save could not be read")
        lines = [
            _("It was made by a newer version of the games.")
            if trouble is Trouble.NEWER
            else _("Its data is damaged."),
            _("It has been kept aside, untouched. Your other saves are fine."),
        ]
        answers[_("Download it")] = lambda: export_kept_aside(app)
    app.open(Dialog(app, title, lines, answers))


def export_kept_aside(app: App) -> None:
    data = json.dumps(app.store.kept_aside(), indent=1).encode()
    app.toasts.show(app.host.offer_file("sous-le-capot-kept-aside.json", data))
