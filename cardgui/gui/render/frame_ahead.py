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
from cardgui.gui.render.flat_packets import Art, art_height
from cardgui.gui.render.packets import PacketPainter
from cardgui.gui.ui.picture import Packet
from cardgui.storage.settings import Settings

FRAMES_AHEAD = 2  # With one to spare, a slow frame can borrow time from a quick one.

Order = tuple[Sequence[Packet], Art]


class FrameAhead:
    """For one size of window and one choice of settings. Its thread ends when it is dropped."""

    def __init__(self, brush: Brush, settings: Settings) -> None:
        self._brush = brush
        self._settings = settings
        self._painter = PacketPainter(brush.canvas)
        self._thread = ThreadPoolExecutor(max_workers=1)
        self._wanted: Order | None = None
        self._begun: Order | None = None
        self._frames: deque[Future[list[list[Mark]]]] = deque(maxlen=FRAMES_AHEAD)

    def paint(self, packets: Sequence[Packet], is_playing: bool) -> list[list[Mark]]:
        """The shadow, and the cards: of these packets or, while they play, of earlier ones."""
        self._wanted = packets, self._art_for(packets)
        if not (is_playing and self._frames):
            for _ in range(FRAMES_AHEAD):
                self.begin()
        return self._frames[0].result()

    def begin(self) -> None:
        """Start on the latest packets. Threads take turns at Python, so draw the window first."""
        assert self._wanted
        if self._wanted == self._begun:
            self._frames.append(self._frames[-1])
            return
        self._begun = self._wanted
        self._frames.append(self._thread.submit(self._marks, *self._wanted))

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

    def _marks(self, packets: Sequence[Packet], art: Art) -> list[list[Mark]]:
        layers = self._painter.paint(packets, art)
        return [[Collage.of(scraps)] if scraps else [] for scraps in layers]
