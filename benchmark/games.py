"""Start-up time, download size, memory and frame cost, for every registered game."""

import gzip
import statistics
import time
from collections.abc import Iterator, Sequence
from itertools import cycle
from pathlib import Path

from playwright.sync_api import Browser, Page, ViewportSize

from benchmark.chromium import STOPWATCH, frame_costs
from game.games import CARDS
from game.shell.loader import load
from web.build.offline import worth_keeping
from web.build.tools import read_tree

CHROMEBOOK: ViewportSize = {"width": 1366, "height": 657}  # the live values open at this width
LOAD = """async (link) => {
  location.hash = "";
  while (capot.state().game) await new Promise(requestAnimationFrame);
  const start = performance.now();
  location.hash = link;
  while (!(capot.state().tick > 0)) await new Promise(requestAnimationFrame);
  return performance.now() - start;
}"""
QUALITY = "capot.state().watch.Loop?.Quality ?? ''"
MEMORY = "(capot.pyodide._module.HEAPU8.length + performance.memory.totalJSHeapSize) / 1e6"


def every_link(seed: int, qualities: Sequence[str] = ("&quality=2", "&quality=0")) -> Iterator[str]:
    """Each map of each game, and each situation that a game declares, played by its pilot."""
    for name, card in CARDS.items():
        game = load(name)
        places = [f"&map={board}" for board in card.maps] or [""]
        places += [f"&start={situation}" for situation in game.situations]
        for place in places:
            for quality in qualities if game.has_quality else ("",):
                yield f"game={name}{place}{quality}&seed={seed}&demo=1"


def open_menu(browser: Browser, address: str) -> Page:
    page = browser.new_page(viewport=CHROMEBOOK, service_workers="block")
    page.add_init_script(STOPWATCH)
    page.goto(address)
    page.wait_for_function("window.menuAt", polling=200, timeout=120_000)
    return page


def first_visit(site: Path) -> int:
    """Bytes sent, counting what is fetched in the background to work offline."""
    return sum(len(gzip.compress(data, 6)) for data in worth_keeping(read_tree(site)).values())


def report_start(browser: Browser, site: Path) -> None:
    address = (site / "index.html").resolve().as_uri()  # a server would take one of the cores
    starts = []
    for _visit in range(5):
        page = open_menu(browser, address)
        starts.append(page.evaluate("menuAt"))
        page.close()
    print(f"First visit: {first_visit(site) / 1e6:.2f} MB, gzipped")
    print(f"Live menu after {statistics.median(starts):.0f} ms (median of five cold starts)\n")


def report_games(
    browser: Browser, address: str, links: list[str], seconds: float, slowdown: float
) -> None:
    print("| Link | Load, ms | Frame, ms | 99th percentile | Longest | Frames/s | Quality | MB |")
    print("|---|" + "--:|" * 7)
    for link in links:
        page = open_menu(browser, address)
        throttle = page.context.new_cdp_session(page)
        throttle.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
        loading = page.evaluate(LOAD, link)
        # Quality 0 is for machines that show 30 frames a second, and so have four ticks in each.
        page.evaluate("half => window.halfRate = half", "quality=0" in link)
        page.wait_for_timeout(2000 if slowdown == 1 else 8000)  # the governor drops a level in 2 s
        costs = " | ".join(f"{cost:.1f}" for cost in frame_costs(page, seconds))
        quality, memory = page.evaluate(QUALITY), page.evaluate(MEMORY)
        print(f"| `{link}` | {loading:.0f} | {costs} | {quality} | {memory:.0f} |", flush=True)
        page.close()


def report_endurance(browser: Browser, address: str, links: list[str], minutes: float) -> None:
    """Goes from game to game in one page, and gives the memory after each round of them all."""
    page, start = open_menu(browser, address), time.monotonic()
    for link in cycle(links):
        page.evaluate(LOAD, link)
        page.wait_for_timeout(4000)
        spent = (time.monotonic() - start) / 60
        if link == links[-1] or spent > minutes:
            print(f"After {spent:.0f} min: {page.evaluate(MEMORY):.0f} MB", flush=True)
        if spent > minutes:
            break
