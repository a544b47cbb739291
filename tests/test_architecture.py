"""Imports run one way, a game keeps to its three places, and importing has no effects."""

import ast
import re
import subprocess
import sys
from abc import ABC
from collections import Counter
from contextlib import suppress
from graphlib import TopologicalSorter
from importlib import import_module
from pathlib import Path
from typing import Generic

import pytest

from cardgui.catalogue import GAMES

ROOT = Path(__file__).parent.parent
MAY_IMPORT = {
    "model": set(),
    "words": {"model", "resources"},
    "launch": {"words", "resources"},
    "deal_input": {"words", "model"},
    "storage": {"words", "model", "launch"},
    "terminal": {"storage", "words", "model", "launch"},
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


def gui_folders_from_the_top():
    """Each line of the architecture page's list, as the names that are on it."""
    page = (ROOT / "docs" / "architecture.md").read_text(encoding="utf-8")
    lines = re.search(r"(?m)^  gui/ .*\n((    .*\n)+)", page)[1].splitlines()
    return [re.findall(r"(\w+)(?:/|\.py)", line[:24]) for line in lines]


def test_within_the_gui_imports_run_down_the_architecture_pages_list():
    level = {name: row for row, names in enumerate(gui_folders_from_the_top()) for name in names}
    inside = {(part(a, 3), part(b, 3)) for a, b in OURS if part(a) == part(b) == "gui"}
    inside = {(a.removeprefix("gui."), b.removeprefix("gui.")) for a, b in inside if a != b}
    assert {name for edge in inside for name in edge} == set(level)
    assert [(a, b) for a, b in inside if level[a] >= level[b]] == []


def our_classes():
    for name in SOURCES.keys() - {"cardgui.__main__"}:
        with suppress(ImportError):  # accesskit is optional.
            for thing in vars(import_module(name)).values():
                if isinstance(thing, type) and thing.__module__ == name:
                    yield thing


def test_no_class_has_two_parents_and_none_in_the_window_is_more_than_three_deep():
    classes = set(our_classes())
    assert len(classes) > 100
    for each in classes:
        ours = [parent for parent in each.__mro__ if parent in classes]
        assert len(ours) <= 3 or part(each.__module__) != "gui", each
        assert len([base for base in each.__bases__ if base not in (Generic, ABC)]) <= 1, each


def test_a_name_belongs_to_one_class_but_for_the_same_part_of_different_games():
    same_part = {"Advice", "Choice", "Coach", "Places", "Seat", "Verdict"}
    names = Counter(each.__name__ for each in set(our_classes()))
    assert {name for name, classes in names.items() if classes > 1} <= same_part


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
    """To know a game is to import some of it, or to spell out the name that it is saved under."""
    name = f'"{folder.replace("_", "-")}"'
    importing = {module for module, imported in OURS if f".games.{folder}." in imported}
    naming = {module for module, source in SOURCES.items() if name in source}
    knowing = {module for module in importing | naming if f".games.{folder}." not in module}
    # A sibling shares the code of the game that it is beside, and that game's tile speaks of it.
    for sibling, game in SIBLINGS.items():
        knowing -= {it for it in knowing if folder == game and f".games.{sibling}." in it}
        knowing -= {f"cardgui.words.games.{game}.listing"} if folder == sibling else set()
    assert knowing - {"cardgui.model.public"} == {"cardgui.catalogue"}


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


def test_the_menu_shows_before_the_loop_its_input_or_a_shuffle_is_loaded():
    script = "import sys, cardgui.cli, cardgui.gui.start; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True).split()
    later = {"app", "shell.inputs", "access.bridge", "render.packets", "playback.table_scene"}
    assert {f"cardgui.gui.{name}" for name in later} & set(loaded) == set()
    assert {f"cardgui.gui.{name}" for name in later} <= SOURCES.keys()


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
