"""A bench is one real structure, on which a class calls the methods and watches them run."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from cardgui.model.classroom.memory import Item, Rank, Reader
from cardgui.model.classroom.moments import BenchKind, Call, Moment, Recorder
from cardgui.model.classroom.tracing import SourceLine, trace
from cardgui.model.core.cards import CARDS_BY_CODE, PlayingCard
from cardgui.model.core.steps import Event, Step
from cardgui.model.structures import BinaryTree, LinkedDiscardPile, Queue, Stack, walks
from cardgui.model.structures.node import Structure

SEEKING = ("find", "remove")
WALKS: Mapping[str, Callable[..., None]] = {
    "in_order": walks.in_order,
    "pre_order": walks.pre_order,
    "post_order": walks.post_order,
}
# The methods that others call, and that are watched with them
HELPERS = (BinaryTree._take_out, BinaryTree._unlink)
_ROW = {"three": "4C 9H KS", "empty": "", "one": "QD", "six": "4C 9H KS 2D 7S JH"}
_TREES = {
    "balanced": "7H 4C JS 2D 5S 9C KH",
    "empty": "",
    "chain": "2D 4C 7H 9C JS",
    "uneven": "8S 3H QD AC 6D 10C KS 4S JH",
}


class Kit(NamedTuple):
    """What a bench is made from: a way to `make` a structure, and the methods that may be called on
    it. The first of the `methods` is the one that adds a card. `starts` names the sets of cards
    that it can begin with, and `room` is the most cards that it may hold.
    """

    make: Callable[[Iterable[Item]], Structure[Item]]
    methods: tuple[str, ...]
    starts: Mapping[str, str]
    room: int

    @property
    def first_start(self) -> str:
        """The one that a new bench has."""
        return next(iter(self.starts))


KITS = {
    "stack": Kit(Stack, ("push", "pop", "peek"), _ROW, 7),
    "queue": Kit(Queue, ("enqueue", "dequeue", "peek"), _ROW, 8),
    "list": Kit(LinkedDiscardPile, ("append", *SEEKING), _ROW, 8),
    "tree": Kit(
        partial(BinaryTree, key=Rank),
        ("insert", *SEEKING, "lowest", "highest", *WALKS),
        _TREES,
        12,
    ),
}


class _Saved(NamedTuple):
    """A bench as it once was. Adding its `cards` in this order makes the same structure."""

    start: str
    cards: Sequence[PlayingCard]


class Bench:
    """A real stack, queue, list or tree of cards, whose methods can be watched line by line."""

    def __init__(self, kit: Kit, start: str) -> None:
        self.kit = kit
        self._past: list[tuple[_Saved, Call | None]] = []  # Each, and the call that came next
        self._compared: set[int] = set()
        self._restore(self._ready_made(start))

    def __len__(self) -> int:
        return len(self._structure)

    def takes_a_card(self, method: str) -> bool:
        """Whether this method needs a card as its argument."""
        return method in (self.kit.methods[0], *SEEKING)

    def has_room_for(self, method: str) -> bool:
        """False if this method would add a card to a structure that is already full."""
        return method != self.kit.methods[0] or len(self) < self.kit.room

    def function(self, method: str) -> Callable[..., object]:
        """The code that runs when the class calls this method."""
        return WALKS.get(method) or getattr(type(self._structure), method)

    def at_rest(self) -> Step[Moment]:
        """A step that shows the structure as it is, with no call running."""
        line = SourceLine.heading(self.function(self.kit.methods[0]))
        return Step(Event(BenchKind.AT_REST), Moment(self._reader.read({}), line))

    def run(self, call: Call) -> list[Step[Moment]]:
        """Make the call. Returns a step for each line that ran, and a last one for the result."""
        self._past.append((self._saved(), call))
        recorder = Recorder(call, self._reader, self._compared)
        function = self.function(call.method)
        try:
            if call.method in WALKS:
                self._walk(function, recorder)
            else:
                self._call(function, recorder)
        except (IndexError, ValueError) as error:
            recorder.end(recorder.steps[-1].view.line, f"{type(error).__name__}: {error}")
        else:
            recorder.end(SourceLine.heading(function))
        return recorder.steps

    def _walk(self, walk: Callable[..., object], recorder: Recorder) -> None:
        assert isinstance(self._structure, BinaryTree)
        trace([walk], partial(walk, self._structure.root, recorder.give), recorder.look_at_walk)

    def _call(self, method: Callable[..., object], recorder: Recorder) -> None:
        def run() -> None:
            result = method(self._structure, *recorder.arguments)
            item = getattr(result, "item", result)  # `find` returns a node, not its item.
            if isinstance(item, Item):
                recorder.give(item)

        trace([method, *HELPERS], run, recorder.look)

    def start_from(self, start: str) -> None:
        """Begin again from one of the kit's starts. This too can be undone."""
        self._past.append((self._saved(), None))
        self._restore(self._ready_made(start))

    @property
    def can_undo(self) -> bool:
        """Whether there is anything to take back."""
        return bool(self._past)

    def undo(self) -> Call | None:
        """Take back the last new start, or the last call even if it changed nothing.

        Returns the call, if it was one.
        """
        if not self._past:
            return None
        saved, call = self._past.pop()
        self._restore(saved)
        return call

    def _ready_made(self, start: str) -> _Saved:
        return _Saved(start, [CARDS_BY_CODE[code] for code in self.kit.starts[start].split()])

    def _saved(self) -> _Saved:
        cards = self._reader.read({}).cards
        if isinstance(self._structure, Stack):
            cards.reverse()  # Its first node was the last to be pushed.
        return _Saved(self.start, cards)

    def _restore(self, saved: _Saved) -> None:
        self.start = saved.start
        self._structure = self.kit.make(Item(card, self._compared) for card in saved.cards)
        self._reader = Reader(self._structure)


class Workshop:
    """All that a class has built: a bench of each kind, and the name of the one on show."""

    def __init__(self) -> None:
        self.benches = {name: Bench(kit, kit.first_start) for name, kit in KITS.items()}
        self.on_show = next(iter(KITS))

    def start_over(self) -> None:
        """Put every bench back as it first was. On each, that can be undone."""
        for bench in self.benches.values():
            bench.start_from(bench.kit.first_start)
        self.on_show = next(iter(KITS))
