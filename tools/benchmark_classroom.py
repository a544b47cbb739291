"""Time the classroom's Undo after few calls and after many. Run by benchmark.py."""

import statistics
import time
from collections.abc import Iterator

from cardgui.model import PlayingCard
from cardgui.model.classroom.benches import KITS, Bench
from cardgui.model.classroom.moments import Call

CARD = PlayingCard(6, "S")
# For each structure: its start, a call that adds the card, and one that takes it out again
ROUNDS = {
    "stack": ("three", Call("push", CARD), Call("pop")),
    "tree": ("balanced", Call("insert", CARD), Call("remove", CARD)),
}
CALLS = (10, 1000)
UNDOS = 101


def measure() -> Iterator[tuple[str, int, float]]:
    """A structure, how many calls have changed it, and the median seconds to undo the last."""
    for name, (start, add, take_out) in ROUNDS.items():
        for calls in CALLS:
            bench = Bench(KITS[name], start)
            for _ in range(calls // 2):
                bench.run(add)
                bench.run(take_out)
            times = []
            for _ in range(UNDOS):
                began = time.perf_counter()
                bench.undo()
                bench.at_rest()
                times.append(time.perf_counter() - began)
                bench.run(take_out)
            yield name, calls, statistics.median(times)
