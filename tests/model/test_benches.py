import linecache
import sys
from itertools import pairwise, product

import pytest
from hands import cards, codes

from cardgui.model.classroom.benches import KITS, WALKS, Bench
from cardgui.model.classroom.moments import Call
from cardgui.model.structures import Stack
from cardgui.words.classroom.benches import NARRATION
from cardgui.words.classroom.captions import side_of
from cardgui.words.classroom.source import code_of, lines_of


def captions(bench, start, method, card=""):
    steps = Bench(KITS[bench], start).run(Call(method, *cards(card)))
    return [NARRATION.prompt(step) for step in steps]


def run(bench, start, method, card=""):
    return [step.view for step in Bench(KITS[bench], start).run(Call(method, *cards(card)))]


def test_a_push_is_seen_line_by_line_with_its_real_pointers():
    usual, moments = sys.gettrace(), run("stack", "one", "push", "7H")
    code = [code_of(m.line) for m in moments]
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
        (("queue", "three", "dequeue"), "4C", 0, 0),
        (("stack", "three", "pop"), "KS", 0, 0),
        (("list", "six", "remove", "4C"), "", 1, 0),
        (("list", "six", "remove", "9H"), "", 2, 1),
        (("list", "six", "remove", "JH"), "", 6, 5),
        (("tree", "balanced", "find", "KH"), "KH", 3, 2),
        (("tree", "chain", "remove", "2D"), "", 1, 0),
        (("tree", "uneven", "remove", "6D"), "", 3, 2),
        (("tree", "uneven", "remove", "8S"), "", 1, 2),
        (("tree", "chain", "insert", "KH"), "", 5, 4),
        (("tree", "balanced", "lowest"), "2D", 0, 2),
        (("tree", "balanced", "pre_order"), "7H 4C 2D 5S JS 9C KH", 0, 6),
        (("tree", "balanced", "post_order"), "2D 5S 4C 9C KH JS 7H", 0, 6),
    ],
)
def test_what_is_given_and_counted(call, given, compared, followed):
    end = run(*call)[-1]
    assert (codes(end.given), end.compared, end.followed) == (given, compared, followed)


@pytest.mark.parametrize(("card", "children"), [("AC", 0), ("6D", 1), ("8S", 2)])
def test_the_uneven_tree_has_all_three_cases_of_removal(card, children):
    end = run("tree", "uneven", "remove", card)[-1]
    assert end.children == children and cards(card)[0] not in end.memory.cards


def test_a_push_is_explained_and_does_not_say_what_will_come_out():
    assert captions("stack", "one", "push", "7C") == [
        "push(7C) begins at the lit line. What will it change?",
        "A new node holds the 7 of Clubs. No link leads to it yet.",
        "The next link of the 7 of Clubs now leads to the Queen of Diamonds.",
        "_top now points to the 7 of Clubs.",
        "The 7 of Clubs is on top.",
    ]


def test_a_removal_with_two_children_is_told_as_a_copy():
    assert captions("tree", "uneven", "remove", "8S")[6:] == [
        "The work goes on in _take_out, with node at the 8 of Spades.",
        "The 8 of Spades has two children, so the next card in order must be found.",
        "parent now points to the 8 of Spades.",
        "heir follows the right link to the Queen of Diamonds.",
        "The left link of the Queen of Diamonds leads to a node, so the loop goes on.",
        "parent now points to the Queen of Diamonds.",
        "heir follows the left link to the 10 of Clubs.",
        "The left link of the 10 of Clubs is None, so the loop ends.",
        "The 10 of Clubs is copied over the card that is being removed. No pointer moves.",
        "Its key is copied too. Now the node that it came from must go.",
        "node now points to the 10 of Clubs.",
        "The work goes on in _unlink, with node at the 10 of Clubs.",
        "child points to the only child, the Jack of Hearts.",
        "parent is not None: it points to the Queen of Diamonds.",
        "It is the left link of the Queen of Diamonds that must change.",
        "The left link of the Queen of Diamonds now leads to the Jack of Hearts.",
        "The 8 of Spades had two children, so the next card in order takes its place.",
    ]


@pytest.mark.parametrize("walk", WALKS)
def test_a_walks_call_stack_is_the_way_down_and_moves_one_call_at_a_time(walk):
    *moments, _end = run("tree", "uneven", walk)
    depths = [len(moment.waiting) for moment in moments]
    assert (depths[0], max(depths), depths[-1]) == (0, 4, 0)
    assert {after - before for before, after in pairwise(depths)} == {-1, 0, 1}
    for moment in moments:
        nodes = [*(each.node.node for each in moment.waiting), moment.memory.variable("node").node]
        for waiting, (above, below) in zip(moment.waiting, pairwise(nodes), strict=True):
            assert moment.memory.cells[above].links[side_of(waiting)] == (below or None)


@pytest.mark.parametrize("name", KITS)
def test_every_line_of_every_method_is_real_can_be_reached_and_is_explained(name):
    kit = KITS[name]
    shown = set()
    explained = set()
    for start, method in product(kit.starts, kit.methods):
        bench = Bench(kit, start)
        before = bench.at_rest().view.memory.cards
        for card in [*before, *cards("AD KC")] if bench.takes_a_card(method) else [None]:
            steps = bench.run(Call(method, card))
            assert all(NARRATION.prompt(step)[-1] in ".?" for step in steps)
            for line in (step.view.line for step in steps):
                source = linecache.getlines(sys.modules[line.module].__file__)
                _heading, *body = lines_of(line.module, line.start).items()
                assert all(source[number - 1].endswith(code + "\n") for number, code in body)
                shown |= {line._replace(number=n) for n, code in body if code.strip() != "else:"}
                explained.add(line)
            bench.undo()
            assert bench.at_rest().view.memory.cards == before
    assert shown <= explained


def test_undo_gives_back_each_shape_of_a_tree_with_equal_ranks():
    def shape():
        walk = bench.run(Call("pre_order"))
        bench.undo()
        return codes(walk[-1].view.given)

    bench = Bench(KITS["tree"], "balanced")
    shapes = []
    for method, code in map(str.split, ["insert 7S", "insert 7D", "remove 7H", "remove JS"]):
        shapes.append(shape())
        bench.run(Call(method, *cards(code)))
    shapes.append(shape())
    bench.start_from("empty")
    while shapes:
        bench.undo()
        assert shape() == shapes.pop()
    assert bench.start == "balanced" and not bench.can_undo


def test_undo_does_not_repeat_the_earlier_calls(monkeypatch):
    bench = Bench(KITS["stack"], "three")
    for _ in range(20):
        bench.run(Call("push", *cards("AS")))
        bench.run(Call("pop"))
    pushed = []
    monkeypatch.setattr(Stack, "push", lambda stack, item: pushed.append(item.card))
    bench.undo()
    assert codes(pushed) == "4C 9H KS AS"
