"""What the player is told when something is wrong with the saved data, the desktop or the game."""

from cardgui.words.phrases import phrase

UNREADABLE_GAME = phrase(
    "A saved game could not be read, so it has been kept aside. Nothing else is lost."
)
IN_USE = phrase(
    "Card Table is already open, but that window is not answering or is on another computer. "
    "You can play here, but your games in this window are not being saved."
)
LOCKED = phrase(
    "Another program is holding your saved games. Play on: they will be saved when it lets go."
)
NEWER = phrase(
    "Your saved games are from a newer version of Card Table and have been left untouched. "
    "You can play, but your games are not being saved."
)
NOT_SAVING = phrase(
    "Your games are not being saved, because {folder} cannot be written to ({cause}). "
    "You can still play."
)
NOT_READ = phrase(
    "Your saved games in {folder} cannot be read ({cause}), and have been left untouched. "
    "You can play, but nothing is saved until you start Card Table again."
)
NOT_SAVED = phrase("Not saved")
SAVED_AGAIN = phrase("Your games are being saved again.")
DAMAGED = phrase(
    "One of the two copies of your saved games was damaged, so it has been made again from the "
    "other. The damaged one has been kept as {file}."
)
KEPT = phrase(
    "The two copies of your saved games differed. One is in use, and the other has been kept "
    "as {file}."
)
WAITING_KEPT = phrase("Some of your last moves may be missing. They are still in {file}.")
AFRESH = phrase(
    "Your saved games are damaged and cannot be read, so play starts afresh. "
    "They have been kept in {folder}, as {files}."
)
NOT_DELETED = phrase(
    "The history is cleared, but {file} may still hold old games and cannot be deleted ({cause})."
)

HISTORY_NEWER = phrase("{file} is from a newer version of Card Table. Use that version to read it.")
HISTORY_DAMAGED = phrase("{file} is damaged, and there is no whole backup beside it.")
HISTORY_NOT_READ = phrase("{file} could not be read: {cause}.")
LEFT_OUT = phrase("Unreadable games left out: {count}.")

NO_DESKTOP = phrase("no desktop was found")
NO_EGL = phrase("Wayland needs a working EGL, or else XWayland")
NO_DISPLAY = phrase(
    "Card Table cannot open a window: {cause}.\n"
    "Start it from a desktop session, or play in this terminal by adding --text."
)

# SDL's dialog on Linux does not wrap lines, and would grow wider than the screen.
SORRY = phrase("Something went wrong in Card Table, and it has to close. Sorry.")
OUT_OF_MEMORY = phrase("The computer has run out of memory, so Card Table has to close.")
RESUMES = phrase("Your game is saved, and you can go on with it when you start again.")
SET_ASIDE = phrase(
    "The same game has failed before, so it has been moved to the history.\n"
    "The coach and “Behind the table” are switched off.\n"
    "You will have a new game when you start again."
)
SETTINGS_RESET = phrase("It has happened before, so the settings have been reset.")
DETAILS = phrase("The details are in {log}")
NO_LOG = phrase("No log could be written.")
