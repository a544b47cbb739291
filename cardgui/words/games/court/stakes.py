"""High Stakes at the table, in the draft, and in the gallery."""

from cardgui.model.core.cards import KING
from cardgui.model.core.steps import Step
from cardgui.model.games.court.opponents import rank_of
from cardgui.model.games.court.outcome import Verdict
from cardgui.model.games.court.sleights import Sleight
from cardgui.model.games.court.stakes import numbers
from cardgui.model.games.court.stakes.build import Build, Holding
from cardgui.model.games.court.stakes.draft import Draft
from cardgui.model.games.court.stakes.marks import MarkedCard
from cardgui.model.games.court.stakes.view import StakesView
from cardgui.model.games.court.view import CourtKind, CourtView
from cardgui.words.games.court import wagers
from cardgui.words.listing import Rule
from cardgui.words.phrases import _, phrase, phrase_for, plural

TITLE = phrase("High Stakes")
SIX_DUELS = phrase("Six duels")
TO_SIX_DUELS = phrase("Play six duels")
TRY_LEVEL = phrase("Try level {level}")
YOUR_WAGERS = phrase("Your wagers and sleights")
YOUR_MARKED_CARDS = phrase("Your marked cards")
WAGER = phrase_for("High Stakes", "Wager")
RAISED_WAGER = phrase("Strong wager")
SLEIGHT = phrase("Sleight")
MARKED_CARD = phrase("Marked card")
RAISE = phrase("Raise from {amount}")
USED = phrase("used up for this duel")
SCORE = phrase("Score: {score:,}")
YOUR_SCORE = phrase("Your score")
TARGET = phrase("Target: {points:,}")
DUEL = phrase("Duel {duel}")
IF_YOU_WIN = phrase("Your points if you win.")
HUGE_HAND = phrase("What a hand!")
TARGET_REACHED = phrase("Target reached!")
HAND_BOUGHT = phrase("You buy an extra hand with a life.")
DROP_TIP = phrase("Drop {name}")
FREE_PLACE = phrase("Room for a wager or a sleight")
FREE_FOR_A_CARD = phrase("Room for a marked card")
KINGS_RULE = phrase("A King must also lose two hands.")
WINS_THE_RUN = phrase("This duel wins the run")
CHOOSE_AGAIN = phrase("Choose again")
ON_OFFER = phrase("Win to be offered: {name}")
ASK_TO_STOP = phrase("Stop here?")
ENDS_AS_A_WIN = phrase("Your run will end here, as a win.")

NEW_BEST = phrase("A new best!")
OLD_BEST = phrase("Your best was {score:,}.")
BEST_SCORE = phrase("Best score: {score:,}")
NO_RUN_FINISHED = phrase("No run finished yet")
BEST_HAND = phrase("Best hand: {points:,}")
NO_SCORE_YET = phrase("No score at this level yet")
COLLECTED = phrase("Found: {held} of {all}")
WON_WITH = phrase("Won level {level}")
HELP = (
    Rule(
        "4H 7H 9H",
        phrase("Play for your wagers"),
        phrase("A win scores the duel's number, twice that on 21. Wagers add and multiply."),
    ),
    Rule(
        "JC QH KS",
        phrase("Reach the target"),
        phrase(
            "When the hands run out, each extra one costs a life. Twice the target wins two prizes."
        ),
    ),
    Rule(
        "KH AS",
        phrase("Stock your sleeve"),
        phrase("Your sleeve lasts for the whole run. Marked cards come back for every duel."),
    ),
)


def kind_of(offer: Holding, build: Build) -> str:
    """The heading of an offer in the draft."""
    if isinstance(offer, Sleight):
        return SLEIGHT()
    if isinstance(offer, MarkedCard):
        return MARKED_CARD()
    held = build.holding_of(offer.wager)
    if held:
        return RAISE(amount=wagers.amount_of(held))
    return RAISED_WAGER() if offer.raises else WAGER()


def hand_number(stakes: StakesView) -> str:
    """Such as 'Hand 2 of 5'."""
    if stakes.is_bought:
        return _("Extra hand")
    return _("Hand {hand} of {hands}", hand=stakes.hand, hands=stakes.hands)


def next_aim(view: CourtView, stakes: StakesView) -> str:
    """What there is to play for besides the target."""
    if stakes.wins_needed:
        return plural(
            "Also win {count} more hand", "Also win {count} more hands", stakes.wins_needed
        )
    if view.duel == numbers.DUELS:
        return WINS_THE_RUN()
    if view.points >= view.second_draft_at:
        return _("Two prizes earned")
    return _("Two prizes at {points:,}", points=view.second_draft_at)


def prompt(step: Step[CourtView], stakes: StakesView) -> str:
    """The line beneath the table, where High Stakes has one of its own."""
    view = step.view
    kind = step.event.kind
    if stakes.draft:
        return _in_the_draft(view, stakes.draft)
    if view.is_choosing and view.duel == 1:
        return _("Choose your opponent. In High Stakes your sleeve lasts for the whole run.")
    if view.is_choosing and view.duel == 2:
        return _("Choose your opponent. Each duel that you win fills an empty heart.")
    if view.is_choosing:
        has_a_king = any(rank_of(courtier) == KING for courtier in view.offered)
        return _("Choose your opponent.") + (f" {KINGS_RULE()}" if has_a_king else "")
    if kind is CourtKind.MAY_BANK and view.duel == numbers.DUELS:
        return _("Bank to win the run now, or risk another hand for the score.")
    if kind is CourtKind.MAY_BANK and view.points < view.second_draft_at:
        return _(
            "Bank to win the duel now, or risk another hand. With {points:,} you pick two prizes.",
            points=view.second_draft_at,
        )
    if kind is CourtKind.MAY_BANK:
        return _("You have earned two prizes. Bank now, or risk another hand for the score.")
    if kind is CourtKind.RUN_WON:
        return _("Stop here, or keep going for the score. It stays a win either way.")
    if kind is CourtKind.HAND_BOUGHT:
        return HAND_BOUGHT()
    return _on_your_turn(view, stakes) if view.table.is_players_turn else ""


def _in_the_draft(view: CourtView, draft: Draft) -> str:
    if draft.taken and not view.moves:
        return ""
    if draft.taken:
        return _(
            "You have no room for {name}. Choose what to drop.", name=wagers.name_of(draft.taken)
        )
    if view.beaten and draft.number > 1:
        return _("You made twice the target, so you pick again.")
    if view.beaten and not draft.is_last:
        return _("Pick the first of two prizes, or pass for an extra life.")
    if view.beaten:
        return _("Pick a prize, or pass for an extra life.")
    if draft.number == 1:
        return _("Reach the target to win a duel. Take a wager, to score more for your wins.")
    return _("Take a marked card. You play it like a sleeve card, and get it back for every duel.")


def _on_your_turn(view: CourtView, stakes: StakesView) -> str:
    is_short = view.points < view.goal or stakes.wins_needed
    if not view.lives:
        return _("You have spent your last life. This hand must win the duel.")
    if is_short and not stakes.hands_to_spare:
        return _("This is the last hand. Each one after it costs a life.")
    if not view.table.outcomes:
        return _(
            "In duel {duel} a win scores {duel}, or {twice} on exactly {limit}. "
            "Wagers that are lit add to that.",
            duel=view.duel,
            twice=2 * view.duel,
            limit=view.limit,
        )
    if is_short and view.duel == 1 and stakes.hand == 2:
        return _(
            "Reach the target in {hands} hands. Each one after that costs a life.",
            hands=stakes.hands,
        )
    last_verdict = view.table.outcomes[-1].verdict
    if last_verdict is Verdict.PUSH:
        return _("The last hand was a tie. A tie uses up no hand, and gives played cards back.")
    if last_verdict is Verdict.TIE_WON and view.table.outcomes[-1].yours == view.limit:
        return _(
            "You won the last tie, since exactly {limit} with a sleeve card wins one.",
            limit=view.limit,
        )
    if last_verdict is Verdict.TIE_LOST:
        return _("You lost the last hand on a tie. A tie gives played cards back.")
    return ""


def news(step: Step[CourtView], stakes: StakesView) -> list[str]:
    """What a screen reader is told of a step that only High Stakes has."""
    view = step.view
    kind = step.event.kind
    if kind is CourtKind.DRAFT_SHOWN and stakes.draft:
        return [TARGET(points=view.goal), *_numbered(stakes.draft.offers)]
    if kind is CourtKind.NEEDS_ROOM and stakes.draft and stakes.draft.taken:
        return _numbered(stakes.build.in_the_way_of(stakes.draft.taken))
    if kind is CourtKind.TAKEN and stakes.draft and stakes.draft.taken:
        return [_("You take {name}.", name=wagers.name_of(stakes.draft.taken))]
    if kind is CourtKind.COUNTED:
        return [wagers.payment_name(stakes.counted.payments[-1], view.limit)]
    if kind is CourtKind.PAID:
        return [_("You score {points:,}.", points=stakes.counted.points)]
    if kind is CourtKind.HAND_BOUGHT:
        return [HAND_BOUGHT()]
    return []


def _numbered(holdings: tuple[Holding, ...]) -> list[str]:
    return [f"{place}. {wagers.described(it)}" for place, it in enumerate(holdings, 1)]


def duel_number(view: CourtView) -> str:
    """Such as 'Duel 4 of 9', for either kind of run."""
    if view.duel > numbers.DUELS:
        return DUEL(duel=view.duel)
    return _("Duel {duel} of {duels}", duel=view.duel, duels=view.duels)
