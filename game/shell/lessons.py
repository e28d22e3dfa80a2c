"""The lessons of the notebook, in their order. Their text is in `web/notebook`."""

from game.locale import N_

CHAPTERS = {
    N_("The heartbeat of a game"): ("loop", "keys", "states", "timers", "interpolation"),
    N_("Things that move"): ("jump", "impulses", "collisions", "bounces", "particles"),
    N_("Building a world"): ("grid", "camera", "tables", "seeds", "terrain"),
    N_("It is all data"): ("sound", "saves", "ranking", "text", "measuring"),
    N_("3D and driving"): ("perspective", "depth", "steering", "rival", "splines", "grip"),
    N_("The battle"): ("sight", "ballistics", "orders"),
}
LESSONS = tuple(name for names in CHAPTERS.values() for name in names)
PAGES = ("contents", "logbook", "request", "teacher")  # `lesson=` opens these too
