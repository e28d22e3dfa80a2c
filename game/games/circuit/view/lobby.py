"""The menus before a run: map, then weather, then garage."""

from enum import Enum, auto
from typing import Any, override

from pygame import Rect

from game.engine.world import Start
from game.games.circuit import CircuitSave
from game.games.circuit.maps import LISTINGS, load
from game.games.circuit.rules import garage
from game.games.circuit.rules.garage import OFFERS
from game.games.circuit.rules.settings import CircuitSettings
from game.games.circuit.sounds import PURCHASE
from game.games.circuit.view.hud import coin
from game.games.circuit.view.postcards import postcard
from game.games.circuit.view.preview import Preview
from game.locale import _, ngettext, stopwatch
from game.render.sketch import stamp
from game.render.text import Style, fitted, write
from game.ui import hud
from game.ui.gui import REFUSED, Gui, row
from game.ui.icons import icon
from game.ui.lobby import Desk, Lobby
from game.ui.theme import ACCENT, BAD, BODY, GLASS, GOOD, HUD, NIGHT, PAPER, RAISED, SMALL
from game.world3d.rules.weather import CHANGE_EVERY, CHANGING, FORECASTS, WEATHERS
from game.world3d.view.showroom import BUTTON, SHADE, TITLE, Showroom, gauges, go_back
from game.world3d.view.weather_icons import weather_icon

STRONGEST = 22.0  # m/s² that fill the garage's gauge
CARD_WIDTH = 176
CYCLE = 2.5  # seconds of each weather, in the preview of the changing one


class Page(Enum):
    MAP = auto()
    LOADING = auto()
    WEATHER = auto()
    GARAGE = auto()


class CircuitLobby(Lobby):
    save: CircuitSave

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.page = Page.LOADING if desk.map else Page.MAP
        if not desk.map and self.save.last_map in LISTINGS:
            self.map = self.save.last_map
        self.weather = self.save.last_weather if self.save.last_weather in FORECASTS else "sun"
        self._open_garage()
        self._parade: Preview[Any] | None = None
        self._previews: dict[str, Preview[Any]] = {}
        self._clock = self._refused_for = 0.0

    @property
    def vehicle(self) -> str:
        return self._showroom.chosen

    def _open_garage(self) -> None:
        self._showroom = Showroom(garage.garage(self.map), garage.last_choice(self.save, self.map))

    @override
    def draw(self, gui: Gui, seconds: float) -> None:
        seconds = min(seconds, 0.1)
        self._clock += seconds
        match self.page:
            case Page.MAP:
                self._choose_map(gui, seconds)
            case Page.LOADING:
                self._load(gui, seconds)
            case Page.WEATHER:
                self._choose_weather(gui, seconds)
            case Page.GARAGE:
                self._choose_vehicle(gui, seconds)

        purse = hud.panel(gui.screen, Rect(814, 14, 130, 48), GLASS, 24)
        stamp(gui.screen, coin(32), purse.x + 26, purse.centery)
        write(gui.screen, str(self.save.wallet), (purse.right - 18, purse.centery), HUD, "midright")
        if go_back(gui):
            if self.page is Page.MAP:
                self.desk.leave()
            self._turn_to(gui, Page.MAP)

    @override
    def start(self) -> Start:
        return Start(self.desk.seed, self.map, {"weather": self.weather, "vehicle": self.vehicle})

    def _turn_to(self, gui: Gui, page: Page) -> None:
        self.page, self._clock = page, 0.0
        gui.focus = 0
        gui.forget_input()

    def _preview(self, rivals: int) -> Preview[Any]:
        chosen, start = load(self.map), Start(1, self.map, {"vehicle": self.vehicle})
        return chosen.preview(chosen.begin(start, CircuitSettings(rivals=rivals), CircuitSave()))

    def _choose_map(self, gui: Gui, seconds: float) -> None:
        screen, maps = gui.screen, self.desk.card.maps
        screen.blit(self.desk.backdrop())
        write(screen, _("Choose your track"), (80, 38), TITLE, "midleft")
        width = (CARD_WIDTH + 10) * len(maps) - 10
        cards = row(Rect(480 - width / 2, 112, width, 276), len(maps), 10)
        if self._clock == seconds:  # the page has just opened
            gui.focus = list(maps).index(self.map)
        _follow_digits(gui, len(maps))
        for (name, title), card in zip(maps.items(), cards, strict=True):
            focused, chosen = gui.area(card)
            card.y -= 12 * focused
            hud.panel(screen, card, RAISED if focused else SHADE, 18, ACCENT if focused else None)
            screen.blit(postcard(name), card.move(6, 6))
            style = fitted(_(title), Style(24, ACCENT if focused else PAPER, "title"), 160)
            write(screen, _(title), (card.centerx, card.y + 220), style, "center")
            if best := self.save.records.get(name):
                text = write(
                    screen, best.summary(), (card.centerx + 10, card.y + 251), SMALL, "center"
                )
                stamp(screen, icon("star", 18, ACCENT), text.x - 13, text.centery)
            if focused:
                hud.bubble(screen, _(LISTINGS[name].blurb), 412, BODY._replace(size=22))
                write(screen, self._achievements(name), (480, 500), SMALL, "center")
            if chosen:
                self.map, self._parade, self._previews = name, None, {}
                self._open_garage()
                self._turn_to(gui, Page.LOADING)

    def _achievements(self, board: str) -> str:
        best = self.save.records.get(board)
        parts = [_("Your record: {record}", record=best.summary())] if best else []
        if board == "race" and self.save.best_lap:
            parts.append(ngettext("{n} win", "{n} wins", self.save.wins))
            parts.append(_("best lap {time}", time=stopwatch(self.save.best_lap, 2)))
        return "  ·  ".join(parts) or _("No record yet")

    def _load(self, gui: Gui, seconds: float) -> None:
        """One frame says what is coming, and stays on screen while the next one builds it."""
        gui.screen.blit(self.desk.backdrop())
        stamp(gui.screen, postcard(self.map), 480, 220)
        hud.banner(gui.screen, _(self.desk.card.maps[self.map]), 370)
        if self._clock > seconds:
            self._parade = self._preview(rivals=7)
            gui.mixer.prepare()
            self._turn_to(gui, Page.WEATHER)

    def _choose_weather(self, gui: Gui, seconds: float) -> None:
        screen, shown = gui.screen, self.weather
        if shown == CHANGING:
            shown = list(WEATHERS)[int(self._clock / CYCLE) % len(WEATHERS)]
        self._parade = self._parade or self._preview(rivals=7)
        self._parade.parade(screen, shown, self.desk.quality(), seconds)
        write(screen, _("Choose the weather"), (80, 38), TITLE, "midleft")
        hud.bubble(screen, _describe(self.weather), 380)
        if self._clock == seconds:  # the page has just opened
            gui.focus = list(FORECASTS).index(self.weather)
        _follow_digits(gui, len(FORECASTS))
        for (name, title), tile in zip(
            FORECASTS.items(), row(Rect(20, 428, 920, 96), len(FORECASTS), 8), strict=True
        ):
            focused, chosen = gui.area(tile)
            hud.panel(screen, tile, SHADE, 14, ACCENT if focused else None)
            stamp(screen, weather_icon(name), tile.centerx, tile.y + 38)
            style = fitted(
                _(title), Style(18, ACCENT if focused else PAPER, "title"), tile.width - 12
            )
            write(screen, _(title), (tile.centerx, tile.bottom - 20), style, "center")
            if chosen and name == self.weather:  # a finger's first tap only shows it
                self._turn_to(gui, Page.GARAGE)
                return
            if focused:
                self.weather = name

    def _choose_vehicle(self, gui: Gui, seconds: float) -> None:
        room, vehicle = self._showroom, OFFERS[self.vehicle].vehicle
        room.advance(seconds)
        self._refused_for = max(0, self._refused_for - seconds)
        if self.vehicle not in self._previews:
            self._previews[self.vehicle] = self._preview(rivals=0)
        preview = self._previews[self.vehicle]
        preview.show(gui.screen, room.turned, room.arrival, self.desk.quality(), seconds)
        figures = gauges(vehicle, STRONGEST)
        if room.browse(gui, _(vehicle.name), figures, lambda key: garage.owns(self.save, key)):
            self._refused_for = 0.0
        self._offer(gui, BUTTON)

    def _offer(self, gui: Gui, button: Rect) -> None:
        key, price = self.vehicle, OFFERS[self.vehicle].price
        if garage.owns(self.save, key):
            if gui.button(button, _("Drive"), "play"):
                with self.desk.edit() as save:
                    save.chosen[self.map] = key
                    save.last_map, save.last_weather = self.map, self.weather
                self.desk.play(self.start())
            return

        missing = garage.shortfall(self.save, key)
        focused, chosen = gui.area(button)
        hud.panel(gui.screen, button, RAISED if missing else GOOD, 12, ACCENT if focused else None)
        style = Style(24, PAPER if missing else NIGHT, "title")
        label = write(
            gui.screen,
            _("Buy: {price}", price=price),
            (button.centerx - 16, button.centery),
            style,
            "center",
        )
        stamp(gui.screen, coin(28), label.right + 20, button.centery)
        if missing:
            text = ngettext("You need {n} more coin.", "You need {n} more coins.", missing)
            hud.bubble(
                gui.screen, text, 368, BODY._replace(colour=BAD) if self._refused_for else BODY
            )
        if chosen:
            with self.desk.edit() as save:  # read afresh: another tab may have spent the coins
                bought = garage.buy(save, key)
            self.save, self._refused_for = self.desk.read(), 0.0 if bought else 0.8
            gui.mixer.play(PURCHASE if bought else REFUSED)


def _follow_digits(gui: Gui, count: int) -> None:
    for number in range(count):
        if gui.pressed(f"Digit{number + 1}"):
            gui.focus = number


def _describe(forecast: str) -> str:
    if forecast == CHANGING:
        return _("It changes every {seconds:.0f} seconds.", seconds=CHANGE_EVERY)
    weather = WEATHERS[forecast]
    return _(
        "Grip {grip:.0f} %  ·  wind {wind:.0f} km/h  ·  you see {sight:.0f} m ahead",
        grip=100 * weather.grip,
        wind=3.6 * weather.wind,
        sight=weather.sight,
    )
