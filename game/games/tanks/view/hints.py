"""The line that teaches the keys of whatever the player has just got into."""

from functools import cache, lru_cache

from pygame import Surface

from game.engine.actions import Action, Axis, Button
from game.engine.clock import DT
from game.games.tanks.rules.boarding import within_reach
from game.games.tanks.rules.controls import BOARD, DRIVE, FIRE, RADIO, TURN, TURRET, UNLOAD, WEAPON
from game.games.tanks.rules.state import Battle
from game.games.tanks.rules.units import BLUE
from game.games.tanks.rules.weapons import Role
from game.locale import N_, Phrase, language
from game.render.surfaces import WIDTH, clear, sprite
from game.ui import hud
from game.ui.definition import Frame
from game.ui.labels import Labels

TEACHING = 9.0  # seconds for which a vehicle's keys show
CALL_EVERY = 70.0  # seconds between two reminders of the radio, until it has been used

# What the keys do in each kind of seat. The first label is for a key that would not be guessed.
GO, STEER, SHOOT = (DRIVE, N_("Drive")), (TURN, TURN.label), (FIRE, FIRE.label)
SWING, LIFT, LEAVE = (TURRET, N_("Turret")), (TURRET, N_("Down, up")), (BOARD, N_("Get out"))
MOVE, DROP = (DRIVE, N_("Move")), (UNLOAD, UNLOAD.label)
CALL = N_("Your tanks are guarding their posts: tell them to follow you")
KEYS: dict[Role, list[tuple[Action, Phrase]]] = {
    Role.TANK: [GO, STEER, SWING, SHOOT, LEAVE, (RADIO, N_("Order"))],
    Role.SOLDIER: [MOVE, STEER, SHOOT, (WEAPON, N_("Weapon"))],
    Role.RIDER: [GO, STEER, SHOOT, LEAVE],
    Role.CAR: [GO, STEER, SWING, SHOOT, LEAVE],
    Role.TRUCK: [GO, STEER, DROP, LEAVE],
    Role.GUN: [STEER, (DRIVE, LIFT[1]), SHOOT, LEAVE],
    Role.BOAT: [MOVE, STEER, SWING, SHOOT, LEAVE],
    Role.SUBMARINE: [MOVE, STEER, LIFT, SHOOT, LEAVE],
    Role.HELICOPTER: [LIFT, MOVE, STEER, DROP, LEAVE],
    Role.GUNSHIP: [LIFT, MOVE, STEER, SHOOT, LEAVE],
    Role.PLANE: [(DRIVE, N_("Climb, dive")), STEER, SHOOT, (BOARD, N_("Eject"))],
}


@cache
def relabelled(action: Action, label: Phrase) -> Action:
    """The same keys, with what they do here."""
    if isinstance(action, Axis):
        return Axis(action.name, label, action.less, action.more)
    return Button(action.name, label, action.trigger) if isinstance(action, Button) else action


@lru_cache(2)
def lesson(keys: tuple[Action, ...], labels: Labels, *_changes: str) -> Surface:
    """A line of prompts, drawn once for as long as the player's keys and language stay the same."""
    strip = clear((WIDTH, 42))
    hud.prompts(strip, labels, keys, 21)
    return sprite(strip)


def should_call(world: Battle) -> bool:
    """The other blue tanks keep to their posts until they are told otherwise."""
    is_time = world.seconds > CALL_EVERY and world.seconds % CALL_EVERY < TEACHING
    return is_time and not world.radio and len(world.army(BLUE, (Role.TANK,))) > 1


def draw_hints(screen: Surface, world: Battle, frame: Frame) -> None:
    me = world.player
    if me is world.hero and (vehicle := within_reach(world)):
        hud.prompts(screen, frame.labels, [relabelled(BOARD, vehicle.kind.name)], 452)
    elif frame.labels.device == "touch":  # the buttons have their own captions
        return
    elif (world.tick - world.seated_at) * DT < TEACHING:
        keys = tuple(relabelled(*key) for key in KEYS[me.role])
        screen.blit(lesson(keys, frame.labels, language(), *map(frame.labels, keys)), (0, 431))
    elif should_call(world):
        hud.prompts(screen, frame.labels, [relabelled(RADIO, CALL)], 452)
