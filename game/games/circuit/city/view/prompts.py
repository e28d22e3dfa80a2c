"""What the player can do right now, along the bottom of the screen. A prompt is also a button."""

from pygame import Rect, Surface

from game.engine.actions import Action, Button
from game.engine.intents import Intent
from game.games.circuit.city import actions
from game.games.circuit.city.rules import boarding, weapons
from game.games.circuit.city.rules.hangar import CRAFT
from game.games.circuit.city.rules.jobs import board
from game.games.circuit.city.rules.shops import Shop
from game.games.circuit.city.rules.state import City, Mode, Motor, Plane
from game.locale import _
from game.render.text import rendered, write
from game.ui import hud
from game.ui.labels import Labels
from game.ui.signals import Poke
from game.ui.theme import ACCENT, PANEL
from game.world3d.rules.driver import BRAKE, CAMERA, GAS, STEER
from game.world3d.rules.weather import NEXT_WEATHER

MIDDLE, BOTTOM, WIDEST, HEIGHT = 482, 530, 484, 42
WIDEST_IN_SHOP = 600  # a second line would hide the prices
URGED = (actions.USE, actions.CHOOSE)  # these stand out when they are offered
ON_LAND = (STEER, GAS, BRAKE, CAMERA, NEXT_WEATHER)
IN_THE_AIR = (*ON_LAND, actions.CLIMB, actions.DESCEND)
ARMED = (*IN_THE_AIR, actions.GUN, actions.MISSILE)


def touch(world: City) -> tuple[Action, ...]:
    """What has an on-screen control. In a shop, they would cover the articles."""
    if world.mode is Mode.FLYING:
        return ARMED if weapons.armed(world) else IN_THE_AIR
    return () if world.mode is Mode.SHOPPING else ON_LAND


def offers(world: City) -> list[tuple[Button, str]]:
    found, job = list[tuple[Button, str]](), board.on_offer(world)
    if world.mode is Mode.SHOPPING:
        found += [
            (actions.CHOOSE, _("Serve") if world.serving else _("Buy")),
            (actions.USE, _("Leave")),
        ]
    elif world.mode is Mode.WALKING:
        match boarding.within_reach(world):
            case Shop(name):
                found.append((actions.USE, _("Go in: {name}", name=name)))
            case Plane(kind=kind):
                found.append((actions.USE, _("Board: {name}", name=CRAFT[kind].name)))
            case Motor() as car:
                found.append((actions.USE, _("Take: {name}", name=car.vehicle.name)))
    elif boarding.can_get_out(world):
        found.append((actions.USE, _("Get out")))

    if world.shift and abs(world.player.speed) < 1:
        found.append((actions.WORK, _("Quit the job")))
    elif job and not world.shift:
        found.append((actions.WORK, _("Work: {name}", name=board.JOBS[job].name)))

    plain = []
    if world.mode is Mode.FLYING:
        plain = [actions.CLIMB, actions.DESCEND]
        plain += [actions.GUN, actions.MISSILE] if weapons.armed(world) else []
    elif world.mode is Mode.DRIVING:
        plain += [actions.SIREN] if world.model == "police" else []
        plain += [actions.HORN] if "horn" in world.items else []
    return found + [(action, _(action.label)) for action in plain]


class Prompts:
    def __init__(self) -> None:
        self.top = BOTTOM
        self._buttons: list[tuple[Rect, Button]] = []
        self._held: dict[int | None, Button] = {}  # by finger

    def draw(self, screen: Surface, world: City, labels: Labels) -> None:
        lines: list[list[tuple[Button, list[str], str, int]]] = [[]]
        widest = WIDEST_IN_SHOP if world.mode is Mode.SHOPPING else WIDEST
        for action, text in offers(world):
            caps = labels.caps(action, 1)
            if caps and labels.device == "touch":
                continue  # it has a control of its own
            width = hud.caps_width(caps) + rendered(text, hud.HINT).width + 28
            if lines[-1] and sum(entry[3] + 6 for entry in lines[-1]) + width > widest:
                lines.append([])
            lines[-1].append((action, caps, text, width))
        self._buttons, self.top = [], BOTTOM
        for line in filter(None, lines):
            self.top -= HEIGHT + 4
            x = MIDDLE - sum(entry[3] + 6 for entry in line) // 2
            for action, caps, text, width in line:
                urged = (
                    not world.shift
                    if action is actions.WORK
                    else action in URGED and not world.engine_on
                )
                box = Rect(x, self.top + 4, width, HEIGHT)
                hud.panel(screen, box, PANEL, 12, ACCENT if urged else None)
                after = hud.keycaps(screen, caps, (x + 12, box.centery))
                write(screen, text, (after + 3, box.centery), hud.HINT, "midleft")
                self._buttons.append((box, action))
                x += width + 6

    def poke(self, poke: Poke) -> Intent | None:
        if poke.kind == "up" and poke.finger in self._held:
            return Intent(self._held.pop(poke.finger).name, 0.0)
        for box, action in self._buttons if poke.kind == "down" else ():
            if box.collidepoint(poke.x, poke.y):
                self._held[poke.finger] = action
                return Intent(action.name, 1.0)
        return None
