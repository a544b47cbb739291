"""The words that a game supplies."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from cardgui.model.core.game import Facts
from cardgui.model.core.steps import Step
from cardgui.words.listing import Rule
from cardgui.words.phrases import Phrase, _, phrase_for

# For each fact that a game keeps, how many games had each value.
FactCounts = Mapping[str, Counter[Any]]


def total_of(fact: Counter[Any]) -> int:
    """A numeric fact, added up over all the games."""
    return sum(value * games for value, games in fact.items() if isinstance(value, int))


class Figure(NamedTuple):
    """One of the history's statistics, such as "Played" and "12"."""

    name: str
    value: str
    is_number: bool = True


class Chart(NamedTuple):
    """`shares` is given the facts of the latest games, and returns one from 0 to 1 for each."""

    title: Phrase
    shares: Callable[[Sequence[Facts]], Sequence[float]]


class Dialogue(NamedTuple):
    """A game's fixed lines in the terminal. Programs read them, so they are never translated.

    `question` asks for a move, which is typed as any of its `spellings`. A move in `offers` is
    asked about apart, as a yes or no. `options` has a prompt and its answers for each option.
    """

    title: str
    lines: Callable[[Step[Any]], Iterable[str]]
    question: Callable[[Any], str]
    opening: Sequence[str] = ()
    options: Mapping[str, tuple[str, Mapping[str, object]]] = {}
    offers: Mapping[str, str] = {}
    epilogue: tuple[str, Mapping[str, bool]] | None = None
    coach: Callable[[Any], Sequence[str]] | None = None
    spellings: Callable[[str], Iterable[str]] = lambda move: move.split()[-1:]
    presets: Mapping[str, object] = {}  # Options that are set without asking


@dataclass(eq=False, repr=False, kw_only=True)
class Narration:
    """What is said of a run of steps.

    `prompt` is the one line that says what is happening, or what to do next. A screen reader
    gets each step's `news`, and then the last one's prompt, unless there is a `spoken_prompt`.
    The `hint` answers a key that does nothing. `confirmation` is told of a move, with the view
    in which it was made, if no step would tell of it. On resuming, a `recap` is said in place of
    the prompt.
    """

    title: Phrase
    help: Sequence[Rule]
    prompt: Callable[[Step[Any]], str]
    news: Callable[[Step[Any]], Iterable[str]] = lambda step: []
    hint: Callable[[Step[Any]], str] = lambda step: _("Press F1 to see the keys.")
    confirmation: Callable[[Any, str], str] = lambda view, move: ""
    spoken_prompt: Callable[[Step[Any]], str] | None = None
    recap: Callable[[Step[Any]], Iterable[str]] | None = None


@dataclass(eq=False, repr=False, kw_only=True)
class GameWords(Narration):
    """All that is said of one game: at its table, in the terminal and in the history."""

    short_title: Phrase
    dialogue: Dialogue
    high_stakes: Dialogue | None = None  # For --high-stakes, in a game that has it
    move_name: Callable[[str], str] = str
    # The ready-made deck files, by their names in seeds/.
    decks: Mapping[str, Phrase] = field(default_factory=dict)

    # The rest is for the history. `results` names any that are not plainly won, lost or drawn.
    results: Mapping[str, Phrase] = field(default_factory=dict)
    won: Phrase = phrase_for("how many games", "Won")  # noqa: RUF009
    figures: Callable[[FactCounts], Iterable[Figure]] = lambda facts: []
    headline: Callable[[Facts], str] = lambda facts: ""  # In the list, in place of the title
    # A contest has streaks, and a chart of its win rate. Any other game shows its emblem.
    is_contest: bool = True
    best_rate: float | None = None  # How often the best play wins
    chart: Chart | None = None  # In place of the win rate
    emblem: str = ""
