"""Nothing is lost, whatever happens to the page or its storage."""

import json
from pathlib import Path

from tests.browser.tab import Tab

DODGE = "game=dodge&seed=1"
FILL = """
for (let size = 1 << 22; size >= 1; size >>= 1) {
  try { localStorage[`other.${size}`] = "x".repeat(size); } catch {}
}
"""


def saved(tab):
    return json.loads(tab.stored()["capot.game.dodge."])


def test_two_tabs_add_to_each_other_and_closing_one_saves_its_run(open_tab):
    one = open_tab(DODGE)
    other = Tab(one.page.context.new_page(), one.site)
    other.visit(DODGE)
    other.until("s.tick > 60")
    other.page.close(run_before_unload=True)
    one.until("s.tick > 0")
    one.press("Escape")
    one.page.wait_for_function("JSON.parse(localStorage['capot.game.dodge.']).runs === 2")
    assert saved(one)["records"][""]["seconds"] >= 0.5


def test_full_storage_is_told_and_the_work_can_still_be_downloaded(open_tab):
    tab = open_tab(DODGE, script=FILL)
    tab.until("s.tick > 60")
    tab.press("Escape")
    tab.until_screen("Dialog")
    with tab.page.expect_download() as download:
        tab.press("ArrowRight", "Enter")
    work = json.loads(download.value.path().read_bytes())
    assert work["games"]["dodge"]["records"][""]["seconds"] >= 0.5


def test_damaged_and_newer_saves_are_announced_and_can_be_downloaded(open_tab):
    texts = {"capot.game.dodge.": '{"version":1,"ru', "capot.game.frog.": '{"version":99}'}
    tab = open_tab(script=f"Object.assign(localStorage, {json.dumps(texts)})")
    assert "newer version" in tab.python("app.screens[-1].text")
    tab.press("Enter")
    assert "damaged" in tab.python("app.screens[-1].text")
    with tab.page.expect_download() as download:
        tab.press("ArrowRight", "Enter")
    assert set(json.loads(download.value.path().read_bytes()).values()) == set(texts.values())


def test_denied_storage_and_a_bad_link_are_explained_and_play_goes_on(open_tab):
    deny = "Object.defineProperty(window, 'localStorage', {get() { throw new DOMException('no') }})"
    tab = open_tab("game=pong", script=deny)
    for words in ("switched off", "game=pong"):
        assert words in tab.python("app.screens[-1].text")
        tab.press("Enter")
    tab.page.evaluate("location.hash = 'game=dodge&seed=1'")
    tab.until("s.tick > 30")


def test_a_file_from_notepad_opens_and_others_are_refused_by_name_and_cause(open_tab):
    tab = open_tab(viewport={"width": 1250, "height": 900}, device_scale_factor=1.5)

    def open_file(name, data):
        with tab.page.expect_file_chooser() as chooser:
            tab.click(360, 507)
        chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": data})
        tab.until_screen("Dialog")
        return tab.python("app.screens[-1].text")

    for name, data, cause in (
        ("other.json", b'{"name": "x"}', "It is not a Sous le capot file."),
        ("huge.json", b" " * 6_000_000, "It is larger than 5 MB."),
        ("deep.json", b"[" * 1_000_000, "Its data is nested too deeply."),
    ):
        assert open_file(name, data) == f"{name}: {cause}"
        tab.press("Enter")
    assert tab.stored() == {}

    work = json.loads((Path(__file__).parents[1] / "fixtures/profile-v1.json").read_bytes())
    text = json.dumps(work, indent=2, ensure_ascii=False).replace("\n", "\r\n")
    open_file("work.txt", text.encode("utf-8-sig"))
    tab.press("ArrowRight", "Enter")
    assert tab.python("[app.player, sorted(app.profiles.saves(app.player))]") == [
        work["name"],
        sorted(work["games"]),
    ]
