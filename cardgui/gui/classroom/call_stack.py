"""The calls of a recursive walk that have begun and not yet returned, newest on top."""

from cardgui.gui.classroom.lettering import CODE
from cardgui.gui.ui import theme
from cardgui.gui.ui.geometry import Box
from cardgui.gui.ui.picture import LEFT, RIGHT, Label, Panel, Picture, Reading
from cardgui.model.classroom.moments import BenchKind, Moment
from cardgui.model.core.steps import Step
from cardgui.words import common
from cardgui.words.classroom import benches as words

TALLEST_ROW = 44
LOWEST_ROW = 29
LEAST_ROWS = 5  # The rows keep their size until the stack is taller than this.
CALL_SHARE = 0.45  # of a row. The rest says what the call is doing.


def add_call_stack(picture: Picture, step: Step[Moment], box: Box) -> None:
    """Draw the stack upwards from the foot of the box. The oldest calls may have to share a row."""
    calls = _calls(step)
    picture.add(Panel(box, theme.DEEP_SHADE))
    heading, room = box.inset(theme.SMALL).cut_top(theme.LINE_HEIGHT)
    title = heading.inset(theme.SMALL, 0)
    told = tuple(common.NAMED_VALUE(name=call, value=state) for call, state in calls)
    picture.add(
        Label(words.CALL_STACK(), title, theme.STRONG, theme.BRASS, LEFT, spoken=False),
        Reading(words.CALL_STACK(), told, box),
    )
    most_rows = int(room.h // LOWEST_ROW)
    if len(calls) > most_rows:
        shown = calls[: most_rows - 1]
        calls = [*shown, ("…", words.more_calls(len(calls) - len(shown)))]
    height = min(TALLEST_ROW, room.h / max(len(calls), LEAST_ROWS))
    rows = room.cut_bottom(height * len(calls)).strip
    for depth, (call, state) in enumerate(calls):
        row, rows = rows.cut_top(height)
        _add_row(picture, row, call, state, is_running=depth == 0)


def _calls(step: Step[Moment]) -> list[tuple[str, str]]:
    """Each call as Python, and what it is doing, from the newest."""
    moment = step.view
    if moment.call is None or step.event.kind is BenchKind.RETURNED:
        return []
    walk = moment.call.method
    calls = [(f"{walk}({moment.memory.variable('node').text})", words.IS_RUNNING())]
    for waiting in reversed(moment.waiting):
        calls.append((f"{walk}({waiting.node.text})", words.waits_for(waiting)))
    return calls


def _add_row(picture: Picture, row: Box, call: str, state: str, is_running: bool) -> None:
    fill = theme.BRASS if is_running else theme.SHADE
    ink = theme.INK if is_running else theme.IVORY
    left, right = row.inset(theme.SMALL, 0).cut_left(row.w * CALL_SHARE)
    picture.add(
        Panel(row.inset(0, theme.THIN), fill, theme.BRASS_RIM, theme.TINY),
        Label(call, left, CODE, ink, LEFT, spoken=False),
        Label(state, right, theme.STRONG, ink, RIGHT, spoken=False),
    )
