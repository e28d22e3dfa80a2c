"""The notebook, the panels and the workshop, used as a pupil and a teacher would."""

import json
import shutil

from playwright.sync_api import expect

from tests.browser.conftest import DIST
from tests.browser.test_accessibility import faults


def open_panel(page, name):
    page.click(f"#tabs [value={name}]")


def drag(page, slider, share):
    page.locator(slider).scroll_into_view_if_needed()
    box = page.locator(slider).bounding_box()
    y = box["y"] + box["height"] / 2
    page.mouse.move(box["x"] + box["width"] - 9, y)
    page.mouse.down()
    page.mouse.move(box["x"] + box["width"] * share, y, steps=3)
    page.mouse.up()


def rewrite(page, old, new):
    """Types over a line of the editor, and runs."""
    page.click(f".cm-line:has-text('{old}')")
    page.keyboard.press("End")
    page.keyboard.press("Shift+Home")
    page.keyboard.insert_text(new)
    page.click("#actions [value=run]")


def test_a_pupil_does_the_whole_jump_lesson_from_the_zip(open_tab, unpacked):
    tab = open_tab("lesson=jump", unpacked)
    page, done = tab.page, tab.page.locator("#strip .done")

    drag(page, "#lab-impulse", 0.1)
    expect(page.locator("#lab-result")).not_to_contain_text("4.50 blocks")
    page.fill("#lab-impulse", "930")
    page.fill("#lab-gravity", "1800")
    expect(page.locator("#missions .done")).to_contain_text("exactly 6 blocks")

    page.click("text=Jump in the real game")
    tab.until("s.game === 'platformer' && s.tick > 0")
    page.fill("#type-gravity", "1200")
    page.keyboard.press("Enter")
    page.keyboard.down("Space")
    tab.until("s.player.y < 440 - 300")
    page.keyboard.up("Space")
    expect(done).to_have_count(1, timeout=20_000)

    open_panel(page, "time")
    page.click("#transport >> text=Pause")
    tab.until("s.paused")
    now = tab.state()["tick"]
    drag(page, "#rewind", 0.9)
    tab.until(f"s.paused && s.tick < {now}")
    page.click("#transport >> text=Resume")
    tab.until("!s.paused && s.player.y === 440")
    tab.press("Space")  # the keys are the game's again
    expect(done).to_have_count(2)

    open_panel(page, "notebook")
    page.click("text=Edit in the workshop")
    rewrite(page, "if hero.jump_wish and", "if hero.jump_wish")
    expect(page.locator("#verdict")).to_contain_text("A colon is missing")
    expect(page.locator(".cm-lintRange-error").first).to_contain_text("if")

    rewrite(page, "if hero.jump_wish", "while hero.grounded: pass\n    if hero.jump_wish:")
    expect(page.locator("#verdict")).to_contain_text("never ends", timeout=30_000)
    expect(page.locator(".cm-lintRange-error").first).to_contain_text("while")

    rewrite(page, "while hero.grounded", "# mended")
    tab.until("s.game === 'platformer' && s.tick > 10")
    for _jump in range(2):
        tab.hold("Space", 0.15)
    expect(done).to_have_count(3)
    page.click("text=Compare")
    expect(page.locator(".cm-deletedChunk").last).to_contain_text("and hero.ledge_grace")
    assert "if hero.jump_wish:" in tab.stored()["capot.workshop."]
    page.click("text=Restore the original")
    expect(page.locator("#verdict")).to_contain_text("real code")

    open_panel(page, "notebook")
    page.click("text=Four times as high")
    page.click("#text-learned")
    page.keyboard.type("<b>v² wasd</b>")
    tab.frames()
    assert tab.state()["player"]["x"] == 100
    tab.reload()
    expect(page.locator("#missions .done")).to_have_count(4)
    expect(page.locator("#question-0 .right")).to_contain_text("Right!")
    expect(page.locator("#text-learned")).to_have_value("<b>v² wasd</b>")
    assert json.loads(tab.stored()["capot.workshop."])["edits"] == {}


def test_nothing_loads_before_it_is_opened(open_tab):
    tab = open_tab("game=frog&seed=2", service_workers="block")
    tab.until("s.tick > 30")
    assert [url for url in tab.requests if "/later/" in url or "/notebook/" in url] == []
    open_panel(tab.page, "workshop")
    tab.page.wait_for_selector(".cm-line")
    later = {url.split("/later/")[1].partition("-")[0] for url in tab.requests if "/later/" in url}
    assert later == {"workshop"}


def test_a_lesson_can_be_read_even_if_python_never_starts(open_tab, tmp_path):
    shutil.copytree(DIST / "site", tmp_path / "site")
    next((tmp_path / "site/files").glob("python-00.*")).unlink()
    tab = open_tab(None, (tmp_path / "site").as_uri() + "/", viewport={"width": 360, "height": 700})
    tab.page.goto(f"{tab.site}index.html#lesson=grid&lang=fr")
    expect(tab.page.locator("#panel h1")).to_have_text("Le monde est une grille")
    expect(tab.page.locator("#lab-x")).to_be_disabled()
    assert tab.page.evaluate("document.documentElement.scrollWidth") == 360

    tab.page.goto(f"{tab.site}notebook/grid.fr.html")
    expect(tab.page.locator(".question")).to_have_count(3)
    assert tab.stored() == {}


def test_axe_finds_nothing_in_any_kind_of_page(open_tab):
    tab = open_tab("lesson=sound&game=dodge&seed=1&set.first_balls=0")
    page = tab.page
    for option in range(3):
        page.click(f"#question-0 button >> nth={option}")
    expect(page.locator("#question-0 .right")).to_be_visible()
    expect(page.locator("#strip li")).to_have_count(2)
    assert faults(page) == []
    for name, part in (
        ("logbook", ".totals"),
        ("request", ".blanks"),
        ("teacher", "#class button"),
    ):
        page.click(f".sections [name={name}]")
        page.wait_for_selector(part)
        assert faults(page) == []
    page.goto(f"{tab.site}notebook/sound.fr.html")
    assert faults(page) == []
