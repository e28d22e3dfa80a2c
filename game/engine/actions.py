"""Actions: what a player can do. Help, prompts and touch buttons all come from these."""

from dataclasses import dataclass

from game.locale import N_, Phrase

DIRECTIONS = ("left", "right", "up", "down")


@dataclass(frozen=True, slots=True)
class Trigger:
    """What sets an action off on each device.

    keys: names with spaces between. "KeyW", "Digit1" or "Space" is a position on the keyboard; a
        small letter such as "t" is that letter, wherever it lies. Also "Mouse", "WheelUp" and
        "WheelDown".
    pad: gamepad controls, among a b x y lb rb lt rt ls rs back start, a direction (the cross and
        the left stick), dleft dright dup ddown (the cross alone), or rleft rright rup rdown (the
        right stick).
    touch: a direction of the on-screen cross, or the caption of an on-screen button.
    """

    keys: str = ""
    pad: str = ""
    touch: str = ""

    def sources(self) -> list[str]:
        pad = [f"pad:{name}" for name in self.pad.split()]
        return [*self.keys.split(), *pad, *([f"touch:{self.touch}"] if self.touch else [])]


@dataclass(frozen=True, slots=True, eq=False)
class Action:
    name: str
    label: Phrase

    def triggers(self) -> tuple[Trigger, ...]:
        return ()


@dataclass(frozen=True, slots=True, eq=False)
class Button(Action):
    """Down (1) or up (0)."""

    trigger: Trigger

    def triggers(self) -> tuple[Trigger, ...]:
        return (self.trigger,)


@dataclass(frozen=True, slots=True, eq=False)
class Axis(Action):
    """From -1 to 1."""

    less: Trigger
    more: Trigger

    def triggers(self) -> tuple[Trigger, ...]:
        return self.less, self.more


@dataclass(frozen=True, slots=True, eq=False)
class Pointer(Action):
    """Where the mouse or a finger is, in the world's coordinates."""


@dataclass(frozen=True, slots=True, eq=False)
class Command(Action):
    """A choice or an order, which lasts one tick. The nth of its keys sends n, counting from 0."""

    keys: str = ""

    def triggers(self) -> tuple[Trigger, ...]:
        return tuple(Trigger(key) for key in self.keys.split())


LEFT = Trigger("ArrowLeft KeyA", pad="left", touch="left")
RIGHT = Trigger("ArrowRight KeyD", pad="right", touch="right")
UP = Trigger("ArrowUp KeyW", pad="up", touch="up")
DOWN = Trigger("ArrowDown KeyS", pad="down", touch="down")

# The shell answers these in every game; rules never see them.
PAUSE = Button("pause", N_("Pause"), Trigger("Escape p", pad="start"))
STEP = Button("step", N_("One tick, while paused"), Trigger("n"))
SLOW = Button("slow", N_("Slow motion"), Trigger("l"))
XRAY = Button("xray", N_("X-ray"), Trigger("x", pad="back"))
EVERYWHERE = (PAUSE, STEP, SLOW, XRAY)

# And these in a game that lists them among its actions.
RESTART = Button("restart", N_("Start again (hold)"), Trigger("r"))
MUTE = Button("mute", N_("Sound on or off"), Trigger("b"))
MUSIC = Button("music", N_("Music on or off"), Trigger("j"))
EFFECTS = Button("effects", N_("Effects on or off"), Trigger("b"))
GARAGE = Button("garage", N_("Back to the garage"), Trigger("Backspace"))
LEAVE = Button("leave", N_("Back to the garage (hold)"), Trigger("Backspace"))
ON_REQUEST = (RESTART, MUTE, MUSIC, EFFECTS, GARAGE, LEAVE)
