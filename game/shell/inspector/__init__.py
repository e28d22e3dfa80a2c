"""The inspector: live values, the journal and the saved data, beside the game or over it."""

from typing import TYPE_CHECKING

from game.shell.inspector.overlay import Overlay
from game.shell.inspector.panels import Panels

if TYPE_CHECKING:
    from game.shell.app import App


def make_inspector(app: App) -> Panels | Overlay:
    return Panels(app, app.host.page) if app.host.page else Overlay(app)
