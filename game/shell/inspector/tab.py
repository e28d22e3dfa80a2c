"""What each tab of the panels is made of."""

from typing import TYPE_CHECKING, ClassVar

from game.host.base import Page
from game.shell.inspector.markup import render
from game.ui.signals import File, Panel

if TYPE_CHECKING:
    from game.shell.app import App


class Tab:
    """Made when it is first opened, and kept."""

    name: ClassVar[str]

    def __init__(self, app: App, page: Page) -> None:
        self.app, self.page = app, page

    def subject(self) -> object:
        """What it is about. It is drawn again when that changes, or the language or the player."""
        return self.app.play

    def draw(self) -> None:
        """Fills the panel from nothing."""
        raise NotImplementedError

    def sample(self) -> None:
        """Called on every frame while it shows."""

    def refresh(self) -> None:
        """Called a few times a second while it shows."""

    def tend(self) -> None:
        """Called a few times a second, whether it shows or not."""

    def obey(self, order: Panel) -> None:
        pass

    def turn_to(self, topic: str) -> None:
        """Another tab, or a link, asks for one of its pages."""

    def take_files(self, files: list[File]) -> bool:
        """Whether the files that were just opened are meant for it."""
        return False

    def show(self, markup: object, topic: str = "") -> None:
        self.page.show(self.name, f"{self.name}/{topic}", render(markup))
