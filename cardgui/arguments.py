"""The command line's flags, and which of them make sense together."""

import argparse
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, NoReturn

from cardgui.model.core.deals import DEAL_DIGITS
from cardgui.words import terminal as words
from cardgui.words.game import GameWords


class UsageError(ValueError):
    """The arguments make no sense. Its text says why."""


class Request(NamedTuple):
    """`errand` is the flag, if any, that asks for something other than a game or a room."""

    errand: str | None = None
    place: str = ""
    text: bool = False
    coach: bool = False
    deal: str | None = None
    deck: str | None = None
    high_stakes: bool = False


class Parser(argparse.ArgumentParser):
    """Knows the games by their names and their words, and the rooms by their names."""

    def __init__(self, games: Mapping[str, GameWords], rooms: Sequence[str]) -> None:
        titles = ", ".join(game.dialogue.title for game in games.values())
        description = words.DESCRIPTION.format(games=titles)
        super().__init__("cardgui", words.USAGE, description, add_help=False, allow_abbrev=False)
        self._games = games
        self._rooms = rooms
        coached = ", ".join(name for name, game in games.items() if game.dialogue.coach)
        self._facts = {
            "names": ", ".join([*games, *rooms]),
            "coached": coached,
            "staked": ", ".join(name for name, game in games.items() if game.high_stakes),
            "digits": DEAL_DIGITS,
        }
        self._add("game", nargs="?", metavar="GAME")
        self._add("--text", action="store_true")
        self._add("--deal", action="append", default=[], metavar="N")
        self._add("--deck", action="append", default=[], metavar="FILE")
        self._add("--coach", action="store_true")
        self._add("--high-stakes", action="store_true")
        for flag in "--history", "--install-shortcut", "--remove-shortcut":
            self._add(flag, action="append_const", dest="errands", const=flag)
        self._add("--version", action="store_true")
        self._add("-h", "--help", action="store_true")

    def _add(self, *names: str, **how: Any) -> None:
        self.add_argument(*names, help=words.FLAGS[names[-1]].format(**self._facts), **how)

    def error(self, message: str) -> NoReturn:
        """Raise UsageError, where argparse would print the message and exit."""
        raise UsageError(words.BAD_USAGE.format(fault=message))

    def understand(self, argv: Sequence[str]) -> Request:
        """What the arguments ask for. Raises UsageError if they make no sense."""
        given = self.parse_args(argv)
        if given.help or given.version:
            return Request("--help" if given.help else "--version")
        if given.errands:
            if len(argv) > 1:
                self.error(words.NOT_ALONE.format(flag=given.errands[0]))
            return Request(given.errands[0])
        game = self._games.get(given.game)
        if given.game in self._rooms:
            if len(argv) > 1:
                self.error(words.NOT_ALONE.format(flag=given.game))
        elif given.game is not None and game is None:
            self.error(words.NO_SUCH_GAME.format(game=given.game, **self._facts))
        if len(given.deal) + len(given.deck) > 1:
            self.error(words.TWO_DEALS)
        if given.coach and game and not game.dialogue.coach:
            self.error(words.NO_COACH.format(game=given.game, **self._facts))
        if given.high_stakes and not (game and game.high_stakes):
            self.error(words.NO_HIGH_STAKES.format(**self._facts))
        return Request(
            place=given.game or "",
            text=given.text,
            coach=given.coach,
            deal=_only(given.deal),
            deck=_only(given.deck),
            high_stakes=given.high_stakes,
        )


def _only(values: list[str]) -> str | None:
    # Before Python 3.13, argparse turns the value in --deal=-- into an empty list.
    return (values[0] or "") if values else None
