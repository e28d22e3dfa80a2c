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


def test_climb_jumps_dashes_and_keeps_its_height(open_tab):
    tab = open_tab("game=climb&seed=3")
    tab.until("s.tick > 0")
    start = tab.state()["player"]
    tab.press("KeyV")
    tab.until(f"s.player.y < {start['y'] - 100}")
    tab.press("KeyC")
    tab.until(f"s.player.x > {start['x'] + 200}")
    assert records_after_reload(tab, "climb") == ["warmup"]


def test_climb_opens_a_level_from_notepad_and_names_a_mistake(open_tab):
    tab = open_tab("game=climb")
    tab.page.on("filechooser", lambda _chooser: None)  # Playwright needs a moment to listen
    tab.until_screen("Entrance")
    tab.press("ArrowDown", "ArrowDown")
    for rows, ending in (("...g\r\n", "Entrance"), (f"g{'.' * 19}\r\ns{'.' * 19}\r\n", "Play")):
        with tab.page.expect_file_chooser() as chooser:
            tab.press("Enter")
        file = {"name": "été.txt", "mimeType": "text/plain", "buffer": rows.encode("utf-16")}
        chooser.value.set_files(file)
        tab.frames(20)
        tab.until_screen(ending)
        if ending == "Entrance":
            assert "Line 1" in tab.python("app.screens[-1]._lobby._problem")
    tab.press("Space")
    tab.until("s.phase == 'won'")


def test_two_players_each_move_their_paddle(open_tab):
    tab = open_tab("game=paddle&map=two&seed=3")
    tab.until("s.tick > 0")
    tab.hold("KeyW", 0.5)
    tab.hold("ArrowDown", 0.5)
    first, second = tab.python("[paddle.y for paddle in app.play.world.paddles]")
    assert first < 3 < second


def test_the_squash_racket_follows_the_mouse(open_tab):
    tab = open_tab("game=paddle&map=squash&seed=3")
    tab.until("s.tick > 0")
    while (watch := tab.state()["watch"])["Game"]["Score"] == 0:
        assert tab.state()["phase"] == "play"
        tab.page.mouse.move(*tab.place(480 + 121 * (watch["Ball"]["Position y"] - 3), 270))
    tab.page.mouse.move(*tab.place(180, 60))
    tab.until("s.player.y < 1 && s.player.z > 3")
    tab.until("s.phase == 'lost'")
    assert records_after_reload(tab, "paddle") == ["squash"]
