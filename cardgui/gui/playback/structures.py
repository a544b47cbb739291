"""The frame around every game's structures: a caption with its cost, and a running log."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Generic

from cardgui.gui.playback.table import Layout
from cardgui.gui.playback.timeline import Motion
from cardgui.gui.ui import theme
from cardgui.gui.ui.geometry import Box
from cardgui.gui.ui.picture import LEFT, Button, Label, Panel, Picture, Reading, Token
from cardgui.gui.ui.sounds import Sound
from cardgui.gui.ui.widgets import button_row, row_width
from cardgui.model.core.steps import Kind, Step, TaggedCard, View
from cardgui.words import common
from cardgui.words.structures import LATEST_OPERATIONS, Caption, log_entry

CAPTION_HEIGHT = 54
LOG_HEIGHT = 36
COST_WIDTH = 112
COST_HEIGHT = 36
LOG_DIVIDER = "  ›  "
LOG_LETTER_WIDTH = 9
TOKEN_HEIGHT = 32
ENLARGED = 1.3
# Of a longer run of cards, a picture holds only so many. Then a long game draws as fast as any.
MOST_LISTED = 64

# One operation at a time, and long enough to read its caption.
LEAST_SECONDS = 0.4
TIME_TO_READ = 0.45
MANY_OPERATIONS = Motion(1.8, gap=2 * TIME_TO_READ, stagger=0.7, sound=Sound.SLIDE)
MANY_FROM = 10


class Structures(ABC, Generic[View]):
    """Draws what the view says the structures hold. It has no logic of the game's."""

    caption: Callable[[Step[View]], Caption]

    @abstractmethod
    def draw(self, step: Step[View], box: Box, picture: Picture, text_scale: float) -> None:
        """Add the structures as they are at this step, within the box."""

    def zoom(self, step: Step[View]) -> float:
        """How much larger it is drawn when it has the whole window."""
        return ENLARGED

    def motion(self, step: Step[View], on_table: Motion) -> Motion:
        """How this step moves: slower than `on_table`, so that its caption can be read."""
        if len(step.event.operations) >= MANY_FROM:
            return MANY_OPERATIONS
        return on_table._replace(seconds=max(on_table.seconds, LEAST_SECONDS), gap=TIME_TO_READ)

    def tools(self, step: Step[View]) -> list[Button]:
        """Any buttons of its own that it needs at this step."""
        return []

    def face_up(self, step: Step[View]) -> Sequence[TaggedCard | None]:
        """The cards that the log may call by name."""
        return [step.event.card]

    def add_panel(
        self,
        picture: Picture,
        steps: Sequence[Step[View]],
        index: int,
        layout: Layout,
        tools: Sequence[Button],
        transport: Sequence[Button],
    ) -> None:
        """Add the whole panel for one of the steps: caption, structures, log and buttons."""
        assert layout.structures is not None
        step = steps[index]
        canvas = layout.canvas
        picture.add(Panel(layout.structures, theme.DEEP_SHADE))
        inside = layout.structures.inset(theme.GAP, theme.SMALL)
        tools = [*tools, *self.tools(step)]
        if layout.is_all_structures:
            tools += transport
        elif transport:
            row, inside = inside.cut_bottom(theme.TOOL_HEIGHT, theme.TINY)
            picture.extend(button_row(transport, row, canvas))
        foot, inside = inside.cut_bottom(LOG_HEIGHT, theme.TINY)
        corner, log = foot.cut_right(min(row_width(tools, canvas), foot.w), theme.SMALL)
        picture.extend(button_row(tools, corner, canvas))
        header, body = inside.cut_top(CAPTION_HEIGHT, theme.TINY)
        _add_caption(picture, self.caption(step), header)
        zoom = self.zoom(step) if layout.is_all_structures else 1
        drawn = Picture()
        self.draw(step, body.times(1 / zoom), drawn, canvas.text_scale)
        picture.add_zoomed(drawn, zoom)
        self._add_log(picture, steps, index, log)

    def _add_log(self, picture: Picture, steps: Sequence[Step[View]], index: int, box: Box) -> None:
        """As many of the latest operations as fit, newest on the right."""
        entries: list[str] = []
        while steps[index].event.kind is not Kind.NEW_DECK and index > 0:
            if steps[index].event.operations:
                longer = [log_entry(steps[index].event, self.face_up(steps[index])), *entries]
                if len(LOG_DIVIDER.join(longer)) * LOG_LETTER_WIDTH > box.w:
                    break
                entries = longer
            index -= 1
        if entries:
            picture.add(
                Label(LOG_DIVIDER.join(entries), box, theme.BODY, theme.MUTED, LEFT, spoken=False),
                Reading(LATEST_OPERATIONS(), tuple(entries), box),
            )


def _add_caption(picture: Picture, caption: Caption, box: Box) -> None:
    cost, text = box.cut_right(COST_WIDTH, theme.SMALL)
    picture.add_leading(Label(caption.text, text, theme.STRONG, align=LEFT))
    if caption.cost:
        cost = cost.at_most(cost.w, COST_HEIGHT)
        picture.add_leading(
            Panel(cost, theme.CLEAR, theme.BRASS_RIM, cost.h / 2),
            Label(caption.cost, cost.inset(theme.SMALL, 0), theme.STRONG, theme.BRASS),
        )


def token_for(card: TaggedCard, box: Box) -> Token:
    """A token that shows the card's face if it is up, and otherwise its tag."""
    return Token(card.tag, card.face, "" if card.face else common.tag(card.tag), box)


def operated_on(step: Step[View]) -> set[int]:
    """The tags to light up: those of this step's operations, unless that is nearly all."""
    operations = step.event.operations
    return {operation.tag for operation in operations} if len(operations) < MANY_FROM else set()
