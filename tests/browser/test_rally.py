"""The rally in the built page, with real keys."""

SAVE = "app.profiles.read(app.player, __import__('game.games').games.CARDS['rally'])"


def test_a_drive_from_the_garage_is_still_in_the_save_after_a_reload(open_tab):
    tab = open_tab("game=rally&quality=0")
    tab.until_screen("Entrance")
    tab.press("ArrowRight", "ArrowRight", "Enter")
    tab.until("s.phase == 'play'")
    tab.page.keyboard.down("ArrowUp")
    tab.until("s.player.speed > 20")
    tab.page.keyboard.down("ArrowLeft")
    tab.until("s.player.aside < -6")
    tab.page.keyboard.up("ArrowLeft")
    tab.page.keyboard.up("ArrowUp")
    tab.press("r")
    tab.until("Math.abs(s.player.aside) < 0.5 && Math.abs(s.player.speed) < 1")

    tab.press("Backspace")
    tab.until_screen("Entrance")
    tab.reload()
    vehicle, metres = tab.python(f"[{SAVE}.vehicle, {SAVE}.metres]")
    assert vehicle == "buggy"
    assert metres >= 20
