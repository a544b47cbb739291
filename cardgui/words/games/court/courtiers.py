"""Each court card's twist and sleight, and what each level adds."""

from typing import NamedTuple

from cardgui.model.core.cards import CARDS_BY_CODE
from cardgui.model.games.court import sleights
from cardgui.model.games.twenty_one.hands import LIMIT
from cardgui.words import common
from cardgui.words.phrases import Noun, Phrase, phrase, phrase_for

TWISTS = {
    "JC": phrase("He never takes more than one card."),
    "JD": phrase("He always draws a third card, even if he has 20."),
    "JH": phrase("He shows both cards, and his Aces count only 1."),
    "JS": phrase("He shows no card until you palm one."),
    "QC": phrase("If you play no sleeve card in a hand, she takes one away."),
    "QD": phrase("You both play to 25, and she stops on 21."),
    "QH": phrase("Your hearts count only 1."),
    "QS": phrase("She draws until she matches you, and wins ties."),
    "KC": phrase("You score only with 20 or 21, and he wins ties."),
    "KD": phrase("If you palm a card and lose, it costs two lives."),
    "KH": phrase("He plays a card from his own sleeve if it beats you."),
    "KS": phrase("He palms the first two cards that would bust him."),
}


class SleightWords(NamedTuple):
    """A sleight's short name, and the sentence that says what it does."""

    name: Phrase
    text: Phrase


SLEIGHTS = {
    sleights.SpareAce(): SleightWords(
        phrase_for("sleight", "Spare Ace"),
        phrase("You start each duel with an Ace up your sleeve."),
    ),
    sleights.LongHand(): SleightWords(
        phrase_for("sleight", "Long hand"),
        phrase("A win with four or more cards scores 1 more."),
    ),
    sleights.Peek(): SleightWords(
        phrase_for("sleight", "Peek"),
        phrase("You see whether the next card is Ace to 6, or higher."),
    ),
    sleights.BothHands(): SleightWords(
        phrase_for("sleight", "Both hands"),
        phrase("You may palm twice in a hand."),
    ),
    sleights.Pickpocket(): SleightWords(
        phrase_for("sleight", "Pickpocket"),
        phrase("Once a duel, you may palm your opponent's face-up card."),
    ),
    sleights.NearMiss(): SleightWords(
        phrase_for("sleight", "Near miss"),
        phrase("One over the limit counts as one under, so {over} is {under}."),
    ),
    sleights.TakeHeart(): SleightWords(
        phrase_for("sleight", "Take heart"),
        phrase("Once a duel, a win with a heart from your sleeve gives a life back."),
    ),
    sleights.Pair(): SleightWords(
        phrase_for("sleight", "Pair"),
        phrase("A win with two cards of the same rank scores 1 more."),
    ),
    sleights.DeepSleeve(): SleightWords(
        phrase_for("sleight", "Deep sleeve"),
        phrase("Your sleeve holds one more card."),
    ),
    sleights.Flourish(): SleightWords(
        phrase_for("sleight", "Flourish"),
        phrase("A win on exactly {limit} with a sleeve card scores 1 more."),
    ),
    sleights.LastWord(): SleightWords(
        phrase_for("sleight", "Last word"),
        phrase("Once a duel, you win a tie if you have played a sleeve card."),
    ),
    sleights.Escape(): SleightWords(
        phrase_for("sleight", "Escape"),
        phrase("Once a duel, you may palm your way out of a bust."),
    ),
    sleights.TwiceOver(): SleightWords(
        phrase_for("sleight", "Twice over"),
        phrase("Sleeve cards count twice for all that adds points."),
    ),
}
LEVELS = {
    1: phrase("You have five lives, and your sleeve holds three cards."),
    2: phrase("You have only four lives."),
    3: phrase("You have four lives, and your sleeve holds only two cards."),
    4: phrase("You have four lives and a sleeve of two, and every duel needs a point more."),
    5: phrase("As on level 4, but Kings win ties."),
}
STAKES_LEVELS = LEVELS | {
    2: phrase("You have four lives, and the targets climb to {target:,}."),
    3: phrase("You have four lives and a sleeve of two, and the targets climb to {target:,}."),
    4: phrase("As on level 3, but the targets climb to {target:,}."),
    5: phrase("As on level 4, but a duel has only four hands."),
}
LEVEL = phrase("Level {level}")


def name_of(courtier: str) -> Noun:
    """Such as 'Queen of Hearts' for 'QH'."""
    return common.name(CARDS_BY_CODE[courtier])


def twist_of(courtier: str) -> str:
    """How this court card bends the rules."""
    return TWISTS[courtier]()


def taught_by(courtier: str) -> SleightWords:
    """The words for the sleight that this court card teaches."""
    return SLEIGHTS[sleights.TAUGHT_BY[courtier]]


def sleight_text(sleight: sleights.Sleight, limit: int = LIMIT) -> str:
    """What a sleight does in a duel that is played to this limit."""
    return SLEIGHTS[sleight].text(limit=limit, over=limit + 1, under=limit - 1)


def sleight_of(courtier: str) -> str:
    """The name of the sleight that this court card teaches, and what it does."""
    text = sleight_text(sleights.TAUGHT_BY[courtier])
    return common.NAMED_VALUE(name=taught_by(courtier).name(), value=text)
