"""Films a race."""

import math
from typing import override

from pygame import Surface

from game.engine.clock import TICKS_PER_SECOND
from game.engine.events import Event
from game.games.circuit.race.rules.oval import oval
from game.games.circuit.race.rules.state import Race, RaceOver
from game.games.circuit.race.view import hud, xray
from game.games.circuit.race.view.landscape import landscape
from game.games.circuit.view.film import OutingView
from game.games.circuit.view.scene import Scene
from game.locale import _
from game.render.three.arrays import Array
from game.ui.definition import Frame
from game.ui.theme import ACCENT, XRAY
from game.world3d.view.cameras import Shot
from game.world3d.view.rigs import ZERO, Rigs
from game.world3d.view.xray import Pen

LIGHT_OFF, LIGHT_RED, LIGHT_GREEN = (60, 62, 74), (255, 50, 40), (70, 255, 110)


class RaceView(OutingView[Race]):
    def __init__(self, world: Race) -> None:
        super().__init__(world, Scene(world, landscape(), [car.colour for car in world.cars]))

    @override
    def react(self, event: Event, world: Race) -> None:
        super().react(event, world)
        if isinstance(event, RaceOver) and event.place == 1:
            self.hud.celebrate()

    @override
    def things(self, world: Race, shot: Shot, frame: Frame) -> list[Array]:
        if abs(oval().road.gap(0, world.player.along)) < 250:
            _show_start_lights(self.scene.rigs, world)
        return super().things(world, shot, frame)

    @override
    def annotate(self, pen: Pen, world: Race) -> None:
        super().annotate(pen, world)
        xray.draw(pen, world, [car.pose(self.tick) for car in world.cars])

    @override
    def draw_board(self, screen: Surface, world: Race, frame: Frame) -> None:
        hud.draw(screen, world, frame)

    @override
    def draw_dials(self, screen: Surface, world: Race, frame: Frame) -> None:
        hud.draw_clock(screen, world)
        self.hud.dial = (XRAY, _("Slipstream")) if world.player.tow > 0.5 else (ACCENT, "")
        super().draw_dials(screen, world, frame)


def _show_start_lights(rigs: Rigs, world: Race) -> None:
    left = math.ceil((world.green - world.tick) / TICKS_PER_SECOND)
    for number in range(3):
        colour = LIGHT_GREEN if left <= 0 else LIGHT_RED if number <= 3 - left else LIGHT_OFF
        rigs.at((0, 0, 1.4 * (number - 1)), ZERO, colour)
        rigs.add(landscape().start_light)
