"""Our renderer beside three.js without a GPU, and beside sorted `pygame.draw.polygon`."""

import json
import shutil
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
from playwright.sync_api import Page, Playwright

from benchmark import landscape
from benchmark.chromium import launch
from game.render.three.mesh import RGB, Paint
from web.build.downloads import npm_package
from web.build.server import serving

THREE = "0.188.0"
SIZES = ((640, 360), (960, 540))
NO_GPU = ("--use-angle=swiftshader", "--enable-unsafe-swiftshader")


def report(playwright: Playwright, ours: Page, seed: int) -> None:
    """`ours` shows the built site."""
    ours.evaluate("() => { requestAnimationFrame = () => {} }")  # the menu would slow the peers
    run_python = "code => capot.pyodide.runPython(code)"
    ours.evaluate(run_python, Path(landscape.__file__).read_text(encoding="utf-8"))
    with TemporaryDirectory() as folder, serving(Path(folder)) as address:
        shutil.copytree(npm_package("three", THREE) / "build", Path(folder, "three/build"))
        shutil.copy(Path(__file__).with_name("three.html"), folder)
        theirs = launch(playwright, *NO_GPU).new_page()
        theirs.goto(f"{address}three.html")
        theirs.wait_for_function("window.timeThree !== undefined")

        print("\n| Triangles | Size | Look | Ours, ms | three.js | draw.polygon | Ours, desktop |")
        print("|--:|---|---|--:|--:|--:|--:|")
        for scenery, size, textured in product((1, 10), SIZES, (False, True)):
            case = (seed, scenery, size)
            scene = _for_three(*case, textured)
            for _warming_up_then_timed in range(2):
                own = ours.evaluate(run_python, f"time_ours{(*case, textured)}")
                three = theirs.evaluate("text => timeThree(JSON.parse(text))", json.dumps(scene))
            polygons = None if textured else ours.evaluate(run_python, f"time_polygons{case}")
            peers = [f"{ms:.1f} ({ms / own:.2f}×)" if ms else "" for ms in (three, polygons)]
            print(
                f"| {np.size(scene['faces']) // 3:,} | {size[0]}×{size[1]} "
                f"| {'textured, lit, fogged' if textured else 'flat'} | {own:.1f} "
                f"| {' | '.join(peers)} | {landscape.time_ours(*case, textured):.1f} |",
                flush=True,
            )


def _for_three(seed: int, scenery: int, size: tuple[int, int], textured: bool) -> dict[str, Any]:
    mesh = landscape.landscape(seed, scenery, Paint())
    colours = np.zeros((len(mesh.points), 3), int)
    colours[mesh.faces] = mesh.looks[:, None, RGB]
    return {
        "points": mesh.points.ravel().tolist(),
        "faces": mesh.faces.ravel().tolist(),
        "colours": colours.ravel().tolist(),
        "eyes": [landscape.eye(frame) for frame in range(landscape.FRAMES)],
        "target": landscape.TARGET,
        "sight": landscape.SIGHT,
        "width": size[0],
        "height": size[1],
        "textured": textured,
    }
