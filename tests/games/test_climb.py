import re
from pathlib import Path

import pytest
from hypothesis import given, settings, strategies

from game.engine.clock import DT
from game.engine.events import Refused
from game.engine.world import Phase
from game.games.climb import CARD, rules
from game.games.climb.level import CELL, read_level, text_of
from game.games.climb.rules import BOOST, DASH, JUMP, RUN
from tests.games.properties import allowed
from tests.playing import Player

AIR = "." * 20
PAGE = (Path(__file__).parents[2] / "docs/games/climb.md").read_text(encoding="utf-8")
CLEAN = re.search(r"```text\n(.*?)```", PAGE, re.DOTALL)[1]


def climber(*rows, lava=0, **chosen):
    """A level with the goal out of the way, 20 empty rows, then these."""
    text = "\n".join(
        [f"lava: {lava}", "G" + AIR[1:], *[AIR] * 20, *(r.ljust(20, ".") for r in rows)]
    )
    player = Player("climb", choices={"level": text}, **chosen)
    player.tick()
    return player, player.world.hero


def content(data):
    level = read_level(text_of(data))
    return level.lava_speed, level.ledges, level.things


def test_the_motor_reaches_running_speed_and_stops_the_hero():
    player, hero = climber("S")
    player.tick({RUN: 1.0})
    assert hero.vx == pytest.approx(10_000 * DT)
    player.hold({RUN: 1.0}, 0.5)
    assert hero.vx == pytest.approx(300)
    player.wait(0.1)
    assert hero.vx == 0


def test_sideways_speed_decays_to_a_tenth_in_a_second():
    player, hero = climber("S")
    player.world.settings.motor, hero.vx = 0, 500
    player.wait(1)
    assert hero.vx == pytest.approx(50)


def test_two_jumps_keep_sideways_speed_and_come_back_on_landing():
    player, hero = climber("S")
    player.hold({RUN: 1.0}, 0.1)
    for expected in (-500, -500, -300):
        player.tick({RUN: 1.0, JUMP: 1.0})
        assert (hero.vx, hero.vy) == pytest.approx((300, expected + 1000 * DT))
        player.hold({RUN: 1.0}, 0.2 - DT)
    player.wait(2)
    assert player.world.jumps == 2


def test_one_dash_keeps_vertical_speed_and_comes_back_on_landing():
    player, hero = climber("S")
    player.tick({JUMP: 1.0})
    player.tick({DASH: 1.0})
    assert (hero.vx, hero.vy) == pytest.approx((3000, -500 + 2000 * DT))
    player.wait(0.3)
    player.tap(DASH)
    assert (hero.vx, len(player.seen(Refused))) == (0, 1)
    player.wait(1)
    assert player.world.dashes == 1


def test_the_boost_adds_speed_upward_then_takes_six_seconds():
    player, hero = climber("S")
    player.tick({JUMP: 1.0, DASH: 1.0})
    player.tick({BOOST: 1.0})
    assert (hero.vx, hero.vy) == pytest.approx((0, -1200 + 2000 * DT))
    for seconds, boosts in ((5.9, 1), (0.1, 2)):
        player.wait(seconds)
        player.tap(BOOST)
        assert [event.move for event in player.seen(rules.Moved)].count(BOOST.label) == boosts


def test_ledges_are_one_way():
    player, hero = climber("===", AIR, ".S")
    floor = hero.y
    player.tick({JUMP: 1.0})
    player.wait(0.2)
    player.tick({JUMP: 1.0})
    player.wait(2)
    assert hero.y == floor - 3 * CELL


@given(
    allowed("climb", "gravity"),
    strategies.floats(0, 200_000),
    strategies.floats(0, 800),
    strategies.sampled_from("=-~^"),
)
def test_no_fall_passes_through_a_ledge(gravity, speed, height, kind):
    player, hero = climber("......" + kind * 8, "=" * 20, "S", gravity=gravity)
    top = 21 * CELL
    hero.y, hero.x, hero.vy = top - height, 440, speed
    player.events.clear()
    while not player.seen(rules.Landed):
        player.tick()
    assert hero.y == top


@settings(max_examples=20)
@given(allowed("climb", "dash_speed"), strategies.floats(0, 40))
def test_no_dash_passes_through_thorns_or_a_wall(speed, head_start):
    player, hero = climber("S.X", dash_speed=speed)
    hero.x += head_start
    player.hold({RUN: 1.0, DASH: 1.0}, 0.3)
    assert player.seen(rules.Stung)
    player.hold({RUN: -1.0}, 3)
    assert hero.x == rules.HALF_WIDTH


def test_a_biscuit_crumbles_and_comes_back():
    player, hero = climber("S", "--", AIR)
    ledge = player.world.ledge
    player.wait(1.5)
    assert hero.y == player.world.level.floor
    player.wait(1.5)
    assert rules.solid(player.world, ledge)


def test_a_ferry_carries_the_hero():
    player, hero = climber(".........S", ".....~~~~~~~~~", AIR)
    ledge = player.world.ledge
    aboard = hero.x - rules.sway(ledge, player.world.seconds)
    player.wait(1.3)
    assert hero.x - rules.sway(ledge, player.world.seconds) == pytest.approx(aboard)


def test_a_gem_recharges_the_rocket_once():
    player, _hero = climber("*", AIR, "S")
    player.tap(BOOST)
    player.wait(2)
    assert (player.world.recharge, len(player.seen(rules.Collected))) == (0, 1)


def test_the_lava_waits_for_the_first_move_and_an_own_level_sets_no_record():
    player, _hero = climber("S", lava=100)
    player.wait(5)
    assert player.world.phase is Phase.PLAY
    player.tap(JUMP)
    player.wait(2)
    assert player.world.phase is Phase.LOST
    assert player.game.records(player.world) == {}


@pytest.mark.parametrize("name", CARD.maps)
def test_the_pilot_clears_every_level(name):
    player = Player("climb", board=name)
    player.fly(60)
    assert player.world.phase is Phase.WON
    assert player.game.records(player.world)[name].finished()
    following = player.game.onward(player.world)
    assert (following and following.map) == [*CARD.maps, None][[*CARD.maps].index(name) + 1]


def test_the_level_on_the_players_page_can_be_won():
    player = Player("climb", choices={"level": CLEAN})
    player.fly(30)
    assert player.world.phase is Phase.WON


@pytest.mark.parametrize(
    "data",
    [
        CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
        CLEAN.replace("\n", "\r\n").encode("utf-16"),
        ("# l'été\n" + CLEAN).encode("cp1252"),
        CLEAN.replace("\n", "\r").encode(),
        CLEAN.replace("\n", " \t\n\n  ").encode(),
        CLEAN.swapcase().strip().encode(),
        CLEAN.replace("...", "…").encode(),
        CLEAN.replace("lava: 30", "Lave\u00a0= 30,0 px/s  # lente").encode(),
    ],
)
def test_a_level_reads_the_same_however_it_was_saved_or_typed(data):
    assert content(data) == content(CLEAN.encode())


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (f"\n\n{AIR}.", "Line 3: a row needs 20 cells, not 21."),
        (f"{AIR}\n   ====   ", "Line 2: a row needs 20 cells, not 4."),
        ("== ==", "Line 1: there is a space."),
        (f"{AIR}\r\n..o", "Line 2: “O” means nothing"),
        ("..\0.", "Line 1: “U+0000” means nothing"),
        ("lava: fast", "Line 1: the lava's speed must be a number from 0 to 300."),
        ("lava: -3", "Line 1: the lava's speed must be"),
        ("lava: 301", "Line 1: the lava's speed must be"),
        ("lava: 3\nlava: 4", "Line 2: the lava's speed is given twice."),
        (f"G{AIR[1:]}\nSS{AIR[2:]}", "Line 2: there is a second “S”."),
        (f"S{AIR[1:]}\nG{AIR[1:]}", "Line 2: the goal, G, must be higher"),
        (f"S{AIR[1:]}", "The level has no “G” (goal)."),
        ("", "The level has no “S” (start)."),
        (f"{AIR}\n" * 501, "Line 501: a level has 500 rows at most."),
        ("\n" * 50_001, "It is larger than 50 kB."),
    ],
    ids=lambda text: text[:20],
)
def test_a_mistake_is_reported_with_its_line_and_cause(text, message):
    with pytest.raises(ValueError, match=re.escape(message)):
        read_level(text_of(text.encode()))


@given(strategies.binary() | strategies.text(".=-~^SG*XBlav:3#\n ").map(str.encode))
def test_any_other_file_gets_a_message(data):
    with pytest.raises(ValueError, match=r"^(Line \d+: |The level has no)"):
        read_level(text_of(data))
