"""A bench is one real structure, on which a class calls the methods and watches them run."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from enum import Enum, auto
from typing import NamedTuple

from cardgui.model.classroom.memory import LEFT, Item, Memory, Reader, Variable
from cardgui.model.classroom.tracing import Line, trace
from cardgui.model.core.cards import CARDS_BY_CODE, PlayingCard
from cardgui.model.core.steps import Event, Step
from cardgui.model.structures import BinaryTree, LinkedDiscardPile, Queue, Stack
from cardgui.model.structures.node import Structure

SEEKING = ("find", "remove")
_ROW = {"three": "4C 9H KS", "empty": "", "one": "QD", "six": "4C 9H KS 2D 7S JH"}
_TREES = {
    "balanced": "7H 4C JS 2D 5S 9C KH",
    "empty": "",
    "chain": "2D 4C 7H 9C JS",
    "uneven": "8S 3H QD AC 6D 10C 4S 7C JH",
}


class Kit(NamedTuple):
    """What a bench is made from: a structure's class, and the methods that may be called on it. The
    first of the `methods` is the one that adds a card. `starts` names the sets of cards that it can
    begin with, and `room` is the most cards that it may hold.
    """

    structure: Callable[[Iterable[Item]], Structure[Item]]
    methods: tuple[str, ...]
    starts: Mapping[str, str]
    room: int


WALKS = ("in_order", "pre_order", "post_order")
KITS = {
    "stack": Kit(Stack, ("push", "pop", "peek"), _ROW, 7),
    "queue": Kit(Queue, ("enqueue", "dequeue", "peek"), _ROW, 8),
    "list": Kit(LinkedDiscardPile, ("append", *SEEKING), _ROW, 8),
    "tree": Kit(BinaryTree, ("insert", *SEEKING, "lowest", "highest", *WALKS), _TREES, 12),
}


class BenchKind(Enum):
    """Whether a step shows a bench before any call, during a call, or after one."""

    AT_REST = auto()
    RUNNING = auto()
    RETURNED = auto()


class Call(NamedTuple):
    """One call to make on a bench, such as `push` with the 4 of Clubs."""

    method: str
    card: PlayingCard | None = None


class Moment(NamedTuple):
    """All that the classroom shows between two lines of a call. `line` is about to run, if it has a
    number. `given` is what the call has yielded or returned. `compared` counts the structure's
    cards that it has compared, and `followed` the links that it has followed. `children` is how
    many the node had, if the call removes one from a tree. `moved` is the pointers that the last
    line changed.
    """

    memory: Memory
    line: Line
    call: Call | None = None
    given: tuple[PlayingCard, ...] = ()
    error: str = ""
    compared: int = 0
    followed: int = 0
    children: int | None = None
    moved: tuple[Variable, ...] = ()


class Bench:
    """A real stack, queue, list or tree of cards, whose methods can be watched line by line."""

    def __init__(self, kit: Kit, start: str) -> None:
        self.kit = kit
        self.start = start
        self.calls: list[Call] = []
        self._rebuild()

    def _rebuild(self) -> None:
        self._compared: set[int] = set()
        cards = (CARDS_BY_CODE[code] for code in self.kit.starts[self.start].split())
        self._structure = self.kit.structure(Item(card, self._compared) for card in cards)
        self._reader = Reader(self._structure)
        calls = self.calls
        self.calls = []
        for call in calls:
            self.run(call)

    def takes_a_card(self, method: str) -> bool:
        """Whether this method needs a card as its argument."""
        return method in (self.kit.methods[0], *SEEKING)

    def has_room_for(self, method: str) -> bool:
        """False if this method would add a card to a structure that is already full."""
        return method != self.kit.methods[0] or len(self._structure) < self.kit.room

    def at_rest(self) -> Step[Moment]:
        """A step that shows the structure as it is, with no call running."""
        line = Line.heading(getattr(self.kit.structure, self.kit.methods[0]))
        return Step(Event(BenchKind.AT_REST), Moment(self._reader.read({}), line))

    def undo(self) -> None:
        """Take back the last call that changed anything."""
        del self.calls[-1:]
        self._rebuild()

    def run(self, call: Call) -> list[Step[Moment]]:
        """Make the call. Returns a step for each line that ran, and a last one for the result."""
        method = getattr(self.kit.structure, call.method)
        before = self._reader.read({})
        arguments = [Item(call.card, self._compared)] if call.card else []
        given = list[PlayingCard]()
        steps = list[Step[Moment]]()
        links = _Links(before)
        children = _children(before, call)
        self._compared.clear()

        def look(line: Line, variables: Mapping[str, object], error: str = "") -> None:
            memory = self._reader.read(variables)
            compared = len(self._compared - set(map(id, arguments)))
            followed = links.followed(memory)
            moment = Moment(
                memory=memory,
                line=line,
                call=call,
                given=tuple(given),
                error=error,
                compared=compared,
                followed=followed,
                children=children,
                moved=links.moved,
            )
            kind = BenchKind.RUNNING if line.number and not error else BenchKind.RETURNED
            steps.append(Step(Event(kind), moment))

        def make_the_call() -> None:
            returned = method(self._structure, *arguments)
            results = returned if isinstance(returned, Iterator) else [returned]
            for result in results:
                item = getattr(result, "item", result)  # `find` returns a node, not its item.
                if isinstance(item, Item):
                    given.append(item.card)

        try:
            trace(method, make_the_call, look)
        except (IndexError, ValueError) as error:
            look(steps[-1].view.line, {}, f"{type(error).__name__}: {error}")
        else:
            look(Line.heading(method), {})
        if len(self._structure) != before.size:
            self.calls.append(call)
        return steps


class _Links:
    """A link is followed when a pointer comes to a node whose parent a variable has been at."""

    def __init__(self, before: Memory) -> None:
        self._parents = {
            to: node for node, cell in before.cells.items() for to in cell.links.values()
        }
        self._last = set(before.fields)
        self._visited = set[int | None]()
        self._reached = set[int]()

    def followed(self, memory: Memory) -> int:
        pointers = {*memory.fields, *memory.variables}
        self.moved = tuple(sorted(it for it in pointers - self._last if it.node is not None))
        for pointer in self.moved:
            if pointer.node and self._parents.get(pointer.node, -1) in self._visited:
                self._reached.add(pointer.node)
        self._last = pointers
        self._visited |= {variable.node for variable in memory.variables}
        return len(self._reached)


def _children(memory: Memory, call: Call) -> int | None:
    """How many children the node has, if the call removes one from a tree. Otherwise None."""
    if call.method != "remove":
        return None
    for node in memory.held():
        cell = memory.cells[node]
        if cell.card == call.card and LEFT in cell.links:
            return len([child for child in cell.links.values() if child])
    return None
