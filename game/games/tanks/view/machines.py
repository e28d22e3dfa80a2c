"""Draws every vehicle: its body, and the turret, tracks, rotors or rider that go with it."""

import math

from game.engine.clock import DT
from game.engine.geometry import clamp, lerp
from game.games.tanks.rules.kinds import TANKS
from game.games.tanks.rules.land import land
from game.games.tanks.rules.minds.planes import DROP_LENGTH, to_the_drop
from game.games.tanks.rules.state import Battle
from game.games.tanks.rules.units import BLUE, LONG_AGO, RED, Task, Unit
from game.games.tanks.rules.weapons import Role
from game.games.tanks.view.models import aircraft, tanks, vehicles
from game.games.tanks.view.models.paints import BURNT, CAMOUFLAGE, MARKER_TINTS, MARKERS
from game.render.three.camera import Camera
from game.render.three.mesh import Mesh, Paint, Veil
from game.render.three.quality import Quality
from game.render.three.stage import Stage
from game.world3d.rules.compass import offset
from game.world3d.view.airframes import AircraftModel, undercarriage
from game.world3d.view.models import CHANGES, CarModel
from game.world3d.view.people import Posture
from game.world3d.view.rigs import ZERO, Angles, Rigs, Tint
from game.world3d.view.shadows import SUN, blob

DETAILED = 130.0  # metres at quality 2: beyond, a tank neither tilts nor shows its small parts
SMALL_SIGHT = 480.0  # metres, for whatever is on the ground and not in this table:
SIGHTS = {Role.TANK: 1000, Role.BOAT: 700, Role.SUBMARINE: 500, Role.SOLDIER: 0}
LOOK_EVERY = 16  # ticks between two choices of what is in view
GROWTH, LARGEST = 1 / 500, 1.7  # far vehicles are drawn larger, to be more than a pixel or two
CANOPY_TIME, GEAR_TIME, RAMP_AHEAD, AFTERBURNER = 1.5, 1.6, 260.0, 0.55
MOST_LEAN, STEERING_LOCK = 0.7, 0.4  # rad
FLASH = (420.0, 400.0, 380.0)


def jet_gear() -> Mesh:
    return undercarriage(*aircraft.JET_WHEELS, radius=0.36)


def silhouette() -> Mesh:
    """A submarine, seen through the water."""
    return blob(8).painted(Paint(veil=Veil.SHADOW, opacity=0.5, layer=4)).scaled(1.9, 1, 8.5)


PARTS = (
    tanks.shadow, vehicles.machine_gun, vehicles.emplacement, vehicles.flak_mount,
    vehicles.twin_barrels, vehicles.boat, vehicles.deck_gun, vehicles.submarine, silhouette,
    aircraft.ramp, aircraft.canopy, aircraft.afterburner, aircraft.missile, jet_gear,
)  # fmt: skip
FLOWN_BY = {"jet": BLUE, "gunship": BLUE, "drone": BLUE, "fighter": RED}  # the others, by both


class MachineModels:
    def __init__(self, stage: Stage) -> None:
        self.tanks = {key: tanks.TankModel(stage, key) for key in TANKS}
        self.badges = [stage.add(tanks.badge(number), reach=DETAILED) for number in range(4)]
        self.parts = {make: stage.add(make()) for make in PARTS}
        self.wheeled = {
            key: CarModel(stage, work, driven=False) for key, work in vehicles.WHEELED.items()
        }
        self.aircraft = {
            (key, side): AircraftModel(stage, design)
            for side, colour in enumerate(MARKERS)
            for key, design in aircraft.designs(Paint(colour, glow=0.5)).items()
            if FLOWN_BY.get(key, side) == side
        }


def slope_under(x: float, z: float, heading: float) -> Angles:
    height, east, south = land().height, math.sin(heading), -math.cos(heading)
    rise = height(x + 3 * east, z + 3 * south) - height(x - 3 * east, z - 3 * south)
    drop = height(x + 2 * south, z - 2 * east) - height(x - 2 * south, z + 2 * east)
    return heading, math.atan(rise / 6), math.atan(drop / 4)


def in_view(world: Battle, camera: Camera, quality: Quality) -> list[Unit]:
    """The vehicles that are in the picture, or could be in a moment."""
    (x, y, z), (east, up, south) = camera.eye.tolist(), camera.axes[2].tolist()
    widest, seen = math.cos(math.atan(2.05 * camera.slope) + 0.15), []
    for unit in world.units.values():
        gap_x, gap_y, gap_z = unit.x - x, unit.y - y, unit.z - z
        distance = math.hypot(gap_x, gap_y, gap_z)
        if gap_x * east + gap_y * up + gap_z * south > widest * distance - 25:
            sight = SIGHTS.get(unit.role, SMALL_SIGHT * (0.4 + 0.6 * quality.detail))
            if distance < (1200 if unit.flying else sight):
                seen.append(unit)
    return seen


class Machines:
    def __init__(self, models: MachineModels, rider: int) -> None:
        self._models, self._rider = models, rider + Posture.SIT
        self._took_off = float(LONG_AGO)  # the tick at which the jet's wheels left the ground
        self.seen: list[Unit] = []
        self._seen_for: tuple[object, ...] = ()

    def show(
        self, rigs: Rigs, world: Battle, camera: Camera, quality: Quality, tick: float
    ) -> None:
        moment = world.tick // LOOK_EVERY, world.seat, world.player.portal_at
        if moment != self._seen_for:
            self._seen_for, self.seen = moment, in_view(world, camera, quality)
        eye = camera.eye.tolist()
        for unit in self.seen:
            distance = math.dist(eye, (unit.x, unit.y, unit.z))
            match unit.role:
                case Role.TANK:
                    self._tank(rigs, unit, tick, distance, quality.detail)
                case Role.RIDER | Role.CAR | Role.TRUCK:
                    self._wheeled(rigs, unit, tick, distance, quality.detail)
                case Role.HELICOPTER | Role.GUNSHIP | Role.PLANE:
                    self._aircraft(rigs, world, unit, tick)
                case Role.BOAT | Role.SUBMARINE:
                    self._boat(rigs, unit, tick, distance)
                case Role.GUN:
                    self._flak(rigs, unit, tick)

    def _tank(self, rigs: Rigs, unit: Unit, tick: float, distance: float, detail: float) -> None:
        model, pose, near = (
            self._models.tanks[unit.key],
            unit.pose(tick),
            distance < DETAILED * detail,
        )
        x, _y, z, heading = pose
        heading, pitch, roll = slope_under(x, z, heading) if near else (heading, 0.0, 0.0)
        turret, size = turret_at(unit, tick), magnified(distance)
        kick = math.exp(-7 * max(tick - unit.fired_at, 0) * DT)
        if near:
            rigs.at(pose[:3], (heading, pitch, roll), scale=size)
            right, back = offset(0, 0, -heading, 0.9 * SUN[2], -0.9 * SUN[0])
            rigs.add(self._models.parts[tanks.shadow], (right, 0.14, back))
        pitch += 0.05 * kick * math.cos(turret)  # it rocks back when it fires
        roll -= 0.05 * kick * math.sin(turret)
        rigs.at(pose[:3], (heading, pitch, roll), tint_of(unit, tick), size)
        rigs.add(model.hull)
        askew = (turret, 0.0, 0.0) if unit.health else (turret + 0.5, 0.1, 0.14)
        rigs.add(model.turret, ZERO, askew)
        x, z = offset(0, 0, askew[0], model.mount - 0.7 * kick)
        rigs.add(
            model.gun,
            (x, tanks.TRUNNION, z),
            (askew[0], unit.elevation if unit.health else -0.2, 0),
        )
        if distance < tanks.CHANGES[0] * detail + 12:
            rigs.add(model.tracks[int(unit.travelled * 7 + 9 * unit.heading) % tanks.PHASES])
        if near and unit.health:
            rigs.at(pose[:3], (heading, pitch, roll), MARKER_TINTS[unit.side], size)
            rigs.add(self._models.badges[(unit.number - 1) % 4], ZERO, askew)

    def _wheeled(self, rigs: Rigs, unit: Unit, tick: float, distance: float, detail: float) -> None:
        model, pose, size = self._models.wheeled[unit.key], unit.pose(tick), magnified(distance)
        scale, tint = model.work.scale, tint_of(unit, tick, 0.85)
        lean = MOST_LEAN * unit.wheel * min(abs(unit.speed) / 25, 1) * (unit.key == "bike")
        if unit.role is Role.RIDER:  # so small that it needs its side's colour, and a larger size
            size *= size**0.5
            lean, tint = (lean, MARKER_TINTS[unit.side]) if unit.health else (1.3, BURNT)
        if distance < DETAILED * detail / 2:
            rigs.at(
                (pose.x, pose.y + 0.1, pose.z),
                slope_under(pose.x, pose.z, pose.heading),
                scale=size * scale,
            )
            rigs.add(model.shadow)
        angles = pose.heading, unit.pitch, unit.roll + lean
        rigs.at(pose[:3], angles, tint, size * scale)
        rigs.add(model.body)
        if distance < (CHANGES[1] * model.size + 9) * detail + 6:  # farther off they are part of it
            travelled = unit.travelled - unit.speed * max(0, unit.since + unit.stride - tick) * DT
            spin = travelled / (model.work.axles.radius * scale) % math.tau
            for x, y, z in model.work.hubs():
                steering = STEERING_LOCK * unit.wheel * (z < 0)
                turn = (steering + math.pi, spin, 0) if x < 0 else (steering, -spin, 0)
                rigs.add(model.wheel, (x, y, z), turn)
        rigs.at(pose[:3], angles, tint, size)
        if unit.role is Role.CAR:
            gun = self._models.parts[vehicles.machine_gun]
            rigs.add(gun, (0, 1.88, 0.1), (turret_at(unit, tick), 0, 0))
        elif unit.role is Role.RIDER and unit.active:
            rigs.add(self._rider, vehicles.SADDLES[unit.key], (0, -0.2, 0))

    def _flak(self, rigs: Rigs, unit: Unit, tick: float) -> None:
        part, turret = self._models.parts, turret_at(unit, tick)
        rigs.at((unit.x, unit.y, unit.z), (unit.heading, 0, 0), tint_of(unit, tick))
        rigs.add(part[vehicles.emplacement])
        rigs.add(part[vehicles.flak_mount], ZERO, (turret, 0, 0))
        x, z = offset(0, 0, turret, -0.3 * (tick - unit.fired_at < 6))
        rigs.add(part[vehicles.twin_barrels], (x, 1.75, z), (turret, unit.elevation, 0))

    def _boat(self, rigs: Rigs, unit: Unit, tick: float, distance: float) -> None:
        pose, part, swell = unit.pose(tick), self._models.parts, tick * DT + unit.number
        if unit.y < -1 and unit.role is Role.SUBMARINE:
            rigs.at((pose.x, 0.1, pose.z), (pose.heading, 0, 0))
            rigs.add(part[silhouette])
        pitch = 0.025 * math.sin(1.3 * swell) + unit.speed / 220 + 0.3 * (not unit.health)
        roll = 0.05 * math.sin(1.7 * swell) - unit.steer * unit.speed / 130
        tint = MARKER_TINTS[unit.side] if unit.health else BURNT
        rigs.at(pose[:3], (pose.heading, pitch, roll), tint, magnified(distance))
        rigs.add(part[vehicles.boat if unit.role is Role.BOAT else vehicles.submarine])
        if unit.role is Role.BOAT:
            rigs.add(part[vehicles.deck_gun], (0, 1.15, -2.8), (turret_at(unit, tick), 0, 0))

    def _aircraft(self, rigs: Rigs, world: Battle, unit: Unit, tick: float) -> None:
        part = self._models.parts
        running = unit.active and (not unit.computer or unit.task is not Task.WAIT)
        tint = (
            aircraft.GREY
            if unit.key in ("jet", "fighter") and unit.health
            else tint_of(unit, tick, 0.85)
        )
        model = self._models.aircraft[unit.key, unit.side]
        model.show(rigs, unit, tick, max(unit.ground, 0), tick * DT if running else None, tint)
        if unit.key == "transport":
            lowered = clamp((RAMP_AHEAD - to_the_drop(unit)) / 80, 0, 1)
            lowered *= clamp((to_the_drop(unit) + 2 * DROP_LENGTH) / 80, 0, 1)
            rigs.add(part[aircraft.ramp], aircraft.RAMP_HINGE, (0, 0.6 * lowered - 0.36, 0))
        elif unit.key == "jet":
            self._jet_parts(rigs, world, unit, tick)

    def _jet_parts(self, rigs: Rigs, world: Battle, jet: Unit, tick: float) -> None:
        part = self._models.parts
        closed = min((tick - world.seated_at) * DT / CANOPY_TIME, 1) if jet.active else 0
        if jet.health:
            rigs.add(part[aircraft.canopy], aircraft.JET_HINGE, (0, 0.6 * (1 - closed), 0))
        if jet.active and not jet.flying:
            self._took_off = tick
        retracted = (tick - self._took_off) * DT / GEAR_TIME if jet.flying else 0
        if retracted < 1:
            rigs.add(part[jet_gear], (0, 1.2 * retracted, 0))
        if jet.active and jet.speed > AFTERBURNER * 95:
            rigs.add(part[aircraft.afterburner], (0, 1.85, 6.5 + 0.2 * math.sin(tick)))
        for pylon in aircraft.PYLONS[: jet.stock]:
            rigs.add(part[aircraft.missile], pylon)


def magnified(distance: float) -> float:
    return clamp(0.92 + GROWTH * distance, 1, LARGEST)


def turret_at(unit: Unit, tick: float) -> float:
    part = clamp((tick - unit.since) / unit.stride, 0, 1) if unit.health else 1
    return lerp(unit.turret_was, unit.turret, part)


def tint_of(unit: Unit, tick: float, shade: float = 1.0) -> Tint:
    if not unit.health:
        return BURNT
    if tick - unit.hit_at < 9 and unit.computer:
        return FLASH
    red, green, blue = CAMOUFLAGE[unit.side]
    return red * shade, green * shade, blue * shade
