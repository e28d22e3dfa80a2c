"""The command line, a real window, and installing outside the checkout."""

import json
import os
import re
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path
from urllib.request import urlopen

import pygame
import pytest

ROOT = Path(__file__).parent.parent
MAIN = (sys.executable, ROOT / "main.py")
DEMO = ("--headless", "--game", "dodge", "--demo", "--seed", "3")


def run(*command, **options):
    return subprocess.run(command, capture_output=True, text=True, check=True, **options).stdout


@contextmanager
def running(*command, **options):
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **options) as process:
        try:
            yield process
        finally:
            process.kill()


def test_a_headless_run_prints_its_state_and_touches_no_save(tmp_path):
    options = {"env": os.environ | {"XDG_DATA_HOME": str(tmp_path)}}
    plain = run(*MAIN, *DEMO, "--ticks", "601", **options)
    drawn = run(*MAIN, *DEMO, "--ticks", "601", "--screenshot", tmp_path / "shot.png", **options)
    state = json.loads(plain.splitlines()[-1])
    assert list(state) == ["game", "phase", "tick", "paused", "hash", "player", "watch"]
    assert (state["game"], state["phase"], state["tick"]) == ("dodge", "play", 601)
    assert state["hash"] == json.loads(drawn)["hash"]
    assert [path.name for path in tmp_path.iterdir()] == ["shot.png"]
    assert pygame.image.load(tmp_path / "shot.png").size == (960, 540)


def test_a_headless_run_stops_at_the_end_of_the_game():
    assert json.loads(run(*MAIN, "--headless", "--game", "dodge"))["phase"] == "lost"


def test_a_bad_flag_is_named():
    done = subprocess.run([*MAIN, "--game", "pong"], capture_output=True, text=True)
    assert done.returncode == 2
    assert "game=pong" in done.stderr


def test_a_real_window_takes_keys_and_saves(tmp_path):
    with running("Xvfb", "-displayfd", "1", "-screen", "0", "960x540x24") as server:
        display = f":{server.stdout.readline().strip()}"
        env = os.environ | {
            "DISPLAY": display,
            "SDL_VIDEODRIVER": "x11",
            "XDG_DATA_HOME": str(tmp_path),
        }
        with running(*MAIN, "--game", "dodge", env=env):
            save, deadline = tmp_path / "sous-le-capot/capot.game.dodge..json", time.time() + 60
            while not save.exists() and time.time() < deadline:  # play, then pause, which saves
                run(
                    "xdotool",
                    "mousemove",
                    "900",
                    "20",
                    "key",
                    "Return",
                    "sleep",
                    "1",
                    "key",
                    "p",
                    env=env,
                )
                time.sleep(0.3)
            assert json.loads(save.read_text())["records"][""]["seconds"] > 0


@pytest.mark.parametrize("route", ["wheel", "git"])
def test_an_install_outside_the_checkout_plays_and_serves(route, tmp_path):
    uv, source = (sys.executable, "-m", "uv"), tmp_path / "source"
    shutil.copytree(ROOT, source, ignore=shutil.ignore_patterns(".*", "dist", "__pycache__"))
    if route == "wheel":
        run(*uv, "build", "--wheel", "--python", sys.executable, "--out-dir", tmp_path, source)
        address = next(tmp_path.glob("*.whl")).as_uri()
    else:
        git = ("git", "-C", source, "-c", "user.name=Test", "-c", "user.email=test@example.org")
        for step in (["init"], ["add", "."], ["commit", "-m", "Test"]):
            run(*git, *step)
        address = f"git+{source.as_uri()}"
    run(*uv, "venv", "--python", sys.executable, tmp_path / "venv")
    run(*uv, "pip", "install", "--python", tmp_path / "venv", f"sous-le-capot[web] @ {address}")
    shutil.rmtree(source)

    command = tmp_path / "venv/bin/sous-le-capot"
    run(
        command,
        *DEMO[1:],
        "--ticks",
        "30",
        "--lang",
        "fr",
        "--screenshot",
        "shot.png",
        cwd=tmp_path,
    )
    assert (tmp_path / "shot.png").stat().st_size > 10_000
    with running(command, "serve", "--port", "0", "--out", "built", cwd=tmp_path) as server:
        site = re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0]
        with urlopen(site) as page:
            piece = re.search(r"files/games-[\w.]+", page.read().decode())[0]
        with urlopen(site + piece) as script:
            assert len(script.read()) > 100_000
