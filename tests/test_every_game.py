"""What must hold in every registered game."""

import inspect
import json
import random
from itertools import combinations, permutations

import pytest

from game.engine.actions import EVERYWHERE, Axis, Button, Command
from game.engine.clock import Clock, ticks
from game.engine.intents import Intent
from game.engine.plain import from_plain, to_plain
from game.engine.store import decode, encode
from game.engine.world import Phase
from game.games import CARDS, NAMES
from game.render.surfaces import SIZE, opaque, pixels
from game.shell.loader import load
from game.shell.posters import draw_poster
from game.ui.definition import Frame
from game.ui.devices import PAD_BUTTONS, PAD_STICKS, Devices
from game.ui.labels import Labels
from tests.playing import Player

BOARDS = [(name, board) for name, card in CARDS.items() for board in card.maps or [""]]
MOVEMENT_LETTERS = set("wasdzq")  # on QWERTY, QWERTZ and AZERTY

every_game = pytest.mark.parametrize("name", NAMES)
every_board = pytest.mark.parametrize(("name", "board"), BOARDS)


def mash(player, seconds, seed=0):
    """Presses anything at all."""
    dice, wishes = random.Random(seed), {}
    for tick in range(ticks(seconds)):
        if player.world.phase is not Phase.PLAY:
            break
        wishes = {a: value for a, value in wishes.items() if not isinstance(a, Command)}
        if tick % 6 == 0:
            action = dice.choice(player.game.actions)
            if isinstance(action, Axis | Button):
                wishes[action] = dice.choice(
                    (-1.0, 0.0, 1.0) if isinstance(action, Axis) else (0.0, 1.0)
                )
            elif isinstance(action, Command):
                wishes[action] = dice.randrange(len(action.keys.split()) + 1)
            else:
                x, y = (player.world.whereabouts()[k] + dice.uniform(-200, 200) for k in "xy")
                wishes[action] = (x, y)
        player.tick(wishes)


def draw(player, view):
    screen, frame = opaque(SIZE), Frame(1 / 60, 0.5, Labels(Devices(), french=True), quality=0)
    for paint in (view.draw, view.draw_xray, view.draw_hud):
        paint(screen, player.world, frame)
    return screen


@every_board
def test_the_frame_rate_does_not_change_the_game(name, board):
    def digest(frames_a_second):
        player, clock = Player(name, 5, board), Clock()
        for _frame in range(4 * frames_a_second):
            for _tick in range(clock.advance(1 / frames_a_second)):
                player.run.tick(player.pilot(player.world))
        return player.world.tick, player.world.digest()

    assert digest(30) == digest(60) == digest(144)
    assert digest(60)[0] == ticks(4)


@every_game
def test_rewinding_ten_seconds_and_restarting_with_an_edited_rule(name):
    player = Player(name, 2)
    player.fly(4.3)
    then = player.world.tick, player.world.digest()
    intents = []
    for _tick in range(ticks(10)):
        intents.append(player.pilot(player.world))
        player.run.tick(intents[-1])
    now = player.world.digest()

    player.run.rewind(then[0])
    assert (player.world.tick, player.world.digest()) == then
    assert player.world.practice
    for sent in intents:
        player.run.tick(sent)
    assert player.world.digest() == now

    step = player.game.step
    edited = inspect.getsource(inspect.getmodule(step)) + (
        f"\ndef {step.__name__}(world, original={step.__name__}):\n"
        "    original(world)\n"
        "    if world.tick == 7:\n"
        "        world.phase = type(world.phase).WON\n"
    )
    for edits, ending in (({step.__module__: edited}, (7, Phase.WON)), (None, (12, Phase.PLAY))):
        restarted = Player(name, 2, edits=edits)
        restarted.wait(0.1)
        assert (restarted.world.tick, restarted.world.phase) == ending


@every_board
def test_random_input_breaks_nothing_and_views_change_nothing(name, board, pytestconfig):
    player = None
    for second in range(pytestconfig.getoption("random_seconds")):
        if player is None or player.world.phase is not Phase.PLAY:
            player = Player(name, 9 + second, board)
            view = player.game.view(player.world)
        player.events.clear()
        mash(player, 1, second)
        before = player.world.digest()
        for event in player.events:
            view.react(event, player.world)
            assert "{" not in event.sentence()
        draw(player, view)
        assert all(r.text() for group in player.game.watch(player.world).values() for r in group)
        assert player.world.digest() == before
        assert {"x", "y"} <= player.world.whereabouts().keys()
        assert player.game.outcome(player.world)


@every_board
def test_worlds_and_saves_survive_json(name, board):
    player = Player(name, 4, board)
    player.fly(6)
    world, game = player.world, player.game
    assert (
        from_plain(type(world), json.loads(json.dumps(to_plain(world)))).digest() == world.digest()
    )

    save = game.card.save()
    for where, record in game.records(world).items():
        save.offer(where, record)
    if game.remember:
        game.remember(save, player.events, world)
    assert decode(game.card.save, json.loads(json.dumps(encode(save)))) == save


@every_game
def test_every_setting_works_at_both_ends(name):
    for setting, declared in load(name).settings.declared().items():
        assert setting == setting.lower()
        assert declared.low <= declared.value <= declared.high
        for value, other in permutations((declared.low, declared.high)):
            player = Player(name, **{setting: value})
            player.fly(1)
            player.run.tick([Intent(f"set.{setting}", other)])
            player.fly(0.2)
            assert player.world.practice


@every_game
def test_every_situation_can_be_played(name):
    for situation in load(name).situations:
        player = Player(name, start=situation)
        before = player.world.tick
        draw(player, player.game.view(player.world))
        player.fly(1)
        assert player.world.tick > before


@every_board
def test_no_two_actions_share_a_control(name, board):
    actions = (*load(name).on(board).actions, *EVERYWHERE)
    assert len({action.name for action in actions}) == len(actions)
    sources = [{s for t in action.triggers() for s in t.sources()} for action in actions]
    assert [a & b for a, b in combinations(sources, 2) if a & b] == []
    assert not MOVEMENT_LETTERS & set().union(*sources)
    pads = {source[4:] for source in set().union(*sources) if source.startswith("pad:")}
    assert pads <= {*PAD_BUTTONS, *PAD_STICKS}


@every_game
def test_steering_works_by_key_gamepad_and_touch(name):
    first = load(name).actions[0]
    assert all(trigger.keys and trigger.pad and trigger.touch for trigger in first.triggers())


@every_game
def test_the_poster_is_a_picture(name):
    assert len(set(pixels(draw_poster(name)).ravel().tolist())) > 200
