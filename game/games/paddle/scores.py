"""What both views of Paddle write over the picture."""

import math

from pygame import Rect, Surface

from game.engine.clock import DT
from game.games.paddle.rules import ACROSS, MOVE, MOVE_2, TILT, WINNING_SCORE, Table
from game.locale import _
from game.render.text import write, write_counter
from game.ui import hud, scoreboard
from game.ui.definition import Frame
from game.ui.theme import ACCENT, HUD, HUD_SMALL

COLOURS = ("#8fc2ff", "#ff9a90")


def draw_scores(screen: Surface, world: Table, frame: Frame) -> None:
    board, style = hud.panel(screen, Rect(405, 3, 150, 44), "#10131fe0"), HUD._replace(size=34)
    if world.duel:
        write(screen, "–", board.center, style, "center")
        for x, score, colour in zip((440, 520), world.scores, COLOURS, strict=True):
            write(screen, str(score), (x, board.centery), style._replace(colour=colour), "center")
    else:
        write(screen, str(world.scores[0]), board.center, style, "center")
    dial = hud.panel(screen, Rect(8, 8, 110, 34), "#10131fe0")
    speed = _("{speed:.1f} m/s", speed=world.speed)
    write_counter(screen, speed, dial.center, HUD_SMALL._replace(size=20), "center")
    if frame.best:
        scoreboard.best(
            screen, hud.panel(screen, Rect(124, 8, 170, 34), "#10131fe0").center, frame.best
        )
    if world.wait and world.longest_rally == 0 == sum(world.scores):
        _teach(screen, world, frame)
    elif world.wait and max(world.scores) == WINNING_SCORE - 1:
        hud.banner(screen, _("Match point!"), 150, HUD._replace(size=44, colour=ACCENT))


def _teach(screen: Surface, world: Table, frame: Frame) -> None:
    hud.banner(screen, str(math.ceil(world.wait * DT / 0.8)), 190)
    goal = _("First to 11 wins.") if world.duel else _("Hit the target to slow the ball down.")
    hud.bubble(screen, goal, 392)
    keys = {"two": (MOVE, MOVE_2), "free": (MOVE, ACROSS, TILT), "squash": (MOVE, ACROSS)}
    if frame.labels.device == "touch":
        hud.bubble(screen, _("Slide your finger to move the paddle."), 442)
    else:
        hud.prompts(screen, frame.labels, keys.get(world.mode, (MOVE, MOVE_2)), 462)
