"""Legs, wings and rotors, which the city and the tank battle share."""

import math

import pytest

from game.engine.clock import ticks
from game.world3d.rules.car import Car
from game.world3d.rules.flight import Aircraft, Airframe, fly, hold_height, stalled
from game.world3d.rules.walking import Gait, turn_toward, walk

PLANE = Airframe(55, 9, 0.9, 9, 450, take_off=24)
HELICOPTER = Airframe(40, 8, 1.5, 9, 150)
JET = Airframe(95, 30, 0.9, 54, 400, take_off=1, agility=76, lowest=25)


def hold(craft, frame, seconds, pedal=0, lift=0):
    """Returns the hardest touchdown."""
    craft.pedal, craft.lift = pedal, lift
    return max(fly(craft, frame, 0, tick) for tick in range(ticks(seconds)))


def test_a_walker_turns_on_the_spot_and_goes_back_slowly():
    walker, gait = Car(x=0, z=0, heading=0, stride=30), Gait(5, 2.5, 3)
    for tick in range(4):
        turn_toward(walker, 10, 0, gait.turn)
        walk(walker, gait, lambda x, z: 2, tick)
    assert (walker.x, walker.y, walker.heading) == pytest.approx((0, 2, math.pi / 2))
    walker.pedal, walker.steer = -1, 0
    for tick in range(4):
        walk(walker, gait, lambda x, z: 2, tick)
    assert walker.x == pytest.approx(-2.5)


def test_a_plane_needs_speed_to_take_off_lands_gently_and_stalls():
    plane = Aircraft(x=0, z=0, heading=0)
    hold(plane, PLANE, 2, pedal=1, lift=1)
    assert not plane.flying
    hold(plane, PLANE, 8, pedal=1, lift=1)
    assert plane.y > 50
    assert 0 < hold(plane, PLANE, 15, lift=-1) < 3
    hold(plane, PLANE, 15, pedal=1, lift=1)
    hold(plane, PLANE, 4.5, pedal=-1)
    assert stalled(plane, PLANE)
    assert hold(plane, PLANE, 10) > 7


def test_a_helicopter_hovers_reverses_and_keeps_under_its_ceiling():
    craft = Aircraft(x=0, z=0, heading=0)
    hold(craft, HELICOPTER, 25, pedal=-1, lift=1)
    assert (craft.y, craft.speed) == pytest.approx((150, -10), abs=0.1)
    for tick in range(ticks(25)):
        craft.pedal = 0
        hold_height(craft, HELICOPTER, 14)
        fly(craft, HELICOPTER, 0, tick)
    assert (craft.y, craft.speed) == pytest.approx((14, 0), abs=0.1)


def test_a_jet_pulls_out_of_any_dive():
    jet = Aircraft(x=0, y=300, z=0, heading=0, speed=95, flying=True)
    assert hold(jet, JET, 15, pedal=1, lift=-1) == 0
    assert jet.y == pytest.approx(25, abs=1)
