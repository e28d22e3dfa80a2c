"""The same start in Firefox, driven through Marionette since Playwright needs its own build."""

import shutil
import socket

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


def test_firefox_starts_plays_and_remembers(firefox, site):
    def until(condition):
        script = f"return window.capot && (s => {condition})(capot.state())"
        Wait(firefox, timeout=90).until(lambda _: firefox.execute_script(script, sandbox=None))

    firefox.navigate(f"{site}index.html#game=dodge&seed=1")
    until("s.tick > 0")
    keyboard = firefox.actions.sequence("key", "keyboard")
    keyboard.key_down(Keys.ARROW_LEFT).pause(400).key_up(Keys.ARROW_LEFT).perform()
    until("s.player.x < 480")
    firefox.refresh()
    until("JSON.parse(localStorage['capot.game.dodge.']).runs > 0")
    colour = "return [...game.getContext('2d').getImageData(480, 400, 1, 1).data]"
    assert sum(firefox.execute_script(colour, sandbox=None)[:3]) > 30
