"""Prompts and answers, from a keyboard or from a pipe."""

import io
import json
from collections.abc import Iterable, Mapping, Sequence
from typing import TextIO, TypeVar

from cardgui.words.common import printable
from cardgui.words.terminal import UNRECOGNISED

Meaning = TypeVar("Meaning")

LONGEST_ANSWER = 1000


class Console:
    """Prints lines and asks questions. `ask` raises EOFError when the input ends."""

    def __init__(self, source: TextIO, screen: TextIO) -> None:
        self._source = source
        self._screen = screen
        self._is_piped = not source.isatty()
        self._has_read = False
        if isinstance(screen, io.TextIOWrapper):
            screen.reconfigure(errors="replace")  # An echo may not fit a legacy code page.

    def say(self, lines: Iterable[str]) -> None:
        """Print each of the lines."""
        for line in lines:
            self._screen.write(line + "\n")

    def ask(
        self, prompt: str, answers: Mapping[str, Meaning], preface: Sequence[str] = ()
    ) -> Meaning:
        """Ask until one of the answers is given, in any letter case, and return its meaning."""
        while True:
            self.say(preface)
            self._screen.write(prompt + " ")
            self._screen.flush()
            answer = self._read_answer()
            # A terminal has shown the answer already, so there a blank line follows it.
            self.say([printable(answer) if self._is_piped else ""])
            if answer.upper() in answers:
                return answers[answer.upper()]
            self.say([UNRECOGNISED])

    def _read_answer(self) -> str:
        if not self._has_read:
            self._has_read = True
            self._choose_decoding()
        line = self._source.readline(LONGEST_ANSWER)
        if not line:
            raise EOFError
        rest = line  # Whatever is beyond the longest answer is read and dropped.
        while len(rest) == LONGEST_ANSWER and not rest.endswith("\n"):
            rest = self._source.readline(LONGEST_ANSWER)
        return line.strip()

    def _choose_decoding(self) -> None:
        """Survive any bytes, and follow the mark that Windows puts on a file of answers."""
        source = self._source
        if not isinstance(source, io.TextIOWrapper):
            return
        encoding = source.encoding
        if self._is_piped and isinstance(source.buffer, io.BufferedReader):
            encoding = json.detect_encoding(source.buffer.peek())
        source.reconfigure(encoding=encoding, errors="replace", newline=None)
