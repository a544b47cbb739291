"""The coach's panel: what each move is worth, and why."""

from cardgui.gui.playback.aside import two_parts
from cardgui.gui.ui import theme
from cardgui.gui.ui.charts import BAR_RADIUS, Bar, add_bar_chart
from cardgui.gui.ui.geometry import Box
from cardgui.gui.ui.picture import LEFT, RIGHT, Label, Panel, Picture, Reading
from cardgui.model.games.blackjack.odds import Advice, Position
from cardgui.model.games.blackjack.review import Slip
from cardgui.words.common import NAMED_VALUE
from cardgui.words.games.blackjack import coach as words
from cardgui.words.games.blackjack.play import MOVES
from cardgui.words.games.blackjack.review import slip_told
from cardgui.words.games.twenty_one.coach import ADVICE, COACH, UNSEEN_NAMES

MOVE_HEIGHT = 36
BAR_HEIGHT = 5
REASON_HEIGHT = 150
TALLEST_CHART = 200
LONGEST_BAR = 1  # bets


def add_advice(picture: Picture, box: Box, advice: Advice, position: Position, bet: int) -> None:
    """Add the panel for the hand in play: the best move, each move's gain, and the reason."""
    title = ADVICE(advice=MOVES[advice.best]())
    _add(picture, box, title, words.reason(advice, position), advice, position, bet)


def add_slip(picture: Picture, box: Box, slip: Slip) -> None:
    """Add the same panel for a choice already made, saying what would have been better."""
    advice = slip.advice
    position = slip.choice.position
    title = words.BETTER(move=MOVES[advice.best]())
    why = f"{slip_told(slip)} {words.reason(advice, position)}"
    _add(picture, box, title, why, advice, position, slip.choice.bet)


def _add(
    picture: Picture, box: Box, title: str, why: str, advice: Advice, position: Position, bet: int
) -> None:
    height = len(advice.gains) * MOVE_HEIGHT
    figures, rest = two_parts(picture, box, title, theme.LINE_HEIGHT + height + theme.TINY)
    heading, table = figures.cut_top(theme.LINE_HEIGHT)
    gains = words.gains(advice, bet)
    average = words.AVERAGE_GAIN(bet=bet)
    rows = table._replace(h=height).rows(len(gains))
    for move, row in zip(gains, rows, strict=True):
        name, figure = gains[move]
        _add_gain(picture, row, name, figure, advice.gains[move], is_best=move == advice.best)
    reason, chart = rest.cut_top(REASON_HEIGHT, theme.TINY)
    entries = (NAMED_VALUE(name=name, value=gain) for name, gain in gains.values())
    unseen = dict(zip(UNSEEN_NAMES, map(str, position.unseen), strict=True))
    counts = tuple(NAMED_VALUE(name=name, value=count) for name, count in unseen.items())
    picture.add(
        Label(average, heading, theme.CAPTION, theme.MUTED, LEFT, spoken=False),
        Label(why, reason, align=LEFT, valign=0, spoken=False),
        Reading(COACH(), (why, average, *entries), figures),
        Reading(words.UNSEEN(), counts, chart),
    )
    bars = [Bar(name, int(count), count, is_bad=False) for name, count in unseen.items()]
    add_bar_chart(
        picture, chart.cut_bottom(min(chart.h, TALLEST_CHART)).strip, words.UNSEEN(), bars
    )


def _add_gain(
    picture: Picture, box: Box, name: str, figure: str, gain: float, is_best: bool
) -> None:
    """Its bar runs from the middle: to the right for a gain, and to the left for a loss."""
    bar, text = box.cut_bottom(BAR_HEIGHT + theme.TINY)
    bar = bar._replace(h=BAR_HEIGHT)
    if is_best:
        type = theme.STRONG
        ink = theme.BRASS
    else:
        type = theme.BODY
        ink = theme.IVORY
    number, title = text.cut_right(text.w / 3)
    length = max(BAR_HEIGHT, bar.w / 2 * min(abs(gain) / LONGEST_BAR, 1))
    start = bar.cx - length if gain < 0 else bar.cx
    picture.add(
        Label(name, title, type, ink, LEFT, spoken=False),
        Label(figure, number, type, ink, RIGHT, spoken=False),
        Panel(bar, theme.HAIRLINE, theme.CLEAR, BAR_RADIUS),
        Panel(bar._replace(x=start, w=length), ink, theme.CLEAR, BAR_RADIUS),
    )
