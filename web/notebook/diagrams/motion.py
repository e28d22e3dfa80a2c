"""Things that move."""

import math

from game.engine.dice import Dice
from game.games.climb.rules import ClimbSettings
from web.notebook.diagrams.figure import Figure


def jump() -> Figure:
    d = Figure(220)
    d.ground(12, 428, 190)

    def at(part: float) -> tuple[float, float]:
        return 50 + 340 * part, 190 - 520 * part * (1 - part)

    d.line([at(n / 40) for n in range(41)], "soft dashed")
    for step in range(7):
        (x, y), speed = at(step / 6), 3 - step
        d.hero(x, y, 22)
        if speed > 0:
            d.arrow([(x, y - 26), (x, y - 26 - 18 * speed)], "green")
        elif speed < 0:
            d.arrow([(x, y - 26 + 18 * speed), (x, y - 26)], "red")
    d.text(220, 22, "speed = 0|vitesse = 0", "gold")
    d.text(66, 172, "impulse|impulsion", "green", "start")
    d.arrow([(220, 100), (220, 146)], "violet")
    d.text(220, 162, "gravity, at every tick|la gravité, à chaque tic", "violet")
    return d


def impulses() -> Figure:
    d, settings = Figure(210), ClimbSettings()
    d.arrow([(36, 176), (36, 14)], "soft")
    d.arrow([(36, 176), (426, 176)], "soft")
    d.text(44, 16, "speed|vitesse", "soft small", "start")
    d.text(424, 194, "time|temps", "soft small", "end")
    d.line([(80 + 8 * n, 176 - 136 * (1 - settings.drag) ** (n / 36)) for n in range(42)], "blue")
    d.line([(80, 40), (80 + 288 * settings.dash_speed / settings.motor, 176)], "green")
    d.arrow([(80, 176), (80, 38)], "gold")
    d.text(80, 194, "impulse|impulsion", "gold")
    d.text(214, 104, "the air alone: a share|l'air seul : une part", "blue", "start")
    d.text(164, 162, "the legs|les jambes", "green", "start")
    return d


def collisions() -> Figure:
    d = Figure(190)
    titles = ("1. Sideways|1. De côté", "2. Step back|2. On recule", "3. Down|3. Vers le bas")
    for step, title in enumerate(titles):
        left = 12 + 144 * step
        d.text(left + 64, 20, title)
        for row in range(3):
            d.rect(left + 88, 44 + 40 * row, 40, 40, "gold")
        d.ground(left, left + 128, 164, 14)
        before, after = (((28, 90), (86, 90)), ((86, 90), (71, 90)), ((71, 90), (71, 150)))[step]
        d.rect(left + before[0] - 16, before[1] - 32, 32, 32, "soft dashed", 8)
        d.hero(left + after[0], after[1], 32, "blue" if step else "red")
    d.arrow([(30, 106), (92, 106)], "ink")
    d.arrow([(242, 106), (212, 106)], "ink")
    d.arrow([(340, 76), (340, 138)], "ink")
    return d


def bounces() -> Figure:
    d = Figure(220)
    d.rect(290, 10, 14, 200, "soft")
    d.arrow([(150, 194), (282, 114)], "gold")
    d.arrow([(288, 110), (162, 34)], "gold")
    d.line([(288, 110), (420, 30)], "soft dashed")
    d.circle(420, 30, 9, "soft dashed")
    d.dot(150, 194, "gold", 9)
    d.dot(150, 27, "gold", 9)
    for x, y, across, words in ((40, 190, 60, "vx = 200"), (100, 76, -60, "vx = −200")):
        d.arrow([(x, y), (x + across, y)], "red")
        d.arrow([(x, y), (x, y - 36)], "blue")
        d.text(70, y + 15, words, "red")
        d.text(70, y - 48, "vy = −120", "blue")
    return d


def particles() -> Figure:
    d, dice = Figure(200), Dice(4)
    recipes = (
        ("Sparks|Étincelles", "gold", 100, 62, math.tau, 0),
        ("Fountain|Fontaine", "blue", 140, 380, 0.32, 400),
        ("Smoke|Fumée", "soft", 156, 40, 2.4, -95),
    )
    for column, (name, tone, y, speed, spread, gravity) in enumerate(recipes):
        x = 76 + 144 * column
        d.text(x, 182, name, tone)
        for _particle in range(34):
            angle, fast = dice.uniform(-0.5, 0.5) * spread, speed * dice.uniform(0.75, 1)
            age = dice.uniform(0.2, 0.8 if gravity > 0 else 1)
            path = [
                (x + fast * math.sin(angle) * t, y - fast * math.cos(angle) * t + gravity * t * t)
                for t in (age * n / 8 for n in range(9))
            ]
            if gravity < 0:
                d.circle(*path[-1], 3 + 8 * age, "soft faint")
            else:
                d.line(path, f"{tone} faint")
                d.dot(*path[-1], tone, 4 - 2.5 * age)
    return d
