"""Hints: each appears when it is first needed, and goes once the player has done the thing."""

from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from pygame import Rect, Surface

from game.engine.actions import Action, Button
from game.engine.events import Event
from game.engine.intents import Intent
from game.games.platformer.rules import actions, car, events
from game.games.platformer.rules.cells import BLOCK, ORES, Cell, span
from game.games.platformer.rules.items import SLOTS, USES, WOOD_COST, Item
from game.games.platformer.rules.species import Kind
from game.games.platformer.rules.state import Condition, Platformer, Supply
from game.games.platformer.view.item_art import item_icon
from game.locale import N_, Phrase, _
from game.render.sketch import stamp
from game.render.surfaces import WIDTH
from game.render.text import rendered, write
from game.ui import hud
from game.ui.definition import Frame
from game.ui.labels import Labels
from game.ui.theme import ACCENT

LINE, TOUCH_LINE = 106, 164  # y on the screen: in the sky, where it hides no danger
LOOK_EVERY = 0.25  # seconds
ONE_TAP: tuple[Button, ...] = (
    actions.REFUEL, actions.CAR, actions.DRINK, actions.QUICK_PICK,
    actions.COOK, actions.EAT, actions.REPAIR,
)  # fmt: skip


class Hint(NamedTuple):
    text: Phrase
    keys: tuple[Action, ...]
    needed: Callable[[Platformer], object]
    learnt: Callable[[Event], bool] = lambda _event: False
    item: Item | None = None  # to take in hand first
    patience: float = 8  # seconds on screen, after which it gives up


def _ahead(world: Platformer, blocks: int, *cells: Cell) -> bool:
    """Whether one of these is in his way, or in the floor just ahead."""
    hero = world.hero
    return any(
        world.cell(column, row) in cells
        for column in span(hero.x, hero.front + blocks * BLOCK)
        for row in span(hero.y - 2 * BLOCK, hero.y + 1)
    )


def _lake_ahead(world: Platformer) -> bool:
    columns = span(world.hero.x, world.hero.x + 6 * BLOCK)
    return world.hero.y > 6 * BLOCK and any(world.cell(c, 9) is Cell.LAVA for c in columns)


def _close_to(world: Platformer, kind: Kind, blocks: int) -> bool:
    x, y = world.hero.x, world.hero.y
    return any(
        c.kind is kind and abs(c.x - x) < blocks * BLOCK and abs(c.y - y) < 5 * BLOCK
        for c in world.creatures
    )


def _any(kind: type[Event]) -> Callable[[Event], bool]:
    return lambda event: isinstance(event, kind)


def _cleared(*cells: Cell) -> Callable[[Event], bool]:
    return lambda event: isinstance(event, events.Cleared) and event.cell in cells


# The most urgent come first.
HINTS = (
    Hint(
        N_("The tank is empty: pour in a can."),
        (actions.REFUEL,),
        lambda w: w.car and w.hero.driving and not w.car.fuel and w.bag[Supply.FUEL],
        patience=float("inf"),
    ),
    Hint(
        N_("Get out of the car to go on."),
        (actions.CAR,),
        lambda w: w.car and w.hero.driving and (not w.car.fuel or _close_to(w, Kind.DRAGON, 12)),
        patience=float("inf"),
    ),
    Hint(
        N_("Get into the car!"),
        (actions.CAR,),
        lambda w: not w.hero.driving and car.is_at_hand(w),
        _any(events.Boarded),
        patience=60,
    ),
    Hint(
        N_("You are hurt: drink a potion."),
        (actions.DRINK,),
        lambda w: w.hero.health <= 10 and w.bag[Supply.POTION],
        _any(events.Healed),
    ),
    Hint(
        N_("A dragon! Hold the key to fire, and back away when it rears."),
        (actions.USE,),
        lambda w: _close_to(w, Kind.DRAGON, 14),
        item=Item.MAGNUM,
    ),
    Hint(
        N_("Dragons stop at walls, and you can shoot over one brick."),
        (actions.CLICK,),
        lambda w: _close_to(w, Kind.DRAGON, 14),
        item=Item.BRICKS,
    ),
    Hint(
        N_("Too far to jump! Jump, lay a brick under your feet, and jump again."),
        (actions.JUMP, actions.BRICK),
        _lake_ahead,
        _any(events.Built),
        patience=60,
    ),
    Hint(
        N_("Take the axe, and hold the key to chop through."),
        (actions.USE,),
        lambda w: _ahead(w, 3, Cell.TRUNK) and w.bag[Supply.WOOD] < 2,
        item=Item.AXE,
        patience=60,
    ),
    Hint(
        N_("Jump! Hold the key to go higher."),
        (actions.JUMP,),
        lambda w: 4 <= w.score < 60,
        _any(events.Jumped),
        patience=30,
    ),
    Hint(N_("Walk to block 1,000!"), (actions.WALK,), lambda w: w.score < 4, patience=60),
    Hint(
        N_("Ore! Hit it a few times with the pickaxe."),
        (actions.QUICK_PICK,),
        lambda w: _ahead(w, 2, *ORES),
        _cleared(*ORES),
        Item.PICKAXE,
    ),
    Hint(
        N_("Defeat the monsters to make this cave yours."),
        (actions.USE,),
        lambda w: _close_to(w, Kind.CAVE_MONSTER, 9) and w.route != "tunnel",
        item=Item.HEAVY_PISTOL,
        patience=5,
    ),
    Hint(
        N_("Pigs give meat, and meat heals you."),
        (actions.USE,),
        lambda w: _close_to(w, Kind.PIG, 3),
        _any(events.Slain),
        Item.SWORD,
        patience=4,
    ),
    Hint(
        N_("Cook your meat: it will heal four times more."),
        (actions.COOK,),
        lambda w: w.bag[Supply.COAL] and w.bag[Supply.RAW_MEAT],
    ),
    Hint(
        N_("Eat to get health back."),
        (actions.EAT,),
        lambda w: w.hero.health <= 14 and w.bag[Supply.RAW_MEAT] + w.bag[Supply.COOKED_MEAT],
    ),
    Hint(
        N_("You have enough iron to make armour."),
        (actions.USE,),
        lambda w: w.bag[Supply.IRON] >= 5 and Item.ARMOUR not in w.uses,
        item=Item.ARMOUR,
    ),
    Hint(
        N_("Repair your most worn item with 1 iron."),
        (actions.REPAIR,),
        lambda w: w.bag[Supply.IRON] and any(n < USES[item] / 4 for item, n in w.uses.items()),
    ),
    Hint(
        N_("Build wherever you point."),
        (actions.CLICK,),
        lambda w: w.hero.held in WOOD_COST,
        _any(events.Built),
    ),
    Hint(
        N_("Crouch to dig under your feet."),
        (actions.CROUCH, actions.USE),
        lambda w: w.hero.held is Item.SHOVEL,
        _cleared(Cell.GRASS, Cell.DIRT),
    ),
    Hint(
        N_("You have 19 items: try them all!"),
        (actions.NEXT,),
        lambda w: 30 <= w.score < 60,
        patience=4,
    ),
)


class Hints:
    def __init__(self) -> None:
        self._shown: Counter[Phrase] = Counter()  # in looks, each of LOOK_EVERY seconds
        self._unlearnt = list(HINTS)
        self._current: Hint | None = None
        self._caps: list[str] = []
        self._look_in = 0.0
        self._rect = Rect()

    def react(self, event: Event) -> None:
        if event.notice:  # its sentence is shown in the same place
            self._current, self._look_in = None, 1.5 + len(event.sentence()) / 25
        self._unlearnt = [hint for hint in self._unlearnt if not hint.learnt(event)]

    def click(self, x: float, y: float, world: Platformer) -> Intent | None:
        """A tap on a hint takes its item, or else presses its key."""
        hint = self._current
        if hint is None or not self._rect.collidepoint(x, y):
            return None
        if hint.item and hint.item is not world.hero.held:
            return Intent(actions.SLOT.name, SLOTS.index(hint.item))
        return Intent(hint.keys[0].name, 1.0) if hint.keys[0] in ONE_TAP else None

    def draw(self, screen: Surface, world: Platformer, frame: Frame) -> None:
        self._look_in -= frame.seconds
        if self._look_in <= 0:
            self._look_in = LOOK_EVERY
            self._current = self._most_urgent(world)
            self._caps = _caps(self._current, world, frame.labels) if self._current else []
        if self._current:
            self._draw_hint(screen, self._current, frame.labels)

    def _most_urgent(self, world: Platformer) -> Hint | None:
        if world.hero.condition is Condition.WELL:
            for hint in self._unlearnt:
                possible = not world.hero.driving or hint.keys[0] in ONE_TAP
                patient = self._shown[hint.text] * LOOK_EVERY < hint.patience
                if possible and patient and hint.needed(world):
                    self._shown[hint.text] += 1
                    return hint
        return None

    def _draw_hint(self, screen: Surface, hint: Hint, labels: Labels) -> None:
        caps = self._caps
        picture = 36 if hint.item else 0
        width = picture + hud.caps_width(caps) + rendered(_(hint.text), hud.HINT).width + 34
        y = TOUCH_LINE if labels.device == "touch" else LINE
        self._rect = Rect(0, 0, width, 40).move_to(center=(WIDTH // 2, y))
        hud.panel(screen, self._rect, "#1b1730", 14, ACCENT)
        if hint.item:
            stamp(screen, item_icon(hint.item, 30), self._rect.x + 28, y)
        x = hud.keycaps(screen, caps, (self._rect.x + 14 + picture, y))
        write(screen, _(hint.text), (x + 4, y), hud.HINT, "midleft")


def _caps(hint: Hint, world: Platformer, labels: Labels) -> list[str]:
    """The keys to press, in order."""
    caps = [cap for action in hint.keys for cap in labels.caps(action, 1)]
    if labels.device == "touch" and hint.keys[0] in ONE_TAP:
        caps = [_("Tap here")]
    if hint.item and hint.item is not world.hero.held and hint.keys[0] not in ONE_TAP:
        slot = SLOTS.index(hint.item)
        take = labels.caps(actions.SLOT)[slot : slot + 1] or labels.caps(actions.NEXT, 1)
        caps = (take or [_("Tap here")]) + caps
    return caps
