import argparse
import threading
from pathlib import Path

from playwright.sync_api import sync_playwright

from benchmark import games
from benchmark.chromium import launch
from web.build.server import make_server
from web.build.site import build

parser = argparse.ArgumentParser(prog="./build.sh bench")
parser.add_argument("links", nargs="*", help="measure only these, such as 'game=dodge&demo=1'")
parser.add_argument("--seed", type=int, default=2027)
parser.add_argument("--seconds", type=float, default=8, help="for each link")
parser.add_argument("--slowdown", type=float, default=1, help="slow the processor so many times")
parser.add_argument("--out", type=Path, default=Path("dist"), help="where to build")
flags = parser.parse_args()

site = build(flags.out)
with sync_playwright() as playwright, make_server(site) as server:
    threading.Thread(target=server.serve_forever, daemon=True).start()
    address = f"http://127.0.0.1:{server.server_port}/"
    browser = launch(playwright, "--enable-precise-memory-info")
    print(f"Chromium {browser.version}")
    if not flags.links:
        games.report_start(browser, site, address)
    links = flags.links or list(games.every_link(flags.seed))
    games.report_games(browser, address, links, flags.seconds, flags.slowdown)
