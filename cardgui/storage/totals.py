"""Running totals of the history, so that a screen need not read every game to show them."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from sqlite3 import Connection
from typing import NamedTuple

from cardgui.storage.plays import read_facts

# How many games had each value of one fact: {500: 3} is three games that ended on 500 chips.
FactCount = Counter[int | str]


class Entry(NamedTuple):
    """As much of one game in the history as the totals need."""

    number: int
    game: str
    practice: bool
    result: str
    facts: str | None


def find_entry(db: Connection, id: str) -> Entry | None:
    """The game with this id, if it is in the history."""
    query = f"SELECT {', '.join(Entry._fields)} FROM history WHERE id = ?"
    row = db.execute(query, (id,)).fetchone()
    return None if row is None else Entry(*row)


class Results:
    """One kind of game's results, in order, and how many there are of each.

    Each result is kept as one character, since Python counts and splits a string very quickly.
    """

    def __init__(self, numbered_results: Iterable[tuple[int, str]]) -> None:
        self._characters: dict[str, str] = {}
        self._numbers: list[int] = []
        characters = []
        self.counts: Counter[str] = Counter()
        for number, result in numbered_results:
            self._numbers.append(number)
            self.counts[result] += 1
            characters.append(self._character_for(result))
        self._in_order = "".join(characters)

    def add(self, number: int, result: str) -> None:
        """Take in the latest game, which has this number in the history."""
        self._numbers.append(number)
        self.counts[result] += 1
        self._in_order += self._character_for(result)

    def remove(self, number: int, result: str) -> None:
        """Take out the game that has this number."""
        if number not in self._numbers:  # Its game's name is spoilt, so it was never counted.
            return
        place = self._numbers.index(number)
        del self._numbers[place]
        self.counts[result] -= 1
        self._in_order = self._in_order[:place] + self._in_order[place + 1 :]

    def spelt(self, letters: Mapping[str, str]) -> str:
        """A letter for each game, oldest first, such as 'WLLW'. A result with none is left out."""
        table = {ord(char): letters.get(result) for result, char in self._characters.items()}
        return self._in_order.translate(table)

    def _character_for(self, result: str) -> str:
        return self._characters.setdefault(result, chr(len(self._characters)))


class GameTotals:
    """One kind of game's totals. Practice is in `listed`, and in none of the others."""

    def __init__(self) -> None:
        self.listed = 0
        self.results = Results([])
        self.facts: defaultdict[str, FactCount] = defaultdict(Counter)

    def add_facts(self, stored: str | None, games: int) -> None:
        """Count these facts for so many more games, or with a negative number for fewer."""
        for name, value in read_facts(stored).items():
            count = self.facts[name]
            count[value] += games
            if count[value] == 0:
                del count[value]


class Totals:
    """The totals of every kind of game, by its name. Making them reads the whole history."""

    def __init__(self, db: Connection) -> None:
        self.games: defaultdict[str, GameTotals] = defaultdict(GameTotals)
        for game, listed in db.execute("SELECT game, count(*) FROM history GROUP BY 1").fetchall():
            counted = "FROM history WHERE game = ? AND practice = 0"
            in_order = db.execute(f"SELECT number, result {counted} ORDER BY number", (game,))
            totals = self.games[game]
            totals.listed = listed
            totals.results = Results(in_order)
            for facts, games in db.execute(f"SELECT facts, count(*) {counted} GROUP BY 1", (game,)):
                totals.add_facts(facts, games)

    def follow(self, before: Entry | None, after: Entry | None) -> None:
        """Take account of one game that has been added, removed or given its facts."""
        if before and after and before._replace(facts=after.facts) == after:
            if after.practice == 0:
                self.games[after.game].add_facts(before.facts, -1)
                self.games[after.game].add_facts(after.facts, 1)
            return
        if before:
            self._remove(before)
        if after:
            self._add(after)

    def _add(self, entry: Entry) -> None:
        totals = self.games[entry.game]
        totals.listed += 1
        if entry.practice == 0:
            totals.results.add(entry.number, entry.result)
            totals.add_facts(entry.facts, 1)

    def _remove(self, entry: Entry) -> None:
        totals = self.games[entry.game]
        totals.listed -= 1
        if entry.practice == 0:
            totals.results.remove(entry.number, entry.result)
            totals.add_facts(entry.facts, -1)
