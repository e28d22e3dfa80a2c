"""The crews of the computer's tanks: where each goes, when it attacks, and how brave it is."""

from typing import NamedTuple

from game.engine.geometry import Point


class Crew(NamedTuple):
    posts: tuple[Point, ...]  # it takes up one of these
    hour: float  # seconds: it waits there until then, unless the enemy comes first
    nerve: int  # the hits that it takes before it falls back


WEST_OF_VILLAGE, EAST_OF_VILLAGE = (-250, 60), (250, 90)
LAKE_SHORE, RED_CAMP, WEST_WOODS = (400, -300), (0, -560), (-520, -380)
HAMLET_GATE, FARM_GATE = (-560, 110), (300, -560)

CREWS = {
    "Bravo": Crew((WEST_OF_VILLAGE,), 240, 2),
    "Charlie": Crew(((30, 20),), 210, 2),
    "Delta": Crew((EAST_OF_VILLAGE,), 270, 2),
    "Faucon": Crew(((-20, -40), (20, -40)), 25, 1),  # the scout
    "Loup": Crew((HAMLET_GATE, WEST_WOODS), 110, 1),  # it strikes, and runs
    "Ours": Crew((FARM_GATE, RED_CAMP), 150, 4),  # slow to come, and never gives way
    "Requin": Crew((LAKE_SHORE,), 160, 1),  # under the guns of the patrol boats
}
REFUGES = (  # by side
    ((0, 560), (-400, 350), (300, 420)),
    (RED_CAMP, HAMLET_GATE, FARM_GATE, LAKE_SHORE, WEST_WOODS),
)
