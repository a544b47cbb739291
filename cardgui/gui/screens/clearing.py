"""Clear history: says all that it will delete, asks, and deletes just that."""

from functools import partial

from cardgui.gui.dialogs.notice import ConfirmDialog, NoticeDialog
from cardgui.gui.shell.session import Session
from cardgui.storage.files import cause_of
from cardgui.storage.set_aside import SetAside, files_set_aside
from cardgui.words import common, faults
from cardgui.words import screens as words

MOST_FILES_NAMED = 6
SIZE_WITH_FILES = (800, 480)


def ask_to_clear(session: Session) -> None:
    """The files that were set aside go too, since they hold old games."""
    files = files_set_aside(session.store.folder)
    warning = words.clearing(session.store.history_count())
    if files:
        warning += "\n\n" + _warning_of(files)
    clear = partial(_clear, session, files)
    dialog = ConfirmDialog(session, words.ASK_TO_CLEAR, warning, words.CLEAR_IT(), clear)
    if files:
        dialog.size = SIZE_WITH_FILES
    session.open(dialog)


def _clear(session: Session, files: list[SetAside]) -> None:
    session.store.clear_history()
    session.reload()
    session.say(words.CLEARED())
    for path, _ in files:
        try:
            path.unlink(missing_ok=True)
        except OSError as error:
            notice = faults.NOT_DELETED(file=path, cause=cause_of(error))
            session.open(NoticeDialog(session, notice))


def _warning_of(files: list[SetAside]) -> str:
    names = [common.printable(file.path.name) for file in files[:MOST_FILES_NAMED]]
    if len(files) > MOST_FILES_NAMED:
        names.append("…")
    warning = words.deleting(len(files), ", ".join(names))
    if games := sum(file.games or 0 for file in files):
        warning += "\n" + words.games_set_aside(games)
    return warning
