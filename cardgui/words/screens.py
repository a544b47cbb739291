"""The menu, the history with its statistics, and replay."""

from bisect import bisect_left
from collections.abc import Callable
from typing import Any

from cardgui.model.core.game import DRAW, LOSS, WIN, Game
from cardgui.words.phrases import _, phrase, plural

CONTINUE = phrase("Continue")
WON = phrase("Won {won:,} of {played:,}")
FOUND = phrase("Cards found: {found:,}")
NO_SHOE_HERE = phrase("That file lists a card more than once, so it cannot be dealt at this table.")

HISTORY = phrase("History")
NEWER = phrase("Newer")
OLDER = phrase("Older")
NO_GAMES = phrase("Games that you finish will be listed here, ready to replay.")
PAGE = phrase("Games {first:,} to {last:,} of {count:,}. Choose one to replay.")
OUTCOMES = {WIN: phrase("Won"), LOSS: phrase("Lost"), DRAW: phrase("Drawn")}
ABANDONED = phrase("Abandoned")
UNREADABLE = phrase("Unreadable")
UNKNOWN_GAME = phrase("Unknown game")
PRACTICE = phrase("{result} (practice)")
REPLAY = phrase("Replay {game}")
REPLAY_TITLE = phrase("Replay: {game}")
PLAY_THIS_DEAL = phrase("Play this deal")
NO_REPLAY = phrase("This game cannot be replayed, because its saved moves are damaged.")
CLEAR = phrase("Clear history")
CLEAR_IT = phrase("Clear it")
ASK_TO_CLEAR = phrase("Clear the history?")
CLEARED = phrase("The history is cleared.")

STATISTICS = phrase("Statistics")
PLAYED = phrase("Played")
STREAK = phrase("Wins in a row")
STREAK_AND_BEST = phrase("{now} (best {best})")
NOT_COUNTED = phrase("Practice is left out. Giving up ends a run of wins.")
WIN_RATE = phrase("Win rate over time")
BEST_PLAY = phrase("– – Best play, {rate:.1%}")
HALFWAY = phrase("Halfway {rate:.1%}")
NOW = phrase("Now {rate:.1%}")


def clearing(games: int) -> str:
    """What clearing a history of so many games would cost."""
    return plural(
        "This forgets {count:,} game and its statistics for good. Any daily results go too, "
        "which ends your run of days and gives you a new try at today's game. "
        "Unfinished games and your settings are kept.",
        "This forgets {count:,} games and their statistics for good. Any daily results go too, "
        "which ends your run of days and gives you a new try at today's game. "
        "Unfinished games and your settings are kept.",
        games,
    )


def deleting(files: int, names: str) -> str:
    """That clearing also deletes so many files, with these names."""
    return plural(
        "It also deletes {count:,} file that was set aside: {names}.",
        "It also deletes {count:,} files that were set aside: {names}.",
        files,
        names=names,
    )


def games_set_aside(games: int) -> str:
    """How many games could be counted in those files."""
    return plural(
        "At least {count:,} game is kept there.", "At least {count:,} games are kept there.", games
    )


def replay_prompt(game: Game[Any], step: int, name: Callable[[str], str]) -> str:
    """The line beneath a replay at this step. `name` gives a move in words."""
    if step == len(game.steps) - 1:
        return _("The end.") if game.result else _("The game was given up here.")
    moves = game.moves
    made = bisect_left(game.moved_at, step)
    if game.moved_at[made : made + 1] == [step]:
        return _(
            "Move {n} of {all} comes next: {move}.",
            n=made + 1,
            all=len(moves),
            move=name(moves[made]),
        )
    if made:
        return _("Move {n} of {all}: {move}.", n=made, all=len(moves), move=name(moves[made - 1]))
    if game.deal.stacks:
        return _("Dealing from a stacked deck.")
    return _("Deal {number}.", number=game.deal.number)
