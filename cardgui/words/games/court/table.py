"""What is written on Beat the Court's table."""

from cardgui.model.games.court.hands import CourtHand
from cardgui.model.games.court.opponents import OPPONENTS
from cardgui.model.games.court.outcome import Bonus, HouseBonus, Outcome, Verdict
from cardgui.model.games.court.sleights import Flourish, LongHand, Pair
from cardgui.model.games.court.view import CourtKind, CourtView
from cardgui.words import common
from cardgui.words.games.court import moves
from cardgui.words.listing import Rule
from cardgui.words.phrases import Phrase, _, phrase, phrase_for, plural

GO_ON = phrase("Go on")
DECK = phrase("Deck")
YOUR_HAND = phrase("Your hand")
OPPONENTS_HAND = phrase("Your opponent's hand")
YOUR_SLEEVE = phrase("Your sleeve")
OPPONENTS_SLEEVE = phrase("Your opponent's sleeve")
YOUR_SLEIGHTS = phrase("Your sleights")
POINTS = phrase_for("score", "Points")
POINTS_OF = phrase("Points: {points:,} of {goal:,}")
LIVES = phrase("Lives")
LAST_LIFE = phrase("Your last life")
TEACHES = phrase("Win to learn: {sleight}")
ALREADY_KNOWN = phrase("You know this sleight, so a win gives you a second life back.")
LAST_LESSON = phrase("Win to unlock for later runs: {sleight}")
NEXT_IS_LOW = phrase("Next: Ace to 6")
NEXT_IS_HIGH = phrase("Next: 7 or more")
FINISHES = phrase("Win to finish the run")
PALMS_LEFT = phrase("Palms left: {palms}")
SLEEVE_FULL = phrase("Sleeve full")
CARDS_GONE = phrase("Cards gone")
GONE_SINCE = phrase("The gaps are the cards that you have seen since the last shuffle.")
USED_TIP = phrase("You have used it in this duel.")
DUEL_WON = phrase("You win the duel!")
RUN_LOST = phrase("You are out of lives")
HEADLINES = {
    Verdict.HIGHER: phrase("{yours} beats {theirs}"),
    Verdict.OPPONENT_BUST: phrase("Your opponent busts"),
    Verdict.TIE_WON: phrase("You win the tie"),
    Verdict.OUTRIGHT: phrase("Five cards win"),
    Verdict.PUSH: phrase("A tie"),
    Verdict.TOO_LOW_TO_SCORE: phrase("Too low to score"),
    Verdict.TIE_LOST: phrase("You lose the tie"),
    Verdict.LOWER: phrase("{yours} loses to {theirs}"),
    Verdict.BUST: phrase("Bust!"),
}
BUST = HEADLINES[Verdict.BUST]
TOO_LOW = HEADLINES[Verdict.TOO_LOW_TO_SCORE]
LAST_HAND = {
    Verdict.HIGHER: phrase("Last hand, your {yours} beat {theirs}."),
    Verdict.OPPONENT_BUST: phrase("Last hand, your opponent went bust with {theirs}."),
    Verdict.TIE_WON: phrase("Last hand, you won a tie at {yours}."),
    Verdict.OUTRIGHT: phrase("Last hand, your five cards won."),
    Verdict.PUSH: phrase("Last hand was a tie at {yours}."),
    Verdict.TOO_LOW_TO_SCORE: phrase("Last hand, your {yours} was too low to score."),
    Verdict.TIE_LOST: phrase("Last hand, you lost a tie at {yours}."),
    Verdict.LOWER: phrase("Last hand, your {yours} lost to {theirs}."),
    Verdict.BUST: phrase("Last hand, you went bust with {yours}."),
}
BONUSES: dict[Bonus, Phrase] = {
    HouseBonus.WIN: phrase("Win +1"),
    HouseBonus.EXACT: phrase("Exactly {limit} +1"),
    LongHand(): phrase("Long hand +1"),
    Pair(): phrase("Pair +1"),
    Flourish(): phrase("Flourish +1"),
}
BONUS_CRIES: dict[Bonus, Phrase] = {
    HouseBonus.EXACT: phrase("Exactly {limit}!"),
    LongHand(): phrase("A long hand!"),
    Pair(): phrase("A pair!"),
    Flourish(): phrase("A flourish!"),
}
# These are also shown on the table, since they are a twist at work.
TWISTS_AT_WORK = {
    CourtKind.OPPONENT_STOCKS: phrase("He slips the {card} up his sleeve."),
    CourtKind.OPPONENT_PALMS: phrase("He palms the {card}!"),
    CourtKind.OPPONENT_PLAYS: phrase("He plays the {card} from his sleeve!"),
    CourtKind.CONFISCATED: phrase("She takes your {card}!"),
}
GIVEN_BACK = phrase("You get the {card} back.")
CARD_NEWS = TWISTS_AT_WORK | {
    CourtKind.GIVEN_BACK: GIVEN_BACK,
    CourtKind.DISCARDED: phrase("You throw away the {card}."),
    CourtKind.SLEEVE_STOCKED: phrase("The {card} goes up your sleeve."),
    CourtKind.PLAYER_DRAWS: phrase("You draw the {card}. You have {yours}."),
    CourtKind.PALMED: phrase("You palm the {card}. You have {yours}."),
    CourtKind.STOLEN: phrase("You palm your opponent's {card}."),
    CourtKind.PLAYED: phrase("You play the {card}. You have {yours}."),
    CourtKind.OPPONENT_DEALT: phrase("Your opponent shows the {card}."),
    CourtKind.TURNED_UP: phrase("Your opponent turns up the {card}, and has {theirs}."),
    CourtKind.OPPONENT_DRAWS: phrase("Your opponent draws the {card}, and has {theirs}."),
}
HELP = (
    Rule(
        "JC QH KS",
        phrase("Win six duels"),
        phrase("Get closer to 21 than your opponent, who draws to 17. A loss costs a life."),
    ),
    Rule(
        "AS 9H",
        phrase("Palm a good card"),
        phrase("Once in a hand, you may hide one of your cards up your sleeve. A bust is final."),
    ),
    Rule(
        "KH AS",
        phrase("Play it later"),
        phrase("Add it to a later hand. Your sleeve is emptied after each duel."),
    ),
)


def headline(outcome: Outcome) -> str:
    """A hand's verdict, in a few words."""
    return HEADLINES[outcome.verdict](yours=outcome.yours, theirs=outcome.theirs)


def hand_contents(hand: CourtHand) -> tuple[str, ...]:
    """Each card's name and then the total, for a screen reader."""
    if not hand.cards:
        return ()
    return *common.card_names(hand.cards), _("Total {total}", total=hand.total)


def lives_left(lives: int) -> str:
    """Such as 'You have 3 lives.'"""
    return plural("You have {count} life.", "You have {count} lives.", lives)


def house_rules(view: CourtView) -> str:
    """What is printed on the felt. It leaves out a rule that the twist has replaced."""
    winning = _("A win scores 1, or 2 on exactly {limit}.", limit=view.limit)
    losing = moves.cost_of_losing(view)
    if not OPPONENTS[view.table.courtier].draws_to_17:
        return f"{winning}\n{losing}"
    drawing = _("Your opponent draws to 17.")
    return f"{winning}\n{losing} {drawing}"


def points_counted(view: CourtView) -> str:
    """The bonuses of this hand so far, such as 'Win +1 · Pair +1'."""
    return "  ·  ".join(BONUSES[bonus](limit=view.limit) for bonus in view.counted)
