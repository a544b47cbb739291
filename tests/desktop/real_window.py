"""The game in a real window, met only from outside: through AT-SPI, real keys and real clicks."""

import sys

from private_desktop import PATIENCE_SECONDS, until

from cardgui.gui.shell.haste import TIME_TO_READ
from cardgui.storage.store import Store


class RealWindow:
    def __init__(self, desktop, home, arguments, env=None, program=("-m", "cardgui"), **settings):
        store = Store(home)
        usual = {"speed": "off", "volume": 0, "window": (800, 600)}
        store.save_settings(store.settings._replace(**usual | settings))
        store.close()
        self.desktop = desktop
        self.events = []
        self._read = 0
        desktop.ask("take_events")
        self.process = desktop.start(
            *(sys.executable, *program, *arguments),
            env={"CARDGUI_HOME": str(home), **(env or {})},
        )

    def _until(self, look, what):
        def look_while_running():
            assert self.process.poll() is None, "The game has ended"
            return look()

        return until(look_while_running, lambda: f"{what}, having heard {self.heard}")

    @property
    def heard(self):
        self.events += self.desktop.ask("take_events")
        news = [text for kind, text in self.events if kind == "announcement"]
        return "\n".join(news).splitlines()

    @property
    def keys_heard(self):
        self.events += self.desktop.ask("take_events")
        return [name for kind, name in self.events if kind == "key"]

    def listen(self, last):
        """What is announced next, up to the first sentence that contains `last`."""

        def look():
            fresh = self.heard[self._read :]
            return next((fresh[:n] for n, text in enumerate(fresh, 1) if last in text), None)

        sentences = self._until(look, f"to hear {last!r}")
        self._read += len(sentences)
        return sentences

    def _ask(self, question, *arguments, accept=bool):
        def look():
            answer = self.desktop.ask(question, self.process.pid, *arguments)
            return answer if answer and accept(answer) else None

        return self._until(look, (question, *arguments))

    def node(self, name, *states, role=None):
        """Wait for a control, or a node of another role, to be there and in these states."""
        return self._ask("describe", name, role, accept=lambda node: {*states} <= {*node["states"]})

    def controls(self):
        return self._ask("controls")

    def everything(self):
        """Every name and description in the window, and all that has been announced."""
        return "\n".join([*(text for row in self._ask("texts") for text in row), *self.heard])

    def reading(self, name):
        self.node(name, role="list")
        return [text for parent, text, _ in self._ask("texts") if parent == name]

    def press(self, name):
        self._ask("press", name)

    def focus(self, name):
        self._ask("focus", name)

    def xdotool(self, *arguments):
        return self.desktop.run("xdotool", *map(str, arguments))

    def take_keyboard(self):
        search = ("xdotool", "search", "--onlyvisible", "--pid", str(self.process.pid))
        self.id = self._until(lambda: self.desktop.run(*search, check=False), "for a window")
        self.xdotool("windowfocus", "--sync", self.id)

    def click(self, name):
        """A real click, at the place that AT-SPI gives."""
        x, y, width, height = self.node(name, "focusable")["place"]
        self.xdotool(
            "mousemove", x + width // 2, y + height // 2, "sleep", TIME_TO_READ, "click", 1
        )

    def quit(self):
        """SDL turns this signal into the event that closing the window sends."""
        self.process.terminate()
        return self.process.wait(PATIENCE_SECONDS)

    def close(self):
        self.desktop.stop(self.process)
