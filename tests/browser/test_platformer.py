"""The platformer in the built page, with real keys and clicks."""

import json

SAVE = "capot.game.platformer."


def test_a_run_is_built_on_saved_and_continued_after_a_reload(open_tab):
    tab = open_tab("game=platformer&seed=4")
    tab.until("s.tick > 0")
    tab.page.keyboard.down("KeyD")
    tab.until("s.player.block >= 2")
    tab.page.keyboard.up("KeyD")
    tab.press("Digit8")
    tab.click(700, 200)
    tab.press("h")
    assert "Your health is already full." in tab.python("list(app.toasts.left)")
    tab.press("Escape")
    before = tab.state()
    assert before["watch"]["The map"]["Columns changed"] == 1

    tab.visit("game=platformer")
    tab.reload()
    tab.until_screen("Entrance")
    assert json.loads(tab.stored()[SAVE])["records"][""]["blocks"] >= 2
    tab.press("Enter")
    tab.until(f"s.tick > {before['tick']}")
    after = tab.state()
    assert after["player"] == before["player"]
    assert after["watch"]["The map"] == before["watch"]["The map"]


def test_a_seed_can_be_typed(open_tab):
    tab = open_tab("game=platformer")
    tab.until_screen("Entrance")
    tab.press("ArrowDown", "Enter")
    tab.page.keyboard.type("dragon")
    tab.press("Enter")
    assert tab.screen() == "Entrance"
    tab.press(*["Backspace"] * 6)
    tab.page.keyboard.type("2027")
    tab.frames()
    tab.press("Enter")
    tab.until("s.tick > 0")
    assert tab.state()["watch"]["The map"]["Seed"] == 2027


def test_a_click_chooses_the_road_and_the_car_drives(open_tab):
    tab = open_tab("game=platformer&seed=4&start=crossroads")
    tab.until("s.tick > 0")
    tab.page.keyboard.down("ArrowRight")
    tab.until("s.player.block == 122")
    tab.click(730, 250)
    tab.until("s.watch['The map']['Route taken'] == 'Road'")
    tab.page.keyboard.up("ArrowRight")

    tab.visit("game=platformer&seed=4&start=road&set.walk_speed=40")
    tab.until("s.player?.block >= 150")
    tab.page.keyboard.down("ArrowRight")
    tab.until("s.player.x > 6160")
    tab.press("e")
    tab.until("s.watch.Hero.State == 'driving' && s.player.block > 170")
