"""The options of a link or a command line, such as `game=dodge&seed=7`."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from urllib.parse import parse_qsl

from game.engine.governor import BEST
from game.engine.world import LARGEST_SEED
from game.games import CARDS
from game.locale import LANGUAGES, _
from game.shell.lessons import LESSONS, PAGES
from game.shell.loader import Edits, load

LONGEST_LINK = 4000
SWITCH = {"1": True, "0": False}


@dataclass(slots=True)
class Options:
    game: str | None = None
    map: str = ""
    seed: int | None = None
    quality: int | None = None
    demo: bool = False
    lang: str | None = None
    start: str = ""
    settings: dict[str, float] = field(default_factory=dict)
    only: tuple[str, ...] = ()
    sound: bool = True
    lesson: str = ""
    edits: Edits = field(default_factory=dict)  # only the workshop sets these: never a link

    @property
    def direct(self) -> bool:
        """Whether play begins at once, with no lobby."""
        return self.seed is not None or self.demo or bool(self.start)


def split_link(text: str) -> list[tuple[str, str]]:
    if len(text) > LONGEST_LINK:
        raise ValueError(_("The link is longer than {most} characters.", most=LONGEST_LINK))
    return parse_qsl(text.removeprefix("#"), keep_blank_values=True)


def read_options(pairs: Iterable[tuple[str, str]]) -> tuple[Options, list[str]]:
    """The options that make sense, and a sentence for each one that does not."""
    given = {name.strip().lower(): value.strip().lower() for name, value in pairs}
    options, problems = Options(), []
    for name in sorted(given, key=lambda name: name != "game"):  # others depend on the game
        try:
            _read(options, name, given[name])
        except ValueError as error:
            problems.append(str(error))
    return options, problems


def _read(options: Options, name: str, value: str) -> None:
    match name.partition("."):
        case ("game", "", ""):
            options.game = _among(name, value, CARDS)
        case ("seed", "", ""):
            options.seed = _whole(name, value, LARGEST_SEED)
        case ("quality", "", ""):
            options.quality = _whole(name, value, BEST)
        case ("demo" | "sound", "", ""):
            setattr(options, name, SWITCH[_among(name, value, SWITCH)])
        case ("lang", "", ""):
            options.lang = _among(name, value, LANGUAGES)
        case ("only", "", ""):
            options.only = tuple(_among(name, game.strip(), CARDS) for game in value.split(","))
        case ("lesson", "", ""):
            options.lesson = _among(name, value, (*LESSONS, *PAGES))
        case ("map", "", ""):
            options.map = _among(name, value, CARDS[_game(options, name)].maps)
        case ("start", "", ""):
            options.start = _among(name, value, load(_game(options, name)).situations)
        case ("set", ".", setting):
            number = _number(name, value)
            load(_game(options, name)).settings().change(setting, number)
            options.settings[setting] = number
        case _:
            raise ValueError(_("There is no option called “{name}”.", name=name))


def _game(options: Options, name: str) -> str:
    if options.game is None:
        raise ValueError(_("The option “{name}” needs a game.", name=name))
    return options.game


def _among(name: str, value: str, allowed: Collection[str]) -> str:
    if value in allowed:
        return value
    message = _("“{name}={value}” does not exist.", name=name, value=value)
    if allowed:
        message += " " + _("Choose from: {choices}.", choices=", ".join(allowed))
    raise ValueError(message)


def _whole(name: str, value: str, largest: int) -> int:
    if value.isdecimal() and int(value) <= largest:
        return int(value)
    raise ValueError(
        _(
            "“{name}={value}” must be a whole number from 0 to {n}.",
            name=name,
            value=value,
            n=largest,
        )
    )


def _number(name: str, value: str) -> float:
    try:
        return float(value.replace(",", "."))
    except ValueError:
        raise ValueError(_("“{name}={value}” must be a number.", name=name, value=value)) from None
