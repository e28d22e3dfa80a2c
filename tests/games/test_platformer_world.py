"""The map, the invariants of play, saved runs, and the proof that the game can be won."""

import hashlib
import json
import random
import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmark.platformer_routes import fly
from game.engine.plain import from_plain, to_plain
from game.engine.run import Run
from game.engine.world import LARGEST_SEED, Phase
from game.games.platformer import PlatformerSave, Trek
from game.games.platformer.lobby import read_seed
from game.games.platformer.rules import actions, lives
from game.games.platformer.rules.cells import BLOCK, DEADLY, SOLID, STOPS_HERO, Cell, read
from game.games.platformer.rules.journey import CHOICES
from game.games.platformer.rules.physics import touches
from game.games.platformer.rules.species import Kind
from game.games.platformer.rules.state import Condition, Platformer, Supply
from game.games.platformer.rules.terrain import chunk
from game.games.platformer.rules.terrain.plan import Route
from tests.games.platforming import Lawn
from tests.playing import Player

SAVED_RUN = Path(__file__).with_name("platformer_run.json")
seeds = st.integers(0, LARGEST_SEED)
quick = settings(max_examples=25, deadline=None, derandomize=True)
places = st.sampled_from(["", "lake", "dragon", "cave", "tunnel", "sky", "road"])


def whole_row(seed, route, row):
    return "".join(read(c, row) for n in range(34) for c in chunk(seed, route, n).columns)


def rummage(player, seconds, seed):
    """Runs, digs, builds and shoots at random, and yields after each tick."""
    dice, held = random.Random(seed), {}
    buttons = actions.JUMP, actions.CROUCH, actions.USE, actions.CLICK, actions.BRICK, actions.CAR
    player.world.lives = player.world.bag[Supply.WOOD] = 99
    for tick in range(seconds * 120):
        hero, once = player.world.hero, {}
        if tick % 4 == 0:
            held[dice.choice(buttons)] = float(dice.random() < 0.45)
            held[actions.AIM] = hero.x + dice.uniform(-130, 130), hero.y + dice.uniform(-150, 90)
        if tick % 40 == 0:
            held[actions.WALK] = dice.choice((-1.0, 0.0, 1.0, 1.0))
            once[actions.SLOT] = dice.choice((2, 3, 6, 7, 7, 9, 11, 12, 17, 18))
        player.tick(held | once)
        yield player.world


@quick
@given(seeds, places)
def test_nobody_ever_ends_a_tick_inside_a_solid(seed, start):
    for world in rummage(Player("platformer", seed, start=start), 12, seed):
        assert not touches(world, world.hero.box(), STOPS_HERO)
        others = [*world.creatures, *filter(None, [world.car])]
        assert world.tick % 10 or not any(touches(world, body.box(), SOLID) for body in others)


@settings(quick, max_examples=120)
@given(seeds, places, st.sampled_from(list(lives.DEATHS)), st.sampled_from([0.0, 0.3, 0.7, 1.0]))
def test_he_comes_back_somewhere_safe_whatever_was_dug_or_built(seed, start, how, bricks):
    player, dice = Player("platformer", seed, start=start), random.Random(seed)
    world = player.world
    column, row = world.checkpoint
    for c in range(max(0, column - 6), column + 7):
        for r in range(row - 8, 23):
            if world.cell(c, r) is not Cell.LAVA and dice.random() < 0.9:
                world.put(c, r, Cell.BRICK if dice.random() < bricks else Cell.AIR)
    lives.die(world, how)
    while world.hero.condition is not Condition.WELL:
        player.tick()
    place = world.hero.x, world.hero.y
    player.wait(2.5)
    assert not touches(world, world.hero.box(), SOLID | DEADLY)
    assert (world.hero.x, world.hero.y, world.lives, world.hero.health) == (*place, 4, 20)


@quick
@given(seeds, places)
def test_a_continued_run_is_the_one_that_was_saved(seed, start):
    first, second = Player("platformer", seed, start=start), Player("platformer")
    list(rummage(first, 4, seed))
    saved = json.dumps(to_plain(first.world))
    second.run = Run(from_plain(Platformer, json.loads(saved)), second.game.step)
    assert second.world == first.world
    for player in (first, second):
        list(rummage(player, 3, seed + 1))
    assert second.world.digest() == first.world.digest()


def test_a_run_saved_by_the_first_release_can_be_finished():
    player = Player("platformer")
    player.run = Run(from_plain(Platformer, json.loads(SAVED_RUN.read_text())), player.game.step)
    player.fly(200)
    assert player.world.phase is Phase.WON


def test_the_map_of_a_seed_never_changes_since_saved_runs_rely_on_it():
    maps = repr([chunk(s, route, n) for s in (0, 77) for route in CHOICES for n in range(34)])
    assert hashlib.sha256(maps.encode()).hexdigest()[:16] == "884abb07fb6102f8"


@pytest.mark.parametrize(
    "damage",
    [{"changed": [[3, "22?"]]}, {"zoom": 0.0}, {"bag": {}}, {"chunks": 9}, {"signpost": 3}],
)
def test_a_damaged_run_is_refused(damage):
    with pytest.raises(ValueError, match="not a run"):
        from_plain(Platformer, to_plain(Lawn().world) | damage)


def test_five_thousand_bricks_make_a_small_save():
    world = Player("platformer", start="bricks").world
    assert "".join(world.changed.values()).count(Cell.BRICK) == 5000
    assert len(json.dumps(to_plain(world))) < 25_000


@quick
@given(seeds, st.sampled_from(CHOICES))
def test_every_flag_stands_on_safe_ground(seed, route):
    for number in range(34):
        columns, (column, row), _creatures, _cans = chunk(seed, route, number)
        assert column == 30 * number + 2
        for cells in columns[: 5 if number else 10]:
            assert read(cells, row) in SOLID
            assert DEADLY.isdisjoint(read(cells, r) for r in range(row - 4, row + 1))


@quick
@given(seeds)
def test_the_meadow(seed):
    floor, feet, bottom = (whole_row(seed, Route.SKY, row) for row in (11, 10, 23))
    assert {len(hole) for hole in re.findall("0+", bottom)} <= {2, 3}
    lakes = [lake.span() for lake in re.finditer("6+", feet)]
    assert [(start // 100, end - start) for start, end in lakes] == [(n, 8) for n in range(9)]
    for start, end in lakes:
        assert "0" not in bottom[start - 4 : end + 4]
        assert not set("457") & set(feet[start - 7 : end + 7])
    for obstacle in re.finditer("[457]+", feet):
        start, end = obstacle.span()
        assert floor[start - 2 : end + 2] == Cell.GRASS * (end - start + 4)
    assert feet.index(Cell.STONE) >= 60 if Cell.STONE in feet else True
    assert whole_row(seed, Route.SKY, 18).count(Cell.COAL) == 4 * 3

    homes = [home for n in range(34) for home in chunk(seed, Route.SKY, n).creatures]
    dragons = [column - 2 for kind, (column, _row) in homes if kind is Kind.DRAGON]
    assert dragons == pytest.approx(range(100, 1001, 100), abs=5)
    assert sum(kind is Kind.CAVE_MONSTER for kind, _home in homes) == 4 * 2


@quick
@given(seeds)
def test_the_three_routes(seed):
    planks = whole_row(seed, Route.SKY, 2)[163:973]
    assert {len(run) for run in re.findall("3+", planks)} <= {4, 5, 6, 7}
    assert {len(gap) for gap in re.findall("[^3]+", planks)} <= {2, 3}
    assert {len(pool) for pool in re.findall("6+", whole_row(seed, Route.TUNNEL, 18)[150:])} <= {
        2,
        3,
    }
    assert {len(hole) for hole in re.findall("0+", whole_row(seed, Route.ROAD, 11)[150:])} <= {3, 4}
    cans = [column for n in range(34) for column, _row in chunk(seed, Route.ROAD, n).cans]
    assert cans == list(range(184, 990, 60))


def test_the_map_is_made_forty_columns_ahead():
    lawn = Lawn()
    while lawn.world.chunks == 2:
        lawn.tick({actions.WALK: 1})
    assert lawn.hero.x // BLOCK == 20


@pytest.mark.parametrize(
    ("seed", "route"), list(zip((4101, 52_017, 880_443), CHOICES, strict=True))
)
def test_the_pilot_wins(seed, route):
    world = fly(seed, route)
    assert (world.phase, world.score, world.route) == (Phase.WON, 1000, route)


def test_ranking_is_by_blocks_then_lives_then_time():
    results = [(1000, 2, 300.0), (1000, 2, 400.0), (1000, 1, 100.0), (999, 5, 50.0)]
    ranks = [Trek(b, n, 0, s, "sky", b == 1000, "2027-01-01").rank() for b, n, s in results]
    assert ranks == sorted(ranks, reverse=True)


def test_totals_and_the_last_five_runs_are_saved():
    lawn, save = Lawn(lives=1), PlatformerSave()
    lawn.world.practice = False
    lawn.world.changed |= dict.fromkeys(range(36, 40), "")
    lawn.tap(actions.JUMP)
    lawn.hold({actions.WALK: 1}, 8)
    for _run in range(6):
        lawn.game.remember(save, lawn.events, lawn.world)
    assert (save.jumps, save.flags, save.falls) == (6, 6, 6)
    assert [(run.blocks, run.lives, run.falls) for run in save.last_runs] == [(37, 0, 1)] * 5


@pytest.mark.parametrize(
    ("typed", "seed"),
    [("42", 42), (" 123 456 ", 123456), ("", None), ("-1", None), ("1000000", None), ("²", None)],
)
def test_typed_seeds(typed, seed):
    assert read_seed(typed) == seed
