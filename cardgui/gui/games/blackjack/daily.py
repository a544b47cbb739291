"""Blackjack as a daily game, with a medal for each day that was played well."""

from datetime import date
from functools import partial

from cardgui.gui.daily.game import Award, DailyGame
from cardgui.gui.games.blackjack.daily_table import DailyScene
from cardgui.gui.games.blackjack.medals import medal_prop
from cardgui.gui.games.blackjack.scene import practise_deal
from cardgui.gui.shell.session import Session
from cardgui.gui.ui import theme
from cardgui.gui.ui.geometry import Box
from cardgui.gui.ui.picture import LEFT, Label, Picture
from cardgui.model.core.daily import Try, deal_of
from cardgui.model.core.game import Facts
from cardgui.model.games.blackjack.daily import medal_of
from cardgui.model.games.blackjack.review import MEDAL_SHARES
from cardgui.model.games.blackjack.rules import Blackjack
from cardgui.words.games.blackjack import daily as words
from cardgui.words.games.blackjack.review import MEDALS


def _practise(session: Session, day: date) -> None:
    practise_deal(session, Blackjack(deal_of(day)))


def _award_for(attempt: Try, facts: Facts) -> Award | None:
    medal = medal_of(attempt, facts)
    return Award(MEDALS[medal](), partial(medal_prop, medal)) if medal else None


def _add_medal_key(picture: Picture, box: Box) -> None:
    """Each medal beside the share of best moves that earns it."""
    cells = box.columns(len(MEDAL_SHARES), theme.SMALL)
    for (medal, share), cell in zip(MEDAL_SHARES.items(), cells, strict=True):
        hook, text = cell.cut_left(cell.h, theme.TINY)
        picture.add(
            medal_prop(medal, hook),
            Label(words.MEDAL_NEEDS[medal](share=share), text, theme.CAPTION, align=LEFT),
        )


DAILY = DailyGame(Blackjack, words.DAILY_WORDS, DailyScene, _practise, _award_for, _add_medal_key)
