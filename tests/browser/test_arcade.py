"""Each arcade game, played with real keys until it sets a record, which must survive a reload."""

import json


def records_after_reload(tab, game):
    tab.reload()
    assert json.loads(tab.stored()[f"capot.game.{game}."])
    return tab.python(f"list(app.profiles.read('', app.profiles.cards['{game}']).records)")


def test_dodge_keeps_its_speed_on_a_slow_computer_and_restarts_with_space(open_tab):
    tab = open_tab("game=dodge&seed=3")
    tab.until("s.tick > 0")
    tab.hold("KeyD", 0.2)
    tab.press("o")
    tab.until("s.player.x > 480 && s.watch.Arena['Slow computer']")
    tab.until("s.watch.Loop['Frames per second'] < 26")
    tab.press("o")
    tab.until("s.phase == 'lost'", 90)
    tab.until_screen("Result")
    tab.page.wait_for_timeout(900)
    tab.press("Space")
    tab.until("s.phase == 'play'")
    assert records_after_reload(tab, "dodge") == [""]


def test_bricks_follows_keys_and_the_mouse(open_tab):
    tab = open_tab("game=bricks&seed=3")
    tab.until("s.tick > 0")
    tab.hold("ArrowLeft", 0.2)
    tab.until("s.player.x < 480")
    tab.page.mouse.move(*tab.place(520, 400))
    tab.until("Math.abs(s.player.x - 520) < 2")
    tab.press("Space")
    tab.until("s.watch.Game.Score > 0")
    assert records_after_reload(tab, "bricks") == [""]


def test_the_frog_hops_once_for_each_press(open_tab):
    tab = open_tab("game=frog&seed=3")
    tab.until("s.tick > 0")
    tab.hold("KeyA", 0.4)
    tab.press("ArrowLeft")
    tab.until("s.player.x == 5.5")
    tab.press("ArrowUp")
    tab.until("s.watch.Game.Lives == 2")
    assert records_after_reload(tab, "frog") == [""]
