"""How long each step of a run takes, how it sounds, and what greets it as it lands."""

from cardgui.gui.games.court.opponent import PILE
from cardgui.gui.playback.table import CARD_FLIES_AND_FLIPS, CARD_MOVES
from cardgui.gui.playback.timeline import Motion
from cardgui.gui.ui import results
from cardgui.gui.ui.effects import LEAP, NOD, SHAKE, Reaction, Sway
from cardgui.gui.ui.sounds import Sound
from cardgui.model.core.steps import Step
from cardgui.model.games.court.outcome import LOSSES, WINS, Verdict
from cardgui.model.games.court.view import CourtKind, CourtView
from cardgui.model.games.twenty_one.hands import OPENING_CARDS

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
}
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
    CourtKind.CONCEDED: results.rare("player"),
}


def motion(step: Step[CourtView]) -> Motion:
    """How this step moves."""
    kind = step.event.kind
    view = step.view
    if not isinstance(kind, CourtKind):
        return TO_THE_ENDING
    is_dealing = len(view.opponent.cards) + len(view.table.hidden) < OPENING_CARDS
    if kind is CourtKind.PLAYER_DRAWS and is_dealing:
        return DEALT
    if kind is CourtKind.LIFE_LOST and view.lives == 1:
        return MOTIONS[kind]._replace(gap=TIME_TO_FEEL_THE_LAST_LIFE)
    if kind is CourtKind.OPPONENT_DRAWS and view.is_twist_at_work:
        return MOTIONS[kind]._replace(gap=TIME_TO_SEE_A_TWIST)
    if _is_last_word(kind, view):
        return MOTIONS[kind]._replace(gap=TIME_TO_READ_A_VERDICT)
    return MOTIONS[kind]


def _is_last_word(kind: CourtKind, view: CourtView) -> bool:
    """Whether this step completes a hand's result, and another hand is to follow."""
    if kind is CourtKind.JUDGED:
        return view.table.outcomes[-1].verdict not in WINS + LOSSES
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
    if kind is CourtKind.LIFE_LOST:
        return GLOAT._replace(sound=Sound.HEARTBEAT) if view.lives == 1 else GLOAT
    changes_hand = kind in (CourtKind.PLAYER_DRAWS, CourtKind.PLAYED, CourtKind.PALMED)
    if changes_hand and view.player.is_exact:
        return Reaction(Sound.SHINE, 0.25, LEAP, ("player",))
    return REACTIONS.get(kind) if isinstance(kind, CourtKind) else None


def _to_verdict(verdict: Verdict) -> Reaction:
    if verdict is Verdict.BUST:
        return Reaction(Sound.THUD, 0, SHAKE, ("player",))
    if verdict in WINS:
        return Reaction(None, 0, NOD, ("player",))
    if verdict in LOSSES:
        return Reaction(None, 0, NOD, ("opponent",))
    return Reaction(Sound.TIE, 0, NOD, ("player", "opponent"))
