"""Keys that the player has changed."""

from hypothesis import given
from hypothesis import strategies as st

from game.engine.actions import EVERYWHERE
from game.games.dodge import CARD
from game.games.dodge.rules import ACROSS
from game.shell.loader import load
from game.ui.keymap import Keymap, keys_of
from game.ui.signals import Key
from tests.keyboards import AZERTY
from tests.scripted import Session

QUIET = "game=dodge&seed=1&set.first_balls=0&set.interval=60"


def open_controls(session):
    session.press("Escape", "ArrowDown", "ArrowDown", "ArrowDown", "Enter")
    assert session.screen == "Controls"


def way_of(session, code, letter=""):
    """-1 if holding the key takes the player left, 1 if right."""
    session.wait(0.3)
    before = session.world.player.x
    session.send(Key(code, letter, True))
    session.send(Key(code, letter, False))
    return (session.world.player.x > before) - (session.world.player.x < before)


def test_a_new_key_replaces_the_old_one_and_is_kept_for_this_player():
    session = Session(QUIET)
    open_controls(session)
    session.press("Enter", "j", "Escape", "Escape")
    assert (way_of(session, "KeyJ", "j"), way_of(session, "ArrowLeft")) == (-1, 0)

    later = Session(QUIET, session.storage)
    assert way_of(later, "KeyJ", "j") == -1
    assert later.app.labels(ACROSS) == "J →"
    later.app.choose_player(later.app.profiles.add("Zoë"))
    later.app.play.again()
    assert (way_of(later, "KeyJ", "j"), way_of(later, "ArrowLeft")) == (0, -1)


def test_a_key_in_use_is_swapped_and_the_original_keys_come_back():
    session = Session(QUIET)
    open_controls(session)
    session.press("Enter", "p", "Escape", "Escape")
    assert way_of(session, "KeyP", "p") == -1
    session.press("ArrowLeft")
    assert session.screen == "Pause"
    session.press("ArrowDown", "ArrowDown", "ArrowDown", "Enter")
    session.click(150, 480)
    session.press("Escape", "Escape")
    assert way_of(session, "ArrowLeft") == -1
    assert session.app.profiles.read("", CARD).keys == {}


def test_escape_calls_a_change_off():
    session = Session(QUIET)
    open_controls(session)
    session.press("Enter", "Escape")
    assert (session.screen, session.app.labels.keymap.moved) == ("Controls", {})


@given(
    st.lists(st.tuples(st.integers(0, 99), st.sampled_from(sorted(AZERTY.items()))), max_size=12)
)
def test_after_any_changes_no_key_does_two_things(changes):
    keymap = Keymap(load("platformer").actions + EVERYWHERE)
    declared = [key for action in keymap.actions for key in keys_of(action)]
    for index, (code, letter) in changes:
        own = declared[index % len(declared)]
        keymap = keymap.rebound(own, code, letter)
        assert own in keymap.translate(code) + keymap.translate(letter)
    for code, letter in AZERTY.items():
        assert len({*keymap.translate(code), *keymap.translate(letter)} & {*declared}) <= 1


def test_odd_keys_in_an_imported_save_are_ignored():
    assert Keymap([ACROSS], {"ArrowLeft": "\0" * 9999, "Nothing": "k"}).moved == {}
