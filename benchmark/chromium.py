"""Starts the system's Chromium, and times the frames of a page."""

import shutil
import sys
from typing import NamedTuple

from playwright.sync_api import Browser, Page, Playwright

# Times each animation-frame callback, and the layout that it caused: all the page's own work.
STOPWATCH = """
window.frameCosts = [];
const request = requestAnimationFrame;
const later = (callback) => request(window.halfRate ? () => request(callback) : callback);
window.requestAnimationFrame = (callback) => later((time) => {
  const start = performance.now();
  callback(time);
  document.body.offsetHeight;
  frameCosts.push(performance.now() - start);
  if (window.capot) window.menuAt ??= start;
});
"""


class Costs(NamedTuple):
    """The first three are milliseconds in a frame."""

    median: float
    worst_percent: float  # the 99th percentile
    longest: float
    frames_a_second: float


def launch(playwright: Playwright, *flags: str) -> Browser:
    program = next(filter(None, map(shutil.which, ("chromium", "google-chrome"))), None)
    if program is None:
        sys.exit("Chromium is missing. On Debian, run: apt install chromium")
    return playwright.chromium.launch(executable_path=program, args=flags)


def frame_costs(page: Page, seconds: float) -> Costs:
    page.evaluate("frameCosts.length = 0")
    page.wait_for_timeout(seconds * 1000)
    costs = sorted(page.evaluate("frameCosts"))
    return Costs(
        costs[len(costs) // 2], costs[int(len(costs) * 0.99)], costs[-1], len(costs) / seconds
    )
