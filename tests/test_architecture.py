"""Imports run one way, a game keeps to its three places, and importing has no effects."""

import ast
import re
import subprocess
import sys
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

from cardgui.catalogue import GAMES

ROOT = Path(__file__).parent.parent
MAY_IMPORT = {
    "model": set(),
    "words": {"model", "resources"},
    "launch": {"words", "resources"},
    "deal_input": {"words", "model"},
    "storage": {"words", "model", "launch"},
    "terminal": {"words", "model"},
    "gui": {"words", "storage", "model", "launch", "resources", "deal_input"},
}
GAME_FOLDERS = [game.listing.name.replace("-", "_") for game in GAMES]
SIBLINGS = {
    folder: game.listing.beside.replace("-", "_")
    for folder, game in zip(GAME_FOLDERS, GAMES, strict=True)
    if game.listing.beside
}


def module_name(path):
    return ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")


SOURCES = {module_name(p): p.read_text(encoding="utf-8") for p in (ROOT / "cardgui").rglob("*.py")}


def imports(source):
    """Wherever they are: at the top, in a function, or for the type checker alone."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0, "a relative import"
            names = (f"{node.module}.{alias.name}" for alias in node.names)
            yield from (name if name in SOURCES else node.module for name in names)


def part(name, depth=2):
    return ".".join(name.split(".")[1:depth])


EDGES = {(name, imported) for name, source in SOURCES.items() for imported in imports(source)}
OURS = {(a, b) for a, b in EDGES if b.startswith("cardgui.")}


def test_imports_run_one_way():
    assert len(OURS) > 100
    layers = {(part(a), part(b)) for a, b in OURS if part(a) in MAY_IMPORT}
    assert [(a, b) for a, b in layers if b not in {a, *MAY_IMPORT[a]}] == []


@pytest.mark.parametrize("depth", [2, 3, 4, None], ids=["layers", "parts", "games", "modules"])
def test_there_is_no_import_circle(depth):
    order = TopologicalSorter()
    for a, b in OURS:
        if part(a, depth) != part(b, depth):
            order.add(part(a, depth), part(b, depth))
    assert len(list(order.static_order())) > len(MAY_IMPORT)  # A circle raises, and is named.


def test_no_import_is_hidden_from_these_tests():
    assert [
        n for n, source in SOURCES.items() if re.search("import_module|__import__", source)
    ] == []


@pytest.mark.parametrize("folder", GAME_FOLDERS)
def test_only_the_list_of_games_and_the_public_api_know_a_game(folder):
    name = re.compile(folder.replace("_", "[-_ ]?"), re.IGNORECASE)
    knowing = {
        module
        for module, source in SOURCES.items()
        if part(module, 4).partition(".")[2] != f"games.{folder}"
        for node in ast.walk(ast.parse(re.sub('(?s)""".*?"""', '""', source)))
        if name.search(str(getattr(node, "module", None) or getattr(node, "value", "")))
    }
    # The demonstration says whose shuffle each one is.
    knowing -= {"cardgui.words.classroom.shuffle_demo"}
    # A sibling shares the code of the game that it is beside, and that game's tile speaks of it.
    for sibling, game in SIBLINGS.items():
        knowing -= {it for it in knowing if folder == game and f".games.{sibling}." in it}
        knowing -= {f"cardgui.words.games.{game}.listing"} if folder == sibling else set()
    assert knowing == {"cardgui.catalogue", "cardgui.model.public"}


def test_only_the_gui_imports_pygame():
    assert {part(a) for a, b in EDGES if b.split(".")[0] == "pygame"} == {"gui"}


def test_the_model_needs_only_the_standard_library():
    needed = {b.split(".")[0] for a, b in EDGES if part(a) == "model"} - {"cardgui"}
    assert needed <= sys.stdlib_module_names - {"time", "io", "pathlib", "random"}
    clock = re.compile(r"\.(today|now)\(")
    assert [n for n, source in SOURCES.items() if part(n) == "model" and clock.search(source)] == []


def test_the_menu_opens_before_any_game_is_loaded():
    script = """
import sys
import cardgui.catalogue, cardgui.cli, cardgui.gui.start
print(*(name for name in sys.modules if ".games." in name and name.count(".") > 3))
"""
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True).split()
    assert {name.rpartition(".")[2] for name in loaded} == {"listing"}


def test_importing_opens_no_window_and_reads_no_file():
    script = """
import importlib, sys
import pygame
opened = []
sys.addaudithook(lambda event, args: opened.append(str(args[0])) if event == "open" else None)
for name in sys.argv[1:]:
    try:
        importlib.import_module(name)
    except ImportError as error:
        assert error.name == "accesskit", error
assert not pygame.display.get_init() and not pygame.font.get_init()
data = [path for path in opened if path.endswith((".svg", ".ttf", ".deck", ".sqlite3", ".txt"))]
assert not data, data
"""
    names = [name for name in SOURCES if name != "cardgui.__main__"]
    subprocess.run([sys.executable, "-c", script, *names], cwd=ROOT, check=True)
