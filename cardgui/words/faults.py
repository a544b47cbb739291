"""What the player is told when something is wrong with the saved data, the desktop or the game."""

from cardgui.words.phrases import phrase, plural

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
NOT_REPAIRED = phrase(
    "The file of saved games in {folder} is damaged, and cannot be repaired yet ({cause}). "
    "It has been left as it is, and the repair will be tried again. "
    "Until then games may be missing from the history, and new ones may not be saved."
)
MOVED = phrase(
    "The folder of saved games is now called {new}, and your games are being saved there. "
    "Call it {old} again before the next start, or they will not be found."
)
VANISHED = phrase("Your saved games had gone from {folder}, so they have been put there again.")
KEPT = phrase(
    "{name} held games that are not in your history, so it has been kept as {file}. "
    "It is in the folder of saved games."
)
BACKUP_DAMAGED = phrase(
    "The backup of your saved games was damaged, so a new one is being made. "
    "The old one has been kept as {file}."
)
NO_BACKUP = phrase("Your games are being saved, but their backup cannot be written ({cause}).")
WAITING_DAMAGED = phrase(
    "Some of your last moves could not be read, and may be missing. They are still in {file}."
)
NOT_DELETED = phrase(
    "The history is cleared, but {file} may still hold old games and cannot be deleted ({cause})."
)

HISTORY_NEWER = phrase("{file} is from a newer version of Card Table. Use that version to read it.")
HISTORY_DAMAGED = phrase("{file} is damaged. Start Card Table to recover what can be read.")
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
    "The coach and the structures view are switched off.\n"
    "You will have a new game when you start again."
)
SETTINGS_RESET = phrase("It has happened before, so the settings have been reset.")
DETAILS = phrase("The details are in {log}")
NO_LOG = phrase("No log could be written.")


def repaired(games: int, file: str) -> str:
    """The news that the file was repaired, with the name that the damaged one is kept under."""
    return plural(
        "The file of saved games was damaged, and has been repaired. The history now holds "
        "{count:,} game. Anything that could not be read is still in {file}.",
        "The file of saved games was damaged, and has been repaired. The history now holds "
        "{count:,} games. Anything that could not be read is still in {file}.",
        games,
        file=file,
    )
