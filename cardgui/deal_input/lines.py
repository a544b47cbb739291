"""A deck file of lines: cards one after another, a numbered list, or a table with a header."""

import csv
import re
from collections.abc import Iterator
from typing import NamedTuple

import cardgui.deal_input.spellings as spell
from cardgui.deal_input.asides import check_colour, is_colour, words_without_remarks
from cardgui.deal_input.fields import card_in_fields, field_name, is_header
from cardgui.deal_input.numbering import Numbering, split_count
from cardgui.deal_input.spellings import Written
from cardgui.deal_input.text import DealInputError, quoted
from cardgui.words import deal_input as say

MOST_TITLE_LINES = 10

_DELIMITERS = "\t;,|:"
_SPREADSHEET_HINT = re.compile('"?sep=.?"?[,;\t]*')
# These look like comments. Spreadsheets translate them, so the commonest languages are here.
_ERROR_VALUE = re.compile(
    r"#(N/[ABD]|NV|Н/Д)(?!\w)|#(NAME|NOME?|¿NOMBRE|NAAM|ИМЯ)\?|#¡?(DIV/0|REF|RIF|BEZUG|NULL|NUM"
    r"|NOMBRE|ZAHL|VALUE|VALEUR|VALORE?|WERT|WAARDE|ЗНАЧ|ССЫЛКА|SPILL|CALC|FIELD|ERROR)!"
)
_COMMENT_OR_QUOTED_CELL = re.compile(
    rf'[#＃][^\r\n]*|(?P<cell>(?<![^{_DELIMITERS}\r\n]) ?"[^"]*(""[^"]*)*"(?![^{_DELIMITERS}\r\n]))'
)
_HASH_BEFORE_A_COUNT = re.compile(r"(?<![^\r\n])[ \t]*#(?=[0-9])")
# Stands for a line break inside a cell. A file that holds one has been refused as binary.
_JOINT = "\0"


class TextLine(NamedTuple):
    """A line that has something on it. `text` is without its comment, and `words` are also
    without remarks and `colours`.
    """

    number: int
    text: str
    words: list[str]
    colours: list[str]

    @property
    def is_divider(self) -> bool:
        """Whether it is the --- that starts the next deal."""
        return all(spell.DIVIDER.fullmatch(word) for word in self.words)


def with_cells_joined(text: str) -> str:
    """The text with each quoted cell on one line. `Lines` still gives the file's line numbers."""

    def joined(match: re.Match[str]) -> str:
        return _JOINT.join(match[0].splitlines()) if match["cell"] else match[0]

    return _COMMENT_OR_QUOTED_CELL.sub(joined, text)


class Lines:
    """Reads the cards. `number` is the line that it has reached, and `place` says so in words."""

    def __init__(self, text: str) -> None:
        self.number = 1
        self.place = say.IN_LINE
        self.twice = say.TWICE_IN_LINES
        self._text = text

    def cards(self) -> Iterator[Written | None]:
        """Each card in turn, and None for each divider."""
        lines = self._without_comments(self._text) or self._numbered_with_hashes()
        header = ""
        if (index := _header_index(lines)) is not None:
            header = lines[index].text
            lines = lines[index:]
        lines = [line for line in lines if line.text != header]
        if delimiter := _delimiter_of(header):
            return self._in_table(lines, header, delimiter)
        return self._in_list(self._without_counts(lines))

    def _without_comments(self, text: str) -> list[TextLine]:
        lines = []
        next_number = 1
        for whole in text.splitlines():
            self.number = next_number
            next_number += 1 + whole.count(_JOINT)
            if not whole or (self.number == 1 and _SPREADSHEET_HINT.fullmatch(whole)):
                continue
            content = re.split("[#＃]", whole, maxsplit=1)[0].replace(_JOINT, " ")
            if error := _ERROR_VALUE.match(whole, len(content)):
                raise DealInputError(say.ERROR_VALUE(text=quoted(error[0])))
            if words := words_without_remarks(content):
                lines.append(_line(self.number, content, words))
        return lines

    def _numbered_with_hashes(self) -> list[TextLine]:
        """A line such as "#1 KS" is a comment, unless the file has nothing else."""
        lines = self._without_comments(_HASH_BEFORE_A_COUNT.sub("", self._text))
        return lines if Numbering.of(_rows(lines)) else []

    def _without_counts(self, lines: list[TextLine]) -> list[TextLine]:
        self.number = lines[0].number if lines else 1
        numbering = Numbering.of(_rows(lines))
        if numbering is None:
            return lines
        plain = []
        for line in lines:
            self.number = line.number
            if line.is_divider:
                numbering.begin_deal()
                plain.append(line)
            else:
                plain.append(line._replace(words=numbering.without_count(line.words)))
        return plain

    def _in_list(self, lines: list[TextLine]) -> Iterator[Written | None]:
        self.number = lines[0].number if lines else 1
        has_points = _has_points(_rows(lines))
        for line in lines:
            self.number = line.number
            if line.is_divider:
                yield None
            elif has_points and len(line.words) > 1 and spell.NUMBER.fullmatch(line.words[-1]):
                yield from _cards_of_colours(line.words[:-1], line.colours)
            else:
                yield from _cards_of_colours(line.words, line.colours)

    def _in_table(
        self, lines: list[TextLine], header: str, delimiter: str
    ) -> Iterator[Written | None]:
        names = [field_name(cell) for cell in _cells(header, delimiter)]
        for line in lines:
            self.number = line.number
            if line.is_divider:
                yield None
                continue
            cells = _cells(line.text, delimiter)
            fields = dict(zip(names, cells, strict=False))
            filled = [cell for cell in cells if cell]
            named = [cell for cell in fields.values() if cell]
            if len(filled) > len(named):
                raise DealInputError(say.LONG_ROW())
            yield card_in_fields(fields)


def _line(number: int, text: str, words: list[str]) -> TextLine:
    colours = [word for word in words if is_colour(word)]
    others = [word for word in words if not is_colour(word)]
    return TextLine(
        number, text, others or words, colours
    )  # A colour alone is left, to be refused.


def _header_index(lines: list[TextLine]) -> int | None:
    """Which line is the header: the last such before the cards. Any above it are a title."""
    found = None
    for index, line in enumerate(lines[: MOST_TITLE_LINES + 1]):
        if _is_a_row(line.words):  # Such as "Card 1: 13H" or "13H (top card)".
            break
        if is_header(spell.words_in(line.text)):
            found = index
        elif spell.has_card(line.words):
            break
        elif found is not None and any(map(spell.is_card_word, line.words)):
            break  # A row, whose rank and suit need not be side by side.
    return found


def _is_a_row(words: list[str]) -> bool:
    counted = split_count(words)
    return spell.begins_with_card(counted.words if counted else words)


def _cards_of_colours(words: list[str], colours: list[str]) -> Iterator[Written]:
    """A line may give each of its cards a colour, in any place."""
    cards = spell.cards_in(words)
    for colour in colours:
        written = next(cards, None)
        if written is None:
            raise spell.not_a_card(colour)
        check_colour(written.card, colour)
        yield written
    yield from cards


def _rows(lines: list[TextLine]) -> list[list[str]]:
    return [line.words for line in lines if not line.is_divider]


def _delimiter_of(header: str) -> str | None:
    """None for a header such as "Cards:", which has no columns."""
    for mark in _DELIMITERS:
        if mark in header.rstrip(" " + _DELIMITERS):
            return mark
    return " " if "suit" in header.lower() else None


def _cells(line: str, delimiter: str) -> list[str]:
    return next(csv.reader([line.strip(" ")], delimiter=delimiter, skipinitialspace=True))


def _has_points(rows: list[list[str]]) -> bool:
    """It takes two rows: alone, "KS 10" is more likely a card that lacks its suit."""
    scored = [row for row in rows[:2] if spell.NUMBER.fullmatch(row[-1])]
    if len(scored) < 2 or not all(spell.card_named(row[:-1]) for row in scored):
        return False
    choices = [_possible_ranks(words) for words in rows]
    if all(choices) and any(len(ranks) > 1 for ranks in choices):
        raise DealInputError(say.TWO_RANKS())
    return True


def _possible_ranks(words: list[str]) -> set[int]:
    """The ranks that a row's two numbers would be, or none unless both could be the card's."""
    numbers = [word for word in words if word.isdecimal()]
    if len(numbers) == 2 and numbers[0] in spell.ANY_RANKS and numbers[1] in spell.RANKS:
        return {spell.ANY_RANKS[number] for number in numbers}
    return set()
