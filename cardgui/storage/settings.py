"""The player's choices. Each is stored by itself, as JSON."""

import json
from collections.abc import Iterable
from dataclasses import asdict, replace
from typing import Any, NamedTuple

from cardgui.model.core.game import Game, Options
from cardgui.storage.plays import UnreadableGameError, read_json

# How fast time runs for animations. At "off" nothing moves at all.
SPEEDS = {"slow": 0.6, "normal": 1.0, "fast": 1.8, "off": 1.0}
LOUDEST = 100
MOST_POINTS = 32_767
# A setting is stored under its own name, unless it is here.
_STORED_AS = {"felt": "table"}


class Settings(NamedTuple):
    """The player's choices. `felt` and `back` are any text: the window knows which exist."""

    felt: str = "green"
    back: str = ""
    four_colour: bool = False
    speed: str = "normal"
    volume: int = 30
    muted: bool = False
    large_text: bool = False
    large_index: bool = False
    shows_keys: bool = False  # Always, and not only while the keyboard is in use
    coach: bool = False
    structures: bool = False
    # The window's size and place are those that it has when it is not maximised.
    window: tuple[int, int] | None = None
    position: tuple[int, int] | None = None
    maximised: bool = False
    quiz: bool = False
    language: str = ""  # The desktop's, unless it is one that we speak.
    options: str = "{}"  # As JSON: by a game's name, the options last chosen for it.
    earned: str = "{}"  # As JSON: by a game's name, what has been won for good in it.

    def options_for(self, rules: type[Game[Any]]) -> Options:
        """The options last chosen for this game, or else its usual ones."""
        try:
            return replace(rules.default_options, **self._options().get(rules.name, {}))
        except (TypeError, ValueError):
            return rules.default_options

    def with_options_of(self, game: Game[Any]) -> "Settings":
        """These settings, with this game's options remembered for the next of its kind."""
        options = self._options()
        options[game.name] = asdict(game.options.for_a_new_game())
        return self._replace(options=json.dumps(options))

    def earned_in(self, rules: type[Game[Any]]) -> dict[str, Any]:
        """What has been won for good in this game. It is no choice, so nothing resets it."""
        earned = _by_game(self.earned).get(rules.name)
        return earned if isinstance(earned, dict) else {}

    def with_earned(self, rules: type[Game[Any]], earned: dict[str, Any]) -> "Settings":
        """These settings, with this as all that has been won in that game."""
        return self._replace(earned=json.dumps(_by_game(self.earned) | {rules.name: earned}))

    def _options(self) -> dict[str, Any]:
        return _by_game(self.options)


def _by_game(stored: str) -> dict[str, Any]:
    try:
        return dict(read_json(stored, dict))
    except UnreadableGameError:
        return {}


def changes_between(old: Settings, new: Settings) -> dict[str, str]:
    """Each setting that differs, as it is to be stored."""
    return {
        _STORED_AS.get(name, name): json.dumps(value)
        for name, before, value in zip(Settings._fields, old, new, strict=True)
        if value != before
    }


def read_settings(rows: Iterable[tuple[str, str]]) -> Settings:
    """A row that is unknown or unreadable is passed over, leaving that one default."""
    values: dict[str, Any] = {}
    names = {_STORED_AS.get(name, name): name for name in Settings._fields}
    for stored_name, text in rows:
        name = names.get(stored_name)
        try:
            value = json.loads(text)
        except (TypeError, ValueError, RecursionError):
            continue
        if name and _is_valid(name, value):
            values[name] = tuple(value) if isinstance(value, list) else value
    return Settings(**values)


def _is_valid(name: str, value: object) -> bool:
    if name in ("window", "position"):
        least = 1 if name == "window" else -MOST_POINTS
        return (
            isinstance(value, list)
            and len(value) == 2
            and all(type(points) is int and least <= points <= MOST_POINTS for points in value)
        )
    if name == "speed":
        return isinstance(value, str) and value in SPEEDS
    if name == "volume":
        return type(value) is int and 0 <= value <= LOUDEST
    if isinstance(value, str) and not value.isprintable():
        return False
    return type(value) is type(Settings._field_defaults[name])
