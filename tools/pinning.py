"""Holds chance and the calendar still, so that the tour shows the same things on every run."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from datetime import date, datetime, tzinfo
from importlib import import_module
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import patch

ROOT = Path(__file__).parent.parent
NOW = datetime(2027, 3, 10, 14, 30)


class _Date(date):
    @classmethod
    def today(cls) -> "_Date":
        return cls(NOW.year, NOW.month, NOW.day)


class _DateTime(datetime):
    @classmethod
    def now(cls, tz: tzinfo | None = None) -> "_DateTime":
        return cls.combine(NOW.date(), NOW.time(), tz)


def _modules_that_call(call: str) -> Iterator[str]:
    for path in (ROOT / "tools").glob("detours*.py"):
        if call in path.read_text("utf-8"):
            yield path.stem
    for path in (ROOT / "cardgui").rglob("*.py"):
        if call in path.read_text("utf-8"):
            yield ".".join(path.relative_to(ROOT).with_suffix("").parts)


@contextmanager
def pinned() -> Iterator[None]:
    """Within this it is always `NOW`, and whatever is left to chance starts from one seed.

    Every random deal is the same one, so a new stop on the tour changes no later stop's cards.
    """
    with ExitStack() as patches:
        no_chance = SimpleNamespace(urandom=bytes)  # bytes(8) is eight zeros.
        patches.enter_context(patch("cardgui.model.core.shuffles.os", no_chance))
        for name in _modules_that_call("date.today("):
            patches.enter_context(patch.object(import_module(name), "date", _Date))
        for name in _modules_that_call("datetime.now("):
            patches.enter_context(patch.object(import_module(name), "datetime", _DateTime))
        yield
