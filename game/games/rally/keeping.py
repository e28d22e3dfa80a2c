"""What a drive leaves in the save."""

from collections.abc import Sequence

from game.engine.events import Event
from game.games.rally import Jump, RallySave
from game.games.rally.rules.state import Forded, Found, Jumped, Rally, Travelled
from game.locale import _, ngettext


def remember(save: RallySave, events: Sequence[Event], _world: Rally) -> None:
    for event in events:
        match event:
            case Travelled(metres):
                save.metres += metres
            case Jumped():
                save.jumps += 1
            case Forded():
                save.fords += 1
            case Found(key) if key not in save.sights:
                save.sights.append(key)


def records(world: Rally) -> dict[str, Jump]:
    return {"": world.best_jump} if world.best_jump else {}


def outcome(world: Rally) -> list[str]:
    """A drive has no end, unless a pupil writes one into the rules."""
    return [
        _("The drive is over"),
        ngettext("{n} jump", "{n} jumps", world.jumps),
        ngettext("{n} ford", "{n} fords", world.fords),
    ]
