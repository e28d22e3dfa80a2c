"""Start-up time, download size, memory and frame cost, for every registered game."""

import gzip
import statistics
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import Browser, Page, ViewportSize

from benchmark.chromium import STOPWATCH, frame_costs
from game.games import CARDS
from game.shell.loader import load

CHROMEBOOK: ViewportSize = {
    "width": 1366,
    "height": 657,
}  # wide enough for the live values to be open
LOAD = """async (link) => {
  const start = performance.now();
  location.hash = link;
  while (!(capot.state().tick > 0)) await new Promise(requestAnimationFrame);
  return performance.now() - start;
}"""
MEMORY = "(capot.pyodide._module.HEAPU8.length + performance.memory.totalJSHeapSize) / 1e6"


def every_link(seed: int) -> Iterator[str]:
    """Each map of each game, and each situation that a game declares, played by its pilot."""
    for name, card in CARDS.items():
        game = load(name)
        places = [f"&map={board}" for board in card.maps] or [""]
        places += [f"&start={situation}" for situation in game.situations]
        for place in places:
            for quality in ("&quality=2", "&quality=0") if game.has_quality else ("",):
                yield f"game={name}{place}{quality}&seed={seed}&demo=1"


def open_menu(browser: Browser, address: str) -> Page:
    page = browser.new_page(viewport=CHROMEBOOK, service_workers="block")
    page.add_init_script(STOPWATCH)
    page.goto(address)
    page.wait_for_function("window.menuAt", polling=200, timeout=120_000)
    return page


def report_start(browser: Browser, site: Path, address: str) -> None:
    files = [site / "index.html", *(site / "files").iterdir()]
    size = sum(len(gzip.compress(file.read_bytes(), 6)) for file in files)
    starts = []
    for _visit in range(5):
        page = open_menu(browser, address)
        starts.append(page.evaluate("menuAt"))
        page.close()
    print(f"First visit: {size / 1e6:.2f} MB, gzipped")
    print(f"Live menu after {statistics.median(starts):.0f} ms (median of five cold starts)\n")


def report_games(
    browser: Browser, address: str, links: list[str], seconds: float, slowdown: float
) -> None:
    print("| Link | Load, ms | Frame, ms | 99th percentile | Longest | Memory, MB |")
    print("|---|--:|--:|--:|--:|--:|")
    for link in links:
        page = open_menu(browser, address)
        throttle = page.context.new_cdp_session(page)
        throttle.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
        loading = page.evaluate(LOAD, link)
        page.wait_for_timeout(1000)
        costs = " | ".join(f"{cost:.1f}" for cost in frame_costs(page, seconds))
        print(f"| `{link}` | {loading:.0f} | {costs} | {page.evaluate(MEMORY):.0f} |", flush=True)
        page.close()
