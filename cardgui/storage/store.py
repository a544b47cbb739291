"""All that the game asks of the saved data."""

from collections import Counter
from collections.abc import Callable, Sequence
from datetime import datetime
from pathlib import Path
from typing import Any

from cardgui.model.core.game import Facts, Game
from cardgui.storage import changes, plays
from cardgui.storage.folders import data_folder
from cardgui.storage.keeper import Keeper
from cardgui.storage.lock import Lock
from cardgui.storage.plays import RECORDS, Play, Record, Unfinished, UnreadableGameError
from cardgui.storage.settings import Settings, changes_between, read_settings
from cardgui.storage.statistics import Statistics, read_latest, read_outcomes, read_statistics
from cardgui.words import faults

Rules = type[Game[Any]]


class Store:
    """Raises nothing for any state of the disk. A change is on the disk when its call returns,
    or else `is_saved` is False and there is a notice that says why.

    It takes the folder's lock, or is given it. If another window holds that, it saves nothing.
    """

    def __init__(self, folder: Path | Lock | None = None) -> None:
        if isinstance(folder, Lock):
            self.lock = folder
        else:
            self.lock = Lock((folder or data_folder()).absolute())
        self.folder = self.lock.folder
        self._data = Keeper(self.lock)
        self._outcomes: dict[str, Counter[str]] = {}  # The menu asks for them at each visit.
        self.settings = read_settings(self._data.read("SELECT name, value FROM settings"))

    @property
    def is_saved(self) -> bool:
        """Whether every change so far is on the disk."""
        return self._data.is_saved

    def take_notices(self) -> list[str]:
        """Sentences for the player that have not been taken before."""
        notices = [notice() for notice in self._data.notices]
        self._data.notices.clear()
        return notices

    def close(self) -> None:
        """Let go of the files."""
        self._data.close()

    def save_settings(self, settings: Settings) -> None:
        """Make these the `settings`, and save those that have changed."""
        if changed := changes_between(self.settings, settings):
            self._data.write(changes.save_settings(changed))
        self.settings = settings

    # Games in play

    def save(self, play: Play, give_up: bool = False) -> None:
        """Keep the play as it is now. One that is over, or given up, goes into the history."""
        ended = datetime.now().astimezone() if give_up or play.game.result else None
        self._data.write(changes.save_game(play.row(ended)))
        if ended:
            self._outcomes.pop(play.game.name, None)

    def forget(self, play: Play | Unfinished) -> None:
        """Remove a game that nobody saw, or a line of play that was taken back."""
        self._data.write(changes.forget_game(play.id))
        self._outcomes.clear()

    def unfinished_games(self) -> set[str]:
        """The names of the games that have a play waiting to be continued."""
        return {name for (name,) in self._data.read("SELECT game FROM unfinished")}

    def list_unfinished(self, rules: Rules) -> list[Unfinished]:
        """The unfinished games of this kind, newest first. None is played again, so it is quick."""
        query = """SELECT id, deal, moves, practice, stacked FROM unfinished
            WHERE game = ? ORDER BY number DESC"""
        games = []
        for id, *columns in self._data.read(query, (rules.name,)):
            try:
                games.append(plays.read_unfinished(id, *columns))
            except UnreadableGameError as error:
                self._set_aside(id, error)
        return games

    def resume(self, rules: Rules, stored: Unfinished) -> Play | None:
        """A listed game, ready to be played on. If the rules refuse it, it is set aside."""
        query = """SELECT CASE WHEN stacked THEN decks ELSE '' END, options
            FROM unfinished LEFT JOIN decks USING (id) WHERE id = ?"""
        for decks, options in self._data.read(query, (stored.id,)):
            try:
                return stored.resume(rules, decks, options)
            except UnreadableGameError as error:
                self._set_aside(stored.id, error)
        return None

    def unfinished(self, rules: Rules, is_wanted: Callable[[Play], bool] = bool) -> Play | None:
        """The latest wanted game of this kind that the rules accept, ready to be played on."""
        for stored in self.list_unfinished(rules):
            play = self.resume(rules, stored)
            if play and is_wanted(play):
                return play
        return None

    def _set_aside(self, id: str, error: UnreadableGameError) -> None:
        self._data.notices.append(faults.UNREADABLE_GAME)
        self._data.write(changes.set_game_aside(id, str(error)))

    # The history

    def history_count(self, without: Sequence[str] = ()) -> int:
        """How many games the history lists, leaving out those of these names."""
        [(games,)] = self._data.read("SELECT count(*) FROM history")
        [(left_out,)] = self._data.read(f"SELECT count(*) FROM history {_named(without)}", without)
        return int(games - left_out)

    def history(self, offset: int, limit: int, without: Sequence[str] = ()) -> list[Record]:
        """A page, newest first. Games are left out by name, so those of no known name are in it."""
        stored = self._data.read("SELECT DISTINCT game FROM history")
        names = [name for (name,) in stored if name not in without]
        query = f"{RECORDS} {_named(names) if without else ''} ORDER BY number DESC LIMIT ?, ?"
        return self._records(query, *(names if without else ()), offset, limit)

    def history_of_deal(self, rules: Rules, number: int) -> list[Record]:
        """The history's games on one numbered deal, oldest first."""
        query = f"{RECORDS} WHERE game = ? AND deal = ? AND decks = '' ORDER BY number"
        return self._records(query, rules.name, number)

    def deals_played(self, rules: Rules, among: range) -> list[int]:
        """Those of these deal numbers on which the history has a game."""
        query = "SELECT DISTINCT deal FROM history WHERE game = ? AND deal >= ? AND deal < ?"
        rows = self._data.read(query, (rules.name, among.start, among.stop))
        return [deal for (deal,) in rows if isinstance(deal, int)]

    def clear_history(self) -> None:
        """Forget for good every game that the history lists."""
        self._data.write(changes.CLEAR_HISTORY)
        self._outcomes.clear()

    def _records(self, query: str, *values: object) -> list[Record]:
        return list(map(plays.read_record, self._data.read(query, values)))

    # Facts and figures

    def outcomes(self, rules: Rules) -> Counter[str]:
        """How many games were won, lost and drawn. It is far quicker than the statistics."""
        if rules.name not in self._outcomes:
            self._outcomes[rules.name] = read_outcomes(self._data, rules)
        return self._outcomes[rules.name]

    def highest(self, rules: Rules, fact: str) -> int | None:
        """The highest number that this fact has been, in a game that counts."""
        query = """SELECT value FROM facts WHERE game = ? AND counts = 1 AND name = ?
            AND typeof(value) = 'integer' ORDER BY value DESC LIMIT 1"""
        return next((value for (value,) in self._data.read(query, (rules.name, fact))), None)

    def statistics(self, rules: Rules) -> Statistics:
        """All the figures of one kind of game."""
        return read_statistics(self._data, rules)

    def latest_facts(self, rules: Rules) -> list[Facts]:
        """The statistics' `latest` alone, which costs the same however long the history is."""
        return read_latest(self._data, rules.name)

    def facts_of(self, id: str) -> Facts:
        """One finished game's facts. They are empty until they have been worked out."""
        query = "SELECT name, value FROM history JOIN facts USING (number) WHERE id = ?"
        return dict(self._data.read(query, (id,)))

    def lacking_facts(self, limit: int) -> list[Record]:
        """Finished games whose facts have yet to be worked out, newest first."""
        return self._records(f"{RECORDS} WHERE has_facts = 0 ORDER BY number DESC LIMIT ?", limit)

    def save_facts(self, id: str, facts: Facts) -> None:
        """Keep a finished game's facts."""
        self._data.write(changes.save_facts(id, facts))


def _named(names: Sequence[str]) -> str:
    return f"WHERE game IN ({', '.join('?' * len(names))})"
