"""A function's own source, read from the model's file, as a class should see it."""

import ast
from functools import lru_cache

from cardgui.model.classroom.tracing import SourceLine
from cardgui.resources import source_file

FUNCTIONS_KEPT = 32


@lru_cache(maxsize=FUNCTIONS_KEPT)
def lines_of(module: str, start: int) -> dict[int, str]:
    """The lines of the function that begins at line `start`, by their numbers. The types and the
    docstring are left out, and the rest is moved to the margin.
    """
    text = source_file(module).read_text(encoding="utf-8")
    functions = (node for node in ast.walk(ast.parse(text)) if isinstance(node, ast.FunctionDef))
    function = next(node for node in functions if node.lineno == start)
    parameters = ", ".join(parameter.arg for parameter in function.args.args)
    lines = {start: f"def {function.name}({parameters}):"}
    body = function.body[1:] if ast.get_docstring(function) else function.body
    first = body[0].lineno
    for number, line in enumerate(text.splitlines()[first - 1 : function.end_lineno], first):
        lines[number] = line[function.col_offset :]
    return lines


def code_of(line: SourceLine) -> str:
    """One line's code without its indent, or "" for a line with no number."""
    return lines_of(line.module, line.start).get(line.number, "").strip()
