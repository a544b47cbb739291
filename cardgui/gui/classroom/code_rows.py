"""A function's source as rows on a page: whole, or folded and cut so that its type can be large."""

from typing import NamedTuple

from cardgui.model.classroom.tracing import SourceLine
from cardgui.words.classroom.source import lines_of

INDENT = 0.5  # letters for each space. Half of Python's usual indent leaves room for larger type.
FOLD_INDENT = 2  # letters


class CodeRow(NamedTuple):
    """All or part of the line with this `number`. The `indent` is in letters."""

    number: int | None
    indent: float
    text: str

    @property
    def letters(self) -> float:
        """Its width, with the indent."""
        return self.indent + len(self.text)


LEFT_OUT = CodeRow(None, FOLD_INDENT, "…")


def rows_of(line: SourceLine) -> list[CodeRow]:
    """A row for each line of the function that this line is in."""
    rows = []
    for number, code in lines_of(line.module, line.start).items():
        text = code.strip()
        rows.append(CodeRow(number, INDENT * code.index(text), text))
    return rows


def folded(row: CodeRow, most_letters: int) -> list[CodeRow]:
    """A row that is too long becomes two, and is still good Python."""
    if row.letters <= most_letters:
        return [row]
    if " else " in row.text:
        cut = row.text.index("else ")
        first = row.text[:cut] + "\\"
    else:
        cut = row.text.index("(") + 1
        first = row.text[:cut]
    return [row._replace(text=first), CodeRow(row.number, row.indent + FOLD_INDENT, row.text[cut:])]


def in_view(rows: list[CodeRow], lit: int, most_rows: int) -> list[CodeRow]:
    """If there are too many: the heading, and then the start or the end, whichever has the line
    numbered `lit`. So the page turns once, and does not creep.
    """
    if len(rows) <= most_rows:
        return rows
    heading, *body = rows
    room = most_rows - len([heading, LEFT_OUT])
    if any(row.number == lit for row in body[room:]):
        return [heading, LEFT_OUT, *body[-room:]]
    return [heading, *body[:room], LEFT_OUT]
