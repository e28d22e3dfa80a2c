"""Labs: a few sliders, and a picture that follows them."""

from game.shell.notebook.labs import data, motion, worlds

LABS = {
    "jump": motion.JUMP,
    "heading": motion.HEADING,
    "spline": motion.SPLINE,
    "cannon": motion.CANNON,
    "cell": worlds.CELL,
    "noise": worlds.NOISE,
    "perspective": worlds.PERSPECTIVE,
    "wave": data.WAVE,
    "letters": data.LETTERS,
    "distance": data.DISTANCE,
}
