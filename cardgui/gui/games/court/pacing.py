"""How long each step of a run takes, how it sounds, and what greets it as it lands."""

from cardgui.gui.games.court.opponent import PILE
from cardgui.gui.games.court.stakes import meter
from cardgui.gui.playback.table import CARD_FLIES_AND_FLIPS, CARD_MOVES
from cardgui.gui.playback.timeline import Motion
from cardgui.gui.ui import results
from cardgui.gui.ui.effects import LEAP, NOD, SHAKE, Reaction, Sway
from cardgui.gui.ui.sounds import Sound
from cardgui.model.core.steps import Step
from cardgui.model.games.court.outcome import LOSSES, WINS, Verdict
from cardgui.model.games.court.stakes.view import StakesView
from cardgui.model.games.court.view import CourtKind, CourtView
from cardgui.words.games.court.play import is_dealing

DEALT = Motion(0.4, gap=-0.26, sound=Sound.FLIP)
# A twist at work is slow, and is left on show for a moment.
TWIST_ACTS = Motion(0.45, beat=0.3, gap=0.8, sound=Sound.SLIDE)
TIME_TO_SEE_A_TWIST = 0.4
TIME_TO_READ_A_VERDICT = 1.4
TIME_TO_FEEL_THE_LAST_LIFE = 1.8
MOTIONS = {
    CourtKind.OFFERED: Motion(0.6, sound=Sound.FLIP),
    CourtKind.FACED: Motion(0.45, gap=0.3, sound=Sound.SLIDE, clears=True),
    CourtKind.SLEEVE_STOCKED: Motion(CARD_FLIES_AND_FLIPS, sound=Sound.FLIP),
    CourtKind.PLAYER_DRAWS: Motion(0.4, sound=Sound.FLIP),
    CourtKind.PALMED: Motion(0.3, sound=Sound.SLIDE),
    CourtKind.STOLEN: Motion(0.4, sound=Sound.SLIDE),
    CourtKind.PLAYED: Motion(0.3, sound=Sound.SLIDE),
    CourtKind.STAYED: Motion(),
    CourtKind.OPPONENT_DEALT: DEALT,
    CourtKind.TURNED_UP: Motion(0.3, sound=Sound.FLIP),
    CourtKind.OPPONENT_DRAWS: Motion(0.4, beat=0.3, sound=Sound.FLIP),
    CourtKind.OPPONENT_STOCKS: Motion(CARD_FLIES_AND_FLIPS, gap=0.3, sound=Sound.FLIP),
    CourtKind.OPPONENT_PALMS: TWIST_ACTS,
    CourtKind.OPPONENT_PLAYS: TWIST_ACTS,
    CourtKind.CONFISCATED: TWIST_ACTS,
    CourtKind.JUDGED: Motion(CARD_MOVES),
    CourtKind.SCORED: Motion(0.34, gap=0.25),
    CourtKind.LIFE_LOST: Motion(0.5, beat=0.15),
    CourtKind.LIFE_REGAINED: Motion(0.5, beat=0.3, gap=TIME_TO_READ_A_VERDICT),
    CourtKind.CLEARED: Motion(0.35, sound=Sound.SLIDE, clears=True),
    CourtKind.CONCEDED: Motion(0.3, beat=0.3),
    CourtKind.DUEL_OVER: Motion(CARD_MOVES),
    CourtKind.DISMISSED: Motion(0.35, sound=Sound.FLIP),
    CourtKind.DRAFT_DEALT: Motion(0.55, stagger=0.4, sound=Sound.SLIDE, clears=True),
    CourtKind.DRAFT_SHOWN: Motion(0.3, sound=Sound.FLIP, clears=True),
    CourtKind.NEEDS_ROOM: Motion(CARD_MOVES, sound=Sound.SLIDE, clears=True),
    CourtKind.TAKEN: Motion(0.3, gap=0.35, sound=Sound.CHIPS, clears=True),
    CourtKind.PASSED: Motion(0.4, gap=0.3, sound=Sound.POINT, clears=True),
    CourtKind.DISCARDED: Motion(0.3, sound=Sound.SLIDE),
    CourtKind.PAID: Motion(0.3),
    CourtKind.GIVEN_BACK: Motion(0.35, gap=0.7, sound=Sound.SLIDE),
    CourtKind.MAY_BANK: Motion(0.05),
    CourtKind.HAND_BOUGHT: Motion(0.5, gap=1.0, clears=True),
    CourtKind.RUN_WON: Motion(0.5, sound=Sound.SLIDE, clears=True),
}
# A win is counted up a payment at a time, each sooner than the last.
TIME_TO_SEE_A_WIN = 0.65
FIRST_PAYMENT = 0.42
QUICKENING = 0.82
TIME_TO_SEE_THE_POINTS = 0.9
TIME_TO_SEE_A_BANKED_DUEL = 0.4  # The player chose it, so it is no news.
TO_THE_ENDING = Motion(0.5, sound=Sound.SLIDE, clears=True)

COINS = (Sound.COIN_1, Sound.COIN_2, Sound.COIN_3, Sound.COIN_4, Sound.COIN_5)
SULK = Reaction(None, 0, SHAKE, (PILE,))
CHUCKLE = Sway(0, -0.03, 2.5)  # Any higher, and so large a card would cover the title.
GLOAT = Reaction(Sound.POINT_LOST, 0, CHUCKLE, (PILE,))
REACTIONS = {
    CourtKind.FACED: Reaction(None, 0, NOD, (PILE,)),
    CourtKind.OPPONENT_PALMS: Reaction(None, 0, NOD, (PILE,)),
    CourtKind.OPPONENT_PLAYS: Reaction(None, 0, NOD, (PILE,)),
    CourtKind.CONFISCATED: GLOAT,
    CourtKind.LIFE_REGAINED: Reaction(Sound.POINT),
    CourtKind.CONCEDED: results.rare("player")._replace(is_in_front=True),
    CourtKind.RUN_WON: Reaction(Sound.WIN, sway=NOD, piles=(PILE,), rains=True),
}


def motion(step: Step[CourtView]) -> Motion:
    """How this step moves."""
    kind = step.event.kind
    view = step.view
    if not isinstance(kind, CourtKind):
        return TO_THE_ENDING
    if is_dealing(step):
        return DEALT
    if view.stakes and (special := _in_high_stakes(kind, view, view.stakes)):
        return special
    if kind is CourtKind.LIFE_LOST and view.lives == 1:
        return MOTIONS[kind]._replace(gap=TIME_TO_FEEL_THE_LAST_LIFE)
    if kind is CourtKind.OPPONENT_DRAWS and view.is_twist_at_work:
        return MOTIONS[kind]._replace(gap=TIME_TO_SEE_A_TWIST)
    if _is_last_word(kind, view):
        return MOTIONS[kind]._replace(gap=TIME_TO_READ_A_VERDICT)
    return MOTIONS[kind]


def _in_high_stakes(kind: CourtKind, view: CourtView, stakes: StakesView) -> Motion | None:
    if kind is CourtKind.COUNTED:
        before = len(stakes.counted.payments) - 1
        return Motion(FIRST_PAYMENT * QUICKENING**before if before else TIME_TO_SEE_A_WIN)
    if kind is CourtKind.PAID:
        is_huge = meter.is_huge(view, stakes)
        return MOTIONS[kind]._replace(
            gap=TIME_TO_READ_A_VERDICT if is_huge else TIME_TO_SEE_THE_POINTS
        )
    if kind is CourtKind.CONCEDED and stakes.is_banked:
        return MOTIONS[kind]._replace(beat=0)
    if kind is CourtKind.LIFE_REGAINED and view.has_won_duel:
        return Motion(CARD_MOVES)
    if kind is CourtKind.DUEL_OVER and stakes.is_banked:
        return MOTIONS[kind]._replace(gap=TIME_TO_SEE_A_BANKED_DUEL)
    if kind is CourtKind.OFFERED:
        return MOTIONS[kind]._replace(seconds=0.3, clears=True)
    return None


def _is_last_word(kind: CourtKind, view: CourtView) -> bool:
    """Whether this step completes a hand's result, and another hand is to follow."""
    if kind is CourtKind.JUDGED:
        outcome = view.table.outcomes[-1]
        return not (outcome.points or outcome.cost)
    if kind is CourtKind.SCORED:
        return view.counted == view.table.outcomes[-1].bonuses and view.points < view.goal
    return kind is CourtKind.LIFE_LOST and view.lives > 0


def reaction(step: Step[CourtView]) -> Reaction | None:
    """What greets this step."""
    kind = step.event.kind
    view = step.view
    if kind is CourtKind.JUDGED:
        return _to_verdict(view.table.outcomes[-1].verdict)
    if kind is CourtKind.SCORED:
        return SULK._replace(sound=COINS[len(view.counted) - 1])
    if view.stakes and kind is CourtKind.COUNTED:
        return Reaction(COINS[min(len(view.stakes.counted.payments), len(COINS)) - 1])
    if view.stakes and kind is CourtKind.PAID:
        return _to_points(view, view.stakes)
    if kind in (CourtKind.LIFE_LOST, CourtKind.HAND_BOUGHT):
        return GLOAT._replace(sound=Sound.HEARTBEAT) if view.lives == 1 else GLOAT
    changes_hand = kind in (CourtKind.PLAYER_DRAWS, CourtKind.PLAYED, CourtKind.PALMED)
    if changes_hand and view.player.is_exact:
        return Reaction(Sound.SHINE, 0.25, LEAP, ("player",))
    return REACTIONS.get(kind) if isinstance(kind, CourtKind) else None


def _to_points(view: CourtView, stakes: StakesView) -> Reaction:
    """Three sizes: an ordinary win, one that makes the target alone, and one that doubles it."""
    if meter.is_huge(view, stakes):
        return Reaction(Sound.BIG_WIN, 1, SHAKE, (PILE, "opponent", "player"), rains=True)
    if stakes.counted.points >= view.goal:
        return SULK._replace(sound=Sound.SHINE, sparkle=1, is_in_front=True)
    return SULK._replace(sound=Sound.CHIPS)


def _to_verdict(verdict: Verdict) -> Reaction:
    if verdict is Verdict.BUST:
        return Reaction(Sound.THUD, 0, SHAKE, ("player",))
    if verdict in WINS:
        return Reaction(None, 0, NOD, ("player",))
    if verdict in LOSSES:
        return Reaction(None, 0, NOD, ("opponent",))
    return Reaction(Sound.TIE, 0, NOD, ("player", "opponent"))
