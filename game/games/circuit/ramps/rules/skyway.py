"""The mega ramps' map: one wooden track, with nothing under it."""

from functools import cache

from game.games.circuit.rules.coins import Coins
from game.games.circuit.rules.course import Course
from game.locale import N_
from game.world3d.rules.route import Bank, Route
from game.world3d.rules.vehicles import Surface

# x, z, height. K a kicker, G a gap, F a flag, and each n a nitro pad.
ROUTE = """
    0,0,20; 270,0,20 n; 510,0,40; 690,0,40; 870,0,30 n; 990,0,30 K; 1005,0,32 G; 1030,0,29;
    1210,0,29 F; 1360,90,29; 1420,270,35 n; 1420,480,45; 1360,660,45; 1210,780,45; 1030,810,45 F;
    850,810,30 nn; 670,810,25 K; 655,810,27 G; 615,810,22; 450,810,22 Fn; 300,750,22; 150,690,30;
    -90,690,55; -270,690,55 F; -570,690,25 nnn; -750,690,22 K; -765,690,25 G; -825,690,16;
    -1260,690,16 Fn; -1860,690,16"""
WIDTH, BANK = 12.0, Bank(width=2.0, height=1.6)
START, RUN_OUT = 22.0, 80.0  # metres from each end of the track
ABYSS = -1000.0

WOOD = Surface(N_("Wood"), "#e6cda6", paved=True)
RAIL = Surface(N_("Banked edge"), "#e6cda6", paved=True, pace=0.72, rough=1)


class Skyway(Course):
    def __init__(self) -> None:
        super().__init__(Route(ROUTE, WIDTH, closed=False, bank=BANK), sway=2.5)
        self.finish = self.route.length - RUN_OUT
        self.flags = [start for start, _end in self.route.stretches("F")]
        arcs = [coin for gap in range(3) for coin in self.arc(gap, 3, speed=57)]
        self.coins = Coins(self.trail(30, self.finish)[1:] + arcs)


skyway = cache(Skyway)
