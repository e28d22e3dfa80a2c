"""The vehicles on sale, and buying them."""

from functools import partial
from typing import NamedTuple

from game.games.circuit import CircuitSave
from game.locale import N_
from game.world3d.rules.vehicles import Vehicle


class Offer(NamedTuple):
    price: int  # 0: everyone has it
    garages: str  # the letter of each map that has it
    vehicle: Vehicle
    livery: str = ""  # the rivals' colour that is most like its own


LETTERS = {"race": "r", "stunt": "s", "track": "g", "ramps": "m", "city": "c"}
Sport = partial(Vehicle, sport=True)
Heavy = partial(Vehicle, crush=True)
Bike = partial(Vehicle, radius=0.6, reach=0.7)

# Name, top speed in m/s, acceleration in m/s², handling in rad/s, and the engine's pitch in Hz.
# The keys are written in saves: never rename one.
# fmt: off
OFFERS = {
    "hatchback": Offer(0, "rm", Vehicle(N_("Red hatchback"), 41.7, 14, 1.9, (38, 90)), "red"),
    "coupe": Offer(50, "rm", Sport(N_("Rear-engined coupé"), 44.4, 15, 1.9, (62, 175)), "white"),
    "wedge": Offer(100, "rm", Sport(N_("Wedge V12"), 47.2, 16, 1.9, (58, 190)), "yellow"),
    "saloon": Offer(200, "rc", Sport(N_("Sports saloon"), 47.2, 16, 1.9, (55, 170)), "blue"),
    "two_tone": Offer(
        200, "rm", Sport(N_("16-cylinder hypercar"), 50, 17, 1.9, (32, 88)), "orange"),
    "rally": Offer(
        300, "rgm", Sport(N_("Winged rally car"), 48.6, 18, 2.2, (75, 230), jump=1.1), "white"),
    "v10": Offer(300, "rcm", Sport(N_("Mid-engined V10"), 50, 17, 1.9, (60, 190)), "lime"),
    "electric": Offer(
        350, "rcm", Sport(N_("Electric saloon"), 50, 20, 1.9, (140, 380)), "turquoise"),
    "teardrop": Offer(
        400, "rcm", Sport(N_("Teardrop supercar"), 51.4, 18, 1.9, (60, 200)), "purple"),
    "formula": Offer(400, "rm", Sport(N_("Open-wheel racer"), 52.8, 19, 1.9, (170, 560)), "red"),
    "hybrid": Offer(450, "rcm", Sport(N_("Hybrid supercar"), 52.8, 19, 1.9, (65, 210)), "red"),
    "gull_wing": Offer(500, "rcm", Sport(N_("Steel gull-wing"), 49, 15, 1.9, (50, 140)), "white"),
    "track": Offer(600, "rm", Sport(N_("Track hypercar"), 55.6, 20, 2.2, (34, 95)), "blue"),
    "fantasy": Offer(700, "rcm", Sport(N_("Black finned car"), 55.6, 20, 2, (40, 120)), "navy"),

    "basic_4x4": Offer(0, "s", Vehicle(N_("Basic 4x4"), 36.1, 12, 1.9, (45, 115))),
    "pickup": Offer(50, "s", Vehicle(N_("Pickup"), 38.9, 13, 1.9, (42, 110))),
    "trials": Offer(90, "scg", Bike(N_("Trials bike"), 27.8, 16, 3.2, (130, 360), jump=1.9)),
    "buggy": Offer(100, "sg", Vehicle(N_("Buggy"), 44.4, 17, 2.3, (95, 270), jump=1.1)),
    "motocross": Offer(120, "scg", Bike(N_("Motocross bike"), 40.3, 20, 2.8, (120, 380), jump=1.6)),
    "trail": Offer(120, "scg", Vehicle(N_("Short trail 4x4"), 36.1, 13, 1.9, (42, 110), jump=1.2)),
    "quad": Offer(150, "sg", Vehicle(N_("Quad"), 38.9, 16, 2.5, (110, 330), jump=1.4, reach=0.4)),
    "expedition": Offer(
        150, "scg", Vehicle(N_("Expedition 4x4"), 38.9, 12, 1.8, (40, 105), jump=1.1)),
    "monster": Offer(
        200, "s", Heavy(N_("Monster truck"), 33.3, 14, 1.5, (30, 80), jump=1.5, radius=1.7)),
    "desert": Offer(250, "scg", Heavy(N_("Desert pickup"), 41.7, 14, 1.6, (35, 95), jump=1.3)),
    "angular": Offer(
        400, "scg", Heavy(N_("Angular electric pickup"), 47.2, 18, 1.7, (130, 340), jump=1.2)),
    "kart": Offer(0, "g", Vehicle(N_("Kart"), 38.9, 18, 2.6, (140, 420), radius=0.8, reach=0.5)),

    "city_car": Offer(0, "c", Vehicle(N_("City car"), 33.3, 11, 2.1, (55, 140))),
    "vintage": Offer(30, "c", Vehicle(N_("Vintage economy car"), 25, 6, 2, (70, 160))),
    "family": Offer(50, "c", Vehicle(N_("Family saloon"), 38.9, 12, 1.9, (40, 105))),
    "retro": Offer(80, "c", Vehicle(N_("Retro electric hatch"), 38.9, 14, 2.2, (150, 360))),
    "nineties": Offer(100, "c", Sport(N_("Low 1990s coupé"), 47.2, 17, 2.1, (65, 190))),
    "sports_bike": Offer(100, "c", Bike(N_("Sports bike"), 45.8, 19, 2.7, (90, 300), jump=1.1)),
    "taxi": Offer(150, "c", Vehicle(N_("Taxi"), 38.9, 12, 2, (48, 125))),
    "lightweight": Offer(150, "c", Sport(N_("Lightweight coupé"), 44.4, 16, 2.3, (60, 170))),
    "van": Offer(200, "c", Vehicle(N_("Van"), 33.3, 9, 1.7, (45, 110))),
    "lorry": Offer(300, "c", Heavy(N_("Lorry"), 27.8, 7, 1.4, (28, 70), radius=1.4, reach=2.2)),
    "luxury": Offer(350, "c", Vehicle(N_("Boxy luxury 4x4"), 38.9, 12, 1.7, (38, 100), jump=1.1)),
    "police": Offer(400, "c", Vehicle(N_("Police car"), 47.2, 16, 2.1, (50, 150))),
}
# fmt: on


def garage(board: str) -> list[str]:
    """The vehicles of a map, the cheapest first: that one is free."""
    keys = (key for key, offer in OFFERS.items() if LETTERS[board] in offer.garages)
    return sorted(keys, key=lambda key: OFFERS[key].price)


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
    return key if key in garage(board) and owns(save, key) else garage(board)[0]
