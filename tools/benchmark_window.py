"""Opens the game's window and takes one measurement in it. Run by benchmark.py."""

import json
import tempfile
from pathlib import Path

from benchmark_frames import measure_advice, measure_frames, measure_tree
from benchmark_memory import measure_loop, measure_memory
from driver import Driver

from cardgui.gui.shell.memory import tune_interpreter


def main(what: str, size: tuple[int, int]) -> None:
    """Print one kind of measurement as JSON."""
    tune_interpreter()
    measures = {
        "frames": measure_frames,
        "memory": measure_memory,
        "loop": measure_loop,
        "tree": measure_tree,
        "advice": measure_advice,
    }
    with tempfile.TemporaryDirectory() as home:
        driver = Driver(Path(home), size)
        print(json.dumps(measures[what](driver, size)))
        driver.close()
