"""Every change that is made to the tables, as SQL statements with their values."""

from cardgui.model.core.game import Facts
from cardgui.storage.plays import ABANDONED, GameRow
from cardgui.storage.schema import Change

# The games that the statistics go by.
COUNTS = f"practice = 0 AND result != '{ABANDONED}'"
CLEAR_HISTORY: Change = [("DELETE FROM history", ()), ("DELETE FROM facts", ())]


def save_game(row: GameRow) -> Change:
    """Store a game as it is now: among the unfinished or, if it has a result, in the history."""
    return _save_unfinished(row) if row.result is None else _save_finished(row)


def _save_unfinished(row: GameRow) -> Change:
    """A row that is replaced takes a new number, so the highest is always the latest."""
    is_stacked = row.decks != ""
    values = row.id, row.game, row.deal, row.moves, row.practice, is_stacked, row.options
    return [
        ("REPLACE INTO unfinished VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)", values),
        # The decks are kept apart, so that they are written once and not at every move.
        ("INSERT OR IGNORE INTO decks SELECT ?, ? WHERE ?", (row.id, row.decks, is_stacked)),
    ]


def _save_finished(row: GameRow) -> Change:
    columns = ", ".join(row._fields)
    places = ", ".join("?" * len(row))
    return [
        *_remove_unfinished(row.id),
        (f"INSERT OR IGNORE INTO history ({columns}, has_facts) VALUES ({places}, 0)", row),
    ]


def _remove_unfinished(id: str) -> Change:
    return [
        ("DELETE FROM unfinished WHERE id = ?", (id,)),
        ("DELETE FROM decks WHERE id = ?", (id,)),
    ]


def forget_game(id: str) -> Change:
    """Remove one game, finished or not."""
    return [
        *_remove_unfinished(id),
        ("DELETE FROM facts WHERE number = (SELECT number FROM history WHERE id = ?)", (id,)),
        ("DELETE FROM history WHERE id = ?", (id,)),
    ]


def set_game_aside(id: str, reason: str) -> Change:
    """Move an unfinished game to the `unreadable` table."""
    move = """INSERT INTO unreadable SELECT id, game, deal, moves, practice, decks, ?, options
        FROM unfinished LEFT JOIN decks USING (id) WHERE id = ?"""
    return [(move, (reason, id)), *_remove_unfinished(id)]


def save_facts(id: str, facts: Facts) -> Change:
    """Store what the history and the statistics should know of a finished game."""
    add = f"REPLACE INTO facts SELECT number, ?, ?, game, {COUNTS} FROM history WHERE id = ?"
    return [
        *((add, (name, value, id)) for name, value in facts.items()),
        ("UPDATE history SET has_facts = 1 WHERE id = ?", (id,)),
    ]


def save_settings(settings: dict[str, str]) -> Change:
    """Store these settings, each by its name and as JSON."""
    return [("REPLACE INTO settings VALUES (?, ?)", setting) for setting in settings.items()]
