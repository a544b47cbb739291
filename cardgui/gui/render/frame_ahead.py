"""Paints a shuffle on the second core, one frame ahead of the window.

While one frame is being put on the screen, the next is being bent and turned. So a shuffle that
is playing is seen one frame late. One that is still, or is wound by hand, is painted at once.
"""

from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor

from cardgui.gui.render import cards
from cardgui.gui.render.brush import Brush
from cardgui.gui.render.compositor import Collage, Mark
from cardgui.gui.render.packet_shadows import shadow_on_table
from cardgui.gui.render.packets import Art, PacketPainter, art_height
from cardgui.gui.ui.picture import Packet
from cardgui.storage.settings import Settings


class FrameAhead:
    """For one size of window and one choice of settings. Its threads end when it is dropped."""

    def __init__(self, brush: Brush, settings: Settings) -> None:
        self._brush = brush
        self._settings = settings
        self._painter = PacketPainter(brush.canvas)
        self._threads = ThreadPoolExecutor(max_workers=2)
        self._asked: tuple[Sequence[Packet], Art] | None = None
        self._jobs: list[Future[list[Mark]]] = []

    def paint(self, packets: Sequence[Packet], is_playing: bool) -> list[list[Mark]]:
        """The shadow, and the cards: of these packets or, while they play, of the last call's."""
        before = [job.result() for job in self._jobs]
        asked = packets, self._art_for(packets)
        if asked != self._asked:
            self._asked = asked
            painting = self._threads.submit(self._cards, *asked)
            self._jobs = [self._threads.submit(self._shadow, packets), painting]
        return before if before and is_playing else [job.result() for job in self._jobs]

    def _art_for(self, packets: Sequence[Packet]) -> Art:
        """A shuffle waits for art, and takes no stand-in."""
        art = {}
        for packet in packets:
            height = art_height(packet.spot)
            for column in packet.columns():
                face = column[-1].drawn_face
                if (face, height) not in art:
                    design = cards.design_of(packet.spot._replace(face=face), self._settings)
                    pixels = self._brush.pixels(height)
                    art[face, height] = self._brush.sprites.exact_card(design, pixels)
        return art

    def _cards(self, packets: Sequence[Packet], art: Art) -> list[Mark]:
        return [self._painter.paint(packets, art)]

    def _shadow(self, packets: Sequence[Packet]) -> list[Mark]:
        casters = [packet for packet in packets if not packet.is_loose]
        if not casters:
            return []
        return [Collage.of([shadow_on_table(casters, self._brush.canvas.scale)])]
