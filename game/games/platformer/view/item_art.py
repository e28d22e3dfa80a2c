"""The pictures of items and supplies. An item is held at its origin, and points to the right."""

from pygame import Surface

from game.games.platformer.rules.cells import Cell
from game.games.platformer.rules.items import GUNS, WOOD_COST, Item
from game.games.platformer.rules.state import Supply
from game.games.platformer.view.pen import (
    BLUE,
    CREAM,
    CYAN,
    DARK_BLUE,
    DARK_STEEL,
    DARK_WOOD,
    GOLD,
    GUNMETAL,
    INK,
    LIME,
    ORANGE,
    PALE_WOOD,
    RED,
    STEEL,
    WHITE,
    WOOD,
    Pen,
    badge,
    drawing,
)
from game.games.platformer.view.tile_art import Open, tile
from game.render.surfaces import Colour

OLIVE = "#6f9a48"
CARRIED = frozenset({*WOOD_COST, Item.ARMOUR, Item.SHIELD})  # upright, not pointed


def item_icon(kind: Item, size: int) -> Surface:
    if kind is Item.STAIRS:
        return badge(tile(Cell.STAIRS_RIGHT, Open(), 0), size - 4)
    if kind in CARRIED:
        return badge(item(kind), size - 4)
    return badge(item(kind), size, 30 if kind in GUNS else 45)


@drawing(-28, -24, 60, 24)
def item(pen: Pen, kind: Item) -> None:
    match kind:
        case Item.SWORD:
            _sword(pen, STEEL, DARK_STEEL, GOLD)
        case Item.GOLDEN_SWORD:
            _sword(pen, "#ffe680", "#f0a81e", RED)
        case Item.AXE:
            pen.limb(WOOD, 4.5, (-8, 0), (35, 0))
            pen.shape(RED, (22, -6), (32, -6), (32, 5), (39, 16), (27, 19), (15, 16), (22, 5))
            pen.shape(STEEL, (18, 11.5), (36, 11.5), (39, 16), (27, 19), (15, 16), line=0)
        case Item.PICKAXE:
            pen.limb(WOOD, 4.5, (-8, 0), (34, 0))
            pen.shape(CYAN, (21, -20), (32, -11), (36, 0), (32, 11), (21, 20), (27, 7), (27, -7))
            pen.box(GUNMETAL, 26, -3, 10, 6)
        case Item.SHOVEL:
            pen.limb(WOOD, 4.5, (-6, 0), (24, 0)).limb(RED, 4, (-8, -5), (-8, 5))
            pen.shape(STEEL, (22, -9), (36, -9), (45, 0), (36, 9), (22, 9))
            pen.shape(DARK_STEEL, (22, 0), (45, 0), (36, 9), (22, 9), line=0)
        case Item.DOOR:
            pen.box(WOOD, -4, -20, 20, 32, 3).oval(CYAN, 6, -11, 4, line=1.2)
            pen.oval(GOLD, 12, 0, 1.8, line=1).patch(DARK_WOOD, -4, 4, 9, 2.5)
        case Item.BRICKS:
            for x, y in ((-8, 1), (7, 1), (-1, -9)):
                pen.box("#d9604c", x, y, 13.5, 8.5, 1).patch("#f59a7d", x + 1, y + 1, 11.5, 2)
        case Item.STAIRS:
            pen.shape(WOOD, (-4, 8), (-4, -2), (7, -2), (7, -13), (18, -13), (18, 8))
        case Item.ARMOUR:
            plate = (-10, -10), (-2, -14), (5, -10), (12, -14), (20, -10), (19, -2), (15, -2)
            pen.shape(STEEL, *plate, (14, 11), (-4, 11), (-5, -2), (-9, -2))
            pen.patch(DARK_STEEL, 5, -8, 9, 19).patch(GOLD, -4, 5, 18, 3)
        case Item.SHIELD:
            pen.shape(STEEL, (-11, -11), (0, -14), (11, -11), (10, 4), (0, 14), (-10, 4))
            pen.shape(RED, (-8, -8.5), (0, -11), (8, -8.5), (7, 3), (0, 10), (-7, 3), line=0)
            pen.shape(GOLD, (0, -7), (4, -1), (0, 5), (-4, -1), line=0)
        case _:
            _gun(pen, kind)


def _sword(pen: Pen, blade: Colour, shade: Colour, guard: Colour) -> None:
    pen.limb(DARK_WOOD, 4, (-6, 0), (6, 0)).oval(guard, -8, 0, 2.8)
    pen.shape(blade, (8, -4.5), (39, -4.5), (47, 0), (39, 4.5), (8, 4.5))
    pen.shape(shade, (8, 0), (47, 0), (39, 4.5), (8, 4.5), line=0).limb(guard, 4, (7, -8), (7, 8))


def _gun(pen: Pen, kind: Item) -> None:
    grip = {Item.WATER_PISTOL: ORANGE, Item.LASER: DARK_BLUE, Item.MAGNUM: WOOD}
    pen.limb(grip.get(kind, DARK_WOOD), 6, (1, -2), (-2, 8))
    match kind:
        case Item.PISTOL:
            pen.box(DARK_STEEL, -3, -8, 23, 7).patch(STEEL, -1, -7, 19, 2)
        case Item.HEAVY_PISTOL:
            pen.box(GUNMETAL, -5, -11, 30, 11).box(ORANGE, 21, -12, 6, 13, 1)
            pen.patch(DARK_STEEL, -3, -9.5, 21, 2.5).patch(ORANGE, 2, -4, 12, 2)
        case Item.MAGNUM:
            pen.box(STEEL, 6, -9, 28, 5.5, 1).box(GOLD, 1, -10, 12, 10, 3).box(
                RED, 30, -12, 2, 2, 0
            )
            pen.patch(DARK_WOOD, 3, -7.5, 8, 1.3).patch(DARK_WOOD, 3, -4, 8, 1.3)
        case Item.MACHINE_GUN:
            pen.box(GUNMETAL, 20, -7, 20, 4, 1).box(GUNMETAL, -16, -7, 12, 8).oval(GOLD, 14, 5, 7)
            pen.box(DARK_STEEL, -5, -10, 32, 9).dot(DARK_WOOD, 14, 6, 2.4)
            for x in (11, 16, 21):
                pen.dot(INK, x, -5.5, 1.4)
        case Item.BAZOOKA:
            pen.shape(RED, (36, -14), (48, -8), (36, -2)).box(OLIVE, -20, -14, 54, 12)
            pen.box(GUNMETAL, -24, -16, 7, 16).box(GUNMETAL, 31, -16, 7, 16)
            pen.patch(LIME, -14, -12.5, 42, 2.4).patch(GOLD, 16, -14, 5, 12)
        case Item.SHOTGUN:
            pen.shape(WOOD, (-20, -4), (4, -8), (4, -1), (-19, 6)).box(DARK_STEEL, 2, -10, 38, 8, 1)
            pen.patch(INK, 10, -6.6, 30, 1.2).box(WOOD, 15, -2, 15, 4.5)
        case Item.SNIPER:
            pen.box(GUNMETAL, 20, -6.5, 35, 3, 1).box(GUNMETAL, 50, -7.5, 6, 5, 1)
            pen.shape(OLIVE, (-20, -6), (26, -8), (26, -1), (-4, 0), (-20, 5))
            pen.box(GUNMETAL, 1, -16, 20, 6).oval(CYAN, 21, -13, 2, 3.4, line=1.2)
        case Item.LASER:
            pen.limb(DARK_STEEL, 3, (14, -5), (31, -5)).oval("#ff5fd2", 33, -5, 3.6)
            pen.shape(RED, (-5, -10), (-7, -19), (6, -11)).oval(WHITE, 6, -6, 13, 7)
            pen.patch("#ff5fd2", -1, -8, 14, 3.6, 1.8).box(CYAN, 22, -11, 2.5, 12, 1)
        case Item.FLAMETHROWER:
            pen.box(RED, 6, -1, 19, 10, 5).patch(GOLD, 13, -1, 4, 10).box(GUNMETAL, -8, -9, 38, 6)
            pen.shape(DARK_STEEL, (27, -9), (37, -12), (37, 0), (27, -3))
            pen.shape(ORANGE, (40, -9), (48, -8), (40, -3), line=1)
        case _:
            pen.oval(CYAN, 5, -14, 9, 5).dot(WHITE, 2, -15.5, 3, 1.3)
            pen.box(ORANGE, 20, -7, 8, 4, 1).box(LIME, -5, -9, 27, 8, 4)


@drawing(-20, -20, 20, 20)
def supply(pen: Pen, kind: Supply) -> None:
    match kind:
        case Supply.WOOD:
            pen.limb(DARK_WOOD, 14, (-7, 4), (8, -4)).oval(PALE_WOOD, -8, 4.5, 6.5, 7)
            pen.dot(WOOD, -8, 4.5, 3, 3.4).mark(WOOD, 1.6, (2, -3), (10, -7))
        case Supply.IRON:
            pen.shape(DARK_STEEL, (-15, 8), (-10, -7), (10, -7), (15, 8))
            pen.shape(WHITE, (-12, -1), (-10, -7), (10, -7), (12, -1), line=0)
        case Supply.COAL:
            pen.shape("#565273", (-12, 6), (-9, -7), (2, -11), (12, -3), (9, 9), (-3, 11))
            pen.shape("#a09cc0", (-8, -6), (2, -10), (3, -2), (-6, 1), line=0)
        case Supply.RAW_MEAT | Supply.COOKED_MEAT:
            raw = kind is Supply.RAW_MEAT
            pen.oval(CREAM, -13, 9, 3).oval(CREAM, -9, 13, 3).limb(CREAM, 4.5, (-10, 10), (0, 0))
            pen.oval("#ff8fa0" if raw else "#b8622e", 4, -4, 11, 10)
            pen.mark("#ffd9df" if raw else "#eda257", 2.6, (-1, -7), (3, -10), (8, -9))
        case Supply.POTION:
            pen.box(WOOD, -3, -16, 6, 5, 1).box("#dff3ff", -4, -11, 8, 8, 1)
            pen.oval("#dff3ff", 0, 5, 11).dot("#ff4f8b", 0, 6.5, 10, 9).dot(WHITE, -4, 3, 2, 3)
        case Supply.FUEL:
            pen.limb(GOLD, 4, (-6, -10), (-11, -15)).box(RED, 0, -15, 10, 7, 2)
            pen.box(RED, -11, -10, 23, 25, 3).patch(INK, 2.5, -13, 5, 2.4)
            pen.blob(CREAM, (0.5, -9), (8, 8), (0.5, 12), (-7, 8), line=0)


@drawing(-30, -10, 18, 10)
def projectile(pen: Pen, kind: Item) -> None:
    if kind is Item.BAZOOKA:
        pen.shape(GOLD, (-12, -4), (-28, 0), (-12, 4), line=0)
        pen.shape(RED, (-14, -8), (-4, 0), (-14, 8)).shape(RED, (5, -5), (15, 0), (5, 5))
        pen.box(CREAM, -10, -4.5, 16, 9)
    elif kind is Item.WATER_PISTOL:
        pen.dot(CYAN, -13, 0, 2.5).dot(BLUE, 0, 0, 7, 5).dot(CYAN, 1, -1, 4.5, 3)
    else:
        pen.shape("#ffe68090", (0, -3), (-28, 0), (0, 3), line=0).oval(GOLD, 0, 0, 5, 2.6, line=1.2)


@drawing(-4, -16, 34, 16)
def muzzle_flash(pen: Pen) -> None:
    rays = (
        (0, 0),
        (9, -14),
        (12, -5),
        (24, -9),
        (19, -2),
        (32, 0),
        (19, 2),
        (24, 9),
        (12, 5),
        (9, 14),
    )
    pen.shape(ORANGE, *rays, line=0).shape(CREAM, *((x * 0.62, y * 0.55) for x, y in rays), line=0)


@drawing(0, -44, 68, 44)
def slash(pen: Pen) -> None:
    outer = (22, -42), (46, -32), (61, -14), (65, 4), (58, 24), (42, 38)
    pen.shape("#ffffffc8", *outer, (49, 20), (52, 2), (48, -14), (38, -30), line=0)
