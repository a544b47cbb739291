"""From the tables of format 3 to today's."""

import json
from functools import cache
from sqlite3 import Connection

from cardgui import model
from cardgui.model.core.game import Facts
from cardgui.storage import changes, files, schema
from cardgui.storage.plays import (
    ABANDONED,
    UnreadableGameError,
    is_word,
    read_decks,
    read_json,
    read_moves,
)

_LARGEST_FACT = 1_000_000
# A spoilt id could not be asked for again, so its game gets another.
_SPOILT_ID = "typeof(id) != 'text' OR id GLOB '*[^ -~]*' OR length(id) != length(CAST(id AS BLOB))"
_SAME_COLUMNS = ("settings", "unfinished", "decks", "unreadable")


def converted(old: Connection) -> Connection:
    """A new database in memory, with every row and its checksum."""
    for table in "unfinished", "history":
        old.execute(f"UPDATE {table} SET id = '{table}-' || number WHERE {_SPOILT_ID}")
    _mark_runs_with_one_high_ace(old)
    new = schema.blank()
    schema.keep_checksum(new)
    with files.transaction(new):
        for table in _SAME_COLUMNS:
            for row in old.execute(f"SELECT * FROM {table}"):
                new.execute(f"REPLACE INTO {table} VALUES ({', '.join('?' * len(row))})", row)
        for *record, facts in old.execute("SELECT * FROM history ORDER BY number"):
            new.execute("INSERT INTO history VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 0)", record)
            _, id, game, _, _, _, result, practice, _, _ = record
            # A run that did not count was listed with no level. Its facts are worked out anew.
            is_bare_run = game == model.Court.name and (practice or result == ABANDONED)
            if facts is not None and not is_bare_run:
                for statement, values in changes.save_facts(id, _read_facts(facts)):
                    new.execute(statement, values)
    return new


def _mark_runs_with_one_high_ace(old: Connection) -> None:
    """Only one Ace could count 11 in these formats' runs. Where that mattered, it must stay so."""
    runs = {
        "history": "SELECT id, deal, decks, options, moves FROM history WHERE game = ?",
        "unfinished": """SELECT id, deal, CASE WHEN stacked THEN decks ELSE '' END, options, moves
            FROM unfinished LEFT JOIN decks USING (id) WHERE game = ?""",
    }
    for table, query in runs.items():
        for id, *run in old.execute(query, (model.Court.name,)).fetchall():
            if marked := _marked_options(*run):
                old.execute(f"UPDATE {table} SET options = ? WHERE id = ?", (marked, id))


@cache  # The other copy holds the same runs.
def _marked_options(number: int, decks: str, options: str, moves: str) -> str | None:
    try:
        chosen = read_json(options, dict)
        deal = model.Deal(number, read_decks(decks))
        if model.Court.needs_one_high_ace(deal, read_moves(moves), model.CourtOptions(**chosen)):
            return json.dumps(chosen | {"one_high_ace": True})
    except (AttributeError, KeyError, TypeError, ValueError):
        pass  # It could not be replayed before, either.
    return None


def _read_facts(text: object) -> Facts:
    """They were one JSON object. Any that are spoilt are left out."""
    try:
        facts = read_json(text, dict)
    except UnreadableGameError:
        return {}
    return {name: value for name, value in facts.items() if is_word(name) and _is_fact(value)}


def _is_fact(value: object) -> bool:
    if type(value) is int:
        return abs(value) <= _LARGEST_FACT
    return is_word(value)
