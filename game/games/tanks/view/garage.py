"""The garage: the three tanks at the camp, with their strengths."""

from dataclasses import replace
from functools import cache
from typing import override

from game.engine.governor import BEST
from game.engine.world import Start
from game.games.tanks import TanksSave
from game.games.tanks.rules.battle import begin
from game.games.tanks.rules.kinds import KINDS, TANKS, Tracks
from game.games.tanks.rules.settings import BattleSettings
from game.games.tanks.rules.units import BLUE
from game.games.tanks.rules.weapons import WEAPONS, Role
from game.games.tanks.view.scene import Scene
from game.locale import N_, _
from game.render.text import write
from game.render.three.quality import QUALITIES
from game.ui import hud
from game.ui.gui import Gui
from game.ui.lobby import Desk, Lobby
from game.ui.theme import HUD_SMALL
from game.world3d.view.cameras import orbit
from game.world3d.view.showroom import BUTTON, Gauge, Showroom, go_back

STRENGTHS = {
    "autoloader": N_("The fastest, and the quickest to reload."),
    "turbine": N_("The best at pulling away, with the quickest turret."),
    "wedge": N_("Good at everything."),
}


@cache
def figures(key: str) -> tuple[float, float, float]:
    kind = KINDS[key]
    assert isinstance(kind.motion, Tracks)
    return kind.motion.top, kind.turret, WEAPONS[kind.weapon].interval


def gauges(key: str) -> list[Gauge]:
    """The three are close, so each gauge starts well above zero to show the differences."""
    top, turret, reload = figures(key)
    return [
        Gauge(_("Top speed"), f"{top * 3.6:.0f} km/h", (top - 16) / 4),
        Gauge(_("Turret"), f"{turret * 57.3:.0f}°/s", (turret - 0.55) / 0.42),
        Gauge(_("Reload"), _("{seconds:.1f} s", seconds=float(reload)), (2.6 - reload) / 1.05),
    ]


class Garage(Lobby):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._room = Showroom(TANKS, self.save.tank if self.save.tank in TANKS else TANKS[0])
        self._world = begin(self.start(), BattleSettings(), TanksSave())
        for ally in self._world.army(BLUE, (Role.TANK,))[1:]:  # they would be in the camera's way
            self._world.remove(ally)
        self._scene = Scene(self._world)

    @override
    def start(self) -> Start:
        return replace(super().start(), choices={"tank": self._room.chosen})

    @override
    def draw(self, gui: Gui, seconds: float) -> None:
        room, tank = self._room, self._world.tank
        room.advance(seconds)
        tank.key, tank.elevation = room.chosen, 0.06
        tank.turret = tank.turret_was = 0.25 - room.arrival / 3
        camera = orbit(
            (tank.x, tank.y + 1.5, tank.z), room.turned, 13.5, tank.y + 3.6, 38, lift=0.12
        )
        finer = QUALITIES[min(self.desk.quality() + 1, BEST)]
        self._scene.draw(gui.screen, self._world, camera, finer, 0, seconds)

        hud.bubble(gui.screen, _(STRENGTHS[room.chosen]), 70)
        room.browse(gui, _(KINDS[room.chosen].name), gauges(room.chosen))
        counts = self.save.counts
        past = _(
            "Won: {wins} · Lost: {losses}",
            wins=counts.get("wins", 0),
            losses=counts.get("losses", 0),
        )
        write(gui.screen, past, (940, 18), HUD_SMALL._replace(size=20), "topright")
        if best := self.save.records.get(""):
            record = _("Your record: {record}", record=best.summary())
            write(gui.screen, record, (940, 44), HUD_SMALL._replace(size=20), "topright")
        if gui.button(BUTTON, _("To battle!"), "play"):
            with self.desk.edit() as save:
                save.tank = room.chosen
            self.desk.play(self.start())
        elif go_back(gui):
            self.desk.leave()
