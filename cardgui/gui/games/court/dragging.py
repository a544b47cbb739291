"""The part that lets a card be carried to the sleeve and back, as well as clicked."""

import math
from typing import NamedTuple

from cardgui.gui.games.court.places import places
from cardgui.gui.playback.part import Part
from cardgui.gui.playback.table import CARD_MOVES, Layout
from cardgui.gui.playback.table_scene import TableScene
from cardgui.gui.playback.timeline import Motion
from cardgui.gui.ui import theme
from cardgui.gui.ui.geometry import Box, Point
from cardgui.gui.ui.picture import Button, Look, Panel, Picture
from cardgui.model.core.steps import Step
from cardgui.model.games.court.view import PALM, PLAY, STEAL, CourtView

STILL_A_CLICK = 16  # A card that has come no further than this is not being carried.
CARRIED_Z = 500
PUT_BACK = Motion(CARD_MOVES)


class _CarriedCard(NamedTuple):
    step: Step[CourtView]
    button: Button
    by: Point


class Dragging(Part[CourtView]):
    """A card that is let go where it belongs makes its move, and anywhere else it goes back."""

    def __init__(self, scene: TableScene[CourtView]) -> None:
        self._scene = scene
        self._carried: _CarriedCard | None = None

    def drag(self, button: Button, by: Point | None) -> bool:
        scene = self._scene
        if by is None:
            self._put_back()
            return True
        if not button.move.startswith((PALM, PLAY, STEAL)) or scene.is_behind:
            return False
        if math.hypot(*by) <= STILL_A_CLICK and not self._carried_at(scene.shown_step):
            return False
        self._carried = _CarriedCard(scene.shown_step, button, by)
        scene.refresh()
        return True

    def holds_back(self, move: str) -> bool:
        carried = self._carried_at(self._scene.shown_step)
        if carried is None:
            return False
        box = carried.button.box
        landing = box.cx + carried.by[0], box.cy + carried.by[1]
        if _target(carried, self._scene.picture().stage).inset(-theme.WIDE).holds(landing):
            return False
        self._put_back()
        return True

    def add_panel(self, step: Step[CourtView], layout: Layout, picture: Picture) -> None:
        carried = self._carried_at(step)
        if carried is None:
            return
        across, down = carried.by
        spot = picture.cards[step.view.table.card_of(carried.button.move).tag]
        picture.add(spot._replace(x=spot.x + across, y=spot.y + down, z=CARRIED_Z, lift=1))
        # The other cards must not catch it as it is let go.
        picture.fixed = [it for it in picture.fixed if not _is_area(it)]
        target = _target(carried, layout.area).inset(-theme.TINY)
        picture.add(Panel(target, theme.SHADE, theme.BRASS, edge_width=theme.THICK))

    def _carried_at(self, step: Step[CourtView]) -> _CarriedCard | None:
        return self._carried if self._carried and self._carried.step is step else None

    def _put_back(self) -> None:
        before = self._scene.frame()
        self._carried = None
        self._scene.refresh()
        self._scene.glide_from(before, PUT_BACK)


def _target(carried: _CarriedCard, area: Box) -> Box:
    at = places(area, carried.step.view)
    return at.player.cards if carried.button.move.startswith(PLAY) else at.sleeve


def _is_area(item: object) -> bool:
    return isinstance(item, Button) and item.look is Look.AREA
