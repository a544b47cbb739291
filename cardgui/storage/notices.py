"""What the player is told when something is wrong with the saved data."""

from pathlib import Path

from cardgui import APP_NAME
from cardgui.storage.connections import is_lock
from cardgui.storage.schema import NewerFileError

UNREADABLE_GAME = "A saved game could not be read, so it has been kept aside. Nothing else is lost."
LOCKED = "Another program is holding your saved games. Play on: they will be saved when it lets go."
NEWER = (
    f"Your saved games are from a newer version of {APP_NAME} and have been left untouched. "
    "You can play, but your games are not being saved."
)


def damaged(aside: Path) -> str:
    return (
        f"The file of saved games was damaged. It has been set aside as {aside.name}, "
        "and whatever could be read from it has been kept."
    )


def not_saving(error: Exception, folder: Path) -> str:
    if isinstance(error, NewerFileError):
        return NEWER
    if is_lock(error):
        return LOCKED
    cause = (error.strerror if isinstance(error, OSError) else None) or str(error)
    place = str(folder).encode(errors="replace").decode()  # A path need not be valid text.
    return (
        f"Your games are not being saved, because {place} cannot be written to ({cause}). "
        "You can still play."
    )
