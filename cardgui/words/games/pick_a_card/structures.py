"""Pick A Card's stack, queue, list and tree in words."""

from collections.abc import Sequence

from cardgui.model.core.cards import PlayingCard
from cardgui.model.core.steps import Kind, Step
from cardgui.model.games.pick_a_card.discard_tree import Branch, TreeKind
from cardgui.model.games.pick_a_card.draw_pile import QUEUE, STACK
from cardgui.model.games.pick_a_card.rules import PickACardView, RoundKind
from cardgui.model.games.pick_a_card.values import card_value, tree_order
from cardgui.words import common
from cardgui.words.games.pick_a_card.play import valued
from cardgui.words.phrases import _, phrase, plural
from cardgui.words.structures import CONSTANT, LINEAR, Caption, deck_caption

LEGEND = phrase("A # is a face-down card. The marked ones were put back last.")
CONTENTS = {
    STACK: phrase("Stack of {size}, top to bottom"),
    QUEUE: phrase("Queue of {size}, front to rear"),
}
SPARE = phrase("Spare stack")
TOP = phrase("top")
FRONT = phrase("front")
REAR = phrase("rear")
HEAD = phrase("head")
LIST = phrase("Linked list")
LIST_CONTENTS = phrase("Linked list, from the head")
MORE = phrase("{count} more")
END = phrase("End")
NO_NODE = "None"
FIT = phrase("Show all")
OUT_OF_VIEW = phrase("{count} out of view: drag to see")
TIE_BREAK = phrase("Equal values go by rank")
TREE_CONTENTS = phrase("The tree, in order")
WAITING = phrase("From list")
WAITING_CONTENTS = phrase("Still to insert")
SORTED = phrase("Sorted")
SORTED_CONTENTS = phrase("Sorted so far")

_EITHER = {
    RoundKind.PLAYER_DRAWS: phrase("You take {card} from place {place}."),
    RoundKind.JUDGED: phrase("The two values are compared."),
    RoundKind.COMPUTER_CHOOSES: phrase("The computer plays the higher of its two cards."),
    RoundKind.LEFT_SHOWN: phrase("The four that are left are turned up. Watch where they go."),
    RoundKind.DISCARDED: phrase("The last node's next now points to a new node."),
    Kind.GAME_OVER: phrase("The game is over. Next, a tree grows from the list."),
}
_STACK = _EITHER | {
    RoundKind.FILLED: phrase("Push all 52, the bottom card first, so the top card is on top."),
    RoundKind.SWITCHED: phrase(
        "Pop each off the spare stack and push it. Reversed twice, they are back in order."
    ),
    RoundKind.OFFERED: phrase("Pop {card} off the top, into place {place}."),
    RoundKind.COMPUTER_DRAWS: phrase("Pop {card} off the top, for the computer."),
    RoundKind.PUT_BACK: phrase(
        "Push {card} on top. The rightmost goes first, so the leftmost ends up on top."
    ),
}
_QUEUE = _EITHER | {
    RoundKind.FILLED: phrase("Enqueue all 52, so the top card is at the front."),
    RoundKind.REVERSED: phrase(
        "Dequeue each card onto a spare stack. That reverses them: the rear is on top."
    ),
    RoundKind.SWITCHED: phrase("Pop every card, and enqueue them in the same order."),
    RoundKind.OFFERED: phrase("Dequeue {card} from the front, into place {place}."),
    RoundKind.COMPUTER_DRAWS: phrase("Dequeue {card} from the front, for the computer."),
    RoundKind.PUT_BACK: phrase("Enqueue {card} at the rear, behind all the rest."),
}
_FREE = (Kind.GAME_OVER, RoundKind.LEFT_SHOWN)
_LINEAR = (RoundKind.FILLED, RoundKind.REVERSED, RoundKind.SWITCHED)


def caption(step: Step[PickACardView]) -> Caption:
    """What this step did to the structures, and its cost, such as O(1)."""
    view = step.view
    kind = step.event.kind
    card = step.event.card
    if kind is TreeKind.COMPARED and card and view.tree.at:
        return Caption(_comparison(card.known, view.tree.at.known), CONSTANT)
    if isinstance(kind, TreeKind):
        return Caption(_in_tree(step), LINEAR if kind is TreeKind.VISITED else _("O(height)"))
    if kind is RoundKind.OFFERED and view.awaits_pick and view.returned:
        return Caption(_row_complete(view), CONSTANT)
    of_the_deck = deck_caption(step.event)
    if of_the_deck:
        return of_the_deck
    text = _STACK[kind] if view.version == STACK else _QUEUE[kind]
    if kind is RoundKind.DISCARDED and len(view.played) == 1:
        text = phrase("The list was empty, so head points to the new node.")
    if kind is RoundKind.PUT_BACK and view.version == STACK and not any(view.row):
        text = phrase("Push {card} last, so it will come out first.")
    said = text(card=common.tag(card.tag) if card else None, place=step.event.place)
    if kind in _FREE:
        return Caption(said)
    return Caption(said, LINEAR if kind in _LINEAR else CONSTANT)


def _row_complete(view: PickACardView) -> str:
    if view.version == STACK:
        return _("Last in, first out: the same four cards are offered again.")
    if any(card and card.tag in view.returned for card in view.row):
        return _("First in, first out: the queue has come all the way round.")
    return _("First in, first out: the four you left wait at the rear.")


def _in_tree(step: Step[PickACardView]) -> str:
    tree = step.view.tree
    kind = step.event.kind
    node = step.event.card
    if node is None:
        return _("The two ends of the tree hold the lowest and highest cards.")
    card = common.name(node.known)
    if kind is TreeKind.INSERTED:
        if len(tree.branches) == 1:
            return _("The {card} becomes the root.", card=card)
        return _("The {card} takes the empty place.", card=card)
    if kind is TreeKind.VISITED:
        if len(tree.in_order) == len(tree.branches):
            return _("The in-order walk is done, and the cards lie sorted.")
        return _("In-order walk: next is the {card}.", card=card)
    is_left = kind is TreeKind.WALKED_LEFT
    if any((each.parent, each.is_left) == (node, is_left) for each in tree.branches[:]):
        if is_left:
            return _("For the lowest card, keep going left.")
        return _("For the highest card, keep going right.")
    if is_left:
        return _("Nothing further left: the {card} is the lowest.", card=card)
    return _("Nothing further right: the {card} is the highest.", card=card)


def _comparison(card: PlayingCard, other: PlayingCard) -> str:
    value = card_value(card)
    other_value = card_value(other)
    if card == other:
        return _("The same card again: duplicates go right.")
    if value < other_value:
        return _("{value} is less than {other}: go left.", value=value, other=other_value)
    if value > other_value:
        return _("{value} is more than {other}: go right.", value=value, other=other_value)
    if tree_order(card) < tree_order(other):
        return _("Both are {value}, but its rank is lower: go left.", value=value)
    return _("Both are {value}, but its rank is higher: go right.", value=value)


def tree_size(nodes: int, height: int) -> str:
    """The tree's heading, with its number of nodes and its height."""
    return plural(
        "Tree · {count:,} node · height {height}",
        "Tree · {count:,} nodes · height {height}",
        nodes,
        height=height,
    )


def described(nodes: Sequence[Branch], whole_tree: Sequence[Branch]) -> tuple[str, ...]:
    """A line for each of these nodes, naming its card and its children, for a screen reader."""
    children = {(each.parent.tag, each.is_left): each.card for each in whole_tree if each.parent}

    def child(node: Branch, is_left: bool) -> str:
        card = children.get((node.card.tag, is_left))
        return common.name(card.known) if card else _("none")

    def told(node: Branch) -> str:
        card = valued(node.card.known)
        left = child(node, is_left=True)
        right = child(node, is_left=False)
        if node.parent is None:
            return _("Root: {card}; left {left}; right {right}", card=card, left=left, right=right)
        return _("{card}; left {left}; right {right}", card=card, left=left, right=right)

    return tuple(map(told, nodes))
