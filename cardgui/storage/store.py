"""All that the game asks of the saved data."""

import json
import threading
from collections import Counter
from collections.abc import Callable, Sequence
from datetime import datetime
from pathlib import Path
from typing import Any

from cardgui.model.core.game import Facts, Game
from cardgui.storage import changes, plays
from cardgui.storage.folders import data_folder
from cardgui.storage.lock import Lock
from cardgui.storage.plays import RECORDS, Play, Record, Unfinished, UnreadableGameError
from cardgui.storage.saver import Saver
from cardgui.storage.settings import Settings, changes_between, read_settings
from cardgui.storage.statistics import Statistics, read_latest, read_statistics
from cardgui.storage.totals import FactCount
from cardgui.words import faults

Rules = type[Game[Any]]


class Store:
    """Raises nothing for any state of the disk: it goes on in memory, and leaves a notice.

    It takes the folder's lock, or is given it. If another window holds that, it only reads.
    The history arrives after the first `catch_up` or write, as news.
    """

    def __init__(
        self, folder: Path | Lock | None = None, wake: Callable[[], None] = lambda: None
    ) -> None:
        if isinstance(folder, Lock):
            self.lock = folder
        else:
            self.lock = Lock((folder or data_folder()).absolute())
        self._saver = Saver(self.lock, wake)
        self._memory = self._saver.memory
        self.settings = self._read_settings()

    @property
    def folder(self) -> Path:
        """Where the files are now."""
        return self.lock.folder

    @property
    def is_owner(self) -> bool:
        """Whether this window is the one that saves. If not, its changes end with it."""
        return self._saver.is_owner

    @property
    def has_history(self) -> bool:
        """Whether the history has been read. Until then it seems to be empty."""
        return self._saver.has_history

    def catch_up(self) -> threading.Event:
        """The event is set once the history is read, and every write so far has been tried."""
        return self._saver.catch_up()

    def take_news(self) -> bool:
        """Whether the saved data has been read anew since the last call."""
        if not self._saver.has_news:
            return False
        self._saver.has_news = False
        self.settings = self._read_settings()  # A repair may have brought them back.
        return True

    def take_notices(self) -> list[str]:
        """Sentences for the player that have not been taken before."""
        notices = self._saver.notices
        return [notices.popleft() for _ in range(len(notices))]

    def close(self) -> None:
        """Write what is left, waiting no more than a few seconds."""
        self._saver.close()

    def save_settings(self, settings: Settings) -> None:
        """Make these the `settings`, and save those that have changed."""
        for change in changes_between(self.settings, settings):
            self._saver.write(change)
        self.settings = settings

    def save(self, play: Play, give_up: bool = False) -> threading.Event:
        """Keep the play as it is now. One that is over, or given up, goes into the history.

        The event is set once the write would outlive the process, or that cannot be had.
        """
        ended = datetime.now().astimezone() if give_up or play.game.result else None
        return self._saver.write(changes.SaveGame(play.row(ended)))

    def forget(self, play: Play | Unfinished) -> None:
        """Remove a game that nobody saw, or a line of play that was taken back."""
        self._saver.write(changes.ForgetGame(play.id))

    def unfinished_games(self) -> set[str]:
        """The names of the games that have a play waiting to be continued."""
        return {name for (name,) in self._select("SELECT game FROM unfinished")}

    def list_unfinished(self, rules: Rules) -> list[Unfinished]:
        """The unfinished games of this kind, newest first. None is played again, so it is quick."""
        query = """SELECT hex(id), id, deal, moves, practice, stacked FROM unfinished
            WHERE game = ? ORDER BY number DESC"""
        games = []
        for hex_id, *columns in self._select(query, rules.name):
            try:
                games.append(plays.read_unfinished(*columns))
            except UnreadableGameError as error:
                self._set_aside(hex_id, error)
        return games

    def resume(self, rules: Rules, stored: Unfinished) -> Play | None:
        """A listed game, ready to be played on. If the rules refuse it, it is set aside."""
        query = """SELECT hex(id), CASE WHEN stacked THEN decks ELSE '' END, options
            FROM unfinished LEFT JOIN decks USING (id) WHERE id = ?"""
        for hex_id, decks, options in self._select(query, stored.id):
            try:
                return stored.resume(rules, decks, options)
            except UnreadableGameError as error:
                self._set_aside(hex_id, error)
        return None

    def unfinished(self, rules: Rules, is_wanted: Callable[[Play], bool] = bool) -> Play | None:
        """The latest wanted game of this kind that the rules accept, ready to be played on."""
        for stored in self.list_unfinished(rules):
            play = self.resume(rules, stored)
            if play and is_wanted(play):
                return play
        return None

    def history_count(self, without: Sequence[str] = ()) -> int:
        """How many games the history lists, leaving out those of these names."""
        return sum(self._listed(without).values())

    def history(self, offset: int, limit: int, without: Sequence[str] = ()) -> list[Record]:
        """A page, newest first. Games are left out by name, so those of no known name are in it."""
        names = list(self._listed(without)) if without else []
        wanted = f"WHERE game IN ({', '.join('?' * len(names))})" if without else ""
        query = f"{RECORDS} {wanted} ORDER BY number DESC LIMIT ? OFFSET ?"
        return list(map(plays.read_record, self._select(query, *names, limit, offset)))

    def history_of_deal(self, rules: Rules, number: int) -> list[Record]:
        """The history's games on one numbered deal, oldest first."""
        query = f"{RECORDS} WHERE game = ? AND deal = ? AND decks = '' ORDER BY number"
        return list(map(plays.read_record, self._select(query, rules.name, number)))

    def deals_played(self, rules: Rules, among: range) -> list[int]:
        """Those of these deal numbers on which the history has a game."""
        query = "SELECT DISTINCT deal FROM history WHERE game = ? AND deal >= ? AND deal < ?"
        rows = self._select(query, rules.name, among.start, among.stop)
        return [deal for (deal,) in rows if isinstance(deal, int)]

    def clear_history(self) -> None:
        """Forget for good the games that the history lists now, and any old copies of the file."""
        hex_ids = [hex_id for (hex_id,) in self._select("SELECT hex(id) FROM history")]
        self._saver.write(changes.ClearHistory(hex_ids))

    def outcomes(self, rules: Rules) -> Counter[str]:
        """How many games were won, lost and drawn. It costs the same however many there are."""
        counts: Counter[str] = Counter()
        with self._memory.mutex:
            results = self._memory.totals.games[rules.name].results.counts
            for result, outcome in rules.outcomes.items():
                counts[outcome] += results[result]
        return counts

    def fact_count(self, rules: Rules, fact: str) -> FactCount:
        """How many games had each value of one fact. It is far quicker than the statistics."""
        with self._memory.mutex:
            return self._memory.totals.games[rules.name].facts[fact].copy()

    def statistics(self, rules: Rules) -> Statistics:
        """All the figures of one kind of game."""
        with self._memory.mutex:
            return read_statistics(self._memory.db, self._memory.totals.games[rules.name], rules)

    def latest_facts(self, rules: Rules) -> list[Facts]:
        """The statistics' `latest` alone, which costs the same however long the history is."""
        with self._memory.mutex:
            return read_latest(self._memory.db, rules.name)

    def facts_of(self, id: str) -> Facts:
        """One finished game's facts. They are empty until they have been worked out."""
        found = self._select("SELECT facts FROM history WHERE id = ?", id)
        return plays.read_facts(found[0][0]) if found else {}

    def lacking_facts(self, limit: int) -> list[Record]:
        """Finished games whose facts have yet to be worked out, newest first."""
        query = f"{RECORDS} WHERE facts IS NULL ORDER BY number DESC LIMIT ?"
        return list(map(plays.read_record, self._select(query, limit)))

    def save_facts(self, id: str, facts: Facts) -> None:
        """Keep a finished game's facts, for the statistics."""
        self._saver.write(changes.SaveFacts(json.dumps(facts, sort_keys=True), id))

    def _select(self, query: str, *values: object) -> list[Any]:
        with self._memory.mutex:
            return self._memory.db.execute(query, values).fetchall()

    def _read_settings(self) -> Settings:
        return read_settings(self._select("SELECT name, value FROM settings"))

    def _listed(self, without: Sequence[str]) -> dict[str, int]:
        with self._memory.mutex:
            games = self._memory.totals.games.items()
            return {name: it.listed for name, it in games if it.listed and name not in without}

    def _set_aside(self, hex_id: str, error: UnreadableGameError) -> None:
        if self.has_history:  # Until then the file is unchecked, and a repair may mend the game.
            self._saver.tell(faults.UNREADABLE_GAME())
            self._saver.write(changes.SetGameAside(hex_id, str(error)))
