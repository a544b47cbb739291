"""What the player has: coins for points, glass hearts for lives, and small cards for sleights."""

from cardgui.gui.games.court import drawings
from cardgui.gui.ui import pieces, theme
from cardgui.gui.ui.geometry import Box, spread
from cardgui.gui.ui.picture import (
    Button,
    CardSpot,
    Label,
    Look,
    Panel,
    Picture,
    Reading,
    Tip,
    Token,
)
from cardgui.model.core.cards import CARDS_BY_CODE, PlayingCard
from cardgui.model.games.court.options import lives_at
from cardgui.model.games.court.outcome import LOSSES
from cardgui.model.games.court.view import CourtView
from cardgui.words import common
from cardgui.words.games.court import play as words
from cardgui.words.games.court.courtiers import SLEIGHTS, sleight_of
from cardgui.words.games.court.ending import POINTS_OF_GOAL

CAPTION_HEIGHT = 26
LAST_HEART_SWELL = 3
MOST_NAMED = 2  # A caption has no room for the names of more sleights.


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
    """A heart for each life. One that is lost goes to the `taker`, and comes back from there."""
    is_last = view.lives == 1
    if is_last:
        picture.add(
            Panel(
                box.inset(0, -theme.THICK), theme.DEEP_SHADE, theme.WARNING, edge_width=theme.THICK
            )
        )
        row = _captioned(picture, box, words.LAST_LIFE(), theme.WARNING)
    else:
        row = _captioned(picture, box, words.LIVES())
    way_in = (taker.cx, taker.cy) if taker else None
    is_losing = view.table.is_judged and view.table.outcomes[-1].verdict in LOSSES
    way_out = way_in if is_losing else None
    for number, place in enumerate(_squares(lives_at(view.level), row.inset(theme.SMALL))):
        picture.add(drawings.prop(drawings.LOST_HEART, place))
        if number < view.lives:
            heart = place.inset(-LAST_HEART_SWELL) if is_last else place
            key = "life", number
            token = Token(key, None, "", heart, shapes=drawings.HEART)
            picture.add(token._replace(way_in=way_in, way_out=way_out))
    picture.add(Reading(words.LIVES(), (words.lives_left(view.lives),), box))


def add_sleights(picture: Picture, view: CourtView, box: Box) -> None:
    """Each sleight is its teacher's card. Pointing at one says what it does."""
    if not view.sleights:
        return
    caption = words.YOUR_SLEIGHTS()
    if len(view.sleights) <= MOST_NAMED:
        caption = ", ".join(SLEIGHTS[sleight].name() for sleight in view.sleights)
    row = _captioned(picture, box, caption).cut_top(theme.TINY).rest
    width = row.h * theme.ASPECT
    xs = spread(len(view.sleights), row, width, width + theme.TINY)
    step = xs[1] - xs[0] if len(xs) > 1 else width
    for z, (sleight, x) in enumerate(zip(view.sleights, xs, strict=True)):
        id = f"sleight {sleight.teacher}"
        text = sleight_of(sleight.teacher)
        is_spent = sleight in view.table.spent
        if is_spent:
            text += "\n" + words.USED_TIP()
        face = CARDS_BY_CODE[sleight.teacher]
        spot = CardSpot(id, face, x, row.cy, row.h, "sleights", z, owner=id, large_index=True)
        showing = pieces.card_box(x, row.cy, row.h)._replace(w=min(step, width))
        is_new = view.has_won_duel and sleight.teacher == view.table.courtier
        picture.add(spot._replace(dim=1 if is_spent else 0, ringed=is_new))
        add_explained(picture, id, face, text, showing)


def add_explained(picture: Picture, id: str, face: PlayingCard, text: str, box: Box) -> None:
    """A card that does nothing when pressed, but explains itself when pointed at."""
    box = box.inset(theme.THIN)
    button = Button(id, common.name(face), action=lambda: None, look=Look.AREA, detail=text)
    picture.add(button._replace(box=box, is_bare=True))
    picture.tips.append(Tip(text, id, box))
