"""What a line of code did to the picture.

The line's own text chooses the kind of sentence, and the traced memory fills it in.
"""

import re
from collections.abc import Callable

from cardgui.model.classroom.memory import LEFT, RIGHT
from cardgui.model.classroom.moments import BenchKind, Moment, Waiting
from cardgui.model.core.steps import Step
from cardgui.words import common
from cardgui.words.classroom.source import code_of
from cardgui.words.phrases import Noun, _


def explain(step: Step[Moment]) -> str:
    """A sentence on what happened just before this step, in the middle of a call."""
    moment = step.view
    if step.event.kind is BenchKind.INNER_CALL_RETURNED:
        return _back_in_the_caller(moment)
    assert moment.ran is not None
    code = code_of(moment.ran)
    for pattern, caption in _CAPTIONS:
        if match := re.fullmatch(pattern, code):
            return caption(moment, *match.groups())
    raise LookupError(f"no caption explains {code!r}")


def side_of(waiting: Waiting) -> str:
    """LEFT or RIGHT: the side of its node that a call of a walk is waiting for."""
    return LEFT if "node.left" in code_of(waiting.line) else RIGHT


def _node(moment: Moment, name: str) -> int | None:
    return moment.memory.variable(name).node


def _name(moment: Moment, node: int | None) -> Noun:
    assert node
    return common.name(moment.memory.cells[node].card)


def _card(moment: Moment, name: str) -> Noun:
    """The card in the node that this pointer points to."""
    return _name(moment, _node(moment, name))


def _was_true(moment: Moment) -> bool:
    """Whether the test that has just run passed, and so led to the line beneath it."""
    assert moment.ran is not None
    return moment.line.number == moment.ran.number + 1


# Assignments


def _made_a_node(moment: Moment, name: str) -> str:
    return _("A new node holds the {card}. No link leads to it yet.", card=_card(moment, name))


def _pointed(moment: Moment, name: str) -> str:
    if _node(moment, name):
        return _("{name} now points to the {card}.", name=name, card=_card(moment, name))
    return _("{name} is now None: it points to no node.", name=name)


def _followed(moment: Moment, name: str, link: str) -> str:
    if _node(moment, name):
        card = _card(moment, name)
        return _("{name} follows the {link} link to the {card}.", name=name, link=link, card=card)
    return _("The {link} link leads to no node, so {name} is None.", name=name, link=link)


def _went_down(moment: Moment) -> str:
    return _followed(moment, "node", LEFT if _goes_left(moment) else RIGHT)


def _linked(moment: Moment, name: str, link: str) -> str:
    card = _card(moment, name)
    target = moment.memory.cells[_node(moment, name) or 0].links[link]
    if target:
        return _(
            "The {link} link of the {card} now leads to the {other}.",
            link=link,
            card=card,
            other=_name(moment, target),
        )
    return _("The {link} link of the {card} is now None.", link=link, card=card)


def _took_the_key(moment: Moment) -> str:
    return _("The tree goes by rank, so the key is {key}.", key=moment.memory.variable("key").text)


def _goes_left(moment: Moment) -> bool:
    return moment.memory.variable("go_left").text == "True"


def _chose_a_side(moment: Moment) -> str:
    assert moment.call and moment.call.card
    key = moment.call.card.index
    other = moment.memory.cells[_node(moment, "node") or 0].card.index
    if _goes_left(moment):
        return _("{key} is lower than {other}, so the way is left.", key=key, other=other)
    return _("{key} is not lower than {other}, so the way is right.", key=key, other=other)


def _took_the_child(moment: Moment) -> str:
    if _node(moment, "child"):
        return _("child points to the only child, the {card}.", card=_card(moment, "child"))
    return _("This node is a leaf, so child is None.")


def _copied_the_item(moment: Moment) -> str:
    return _(
        "The {card} is copied over the card that is being removed. No pointer moves.",
        card=_card(moment, "heir"),
    )


def _copied_the_key(moment: Moment) -> str:
    return _("Its key is copied too. Now the node that it came from must go.")


def _counted(moment: Moment) -> str:
    return _("The size is now {size}.", size=moment.memory.size)


# Tests


def _tested_for_none(moment: Moment, name: str) -> str:
    if not _was_true(moment):
        return _(
            "{name} is not None: it points to the {card}.", name=name, card=_card(moment, name)
        )
    if name == "before":
        return _("before is None, so this node is the head.")
    if name == "parent":
        return _("parent is None, so it is root that must change.")
    if name == "node":
        return _("node is None: there is no card here.")
    return _("{name} is None, so there are no cards.", name=name)


def _searched(moment: Moment) -> str:
    if not _node(moment, "node"):
        return _("node is None: there is nowhere left to look.")
    card = _card(moment, "node")
    if _was_true(moment):
        return _("The {card} is not the card that we want, so the loop goes on.", card=card)
    return _("The {card} is the card that we want, so the loop ends.", card=card)


def _sought_a_place(moment: Moment) -> str:
    if _was_true(moment):
        return _("The {card} has this place, so the loop goes on.", card=_card(moment, "node"))
    return _("This place is empty, so the loop ends.")


def _tested_a_link(moment: Moment, name: str, link: str) -> str:
    card = _card(moment, name)
    if _was_true(moment):
        return _(
            "The {link} link of the {card} leads to a node, so the loop goes on.",
            link=link,
            card=card,
        )
    return _("The {link} link of the {card} is None, so the loop ends.", link=link, card=card)


def _tested_the_tail(moment: Moment) -> str:
    if _was_true(moment):
        return _("tail points to the node that has gone, so it must move.")
    return _("tail points to another node, so it stays.")


def _counted_children(moment: Moment) -> str:
    card = _card(moment, "node")
    if _was_true(moment):
        return _("The {card} has two children, so the next card in order must be found.", card=card)
    return _("The {card} does not have two children, so its node can simply go.", card=card)


def _tested_the_side(moment: Moment) -> str:
    link = LEFT if _was_true(moment) else RIGHT
    card = _card(moment, "parent")
    return _("It is the {link} link of the {card} that must change.", link=link, card=card)


# Calls


def _called_a_helper(moment: Moment, helper: str) -> str:
    card = _card(moment, "node")
    return _("The work goes on in {method}, with node at the {card}.", method=helper, card=card)


def _called_itself(moment: Moment, link: str) -> str:
    card = _name(moment, moment.waiting[-1].node.node)
    if link == LEFT:
        return _("The call for the {card} waits, while a new call walks its left side.", card=card)
    return _("The call for the {card} waits, while a new call walks its right side.", card=card)


def _back_in_the_caller(moment: Moment) -> str:
    card = _card(moment, "node")
    if moment.line.number:
        return _("That call has returned. The call for the {card} goes on.", card=card)
    return _("That call has returned. The call for the {card} has no lines left.", card=card)


def _visited(moment: Moment) -> str:
    return _("The {card} is visited, and joins the row.", card=_card(moment, "node"))


# The first pattern that matches a line explains it. Its groups go to the function.
_CAPTIONS: tuple[tuple[str, Callable[..., str]], ...] = (
    (r"(\w+) = (?:Tree)?Node\(.*", _made_a_node),
    (r"key = .*", _took_the_key),
    (r"go_left = .*", _chose_a_side),
    (r"child = .*", _took_the_child),
    (r"node = node\.left if go_left else node\.right", _went_down),
    (r"(\w+) = \w+\.(next|left|right)", _followed),
    (r"(?:self\.)?(\w+)\.(next|left|right) = .*", _linked),
    (r"node\.item = heir\.item", _copied_the_item),
    (r"node\.key = heir\.key", _copied_the_key),
    (r"self\._size [+-]= 1", _counted),
    (r"(?:self\.)?(\w+) = [\w.]+", _pointed),
    (r"if (?:self\.)?(\w+) is None:", _tested_for_none),
    (r"while node and node\.item != item:", _searched),
    (r"while node:", _sought_a_place),
    (r"while (\w+)\.(left|right):", _tested_a_link),
    (r"if node is self\.tail:", _tested_the_tail),
    (r"if node\.left and node\.right:", _counted_children),
    (r"elif go_left:|elif parent\.left is node:", _tested_the_side),
    (r"self\.(\w+)\(node, parent\)", _called_a_helper),
    (r"\w+_order\(node\.(left|right), visit\)", _called_itself),
    (r"visit\(node\.item\)", _visited),
)
