"""The battle."""

import math

from web.notebook.diagrams.figure import Figure
from web.notebook.prose import say


def sight() -> Figure:
    d = Figure(220)
    for floor, hill, words in ((92, 12, "seen|vu"), (200, 58, "hidden|caché")):
        ground = {x: floor - hill * math.exp(-(((x - 250) / 60) ** 2)) for x in range(10, 431, 5)}
        d.shape([*ground.items(), (430, floor + 10), (10, floor + 10)], "gold")
        d.tank(40, floor, 0, "red")
        d.tank(400, floor, 180, "blue")
        eye = floor - 24
        stop = next((x for x in range(75, 400, 40) if ground[x] < eye), None)
        tone = "red" if stop else "green"
        d.line([(40, eye), (400, eye)], "soft dashed")
        d.line([(40, eye), (stop or 400, eye)], tone)
        for x in range(75, (stop or 360) + 1, 40):
            d.line([(x, eye), (x, ground[x])], "soft faint")
            d.dot(x, eye, "red" if x == stop else "green", 7 if x == stop else 4)
        d.text(400, eye - 20, words, f"{tone} large")
    return d


def ballistics() -> Figure:
    d = Figure(220)
    d.ground(10, 430, 196, 12)
    d.tank(60, 196, 32, "blue")
    plane = [
        (-24, -12),
        (-18, -12),
        (-11, -3),
        (17, -3),
        (26, 2),
        (4, 4),
        (-8, 14),
        (-6, 4),
        (-22, 4),
    ]
    for x, tone in ((170, "red solid"), (360, "red dashed")):
        d.shape([(x + across, 56 + down) for across, down in plane], tone)
    d.arrow([(202, 56), (328, 56)], "red")
    d.text(266, 72, "the lead|l'avance", "red")
    d.text(178, 24, "now|maintenant", "ink", "start")
    d.text(360, 24, "in 2 s|dans 2 s")
    d.arrow([(68, 166), (160, 68)], "soft dashed")
    d.text(96, 108, "missed|raté", "soft", "end")
    d.arrow([(82 + 27 * n, 168 - 15 * n + 0.48 * n * n) for n in range(11)], "gold")
    d.text(250, 128, "2 s of flight|2 s de vol", "gold", "start")
    return d


def orders() -> Figure:
    d = Figure(220)
    words = say("PLANES PLANE PLANT PLIANT", "PORTES PORTE SORTE SORTIE").split()
    steps = ("", "remove|enlever", "replace|remplacer", "add|ajouter")
    for row, (word, step, tone) in enumerate(
        zip(words, steps, ("", "red", "gold", "green"), strict=True)
    ):
        y, before = 32 + 52 * row, words[max(0, row - 1)]
        for place, letter in enumerate(word):
            gone = row == 0 and place == len(word) - 1
            colour = "red" if gone else tone if letter not in before else "soft"
            d.box(50 + 40 * place, y, 34, 36, letter, colour)
        if row:
            d.arrow([(284, y - 46), (296, y - 26), (284, y - 6)], tone)
            d.text(308, y - 26, step, tone, "start")
            d.text(410, y - 26, str(row), f"{tone} large")
    return d
