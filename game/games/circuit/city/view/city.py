"""Films the city, whatever the player is in."""

import math
from dataclasses import replace
from typing import cast, override

from pygame import Surface

from game.engine.events import Event
from game.engine.geometry import clamp
from game.engine.intents import Intent
from game.games.circuit.city.rules import events, parking, weapons
from game.games.circuit.city.rules.state import City, Mode
from game.games.circuit.city.view import aircraft, hud, shop, xray
from game.games.circuit.city.view.minimap import Minimap
from game.games.circuit.city.view.movers import movers
from game.games.circuit.city.view.passers import Passers
from game.games.circuit.city.view.pictograms import article
from game.games.circuit.city.view.prompts import Prompts
from game.games.circuit.city.view.townscape import Moment, townscape
from game.games.circuit.view.film import OutingView
from game.games.circuit.view.preview import Preview
from game.games.circuit.view.scene import Scene
from game.locale import N_, _
from game.render.sketch import stamp
from game.render.three.arrays import Array
from game.render.three.camera import Camera
from game.render.three.quality import QUALITIES, Quality
from game.ui import hud as kit
from game.ui.definition import Frame
from game.ui.signals import Poke
from game.ui.theme import BAD, GOOD, PAPER
from game.world3d.rules.car import Pose
from game.world3d.rules.collisions import Walls
from game.world3d.rules.compass import Place
from game.world3d.rules.driver import BRAKE, GAS, STEER
from game.world3d.view.cameras import Follower, Shot, orbit
from game.world3d.view.fleet import Fleet, Puppet
from game.world3d.view.particles import FIRE, SMOKE, SPARK
from game.world3d.view.xray import Pen

ON_FOOT = 0.62  # how far back the camera stands, compared with a car
MOUND = 3.0  # metres: its height, the radius of its top, and the width of its slope
LINGER = 1.3  # seconds for which the camera stays to watch a crash
LIT_FROM = 0.5
STEPS = replace(GAS, label=N_("Walk")), replace(STEER, label=N_("Turn"))
SHREDS = SPARK._replace(life=1.1, radius=0.2, scatter=11)
FIREBALL = (
    (SMOKE._replace(radius=0.6, final_radius=2.8, opacity=0.6, rise=4, scatter=4), "#3a3438", 6),
    (FIRE._replace(radius=0.9, final_radius=1.7, scatter=4), "#ff6a14", 9),
    (FIRE._replace(life=0.7, radius=0.8, final_radius=1.1, scatter=3), "#ffe070", 6),
    (SHREDS, "#ffd84a", 14),
)
POP = ((SHREDS._replace(radius=0.5), "#ff5a6a", 10), (SHREDS._replace(radius=0.5), "#ffffff", 10))
TRAIL = SMOKE._replace(life=1.0, radius=0.5, final_radius=1.8, opacity=0.5)


def set_the_scene(world: City) -> None:
    weather = world.sky.weather
    glow, sunny = 0.05 + 1.3 * (1 - weather.light), weather.cloud < 0.6  # the glow of the windows
    townscape().moment = Moment(glow > LIT_FROM, sunny, world.seconds, world.settings.green_time)


class CityView(OutingView[City]):
    def __init__(self, world: City) -> None:
        super().__init__(world, Scene(world, townscape()))
        self._movers, self._minimap, self._prompts = movers(), Minimap(), Prompts()
        self._passers = Passers(world)
        self._subject: object = None
        self._moved = False
        self._walked = self._lingering = 0.0
        self._lock: Place | None = None
        self._landmarks: list[hud.Landmark] = []

    @override
    def react(self, event: Event, world: City) -> None:
        super().react(event, world)
        announce, particles = self.hud.announce, self.scene.particles
        match event:
            case events.Paid(coins, reason):
                announce(f"{_(reason)}  +{coins}", GOOD)
            case events.JobBegan(name):
                announce(_(name))
            case events.JobEnded(_job, verdict, earned, complete):
                announce(_(verdict) + (f"  +{earned}" if earned else ""), GOOD if complete else BAD)
                if complete:
                    self.hud.celebrate()
            case events.Progress(news, good):
                announce(_(news), PAPER if good else BAD)
            case events.Bought():
                announce(_("Thank you"), GOOD)
                self.hud.celebrate()
            case events.Escaped():
                announce(event.sentence(), GOOD)
            case events.Arrested():
                announce(event.sentence(), BAD)
            case events.Wrecked():
                self._lingering = LINGER
            case events.Exploded(place, balloon):
                size = 1.5 + world.distance(place[::2]) / 80  # so that a far one still shows
                for kind, colour, count in POP if balloon else FIREBALL:
                    puff = kind._replace(
                        radius=size * kind.radius,
                        final_radius=size * kind.final_radius,
                        scatter=size * kind.scatter,
                    )
                    particles.add(puff, colour, place, count=count)

    @override
    def draw(self, screen: Surface, world: City, frame: Frame) -> None:
        if world.mode is Mode.SHOPPING:
            shop.draw(screen, world, frame.labels)
            return
        scene, moving, quality = self.scene, self._movers, QUALITIES[frame.quality]
        scene.world, tick = world, world.tick - 1 + frame.blend
        self.tick, self.pose = tick, (pose := world.player.pose(tick))
        self._follow(world, pose)
        shot = self.shot(world)
        things = self.things(world, shot, frame)
        self.camera = camera = self.film(world, pose, shot, frame)
        set_the_scene(world)
        rigs = scene.rigs
        parked = self._passers.show(rigs, world, tick, camera, quality, scene.now)
        things += parked, scene.coins(camera, quality)
        moving.in_the_air(rigs, world, tick, scene.now, shot is Shot.COCKPIT)
        moving.markers(rigs, world, scene.now)
        flicker = 0 if frame.calm else scene.now
        moving.lights(rigs, world, tick, camera, flicker)
        if helicopter := world.wanted.helicopter:
            moving.searchlight(rigs, world, helicopter.pose(tick), camera, flicker)
        scene.draw(screen, world, camera, things, quality, frame.seconds, frame.calm)

    def _follow(self, world: City, pose: Pose) -> None:
        """A new vehicle needs its own model, and a camera at its own distance."""
        scene, colour = self.scene, world.paint(world.model, world.colour)
        subject = world.mode, world.model, colour, world.aboard
        if subject == self._subject:
            return
        self._subject, size, walls = subject, ON_FOOT, scene.set.walls
        if world.mode is Mode.DRIVING:
            scene.fleet = Fleet(Puppet(scene.set.car(world.model), colour))
            size = scene.fleet.model.size
        elif world.mode is Mode.FLYING:
            size, walls = aircraft.CAMERA_SIZES[world.plane.kind], Walls([])
        floor = self._over_vehicles if world.mode is Mode.WALKING else scene.floor
        self.follower = Follower(pose, floor, walls, size)

    def _over_vehicles(self, x: float, z: float) -> float:
        """A floor with a mound on each vehicle: a camera that climbs it sees someone beyond."""
        world = cast("City", self.scene.world)
        gaps = [math.hypot(car.x - x, car.z - z) for car in parking.vehicles_near(world, x, z)]
        return world.floor(x, z) + MOUND * clamp(2 - min(gaps, default=math.inf) / MOUND, 0, 1)

    @override
    def things(self, world: City, shot: Shot, frame: Frame) -> list[Array]:
        player, scene = world.player, self.scene
        for missile in world.shots:
            if missile.missile and frame.seconds:
                scene.particles.add(TRAIL, "#f4f4f4", missile.place)
        if world.mode is Mode.DRIVING:
            if player.y > 0 and abs(player.speed) > 2:  # it is on a pavement
                townscape().furniture.knock(player, scene.now)
            scene.fleet.first.flashing = world.siren
            return super().things(world, shot, frame)
        if world.mode is Mode.WALKING and shot is not Shot.COCKPIT:
            self._walked += 0.7 * player.speed * frame.seconds
            self._movers.walker(scene.rigs, world, self.pose, self._walked)
        return []

    @override
    def film(self, world: City, pose: Pose, shot: Shot, frame: Frame) -> Camera:
        if self._lingering > 0:
            self._lingering -= frame.seconds
            return self.camera
        if world.mode is Mode.DRIVING:
            return super().film(world, pose, shot, frame)
        player, flying = world.player, world.mode is Mode.FLYING
        self.follower.follow(
            pose, pose.heading, flying * player.speed / world.vehicle.top, frame.seconds
        )
        match shot:
            case Shot.CHASE:
                return self.follower.chase(pose)
            case Shot.COCKPIT:
                angles = pose.heading, player.pitch, 0
                return self.follower.cockpit(pose, angles, (0, 2.6 if flying else 1.75, 0))
            case Shot.OVERHEAD:
                return self.follower.overhead(pose)

    @override
    def draw_xray(self, screen: Surface, world: City, frame: Frame) -> None:
        if world.mode is not Mode.SHOPPING:
            super().draw_xray(screen, world, frame)

    @override
    def annotate(self, pen: Pen, world: City) -> None:
        xray.draw(pen, world, self.pose)

    @override
    def draw_hud(self, screen: Surface, world: City, frame: Frame) -> None:
        """What follows the picture is drawn on every frame."""
        if world.mode is not Mode.SHOPPING:
            hud.draw_landmarks(screen, self._landmarks, self.camera)
            if world.shift:
                hud.draw_pointer(screen, world, world.shift)
        if weapons.armed(world):
            hud.draw_sights(screen, world, self.camera, self._lock)
        super().draw_hud(screen, world, frame)

    @override
    def draw_board(self, screen: Surface, world: City, frame: Frame) -> None:
        self._landmarks = hud.landmarks_in_sight(world, self.camera)
        blink = not frame.calm and world.seconds % 0.8 < 0.4
        outside, bottom = world.mode is not Mode.SHOPPING, 0
        if outside:
            hud.draw_map(screen, world, frame, self._minimap, blink)
        if world.shift:
            bottom = hud.draw_job(screen, world, world.shift)
        elif outside:
            bottom = hud.draw_directions(screen, world)
        if world.wanted.stars:
            hud.draw_stars(screen, world, blink)
        if world.mode is Mode.FLYING:
            hud.draw_instruments(screen, world, frame, bottom)
        if world.tick < world.ice_cream_until:
            stamp(screen, article("ice_cream", 40), 660, 27)

    @override
    def draw_dials(self, screen: Surface, world: City, frame: Frame) -> None:
        self._lock = weapons.lock(world) if weapons.armed(world) else None
        self._prompts.draw(screen, world, frame.labels)
        self._moved |= world.player.speed != 0
        if world.mode is not Mode.SHOPPING and world.seconds < (3 if self._moved else 20):
            keys = STEPS if world.mode is Mode.WALKING else (GAS, STEER, BRAKE)
            kit.prompts(screen, frame.labels, keys, self._prompts.top - 22)
        super().draw_dials(screen, world, frame)

    @override
    def poke(self, poke: Poke, world: City) -> Intent | None:
        in_shop = world.mode is Mode.SHOPPING
        return self._prompts.poke(poke) or (shop.poke(poke) if in_shop else None)


class CityPreview(Preview[City]):
    def __init__(self, world: City) -> None:
        super().__init__(world, Scene(world, townscape()))
        self._passers = Passers(world)
        set_the_scene(world)

    @override
    def pose(self, quality: Quality, seconds: float) -> tuple[Camera, list[Array]]:
        """Along an avenue, with the park on one side and the towers on the other."""
        world, now = self.world, self.scene.now
        x, y, z, heading = self.scene.set.show
        camera = orbit((x, y + 5, z), heading + 0.2 + 0.25 * math.sin(0.25 * now), 9, y + 4.5, 55)
        set_the_scene(world)
        self._park(0, seconds)
        return camera, [self._passers.show(self.scene.rigs, world, 0, camera, quality, now)]
