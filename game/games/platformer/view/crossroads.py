"""The three cards shown at the signpost."""

from functools import cache

from pygame import Rect, Surface

from game.engine.intents import Intent
from game.games.platformer import ROUTE_NAMES
from game.games.platformer.rules.actions import JUMP, SLOT, WALK
from game.games.platformer.rules.cells import Cell
from game.games.platformer.rules.journey import CHOICES
from game.games.platformer.rules.terrain.plan import Route
from game.games.platformer.view import creature_art, hero_art, prop_art
from game.games.platformer.view.pen import Art, cutout
from game.games.platformer.view.tile_art import Open, tile
from game.locale import N_, _
from game.render.surfaces import gradient
from game.render.text import Style, write
from game.ui import hud
from game.ui.gui import row
from game.ui.labels import Labels
from game.ui.theme import ACCENT, BANNER, PANEL, PAPER, RAISED

CARDS = row(Rect(110, 160, 740, 250), len(CHOICES), 16)
BLURBS = {
    Route.TUNNEL: N_("Lava, ore and monsters, deep under the mountain."),
    Route.SKY: N_("Leap from plank to plank, high above the dragons."),
    Route.ROAD: N_("A car, ramps and holes. Watch your fuel!"),
}


def draw_crossroads(screen: Surface, pointed: int, labels: Labels) -> None:
    hud.banner(screen, _("Which way?"), 118, BANNER._replace(size=46))
    for number, (route, card) in enumerate(zip(CHOICES, CARDS, strict=True)):
        chosen = number == pointed
        card = card.move(0, -6 * chosen)
        hud.panel(screen, card, PANEL, 16, ACCENT if chosen else RAISED)
        screen.blit(_postcard(route), card.move(12, 12))
        title = Style(28, ACCENT if chosen else PAPER, "title")
        end = hud.keycaps(screen, [str(number + 1)], (card.x + 14, card.y + 168))
        write(screen, _(ROUTE_NAMES[route]), (end + 6, card.y + 168), title, "midleft")
        write(screen, _(BLURBS[route]), (card.x + 14, card.y + 190), Style(17), wrap=card.w - 24)
    if labels.device == "pad":
        hud.keycaps(screen, labels.caps(WALK, 1) + labels.caps(JUMP, 1), (436, 440))


def click_crossroads(x: float, y: float) -> Intent | None:
    number = Rect(x, y, 1, 1).collidelist(CARDS)
    return Intent(SLOT.name, number) if number >= 0 else None


@cache
def _postcard(route: Route) -> Surface:
    skies = ("#201a38", "#463a75") if route is Route.TUNNEL else ("#4aa3f2", "#d5f0ff")
    picture = gradient((CARDS[0].width - 24, 134), *skies)

    def put(art: Art, x: int, y: int, facing: int = 1, angle: int = 0) -> None:
        cut = cutout(art, 0.75, facing, angle)
        picture.blit(cut.picture, (x + cut.left, y + cut.top))

    floor = {Route.TUNNEL: "aa66abaa", Route.SKY: "33000333", Route.ROAD: "hhh000hh"}[route]
    for index, digit in enumerate(floor):
        if digit != Cell.AIR:
            put(tile(Cell(digit), Open(True, False, False, False), 0), 30 * index, 104)
    if route is Route.ROAD:
        put(tile(Cell.STAIRS_RIGHT, Open(), 1), 60, 74)
        put(hero_art.head(hero_art.Mood.HAPPY), 128, 32, 1, 10)
        put(prop_art.car_body(), 140, 68, 1, 10)
        put(prop_art.wheel(), 114, 62)
        put(prop_art.wheel(), 163, 53)
        return picture
    x, y = (34, 104) if route is Route.TUNNEL else (100, 80)
    put(hero_art.body(hero_art.Pose.RISE if y < 100 else hero_art.Pose.STAND, 0, False), x, y)
    put(hero_art.head(hero_art.Mood.HAPPY if y < 100 else hero_art.Mood.FIERCE), x, y - 43)
    if route is Route.TUNNEL:
        put(creature_art.monster_body(creature_art.Temper.ROARING), 170, 114, -1)
    return picture
