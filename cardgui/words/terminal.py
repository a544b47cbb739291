"""The command line, and the terminal's own lines. Programs read them, so they stay in English."""

from cardgui.model.core.game import DRAW, LOSS, WIN

UNRECOGNISED = "Unrecognized input"
PLAY_AGAIN = "PLAY AGAIN? (Y/N)"
MENU_TITLE = "CARD TABLE"
WHICH_GAME = "CHOOSE A GAME (1-{games}), OR Q TO QUIT:"
RESULTS = {WIN: "YOU WIN!", LOSS: "YOU LOSE!", DRAW: "A DRAW"}

USAGE = (
    "%(prog)s [GAME] [--text] [--deal N | --deck FILE] [--coach] [--high-stakes]\n"
    "       %(prog)s --history | --install-shortcut | --remove-shortcut"
)
DESCRIPTION = "Card Table: {games}."
FLAGS = {
    "game": "{names}; without it, a menu",
    "--text": "play in the terminal, not in a window",
    "--deal": "play deal N (up to {digits} digits)",
    "--deck": "play the cards listed in FILE",
    "--coach": "show the exact odds in {coached}",
    "--high-stakes": "play High Stakes, in {staked}",
    "--history": "print the games you have finished",
    "--install-shortcut": "add Card Table to your desktop's applications",
    "--remove-shortcut": "take that shortcut away again",
    "--version": "print the version",
    "--help": "print this help",
}
BAD_USAGE = "cardgui: {fault}. See --help."
NOT_ALONE = "{flag} must be used on its own"
NO_SUCH_GAME = "there is no game called {game!r}; choose from {names}"
TWO_DEALS = "--deal and --deck each choose the cards, so give one of them, once"
NO_COACH = "--coach is for {coached}; {game} has no coach"
NO_HIGH_STAKES = "--high-stakes goes with the name of its game: {staked} --high-stakes"
SPENDS_TRY = (
    "These are the cards of the daily game of {day}. "
    "If you have not finished that game, playing them here uses up its one try."
)
TRY_NOT_NOTED = (
    "That move would use up the try of {day}, which cannot be saved now. "
    "Close Card Table's window, or play this deal there."
)
ALREADY_OPEN = "Card Table is already open. If its window has not come forward, see the task bar."
NO_TERMINAL = "--text needs a terminal. Leave it out to play in a window."
NO_STREAMS = "Card Table cannot read its input or write its output: {cause}"
