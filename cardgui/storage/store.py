"""All that the game asks of the saved data."""

import json
import threading
from collections import Counter
from collections.abc import Callable, Sequence
from datetime import datetime
from pathlib import Path
from typing import Any

from cardgui.model.core.game import Facts, Game
from cardgui.storage import plays
from cardgui.storage.folders import data_folder
from cardgui.storage.mirror import Mirror
from cardgui.storage.plays import RECORDS, Play, Record, UnreadableGameError
from cardgui.storage.settings import Settings, changed_rows, read_settings
from cardgui.storage.statistics import Statistics, read_latest, read_statistics
from cardgui.words import faults

_SETTINGS = "SELECT name, value FROM settings"
_LATEST_UNFINISHED = """
    SELECT hex(id), id, deal, CASE WHEN stacked THEN decks ELSE '' END, options, moves, practice
    FROM unfinished LEFT JOIN decks USING (id) WHERE game = ? ORDER BY number DESC"""


class Store:
    """Raises nothing for any state of the disk: it goes on in memory, and leaves a notice.

    The history arrives after the first `catch_up` or write, as news. So do other windows' games.
    """

    def __init__(self, folder: Path | None = None, wake: Callable[[], None] = lambda: None) -> None:
        self._mirror = Mirror(data_folder() if folder is None else Path(folder).absolute(), wake)
        self.settings = read_settings(self._select(_SETTINGS))

    @property
    def folder(self) -> Path:
        return self._mirror.disk.folder

    def catch_up(self) -> threading.Event:
        """Look at the file again. The event is set when that, and every write so far, is done."""
        return self._mirror.write()

    def take_news(self) -> bool:
        """Whether the saved data has been read anew since the last call."""
        has_news, self._mirror.has_news = self._mirror.has_news, False
        if has_news and self.settings == Settings():  # A repair may have brought them back.
            self.settings = read_settings(self._select(_SETTINGS))
        return has_news

    def take_notices(self) -> list[str]:
        """Sentences for the player that have not been taken before."""
        notices = self._mirror.notices
        return [notices.popleft() for _ in range(len(notices))]

    def save_settings(self, settings: Settings) -> None:
        changed, self.settings = changed_rows(self.settings, settings), settings
        self._mirror.write(*(("setting", *row) for row in changed))

    def unfinished_games(self) -> set[str]:
        return {name for (name,) in self._select("SELECT game FROM unfinished")}

    def unfinished(
        self, rules: type[Game[Any]], is_wanted: Callable[[Play], bool] = bool
    ) -> Play | None:
        """The latest unfinished game of this kind that the rules accept."""
        for hex_id, *stored in self._select(_LATEST_UNFINISHED, rules.name):
            try:
                if is_wanted(play := _resume(rules, *stored)):
                    return play
            except UnreadableGameError as error:
                self._mirror.tell(faults.UNREADABLE_GAME())
                self._mirror.write(("aside", hex_id, str(error)))
        return None

    def save(self, play: Play, give_up: bool = False) -> threading.Event:
        """Keep the play as it is now. One that is over, or given up, goes into the history.

        The event is set once the write would outlive the process, or that cannot be had.
        """
        ended = datetime.now().astimezone() if give_up or play.game.result else None
        return self._mirror.write(("game", play.row(ended), play.spare_id))

    def forget(self, play: Play) -> None:
        """For a game that nobody saw, or a line of play that was taken back."""
        self._mirror.write(("forget", play.id, play.row(None).moves))

    def history_count(self, without: Sequence[str] = ()) -> int:
        return int(self._select(f"SELECT count(*) FROM history {_but(without)}", *without)[0][0])

    def history(self, offset: int, limit: int, without: Sequence[str] = ()) -> list[Record]:
        """Newest first. Games are left out by name, so that those of no known name are listed."""
        query = f"{RECORDS} {_but(without)} ORDER BY number DESC LIMIT ? OFFSET ?"
        return list(map(plays.read_record, self._select(query, *without, limit, offset)))

    def facts_of(self, id: str) -> Facts:
        found = self._select("SELECT facts FROM history WHERE id = ?", id)
        return plays.read_facts(found[0][0] if found else None)

    def numbered_deals(self, game: str, numbers: range) -> list[tuple[Record, Facts]]:
        """The history's games on these deals, oldest first."""
        query = f"""SELECT {", ".join(Record._fields)}, facts FROM history
            WHERE game = ? AND deal BETWEEN ? AND ? AND decks = '' ORDER BY number"""
        rows = self._select(query, game, numbers[0], numbers[-1])
        return [(plays.read_record(row[:-1]), plays.read_facts(row[-1])) for row in rows]

    def outcomes(self, rules: type[Game[Any]]) -> Counter[str]:
        """How many games were won, lost and drawn. It is far quicker than the statistics."""
        query = "SELECT count(*) FROM history WHERE game = ? AND practice = 0 AND result = ?"
        counts = Counter[str]()
        for result, outcome in rules.outcomes.items():
            counts[outcome] += self._select(query, rules.name, result)[0][0]
        return counts

    def statistics(self, rules: type[Game[Any]]) -> Statistics:
        return self._mirror.read(lambda db: read_statistics(db, rules))

    def latest_facts(self, rules: type[Game[Any]]) -> list[Facts]:
        """The statistics' `latest` alone, which costs the same however long the history is."""
        return self._mirror.read(lambda db: read_latest(db, rules.name))

    def lacking_facts(self, limit: int) -> list[Record]:
        """Finished games whose facts have yet to be worked out, newest first."""
        query = f"{RECORDS} WHERE facts IS NULL ORDER BY number DESC LIMIT ?"
        return list(map(plays.read_record, self._select(query, limit)))

    def save_facts(self, id: str, facts: Facts) -> None:
        self._mirror.write(("facts", json.dumps(facts, sort_keys=True), id))

    def clear_history(self) -> None:
        [(last_day,)] = self._select("SELECT max(julianday(finished)) FROM history")
        self._mirror.write(("clear", last_day))

    def close(self) -> None:
        """Write what is left, waiting no more than a few seconds."""
        self._mirror.close()

    def _select(self, query: str, *values: object) -> list[Any]:
        return self._mirror.read(lambda db: db.execute(query, values).fetchall())


def _but(games: Sequence[str]) -> str:
    return f"WHERE game NOT IN ({', '.join('?' * len(games))})" if games else ""


def _resume(rules: type[Game[Any]], id: Any, *stored: Any) -> Play:
    deal, decks, options, moves, practice = stored
    if not isinstance(id, str) or not id.isascii() or practice not in (0, 1):
        raise UnreadableGameError("a value is of the wrong type")
    game = plays.rebuild(rules, deal, decks, options, plays.read_moves(moves), recorded=True)
    if game.result is not None:
        raise UnreadableGameError("it is already over")
    return Play(game, bool(practice), id)
