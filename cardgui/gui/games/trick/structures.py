"""The trick's three queues, and the packet that they fill from and drain into."""

from cardgui.gui.games.trick.columns import column_motion
from cardgui.gui.playback.structures import TOKEN_HEIGHT, Structures, operated_on, token_for
from cardgui.gui.playback.timeline import Motion
from cardgui.gui.ui import theme
from cardgui.gui.ui.geometry import Box
from cardgui.gui.ui.picture import LEFT, RIGHT, Label, Line, Picture, Reading
from cardgui.gui.ui.sounds import Sound
from cardgui.model.core.steps import Step
from cardgui.model.games.trick.columns import COLUMNS, ColumnKind
from cardgui.model.games.trick.rules import CardTrickView
from cardgui.words.common import card_names
from cardgui.words.games.trick import structures as words
from cardgui.words.games.trick.play import PACKET

NAME_WIDTH = 84
QUEUES_SHARE = 0.58
BRISK_DEAL = 0.12  # 21 enqueues in a row need less time each than a single operation.
DRAIN = Motion(1.2, gap=0.7, stagger=0.6, sound=Sound.SLIDE)


class TrickStructures(Structures[CardTrickView]):
    """Draws each column as a queue, above the packet."""

    caption = staticmethod(words.caption)

    def motion(self, step: Step[CardTrickView], on_table: Motion) -> Motion:
        if step.event.kind is ColumnKind.GATHERED:
            return DRAIN
        motion = super().motion(step, column_motion(step.event.kind, step.view.spread))
        if step.event.kind in (ColumnKind.DEALT, ColumnKind.COUNTED):
            return motion._replace(gap=BRISK_DEAL)
        return motion

    def draw(
        self, step: Step[CardTrickView], box: Box, picture: Picture, text_scale: float
    ) -> None:
        spread = step.view.spread
        lit = operated_on(step)
        queues, packet = box.cut_top(box.h * QUEUES_SHARE, theme.SMALL)
        ends, queues = queues.cut_top(theme.LINE_HEIGHT)
        front, rear = ends.cut_left(NAME_WIDTH).rest.columns(2)
        picture.add(
            Label(words.FRONT(), front, theme.BODY, theme.MUTED, LEFT, spoken=False),
            Label(words.REAR(), rear, theme.BODY, theme.MUTED, RIGHT, spoken=False),
        )
        for number, row in enumerate(queues.rows(len(COLUMNS)), 1):
            cards = spread.columns[number - 1]
            name = words.QUEUE(number=number)
            pipe = _add_name(picture, name, len(cards), row, number == spread.named)
            pipe = pipe.at_most(pipe.w, TOKEN_HEIGHT + theme.GAP)
            picture.add(Reading(words.QUEUE_CONTENTS(number=number), card_names(cards), row))
            for y in pipe.y, pipe.bottom:
                picture.add(Line(((pipe.x, y), (pipe.right, y)), theme.MUTED))
            cells = pipe.inset(0, theme.SMALL).columns(spread.column_length, theme.TINY)
            for card, cell in zip(cards, cells, strict=False):
                picture.add(token_for(card, cell)._replace(lit=card.tag in lit))
        grid = _add_name(picture, PACKET(), len(spread.packet), packet)
        picture.add(Reading(words.PACKET_CONTENTS(), card_names(spread.packet), packet))
        grid = grid.at_most(grid.w, len(COLUMNS) * (TOKEN_HEIGHT + theme.SMALL) - theme.SMALL)
        cells = grid.grid(spread.column_length, len(COLUMNS), theme.TINY)
        if not spread.named:  # While it is dealt from, the cards that are left keep their places.
            cells = cells[len(cells) - len(spread.packet) :]
        picture.extend(map(token_for, spread.packet, cells))
        found = step.event.card if step.event.kind is ColumnKind.COUNTED else step.view.revealed
        if found:
            picture.add(token_for(found, picture.tokens[found.tag].box)._replace(lit=True))


def _add_name(picture: Picture, name: str, size: int, row: Box, is_named: bool = False) -> Box:
    """Returns the rest of the row."""
    left, rest = row.cut_left(NAME_WIDTH)
    upper, lower = left.at_most(left.w, 2 * theme.MARGIN + theme.TINY).rows(2)
    ink = theme.BRASS if is_named else theme.IVORY
    picture.add(
        Label(name, upper, theme.STRONG, ink, LEFT, spoken=False),
        Label(words.SIZE(size=size), lower, theme.BODY, theme.MUTED, LEFT, spoken=False),
    )
    return rest
