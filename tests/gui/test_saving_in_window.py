"""What the player sees when the saved data is locked, spoilt or cleared."""

import json
import shutil
import sqlite3
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

import pytest

from cardgui.catalogue import GAMES
from cardgui.gui.ui import theme
from cardgui.model import Court, TwentyOne
from cardgui.storage.folders import BACKUP_NAME, FILE_NAME
from cardgui.storage.opening import Opening
from cardgui.storage.plays import Play
from cardgui.storage.settings import Settings
from cardgui.storage.store import Store

OLD_FILE = Path(__file__).parents[1] / "storage" / "version-3.sqlite3"
FACT_NAMES = (
    *("choices", "best_choices", "chips", "lowest", "highest", "recalls", "best_recalls"),
    *("level", "duels_won", "missed hard 16 v 10"),
)
WILD = [None, -1, 0, 2**63 - 1, 1.5, "", "x" * 30_000, "{}", "[]", '["\\ud800"]', b"\xff", "{0}"]


@contextmanager
def both_locked(folder):
    with ExitStack() as held:
        for name in FILE_NAME, BACKUP_NAME:
            held.enter_context(closing(sqlite3.connect(folder / name))).execute("BEGIN EXCLUSIVE")
        yield


def shows_the_mark(driver):
    screen = driver.screenshot()
    return any(screen.get_at((x, 1)) == theme.ALARM for x in range(screen.width))


def test_the_mark_stays_on_every_screen_until_all_is_saved_and_comes_every_time(open_app, tmp_path):
    driver = open_app(speed="off")
    for games in 1, 2:
        assert not shows_the_mark(driver)
        with both_locked(tmp_path):
            driver.press("1")
            assert "Another program is holding" in driver.text
            for key in "Enter", "S", "F1", "Esc", "Esc", "H", "Esc":
                driver.press(key)
                assert shows_the_mark(driver)
        driver.press("M")
        assert driver.store.is_saved and driver.store.history_count() == games
    assert open_app().store.history_count() == 2


def test_with_both_files_locked_the_saved_run_is_the_one_that_opens(open_app, tmp_path):
    with closing(Store(tmp_path)) as store:
        store.save(run := Play(Court(5, ["face 1"])))
    with both_locked(tmp_path):
        driver = open_app()
        driver.app.follow(Opening("court"))
        driver.press("S")
        assert driver.session.play.id == run.id
    (waiting,) = open_app().store.list_unfinished(Court)
    assert (waiting.id, waiting.moves) == (run.id, ("face 1", "stay"))


def test_clearing_names_all_that_it_will_delete_and_deletes_only_that(open_app, tmp_path):
    with closing(Store(tmp_path / "other")) as store:
        for deal in range(41):
            store.save(Play(TwentyOne(deal, ["stay"])))
    kept = shutil.copy(tmp_path / "other" / FILE_NAME, tmp_path / "kept-2026-12-25-1.sqlite3")
    (tmp_path / "damaged-2026-12-26-1.sqlite3").write_text("rubbish")
    driver = open_app()
    driver.press("1", "S", "Esc", "H", "Del")
    assert "forgets 1 game " in driver.text and "At least 41 games" in driver.text
    assert f"2 files that were set aside: damaged-2026-12-26-1.sqlite3, {kept.name}" in driver.text
    driver.press("Enter")
    assert kept.exists()
    driver.press("Del")
    unlisted = shutil.copy(kept, tmp_path / "kept-2026-12-27-1.sqlite3")
    driver.press("Y")
    assert [*tmp_path.glob("kept-*"), *tmp_path.glob("damaged-*")] == [unlisted]


def test_the_history_cannot_be_cleared_while_that_could_not_be_saved(open_app, tmp_path):
    driver = open_app()
    driver.press("1", "S", "Esc")
    with both_locked(tmp_path):
        driver.press("M", "Enter", "H")
        assert not driver.has("clear history")


def visit_every_screen(driver):
    def press(*keys):
        for key in keys:
            driver.press(key)
            assert max(len(label.text) for label in driver.picture.labels) < 400

    def leave():
        driver.session.close_all_but_the_menu()
        driver.session.reload()

    for place in range(1, len(GAMES) + 1):
        leave()
        press("H", str(place))
        if driver.has("record 0"):
            driver.click("record 0")
        leave()
        press(str(place), "Enter", "G")
    leave()
    press("T", "Enter")


def spoil(folder, statements):
    """Only an old file can hold such values, since it has no checksum."""
    shutil.copyfile(OLD_FILE, folder / FILE_NAME)
    with closing(sqlite3.connect(folder / FILE_NAME)) as db, db:
        for statement, values in statements:
            db.execute(statement, values)


def row_of(game, /, **changes):
    played = game.rules()(1)
    while not played.result:
        played.apply(played.legal_moves()[0])
    row = Play(played).row(None)._replace(finished="2026-12-25T10:00+00:00", result=played.result)
    return row._asdict() | {"facts": "{}"} | changes


def inserting(table, row):
    return f"INSERT INTO {table} ({', '.join(row)}) VALUES ({', '.join('?' * len(row))})", [
        *row.values()
    ]


@pytest.mark.parametrize("wild", WILD, ids=lambda value: repr(value)[:12])
def test_no_stored_value_crashes_a_screen(open_app, tmp_path, wild):
    statements = []
    as_json = None if isinstance(wild, bytes) else wild
    for game in GAMES:
        for column in "game", "finished", "deal", "moves", "result", "practice", "decks", "options":
            statements.append(inserting("history", row_of(game, **{column: wild})))
        for facts in [wild, *(json.dumps({name: as_json}) for name in FACT_NAMES)]:
            statements.append(inserting("history", row_of(game, facts=facts)))
        for column in "deal", "moves", "practice", "stacked", "options":
            row = {"game": game.listing.name, "deal": 1, "moves": "[]", "practice": 0, "stacked": 0}
            statements.append(inserting("unfinished", row | {column: wild}))
    inside = {game.listing.name: dict.fromkeys(["level", "beaten"], as_json) for game in GAMES}
    for name in "table", *Settings._fields:
        value = json.dumps(inside) if name in ("options", "earned") else as_json
        statements.append(("REPLACE INTO settings VALUES (?, ?)", (name, json.dumps(value))))
    spoil(tmp_path, statements)
    driver = open_app(speed="off")
    visit_every_screen(driver)
    assert driver.store.is_saved and not list(tmp_path.glob("damaged-*"))
