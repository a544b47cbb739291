"""The numbers of a duel in High Stakes: how near the target is, and what the hand is worth."""

from cardgui.gui.games.court import plaques
from cardgui.gui.games.court.counters import add_explained
from cardgui.gui.ui import results, theme
from cardgui.gui.ui.geometry import Box
from cardgui.gui.ui.picture import LEFT, RIGHT, Label, Panel, Picture
from cardgui.model.core.steps import Step
from cardgui.model.games.court.stakes.view import StakesView
from cardgui.model.games.court.stakes.wagers import HeldWager
from cardgui.model.games.court.stakes.worth import Worth
from cardgui.model.games.court.view import CourtKind, CourtView
from cardgui.words import common
from cardgui.words.games.court import moves, table, wagers
from cardgui.words.games.court import stakes as words

LINE_HEIGHT = 22
BAR_HEIGHT = 12
SUM_WIDTH = 250  # With a small result. A large one runs on to the right.
LONGEST_CENTRED = 6  # characters
LEAST_DIGIT_WIDTH = 8
CHIP_WIDTH = 72
SIGN_WIDTH = 26
SUM_TYPE = theme.Type("serif", 30)


def add_meter(picture: Picture, view: CourtView, stakes: StakesView, box: Box) -> None:
    """The bar fills in brass up to the target, and again in blue up to the second draft."""
    top, rest = box.cut_top(LINE_HEIGHT)
    aim, rest = rest.cut_bottom(LINE_HEIGHT, theme.THIN)
    bar, figure = rest.cut_bottom(BAR_HEIGHT)
    hand, score = top.cut_left(top.w * 2 / 5)
    points = table.POINTS_OF(points=view.points, goal=view.goal)
    is_last = not stakes.hands_to_spare
    lines = words.hand_number(stakes), words.SCORE(score=view.score), words.next_aim(view, stakes)
    picture.add(
        Label(lines[0], hand, theme.CONTROL, theme.WARNING if is_last else theme.IVORY, LEFT),
        Label(lines[1], score, theme.CAPTION, theme.MUTED, RIGHT),
        Label(points, figure, theme.HEADING, theme.BRASS, pop="points"),
        Label(lines[2], aim, theme.CAPTION, theme.IVORY if stakes.wins_needed else theme.MUTED),
        Panel(bar, theme.DEEP_SHADE, theme.BRASS_RIM, bar.h / 2),
    )
    _fill(picture, bar, view.points / view.goal, theme.BRASS)
    beyond = (view.points - view.goal) / (view.second_draft_at - view.goal)
    _fill(picture, bar.inset(theme.THICK), beyond, plaques.ADDS)


def _fill(picture: Picture, bar: Box, share: float, colour: theme.Colour) -> None:
    if share > 0:
        width = max(bar.h, bar.w * min(share, 1))
        picture.add(Panel(bar._replace(w=width), colour, theme.CLEAR, bar.h / 2))


def lit_wagers(view: CourtView, stakes: StakesView) -> list[object]:
    """Those that the hand meets. Once it is judged, those that have been counted."""
    is_dealt = view.table.is_players_turn or view.table.has_stayed
    worth = view.worth() if is_dealt and not view.table.is_judged else stakes.counted
    lit: list[object] = []
    if worth.payments and view.table.final.played:
        lit += [sleight for sleight in view.sleights if sleight.sleeve_weight > 1]
    return lit + [it.source.wager for it in worth.payments if isinstance(it.source, HeldWager)]


def is_huge(view: CourtView, stakes: StakesView) -> bool:
    """Whether this one win makes twice the target."""
    return stakes.counted.points >= view.second_draft_at


def has_worth_to_show(step: Step[CourtView], stakes: StakesView) -> bool:
    """Whether the room between the hands is for the points, and not for a verdict."""
    view = step.view
    if view.table.is_judged:
        return bool(stakes.counted.payments) and not view.has_won_duel
    return view.table.is_players_turn or view.table.has_stayed or _is_between_moves(step)


def _is_between_moves(step: Step[CourtView]) -> bool:
    """The sum must not blink while a stolen card is replaced, or one is turned up."""
    return bool(step.view.table.sleeve.waiting)


def add_worth(picture: Picture, step: Step[CourtView], stakes: StakesView, band: Box) -> None:
    """Between the hands: what a win would score, or its counting."""
    view = step.view
    kind = step.event.kind
    caption, line = band.inset(0, theme.THIN).cut_bottom(LINE_HEIGHT)
    if kind is CourtKind.COUNTED:
        name = wagers.payment_name(stakes.counted.payments[-1], view.limit)
        _add_sum(picture, stakes.counted, line)
        picture.add(Label(name, caption, theme.CONTROL, theme.BRASS, pop="payment", spoken=False))
    elif kind is CourtKind.PAID:
        text = wagers.signed(stakes.counted.points, multiplies=False)
        text = f"{words.HUGE_HAND()} {text}" if is_huge(view, stakes) else text
        picture.add(
            Label(text, band.inset(theme.GAP, 0), results.GRAND, theme.BRASS, pop="verdict")
        )
    elif view.table.is_judged:
        _add_sum(picture, stakes.counted, line)
        if kind is CourtKind.MAY_BANK:
            _add_account(picture, view, stakes.counted, line, caption)
    else:
        _add_prospect(picture, view, line, caption)


def _add_account(picture: Picture, view: CourtView, win: Worth, line: Box, caption: Box) -> None:
    """The sum stays while the player thinks, so it says why the hand won, and for what."""
    verdict = common.sentence(table.headline(view.table.outcomes[-1]))
    text = f"{verdict} {words.TARGET_REACHED()}"
    picture.add(Label(text, caption.inset(-theme.WIDE, 0), theme.CONTROL, theme.BRASS))
    parts = "\n".join(wagers.payment_name(it, view.limit) for it in win.payments)
    add_explained(picture, "sum", table.POINTS(), parts, line)


def _add_prospect(picture: Picture, view: CourtView, line: Box, caption: Box) -> None:
    worth = view.worth()
    cost = moves.cost_of_losing(view) if view.lives else ""
    if worth.points:
        _add_sum(picture, worth, line)
        cost = f"{words.IF_YOU_WIN()} {cost}"
    else:
        verdict = table.BUST() if view.player.is_bust else table.TOO_LOW()
        picture.add(Label(verdict, line, theme.PROMPT, theme.MUTED))
    picture.add(Label(cost, caption.inset(-theme.WIDE, 0), theme.CAPTION, theme.MUTED))


def _add_sum(picture: Picture, worth: Worth, line: Box) -> None:
    """What adds, times what multiplies, and what that comes to."""
    if worth.times == 1:
        text = wagers.signed(worth.added, multiplies=False)
        plaques.add_chip(picture, text, line.at_most(CHIP_WIDTH), plaques.ADDS, SUM_TYPE, "added")
        return
    factor = common.number(worth.times)
    is_long = len(common.number(worth.points)) > LONGEST_CENTRED
    row = line if is_long else line.cut_left((line.w - SUM_WIDTH) / 2).rest
    added, row = row.cut_left(CHIP_WIDTH)
    by, row = row.cut_left(SIGN_WIDTH)
    times, row = row.cut_left(max(CHIP_WIDTH, len(factor) * LEAST_DIGIT_WIDTH))
    equals, points = row.cut_left(SIGN_WIDTH)
    plaques.add_chip(picture, common.number(worth.added), added, plaques.ADDS, SUM_TYPE, "added")
    plaques.add_chip(picture, factor, times, plaques.MULTIPLIES, SUM_TYPE, "times")
    picture.add(
        Label("×", by, theme.PROMPT, spoken=False),
        Label("=", equals, theme.PROMPT, spoken=False),
        Label(common.number(worth.points), points, SUM_TYPE, theme.BRASS, LEFT, pop="worth"),
    )
