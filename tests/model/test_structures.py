import copy
import pickle
from collections import deque

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardgui.model import (
    BinaryTree,
    Deal,
    DeckOfPlayingCards,
    LinkedDiscardPile,
    PickACard,
    Queue,
    Stack,
)
from cardgui.model.structures import walks

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=60)
TAKE = None


@pytest.mark.parametrize(
    ("structure", "put", "take", "twin_put"),
    [
        (Stack, Stack.push, Stack.pop, deque.appendleft),
        (Queue, Queue.enqueue, Queue.dequeue, deque.append),
    ],
)
@seeded
@given(st.lists(st.just(TAKE) | st.integers(0, 9)))
def test_stack_and_queue_behave_like_a_deque(structure, put, take, twin_put, actions):
    ours, twin = structure(), deque()
    for action in actions:
        if action is not TAKE:
            put(ours, action)
            twin_put(twin, action)
        elif twin:
            assert ours.peek() == take(ours) == twin.popleft()
        else:
            for method in take, structure.peek:
                with pytest.raises(IndexError, match="empty"):
                    method(ours)
        assert (list(ours), len(ours), bool(ours)) == (list(twin), len(twin), bool(twin))
        assert ours.is_empty() == (not twin)


@seeded
@given(st.lists(st.none() | st.integers(0, 9)))
def test_the_discard_pile_behaves_like_a_list(items):
    pile = LinkedDiscardPile(items)
    assert (list(pile), len(pile)) == (items, len(items))
    node = pile.head
    for item in items:
        assert node.item == item
        node = node.next
    assert node is None


@seeded
@given(st.lists(st.integers(0, 99), min_size=1))
def test_the_tree_behaves_like_a_stable_sort(items):
    def tens(item):
        return item // 10

    tree = BinaryTree(key=tens)
    for item in items:
        tree.insert(item)
    twin = sorted(items, key=tens)
    assert (list(tree), len(tree)) == (twin, len(twin))
    assert (tree.lowest(), tree.highest(), tree.height()) == (
        twin[0],
        twin[-1],
        height_of(tree.root),
    )


def height_of(node):
    return -1 if node is None else 1 + max(height_of(node.left), height_of(node.right))


def walked(node, order):
    if node is None:
        return []
    parts = [walked(node.left, order), walked(node.right, order)]
    parts.insert(order, [node.item])
    return [item for part in parts for item in part]


@seeded
@given(st.lists(st.integers(0, 29)), st.lists(st.integers(0, 29)))
def test_finding_and_removing_behave_like_a_list(items, sought):
    def tens(item):
        return item // 10

    for ours in LinkedDiscardPile(items), BinaryTree(items, key=tens), BinaryTree(items, key=None):
        twin = list(ours)
        for item in sought:
            assert (item in ours) == (item in twin) == bool(ours.find(item))
            if item in twin:
                ours.remove(item)
                twin.remove(item)
            else:
                with pytest.raises(ValueError, match=f"^{item} is not there"):
                    ours.remove(item)
            assert (list(ours), len(ours), ours.is_empty()) == (twin, len(twin), not twin)
        if isinstance(ours, BinaryTree):
            for order, name in enumerate(["pre_order", "in_order", "post_order"]):
                visited = []
                getattr(walks, name)(ours.root, visited.append)
                assert list(getattr(ours, name)()) == visited == walked(ours.root, order)
        else:
            assert [ours.tail.item] == twin[-1:] if twin else ours.tail is ours.head is None


def test_anything_can_be_asked_about_with_in():
    assert "five" not in BinaryTree([5]) and None not in BinaryTree(["five"], key=len)


@pytest.mark.parametrize("kind", [Stack, Queue, LinkedDiscardPile, BinaryTree])
def test_a_repr_makes_the_same_structure_and_thousands_of_items_can_be_copied(kind):
    small = kind([5, 2, 8, 2])
    again = eval(repr(small))
    assert (list(again), repr(again)) == (list(small), repr(small))
    large = kind(range(2000))
    for twin in copy.deepcopy(large), pickle.loads(pickle.dumps(large)):
        getattr(twin, {Stack: "push", Queue: "enqueue", BinaryTree: "insert"}.get(kind, "append"))(
            7
        )
        assert sorted(twin) == sorted([*range(2000), 7]) and len(large) == len(list(large)) == 2000


def test_an_empty_tree():
    tree = BinaryTree()
    assert (list(tree), len(tree), tree.height()) == ([], 0, -1)
    for method in tree.lowest, tree.highest:
        with pytest.raises(IndexError, match="empty"):
            method()


def test_a_chain_deeper_than_pythons_recursion_limit():
    tree = BinaryTree(range(1100, 0, -1))
    assert (list(tree), tree.height()) == (list(range(1, 1101)), 1099)
    assert list(tree.pre_order())[::-1] == list(tree.post_order()) == list(tree)


def test_cards_in_a_tree_with_no_key_are_told_how_to_give_one():
    with pytest.raises(TypeError, match=r"BinaryTree\(cards, key=lambda card: card.rank\)"):
        BinaryTree(DeckOfPlayingCards())
    assert BinaryTree(DeckOfPlayingCards(), key=lambda card: card.rank).highest().rank == 13


def test_a_forgotten_face_is_named():
    cards = PickACard(2024, ["version B", "pick 3"]).view.discards
    for slip in lambda card: card.rank, lambda card: card.suit, PickACard.card_value:
        with pytest.raises(AttributeError, match=r"Write card\.face\.(rank|suit)"):
            BinaryTree(cards, key=slip)
    with pytest.raises(ValueError, match=r"write card\.face"):
        Deal(1, [cards])


def test_a_views_cards_need_a_key():
    cards = PickACard(2024, ["version B", "pick 3"]).view.discards
    with pytest.raises(TypeError, match=r"key=lambda card: card\.face\.rank"):
        BinaryTree(cards)
    assert BinaryTree(cards, key=lambda card: card.face.rank).lowest().face.rank == 6
    assert cards[0] not in BinaryTree([1])


def test_a_refused_item_leaves_the_tree_as_it_was():
    tree = BinaryTree([1])
    with pytest.raises(TypeError):
        tree.insert("one")
    assert (list(tree), len(tree)) == ([1], 1)
