"""It is all data."""

import math

from web.notebook.diagrams.figure import Figure


def sound() -> Figure:
    d = Figure(230)
    for beat, word in enumerate(("E5", "-", ".", "A4", ".", "C5", ".", "E5")):
        d.box(52 + 48 * beat, 26, 42, 30, word, "gold code" if beat == 3 else "soft code")
    d.shape([(175, 43), (217, 43), (420, 70), (20, 70)], "gold faint")
    fading = [(n, 32 * math.exp(-n / 220) * math.sin(n / 5.1)) for n in range(400)]
    d.line([(20 + n, 106 - height) for n, height in fading], "gold")
    d.shape([(84, 138), (116, 138), (420, 158), (20, 158)], "blue faint")
    for n in range(13):
        x, pressure = 40 + 30 * n, math.sin(n * math.tau / 12)
        d.line([(x, 186), (x, 186 - 20 * pressure)], "blue")
        d.dot(x, 186 - 20 * pressure, "blue", 3)
        number = f"{round(pressure, 1) + 0:g}".replace("-", "−")
        d.text(x, 219, f"{number}|{number.replace('.', ',')}", "blue small")
    return d


def saves() -> Figure:
    d = Figure(200)
    d.rect(12, 36, 160, 124, "blue", 10)
    d.text(92, 20, "Memory|Mémoire", "blue")
    d.text(92, 178, "wiped on closing|effacée à la fermeture", "soft small")
    d.ground(24, 160, 130)
    d.tree(50, 130, 66)
    d.hero(98, 130, 24)
    d.rect(126, 84, 20, 20, "red solid")
    d.rect(262, 36, 166, 124, "green", 10)
    d.text(345, 20, "Storage|Stockage", "green")
    d.text(345, 178, "still there tomorrow|encore là demain", "soft small")
    text = '{\n "seed": 7,\n "lives": 4,\n "changed":\n  {"6": "…2108"}\n}'
    d.text(274, 98, text, "ink code", "start")
    d.arrow([(178, 78), (256, 78)], "gold")
    d.text(217, 64, "save|sauvegarder", "gold small")
    d.arrow([(256, 118), (178, 118)], "gold")
    d.text(217, 133, "load|charger", "gold small")
    return d


def ranking() -> Figure:
    d, rows = Figure(190), [("Lina", 41), ("Noé", 25), ("Sam", 12), ("Zoé", 33)]
    for step, verdict in enumerate(("33 > 12  ↑", "33 > 25  ↑", "33 < 41  ✓")):
        x, place = 76 + 144 * step, 3 - step
        for row, (name, seconds) in enumerate(rows):
            tone = "gold" if row == place else "blue" if row == place - 1 else "soft faint"
            d.box(x, 28 + 34 * row, 112, 28, f"{name}  {seconds} s", tone)
        d.text(x, 170, verdict, "green" if step == 2 else "gold")
        rows[place - 1], rows[place] = rows[place], rows[place - 1]
    return d


def text() -> Figure:
    d = Figure(200)
    for x, head in ((56, "typed|tapé"), (220, "sent|envoyé"), (372, "shown|affiché")):
        d.text(x, 16, head, "soft small")
    d.box(56, 110, 84, 36, "<b>Zoé", "blue code")
    rows = (
        (62, "<b>Zoé", "red", "as it is: obeyed|tel quel : exécuté"),
        (150, "&lt;b&gt;Zoé", "green", "escaped: drawn|échappé : dessiné"),
    )
    for y, sent, tone, words in rows:
        d.arrow([(100, 110), (152, y)], tone)
        d.box(220, y, 128, 34, sent, f"{tone} code")
        d.text(220, y + 30, words, f"{tone} small")
        d.arrow([(286, y), (316, y)], tone)
        d.rect(320, y - 30, 106, 60, "soft faint", 8)
    d.text(330, 50, "1. Zoé", "red large", "start")
    d.text(330, 74, "2. Sam", "red large", "start")
    d.text(330, 150, "1. <b>Zoé\n2. Sam", "ink", "start")
    return d


def measuring() -> Figure:
    d = Figure(220)
    rows = (
        ("At first|Au départ", 2, 18),
        ("Rules ten times faster|Règles dix fois plus rapides", 0.2, 18),
        ("Drawing a third shorter|Dessin réduit d'un tiers", 2, 12),
    )
    for row, (words, rules, drawing) in enumerate(rows):
        y, total = 40 + 58 * row, f"{rules + drawing:g} ms"
        d.text(16, y - 13, words, "ink", "start")
        d.rect(16, y, 17 * rules, 24, "gold solid")
        d.rect(18 + 17 * rules, y, 17 * drawing, 24, "blue solid")
        tone = "green" if rules + drawing < 16.7 else "red"
        d.text(368, y + 12, f"{total}|{total.replace('.', ',')}", tone, "start")
    d.line([(302, 22), (302, 190)], "ink dashed")
    d.text(302, 204, "budget: 16.7 ms|budget : 16,7 ms", "ink small")
    d.text(16, 204, "rules|règles", "gold small", "start")
    d.text(70, 204, "drawing|dessin", "blue small", "start")
    return d
