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


class Parser(argparse.ArgumentParser):
    def __init__(self, games: Mapping[str, GameWords], rooms: Sequence[str]) -> None:
        titles = ", ".join(game.dialogue.title for game in games.values())
        description = words.DESCRIPTION.format(games=titles)
        super().__init__("cardgui", words.USAGE, description, add_help=False, allow_abbrev=False)
        self._games, self._rooms = games, rooms
        coached = ", ".join(name for name, game in games.items() if game.dialogue.coach)
        self._facts = {
            "names": ", ".join([*games, *rooms]),
            "coached": coached,
            "digits": DEAL_DIGITS,
        }
        self._add("game", nargs="?", metavar="GAME")
        self._add("--text", action="store_true")
        self._add("--deal", action="append", default=[], metavar="N")
        self._add("--deck", action="append", default=[], metavar="FILE")
        self._add("--coach", action="store_true")
        for flag in "--history", "--install-shortcut", "--remove-shortcut":
            self._add(flag, action="append_const", dest="errands", const=flag)
        self._add("--version", action="store_true")
        self._add("-h", "--help", action="store_true")

    def _add(self, *names: str, **how: Any) -> None:
        self.add_argument(*names, help=words.FLAGS[names[-1]].format(**self._facts), **how)

    def error(self, message: str) -> NoReturn:
        raise UsageError(words.BAD_USAGE.format(fault=message))

    def understand(self, argv: Sequence[str]) -> Request:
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
        return Request(
            None, given.game or "", given.text, given.coach, _only(given.deal), _only(given.deck)
        )


def _only(values: list[str]) -> str | None:
    # Before Python 3.13, argparse turns the value in --deal=-- into an empty list.
    return (values[0] or "") if values else None
