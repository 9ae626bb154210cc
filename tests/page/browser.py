"""Drives headless Chromium through the DevTools protocol, over a pair of pipes."""

import base64
import json
import os
import select
import subprocess

FLAGS = [
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--remote-debugging-pipe",
]
TIMEOUT_SECONDS = 120


class Browser:
    """One tab. `events` holds what the browser has reported since the page was opened."""

    def __init__(self, program, profile_folder):
        flags = [*FLAGS, f"--user-data-dir={profile_folder}"]
        if os.geteuid() == 0:
            flags.append("--no-sandbox")  # Chromium does not start as root without it
        # Chromium reads commands from descriptor 3, and writes to 4.
        redirect = 'exec "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1'
        self.process = subprocess.Popen(
            ["sh", "-c", redirect, "-", program, *flags, "about:blank"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            bufsize=0,
        )
        self.unread = b""
        self.events = []
        self.last_id = 0
        self.session = {}
        target = self.call("Target.createTarget", url="about:blank")
        self.session = self.call("Target.attachToTarget", **target, flatten=True)
        for domain in ("Page", "Runtime", "Log", "Network"):
            self.call(f"{domain}.enable")
        self.resize(1500, 1500)

    def close(self):
        self.process.communicate(timeout=TIMEOUT_SECONDS)  # it exits when its input ends

    def receive(self):
        while b"\0" not in self.unread:
            assert select.select([self.process.stdout], [], [], TIMEOUT_SECONDS)[0], "no answer"
            chunk = self.process.stdout.read(1 << 20)
            assert chunk, "Chromium has exited"
            self.unread += chunk
        message, self.unread = self.unread.split(b"\0", 1)
        return json.loads(message)

    def call(self, method, **params):
        self.last_id += 1
        command = {"id": self.last_id, "method": method, "params": params, **self.session}
        self.process.stdin.write(json.dumps(command).encode() + b"\0")
        while (message := self.receive()).get("id") != self.last_id:
            self.events.append(message)
        assert "error" not in message, message
        return message["result"]

    def reported(self, method):
        return [event["params"] for event in self.events if event.get("method") == method]

    def resize(self, width, height):
        size = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False}
        self.call("Emulation.setDeviceMetricsOverride", **size)

    def open(self, path):
        self.events.clear()
        self.call("Page.navigate", url=path.as_uri())
        while not self.reported("Page.loadEventFired"):
            self.events.append(self.receive())

    def evaluate(self, expression):
        answer = self.call("Runtime.evaluate", expression=expression, returnByValue=True)
        assert "exceptionDetails" not in answer, answer
        return answer["result"].get("value")

    def texts(self, selector):
        nodes = f"[...document.querySelectorAll({json.dumps(selector)})]"
        return self.evaluate(f"{nodes}.map((node) => node.textContent)")

    def box(self, selector):
        """Where the first such element is, once it has been scrolled into view."""
        node = f"document.querySelector({json.dumps(selector)})"
        self.evaluate(f"{node}.scrollIntoView({{block: 'nearest'}})")
        return self.evaluate(f"{node}.getBoundingClientRect().toJSON()")

    def mouse(self, action, x, y):
        is_move = action == "Moved"
        button = {} if is_move else {"button": "left", "clickCount": 1}
        self.call("Input.dispatchMouseEvent", type=f"mouse{action}", x=x, y=y, **button)

    def click_at(self, x, y):
        for action in ("Pressed", "Released"):
            self.mouse(action, x, y)

    def click(self, selector):
        box = self.box(selector)
        self.click_at(box["x"] + min(box["width"] / 2, 40), box["y"] + box["height"] / 2)

    def press(self, key):
        self.call("Input.dispatchKeyEvent", type="keyDown", key=key)

    def screenshot(self):
        return base64.b64decode(self.call("Page.captureScreenshot")["data"])
