"""What a start asks the window for. It is apart from handover.py, which is slower to import."""

from typing import NamedTuple

from cardgui.model.core.deals import StackedDeck


class Opening(NamedTuple):
    """`place` names a game or a room, or is empty. A `deal` number or `stacks` choose the cards."""

    place: str = ""
    deal: int | None = None
    stacks: tuple[StackedDeck, ...] = ()
    coach: bool = False
    high_stakes: bool = False
