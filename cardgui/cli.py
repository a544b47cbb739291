"""Where every start begins: chooses the window, the terminal or an errand.

Each path imports only what it needs, since start-up time is mostly imports.
"""

import errno
import os
import sys
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from cardgui import APP_NAME, __version__
from cardgui.launch import report

if TYPE_CHECKING:
    from cardgui.model.core.dealer import Dealer

FAILED, BAD_INPUT, INTERRUPTED = 1, 2, 130


def main(argv: Sequence[str] | None = None, *, prepare: Callable[[], None] = lambda: None) -> int:
    """Return the exit status. `prepare` runs just before anything that needs a dependency."""
    argv = sys.argv[1:] if argv is None else argv
    try:
        return _follow(argv, prepare) if argv else _open_window(prepare)
    except KeyboardInterrupt:
        return INTERRUPTED


def _open_window(
    prepare: Callable[[], None],
    place: str = "",
    dealer: "Dealer | None" = None,
    coach: bool = False,
) -> int:
    from cardgui.gui.shell.lean_pygame import import_pygame
    from cardgui.gui.shell.memory import tune_interpreter

    tune_interpreter()  # Before the imports, which make much that is not garbage.
    prepare()
    import_pygame()
    from cardgui.catalogue import CATALOGUE
    from cardgui.gui.start import run
    from cardgui.model.core.dealer import Dealer

    return run(CATALOGUE, place, dealer or Dealer(), coach)


def _follow(argv: Sequence[str], prepare: Callable[[], None]) -> int:
    from cardgui.arguments import Parser, UsageError
    from cardgui.catalogue import CATALOGUE, GAMES
    from cardgui.deal_input import DealInputError, parse_deal_number, read_deck_file
    from cardgui.model.core.dealer import Dealer
    from cardgui.terminal import loop
    from cardgui.words.terminal import NO_TERMINAL

    games = {game.listing.name: game.words() for game in GAMES}
    parser = Parser(games, [room.listing.name for room in CATALOGUE.rooms])
    try:
        request = parser.understand(argv)
        dealer = Dealer(
            None if request.deal is None else parse_deal_number(request.deal),
            () if request.deck is None else read_deck_file(request.deck),
        )
    except (UsageError, DealInputError) as error:
        return _fail(str(error), BAD_INPUT)
    if request.errand:
        return _printing(lambda: _run_errand(request.errand, parser.format_help(), prepare))
    if not request.text:
        return _open_window(prepare, request.place, dealer, request.coach)
    if sys.stdout is None:
        return _fail(NO_TERMINAL, BAD_INPUT)
    return _printing(
        lambda: loop.run(games.values(), games.get(request.place), dealer, request.coach)
    )


def _run_errand(flag: str | None, help: str, prepare: Callable[[], None]) -> int:
    if flag in ("--help", "--version"):
        print(help.rstrip() if flag == "--help" else f"{APP_NAME} {__version__}")
        return 0
    if flag != "--remove-shortcut":
        prepare()
    if flag == "--history":
        from cardgui.storage.export import print_history

        return print_history()
    from cardgui.launch.shortcut import install_shortcut, remove_shortcut

    return install_shortcut() if flag == "--install-shortcut" else remove_shortcut()


def _printing(action: Callable[[], int]) -> int:
    """Run something that prints, to a reader who may leave or a disk that may fill."""
    from cardgui.words.terminal import NO_STREAMS

    try:
        try:
            return action()
        finally:
            print(end="", flush=True)
    except OSError as error:
        # Python flushes once more as it exits, and would complain of the same fault.
        with open(os.devnull, "w") as nowhere:
            os.dup2(nowhere.fileno(), sys.stdout.fileno())
        if error.errno in (errno.EPIPE, errno.EINVAL):  # A closed pipe; Windows says EINVAL.
            return 0
        return _fail(NO_STREAMS.format(cause=error), FAILED)


def _fail(message: str, status: int) -> int:
    report.tell_error(message)
    return status
