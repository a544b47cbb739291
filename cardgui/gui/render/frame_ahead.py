"""Paints a shuffle on the second core, a little ahead of the window.

While one frame is being put on the screen, the next is being bent and turned. So a shuffle that
is playing is seen two frames late. One that is still, or is wound by hand, is painted at once.
"""

from collections import deque
from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor

from cardgui.gui.render import cards
from cardgui.gui.render.brush import Brush
from cardgui.gui.render.compositor import Collage, Mark
from cardgui.gui.render.packet_shadows import shadow_on_table
from cardgui.gui.render.packets import Art, PacketPainter, art_height
from cardgui.gui.ui.picture import Packet
from cardgui.storage.settings import Settings

FRAMES_AHEAD = 2  # With one to spare, a slow frame can borrow time from a quick one.

Order = tuple[Sequence[Packet], Art]
Jobs = list[Future[list[Mark]]]


class FrameAhead:
    """For one size of window and one choice of settings. Its threads end when it is dropped."""

    def __init__(self, brush: Brush, settings: Settings) -> None:
        self._brush = brush
        self._settings = settings
        self._painter = PacketPainter(brush.canvas)
        self._card_thread = ThreadPoolExecutor(max_workers=1)
        self._shadow_thread = ThreadPoolExecutor(max_workers=1)
        self._wanted: Order | None = None
        self._begun: Order | None = None
        self._frames: deque[Jobs] = deque(maxlen=FRAMES_AHEAD)

    def paint(self, packets: Sequence[Packet], is_playing: bool) -> list[list[Mark]]:
        """The shadow, and the cards: of these packets or, while they play, of earlier ones."""
        self._wanted = packets, self._art_for(packets)
        if not (is_playing and self._frames):
            for _ in range(FRAMES_AHEAD):
                self.begin()
        return [job.result() for job in self._frames[0]]

    def begin(self) -> None:
        """Start on the latest packets. Threads take turns at Python, so draw the window first."""
        assert self._wanted
        if self._wanted == self._begun:
            self._frames.append(self._frames[-1])
            return
        self._begun = self._wanted
        packets, art = self._wanted
        shadow = self._shadow_thread.submit(self._shadow, packets)
        cards = self._card_thread.submit(self._cards, packets, art)
        self._frames.append([shadow, cards])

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
