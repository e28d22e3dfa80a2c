"""The page itself: delivery, input, panels and storage."""

import shutil

from benchmark.games import first_visit
from game.games import NAMES
from tests.browser.conftest import DIST

QUIET = "game=dodge&seed=1&set.first_balls=0&set.interval=60"
COUNT_SOUNDS = """
window.sounds = [];
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function () { sounds.push(this); start.call(this); };
"""


def test_the_first_visit_is_at_most_nine_megabytes():
    assert first_visit(DIST / "site") <= 9_000_000


def test_every_game_starts_from_the_menu_and_answers_real_keys(open_tab, site):
    tab = open_tab(site=site)
    for name in NAMES:
        tab.page.evaluate("link => location.hash = link", f"only={name}")
        tab.until("s.game === null")
        for _screen in range(12):
            if tab.state()["phase"] == "menu":
                tab.press("Enter")
                tab.frames(6)
        tab.until(f"s.game === '{name}' && s.tick > 0")
        before = tab.state()["player"]
        for key in ("ArrowUp", "ArrowRight"):
            tab.page.keyboard.down(key)
        tab.until(f"s.player.x !== {before['x']} || s.player.y !== {before['y']}")
        for key in ("ArrowUp", "ArrowRight"):
            tab.page.keyboard.up(key)
        tab.press("x", "Escape")
        assert tab.state()["paused"], name
    assert tab.page.evaluate("scrollY") == 0


def test_a_record_survives_a_reload(open_tab, site):
    tab = open_tab("game=dodge&seed=1", site, COUNT_SOUNDS)
    tab.hold("KeyD", 0.5)
    tab.until("s.phase === 'lost'")
    lasted = tab.state()["tick"] / 120
    assert tab.page.evaluate("sounds.some(s => !s.loop && s.context.state === 'running')")
    tab.visit("")
    tab.reload()
    tab.page.click("text=Saved data")
    assert f"{round(lasted, 2):.1f} s" in tab.page.inner_text(".ranking")


def test_the_panels_follow_the_game_and_give_the_keys_back(open_tab):
    tab = open_tab(
        "game=dodge&seed=1&set.first_balls=0&set.interval=0.5&set.ball_speed=20", locale="fr-FR"
    )
    tab.page.click("text=Position x")
    tab.hold("KeyD", 0.3)
    assert tab.state()["player"]["x"] > 480
    tab.page.wait_for_selector("#plot canvas", state="attached")

    tab.page.click("#tabs >> text=Journal")
    tab.page.wait_for_selector("text=La balle 2 arrive.")
    x = tab.state()["player"]["x"]
    tab.page.click("input[type=search]")
    tab.page.keyboard.type("BALLE 2 a")
    tab.page.wait_for_function("document.querySelectorAll('#journal li').length === 1")
    assert (tab.state()["player"]["x"], tab.state()["paused"]) == (x, False)
    tab.page.click("text=Vider")
    tab.page.wait_for_selector("#journal:empty")


def test_fingers_and_a_gamepad_play_on_a_phone(open_tab):
    pads = "window.pads = []; navigator.getGamepads = () => pads"
    tab = open_tab(QUIET, script=pads, has_touch=True, viewport={"width": 740, "height": 360})
    tab.until("s.tick > 0")
    assert tab.place(960, 540)[1] <= 360
    x, y = tab.place(200, 405)
    fingers = tab.page.context.new_cdp_session(tab.page)
    fingers.send(
        "Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]}
    )
    tab.until("s.player.x > 500")
    fingers.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    tab.page.evaluate("pads.push({buttons: [], axes: [0, -1]})")
    tab.until("s.player.y < 250")
    tab.page.touchscreen.tap(*tab.place(936, 24))
    tab.until("s.paused")


def test_a_missing_or_cut_off_download_gives_a_message_and_a_retry(open_tab, tmp_path):
    shutil.copytree(DIST / "site", tmp_path / "site")
    piece = next((tmp_path / "site/files").glob("libraries-02.*"))
    whole = piece.read_bytes()
    piece.unlink()
    tab = open_tab(None, (tmp_path / "site").as_uri() + "/")
    tab.page.goto(f"{tab.site}index.html")
    tab.page.wait_for_selector("text=The games could not start.")
    assert piece.name in tab.page.inner_text("#details")
    piece.write_bytes(whole[:1000])
    with tab.page.expect_event("load"):
        tab.page.click("#retry")
    tab.page.wait_for_selector("text=The games could not start.")
    assert piece.name in tab.page.inner_text("#details")
    piece.write_bytes(whole)
    tab.page.click("#retry")
    tab.until("s.phase === 'menu'")
    tab.errors.clear()  # the cut script's own syntax error
