"""The screen before a drive: the seven vehicles, at the camp."""

from typing import override

from game.engine.governor import BEST
from game.engine.world import Start
from game.games.rally import RallySave
from game.games.rally.rules import rally
from game.games.rally.rules.sights import SIGHTS
from game.games.rally.rules.state import Rally, RallySettings
from game.games.rally.rules.tables import VEHICLES
from game.games.rally.view.scene import Scene
from game.locale import _, ngettext
from game.render.text import write
from game.render.three.quality import QUALITIES
from game.ui.gui import Gui
from game.ui.lobby import Desk, Lobby
from game.ui.theme import HUD_SMALL
from game.world3d.view import showroom
from game.world3d.view.showroom import Gauge, Showroom

STRONGEST, BEST_TRACTION = 10.0, 1.35  # where the gauges are full


class Garage(Lobby):
    save: RallySave

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.room = Showroom(list(VEHICLES), rally.last_choice(self.save))
        self._shows: dict[str, tuple[Rally, Scene]] = {}

    @override
    def start(self) -> Start:
        return Start(self.desk.seed, self.map, {"vehicle": self.room.chosen})

    @override
    def draw(self, gui: Gui, seconds: float) -> None:
        room, vehicle = self.room, VEHICLES[self.room.chosen]
        self._show(gui, min(seconds, 0.1))
        share = vehicle.traction / BEST_TRACTION
        traction = Gauge(_("Traction"), f"{100 * vehicle.traction:.0f} %", share**2)
        room.browse(gui, _(vehicle.name), [*showroom.gauges(vehicle, STRONGEST), traction])
        for number, line in enumerate(self._logbook()):
            write(gui.screen, line, (944, 14 + 22 * number), HUD_SMALL, "topright")

        if gui.button(showroom.BUTTON, _("Drive"), "play"):
            with self.desk.edit() as save:
                save.vehicle = room.chosen
            self.desk.play(self.start())
        if showroom.go_back(gui):
            self.desk.leave()

    def _show(self, gui: Gui, seconds: float) -> None:
        """The vehicle stands in a world that is only for looking at."""
        room = self.room
        room.advance(seconds)
        if room.chosen not in self._shows:
            world = rally.begin(self.start(), RallySettings(rivals=0), self.save)
            self._shows[room.chosen] = world, Scene(world)
        world, scene = self._shows[room.chosen]
        car = world.player
        rally.put_on_track(car, world.land, rally.START)
        spot = car.pose(0)
        showroom.park(car, spot, room.arrival)
        scene.fleet.show(scene.rigs, [car], 0, seconds)
        camera = showroom.circle_round(spot, scene.fleet.model, room.turned)
        finer = QUALITIES[min(self.desk.quality() + 1, BEST)]  # nothing here needs quick reflexes
        scene.draw(gui.screen, world, camera, finer, seconds)

    def _logbook(self) -> list[str]:
        save = self.save
        if not save.metres:
            return []
        totals = (
            _("{kilometres:.1f} km", kilometres=save.metres / 1000),
            ngettext("{n} jump", "{n} jumps", save.jumps),
            ngettext("{n} ford", "{n} fords", save.fords),
            f"{_('Sights')} {len(save.sights)}/{len(SIGHTS)}",
        )
        records = [_("Your record: {record}", record=r.summary()) for r in save.records.values()]
        return ["  ·  ".join(totals), *records]
