"""Names stay text in the game, in the panels and in every file."""

import csv
import io
import json

from tests.browser.tab import FIND_APP

NAMES = ("Zoë", "<b>x</b>", "=1+1")
# Notes every text that is drawn in the picture.
READ_THE_PICTURE = """
from game.render import text
drawn, draw = set(), text.rendered
text.rendered = lambda words, *rest: drawn.add(words) or draw(words, *rest)
"""


def download(tab, label):
    with tab.page.expect_download() as coming:
        tab.page.click(f"#panel >> text={label}")
    return coming.value


def test_awkward_names_stay_text_everywhere(open_tab, tmp_path):
    tab = open_tab()
    tab.page.evaluate("code => void capot.pyodide.runPython(code)", FIND_APP + READ_THE_PICTURE)
    for number, name in enumerate(NAMES):
        tab.page.evaluate("location.hash = 'lesson=loop'")
        tab.page.wait_for_selector("#text-learned")
        tab.click(840, 46)
        tab.click(200, 410)
        tab.page.keyboard.insert_text(name)
        tab.press("Enter")
        tab.page.fill("#text-learned", name)
        tab.page.evaluate("location.hash = 'game=dodge&seed=1&lesson=logbook'")
        tab.page.wait_for_selector(".note")
        assert tab.page.inner_text("#panel h1") == f"Logbook of {name}"
        assert tab.page.inner_text(".note").endswith(name)

        tab.page.evaluate("location.hash = 'game=dodge&seed=1'")
        tab.until("s.tick > 0 && !capot.pyodide.runPython('app.play.world.practice')")
        tab.python("[app.play.advance(9999), drawn.clear()]")
        tab.until_screen("Result")
        tab.frames()
        assert set(NAMES[: number + 1]) <= set(tab.python("list(drawn)"))

        tab.page.click("#tabs >> text=Saved data")
        file = download(tab, "Save my work to a file")
        assert set(file.suggested_filename).isdisjoint("<>/=+")
        file.save_as(path := tmp_path / f"{number}.json")
        assert json.loads(path.read_bytes())["name"] == name
    ranking = tab.page.inner_text(".ranking")
    assert all(name in ranking for name in NAMES)

    tab.page.evaluate("location.hash = 'lesson=teacher'")
    with tab.page.expect_file_chooser() as chooser:
        tab.page.click("text=Open pupils' files")
    chooser.value.set_files(sorted(tmp_path.glob("*.json")))
    tab.page.wait_for_selector("table.class")
    assert sorted(tab.page.locator("table.class th[scope=row]").all_inner_texts()) == sorted(NAMES)
    sheet = download(tab, "Export as CSV").path().read_text(encoding="utf-8-sig")
    cells = {(row[0], row[-2]) for row in list(csv.reader(io.StringIO(sheet)))[1:] if row[-2]}
    assert cells == {("Zoë", "Zoë"), ("'<b>x</b>", "'<b>x</b>"), ("'=1+1", "'=1+1")}
