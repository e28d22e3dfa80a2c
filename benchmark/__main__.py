import argparse
from pathlib import Path

from playwright.sync_api import sync_playwright

from benchmark import games, renderers
from benchmark.chromium import launch
from web.build.server import serving
from web.build.site import build

parser = argparse.ArgumentParser(prog="./build.sh bench")
parser.add_argument("links", nargs="*", help="measure only these, such as 'game=dodge&demo=1'")
parser.add_argument("--renderers", action="store_true", help="only compare the 3D renderers")
parser.add_argument("--seed", type=int, default=2027)
parser.add_argument("--seconds", type=float, default=8, help="for each link")
parser.add_argument("--slowdown", type=float, default=1, help="slow the processor so many times")
parser.add_argument("--endurance", type=float, metavar="MINUTES", help="switch games for so long")
parser.add_argument("--out", type=Path, default=Path("dist"), help="where to build")
flags = parser.parse_args()

site = build(flags.out)
with sync_playwright() as playwright, serving(site) as address:
    browser = launch(playwright, "--enable-precise-memory-info")
    print(f"Chromium {browser.version}")
    if flags.endurance or flags.slowdown > 1:  # the governor chooses the quality
        links = flags.links or list(games.every_link(flags.seed, [""]))
    else:
        links = flags.links or list(games.every_link(flags.seed))
    everything = not (flags.links or flags.renderers or flags.endurance or flags.slowdown > 1)
    if everything:
        games.report_start(browser, site)
    if flags.endurance:
        games.report_endurance(browser, address, links, flags.endurance)
    elif not flags.renderers:
        games.report_games(browser, address, links, flags.seconds, flags.slowdown)
    if everything or flags.renderers:
        renderers.report(playwright, games.open_menu(browser, address), flags.seed)
