"""Walking, jumping, losing lives, and the car."""

import pytest

from game.engine.world import Phase
from game.games.platformer.rules import events
from game.games.platformer.rules.actions import BRICK, CAR, CROUCH, JUMP, REFUEL, SLOT, USE, WALK
from game.games.platformer.rules.cells import BLOCK, Cell
from game.games.platformer.rules.state import Car, Condition, Supply
from game.games.platformer.rules.terrain.plan import Route
from tests.games.platforming import AHEAD, GROUND, Lawn
from tests.playing import Player


@pytest.mark.parametrize(("keys", "speed"), [({}, 320), ({CROUCH: 1}, 150), ({JUMP: 1}, 320)])
def test_speeds_and_no_inertia(keys, speed):
    lawn = Lawn()
    start = lawn.hero.x
    lawn.hold({WALK: 1, **keys}, 1)
    lawn.wait(0.5)
    assert lawn.hero.x - start == pytest.approx(speed)


def test_a_full_jump_is_180_px_and_lasts_078_s():
    lawn = Lawn()
    assert lawn.highest({JUMP: 1}, 0.76) == pytest.approx(180, abs=0.5)
    assert not lawn.hero.grounded
    lawn.wait(0.03)
    assert lawn.hero.grounded


def test_letting_go_cuts_the_jump_once():
    lawn = Lawn()
    lawn.tick({JUMP: 1})
    assert lawn.highest({}, 1) == pytest.approx(7.7 + (910 * 0.45) ** 2 / 4800, abs=1)


@pytest.mark.parametrize(("early", "jumps"), [(0.1, 2), (0.16, 1)])
def test_a_press_just_before_landing_counts(early, jumps):
    lawn = Lawn()
    lawn.hold({JUMP: 1}, 0.775 - early)
    lawn.tick()
    lawn.hold({JUMP: 1}, 0.4)
    assert len(lawn.seen(events.Jumped)) == jumps


@pytest.mark.parametrize(("late", "grace", "jumps"), [(0.08, 0.1, 1), (0.13, 0.1, 0), (0.02, 0, 0)])
def test_a_press_just_after_a_ledge_counts(late, grace, jumps):
    lawn = Lawn(ledge_grace=grace)
    lawn.world.changed |= dict.fromkeys(range(12, 20), "")
    while lawn.hero.grounded:
        lawn.tick({WALK: 1})
    lawn.wait(late)
    lawn.tap(JUMP)
    assert len(lawn.seen(events.Jumped)) == jumps


def test_he_stays_crouched_under_a_low_roof():
    lawn = Lawn(cells={(AHEAD, 9): Cell.STONE})
    lawn.hold({WALK: 1}, 0.2)
    assert lawn.hero.front == AHEAD * BLOCK
    lawn.hold({WALK: 1, CROUCH: 1}, 0.2)
    lawn.wait(0.1)
    assert lawn.hero.size == (52, 38)
    lawn.hold({WALK: 1}, 0.6)
    assert lawn.hero.size == (52, 80)


@pytest.mark.parametrize(("roof", "height"), [(Cell.AIR, 80), (Cell.STONE, 0)])
def test_stairs_lift_him_if_there_is_headroom(roof, height):
    stairs = {(AHEAD, 10): Cell.STAIRS_RIGHT, (AHEAD + 1, 9): Cell.STAIRS_RIGHT, (AHEAD, 8): roof}
    assert Lawn(cells=stairs).highest({WALK: 1}, 0.3) == height


def test_the_left_end_is_a_wall():
    lawn = Lawn()
    lawn.hold({WALK: -1}, 2)
    assert lawn.hero.x == 26


@pytest.mark.parametrize(
    ("cell", "how", "seconds"),
    [(Cell.LAVA, Condition.BURNING, 1), (Cell.SPIKES, Condition.SKELETON, 3)],
)
def test_hazards_cost_a_life_and_lead_back_to_the_flag(cell, how, seconds):
    lawn = Lawn(cells={(AHEAD, 10): cell})
    lawn.hero.health = 7
    lawn.tick({WALK: 1})
    assert lawn.world.lives == 5, "the first four pixels are forgiven"
    lawn.tick({WALK: 1})
    lawn.hold({WALK: 1, JUMP: 1}, seconds - 0.02)
    assert (lawn.hero.condition, lawn.world.lives, lawn.hero.y) == (how, 4, GROUND)
    lawn.wait(0.04)
    assert (lawn.hero.condition, lawn.world.block, lawn.hero.health) == (Condition.WELL, 0, 7)


def test_a_hole_leads_back_to_its_left_edge_until_no_life_is_left():
    lawn = Lawn()
    lawn.world.changed |= dict.fromkeys(range(20, 23), "")
    while not lawn.seen(events.Returned):
        lawn.tick({WALK: 1})
    assert (lawn.hero.x, lawn.hero.y, lawn.world.lives) == (19 * BLOCK, GROUND, 4)
    lawn.hold({WALK: 1}, 20)
    assert (lawn.world.phase, lawn.world.falls, lawn.world.score) == (Phase.LOST, 5, 20)


def test_a_flag_becomes_the_checkpoint_and_is_saved():
    lawn = Lawn()
    lawn.hold({WALK: 1}, 3)
    assert lawn.world.checkpoint == (32, 11)
    assert [event.saves for event in lawn.seen(events.FlagReached)] == [True]


def at_the_signpost():
    player = Player("platformer", start="crossroads")
    player.hold({WALK: 1}, 0.5)
    return player


def test_play_and_the_map_wait_at_the_signpost():
    player = at_the_signpost()
    played = player.world.played
    player.tap(JUMP)  # too soon to have been meant for the signpost
    player.tap(SLOT, 6)
    player.wait(2)
    assert (player.world.block, player.world.chunks, player.world.played) == (122, 5, played)
    player.tap(SLOT, 0)
    assert (player.world.route, player.world.chunks) == (Route.TUNNEL, 6)


def test_a_gamepad_can_choose_a_route():
    player = at_the_signpost()
    player.wait(1)
    player.tap(WALK, 1)
    player.tap(JUMP)
    assert player.world.route is Route.ROAD
    assert player.world.car.x // BLOCK == 156


def driving(cells=None):
    lawn = Lawn(cells=cells)
    lawn.world.car = Car(lawn.hero.x + 100, GROUND)
    lawn.tap(CAR)
    return lawn


def test_a_tank_lasts_fifty_blocks():
    lawn = driving()
    start = lawn.world.car.x
    lawn.hold({WALK: 1}, 1)
    assert lawn.hero.x - start == pytest.approx(520)
    for button, reason in (
        (REFUEL, "not empty"),
        (JUMP, "driving"),
        (USE, "driving"),
        (BRICK, "driving"),
    ):
        lawn.tap(button)
        assert reason in lawn.refusal()
    lawn.hold({WALK: 1}, 4)
    assert lawn.hero.x - start == pytest.approx(50 * BLOCK, abs=5)
    lawn.tap(REFUEL)
    assert (lawn.world.car.fuel, lawn.world.bag[Supply.FUEL]) == (50, 4)


def test_the_car_must_be_within_reach():
    lawn = Lawn()
    lawn.world.car = Car(lawn.hero.front + 56 + 31, GROUND)
    lawn.tap(CAR)
    assert "no car" in lawn.refusal()


def test_a_ramp_launches_the_car():
    lawn = driving({(18, 10): Cell.STAIRS_RIGHT})
    assert lawn.highest({WALK: 1}, 1) == pytest.approx(BLOCK + 620**2 / 4800, abs=1)


def test_car_and_driver_come_back_to_the_flag_from_a_hole():
    lawn = driving()
    lawn.world.changed |= dict.fromkeys(range(18, 28), "")
    lawn.hold({WALK: 1}, 1)
    lawn.wait(2)
    assert (lawn.world.lives, lawn.world.block, lawn.world.car.x) == (4, 0, lawn.hero.x)
