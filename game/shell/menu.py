"""The menu: a card for each game."""

import math
from functools import cache
from typing import TYPE_CHECKING, override

import pygame
from pygame import Rect, Surface

from game import locale
from game.engine.card import Card
from game.engine.geometry import Point
from game.engine.profiles import display_name
from game.games import CARDS
from game.locale import LANGUAGES, _
from game.render.sketch import ERASE, Sketch, glow, stamp
from game.render.surfaces import SIZE, WIDTH, Size, gradient, sprite
from game.render.text import Style, fitted, write
from game.shell import transfers
from game.shell.entrance import Loading
from game.shell.options import Options
from game.shell.players import Players
from game.shell.posters import poster
from game.shell.screen import Screen
from game.shell.tuning import Tuning
from game.ui import hud
from game.ui.gui import LABEL, row
from game.ui.icons import icon
from game.ui.theme import ACCENT, BODY, MUTED, NIGHT, PANEL, RAISED, SMALL

if TYPE_CHECKING:
    from game.shell.app import App

SHELF = Rect(20, 92, 920, 384)
GAP = 12
WIDEST_CARD = 298
RIM = 5
FOOTER = LABEL._replace(size=17)


class Menu(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._cards = [CARDS[name] for name in dict.fromkeys(app.options.only or CARDS)]
        self._places = _lay_out(len(self._cards))
        self._records: dict[str, str] = {}
        self._time = 0.0

    @override
    def shown(self) -> None:
        saves = self.app.profiles.saves(self.app.player)
        self._records = {
            game: next(iter(save.records.values())).summary()
            for game, save in saves.items()
            if save.records
        }

    @override
    def frame(self, seconds: float) -> None:
        app, gui = self.app, self.gui
        self._time += 0 if app.host.calm else seconds
        app.screen.blit(_background())
        stamp(app.screen, cog(int(self._time * 20) % 45), 52, 46)
        write(app.screen, "Sous le capot", (90, 10), Style(40, ACCENT, "title"))
        write(app.screen, _("Play it. Slow it down. Look inside."), (92, 56), SMALL)

        chosen = [card for card, place in zip(self._cards, self._places, strict=True)
                  if self._card(card, place)]  # fmt: skip
        players = gui.button(Rect(740, 24, 200, 44), display_name(app.player), "player", BODY)
        export, load, tuning, language = row(Rect(20, 488, 920, 38), 4)
        if gui.button(export, _("Save my work to a file"), style=FOOTER):
            transfers.export(app)
        if gui.button(load, _("Open my file"), style=FOOTER):
            gui.wants_files = True
        settings = gui.button(tuning, _("Settings"), style=FOOTER)
        other = next(code for code in LANGUAGES if code != locale.language())
        if gui.button(language, LANGUAGES[other], style=FOOTER):
            app.options.lang = None
            app.prefer(language=other)

        if chosen:
            linked = chosen[0].name == app.options.game
            options = Options(settings=app.options.settings if linked else {})
            app.open(Loading(app, chosen[0].name, options))
        elif players or settings:
            app.open(Players(app) if players else Tuning(app))

    def _card(self, card: Card, place: Rect) -> bool:
        screen = self.app.screen
        focused, chosen = self.gui.area(place)
        rect = place.move(0, -4) if focused else place
        hud.panel(screen, rect, RAISED if focused else PANEL, 16, ACCENT if focused else None)
        roomy = rect.height > 250
        width = rect.width - 2 * RIM
        height = min(width * 9 // 16, rect.height - (96 if roomy else 74 if width > 250 else 92))
        picture = screen.blit(_thumbnail(card.name, (width, height)), (rect.x + RIM, rect.y + RIM))

        left, room = rect.x + 12, rect.width - 22
        title = fitted(_(card.title), LABEL._replace(size=28 if roomy else 20), room)
        y = write(
            screen, _(card.title), (left, picture.bottom + (10 if roomy else 3)), title
        ).bottom
        blurb = Style(19 if roomy else 14, MUTED)
        write(screen, _(card.blurb), (left, y + (4 if roomy else -1)), blurb, wrap=room)
        record = self._records.get(card.name)
        text = record or _("No record yet")
        baseline = rect.bottom - (24 if roomy else 16)
        stamp(screen, icon("star", 16, ACCENT if record else MUTED), left + 8, baseline)
        style = fitted(text, blurb._replace(colour=ACCENT) if record else blurb, room - 22)
        write(screen, text, (left + 22, baseline), style, "midleft")
        return chosen


def _lay_out(count: int) -> list[Rect]:
    """One row of up to three cards, or two rows. The first has fewer, and so larger, ones."""
    columns = count if count <= 3 else math.ceil(count / 2)
    rows = math.ceil(count / columns)
    height = 320 if rows == 1 else (SHELF.height - GAP) // 2
    top = SHELF.centery - (rows * (height + GAP) - GAP) // 2
    places = []
    for line, across in enumerate([count - columns, columns][-rows:]):
        width = min(WIDEST_CARD, (SHELF.width + GAP) // across - GAP)
        strip = Rect(0, top + line * (height + GAP), across * (width + GAP) - GAP, height)
        places += row(strip.move_to(centerx=WIDTH // 2), across, GAP)
    return places


@cache
def _thumbnail(name: str, size: Size) -> Surface:
    """The middle of a game's poster, with round corners."""
    width, height = size
    scaled = pygame.transform.smoothscale(poster(name), (width, width * 9 // 16))
    picture = pygame.Surface(size, pygame.SRCALPHA)
    picture.blit(scaled, (0, (height - scaled.height) // 2))
    mask = Sketch(width, height, fineness=2).rect("#ffffff", 0, 0, width, height, 12).picture()
    picture.blit(mask, special_flags=pygame.BLEND_RGBA_MULT)
    return sprite(picture)


@cache
def _background() -> Surface:
    """Dark blueprint paper."""
    paper = gradient(SIZE, "#1a2140", NIGHT, NIGHT)
    for x in range(0, SIZE[0], 30):
        for y in range(0, SIZE[1], 30):
            paper.fill("#262d4a", (x + 14, y + 14, 2, 2))
    stamp(paper, glow(90, "#ffb62750"), 52, 46)
    return paper


@cache
def cog(degrees: int, side: int = 60) -> Surface:
    middle, unit = pygame.Vector2(side / 2), side / 60
    art = Sketch(side, side).circle(ACCENT, middle.x, middle.y, 20 * unit)

    def shape(corners: list[Point], turn: float = 0) -> list[Point]:
        points = (middle + unit * pygame.Vector2(corner).rotate(turn) for corner in corners)
        return [(x, y) for x, y in points]

    for tooth in range(8):
        art.polygon(ACCENT, shape([(-6, 16), (-4, 27), (4, 27), (6, 16)], degrees + 45 * tooth))
    return art.polygon(ERASE, shape([(-6, -10), (11, 0), (-6, 10)])).sprite()
