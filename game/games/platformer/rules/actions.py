"""What the player can do, and with which key, gamepad control or touch button."""

from game.engine.actions import DOWN, LEFT, RIGHT, Axis, Button, Command, Pointer, Trigger
from game.locale import N_

WALK = Axis("walk", N_("Walk"), LEFT, RIGHT)
JUMP = Button("jump", N_("Jump"), Trigger("Space ArrowUp KeyW", pad="a", touch=N_("Jump")))
CROUCH = Button("crouch", N_("Crouch"), DOWN)
USE = Button("use", N_("Use what you hold"), Trigger("t", pad="x", touch=N_("Use")))
BRICK = Button("brick", N_("Brick underfoot"), Trigger("Enter", pad="b", touch=N_("Brick")))
CLICK = Button("click", N_("Place or dig"), Trigger("Mouse"))
AIM = Pointer("aim", N_("Aim"))
SLOT = Command(
    "slot",
    N_("Pick an item"),
    "Digit1 Digit2 Digit3 Digit4 Digit5 Digit6 Digit7 Digit8 Digit9 Digit0 Minus Equal Backquote",
)
NEXT = Button("next", N_("Next item"), Trigger("WheelDown Period", pad="rb"))
PREVIOUS = Button("previous", N_("Previous item"), Trigger("WheelUp Comma", pad="lb"))
QUICK_PICK = Button("quick_pick", N_("Quick pickaxe"), Trigger("f", pad="rt", touch=N_("Mine")))

# A finger reaches these by tapping their picture on the screen.
DRINK = Button("drink", N_("Drink a potion"), Trigger("h", pad="rup"))
EAT = Button("eat", N_("Eat"), Trigger("m", pad="rdown"))
COOK = Button("cook", N_("Cook"), Trigger("k", pad="rleft"))
REPAIR = Button("repair", N_("Repair"), Trigger("r", pad="rright"))
REFUEL = Button("refuel", N_("Fill the tank"), Trigger("g", pad="lt"))
CAR = Button("car", N_("Car: in or out"), Trigger("e", pad="y", touch=N_("Car")))
ZOOM = Button("zoom", N_("Zoom"), Trigger("v", pad="rs"))

ACTIONS = (
    WALK, JUMP, CROUCH, USE, SLOT, NEXT, BRICK, CLICK, PREVIOUS, QUICK_PICK,
    DRINK, EAT, COOK, REPAIR, CAR, REFUEL, ZOOM, AIM,
)  # fmt: skip
