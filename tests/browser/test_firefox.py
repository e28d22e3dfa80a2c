"""The same start in Firefox, driven through Marionette since Playwright needs its own build."""

import shutil
import socket
from functools import partial

import pytest
from marionette_driver import Wait
from marionette_driver.keys import Keys
from marionette_driver.marionette import Marionette


@pytest.fixture
def firefox(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    folder = str(tmp_path)
    program = shutil.which("firefox-esr")
    driver = Marionette(bin=program, port=port, headless=True, workspace=folder, gecko_log=folder)
    driver.start_session()
    yield driver
    driver.quit()
    driver.cleanup()


def wait_for(firefox, condition):
    script = f"return window.capot && (s => {condition})(capot.state())"
    Wait(firefox, timeout=90).until(lambda _: firefox.execute_script(script, sandbox=None))


def test_firefox_starts_plays_and_remembers(firefox, site):
    until = partial(wait_for, firefox)
    firefox.navigate(f"{site}index.html#game=dodge&seed=1")
    until("s.tick > 0")
    keyboard = firefox.actions.sequence("key", "keyboard")
    keyboard.key_down(Keys.ARROW_LEFT).pause(400).key_up(Keys.ARROW_LEFT).perform()
    until("s.player.x < 480")
    firefox.refresh()
    until("JSON.parse(localStorage['capot.game.dodge.']).runs > 0")
    colour = "return [...game.getContext('2d').getImageData(480, 400, 1, 1).data]"
    assert sum(firefox.execute_script(colour, sandbox=None)[:3]) > 30


def test_a_replay_from_chromium_ends_on_the_same_world(firefox, open_tab, hosted):
    tab = open_tab("game=circuit&start=drift&seed=4&quality=0")
    tab.until("s.tick > 0")
    tab.page.click("#tabs [value=time]")
    tab.hold("ArrowUp", 1)
    tab.page.click("#transport [value=pause]")
    tab.until("s.paused")
    with tab.page.expect_download() as download:
        tab.page.click("text=Save this run")
    digest = tab.state()["hash"]
    tab.page.goto("about:blank")

    firefox.navigate(f"{hosted}index.html#quality=0")
    wait_for(firefox, "s.phase === 'menu'")
    firefox.execute_script("document.getElementById('files').hidden = false")
    firefox.find_element("id", "files").send_keys(str(download.value.path()))
    wait_for(firefox, f"s.paused && s.hash === '{digest}'")
