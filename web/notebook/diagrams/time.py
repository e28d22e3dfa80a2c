"""The heartbeat of a game."""

from web.notebook.diagrams.figure import Figure


def loop() -> Figure:
    d = Figure(236)
    steps = ("Read the keys|Lire les touches", "Play the ticks|Jouer les tics", "Draw|Dessiner")
    for x, words, tone in zip((80, 220, 360), steps, ("green", "gold", "blue"), strict=True):
        d.box(x, 32, 116, 36, words, tone)
    for x in (140, 280):
        d.arrow([(x, 32), (x + 20, 32)], "soft")
    d.arrow([(360, 52), (360, 70), (80, 70), (80, 53)], "soft")
    rows = (
        (122, 2, "Fast computer: 6 frames, 12 ticks|Ordinateur rapide : 6 images, 12 tics"),
        (196, 6, "Slow computer: 2 frames, 12 ticks|Ordinateur lent : 2 images, 12 tics"),
    )
    for y, each, words in rows:
        d.text(22, y - 18, words, "ink", "start")
        for first in range(0, 12, each):
            d.rect(22 + 33 * first, y - 3, 33 * each - 5, 28, "blue", 7)
        for tick in range(12):
            d.dot(36 + 33 * tick, y + 11, "gold", 5)
    return d


def keys() -> Figure:
    d = Figure(190)
    for y, words in ((40, "Space bar|Espace"), (95, "Gamepad|Manette"), (150, "Finger|Doigt")):
        d.box(58, y, 88, 34, words, "blue")
        d.arrow([(104, y), (122, y), (150, 95 + (y - 95) / 5)], "soft")
    d.box(200, 95, 94, 44, "jump = 1", "gold code")
    d.text(200, 132, "the intent|l'intention", "gold")
    d.arrow([(249, 95), (274, 95)], "soft")
    d.box(312, 95, 72, 44, "Rules|Règles", "green")
    d.arrow([(350, 95), (374, 95)], "soft")
    d.ground(370, 430, 150)
    d.hero(400, 108, 30)
    d.arrow([(400, 144), (400, 116)], "gold dashed")
    return d


def states() -> Figure:
    d = Figure(230)
    d.box(66, 100, 100, 48, "Alive|Vivante", "blue")
    exits = (
        ("Squashed|Écrasée", "a vehicle|un véhicule", "red"),
        ("Drowned|Noyée", "open water|de l'eau", "red"),
        ("Swept|Emportée", "the edge|le bord", "red"),
        ("Home|Arrivée", "the top row|la dernière rangée", "green"),
    )
    for row, (state, cause, tone) in enumerate(exits):
        y = 31 + 46 * row
        d.arrow([(118, 88 + 8 * row), (156, y), (284, y)], "soft")
        d.text(218, y - 11, cause, "soft small")
        d.box(336, y, 100, 34, state, tone)
        d.line([(388, y), (416, y)], "gold")
    d.arrow([(416, 31), (416, 212), (66, 212), (66, 127)], "gold")
    d.text(230, 200, "the countdown reaches 0|le décompte arrive à 0", "gold small")
    return d


def timers() -> Figure:
    d = Figure(220)
    d.ground(14, 190, 76, 26)
    d.hero(110, 76, 28)
    d.hero(250, 84, 28)
    d.line([(190 + 10 * n, 76 + 0.22 * n * n) for n in range(16)], "soft dashed")
    d.arrow([(268, 58), (292, 30), (322, 18)], "green")
    d.text(330, 20, "still allowed!|encore permis !", "green", "start")
    d.text(348, 112, "too late|trop tard", "red", "start")
    for tick in range(27):
        left = min(12, max(0, 23 - tick))
        x, tone = 16 + 15 * tick, "gold solid" if tick < 12 else "green solid"
        d.rect(x, 190 - 4.5 * left, 11, 4.5 * left + 2, tone if left else "red solid", 2)
    d.text(100, 124, "timer: full|minuteur : plein", "gold")
    d.text(270, 205, "−1 at each tick|−1 à chaque tic", "green")
    d.text(388, 205, "0", "red")
    return d


def interpolation() -> Figure:
    d = Figure(180)
    d.line([(60, 80), (380, 80)], "soft")
    for x, when, where in ((60, "last tick|tic d'avant", 100), (380, "this tick|ce tic", 140)):
        d.circle(x, 80, 22, "soft dashed")
        d.text(x, 40, when, "soft")
        d.text(x, 120, f"x = {where}")
    for x in (220, 300):
        d.line([(x, 74), (x, 86)], "soft")
    d.dot(140, 80, "gold", 22)
    d.text(148, 40, "drawn here|dessinée ici", "gold")
    d.text(140, 120, "x = 110", "gold")
    d.text(220, 156, "100 + (140 − 100) × 0.25 = 110|100 + (140 − 100) × 0,25 = 110", "ink large")
    return d
