"""Playing at the terminal: the menu, game after game, and a quiet end."""

import io
import sys
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from cardgui.launch.report import print_aside
from cardgui.model.core.dealer import Dealer
from cardgui.model.core.deals import TooFewDecksError, check_decks, decks_needed
from cardgui.model.core.game import Game, Options
from cardgui.terminal.console import Console
from cardgui.terminal.daily import DailyGuard, UnnotedTryError
from cardgui.words import terminal as words
from cardgui.words.deal_input import too_few_decks
from cardgui.words.game import Dialogue

YES_OR_NO = {"Y": True, "N": False}


class TextGame(NamedTuple):
    """All that the terminal needs of a game. `prepare` makes the saved data readable."""

    rules: type[Game[Any]]
    dialogue: Dialogue
    prepare: Callable[[], None] = lambda: None


def run(games: Sequence[TextGame], chosen: TextGame | None, dealer: Dealer, coach: bool) -> int:
    """Play the chosen game, or show the menu, until the player or the input stops."""
    console = Console(sys.stdin or io.StringIO(), sys.stdout)
    try:
        if chosen:
            _sit_down(chosen, dealer, console, coach)
        else:
            _menu(games, dealer, console, coach)
    except EOFError:
        console.say([""])  # End the prompt's line.
    except UnnotedTryError as error:
        print_aside(str(error))
        return 1
    except KeyboardInterrupt:
        console.say([""])
        raise
    return 0


def _menu(games: Sequence[TextGame], dealer: Dealer, console: Console, coach: bool) -> None:
    numbered = {str(number): game for number, game in enumerate(games, 1)}
    lines = [words.MENU_TITLE, *(f"{key}: {game.dialogue.title}" for key, game in numbered.items())]
    while True:
        console.say(lines)
        game = console.ask(words.WHICH_GAME.format(games=len(numbered)), {**numbered, "Q": None})
        if game is None:
            return
        _sit_down(game, dealer, console, coach)
        dealer = Dealer()  # Decks stacked for one game mean nothing in another.


def _sit_down(game: TextGame, dealer: Dealer, console: Console, coach: bool) -> None:
    dialogue = game.dialogue if coach else game.dialogue._replace(coach=None)
    while True:
        console.say(dialogue.opening)
        options = _ask_options(game, dealer, console)
        dealt = dealer.start(game.rules, options)
        _play(dealt, dialogue, console, DailyGuard(dealt, game.prepare))
        if not console.ask(words.PLAY_AGAIN, YES_OR_NO):
            return


def _ask_options(game: TextGame, dealer: Dealer, console: Console) -> Options:
    """An answer that leaves too few decks for a stacked shoe is refused, and asked for again."""
    stacks = dealer.stacks_left()
    options = game.rules.default_options.with_enough_decks(decks_needed(stacks))
    options = replace(options, **game.dialogue.presets)
    for name, (prompt, answers) in game.dialogue.options.items():
        while True:
            options = replace(options, **{name: console.ask(prompt, answers)})
            try:
                check_decks(stacks, options.deck_count)
                break
            except TooFewDecksError as error:
                console.say([too_few_decks(error.card.code, error.times, error.decks)])
    return options


def _play(game: Game[Any], dialogue: Dialogue, console: Console, guard: DailyGuard) -> None:
    guard.warn()
    told = 0

    def tell() -> None:
        nonlocal told
        console.say(line for step in game.steps[told:] for line in dialogue.lines(step))
        told = len(game.steps)

    while not game.result:
        for move, offer in dialogue.offers.items():
            tell()
            if move in game.legal_moves() and console.ask(offer, YES_OR_NO):
                game.apply(move)
        tell()
        moves = [move for move in game.legal_moves() if move not in dialogue.offers]
        answers = {typed.upper(): move for move in moves for typed in dialogue.spellings(move)}
        advice = dialogue.coach(game.view) if dialogue.coach else []
        if answers:
            chosen = console.ask(dialogue.question(game.view), answers, advice)
            guard.note(chosen)
            game.apply(chosen)
    tell()
    if dialogue.epilogue and console.ask(*dialogue.epilogue):
        game.epilogue()
        tell()
