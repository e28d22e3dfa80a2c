"""What an outing in the city leaves in the save."""

from game.engine.events import Event
from game.games.circuit import CircuitSave, Takings
from game.games.circuit.city.rules import events
from game.games.circuit.city.rules.shops import ITEMS
from game.games.circuit.city.rules.state import City
from game.locale import _

# The names of the counts are written in saves: never rename one.
COUNTED: dict[type[Event], str] = {
    events.TookOff: "take_offs",
    events.TouchedDown: "landings",
    events.Wrecked: "air_crashes",
    events.Arrested: "arrests",
    events.Escaped: "escapes",
}


def remember(save: CircuitSave, event: Event, world: City) -> None:
    def count(name: str, more: int = 1) -> None:
        save.city[name] = save.city.get(name, 0) + more

    match event:
        case events.Paid(coins, _reason, source):
            save.wallet += coins
            save.earned += coins
            count(f"{source}_payments")
            count(f"{source}_coins", coins)
        case events.JobEnded(job, complete=True):
            count(f"{job}_jobs")
        case events.Bought(item, _name, price, model):
            owned = save.gilded if model else save.items if ITEMS[item].once else []
            if (model or item) not in owned:  # or else another tab has already paid for it
                save.wallet = max(0, save.wallet - price)
                owned.append(model or item)
        case _ if type(event) in COUNTED:
            count(COUNTED[type(event)])


def takings(world: City) -> Takings:
    return Takings(world.wages + len(world.taken), world.jobs_done)


def records(world: City) -> dict[str, Takings]:
    return {world.start.map: takings(world)} if takings(world).coins else {}


def outcome(world: City) -> list[str]:
    """The city has no end: this is only asked for by scripts."""
    return [_("The city"), takings(world).summary()]
