"""Building a world."""

import numpy as np

from game.engine.dice import Dice
from game.engine.noise import smooth
from game.games.platformer.rules.items import ITEM_NAMES, WEAPONS, Item
from game.locale import _, shown
from web.notebook.diagrams.figure import Figure


def grid() -> Figure:
    d, tones = Figure(170), {"1": "green", "2": "gold", "4": "violet", "6": "red"}
    for row, cells in enumerate(("000000", "000040", "000040", "116111", "222222")):
        for column, cell in enumerate(cells):
            x, y = 14 + 30 * column, 10 + 30 * row
            if cell in tones:
                d.rect(x + 1, y + 1, 28, 28, f"{tones[cell]} solid")
            d.text(x + 247, y + 15, cell, f"{tones[cell]} large" if cell in tones else "soft")
    d.grid(14, 10, 6, 5, 30)
    d.grid(246, 10, 6, 5, 30)
    d.hero(48, 100, 28)
    d.text(220, 85, "=", "ink large")
    return d


def camera() -> Figure:
    d = Figure(210)
    d.ground(10, 430, 120)
    for x, height in ((50, 44), (130, 56), (275, 64), (412, 40)):
        d.tree(x, 120, height)
    d.hero(322, 120, 20)
    d.rect(222, 36, 170, 106, "blue", 6)
    d.text(307, 22, "the screen|l'écran", "blue")
    d.text(14, 22, "the world|le monde", "soft", "start")
    d.arrow([(10, 160), (222, 160)], "blue")
    d.text(116, 150, "camera: 1200|caméra : 1200", "blue small")
    d.arrow([(222, 160), (275, 160)], "gold")
    d.text(284, 160, "on screen: 300|à l'écran : 300", "gold", "start")
    d.arrow([(10, 190), (275, 190)], "green")
    d.text(284, 190, "in the world: 1500|dans le monde : 1500", "green", "start")
    return d


def tables() -> Figure:
    d = Figure(210)
    heads = ("damage|dégâts", "wait|attente", "range|portée")
    for x, head in zip((220, 295, 370), heads, strict=True):
        d.text(x, 18, head, "soft small")
    for row, item in enumerate((Item.SWORD, Item.PISTOL, Item.MACHINE_GUN, Item.BAZOOKA)):
        y, weapon, tone = 42 + 27 * row, WEAPONS[item], "gold" if row == 1 else "ink"
        d.rect(56, y - 12, 354, 24, "gold" if row == 1 else "soft faint", 6)
        d.text(66, y, _(ITEM_NAMES[item]), tone, "start")
        for x, value in zip((220, 295, 370), weapon[1:4], strict=True):
            d.text(x, y, shown(value), tone)
    d.hero(26, 81, 24)
    d.arrow([(412, 69), (428, 69), (428, 176), (398, 176)], "gold")
    _kind, damage, wait, reach = WEAPONS[Item.PISTOL][:4]
    english = f"Take {damage} HP, up to {reach} blocks away, then wait {shown(wait)} s"
    french = f"Enlever {damage} PV, jusqu'à {reach} blocs, puis attendre {shown(wait)} s"
    d.box(212, 176, 368, 40, f"{english}|{french}", "green")
    return d


def seeds() -> Figure:
    d = Figure(200)
    for row, (seed, tone) in enumerate(((7, "gold"), (7, "gold"), (8, "violet"))):
        y, dice = 36 + 64 * row, Dice(seed)
        d.box(48, y, 74, 36, f"seed {seed}|graine {seed}", tone)
        d.arrow([(87, y), (106, y)], "soft")
        d.arrow([(268, y), (287, y)], "soft")
        for throw in range(6):
            height = dice.roll(1, 6)
            d.box(122 + 26 * throw, y, 22, 24, str(height), "soft")
            d.rect(294 + 22 * throw, y + 24 - 8 * height, 21, 8 * height, f"{tone} solid", 2)
    return d


def terrain() -> Figure:
    d, x = Figure(236), np.arange(0.0, 381, 2)
    wide, narrow = 62 * smooth(11, x / 76, 0), 14 * smooth(5, x / 12, 0)
    rows = ((72, wide, "blue", ""), (116, narrow, "violet", "+"), (216, wide + narrow, "gold", "="))
    for floor, heights, tone, sign in rows:
        line = list(zip((x + 46).tolist(), (floor - heights).tolist(), strict=True))
        d.shape([*line, (426, floor + 4), (46, floor + 4)], tone)
        d.text(22, floor - (6 if sign == "+" else 30), sign, "ink large")
    for throw in range(0, len(x), 38):
        d.dot(46 + x[throw], 72 - float(wide[throw]), "ink")
    return d
