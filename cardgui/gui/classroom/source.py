"""A function's own source, read from the model's file."""

import ast
from functools import lru_cache

from cardgui.resources import source_file

FUNCTIONS_KEPT = 32


@lru_cache(maxsize=FUNCTIONS_KEPT)
def lines_of(module: str, start: int) -> dict[int, str]:
    """The lines of the function that begins at line `start`, by their numbers. The docstring is
    left out, and the rest is moved to the margin.
    """
    text = source_file(module).read_text(encoding="utf-8")
    functions = (node for node in ast.walk(ast.parse(text)) if isinstance(node, ast.FunctionDef))
    function = next(node for node in functions if node.lineno == start)
    docstring = range(0)
    if ast.get_docstring(function):
        first = function.body[0]
        docstring = range(first.lineno, (first.end_lineno or 0) + 1)
    lines = {}
    for number, line in enumerate(text.splitlines()[start - 1 : function.end_lineno], start):
        if number not in docstring:
            lines[number] = line[function.col_offset :]
    return lines
