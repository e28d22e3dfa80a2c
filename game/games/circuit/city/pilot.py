"""The pilot: it goes from job to job down the middle of the street, and flies between airports.

`drive_to`, `walk_to` and `fly_to` each say what to press on this tick to get somewhere.
"""

import math
from typing import override

from game.engine.actions import Button
from game.engine.clock import DT
from game.engine.geometry import Point, clamp
from game.engine.intents import Wishes
from game.games.circuit.city.actions import CHOOSE, CLIMB, DESCEND, USE, WORK
from game.games.circuit.city.rules import boarding, islands, land, parking, routes
from game.games.circuit.city.rules.hangar import CRAFT
from game.games.circuit.city.rules.jobs import bins, board
from game.games.circuit.city.rules.state import City, Mode, Motor, Route, near
from game.games.circuit.city.rules.streets import in_town, nearest_line
from game.games.circuit.rules.helm import Helm
from game.world3d.rules.compass import offset, relative
from game.world3d.rules.driver import BRAKE, GAS, STEER

CRUISE, CORNERING, BRAKING = 24.0, 11.0, 11.0
HURRIED = 14.0, 18.0  # its cornering and its braking, in a chase
CHARGE_FROM = 35.0  # metres
PULL_OVER = 24.0  # metres from a kerb, where it leaves the middle of the street
CRUISING_HEIGHT, GLIDE = 110.0, 0.085  # metres; and metres lost for each one flown, to land
CREEP = 1.6  # m/s: too gentle to count as ramming
WAITING, PATIENCE = 0.6, 3.0  # seconds held up, before it backs out and before it nudges
SWERVES = (0, -0.3, 0.3, -0.6, 0.6)  # rad
ROUND = ("pizza", "taxi")  # the jobs that it takes, in turn


class Pilot(Helm[City]):
    def __init__(self) -> None:
        super().__init__()
        self._route: Route | None = None
        self._goal: Point | None = None
        self._lined_up = False
        self._held_up = 0.0  # seconds

    @override
    def think(self, world: City) -> Wishes:
        shift = world.shift
        if world.mode is Mode.FLYING:
            return self.fly_to(world, islands.BRIDGED[world.plane.airport == 0])
        if world.mode is Mode.SHOPPING:
            return self.serve(world) if world.serving else tap(world, USE)
        if world.mode is Mode.WALKING:
            return self.find_a_car(world)
        if shift and shift.fugitive:
            return self.chase(world, shift.fugitive.route.to, (shift.fugitive.x, shift.fugitive.z))
        if world.wanted.stars and not shift:
            return self.flee(world)
        if shift and shift.goal:
            paces = {"pizza": 12.0, "bins": bins.SLOW_ENOUGH - 2}
            return self.drive_to(world, shift.goal, paces.get(shift.job, 0))
        job = ROUND[world.jobs_done % len(ROUND)]
        if board.on_offer(world) == job:
            return tap(world, WORK)
        return self.drive_to(world, board.RINGS[job], 6)

    def drive_to(self, world: City, kerb: Point, arrival: float = 0.0) -> Wishes:
        """Takes the street that a kerb is on, and passes it at the speed of `arrival`."""
        car, distance = world.player, world.distance(kerb)
        first = routes.nearest_junction(kerb)
        ends = first, min(routes.LINKS[first], key=lambda junction: math.dist(junction, kerb))

        def choose(came: Point, at: Point) -> Point:
            if at in ends and came not in ends:
                return ends[at == ends[0]]
            counts = [routes.streets_to(end) for end in ends]
            return min(routes.onward(came, at), key=lambda to: min(c[to] for c in counts))

        aim, pace = self._follow(world, kerb, choose)
        middle = (first[0], kerb[1]) if first[0] == ends[1][0] else (kerb[0], first[1])
        share = max(0, 1 - 3.6 / (math.dist(kerb, middle) or 1))
        stop = middle[0] + (kerb[0] - middle[0]) * share, middle[1] + (kerb[1] - middle[1]) * share
        if distance < 4 * PULL_OVER and land.in_view(world.here, kerb):
            left = max(0, world.distance(stop) - 2.5)
            pace = min(pace, math.sqrt(arrival**2 + 2 * BRAKING * left))
            if distance < PULL_OVER and (abs(routes.error(car, stop)) < 1 or arrival == 0):
                aim = stop
        return self._steer(world, aim, min(pace, CRUISE if in_town(*world.here) else math.inf))

    def chase(self, world: City, junction: Point, prey: Point) -> Wishes:
        """It makes for the junction that a fugitive is going to, and charges from close by."""
        aim, pace = self._follow(world, junction, routes.toward(junction), *HURRIED)
        if world.distance(prey) < CHARGE_FROM and land.in_view(world.here, prey):
            self._goal = None  # the route must be found again afterwards
            lined_up = abs(routes.error(world.player, prey)) < 0.4
            aim, pace = prey, math.inf if lined_up else HURRIED[0]
        return self._steer(world, aim, pace)

    def flee(self, world: City) -> Wishes:
        """At each junction, it takes the street that is farthest from the nearest police car."""

        def choose(came: Point, at: Point) -> Point:
            police = [(car.x, car.z) for car in world.wanted.cars] or [world.wanted.last_seen]
            streets = [to for to in routes.onward(came, at) if in_town(*to)] or [came]
            return max(streets, key=lambda to: min(math.dist(to, car) for car in police))

        return self._steer(world, *self._follow(world, (0, 0), choose, *HURRIED))

    def _follow(
        self, world: City, goal: Point, choose: routes.Chooser,
        cornering: float = CORNERING, braking: float = BRAKING,
    ) -> tuple[Point, float]:  # fmt: skip
        route, grip = self._route, world.sky.weather.grip
        if route is None or goal != self._goal or world.distance(route.to) > 130:
            fresh = routes.join(world.player, choose)
            fresh.stuck = route.stuck if route else 0
            route, self._route, self._goal = fresh, fresh, goal
        return routes.follow(world.player, route, choose, cornering * grip**0.5, braking * grip)

    def _steer(self, world: City, aim: Point, pace: float) -> Wishes:
        """It goes round whatever is in its way; or else waits, backs out, and in the end nudges."""
        car, route = world.player, self._route
        assert route is not None
        heading = car.heading + routes.error(car, aim)
        if car.speed < CORNERING and room_ahead(world, heading) < min(8, world.distance(aim) - 3):
            heading = max(
                (heading + s for s in SWERVES), key=lambda h: min(room_ahead(world, h), 9)
            )
            aim = offset(car.x, car.z, heading, 6)
        room = min(room_ahead(world, heading), room_ahead(world, car.heading) + 0.1)
        safe = math.sqrt(2.6 * BRAKING * world.sky.weather.grip * room)
        if car.speed > CORNERING / 2:
            self._held_up = 0.0
        elif safe < CREEP:
            self._held_up += self.THINK_EVERY * DT
        if self._held_up < WAITING and safe < CREEP:
            route.stuck = min(route.stuck, 0)
        elif self._held_up % (2 * PATIENCE) > PATIENCE and safe < CREEP:
            safe = pace = CREEP
        steer, pedal = routes.head_for(
            world, car, world.vehicle, route, aim, pace, self.THINK_EVERY
        )
        if route.stuck >= 0 and not (world.shift and world.shift.fugitive):
            pedal = min(pedal, max(safe - car.speed, -1) if car.speed > 0.8 else safe)
        braking_now = pedal < -0.6 or (pace < 1 and car.speed > 0.8)
        return {STEER: round(steer, 2), GAS: float(pedal > 0.2), BRAKE: float(braking_now)}

    def find_a_car(self, world: City) -> Wishes:
        if isinstance(boarding.within_reach(world), Motor):
            return tap(world, USE)
        spots = [spot[:2] for n, spot in enumerate(parking.SPOTS) if n not in world.vacated]
        self._route = None
        return walk_to(world, min(spots + [(c.x, c.z) for c in world.loose], key=world.distance))

    def serve(self, world: City) -> Wishes:
        assert world.shift is not None
        if world.shelf == world.shift.article:
            return tap(world, CHOOSE)
        return {STEER: float(not world.controls.axis(STEER))}

    def fly_to(self, world: City, airport: islands.Airport) -> Wishes:
        """Makes for a point short of the runway, then follows its line down a gentle slope."""
        plane, (start, _end, left, right) = world.plane, islands.RUNWAY
        frame, (ahead, aside) = CRAFT[plane.kind].frame, airport.local(plane.x, plane.z)
        aside -= (left + right) / 2
        if not plane.flying and airport is islands.nearest_airport(plane.x, plane.z):
            return {BRAKE: float(plane.speed > 0.5)}
        if ahead < start - 1000:
            self._lined_up = True
        elif ahead > start + 400:
            self._lined_up = False
        target = ahead + 350 if self._lined_up else start - 1600
        error = routes.error(plane, airport.point(target, (left + right) / 2))
        height = CRUISING_HEIGHT
        if self._lined_up and abs(aside) < 120:
            height = min(height, GLIDE * (start + 60 - ahead))
        pace = max(1.2 * frame.take_off, 35) if self._lined_up else min(frame.top, 70)
        clear = plane.y > 45 or self._lined_up
        return {
            STEER: round(clamp(3 * error, -1, 1), 2) if clear and plane.flying else 0.0,
            GAS: float(plane.speed < pace),
            BRAKE: float(plane.speed > pace + 3),
            CLIMB: float(plane.y + plane.climb / 2 < height - 3),
            DESCEND: float(plane.y + plane.climb / 2 > height),
        }


def tap(world: City, button: Button) -> Wishes:
    return {button: float(not world.controls.held(button))}


def walk_to(world: City, place: Point) -> Wishes:
    """Straight there if it can be seen, and otherwise by the nearest corner."""
    if not land.in_view(world.here, place):
        x, z = (nearest_line((a + b) / 2) for a, b in zip(world.here, place, strict=True))
        place = x, z
    error = routes.error(world.player, place)
    return {STEER: round(clamp(4 * error, -1, 1), 2), GAS: float(abs(error) < 0.6)}


def room_ahead(world: City, heading: float) -> float:
    """The metres that are free that way, before any car that is there or is about to cross."""
    car, room = world.player, math.inf
    others: list[Motor] = [
        *world.traffic,
        *world.loose,
        *parking.vehicles_near(world, car.x, car.z),
    ]
    for other in near(others, car.x, car.z, 45):
        crossing = other.speed > 1 and abs(math.sin(other.heading - heading)) > 0.2
        width = world.vehicle.radius + other.vehicle.radius + (1.5 if crossing else 0.15)
        for metres in (-2, 2, *(t * other.speed for t in (0.6, 1.2, 1.8) if crossing)):
            x, z = offset(other.x, other.z, other.heading, metres)
            ahead, right = relative(car.x, car.z, heading, x, z)
            if ahead > 1 and abs(right) < width:
                room = min(room, ahead - world.vehicle.reach - 3.5)
    return max(room, 0)
