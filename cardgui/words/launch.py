"""Setting up on the first start, and the shortcut."""

from cardgui.words.phrases import phrase

INSTALLING = phrase("{app} needs a few packages. Installing {file} into {folder}: please wait.")
READY = phrase("Ready.")
NO_REQUIREMENTS = phrase("{file} cannot be read ({cause}). Download the game again.")
NO_VENV = phrase("{app} could not make a folder for its packages. Python said:\n\n{output}")
NOT_INSTALLED = phrase(
    "{app} could not install what it needs. pip said:\n\n{output}\n\n"
    "Setting up needs the internet, so check your connection and start it again.\n"
    "If this Python is very new, try the version before it."
)
LEFT_OUT = phrase(
    "{package} is left out, so screen readers may not work. pip said:\n\n{output}\n\n"
    "To try again at the next start, delete {stamp}"
)
CANNOT_WRITE = phrase(
    "{app} cannot set itself up in {folder} ({cause}).\n"
    "Copy its folder to somewhere you can write to, with room to spare, and start it there."
)

DESCRIPTION = phrase("Play card games, and see how they work")
ADDED = phrase("The shortcut has been added: {place}")
NOT_ADDED = phrase("The shortcut could not be added: {cause}")
NOT_A_SHORTCUT = phrase("{place} is already there, and is not a shortcut.")
REMOVED = phrase("The shortcut has been removed.")
NOTHING_TO_REMOVE = phrase("There was no shortcut to remove.")
NOT_REMOVED = phrase("The shortcut could not be removed: {cause}")
