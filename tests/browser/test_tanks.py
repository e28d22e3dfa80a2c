"""The tank battle in the built page, with real keys."""

SAVE = "app.profiles.read(app.player, __import__('game.games').games.CARDS['tanks'])"


def test_choosing_a_tank_driving_it_and_going_back_to_the_garage(open_tab):
    tab = open_tab("game=tanks&quality=0")
    tab.until_screen("Entrance")
    tab.press("ArrowRight", "Enter")
    tab.until("s.phase == 'play' && s.tick > 0")
    assert tab.python(f"[app.play.world.tank.key, {SAVE}.tank]") == ["turbine", "turbine"]
    for key, proof in (("ArrowUp", "s.player.z < 637"), ("KeyD", "s.player.turret > 0.2")):
        tab.page.keyboard.down(key)
        tab.until(proof)
        tab.page.keyboard.up(key)
    tab.press("Space")
    tab.until("s.watch.Gun.Reload > 0")
    tab.page.keyboard.down("Backspace")
    tab.until_screen("Entrance")
    assert tab.python(f"{SAVE}.counts['shells_fired']") == 1


def test_an_order_is_typed_while_the_battle_goes_on(open_tab):
    tab = open_tab("game=tanks&seed=1&quality=0")
    tab.until("s.tick > 0")
    field = tab.page.locator("#field")

    def open_bar():
        tab.press("t")
        field.wait_for()

    open_bar()
    tab.page.keyboard.type("Blindés, suivé-moi et pas de tir")
    tab.press("Enter")
    field.wait_for(state="hidden")
    tab.until(f"s.tick > {tab.state()['tick'] + 2}")
    world = "app.play.world"
    assert tab.python(f"[str({world}.units[2].orders.move), {world}.seat]") == ["follow", 1]

    open_bar()
    tab.press("ArrowUp")
    tab.page.wait_for_function("document.getElementById('field').value.startsWith('Blindés')")
    tab.press("Escape")
    field.wait_for(state="hidden")
    state = tab.state()
    assert (state["paused"], state["player"]["speed"], state["player"]["turret"]) == (False, 0, 0)
