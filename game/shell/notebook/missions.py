"""The missions that check themselves. A lesson's other missions are ticked by the pupil."""

import math

from game.games.platformer.rules.cells import BLOCK, GROUND_ROW, place_of
from game.shell.notebook.labs import data, motion
from game.shell.notebook.referee import Checks, InGame, InLab, Moment

GROUND = GROUND_ROW * BLOCK  # the y of the platformer's grass


def _small_jump(m: Moment) -> bool:
    full = 2 * m.settings.jump_speed / m.settings.gravity
    return bool(m.since("Jumped") < 0.7 * full and m.world.hero.y >= m.past["Jumped"].y - 1)


def _on_the_moon(m: Moment) -> bool:
    return "Jumped" in m.past and bool(m.settings.gravity <= motion.USUAL_JUMP["gravity"] / 2)


def _in_mid_air(m: Moment) -> bool:
    return m.since("Jumped") < min(m.since("Landed"), m.since("Returned"))


def _on_tiptoe(m: Moment) -> bool:
    hero = m.world.hero
    return bool(m.world.cell(*place_of(hero.x, hero.y)).name == "AIR")


def _dodged(m: Moment) -> bool:
    """A real attempt, by someone who has touched the keys."""
    return bool(m.world.controls.values) and not m.world.practice


def _heading(m: Moment) -> float:
    return math.degrees(m.world.player.heading) % 360


CHECKS: dict[str, Checks] = {
    "loop": {
        "slow": InGame("Bounced", lambda m: m.world.slow_computer, times=5),
        "step": InGame("Bounced", lambda m: m.play.frozen),
    },
    "keys": {
        "tap": InGame("Landed", _small_jump),
        "both": InGame("Stepped", lambda m: m.world.hero.crouched),
        "frozen": InGame("Jumped", lambda m: m.play.frozen),
    },
    "states": {
        "drowned": InGame("Died", lambda m: m.event.fate == "drowned"),
        "swept": InGame("Died", lambda m: m.event.fate == "swept"),
        "home": InGame("Arrived"),
    },
    "timers": {
        "early": InGame("Jumped", lambda m: "jump" not in m.world.controls.fresh),
        "late": InGame(
            "Jumped", lambda m: m.settings.ledge_grace >= 0.3 and m.world.hero.y > GROUND
        ),
        "reload": InGame("Reloading"),
    },
    "interpolation": {
        "graze": InGame("Grazed", lambda m: m.play.slow),
        "jerky": InGame("Bounced", lambda m: m.play.slow and "ball.at(1)" in m.code("dodge.view")),
    },
    "jump": {
        "six": InLab(lambda v: abs(motion.jump_height(v) - 6 * BLOCK) <= 4),
        "moon": InGame("Landed", _on_the_moon),
        "again": InGame("Jumped", lambda m: m.play.rewound),
        "fly": InGame("Jumped", lambda m: m.code("movement") and _in_mid_air(m)),
    },
    "impulses": {
        "dash": InGame("Moved", lambda m: m.event.move == "Dash"),
        "stack": InGame("Moved", lambda m: m.event.move == "Rocket" and m.event.vy < -900),
        "ice": InGame(
            "Moved",
            lambda m: m.settings.motor <= 500 and "Jump" in m.event.move and abs(m.event.vx) > 600,
        ),
    },
    "collisions": {
        "perch": InGame("Landed", lambda m: m.play.xray and m.world.hero.y < GROUND),
        "tiptoe": InGame("Landed", _on_tiptoe),
        "meteor": InGame("Landed", lambda m: m.event.speed >= 2000),
    },
    "bounces": {
        "straight": InGame("Batted", lambda m: "Broke" in m.past and abs(m.event.angle) < 10),
        "wide": InGame("Batted", lambda m: abs(m.event.angle) > 45),
        "chain": InGame("Broke", lambda m: m.world.combo >= 3),
    },
    "particles": {
        "watch": InGame("Broke", lambda m: m.play.slow),
        "more": InGame("Broke", lambda m: m.value("bricks.view:CRUMBS").number >= 50),
        "rise": InGame("Broke", lambda m: m.value("bricks.view:CRUMBS").gravity < 0),
    },
    "grid": {
        "corner": InLab(lambda v: (v["x"], v["y"]) == (280, 120)),
        "place": InGame("Built", lambda m: m.event.place[0] == 6),
        "dig": InGame("Cleared"),
    },
    "camera": {
        "lazy": InGame("Stepped", lambda m: m.settings.camera_lag >= 0.8, times=5),
        "zoom": InGame("Built", lambda m: m.world.zoom > 1),
    },
    "tables": {
        "three": InGame("Attacked", times=3, different=lambda m: m.event.item),
        "best": InGame("Wounded", lambda m: m.world.hero.held == "sniper"),
        "forge": InGame(
            "Wounded", lambda m: m.code("items") and m.event.damage >= 100 * m.settings.damage
        ),
    },
    "seeds": {
        "chunk": InGame("ChunkMade"),
        "own": InGame("FlagReached", lambda m: m.world.start.seed != 7),
    },
    "sound": {
        "octave": InLab(lambda v: v["pitch"] == 880),
        "deep": InGame("Entered", lambda m: m.play.slow),
        "compose": InGame("Entered", lambda m: m.code("dodge.sounds")),
    },
    "saves": {
        "flag": InGame("FlagReached", lambda m: not m.world.practice),
        "back": InGame("Jumped", lambda m: m.play.run.opening.tick and m.world.changed),
    },
    "ranking": {
        "enter": InGame("Touched", lambda m: _dodged(m) and m.event.seconds >= 10),
        "beat": InGame(
            "Touched",
            lambda m: _dodged(m) and m.play.best and (m.event.seconds,) > m.play.best.rank(),
        ),
    },
    "text": {
        "tag": InLab(lambda v: "<" in v["text"] and ">" in v["text"]),
        "edge": InGame("Blocked"),
        "shout": InGame("Blocked", lambda m: "<" in m.event.reason),
    },
    "measuring": {
        "crowd": InGame("Travelled", lambda m: len(m.world.cars) > 10, times=2),
        "alone": InGame("Travelled", lambda m: len(m.world.cars) == 1, times=2),
    },
    "perspective": {
        "half": InLab(lambda v: (v["focal"], v["height"], v["distance"]) == (300, 4, 24)),
        "coin": InGame("CoinTaken"),
        "seat": InGame("Travelled", lambda m: m.world.camera),
    },
    "depth": {
        "coarse": InGame("Travelled", lambda m: m.play.app.preferences.quality == 0),
        "fine": InGame("Travelled", lambda m: m.play.app.preferences.quality == 3),
    },
    "steering": {
        "equal": InLab(lambda v: v["heading"] == 225),
        "turn": InGame("Travelled", times=3, different=lambda m: round(_heading(m) / 90) % 4),
        "reverse": InGame("Travelled", lambda m: m.world.player.speed < 0),
    },
    "rival": {
        "near": InGame("GatePassed", lambda m: m.settings.look_ahead <= 5),
        "far": InGame("GatePassed", lambda m: m.settings.look_ahead >= 100),
        "pass": InGame("PlaceChanged", lambda m: m.event.gained and m.event.place <= 3),
    },
    "splines": {
        "straight": InLab(lambda v: v["leaving"] == v["arriving"] == 90 and v["pull"] >= 30),
        "ride": InGame("Travelled", times=3),
        "kink": InGame("Travelled", lambda m: "length/30" in m.code("rules.road")),
    },
    "terrain": {
        "rugged": InLab(lambda v: v["height"] >= 30 and v["detail"] >= 30),
        "high": InGame("Travelled", lambda m: m.first_settings.relief >= 1.8, times=2),
        "sculpt": InGame("Travelled", lambda m: m.code("rules.relief")),
    },
    "sight": {
        "clear": InGame("Counted", lambda m: m.event.what == "shells_landed" and m.play.xray),
        "window": InGame("Counted", lambda m: m.event.what == "wall_pieces"),
    },
    "ballistics": {
        "hit": InLab(lambda v: v["target"] >= 10 and abs(motion.cannon_miss(v)[1]) <= motion.HIT),
        "lob": InGame(
            "Counted", lambda m: m.event.what == "shells_landed" and m.settings.shell_speed <= 80
        ),
        "plane": InGame("VehicleHit", lambda m: m.event.by_player and m.world.player.key == "flak"),
    },
    "orders": {
        "three": InLab(
            lambda v: min(map(len, v.values())) >= 5 and data.word_distance(*v.values()) == 3
        ),
        "typo": InGame("OrderGiven", lambda m: m.since("WordCorrected") == 0),
        "lost": InGame("OrderMissed"),
    },
    "grip": {
        "drift": InGame("DriftBegan"),
        "ice": InGame("GatePassed", lambda m: m.settings.tyres <= 0.3),
    },
}
