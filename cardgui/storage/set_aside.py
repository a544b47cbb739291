"""The files that have been set aside. They hold old games, so Clear history deletes them too."""

from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from cardgui.storage import files


class SetAside(NamedTuple):
    """One such file, and how many finished games it holds, if that can be told."""

    path: Path
    games: int | None


def files_set_aside(folder: Path) -> list[SetAside]:
    """All of them, by name."""
    paths = [*folder.glob(f"{files.DAMAGED}-*"), *folder.glob(f"{files.KEPT}-*")]
    return [SetAside(path, _games_in(path)) for path in sorted(paths) if path.is_file()]


def _games_in(path: Path) -> int | None:
    with suppress(*files.FAULTS), closing(files.connect(path, files.AS_IT_LIES)) as db:
        return int(db.execute("SELECT count(*) FROM history").fetchone()[0])
    return None
