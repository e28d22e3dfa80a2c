"""What a player can do in the city, besides driving. On a touch screen, prompts are buttons."""

from game.engine.actions import Button, Command, Trigger
from game.locale import N_

USE = Button("use", N_("Get in or out"), Trigger("e", pad="rb"))
WORK = Button("work", N_("Start or quit a job"), Trigger("j", pad="lb"))
CHOOSE = Button("choose", N_("Buy or serve"), Trigger("Enter", pad="rs"))
POINT = Command("point", N_("Point at an article"))  # by a click or a touch, with its number
LEAVE = Button("leave", N_("Leave a shop"), Trigger("Backspace"))
SIREN = Button("siren", N_("Siren"), Trigger("h", pad="ddown"))
HORN = Button("horn", N_("Horn"), Trigger("k", pad="ls"))
CLIMB = Button("climb", N_("Go up"), Trigger("Space", pad="rup", touch="up"))
DESCEND = Button(
    "descend", N_("Go down"), Trigger("ShiftLeft ShiftRight", pad="rdown", touch="down")
)
GUN = Button("gun", N_("Fire the gun"), Trigger("f", pad="rright", touch=N_("Guns")))
MISSILE = Button("missile", N_("Missile"), Trigger("g", pad="rleft", touch=N_("Missile")))

IN_TOWN = (USE, WORK, CHOOSE, POINT, LEAVE, SIREN, HORN, CLIMB, DESCEND, GUN, MISSILE)
