"""Films the grand track."""

import math
from functools import cache
from typing import override

from pygame import Surface

from game.engine.events import Event
from game.games.circuit.rules.country import WATER_LEVEL
from game.games.circuit.rules.outing import RETURN
from game.games.circuit.track.rules.layout import layout
from game.games.circuit.track.rules.track import Toured, Track
from game.games.circuit.track.view.viaduct import viaduct
from game.games.circuit.view import hud, xray
from game.games.circuit.view.course import CourseView
from game.games.circuit.view.scene import Scene
from game.locale import _
from game.ui.definition import Frame
from game.ui.hud import bubble
from game.world3d.rules.blocks import HEADROOM
from game.world3d.rules.route import SLAB
from game.world3d.view.minimaps import Minimap
from game.world3d.view.xray import Pen

WARNING = 260.0  # metres before the holes and the gap


class TrackView(CourseView[Track]):
    def __init__(self, world: Track) -> None:
        super().__init__(world, Scene(world, viaduct()), viaduct())

    @override
    def react(self, event: Event, world: Track) -> None:
        super().react(event, world)
        if isinstance(event, Toured):
            self.hud.announce(_("Lap {lap}", lap=event.number + 1))
            self.hud.celebrate()

    @override
    def headroom(self, world: Track) -> float:
        (x, _y, z), car, route = self.camera.eye.tolist(), world.player, layout().route
        passes = *route.passes(x, z), *route.passes(car.x, car.z)
        roofs = (
            route.height(along) - SLAB - car.y
            for along, aside in passes
            if abs(aside) < route.edge + 3
        )
        return min((roof for roof in roofs if roof > HEADROOM), default=math.inf)

    @override
    def annotate(self, pen: Pen, world: Track) -> None:
        super().annotate(pen, world)
        xray.draw_blocks(pen, layout().blocks, world.player)

    @override
    def draw_board(self, screen: Surface, world: Track, frame: Frame) -> None:
        rows = [
            hud.coins_row(world),
            (_("Laps"), str(world.laps)),
            (_("Nitros"), str(world.nitros)),
            (_("Falls"), str(world.falls)),
        ]
        hud.draw_table(screen, 12, rows)
        hud.draw_map(screen, frame, _minimap(), self.pose)
        hud.draw_hints(screen, frame, world, world.seconds, RETURN)
        if advice := _advice(world, frame):
            bubble(screen, advice, 16)


def _advice(world: Track, frame: Frame) -> str:
    route = layout().route
    if world.stranded:
        return _("{key}: back on the road", key=frame.labels(RETURN))
    if 0 < route.stretches("D")[0][0] - world.along < WARNING:
        return _("Brake: holes ahead!")
    if 60 < route.stretches("K")[0][0] - world.along < WARNING:
        return _("Take the nitro to clear the gap!")
    return ""


@cache
def _minimap() -> Minimap:
    land = layout()
    return Minimap((140, 140), 1480, land.terrain, land.route, WATER_LEVEL, lane=("#3a3f4f", 3))
