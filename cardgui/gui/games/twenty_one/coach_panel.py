"""The coach's panel: advice on the hand in play, and a review when the game is over."""

from collections.abc import Sequence

from cardgui.gui.playback.aside import two_parts
from cardgui.gui.ui import theme
from cardgui.gui.ui.charts import BAR_RADIUS, Bar, add_bar_chart
from cardgui.gui.ui.geometry import Box
from cardgui.gui.ui.picture import LEFT, RIGHT, Label, Panel, Picture, Reading
from cardgui.model.games.twenty_one.hands import HIT, STAY, Hand
from cardgui.model.games.twenty_one.odds import Advice, Choice, losing_finishes
from cardgui.words.common import PERCENT, WHOLE_PERCENT
from cardgui.words.games.twenty_one import coach as words
from cardgui.words.games.twenty_one.play import MOVES

CHANCE_HEIGHT = 36
CHANCE_BAR = 5
REASON_HEIGHT = 88
SUMMARY_HEIGHT = 132
CHOICE_HEIGHT = 60


def add_advice(picture: Picture, box: Box, advice: Advice, hand: Hand) -> None:
    """Add the panel for the hand in play: the best move, the chances, the reason and two charts."""
    title = words.ADVICE(advice=MOVES[advice.best]())
    why = words.reason(advice, hand)
    figures, charts = two_parts(picture, box, title, 3 * CHANCE_HEIGHT + REASON_HEIGHT + theme.GAP)
    chances, reason = figures.cut_top(3 * CHANCE_HEIGHT, theme.TINY)
    hit, stay, bust = chances.rows(3)
    _add_chance(picture, hit, words.HIT_WINS(), advice.hit, advice.best == HIT)
    _add_chance(picture, stay, words.STAY_WINS(), advice.stay, advice.best == STAY)
    _add_chance(picture, bust, words.NEXT_BUSTS(), advice.bust, is_best=False)
    unseen, finishes = charts.rows(2, theme.TINY)
    picture.add(
        Label(why, reason, theme.CAPTION, align=LEFT, spoken=False),
        Reading(words.COACH(), (words.FIGURES(**advice._asdict()), why), figures),
        Reading(words.UNSEEN(), words.unseen(advice), unseen),
        Reading(words.FINISHES(), words.finishes(advice), finishes),
    )
    bars = map(Bar, words.UNSEEN_NAMES, advice.unseen, map(str, advice.unseen), advice.busts)
    add_bar_chart(picture, unseen, words.UNSEEN_CHART(), list(bars))
    shares = (WHOLE_PERCENT(share=chance) for chance in advice.finishes)
    bars = map(Bar, words.finish_names(), advice.finishes, shares, losing_finishes(hand))
    add_bar_chart(picture, finishes, words.FINISHES(), list(bars))


def _add_chance(picture: Picture, box: Box, name: str, chance: float, is_best: bool) -> None:
    bar, text = box.cut_bottom(CHANCE_BAR + theme.TINY)
    bar = bar._replace(h=CHANCE_BAR)
    if is_best:
        type = theme.STRONG
        ink = theme.BRASS
    else:
        type = theme.BODY
        ink = theme.IVORY
    figure, title = text.cut_right(text.w / 3)
    picture.add(
        Label(name, title, type, ink, LEFT, spoken=False),
        Label(PERCENT(share=chance), figure, type, ink, RIGHT, spoken=False),
        Panel(bar, theme.HAIRLINE, theme.CLEAR, BAR_RADIUS),
    )
    if chance:
        filled = bar._replace(w=max(bar.w * chance, CHANCE_BAR))
        picture.add(Panel(filled, ink, theme.CLEAR, BAR_RADIUS))


def add_review(picture: Picture, box: Box, choices: Sequence[Choice], won: bool) -> None:
    """Add the panel for a finished game: a summary, and a line for each choice that was made."""
    summary, table = two_parts(picture, box, words.REVIEW(), SUMMARY_HEIGHT)
    picture.add(Label(words.summary(choices, won), summary, align=LEFT, valign=0))
    # After many cards there is room only for the mistakes, the worst first.
    room = max(1, int(table.h // CHOICE_HEIGHT))
    worst = sorted(choices, key=lambda choice: -choice.cost)[:room]
    listed = [choice for choice in choices if choice in worst]
    for choice, row in zip(listed, table.rows(room), strict=False):
        ink = theme.BRASS if choice.cost else theme.MUTED
        picture.add(
            Panel(row._replace(h=theme.THIN), theme.HAIRLINE, theme.CLEAR),
            Label(words.choice_judged(choice), row, theme.CAPTION, ink, LEFT, spoken=False),
        )
    picture.add(Reading(words.YOUR_CHOICES(), words.choices(choices), table))
