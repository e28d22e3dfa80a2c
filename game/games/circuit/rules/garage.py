"""The vehicles on sale, and buying them."""

from functools import partial
from typing import NamedTuple

from game.games.circuit import CircuitSave
from game.locale import N_
from game.world3d.rules.vehicles import Vehicle


class Offer(NamedTuple):
    price: int  # 0: everyone has it
    livery: str  # the rivals' colour that is most like its own
    vehicle: Vehicle


Sport = partial(Vehicle, sport=True)

# Name, top speed in m/s, acceleration in m/s², handling in rad/s, and the engine's pitch in Hz.
# The keys are written in saves: never rename one.
OFFERS = {
    "hatchback": Offer(0, "red", Vehicle(N_("Red hatchback"), 41.7, 14, 1.9, (38, 90))),
    "coupe": Offer(50, "white", Sport(N_("Rear-engined coupé"), 44.4, 15, 1.9, (62, 175))),
    "wedge": Offer(100, "yellow", Sport(N_("Wedge V12"), 47.2, 16, 1.9, (58, 190))),
    "saloon": Offer(200, "blue", Sport(N_("Sports saloon"), 47.2, 16, 1.9, (55, 170))),
    "two_tone": Offer(200, "orange", Sport(N_("16-cylinder hypercar"), 50, 17, 1.9, (32, 88))),
    "rally": Offer(300, "white", Sport(N_("Winged rally car"), 48.6, 18, 2.2, (75, 230), jump=1.1)),
    "v10": Offer(300, "lime", Sport(N_("Mid-engined V10"), 50, 17, 1.9, (60, 190))),
    "electric": Offer(350, "turquoise", Sport(N_("Electric saloon"), 50, 20, 1.9, (140, 380))),
    "teardrop": Offer(400, "purple", Sport(N_("Teardrop supercar"), 51.4, 18, 1.9, (60, 200))),
    "formula": Offer(400, "red", Sport(N_("Open-wheel racer"), 52.8, 19, 1.9, (170, 560))),
    "hybrid": Offer(450, "red", Sport(N_("Hybrid supercar"), 52.8, 19, 1.9, (65, 210))),
    "gull_wing": Offer(500, "white", Sport(N_("Steel gull-wing"), 49, 15, 1.9, (50, 140))),
    "track": Offer(600, "blue", Sport(N_("Track hypercar"), 55.6, 20, 2.2, (34, 95))),
    "fantasy": Offer(700, "navy", Sport(N_("Black finned car"), 55.6, 20, 2, (40, 120))),
}

GARAGES = {"race": tuple(OFFERS)}  # by map; the first vehicle of each is free


def owns(save: CircuitSave, key: str) -> bool:
    return OFFERS[key].price == 0 or key in save.bought


def shortfall(save: CircuitSave, key: str) -> int:
    """How many more coins it would take to have this vehicle."""
    return 0 if owns(save, key) else max(0, OFFERS[key].price - save.wallet)


def buy(save: CircuitSave, key: str) -> bool:
    """Buys a vehicle if it can be, and says whether it was."""
    if owns(save, key) or shortfall(save, key):
        return False
    save.wallet -= OFFERS[key].price
    save.bought.append(key)
    return True


def last_choice(save: CircuitSave, board: str) -> str:
    key = save.chosen.get(board, "")
    return key if key in GARAGES[board] and owns(save, key) else GARAGES[board][0]
