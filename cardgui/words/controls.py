"""The buttons around every table, and what a screen reader says of any screen."""

from cardgui.words.phrases import phrase, phrase_for

MENU, CLOSE = phrase("Menu"), phrase("Close")
HELP, SETTINGS, UNMUTE = phrase("Help"), phrase("Settings"), phrase("Unmute")
SOUND_OFF, SOUND_ON = phrase("Sound off."), phrase("Sound on.")
STRUCTURES = phrase("Structures")

NEW_GAME = phrase("New game")
PLAY_AGAIN = phrase("Play again")
SAME_DEAL, SAME_DEAL_DETAIL = phrase("Same deal"), phrase("again")
NO_THANKS, NO_THANKS_DETAIL = phrase("No thanks"), phrase("back to the menu")
CONTINUING = phrase("Continuing your game.")
GIVE_UP = phrase("Start a new game?")
GIVING_UP = phrase("The game in progress will go into the history as abandoned.")
ENDS_STREAK = phrase("That ends your winning streak of {streak}.")
HOW_TO_GO_ON = phrase("Press Y to play again, or Esc for the menu.")
PRACTICE = phrase("Practice")
DECK_WAITS = phrase("The deck is stacked. The next game that you open will use it.")

BACK, BACK_DETAIL = phrase("Back"), phrase("one step")
STEP, STEP_DETAIL = phrase("Step"), phrase("forward")
PLAY, PAUSE, AGAIN = phrase_for("start the motion", "Play"), phrase("Pause"), phrase("Again")
SPEED = phrase("Speed {rate}×")
PAUSED = phrase("Paused. Step forward, or press Play to catch up.")

TURNED_ON, TURNED_OFF = phrase("{control} on."), phrase("{control} off.")
SELECTED = phrase("{control} selected.")
UNAVAILABLE = phrase("unavailable")
ON_SCREEN, ANNOUNCEMENTS = phrase("On screen"), phrase("Announcements")
INSTRUCTIONS = phrase(
    "Tab moves between the controls. F6 reads the cards and the text, "
    "and then the arrows read them one by one. F1 is help."
)
