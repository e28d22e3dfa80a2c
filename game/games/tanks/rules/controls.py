"""What the player can ask for, and with which keys."""

from game.engine.actions import DOWN, UP, Axis, Button, Command, Trigger
from game.locale import N_

TURN = Axis(
    "turn",
    N_("Turn"),
    Trigger("ArrowLeft", pad="left", touch="left"),
    Trigger("ArrowRight", pad="right", touch="right"),
)
DRIVE = Axis("drive", N_("Back, forward"), DOWN, UP)
FIRE = Button("fire", N_("Fire"), Trigger("Space", pad="rt a", touch=N_("Fire")))
BOARD = Button("board", N_("Get in, get out"), Trigger("e", pad="x", touch=N_("In/out")))
TURRET = Axis(
    "turret",
    N_("Turret, or down and up"),
    Trigger("KeyA", pad="rleft lb", touch="«"),
    Trigger("KeyD", pad="rright rb", touch="»"),
)
WEAPON = Command("weapon", N_("Weapon, on foot"), "Digit1 Digit2 Digit3 Digit4")
NEXT_WEAPON = Button("next_weapon", N_("Next weapon"), Trigger("Digit5", "y", N_("Weapon")))
UNLOAD = Button("unload", N_("Unload soldiers"), Trigger("f", pad="b", touch=N_("Troops")))
RADIO = Button("radio", N_("Give an order"), Trigger("t", pad="lt", touch=N_("Order")))
CAMERA = Button("camera", N_("Camera"), Trigger("c", pad="rs", touch=N_("View")))
ORDER = Command("order", N_("Give an order"))  # its value is the text
