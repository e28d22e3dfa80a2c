"""What the rules of the city see: what each driver has decided, and who sees the player."""

from game.games.circuit.city.rules import land, streets, traffic
from game.games.circuit.city.rules.state import City, near
from game.games.circuit.view.xray import draw_player
from game.locale import N_, _
from game.ui.theme import ACCENT, BAD, GOOD
from game.world3d.rules.car import Pose
from game.world3d.rules.compass import offset
from game.world3d.view.car_xray import draw_circles
from game.world3d.view.xray import Pen

WITHIN = 60.0  # metres of the player
TURNS = {-1: N_("will turn left"), 0: N_("will go straight"), 1: N_("will turn right")}


def draw(pen: Pen, world: City, me: Pose) -> None:
    draw_player(pen, world, me, land.walls())
    for car in near(world.traffic, me.x, me.z, WITHIN):
        pose = car.pose(world.tick)
        if land.in_view((me.x, me.z), (pose.x, pose.z)):
            colour = GOOD if car.speed else BAD
            draw_circles(pen, pose, car.vehicle)
            stop = traffic.SPACING + car.speed**2 / (2 * traffic.BRAKING)  # the room that it needs
            x, z = offset(pose.x, pose.z, pose.heading, stop)
            pen.arrow((pose.x, 0.4, pose.z), (x, 0.4, z), colour)
            pen.label(_(TURNS[car.turn]) if car.speed else _("waits"), (pose.x, 3, pose.z), colour)
    for runner in world.runners:
        place = runner.x, runner.y + 1, runner.z
        if runner.sees:
            pen.line([place, (me.x, me.y + 1, me.z)], BAD)
            pen.label(_("sees you"), (runner.x, runner.y + 3, runner.z), BAD)
        else:
            pen.line([place, *((x, 1, z) for x, z in (runner.route.to, runner.route.then))], ACCENT)
    if world.wanted.stars:
        x, z = world.wanted.last_seen
        pen.circle((x, land.floor(x, z), z), streets.STREET / 2, ACCENT)
        pen.label(_("last seen here"), (x, land.floor(x, z) + 4, z), ACCENT)
