"""The view of a battle: it films the scene, and lays the HUD over it."""

import math
from typing import override

from pygame import Surface

from game.engine.clock import TICKS_PER_SECOND
from game.engine.events import Event
from game.engine.intents import Intent
from game.engine.watch import Watch
from game.engine.world import Phase
from game.games.tanks.rules.events import Exploded, Fired, PlayerHit
from game.games.tanks.rules.state import Battle
from game.games.tanks.view import radio, xray
from game.games.tanks.view.filming import Filming
from game.games.tanks.view.hud import Hud
from game.games.tanks.view.markers import Markers
from game.games.tanks.view.radar import Radar
from game.games.tanks.view.scene import Scene
from game.render.layer import Layer
from game.render.three.quality import QUALITIES
from game.ui.definition import Frame, View
from game.ui.gui import Gui
from game.world3d.view.xray import Pen

WIRES = "#2f9fb8"


class BattleView(View[Battle]):
    def __init__(self, world: Battle) -> None:
        self._scene, self._filming = Scene(world), Filming(world)
        self._hud, self._radar, self._bar = Hud(), Radar(), radio.OrderBar()
        self._tick, self._overtime = float(world.tick), 0.0
        self._markers, self._panels = Markers(), Layer()
        self._camera = self._filming.film(world, world.tick, 0, calm=True)

    @override
    def react(self, event: Event, world: Battle) -> None:
        self._scene.react(event, world)
        self._hud.react(event, world)
        filming = self._filming
        match event:
            case Fired(shot="shell", mine=True):
                filming.shake = 0.35
            case PlayerHit():
                self._panels.stale = True
                filming.shake = 0.3 if world.player is world.hero else 1.0
            case Exploded(_, at):
                filming.shake = max(filming.shake, 0.8 - math.dist(at, world.player.eye) / 40)

    @override
    def draw(self, screen: Surface, world: Battle, frame: Frame) -> None:
        self._overtime += TICKS_PER_SECOND * frame.seconds * (world.phase is not Phase.PLAY)
        self._tick = tick = max(world.tick - 1 + frame.blend, 0) + min(self._overtime, 45)
        self._camera = self._filming.film(world, tick, frame.seconds, frame.calm)
        self._scene.draw(screen, world, self._camera, QUALITIES[frame.quality], tick, frame.seconds)

    @override
    def draw_xray(self, screen: Surface, world: Battle, frame: Frame) -> None:
        self._scene.studio.renderer.draw_wires(screen, WIRES)
        xray.draw(Pen(screen, self._camera), world)

    @override
    def draw_hud(self, screen: Surface, world: Battle, frame: Frame) -> None:
        if world.phase is Phase.PLAY:
            self._markers.draw(screen, world, self._camera, self._tick)
        self._radar.draw(screen, world, frame.seconds)
        self._panels.draw(screen, frame.seconds, self._draw_panels, world, frame)

    def _draw_panels(self, screen: Surface, world: Battle, frame: Frame) -> None:
        self._hud.draw(screen, world, frame)
        if self._bar.text is None:
            radio.draw_answer(screen, world)

    @override
    def ask(self, gui: Gui, world: Battle) -> Intent | None:
        return self._bar.ask(gui)

    @override
    def watch(self) -> Watch:
        return self._scene.studio.renderer.watch()
