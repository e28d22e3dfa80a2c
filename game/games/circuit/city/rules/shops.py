"""The shops, and what they sell."""

from typing import NamedTuple

from game.engine.clock import ticks
from game.engine.events import Refused
from game.games.circuit.city.actions import POINT
from game.games.circuit.city.rules.events import Bought, Browsed
from game.games.circuit.city.rules.islands import AIRPORTS
from game.games.circuit.city.rules.state import City, Loose
from game.games.circuit.city.rules.town import SHOP_DOORS, Door
from game.locale import N_, Phrase
from game.world3d.rules.driver import STEER

OUTSIDE = 80.0  # metres within which a vehicle counts as left outside
MELTING = 40.0  # seconds


class Shop(NamedTuple):
    name: Phrase
    door: Door


class Item(NamedTuple):
    name: Phrase
    price: int
    purpose: Phrase
    once: bool = True


NAMES = N_("Corner shop"), N_("Sports shop"), N_("Fashion shop"), N_("Ice cream shop")
SHOPS = [
    *map(Shop, NAMES, SHOP_DOORS, strict=True),
    *(Shop(N_("Airport shop"), a.door) for a in AIRPORTS),
]

# The keys are written in saves: never rename one.
ITEMS = {
    "ice_cream": Item(N_("Ice cream"), 2, N_("No use at all, but delicious."), once=False),
    "horn": Item(N_("Horn"), 10, N_("Every vehicle that you drive can hoot.")),
    "cap": Item(N_("Gold cap"), 15, N_("You wear it whenever you walk.")),
    "sunglasses": Item(N_("Sunglasses"), 20, N_("For looking good in any weather.")),
    "trainers": Item(N_("Trainers"), 30, N_("You run twice as fast.")),
    "gold_paint": Item(
        N_("Gold paint"), 40, N_("For the model that you left outside."), once=False
    ),
}
SHELF = list(ITEMS)


def browse(world: City) -> None:
    """Each push to the left or the right points at the next article."""
    push = world.controls.axis(STEER)
    side = (push > 0.5) - (push < -0.5)
    if side and side != world.player.wheel:
        world.shelf = (world.shelf + side) % len(SHELF)
        world.emit(Browsed())
    world.player.wheel = float(side)
    pointed = world.controls.command(POINT)
    if isinstance(pointed, int | float):
        world.shelf = int(pointed) % len(SHELF)
        world.emit(Browsed())


def left_outside(world: City) -> Loose | None:
    own = [car for car in world.loose if car.kept and world.distance(car) < OUTSIDE]
    return own[-1] if own else None


def objection(world: City, key: str) -> Phrase | None:
    """Why an item cannot be bought."""
    if key in world.items:
        return N_("You already have this.")
    if key == "gold_paint":
        car = left_outside(world)
        if car is None:
            return N_("Leave a vehicle outside first.")
        if car.model in world.gilded:
            return N_("That model is already gold.")
    return N_("You do not have enough coins.") if world.wallet < ITEMS[key].price else None


def buy(world: City) -> None:
    key, model = SHELF[world.shelf], ""
    item = ITEMS[key]
    if reason := objection(world, key):
        world.emit(Refused(reason))
        return
    world.wallet -= item.price
    if item.once:
        world.items.add(key)
    elif key == "ice_cream":
        world.ice_cream_until = world.tick + ticks(MELTING)
    elif car := left_outside(world):
        world.gilded.add(model := car.model)
    world.emit(Bought(key, item.name, item.price, model))
