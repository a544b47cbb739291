"""The table between duels: the deck is shuffled, and two court cards come out of it."""

from collections.abc import Callable

from cardgui.gui.games.court import counters, plaques
from cardgui.gui.games.court.opponent import PILE, card_key
from cardgui.gui.games.court.places import LIVES_HEIGHT, places, table_in
from cardgui.gui.games.court.stakes import draft, holdings
from cardgui.gui.playback.table import Layout
from cardgui.gui.ui import pieces, theme
from cardgui.gui.ui.geometry import Box
from cardgui.gui.ui.picture import Button, CardSpot, Keycap, Label, Look, Panel, Picture
from cardgui.model.core.cards import CARDS_BY_CODE
from cardgui.model.games.court.sleights import TAUGHT_BY
from cardgui.model.games.court.stakes.draft import OPENING_OFFERS, prize_for
from cardgui.model.games.court.view import CHOICES, CourtView
from cardgui.words.games.court import moves, stakes, wagers
from cardgui.words.games.court import table as words
from cardgui.words.games.court.courtiers import LEVEL, name_of, taught_by, twist_of

SIDE_SHARE = 0.25
WIDEST_CHOICE = 400
DECK_HEIGHT = 260
TWIST_HEIGHT = 62
WORDS_HEIGHT = 165
TWIST_SHARE = 0.42  # of the words, when they are beside the card
MOST_OFFERS = 4
HEADING_HEIGHT = 44
SLEIGHTS_HEIGHT = 130


def add_shuffle(picture: Picture, view: CourtView, layout: Layout) -> None:
    """The deck alone, with whatever is dealt next face down in it. The last is swept away."""
    table = table_in(layout.area)
    deck = pieces.card_box(table.cx, table.cy, DECK_HEIGHT)
    picture.extend(pieces.pile(view.deck, "deck", deck))
    keys = [card_key(view.duel, place) for place in range(len(CHOICES))]
    if view.stakes:
        offers = MOST_OFFERS if view.beaten else OPENING_OFFERS
        keys = [draft.back_key(view.duel, 1, place) for place in range(offers)]
    for key in keys:
        picture.add(CardSpot(key, None, deck.cx, deck.cy, deck.h, "unmet", -1))
    if not view.beaten:
        return
    beaten = places(layout.area, view).courtier
    for place in range(len(CHOICES)):
        key = card_key(view.duel - 1, place)
        picture.add(CardSpot(key, None, -beaten.w, beaten.cy, beaten.h, "swept"))
    if view.stakes:
        draft.add_standing(picture, view, draft.share_out(layout.area)[0])
    else:
        _add_run(picture, view, table.cut_right(table.w * SIDE_SHARE).strip)


def add_choice(
    picture: Picture, view: CourtView, layout: Layout, can_unlock: Callable[[str], bool]
) -> None:
    """The two opponents, each with its twist and its prize, beside the state of the run."""
    if view.stakes:
        standing, pair, held = draft.share_out(layout.area)
        draft.add_standing(picture, view, standing)
    else:
        table = table_in(layout.area)
        side, rest = table.cut_right(table.w * SIDE_SHARE, theme.GAP)
        pair = rest.at_most(len(CHOICES) * WIDEST_CHOICE)
    for place, box in enumerate(pair.columns(len(CHOICES), theme.GAP)):
        reward = _reward(view, view.offered[place], can_unlock)
        _add_opponent(picture, view, place, box, reward)
    if view.stakes:
        holdings.add_holdings(picture, view, view.stakes, held)
    else:
        _add_run(picture, view, side)


def _add_run(picture: Picture, view: CourtView, side: Box) -> None:
    height = HEADING_HEIGHT + theme.LINE_HEIGHT + LIVES_HEIGHT + SLEIGHTS_HEIGHT + 2 * theme.GAP
    heading, rest = side.at_most(side.w, height).cut_top(HEADING_HEIGHT)
    level, rest = rest.cut_top(theme.LINE_HEIGHT, theme.GAP)
    lives, sleights = rest.cut_top(LIVES_HEIGHT, theme.GAP)
    picture.add(
        Label(stakes.duel_number(view), heading, theme.HEADLINE),
        Label(LEVEL(level=view.level), level, ink=theme.MUTED),
    )
    counters.add_lives(picture, view, lives)
    plaques.add_sleights(picture, view, sleights)


def _add_opponent(
    picture: Picture, view: CourtView, place: int, box: Box, reward: tuple[str, str]
) -> None:
    """The words go beneath the card or, in a box that is wider than it is high, beside it."""
    courtier = view.offered[place]
    move = CHOICES[place]
    key = moves.key_of(move, view)
    twist = twist_of(courtier)
    heading, text = reward
    inside = box.inset(theme.GAP)
    if view.stakes:
        card, column = inside.cut_left(min(inside.h * theme.ASPECT, inside.w / 2), theme.GAP)
        line, prize = column.cut_top(column.h * TWIST_SHARE, theme.SMALL)
        height = pieces.tallest_card(card)
        key_at = box.cx, box.bottom + theme.SMALL
    else:
        column, card = inside.cut_bottom(WORDS_HEIGHT, theme.SMALL)
        line, prize = column.cut_top(TWIST_HEIGHT, theme.TINY)
        height = pieces.tallest_card(card.inset(theme.WIDE, 0))  # The corner is for the key.
        key_at = box.x + theme.MARGIN, box.y + theme.MARGIN
    rule, prize = prize.cut_top(theme.THIN, theme.SMALL)
    teaches, about = prize.cut_top(prize.h / 3)
    face = CARDS_BY_CODE[courtier]
    detail = f"{name_of(courtier)}. {twist} {heading}. {text}"
    button = Button(move, moves.move_name(move), (key,), move=move, look=Look.AREA, detail=detail)
    picture.add(
        button.at(box),
        CardSpot(card_key(view.duel, place), face, card.cx, card.cy, height, PILE, owner=move),
        Keycap(key, *key_at, owner=move),
        Label(twist, line, theme.STRONG, spoken=False),
        Panel(rule, theme.HAIRLINE, theme.CLEAR),
        Label(heading, teaches, theme.CONTROL, theme.BRASS, spoken=False),
        Label(text, about, ink=theme.MUTED, valign=0, spoken=False),
    )


def _reward(view: CourtView, courtier: str, can_unlock: Callable[[str], bool]) -> tuple[str, str]:
    """What beating this opponent gives: a heading, and a sentence."""
    if view.stakes and view.duel == view.duels:
        return stakes.WINS_THE_RUN(), ""
    if view.stakes:
        prize = prize_for(courtier, view.stakes.build, view.duel + 1)
        if prize is None:
            return stakes.ON_OFFER(name=stakes.WAGER()), ""
        return stakes.ON_OFFER(name=wagers.name_of(prize)), wagers.text_of(prize)
    name = taught_by(courtier).name()
    text = wagers.text_of(TAUGHT_BY[courtier])
    if view.duel < view.duels:
        is_known = courtier == view.first_sleight
        return (name, words.ALREADY_KNOWN()) if is_known else (words.TEACHES(sleight=name), text)
    if can_unlock(courtier):
        return words.LAST_LESSON(sleight=name), text
    return words.FINISHES(), ""
