"""The tables of what the hero carries: items, weapons and tools."""

from enum import Enum, StrEnum, auto
from typing import NamedTuple

from game.games.platformer.rules.cells import STAIRS, Cell
from game.locale import N_


class Item(StrEnum):
    SWORD = auto()
    GOLDEN_SWORD = auto()
    AXE = auto()
    DOOR = auto()
    PISTOL = auto()
    HEAVY_PISTOL = auto()
    PICKAXE = auto()
    BRICKS = auto()
    ARMOUR = auto()
    SHOVEL = auto()
    MACHINE_GUN = auto()
    MAGNUM = auto()
    BAZOOKA = auto()
    SHOTGUN = auto()
    SNIPER = auto()
    LASER = auto()
    FLAMETHROWER = auto()
    WATER_PISTOL = auto()
    STAIRS = auto()
    SHIELD = auto()  # it is always on his arm, so it needs no slot


SLOTS = tuple(item for item in Item if item is not Item.SHIELD)
ITEM_NAMES = {
    Item.SWORD: N_("Sword"),
    Item.GOLDEN_SWORD: N_("Golden sword"),
    Item.AXE: N_("Axe"),
    Item.DOOR: N_("Door"),
    Item.PISTOL: N_("Pistol"),
    Item.HEAVY_PISTOL: N_("Heavy pistol"),
    Item.PICKAXE: N_("Pickaxe"),
    Item.BRICKS: N_("Endless bricks"),
    Item.ARMOUR: N_("Armour"),
    Item.SHOVEL: N_("Shovel"),
    Item.MACHINE_GUN: N_("Machine gun"),
    Item.MAGNUM: N_("Magnum"),
    Item.BAZOOKA: N_("Bazooka"),
    Item.SHOTGUN: N_("Shotgun"),
    Item.SNIPER: N_("Sniper rifle"),
    Item.LASER: N_("Laser"),
    Item.FLAMETHROWER: N_("Flamethrower"),
    Item.WATER_PISTOL: N_("Water pistol"),
    Item.STAIRS: N_("Stairs"),
    Item.SHIELD: N_("Shield"),
}

# How many times each can be used when new. When two are equally worn, the first is repaired.
USES = {
    Item.SWORD: 20,
    Item.GOLDEN_SWORD: 40,
    Item.AXE: 30,
    Item.SHIELD: 3,
    Item.PICKAXE: 30,
    Item.ARMOUR: 20,
}
WOOD_COST = {Item.BRICKS: 0, Item.DOOR: 4, Item.STAIRS: 2}


class Attack(Enum):
    BLADE = auto()  # hits the nearest creature in range
    BULLET = auto()  # flies until it meets something
    ROCKET = auto()  # the same, then bursts
    WATER = auto()  # flies in a curve, and pushes
    BEAM = auto()  # hits the first creature at once
    FLAME = auto()  # hits every creature in range at once


class Weapon(NamedTuple):
    attack: Attack
    damage: int
    cooldown: float  # seconds
    range: int  # blocks
    speed: float = 700  # of its shots, in px/s
    angles: tuple[float, ...] = (0,)  # one shot at each, in radians above level
    gravity: float = 0  # on its shots, in px/s²
    recoil: float = 0  # px
    sight: bool = False  # it shows a line to its target


WEAPONS = {
    Item.SWORD: Weapon(Attack.BLADE, damage=5, cooldown=0, range=1),
    Item.GOLDEN_SWORD: Weapon(Attack.BLADE, 7, 0, 1),
    Item.AXE: Weapon(Attack.BLADE, 8, 0.8, 1),
    Item.PISTOL: Weapon(Attack.BULLET, 4, 0.6, 10),
    Item.HEAVY_PISTOL: Weapon(Attack.BULLET, 8, 1.2, 10),
    Item.MACHINE_GUN: Weapon(Attack.BULLET, 1, 0.1, 10, sight=True),
    Item.MAGNUM: Weapon(Attack.BULLET, 15, 1, 10, recoil=8, sight=True),
    Item.BAZOOKA: Weapon(Attack.ROCKET, 20, 1.2, 12, speed=350, sight=True),
    Item.SHOTGUN: Weapon(
        Attack.BULLET, 3, 0.9, 5, angles=(-0.22, -0.11, 0, 0.11, 0.22), sight=True
    ),
    Item.SNIPER: Weapon(Attack.BULLET, 25, 2, 25, speed=1500, sight=True),
    Item.LASER: Weapon(Attack.BEAM, 6, 0.35, 15),
    Item.FLAMETHROWER: Weapon(Attack.FLAME, 1, 0.1, 3),
    Item.WATER_PISTOL: Weapon(Attack.WATER, 0, 0.15, 8, speed=450, angles=(0.12,), gravity=700),
}
GUNS = frozenset(item for item, weapon in WEAPONS.items() if weapon.attack is not Attack.BLADE)

# How many hits each tool needs to break each cell. What is not listed, it cannot break.
TOOLS = {
    Item.SHOVEL: dict.fromkeys((Cell.GRASS, Cell.DIRT), 1),
    Item.AXE: dict.fromkeys((Cell.CRATE, Cell.PLANK, Cell.TRUNK, Cell.DOOR, *STAIRS), 1),
    Item.PICKAXE: dict.fromkeys(set(Cell) - {Cell.AIR, Cell.LEAVES, Cell.LAVA}, 3)
    | {Cell.STONE: 1, Cell.ROCK: 1, Cell.BRICK: 1, Cell.COAL: 2},
}
