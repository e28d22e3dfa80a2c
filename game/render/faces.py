"""Eyes and mouths, which turn any shape on a sketch into a character."""

from typing import Literal

from game.engine.geometry import Point
from game.render.sketch import Sketch

INK = "#1c1633"

type Mood = Literal["happy", "blink", "joy", "scared", "angry", "hurt"]


def resting(seconds: float) -> Mood:
    """The mood of someone to whom nothing is happening: they blink every three seconds."""
    return "blink" if seconds % 3 > 2.88 else "happy"


def eye(art: Sketch, x: float, y: float, r: float, mood: Mood, look: Point = (0, 0)) -> None:
    """One eye of radius r, which looks from -1 to 1 along each axis."""
    art.ellipse("#ffffff", x, y, r, 1.15 * r)
    arm, width = 0.6 * r, 0.38 * r
    match mood:
        case "blink":
            art.stroke(INK, [(x - arm, y), (x + arm, y)], width)
        case "joy":
            art.stroke(
                INK, [(x - arm, y + arm / 2), (x, y - arm / 2), (x + arm, y + arm / 2)], width
            )
        case "hurt":
            for side in (-arm, arm):
                art.stroke(INK, [(x - side, y - arm), (x + side, y + arm)], width)
        case _:
            pupil = r * (0.34 if mood == "scared" else 0.58)
            x, y = x + 0.35 * r * look[0], y + 0.42 * r * look[1]
            art.circle(INK, x, y, pupil)
            art.circle("#ffffff", x - 0.3 * pupil, y - 0.35 * pupil, 0.3 * pupil)


def mouth(art: Sketch, x: float, y: float, r: float, mood: Mood) -> None:
    """A mouth that is 2r wide."""
    if mood in ("scared", "joy"):
        art.ellipse(INK, x, y + 0.2 * r, (0.9 if mood == "joy" else 0.6) * r, 0.7 * r)
        art.ellipse("#ff7b8a", x, y + 0.55 * r, 0.42 * r, 0.28 * r)
    else:
        curve = r * (-0.4 if mood in ("angry", "hurt") else 0.45)
        lips = [(x + r * along, y + curve * (0.7 - along**2)) for along in (-1, -0.5, 0, 0.5, 1)]
        art.stroke(INK, lips, 0.38 * r)


def face(art: Sketch, x: float, y: float, r: float, mood: Mood, look: Point = (0, 0)) -> None:
    """Two eyes of radius r around a point, and a mouth below."""
    for side in (-1, 1):
        eye(art, x + 1.3 * r * side, y, r, mood, look)
        if mood == "angry":
            brow = [(x + 0.35 * r * side, y - 0.55 * r), (x + 2.3 * r * side, y - 1.35 * r)]
            art.stroke(INK, brow, 0.6 * r)
    mouth(art, x, y + 1.9 * r, r, mood)
