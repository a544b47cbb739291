"""Where every start begins: chooses the window, the terminal or an errand.

Each path imports only what it needs, since start-up time is mostly imports.
"""

import sys
from collections.abc import Callable, Sequence
from functools import partial

from cardgui import APP_NAME, __version__
from cardgui.catalogue import CATALOGUE
from cardgui.gui.screens.entries import Catalogue
from cardgui.launch import report
from cardgui.model.core.dealer import Dealer
from cardgui.storage.opening import Opening
from cardgui.words.terminal import ALREADY_OPEN, NO_TERMINAL

BAD_INPUT = 2
INTERRUPTED = 130


def main(
    argv: Sequence[str] | None = None,
    *,
    prepare: Callable[[], None] = lambda: None,
    catalogue: Catalogue = CATALOGUE,
) -> int:
    """Return the exit status. `prepare` runs just before anything that needs a dependency."""
    if argv is None:
        argv = sys.argv[1:]
    try:
        if argv:
            return _follow(argv, catalogue, prepare)
        return _open_window(catalogue, prepare, Opening())
    except KeyboardInterrupt:
        return INTERRUPTED


def _open_window(catalogue: Catalogue, prepare: Callable[[], None], opening: Opening) -> int:
    from cardgui.gui.shell.memory import tune_interpreter

    tune_interpreter()
    prepare()
    from cardgui.storage.folders import data_folder
    from cardgui.storage.handover import hand_over
    from cardgui.storage.lock import Lock

    lock = Lock(data_folder())
    if hand_over(lock, opening):
        report.print_aside(ALREADY_OPEN)
        return 0
    from cardgui.gui.start import run

    return run(catalogue, opening, lock)


def _follow(argv: Sequence[str], catalogue: Catalogue, prepare: Callable[[], None]) -> int:
    from cardgui.arguments import Parser, UsageError
    from cardgui.deal_input import DealInputError, parse_deal_number, read_deck_file
    from cardgui.resources import deck_file
    from cardgui.terminal import loop
    from cardgui.terminal.output import printing

    games = {
        game.listing.name: loop.TextGame(game.rules(), game.words().dialogue, prepare)
        for game in catalogue.games
    }
    words = {game.listing.name: game.words() for game in catalogue.games}
    parser = Parser(words, [room.listing.name for room in catalogue.rooms])
    try:
        request = parser.understand(argv)
        number = None if request.deal is None else parse_deal_number(request.deal)
        chosen = games.get(request.place)
        decks = chosen.rules.default_options.most_decks if chosen else 1
        stacks = () if request.deck is None else read_deck_file(deck_file(request.deck), decks)
    except (UsageError, DealInputError) as error:
        report.tell_error(str(error))
        return BAD_INPUT
    if request.errand:
        return printing(partial(_run_errand, request.errand, parser.format_help(), prepare))
    if not request.text:
        opening = Opening(request.place, number, stacks, request.coach, request.high_stakes)
        return _open_window(catalogue, prepare, opening)
    if sys.stdout is None:
        report.tell_error(NO_TERMINAL)
        return BAD_INPUT
    if chosen and request.high_stakes and (dialogue := words[request.place].high_stakes):
        chosen = chosen._replace(dialogue=dialogue)
    dealer = Dealer(number, stacks)
    return printing(partial(loop.run, list(games.values()), chosen, dealer, request.coach))


def _run_errand(flag: str, help: str, prepare: Callable[[], None]) -> int:
    if flag == "--help":
        print(help.rstrip())
        return 0
    if flag == "--version":
        print(APP_NAME, __version__)
        return 0
    if flag == "--remove-shortcut":
        from cardgui.launch.shortcut import remove_shortcut

        return remove_shortcut()
    prepare()
    if flag == "--install-shortcut":
        from cardgui.launch.shortcut import install_shortcut

        return install_shortcut()
    from cardgui.storage.export import print_history

    return print_history()
