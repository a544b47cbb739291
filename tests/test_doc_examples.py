"""The examples in the docs and docstrings do what they show."""

import ast
import doctest
import importlib
import io
import re
import shlex
import sys
from operator import attrgetter
from pathlib import Path

import pytest

from cardgui import model
from cardgui.arguments import Parser
from cardgui.cli import main
from cardgui.deal_input import parse_deal_number, read_deck_file

ROOT = Path(__file__).parents[1]
SOURCES = sorted((ROOT / "cardgui" / "model").rglob("*.py"))
MODULES_WITH_EXAMPLES = [
    ".".join(path.relative_to(ROOT).with_suffix("").parts)
    for path in SOURCES
    if ">>>" in path.read_text(encoding="utf-8")
]


def page(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def blocks(name, language):
    found = re.findall(rf"^```{language}\n(.*?)^```", page(name), re.MULTILINE | re.DOTALL)
    assert found
    return found


def quoted_in_line(name, text):
    """The `code` in the one line of a page that holds this text."""
    (line,) = (line for line in page(name).splitlines() if text in line)
    return re.findall("`(.+?)`", line)


@pytest.mark.parametrize("module", MODULES_WITH_EXAMPLES)
def test_docstring_examples(module):
    failed, attempted = doctest.testmod(importlib.import_module(module))
    assert failed == 0 < attempted


def test_the_api_pages_examples():
    source = "\n".join(blocks("model.md", "pycon"))
    examples = doctest.DocTestParser().get_doctest(source, {}, "model.md", None, 0)
    failed, attempted = doctest.DocTestRunner().run(examples)
    assert failed == 0 < attempted


@pytest.mark.parametrize(
    "name", ["TwentyOne", "PickACard", "OpenCards", "CardTrick", "AnyPlaceTrick"]
)
def test_the_api_pages_order_of_a_deal_plays_as_that_deal_does(name):
    (recipe,) = (block for block in blocks("model.md", "pycon") if "def deal_order" in block)
    names = {"DeckOfPlayingCards": model.DeckOfPlayingCards}
    for example in doctest.DocTestParser().get_examples(recipe):
        if example.source.startswith("def "):
            exec(example.source, names)
    for number in 0, 2024, 999_999_999:
        order = names["deal_order"](number, is_trick=name.endswith("Trick"))
        numbered = getattr(model, name)(number)
        stacked = getattr(model, name)(model.Deal(1, [order]))
        for _ in range(4):
            for move in numbered.legal_moves()[:1]:
                numbered.apply(move)
                stacked.apply(move)
        assert numbered.view == stacked.view


def test_the_api_page_covers_exactly_what_is_exported_and_each_member_exists():
    sections = dict(re.findall(r"^### `(\w+)`\n(.*?)(?=^##|\Z)", page("model.md"), re.M | re.S))
    assert sorted(sections) == sorted(model.__all__)
    arguments = {"PlayingCard": (1, "S"), "Deal": (1,), "Node": (1,), "TreeNode": (1, 1)}
    for name, text in sections.items():
        kind = model.TwentyOne if name == "Game" else getattr(model, name)  # Game is abstract.
        instance = kind(*arguments.get(name, ()))
        for first_cell in re.findall(r"^\| (`.*?) \|", text, re.MULTILINE):
            for member in re.findall(r"`([\w.]+)[^`]*`", first_cell):
                attrgetter(member)(instance)  # Raises if the member has gone.


@pytest.mark.parametrize(
    "example", blocks("command-line.md", "console") + blocks("coach.md", "console")
)
def test_console_examples(example, monkeypatch, capsys):
    command, *expected = example.splitlines()
    shape = r"\$ (?:printf '(.*)' \| )?python3 main.py (.*)"
    typed, arguments = re.fullmatch(shape, command).groups("")
    monkeypatch.chdir(ROOT)
    monkeypatch.setattr(sys, "stdin", io.StringIO(typed.replace("\\n", "\n")))
    monkeypatch.setattr("cardgui.launch.report.tell_error", print)
    main(shlex.split(arguments))
    assert [line.rstrip() for line in capsys.readouterr().out.splitlines()] == expected


def test_every_flag_is_documented():
    documented = re.findall(r"^\| `(--[\w-]+)", page("command-line.md"), re.MULTILINE)
    assert set(documented) == set(re.findall(r"--[\w-]+", Parser({}, []).format_help()))


def test_the_deck_examples(tmp_path):
    def read(text):
        (tmp_path / "example.deck").write_text(text, encoding="utf-8")
        deals = read_deck_file(tmp_path / "example.deck")
        return [" ".join(card.code for card in deal) for deal in deals]

    plain, table, objects = map(read, blocks("command-line.md", "deck"))
    assert plain == ["5D AH 7C", "QS 10H"]
    assert table == objects == ["QS 10H"]
    spellings = quoted_in_line("command-line.md", "A card, in any letter case")
    assert set(read("\n---\n".join(spellings))) == {"QS", "10H"}


def test_the_deal_number_examples():
    *same, refused = quoted_in_line("command-line.md", "are all the same deal")
    assert set(map(parse_deal_number, same)) == {1234567}
    with pytest.raises(ValueError, match="not a deal number"):
        parse_deal_number(refused)


def test_the_architecture_page_names_real_functions():
    methods = set()
    for path in (ROOT / "cardgui").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.ClassDef):
                methods |= {f"{node.name}.{getattr(it, 'name', '')}" for it in node.body}
    named = set(re.findall(r"`([A-Z]\w+\.\w+)`", page("architecture.md")))
    assert len(named) > 20 and named <= methods
