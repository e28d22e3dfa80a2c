"""The built site in Debian's Chromium. Run `./build.sh` first."""

import os
import shutil
import zipfile
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from benchmark.chromium import launch
from tests.browser.tab import Tab
from web.build.server import serving

DIST = Path(os.environ.get("CAPOT_DIST", Path(__file__).parents[2] / "dist"))


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as running:
        yield running


@pytest.fixture(scope="session")
def chromium(playwright):
    return launch(playwright)


@pytest.fixture(scope="session")
def hosted(tmp_path_factory):
    """The site's address under a sub-path, as on GitHub Pages."""
    root = tmp_path_factory.mktemp("host")
    shutil.copytree(DIST / "site", root / "collège/jeux")
    with serving(root) as address:
        yield f"{address}coll%C3%A8ge/jeux/"


@pytest.fixture(scope="session")
def unpacked(tmp_path_factory):
    """The address of the unpacked zip."""
    folder = tmp_path_factory.mktemp("zip") / "Mes documents"
    with zipfile.ZipFile(DIST / "sous-le-capot.zip") as archive:
        archive.extractall(folder)
    return (folder / "sous-le-capot").as_uri() + "/"


@pytest.fixture(params=["hosted", "unpacked"])
def site(request):
    return request.getfixturevalue(request.param)


@pytest.fixture
def open_tab(chromium, hosted):
    """Opens tabs, each with storage of its own, and checks afterwards that they behaved."""
    tabs = []

    def opener(link="", site=hosted, script=None, **options):
        defaults = {
            "viewport": {"width": 1366, "height": 657},
            "locale": "en-GB",
            "service_workers": "block",
        }
        context = chromium.new_context(offline=site.startswith("file:"), **defaults | options)
        if script:
            context.add_init_script(script)
        tabs.append(tab := Tab(context.new_page(), site))
        if link is not None:
            tab.visit(link)
        return tab

    yield opener
    for tab in tabs:
        tab.page.context.close()
    for tab in tabs:
        assert not tab.errors, "\n".join(tab.errors)
        assert [url for url in tab.requests if not url.startswith((tab.site, "blob:"))] == []
        assert [url for url in tab.requests if url.endswith((".whl", ".zip", ".apk"))] == []
