"""What a screen reader was last told, kept so that it can be told again."""

from collections import deque

MOST_SENTENCES = 12


class LastNews:
    """All that was said between one rest and the next, such as a card, a total and a question."""

    def __init__(self) -> None:
        self.sentences: deque[str] = deque(maxlen=MOST_SENTENCES)
        self._is_closed = False

    def add(self, sentence: str) -> None:
        """The first sentence after `close` replaces the old news."""
        if self._is_closed:
            self.sentences.clear()
            self._is_closed = False
        self.sentences.append(sentence)

    def close(self) -> None:
        """Everything has come to rest."""
        self._is_closed = True
