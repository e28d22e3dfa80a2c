"""Inside a shop: a counter with six articles, and whoever stands behind it."""

import math
from functools import cache

from pygame import Rect, Surface

from game.engine.clock import DT
from game.engine.dice import Dice
from game.engine.intents import Intent
from game.games.circuit.city.actions import POINT
from game.games.circuit.city.rules import shops
from game.games.circuit.city.rules.state import City
from game.games.circuit.city.view.facades import GOODS
from game.games.circuit.city.view.pictograms import article
from game.games.circuit.view.hud import FIGURES, coin
from game.locale import _
from game.render.faces import Mood, face, resting
from game.render.sketch import Sketch, stamp
from game.render.surfaces import SIZE, gradient, tint
from game.render.text import Style, fitted, write
from game.ui import hud
from game.ui.gui import row
from game.ui.labels import Labels
from game.ui.signals import Poke
from game.ui.theme import ACCENT, BAD, GOOD, HUD, HUD_SMALL, NIGHT, PANEL, PAPER, RAISED
from game.world3d.rules.driver import STEER

WALLS = ("#f2b8c6", "#9fd4c0", "#c6b4ee", "#ffd59a", "#a8d0f0", "#a8d0f0", "#a8d0f0")
SKINS = ("#f4c49c", "#c68a5c", "#8c5a3a", "#ffd8b8")
HAIRS = ("#3a2618", "#d8a038", "#1e1a1c", "#b8502c", "#d8d8e0")
COUNTER = 318
CARDS = row(Rect(30, 336, 900, 132), len(shops.SHELF), 10)


@cache
def backdrop(number: int) -> Surface:
    wall, dice = WALLS[number], Dice(number)
    room = gradient(SIZE, tint(wall, "#ffffff", 0.35), wall, tint(wall, NIGHT, 0.3))
    art = Sketch(960, 540, fineness=1)
    for left in (24, 716):
        art.rect("#8a5a36", left, 118, 220, 210, 8).rect("#5e3c24", left + 8, 126, 204, 200)
        for shelf in (184, 248, 312):
            art.rect("#b07a48", left, shelf, 220, 8)
            for x in range(left + 14, left + 190, 28):
                tall, colour = dice.roll(26, 46), dice.pick(GOODS)
                art.rect(colour, x, shelf - tall, 23, tall, dice.pick((2, 8)))
                art.rect(tint(colour, "#ffffff", 0.6), x + 4, shelf - 18, 15, 9, 2)
    for x in range(0, 960, 60):
        art.rect(PAPER if x % 120 else "#e8488c", x, -30, 60, 88, 28)
    art.rect("#8a5a36", 0, COUNTER, 960, 222).rect("#d09a5c", 0, COUNTER - 8, 960, 18)
    room.blit(art.picture())
    return room


@cache
def person(number: int, mood: Mood) -> Surface:
    dice = Dice(number)
    skin, hair, shirt = dice.pick(SKINS), dice.pick(HAIRS), dice.pick(GOODS)
    art = (
        Sketch(150, 176, fineness=2)
        .rect(shirt, 12, 116, 126, 110, 44)
        .rect(skin, 62, 100, 26, 28, 10)
    )
    art.ellipse(hair, 75, 56 + 10 * (long := dice.chance(0.5)), 52 + 4 * long, 50 + 12 * long)
    art.ellipse(skin, 75, 68, 45, 46).ellipse(hair, 64, 30, 36, 17)
    face(art, 75, 68, 11, mood)
    return art.sprite()


def poke(poke: Poke) -> Intent | None:
    under = [number for number, card in enumerate(CARDS) if card.collidepoint(poke.x, poke.y)]
    return Intent(POINT.name, under[0]) if under and poke.kind == "down" else None


def draw(screen: Surface, world: City, labels: Labels) -> None:
    screen.blit(backdrop(world.shop))
    if labels.device != "touch":
        after = hud.keycaps(screen, labels.caps(STEER, 1), (40, 509))
        write(screen, _("Choose"), (after + 4, 509), HUD_SMALL._replace(size=18), "midleft")
    name = _(shops.SHOPS[world.shop].name)
    write(
        screen,
        name,
        hud.panel(screen, Rect(330, 62, 300, 44), PANEL, 22).center,
        fitted(name, HUD, 270),
        "center",
    )
    shift = world.shift if world.serving else None
    speech = hud.panel(screen, Rect(440, 156, 256, 128), PAPER, 22)
    if shift:
        waited = (world.tick - shift.since) * DT
        who = person(100 + shift.since % 24, "angry" if waited > 4 else "happy")
        stamp(screen, who, 350 - 120 * math.exp(-12 * waited), COUNTER - 96)
        write(
            screen,
            _("I would like this, please!"),
            (speech.centerx, speech.y + 20),
            Style(18, NIGHT),
            "center",
        )
        stamp(screen, article(shops.SHELF[shift.article], 84), speech.centerx, speech.y + 78)
    else:
        stamp(screen, person(world.shop, resting(world.seconds)), 350, COUNTER - 96)
        item = shops.ITEMS[shops.SHELF[world.shelf]]
        title = fitted(_(item.name), Style(26, NIGHT, "title"), 230)
        write(screen, _(item.name), (speech.centerx, speech.y + 30), title, "center")
        write(
            screen,
            _(item.purpose),
            (speech.centerx, speech.y + 82),
            Style(19, NIGHT, centred=True),
            "center",
            226,
        )

    for number, (card, (key, item)) in enumerate(zip(CARDS, shops.ITEMS.items(), strict=True)):
        chosen = number == world.shelf
        box = hud.panel(
            screen,
            card.move(0, -10 * chosen),
            RAISED if chosen else PANEL,
            16,
            ACCENT if chosen else None,
        )
        stamp(screen, article(key, 84), box.centerx, box.y + 52)
        y = box.bottom - 20
        if shift:
            write(
                screen, _(item.name), (box.centerx, y), fitted(_(item.name), FIGURES, 126), "center"
            )
        elif key in world.items:
            write(screen, _("Yours"), (box.centerx, y), FIGURES._replace(colour=GOOD), "center")
        else:
            stamp(screen, coin(22), box.centerx - 18, y)
            ink = PAPER if item.price <= world.wallet else BAD
            write(
                screen,
                str(item.price),
                (box.centerx - 2, y),
                FIGURES._replace(size=22, colour=ink),
                "midleft",
            )
