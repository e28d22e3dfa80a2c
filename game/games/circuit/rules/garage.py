"""The vehicles on sale, and buying them."""

from typing import NamedTuple

from game.games.circuit import CircuitSave
from game.locale import N_, Phrase
from game.world3d.rules.vehicles import Vehicle


class Offer(NamedTuple):
    price: int  # 0: everyone has it
    vehicle: Vehicle


def _sport(price: int, name: Phrase, top: float, acceleration: float, handling: float,
           hertz: tuple[float, float], jump: float = 1.0) -> Offer:  # fmt: skip
    return Offer(price, Vehicle(name, top, acceleration, handling, hertz, sport=True, jump=jump))


# The keys are written in saves: never rename one.
OFFERS = {
    #                  price  name                       top m/s  m/s²  rad/s  engine, Hz
    "hatchback": Offer(0, Vehicle(N_("Red hatchback"),      41.7,   14,   1.9, (38, 90))),
    "coupe":     _sport(50,  N_("Rear-engined coupé"),      44.4,   15,   1.9, (62, 175)),
    "wedge":     _sport(100, N_("Wedge V12"),               47.2,   16,   1.9, (58, 190)),
    "saloon":    _sport(200, N_("Sports saloon"),           47.2,   16,   1.9, (55, 170)),
    "two_tone":  _sport(200, N_("16-cylinder hypercar"),    50.0,   17,   1.9, (32, 88)),
    "rally":     _sport(300, N_("Winged rally car"),        48.6,   18,   2.2, (75, 230), 1.1),
    "v10":       _sport(300, N_("Mid-engined V10"),         50.0,   17,   1.9, (60, 190)),
    "electric":  _sport(350, N_("Electric sports saloon"),  50.0,   20,   1.9, (140, 380)),
    "teardrop":  _sport(400, N_("Teardrop supercar"),       51.4,   18,   1.9, (60, 200)),
    "formula":   _sport(400, N_("Open-wheel racer"),        52.8,   19,   1.9, (170, 560)),
    "hybrid":    _sport(450, N_("Hybrid supercar"),         52.8,   19,   1.9, (65, 210)),
    "gull_wing": _sport(500, N_("Steel gull-wing"),         49.0,   15,   1.9, (50, 140)),
    "track":     _sport(600, N_("Track hypercar"),          55.6,   20,   2.2, (34, 95)),
    "fantasy":   _sport(700, N_("Black finned car"),        55.6,   20,   2.0, (40, 120)),
}  # fmt: skip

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
