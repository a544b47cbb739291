"""The benches in words. The code and its variables are Python, and stay as they are."""

from cardgui.model.classroom.benches import WALKS
from cardgui.model.classroom.memory import LEFT, Memory, Variable
from cardgui.model.classroom.moments import BenchKind, Call, Moment, Waiting
from cardgui.model.core.steps import Step
from cardgui.words import common
from cardgui.words.classroom.captions import explain, side_of
from cardgui.words.classroom.listing import CLASSROOM
from cardgui.words.game import Narration
from cardgui.words.listing import Rule
from cardgui.words.phrases import _, phrase, plural

BENCHES = {
    "stack": phrase("Stack"),
    "queue": phrase("Queue"),
    "list": phrase("Linked list"),
    "tree": phrase("Search tree"),
}
STARTS = {
    "empty": phrase("Start: empty"),
    "one": phrase("Start: one card"),
    "three": phrase("Start: three cards"),
    "six": phrase("Start: six cards"),
    "balanced": phrase("Start: balanced"),
    "chain": phrase("Start: a chain"),
    "uneven": phrase("Start: uneven"),
}
UNDO = phrase("Undo")
RESET = phrase("Reset")
NEW_LESSON = phrase("New lesson")
READY = phrase("Everything is ready for a new lesson. Undo brings back what was there.")
FAIRNESS = phrase("Fair shuffles")
THE_CODE = phrase("The code")
VARIABLES = phrase("Variables")
NODES = phrase("Nodes")
RUNS_NEXT = phrase("Next: {code}")
CALL_STACK = phrase("Call stack")
IS_RUNNING = phrase("is running")
GIVEN = phrase("Cards visited")
COUNTS = phrase("Size {size}  ·  Cards compared {compared}  ·  Links followed {followed}")
FULL = phrase("There is no room for another card. Take a card out first.")
WHICH_CARD = phrase("Which card for {method}?")
HOW_TO_CHOOSE = phrase(
    "Click a card, or type it: QH is the Queen of Hearts, and 10S the 10 of Spades."
)
RANDOM = phrase("A random card")
HELP = (
    Rule(
        "4C 9H KS",
        phrase("Call a method"),
        phrase(
            "Choose a structure, a method and a card. "
            "The tree orders cards by rank, with the Ace low."
        ),
    ),
    Rule(
        "? 9H ?",
        phrase("Watch it run"),
        phrase(
            "This is real code, and the lit line runs next. "
            "The sentence beneath says what the outlined line has just done."
        ),
    ),
    Rule(
        "2D 7H JS",
        phrase("Take it slowly"),
        phrase("Pause, and step forward or back. A clicker's Page Down and Page Up step too."),
    ),
)
_REMOVED = (
    phrase("The {card} was a leaf, so no other card had to move."),
    phrase("The {card} had one child, which takes its place."),
    phrase("The {card} had two children, so the next card in order takes its place."),
)
# None of these says which card will come out first. That is for the class to say.
_DONE = {
    "push": phrase("The {card} is on top."),
    "enqueue": phrase("The {card} is at the rear."),
    "append": phrase("The {card} is at the end of the list."),
    "insert": phrase("The {card} goes in the empty place where the search ended."),
    "remove": phrase("No link leads to the {card} now, so it is gone."),
    "find": phrase("The search reached an empty place, so the {card} is not there."),
}


def call_text(call: Call) -> str:
    """The call as Python, such as 'push(QH)'."""
    return f"{call.method}({call.card.code if call.card else ''})"


def variable(each: Variable) -> str:
    """Such as 'node → QH' for a pointer to a node, or 'go_left = True' for anything else."""
    return f"{each.name} {'→' if each.node else '='} {each.text}"


def welcome(bench: str, size: int, method: str, key: str) -> str:
    """For a screen reader: which structure is on show, and how to begin."""
    return plural(
        "{structure}, {count} card. Press {key} for {method}, or Tab for the other methods.",
        "{structure}, {count} cards. Press {key} for {method}, or Tab for the other methods.",
        size,
        structure=BENCHES[bench](),
        key=key,
        method=method,
    )


def started(start: str) -> str:
    """After Reset, or a new start."""
    return _("{start}. Undo brings back what was there.", start=STARTS[start]())


def undone(call: Call | None, size: int) -> str:
    """After Undo has taken back this call, or else a new start."""
    if call is None:
        return _("Undone. The size is now {size}.", size=size)
    return _("{call} is undone. The size is {size}.", call=call_text(call), size=size)


def waits_for(waiting: Waiting) -> str:
    """What a call on the call stack is doing."""
    if side_of(waiting) == LEFT:
        return _("waits for its left side")
    return _("waits for its right side")


def more_calls(count: int) -> str:
    """For the oldest calls of a call stack that is too tall to show."""
    return plural("{count} more call waits", "{count} more calls wait", count)


def _prompt(step: Step[Moment]) -> str:
    call = step.view.call
    if call is None:
        return _("Choose a method to call.")
    if step.event.kind is BenchKind.BEGAN:
        return _question(call)
    if step.event.kind is BenchKind.RETURNED:
        return _result(step.view, call)
    return explain(step)


def _question(call: Call) -> str:
    """What to ask a class while the call waits at its first line."""
    text = call_text(call)
    if call.method in WALKS:
        return _("In what order will {method} visit the cards?", method=call.method)
    if call.card is None:
        return _("{call} begins at the lit line. What will it return?", call=text)
    if call.method == "find":
        return _("{call} begins at the lit line. How many cards will it compare?", call=text)
    return _("{call} begins at the lit line. What will it change?", call=text)


def _result(moment: Moment, call: Call) -> str:
    if moment.error:
        return _(
            "{call} raises {error}. Nothing has changed.", call=call_text(call), error=moment.error
        )
    if call.method in WALKS:
        if moment.given:
            return _("The walk has visited every card once.")
        return _("There is nothing to walk.")
    if moment.given and call.card:
        return _(
            "{call} returns the node of the {card}.",
            call=call_text(call),
            card=common.name(call.card),
        )
    if moment.given or call.card is None:
        return _(
            "{call} returns the {card}.", call=call_text(call), card=common.name(moment.given[0])
        )
    done = _DONE[call.method] if moment.children is None else _REMOVED[moment.children]
    return done(card=common.name(call.card))


def nodes(memory: Memory) -> tuple[str, ...]:
    """The structure for a screen reader: where its own pointers lead, and each node's links."""

    def name(node: int | None) -> str:
        return common.name(memory.cells[node].card) if node else "None"

    def told(node: int) -> str:
        links = (f"{link} {name(to)}" for link, to in memory.cells[node].links.items())
        return "; ".join([name(node), *links])

    pointers = [f"{field.name} {name(field.node)}" for field in memory.fields]
    return *pointers, *map(told, memory.held())


NARRATION = Narration(title=CLASSROOM.title, help=HELP, prompt=_prompt)
