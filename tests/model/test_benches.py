import inspect
import sys

import pytest
from hands import cards, codes

from cardgui.gui.classroom.source import lines_of
from cardgui.model.classroom.benches import KITS, Bench, Call


def run(bench, start, method, card=""):
    return [step.view for step in Bench(KITS[bench], start).run(Call(method, *cards(card)))]


def test_a_push_is_seen_line_by_line_with_its_real_pointers():
    usual, moments = sys.gettrace(), run("stack", "one", "push", "7H")
    code = [lines_of(*m.line[:2]).get(m.line.number, "").strip() for m in moments]
    assert code == [
        "node = Node(item)",
        "node.next = self._top",
        "self._top = node",
        "self._size += 1",
        "",
    ]
    assert [codes(m.memory.cards) for m in moments] == ["QD"] * 3 + ["7H QD"] * 2
    assert [m.memory.cells.get(2, (0, 0))[1] for m in moments[:3]] == [
        0,
        {"next": None},
        {"next": 1},
    ]
    assert sys.gettrace() is usual


@pytest.mark.parametrize(
    ("call", "given", "compared", "followed"),
    [
        (("list", "six", "find", "JH"), "JH", 6, 5),
        (("list", "six", "find", "AS"), "", 6, 5),
        (("list", "six", "append", "AS"), "", 0, 0),
        (("queue", "three", "dequeue"), "4C", 0, 1),
        (("tree", "balanced", "find", "KH"), "KH", 3, 2),
        (("tree", "chain", "insert", "KH"), "", 5, 4),
        (("tree", "balanced", "lowest"), "2D", 0, 2),
        (("tree", "balanced", "pre_order"), "7H 4C 2D 5S JS 9C KH", 0, 6),
        (("tree", "balanced", "post_order"), "2D 5S 4C 9C KH JS 7H", 0, 6),
    ],
)
def test_what_is_given_and_counted(call, given, compared, followed):
    end = run(*call)[-1]
    assert (codes(end.given), end.compared, end.followed) == (given, compared, followed)


@pytest.mark.parametrize(("card", "children"), [("JH", 0), ("QD", 1), ("8S", 2)])
def test_the_uneven_tree_has_all_three_cases_of_removal(card, children):
    end = run("tree", "uneven", "remove", card)[-1]
    assert end.children == children and cards(card)[0] not in end.memory.cards


@pytest.mark.parametrize("name", KITS)
def test_every_method_runs_on_every_start_and_shows_its_own_source(name):
    kit = KITS[name]
    for start in kit.starts:
        for method in kit.methods:
            bench = Bench(kit, start)
            before = bench.at_rest().view.memory.cards
            end = bench.run(Call(method, *cards("9H" * bench.takes_a_card(method))))[-1].view
            source = inspect.getsource(getattr(kit.structure, method))
            assert all(line in source for line in lines_of(*end.line[:2]).values())
            assert end.error or not (start == "empty" and method in ("pop", "peek", "remove"))
            bench.undo()
            assert bench.at_rest().view.memory.cards == before
