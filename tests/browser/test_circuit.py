"""The race in the built page, with real keys."""

SAVE = "app.profiles.read(app.player, __import__('game.games').games.CARDS['circuit'])"
GARAGE = "app.screens[-1]._lobby"


def test_steering_by_taps(open_tab):
    tab = open_tab("game=circuit&seed=1&quality=0&set.rivals=0")
    tab.until("s.tick > 0")
    tab.page.keyboard.down("ArrowUp")
    tab.until("s.player.speed > 25")
    before = tab.state()["player"]["aside"]
    tab.hold("ArrowRight", 0.1)
    tab.until(f"s.player.aside > {before + 0.3}")
    tab.page.keyboard.up("ArrowUp")
    tab.page.keyboard.down("ArrowDown")
    tab.until("s.player.speed < -2")


def test_coins_buy_a_car_that_is_still_there_after_a_reload(open_tab):
    tab = open_tab("game=circuit&quality=0")
    tab.until_screen("Entrance")
    tab.press("Enter", "Digit4", "Enter", "ArrowRight", "Enter")
    assert tab.python(f"[{GARAGE}.vehicle, {SAVE}.bought]") == ["coupe", []]
    tab.python(
        'exec("with app.profiles.edit(app.player, app.screens[-1].definition.card) as save:'
        ' save.wallet = 60")'
    )
    tab.press("Enter", "Enter")
    tab.until("s.phase == 'play'")
    assert tab.python("[app.play.world.model, app.play.world.sky.now]") == ["coupe", "rain"]

    tab.page.keyboard.down("ArrowUp")
    tab.until("s.player.x > 100")
    tab.press("Escape")
    coins = tab.state()["watch"]["Car"]["Coins"]
    tab.visit("game=circuit&seed=2&quality=0")
    tab.reload()
    tab.until("s.tick > 0")
    assert tab.python("[app.play.world.model, app.play.world.wallet]") == ["coupe", 10 + coins]


def test_holding_the_accelerator_smashes_boxes_and_loops_and_r_goes_back(open_tab):
    tab = open_tab("game=circuit&map=stunt&seed=1&quality=0")
    tab.until("s.tick > 0")
    tab.page.keyboard.down("ArrowUp")
    tab.until("s.watch.Stunts.Loops == 1")
    tab.page.keyboard.up("ArrowUp")
    assert tab.state()["watch"]["Car"]["Coins"] == 4
    tab.press("r")
    tab.until("s.player.y == 0 && s.player.speed == 0")


def test_nitro_carries_the_free_vehicles_over_the_widest_gaps(open_tab):
    tab = open_tab("game=circuit&start=gap&quality=0")
    for start in ("gap", "leap"):
        tab.visit(f"game=circuit&start={start}&quality=0")
        tab.until("s.tick > 0 && s.watch.Jumps['Longest jump'] == 0")
        tab.page.keyboard.down("ArrowUp")
        tab.until("s.watch.Jumps['Longest jump'] > 50")
        tab.page.keyboard.up("ArrowUp")
        assert tab.state()["watch"]["Route"]["Falls"] == 0
