"""One call on a structure, as the moments between its lines."""

from enum import Enum, auto
from typing import NamedTuple

from cardgui.model.classroom.memory import LEFT, Item, Memory, Reader, Variable
from cardgui.model.classroom.tracing import Running, SourceLine
from cardgui.model.core.cards import PlayingCard
from cardgui.model.core.steps import Event, Step

# This variable only holds a node while a link is changed, which follows no link.
RELINKED = "child"


class BenchKind(Enum):
    """What has just happened. An inner call is one that the class's own call has made."""

    AT_REST = auto()
    BEGAN = auto()
    RAN_A_LINE = auto()
    INNER_CALL_BEGAN = auto()
    INNER_CALL_RETURNED = auto()
    RETURNED = auto()


class Call(NamedTuple):
    """One call to make on a bench, such as `push` with the 4 of Clubs."""

    method: str
    card: PlayingCard | None = None


class Waiting(NamedTuple):
    """A call on the call stack: the line at which it waits for an inner call, and its `node`."""

    line: SourceLine
    node: Variable


class Moment(NamedTuple):
    """All that the classroom shows between two lines of a call."""

    memory: Memory
    line: SourceLine  # About to run, if it has a number
    call: Call | None = None
    before: Memory | None = None  # As it was when the call began
    ran: SourceLine | None = None  # The line before it
    waiting: tuple[Waiting, ...] = ()  # Oldest first
    given: tuple[PlayingCard, ...] = ()  # What the call has visited or returned
    error: str = ""
    compared: int = 0  # How many of the structure's cards
    followed: int = 0  # How many links it has moved along. To change a link is not to follow it.
    children: int | None = None  # How many the node had, if the call removes one from a tree


class Recorder:
    """Makes the `steps` of one call, from what the tracer sees."""

    def __init__(self, call: Call, reader: Reader, compared: set[int]) -> None:
        self.steps: list[Step[Moment]] = []
        self.arguments = [Item(call.card, compared)] if call.card else []
        self._call = call
        self._reader = reader
        self._compared = compared
        self._before = reader.read({})
        self._given: list[PlayingCard] = []
        self._reached: set[int] = set()  # The nodes that a variable has pointed to
        compared.clear()

    def give(self, item: Item) -> None:
        """The call has visited or returned this item."""
        self._given.append(item.card)

    def look(self, calls: list[Running]) -> None:
        """Add a step for a line that is about to run."""
        if calls[-1].line.number:
            self._add_running(calls)

    def look_at_walk(self, calls: list[Running]) -> None:
        """The same, and a step for each call that runs out of lines, so that the call stack
        shrinks by one call at a time. A call on None has its own `return` line for that.
        """
        line, variables = calls[-1]
        if line.number or variables["node"]:
            self._add_running(calls)

    def end(self, line: SourceLine, error: str = "") -> None:
        """Add the last step, which shows the result."""
        self._add(BenchKind.RETURNED, Moment(self._reader.read({}), line, error=error))

    def _add_running(self, calls: list[Running]) -> None:
        *outer, newest = calls
        waiting = tuple(
            Waiting(line, self._reader.read(variables).variable("node"))
            for line, variables in outer
        )
        moment = Moment(self._reader.read(newest.variables), newest.line, waiting=waiting)
        self._add(self._kind(depth=len(waiting)), moment)

    def _kind(self, depth: int) -> BenchKind:
        if not self.steps:
            return BenchKind.BEGAN
        last_depth = len(self.steps[-1].view.waiting)
        if depth > last_depth:
            return BenchKind.INNER_CALL_BEGAN
        if depth < last_depth:
            return BenchKind.INNER_CALL_RETURNED
        return BenchKind.RAN_A_LINE

    def _add(self, kind: BenchKind, moment: Moment) -> None:
        for variable in moment.memory.variables:
            if variable.node and variable.name != RELINKED:
                self._reached.add(variable.node)
        moment = moment._replace(
            call=self._call,
            before=self._before,
            ran=self.steps[-1].view.line if self.steps else None,
            given=tuple(self._given),
            compared=len(self._compared - set(map(id, self.arguments))),
            followed=self._links_followed(),
            children=self._children(),
        )
        self.steps.append(Step(Event(kind), moment))

    def _links_followed(self) -> int:
        """Those that have had a variable at each end."""
        cells = [cell for node, cell in self._before.cells.items() if node in self._reached]
        return len([to for cell in cells for to in cell.links.values() if to in self._reached])

    def _children(self) -> int | None:
        if self._call.method != "remove":
            return None
        for node in self._before.held():
            cell = self._before.cells[node]
            if cell.card == self._call.card and LEFT in cell.links:
                return len([child for child in cell.links.values() if child])
        return None
