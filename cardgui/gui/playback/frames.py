"""The pictures of a run of steps, and the frames between them."""

from collections.abc import Callable

from cardgui.gui.playback.blend import Change
from cardgui.gui.playback.timeline import Flight, Timeline
from cardgui.gui.ui.picture import CardSpot, Picture
from cardgui.gui.ui.showpieces import Shuffle

# How many steps ahead the art of the cards is ordered.
LOOK_AHEAD = 3


class Frames:
    """Keeps only the pictures near the one on display, and none across a resize."""

    def __init__(self, timeline: Timeline, lay_out: Callable[[int], Picture]) -> None:
        self._timeline = timeline
        self._lay_out = lay_out
        self._pictures: dict[int, Picture] = {}
        self._changes: dict[tuple[int, int], Change] = {}
        self._looked_at = -1
        self._last_span = (-1, -1)
        self.glide: tuple[Picture, Flight] | None = None

    def forget(self) -> None:
        """Every picture must be laid out afresh."""
        self._pictures.clear()
        self._changes.clear()
        self._looked_at = -1

    def advance(self, seconds: float) -> None:
        """Move the glide on, if there is one. The timeline moves everything else."""
        if self.glide:
            _, flight = self.glide
            flight.elapsed += seconds
            if flight.progress >= 1:
                self.glide = None

    def picture(self, index: int) -> Picture:
        """The picture of one step, at rest."""
        if index not in self._pictures:
            oldest = self._timeline.shown - 1
            furthest = self._timeline.newest + LOOK_AHEAD
            self._pictures = {i: p for i, p in self._pictures.items() if oldest <= i <= furthest}
            self._pictures[index] = self._lay_out(index)
        return self._pictures[index]

    def frame(self) -> Picture:
        """The picture on display, with every step that is in flight blended in."""
        flights = self._timeline.flights
        shown = self.picture(self._timeline.shown)
        if not (flights or self.glide):
            return shown
        frame = shown.copy()
        if self.glide and not flights:
            before, flight = self.glide
            frame.cards = dict(before.cards)
            frame.tokens = dict(before.tokens)
            Change(before, shown).apply(frame, flight.progress, flight.motion.stagger)
        self._changes = {(f.source, f.target): self._change(f) for f in flights}
        for flight, change in zip(flights, self._changes.values(), strict=True):
            target = self.picture(flight.target)
            if flight.motion.clears:
                frame.fixed = target.fixed
            elif flight.has_started and target.leading:
                kept = [item for item in shown.fixed if item not in shown.leading]
                frame.fixed = kept + target.leading
            if flight.motion.shuffle:
                _shuffle(frame, shown, flight.motion.shuffle, flight.progress)
            else:
                change.apply(frame, flight.progress, flight.motion.stagger)
        return frame

    def _change(self, flight: Flight) -> Change:
        known = self._changes.get((flight.source, flight.target))
        return known or Change(self.picture(flight.source), self.picture(flight.target))

    def upcoming_cards(self) -> list[CardSpot]:
        """The cards of one more of the coming steps: laying out several would cost a frame."""
        timeline = self._timeline
        span = self._last_span
        self._last_span = timeline.shown, timeline.newest
        if timeline.is_moving and span != self._last_span:
            return []  # A frame in which a step starts or lands has enough to do.
        index = max(self._looked_at, timeline.newest) + 1
        if index > min(timeline.last, timeline.newest + LOOK_AHEAD):
            return []
        self._looked_at = index
        one_of_each = {
            (spot.face, spot.height): spot for spot in self.picture(index).cards.values()
        }
        return list(one_of_each.values())


def deck_of(picture: Picture) -> CardSpot | None:
    """The lowest card of the pile called "deck"."""
    return next((spot for spot in picture.cards.values() if spot.pile == "deck"), None)


def _shuffle(frame: Picture, shown: Picture, shuffle: Shuffle, progress: float) -> None:
    if home := deck_of(shown):
        frame.cards = {key: s for key, s in frame.cards.items() if s.face or s.x != home.x}
        frame.packets = shuffle.packets(progress, home, shown.stage)
