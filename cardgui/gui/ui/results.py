"""Results come in three sizes: an ordinary hand, a rare hand, and the end of a match."""

from cardgui.gui.ui import theme
from cardgui.gui.ui.effects import DANCE, LEAP, NOD, SAG, Reaction, Sway
from cardgui.gui.ui.geometry import Box, Canvas
from cardgui.gui.ui.picture import CENTRE, LEFT, RIGHT, Label, Picture
from cardgui.gui.ui.sounds import Sound
from cardgui.gui.ui.widgets import text_width
from cardgui.model.core.game import DRAW, LOSS, WIN

VERDICT_HEIGHT = 64
VERDICT_INKS = {WIN: theme.BRASS, LOSS: theme.IVORY, DRAW: theme.IVORY}
GRAND = theme.Type("serif", 50)  # The name of a rare hand, and the end of a match


def ordinary(sound: Sound, *piles: str, sway: Sway = NOD) -> Reaction:
    """A nod from the cards that decided the hand, which is over in half a second."""
    return Reaction(sound, sway=sway, piles=piles)


def rare(*piles: str) -> Reaction:
    """The cards dance in a fountain of suit signs. The table gives the hand its name."""
    return Reaction(Sound.BIG_WIN, sparkle=1, sway=DANCE, piles=piles)


def finale(outcome: str, picture: Picture) -> Reaction:
    """Every card on the table takes part, and a win showers the whole window."""
    piles = tuple({spot.pile for spot in picture.cards.values()})
    if outcome == WIN:
        return Reaction(Sound.WIN, sway=LEAP, piles=piles, rains=True)
    return Reaction(Sound.LOSS if outcome == LOSS else Sound.TIE, sway=SAG, piles=piles)


def add_verdict(
    picture: Picture,
    texts: tuple[str, str],
    box: Box,
    canvas: Canvas,
    ink: theme.Colour,
    type: theme.Type = theme.HEADLINE,
) -> None:
    """The headline and its reason: on one line if they fit, or else one above the other."""
    headline, reason = texts
    first = text_width(headline, type, canvas) + theme.SMALL
    second = text_width(reason, theme.PROMPT, canvas) + theme.SMALL
    if first + theme.GAP + second <= box.w:
        line = box.at_most(first + theme.GAP + second, VERDICT_HEIGHT)
        top, rest = line.cut_left(first, theme.GAP)
        align = RIGHT
        why = Label(reason, rest, theme.PROMPT, align=LEFT)
    else:
        rest, top = box.cut_bottom(theme.LINE_HEIGHT - theme.TINY)
        align = CENTRE
        why = Label(reason, rest)
    picture.add(Label(headline, top, type, ink, align, pop="verdict"), why)
