"""A browser tab showing the games, handled as a player would."""

import json

FIND_APP = """import gc
if "app" not in globals():
    gc.unfreeze()
    app = next(o for o in gc.get_objects() if type(o).__name__ == "App")
"""


class Tab:
    def __init__(self, page, site):
        self.page, self.site = page, site
        self.requests, self.errors = [], []
        page.on("request", lambda request: self.requests.append(request.url))
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", self._note)

    def _note(self, message):
        if self.errors or "Traceback" in message.text:
            self.errors.append(message.text)

    def visit(self, link=""):
        self.page.goto(f"{self.site}index.html#{link}")
        self._started()

    def reload(self):
        self.page.reload()
        self._started()

    def _started(self):
        self.page.wait_for_selector("#loading[hidden], #failure:not([hidden])", state="attached")
        assert self.page.text_content("#details") == ""

    def state(self):
        return self.page.evaluate("capot.state()")

    def until(self, condition, seconds=60):
        """Waits for a JavaScript condition on the state, `s`."""
        check = f"window.capot && (s => {condition})(capot.state())"
        self.page.wait_for_function(check, polling=100, timeout=seconds * 1000)

    def frames(self, count=3):
        self.page.evaluate(
            f"async () => {{ for (let n = {count}; n--;) await new Promise(requestAnimationFrame)}}"
        )

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
            self.frames()

    def hold(self, key, seconds):
        self.page.keyboard.down(key)
        self.page.wait_for_timeout(seconds * 1000)
        self.page.keyboard.up(key)

    def place(self, x, y):
        """Where a pixel of the game is on the page."""
        box = self.page.locator("canvas#game").bounding_box()
        return box["x"] + x * box["width"] / 960, box["y"] + y * box["height"] / 540

    def click(self, x, y):
        self.page.mouse.click(*self.place(x, y))
        self.frames()

    def python(self, expression):
        """The value of a Python expression, which can use the shell as `app`."""
        code = f"{FIND_APP}import json; json.dumps({expression})"
        return json.loads(self.page.evaluate("code => capot.pyodide.runPython(code)", code))

    def screen(self):
        """The name of the screen on top, such as "Pause"."""
        return self.python("type(app.screens[-1]).__name__")

    def until_screen(self, name, seconds=60):
        for _attempt in range(seconds * 5):
            if self.screen() == name:
                return
            self.page.wait_for_timeout(200)
        raise TimeoutError(f"{name} never came; {self.screen()} is on top")

    def stored(self):
        return self.page.evaluate("({...localStorage})")
