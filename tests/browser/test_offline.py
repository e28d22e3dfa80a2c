"""The hosted site with no network, and a new version over a warm cache."""

import shutil

from tests.browser.conftest import DIST
from web.build.bundle import hashed_name
from web.build.offline import installable
from web.build.server import serving
from web.build.tools import read_tree, write_tree

KEPT = "navigator.serviceWorker.controller !== null"


def deploy_another_version(folder):
    """The same site with another script, and without the files that only the old one used."""
    site = read_tree(folder)
    old = next(name for name in site if name.startswith("files/page.") and name.endswith(".js"))
    script = site.pop(old) + b"\nwindow.second = true;"
    new = hashed_name("page", ".js", script)
    site |= {new: script, "index.html": site["index.html"].replace(old.encode(), new.encode())}
    del site["offline.js"]
    shutil.rmtree(folder)
    write_tree(folder, site | installable(site))


def test_one_visit_installs_it_and_an_update_keeps_the_saves(open_tab, tmp_path):
    shutil.copytree(DIST / "site", tmp_path / "jeux")
    with serving(tmp_path) as address:
        tab = open_tab("game=dodge&seed=1", f"{address}jeux/", service_workers="allow")
        tab.until(f"s.tick > 60 && {KEPT}")
        browser = tab.page.context.new_cdp_session(tab.page)
        faults = browser.send("Page.getInstallabilityErrors")["installabilityErrors"]
        assert {fault["errorId"] for fault in faults} <= {"in-incognito"}

        deploy_another_version(tmp_path / "jeux")
        for piece in (tmp_path / "jeux/files").glob("python-*"):
            piece.unlink()  # so that the runtime can only come from the cache
        tab.reload()
        assert tab.page.evaluate("window.second")
        tab.page.evaluate("""async () => {
            const site = await navigator.serviceWorker.ready;
            await site.update();
            while (!site.waiting) await new Promise(requestAnimationFrame);
        }""")
    tab.page.goto("about:blank")
    tab.page.wait_for_timeout(1500)
    tab.visit()
    assert tab.page.evaluate("window.second")
    assert tab.python("app.profiles.saves('')['dodge'].records[''].seconds") >= 0.5
