"""The buttons around every table, and what a screen reader says of any screen."""

from cardgui.words.phrases import phrase, phrase_for

MENU = phrase("Menu")
CLOSE = phrase("Close")
HELP = phrase("Help")
SETTINGS = phrase("Settings")
UNMUTE = phrase("Sound on")
SOUND_OFF = phrase("Sound off.")
SOUND_ON = phrase("Sound on.")
STRUCTURES = phrase("Behind the table")
STRUCTURES_TIP = phrase("For learning to program: see the stacks, queues and lists at work.")

NEW_GAME = phrase("New game")
PLAY_AGAIN = phrase("Play again")
SAME_DEAL = phrase("Same deal")
SAME_DEAL_DETAIL = phrase("again")
CONTINUING = phrase("Continuing your game.")
GIVE_UP = phrase("Start a new game?")
GIVE_UP_FOR_DEAL = phrase("Play the chosen cards instead?")
PLAY_ON = phrase("Keep playing")
GIVING_UP = phrase("The game that you are playing will count as given up.")
ENDS_STREAK = phrase("That ends your run of wins, which stands at {streak}.")
HOW_TO_GO_ON = phrase("Press Y to play again, or Esc for the menu.")
TOO_SOON = phrase("That click came too soon.")
PRACTICE = phrase("Practice")
DECK_WAITS = phrase("Your deck is ready. The next game that you open will use it.")

BACK = phrase("Back")
BACK_DETAIL = phrase("one step")
STEP = phrase("Step")
STEP_DETAIL = phrase("forward")
PLAY = phrase_for("start the motion", "Play")
PAUSE = phrase("Pause")
AGAIN = phrase("Again")
SPEED = phrase("Speed {rate}×")
PAUSED = phrase("Paused. Step forward, or press Play to catch up.")

TURNED_ON = phrase("{control} on.")
TURNED_OFF = phrase("{control} off.")
SELECTED = phrase("{control} selected.")
KEY = phrase("Key: {key}")
UNAVAILABLE = phrase("unavailable")
ON_SCREEN = phrase("On screen")
ANNOUNCEMENTS = phrase("Announcements")
INSTRUCTIONS = phrase(
    "Tab moves between the controls. F6 reads the cards and the text, "
    "and then the arrows read them one by one. F5 repeats the news. F1 is help."
)
