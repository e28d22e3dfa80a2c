"""WCAG 2.2 AA, as far as a program can tell."""

import pytest

from web.build.downloads import npm_package

AUDIT = """async () => {
  const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
  const { violations } = await axe.run({ runOnly: tags });
  return violations.flatMap((rule) => rule.nodes.map((node) => `${rule.id}: ${node.html}`));
}"""


def faults(page):
    if not page.evaluate("'axe' in window"):
        page.add_script_tag(path=npm_package("axe-core", "4.14.2") / "axe.min.js")
    return page.evaluate(AUDIT)


@pytest.mark.parametrize("width", [1366, 390])
def test_axe_finds_nothing_in_any_panel(open_tab, width):
    tab = open_tab("game=frog&seed=1", viewport={"width": width, "height": 700})
    tab.until("s.tick > 0")
    if tab.page.is_hidden("#inspector"):
        tab.page.click("#hood")
    tabs = tab.page.locator("#tabs button")
    tabs.first.wait_for()
    for number in range(tabs.count()):
        tabs.nth(number).click()
        tab.frames(30)
        assert faults(tab.page) == []
        assert tab.page.evaluate("document.documentElement.scrollWidth") <= width


def test_tab_leaves_the_game_and_escape_comes_back(open_tab):
    tab = open_tab("game=frog&seed=1", reduced_motion="reduce")
    tab.until("s.tick > 0")
    tab.press("Tab")
    assert tab.page.evaluate("document.activeElement.id") == "hood"
    tab.press("Escape")
    assert tab.page.evaluate("document.activeElement.id") == "game"
    assert not tab.state()["paused"]
    assert tab.python("app.host.calm")
