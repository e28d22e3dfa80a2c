"""The view of a run: the layers of the picture, from back to front."""

from typing import override

from pygame import Surface

from game.engine.events import Event
from game.engine.geometry import Point
from game.engine.intents import Intent
from game.engine.watch import Reading, Watch
from game.engine.world import Phase
from game.games.platformer.rules import events
from game.games.platformer.rules.cells import ORES, Cell
from game.games.platformer.rules.items import TOOLS, Item
from game.games.platformer.rules.lives import DEATHS
from game.games.platformer.rules.state import HERO_WIDTH, Condition, Platformer
from game.games.platformer.view import prop_art, props
from game.games.platformer.view.backdrop import draw_backdrop
from game.games.platformer.view.camera import Camera, Puppet
from game.games.platformer.view.creatures import CreaturesView
from game.games.platformer.view.crossroads import click_crossroads, draw_crossroads
from game.games.platformer.view.dashboard import Dashboard
from game.games.platformer.view.effects import Effects
from game.games.platformer.view.hero import HeroView, footing
from game.games.platformer.view.hints import Hints
from game.games.platformer.view.rehearsal import Rehearsal
from game.games.platformer.view.terrain import draw_terrain
from game.games.platformer.view.xray import draw_xray
from game.locale import N_, _, ngettext
from game.ui import hud
from game.ui.definition import Frame, View
from game.ui.signals import Poke
from game.ui.theme import BANNER, HUD


class Scene(View[Platformer]):
    def __init__(self, world: Platformer) -> None:
        self._camera = Camera(world)
        self._hero, self._creatures, self._effects = HeroView(), CreaturesView(), Effects()
        self._dashboard, self._hints = Dashboard(), Hints()
        self._rehearsal = Rehearsal()
        self._now = 0.0

    @override
    def react(self, event: Event, world: Platformer) -> None:
        self._effects.react(event, world)
        self._hints.react(event)
        hero, creatures, held = self._hero, self._creatures, world.hero.held
        match event:
            case events.Landed():
                hero.landed = 0
            case events.Attacked() | events.Built():
                hero.swung, hero.tool = 0, held
            case events.Dug(cell=cell):
                quick = cell not in TOOLS.get(held, ()) and (cell in ORES or cell is Cell.BRICK)
                hero.swung, hero.tool = 0, Item.PICKAXE if quick else held
            case events.Picked():
                self._dashboard.picked = 0
            case events.Wounded(creature):
                creatures.hit[creature.home] = creatures.now
            case events.Slain(creature):
                creatures.slain.append((creature, creatures.now))
            case events.Struck(creature):
                hero.hurt, creatures.struck[creature.home] = 0, creatures.now
            case events.Blocked(creature):
                hero.blocked, creatures.struck[creature.home] = 0, creatures.now

    @override
    def draw(self, screen: Surface, world: Platformer, frame: Frame) -> None:
        camera, hero, feet = self._camera, world.hero, footing(world, frame.blend)
        self._now += frame.seconds
        self._hero.age(frame.seconds)
        self._rehearsal.go_on(world)
        shake = self._effects.shake.offset(frame.seconds, frame.calm)
        camera.follow(world, feet, frame.seconds, shake)

        draw_backdrop(screen, camera, world, self._now)
        draw_terrain(screen, camera, world, self._now)
        props.draw_landmarks(screen, camera, world, self._now)
        self._creatures.draw(screen, camera, world, frame)
        props.draw_aim(screen, camera, world, mouse=frame.labels.device == "keys")
        props.draw_car(screen, camera, world, frame.blend)
        if hero.grounded and not hero.driving and feet[1] == hero.y:
            Puppet(screen, camera, feet).put(prop_art.shadow(HERO_WIDTH - 12))
        self._hero.draw(screen, camera, world, feet, frame.calm)
        props.draw_shots(screen, camera, world, frame.blend)
        self._effects.draw(screen, camera, world, frame.seconds)

    @override
    def draw_xray(self, screen: Surface, world: Platformer, frame: Frame) -> None:
        draw_xray(screen, self._camera, world)

    @override
    def draw_hud(self, screen: Surface, world: Platformer, frame: Frame) -> None:
        self._dashboard.draw(screen, world, frame)
        if world.signpost is not None:
            draw_crossroads(screen, world.signpost, frame.labels)
        elif world.phase is Phase.WON:
            hud.banner(screen, _("You made it!"))
        elif world.hero.condition is not Condition.WELL:
            hud.banner(screen, _(DEATHS[world.hero.condition][0]), 160, BANNER._replace(size=38))
            hud.banner(screen, ngettext("{n} life left", "{n} lives left", world.lives), 204, HUD)
        else:
            self._hints.draw(screen, world, frame)

    @override
    def to_world(self, x: float, y: float) -> Point:
        return self._camera.to_world(x, y)

    @override
    def poke(self, poke: Poke, world: Platformer) -> Intent | None:
        if poke.kind != "down":
            return None
        if world.signpost is not None:
            return click_crossroads(poke.x, poke.y)
        return self._dashboard.click(poke.x, poke.y, world) or self._hints.click(
            poke.x, poke.y, world
        )

    @override
    def watch(self) -> Watch:
        camera = self._camera
        return {
            N_("Camera"): [
                Reading(N_("Left edge"), camera.x, "px"),
                Reading(N_("Top edge"), camera.y, "px"),
                Reading(N_("Zoom"), camera.zoom, "×"),
            ]
        }
