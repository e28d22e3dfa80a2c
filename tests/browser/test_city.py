"""The city in the built page, with real keys."""

WORLD = "app.play.world"


def test_a_newcomer_walks_into_a_shop_works_there_and_keeps_the_pay(open_tab):
    tab = open_tab("game=circuit&map=city&seed=1&quality=0")
    tab.until("s.tick > 0")
    tab.press("j", "e")
    assert tab.state()["watch"]["Town"]["Vehicle"] == "On foot"
    tab.python(f"{WORLD}.player.put(-49, 0, 165.5, -1.57)")  # across the street, facing the door
    tab.page.keyboard.down("ArrowUp")
    tab.until("s.player.x < -53")
    tab.page.keyboard.up("ArrowUp")
    tab.press("e", "j")
    tab.until("s.watch.Job")
    tab.press(*["ArrowRight"] * tab.python(f"{WORLD}.shift.article"), "Enter")
    tab.until("s.watch.Town['Pay so far'] == 3")
    tab.press("Backspace")
    tab.until("!s.watch.Town['In a shop'] && !s.watch.Job")

    tab.reload()
    tab.until("s.tick > 0")
    assert tab.python(f"{WORLD}.wallet") == 3


def test_flying_by_key_and_by_pressing_a_prompt(open_tab):
    tab = open_tab("game=circuit&start=targets&seed=1&quality=0")
    tab.until("s.tick > 0")
    tab.page.keyboard.down("Space")
    tab.until("s.player.height > 80")
    tab.page.keyboard.up("Space")
    box = "next(box for box, action in app.play.view._prompts._buttons if action.name == 'descend')"
    tab.page.mouse.move(*tab.place(*tab.python(f"{box}.center")))
    tab.page.mouse.down()
    tab.until("s.watch.Aircraft['Climb rate'] < -5")
    tab.page.mouse.up()
    tab.until("s.watch.Aircraft['Climb rate'] == 0")
