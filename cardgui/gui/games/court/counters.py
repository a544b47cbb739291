"""What the player has: coins for points, and glass hearts for lives."""

from cardgui.gui.games.court import drawings
from cardgui.gui.ui import theme
from cardgui.gui.ui.easing import clamp
from cardgui.gui.ui.geometry import Box, spread
from cardgui.gui.ui.picture import Button, Label, Look, Panel, Picture, Reading, Tip, Token
from cardgui.model.games.court.options import lives_at
from cardgui.model.games.court.outcome import LOSSES
from cardgui.model.games.court.view import CourtView
from cardgui.words.games.court import table as words
from cardgui.words.games.court.ending import POINTS_OF_GOAL

CAPTION_HEIGHT = 26
LAST_HEART_SWELL = 3


def _captioned(picture: Picture, box: Box, caption: str, ink: theme.Colour = theme.MUTED) -> Box:
    """Add the caption at the top of the box, and return the rest."""
    top, rest = box.cut_top(CAPTION_HEIGHT)
    picture.add(Label(caption, top, theme.CAPTION, ink, spoken=False))
    return rest


def _squares(count: int, row: Box) -> list[Box]:
    size = min(row.h, row.w / count - theme.TINY)
    return [Box.around(x, row.cy, size, size) for x in spread(count, row, size, size + theme.TINY)]


def add_points(picture: Picture, view: CourtView, box: Box, purse: Box) -> None:
    """A hollow for each point that is needed. The coins that fill them come from the `purse`."""
    hollows = _squares(view.goal, _captioned(picture, box, words.POINTS()))
    for hollow in hollows:
        picture.add(Panel(hollow.inset(theme.THICK), theme.SHADE, theme.BRASS_RIM, hollow.h / 2))
    for number, hollow in enumerate(hollows[: view.points]):
        key = "coin", number
        picture.add(Token(key, None, "", hollow, way_in=(purse.cx, purse.cy), shapes=drawings.COIN))
    score = POINTS_OF_GOAL(points=view.points, goal=view.goal)
    picture.add(Reading(words.POINTS(), (score,), box))


def add_lives(picture: Picture, view: CourtView, box: Box, taker: Box | None = None) -> None:
    """The hearts, under a caption. The last life has a frame."""
    if view.lives == 1:
        frame = box.inset(0, -theme.THICK)
        picture.add(Panel(frame, theme.DEEP_SHADE, theme.WARNING, edge_width=theme.THICK))
        row = _captioned(picture, box, words.LAST_LIFE(), theme.WARNING)
    else:
        row = _captioned(picture, box, words.LIVES())
    add_hearts(picture, view, row.inset(theme.SMALL), taker)


def add_hearts(picture: Picture, view: CourtView, row: Box, taker: Box | None = None) -> None:
    """A heart for each life. One that is lost goes to the `taker`, and comes back from there."""
    way_in = (taker.cx, taker.cy) if taker else None
    is_losing = view.table.is_judged and view.table.outcomes[-1].verdict in LOSSES
    way_out = way_in if is_losing else None
    count = max(lives_at(view.level), view.lives)
    size = clamp(row.w / count - theme.TINY, row.h / 2, row.h)
    xs = spread(count, row, size, size + theme.TINY)
    for number, x in enumerate(xs):
        place = Box.around(x, row.cy, size, size)
        picture.add(drawings.prop(drawings.LOST_HEART, place))
        if number < view.lives:
            heart = place.inset(-LAST_HEART_SWELL) if view.lives == 1 else place
            key = "life", number
            token = Token(key, None, "", heart, shapes=drawings.HEART)
            picture.add(token._replace(way_in=way_in, way_out=way_out))
    picture.add(Reading(words.LIVES(), (words.lives_left(view.lives),), row))


def add_explained(picture: Picture, id: str, name: str, text: str, box: Box) -> None:
    """A thing that does nothing when pressed, but explains itself when pointed at."""
    box = box.inset(theme.THIN)
    button = Button(id, name, action=lambda: None, look=Look.AREA, detail=text)
    picture.add(button._replace(box=box, is_bare=True))
    picture.tips.append(Tip(text, id, box))
