"""The benches in words. The code and its variables are Python, and stay as they are."""

from cardgui.model.classroom.benches import WALKS, BenchKind, Call, Moment
from cardgui.model.classroom.memory import Memory, Variable
from cardgui.model.core.steps import Step
from cardgui.words import common
from cardgui.words.classroom.listing import CLASSROOM
from cardgui.words.game import Narration
from cardgui.words.listing import Rule
from cardgui.words.phrases import _, phrase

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
FAIRNESS = phrase("Fair shuffles")
THE_CODE = phrase("The code")
VARIABLES = phrase("Variables")
NODES = phrase("Nodes")
RUNS_NEXT = phrase("Next: {code}")
GIVEN = phrase("Cards visited")
COUNTS = phrase("Size {size}  ·  Cards compared {compared}  ·  Links followed {followed}")
FULL = phrase("There is no room for another card. Take a card out first.")
WHICH_CARD = phrase("Which card?")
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
            "This is the code that the games use. The lit line runs next. "
            "Labels show where each pointer and variable points."
        ),
    ),
    Rule(
        "2D 7H JS",
        phrase("Take it slowly"),
        phrase("Pause, and step forward or back. A clicker's Page Down and Page Up step too."),
    ),
)
_REMOVED = (
    phrase("The {card} was a leaf, so its parent just lets go of it."),
    phrase("The {card} had one child, which takes its place."),
    phrase("The {card} had two children, so the next card in order takes its place."),
)
_DONE = {
    "push": phrase("The {card} is on top, and will come out first."),
    "enqueue": phrase("The {card} is at the rear, and will come out last."),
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


def _prompt(step: Step[Moment]) -> str:
    moment = step.view
    call = step.view.call
    if call is None:
        return _("Choose a method to call.")
    if step.event.kind is BenchKind.RUNNING:
        if moment.moved:
            return _(
                "Now {pointers}. The lit line is next.",
                pointers=common.listed(map(variable, moment.moved)),
            )
        return _("{call} is running. The lit line is next.", call=call_text(call))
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
