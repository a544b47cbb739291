"""The chips that are at stake, and the ways that they come and go."""

from cardgui.gui.games.blackjack import chips
from cardgui.gui.games.blackjack.places import Places
from cardgui.gui.ui import theme
from cardgui.gui.ui.geometry import Box, Point
from cardgui.gui.ui.picture import Label, Picture, Reading, Token
from cardgui.model.games.blackjack.bets import Bet
from cardgui.model.games.blackjack.rules import BlackjackView
from cardgui.words.games.blackjack import play as words

AMOUNT_WIDTH = 60
CAPTIONED_WIDTH = 104
WINNINGS_ASIDE = 1.1  # of a chip's width, so that the two stacks do not touch


def add_amount(picture: Picture, stake: int, circle: Box, caption: str = "") -> None:
    """Write the size of the bet beside its circle."""
    beside = circle._replace(x=circle.right, w=AMOUNT_WIDTH)
    if caption:
        beside = beside._replace(w=CAPTIONED_WIDTH)
        above, beside = beside.inset(0, theme.TINY).cut_top(theme.LINE_HEIGHT)
        picture.add(Label(caption, above, theme.CAPTION, theme.MUTED, valign=1, spoken=False))
    picture.add(Label(str(stake), beside, theme.HEADING, theme.BRASS, pop="bet", spoken=False))
    picture.add(Reading(words.YOUR_BET(), (str(stake),), circle))


def _ways(at: Places) -> tuple[Point, Point]:
    """Where the player's chips come from and go to, and where the house's do."""
    return (at.bank.cx, at.bank.cy), (at.dealer.cards.cx, at.dealer.cards.y)


def stake(amount: int, index: int, at: Places, is_safe: bool = False) -> list[Token]:
    """The chips in one hand's circle. They leave for the player if `is_safe`, else the house."""
    bank, house = _ways(at)
    circle = at.player[index].circle
    foot = (circle.cx, circle.cy + theme.SMALL)
    values = chips.chips_for(amount)
    return list(chips.stack(("stake", index), values, foot, bank, bank if is_safe else house))


def add_stake(picture: Picture, bet: Bet, index: int, at: Places) -> None:
    """A loss slides away to the house, and winnings come from it. Then all go to the player."""
    picture.extend(stake(bet.stake + min(bet.gain, 0), index, at, is_safe=bool(bet.verdict)))
    circle = at.player[index].circle
    bank, house = _ways(at)
    foot = circle.cx + WINNINGS_ASIDE * chips.CHIP_WIDTH, circle.cy + theme.GAP
    won = chips.chips_for(max(bet.gain, 0))
    picture.extend(chips.stack(("won", index), won, foot, way_in=house, way_out=bank))


def add_insurance(picture: Picture, view: BlackjackView, at: Places) -> None:
    """The side bet lies by the dealer's total, and is paid or taken with the verdict."""
    bank, house = _ways(at)
    foot = (at.dealer.circle.cx, at.dealer.circle.cy)
    if not view.is_judged:
        staked = chips.chips_for(view.insurance)
        picture.extend(chips.stack("insurance", staked, foot, way_in=bank, way_out=house))
    elif view.insurance_gain > 0:
        won = chips.chips_for(view.insurance + view.insurance_gain)
        picture.extend(chips.stack("insurance", won, foot, way_in=house, way_out=bank))
