"""The HUD: lives, health, progress, supplies and the bar of items. Most of it can be clicked."""

from functools import cache, lru_cache

import pygame
from pygame import Rect, Surface

from game.engine.clock import DT
from game.engine.intents import Intent
from game.games.platformer.rules import actions
from game.games.platformer.rules.gear import ARMOUR_COST
from game.games.platformer.rules.items import ITEM_NAMES, SLOTS, USES, WEAPONS, WOOD_COST, Item
from game.games.platformer.rules.journey import GOAL
from game.games.platformer.rules.state import FULL_HEALTH, FULL_TANK, Platformer, Supply
from game.games.platformer.view import hero_art, item_art, prop_art
from game.games.platformer.view.pen import GOLD, INK, RED, badge
from game.locale import _
from game.render.sketch import plate, stamp
from game.render.surfaces import HEIGHT, WIDTH, opaque
from game.render.text import Style, write, write_counter
from game.ui import hud
from game.ui.definition import Frame
from game.ui.icons import icon
from game.ui.keymap import Keymap
from game.ui.labels import Labels
from game.ui.theme import ACCENT, BAD, GOOD, HUD, HUD_SMALL, MUTED, NIGHT, PAPER

SLOT, GAP = 42, 2  # px
BAR, PANEL, POCKET, SEE_THROUGH = "#1b1730", "#2c3560", "#7a84b2", "#ff00ff"
COUNT = Style(19, PAPER, "title", NIGHT)
TINY = Style(13, PAPER, "body", NIGHT)
VITALS, PROGRESS = Rect(6, 6, 300, 36), Rect(312, 6, 426, 36)
ZOOM_BUTTON = Rect(744, 6, 42, 36)
# Each supply, and what a click on it does.
POUCHES = {
    Supply.POTION: actions.DRINK,
    Supply.COOKED_MEAT: actions.EAT,
    Supply.RAW_MEAT: actions.EAT,
    Supply.COAL: actions.COOK,
    Supply.IRON: actions.REPAIR,
    Supply.WOOD: None,
    Supply.FUEL: actions.REFUEL,
}
POUCH_RECTS = [Rect(6 + 61 * index, 46, 58, 32) for index in range(len(POUCHES))]
NAME_TIME = 1.5  # seconds for which the name of a new item is shown


class Dashboard:
    def __init__(self) -> None:
        self.picked = NAME_TIME  # seconds since an item was picked
        self._bar = Rect(0, 0, len(SLOTS) * (SLOT + GAP) - GAP, SLOT)

    def draw(self, screen: Surface, world: Platformer, frame: Frame) -> None:
        # Thumbs need the bottom of the screen for themselves.
        by_touch = frame.labels.device == "touch"
        self._bar.midtop = WIDTH // 2, 87 if by_touch else HEIGHT - SLOT - 8
        self.picked += frame.seconds
        _draw_vitals(screen, world)
        _draw_progress(screen, world, frame)
        screen.blit(_pouches(tuple(world.bag[supply] for supply in POUCHES)), POUCH_RECTS[0])
        hud.panel(screen, ZOOM_BUTTON, PANEL, 10)
        write(screen, _("×{zoom}", zoom=world.zoom), ZOOM_BUTTON.center, HUD_SMALL, "center")
        if world.car and world.hero.driving:
            self._draw_tank(screen, world.car.fuel)
        elif world.signpost is None:
            self._draw_slots(screen, world, frame.labels)

    def click(self, x: float, y: float, world: Platformer) -> Intent | None:
        if self._bar.inflate(0, 12).collidepoint(x, y) and not world.hero.driving:
            return Intent(actions.SLOT.name, int(x - self._bar.x) // (SLOT + GAP))
        buttons = [*zip(POUCH_RECTS, POUCHES.values(), strict=True), (ZOOM_BUTTON, actions.ZOOM)]
        for rect, action in buttons:
            if action and rect.collidepoint(x, y):
                return Intent(action.name, 1.0)
        return None

    def _draw_tank(self, screen: Surface, fuel: float) -> None:
        panel = hud.panel(screen, self._bar.inflate(260 - self._bar.width, 0), BAR)
        stamp(screen, badge(item_art.supply(Supply.FUEL), 30), panel.x + 26, panel.centery)
        gauge = Rect(panel.x + 50, panel.y + 11, 196, 20)
        hud.gauge(screen, gauge, fuel / FULL_TANK, GOLD if fuel > FULL_TANK / 5 else BAD)

    def _draw_slots(self, screen: Surface, world: Platformer, labels: Labels) -> None:
        hero, bar = world.hero, self._bar
        keys = _slot_keys(labels, labels.device, labels.key("Minus"), labels.keymap)
        stock = world.bag[Supply.WOOD], world.bag[Supply.IRON]
        hud.panel(screen, bar.inflate(10, 10), BAR, 10)
        screen.blit(_slots(keys, hero.held, tuple(world.uses.items()), *stock), bar)

        slot = Rect(bar.x + SLOTS.index(hero.held) * (SLOT + GAP), bar.y, SLOT, SLOT)
        if hero.held in WEAPONS and hero.cooldown * DT > 0.1:
            left = min(1, hero.cooldown * DT / max(0.2, WEAPONS[hero.held].cooldown))
            screen.blit(plate(slot.size, "#10131fa0", 6), slot, (0, 0, SLOT, SLOT * left))
        if self.picked < NAME_TIME:
            y = slot.top - 18 if slot.top > HEIGHT / 2 else slot.bottom + 18
            write(screen, _(ITEM_NAMES[hero.held]), (slot.centerx, y), COUNT, "center")


def _draw_vitals(screen: Surface, world: Platformer) -> None:
    health, y = world.hero.health, VITALS.centery
    hud.panel(screen, VITALS, PANEL, 10)
    stamp(screen, badge(hero_art.head(hero_art.Mood.CALM), 32), 28, y)
    write(screen, f"×{world.lives}", (46, y), HUD._replace(size=22), "midleft")
    gauge = Rect(104, y - 10, 122, 20)
    hud.gauge(screen, gauge, health / FULL_HEALTH, GOOD if health > 8 else BAD)
    stamp(screen, icon("heart", 30, INK), gauge.x, y)
    stamp(screen, icon("heart", 24, RED), gauge.x, y)
    write(screen, f"{health} / {FULL_HEALTH}", gauge.center, HUD_SMALL, "center")
    stamp(screen, item_art.item_icon(Item.SHIELD, 30), 252, y)
    write(screen, f"×{world.uses[Item.SHIELD]}", (267, y), COUNT, "midleft")


def _draw_progress(screen: Surface, world: Platformer, frame: Frame) -> None:
    y, record = PROGRESS.centery, frame.best.rank()[0] if frame.best else 0
    hud.panel(screen, PROGRESS, PANEL, 10)
    style = HUD._replace(size=24, colour=ACCENT if 0 < record < world.score else PAPER)
    write_counter(screen, str(world.score), (PROGRESS.x + 66, y), style, "midright")
    write(
        screen, f"/ {GOAL}", (PROGRESS.x + 72, y + 2), HUD_SMALL._replace(colour=MUTED), "midleft"
    )
    track = Rect(PROGRESS.x + 134, y - 6, 256, 12)
    hud.gauge(screen, track, world.score / GOAL, ACCENT)
    stamp(screen, badge(prop_art.finish_flag(0), 30), track.right + 18, y)
    if record:
        stamp(screen, icon("star", 18), track.x + track.width * record / GOAL, y - 1)
    x = track.x + track.width * max(0, world.block) / GOAL
    stamp(screen, badge(hero_art.head(hero_art.Mood.CALM), 22), x, y)


@lru_cache(4)
def _slot_keys(labels: Labels, _device: str, _layout: str, _keymap: Keymap) -> tuple[str, ...]:
    """Looked up again only when the device, the keyboard's layout or a key changes."""
    return tuple(labels.caps(actions.SLOT))


@lru_cache(4)
def _pouches(counts: tuple[int, ...]) -> Surface:
    area = POUCH_RECTS[0].unionall(POUCH_RECTS)
    strip = opaque(area.size)
    strip.fill(SEE_THROUGH)
    for supply, rect, count in zip(POUCHES, POUCH_RECTS, counts, strict=True):
        rect = rect.move(-area.x, -area.y)
        pygame.draw.rect(strip, PANEL, rect, border_radius=9)
        stamp(strip, badge(item_art.supply(supply), 24), rect.x + 17, rect.centery)
        style = COUNT._replace(colour=PAPER if count else MUTED, size=19 if count < 100 else 13)
        write(strip, str(count), (rect.x + 43, rect.centery), style, "center")
    strip.set_colorkey(SEE_THROUGH, pygame.RLEACCEL)
    return strip


@lru_cache(4)
def _slots(
    keys: tuple[str, ...], held: Item, wear: tuple[tuple[Item, int], ...], wood: int, iron: int
) -> Surface:
    bar, uses = opaque((len(SLOTS) * (SLOT + GAP) - GAP, SLOT)), dict(wear)
    bar.fill(BAR)
    for index, item in enumerate(SLOTS):
        rect = Rect(index * (SLOT + GAP), 0, SLOT, SLOT)
        bar.blit(_pocket(item, item is held), rect)
        if item in uses:
            share = uses[item] / USES[item]
            bar.fill(INK if share else BAD, (rect.x + 4, rect.bottom - 7, 34, 5))
            bar.fill(GOOD if share > 0.3 else BAD, (rect.x + 5, rect.bottom - 6, 32 * share, 3))
        elif item in WOOD_COST or item is Item.ARMOUR:
            count = f"{wood // WOOD_COST[item]}" if WOOD_COST.get(item) else "∞"
            count = f"{min(iron, ARMOUR_COST)}/{ARMOUR_COST}" if item is Item.ARMOUR else count
            write(bar, count, (rect.right - 1, rect.bottom + 2), TINY, "bottomright")
        if index < len(keys):
            write(bar, keys[index], (rect.x + 2, -2), TINY)
    return bar


@cache
def _pocket(item: Item, held: bool) -> Surface:
    pocket = opaque((SLOT, SLOT))
    pocket.fill(BAR)
    hud.panel(pocket, pocket.get_rect(), ACCENT if held else POCKET, 7, PAPER if held else None)
    stamp(pocket, item_art.item_icon(item, 36), SLOT / 2, SLOT / 2)
    return pocket
