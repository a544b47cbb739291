"""The name of each wager and trait of High Stakes, and what it does."""

from typing import NamedTuple

from cardgui.model.games.court import sleights
from cardgui.model.games.court.outcome import HouseBonus
from cardgui.model.games.court.sleights import Sleight
from cardgui.model.games.court.stakes import adding, marks, multiplying
from cardgui.model.games.court.stakes.build import Holding
from cardgui.model.games.court.stakes.marks import MarkedCard, Trait
from cardgui.model.games.court.stakes.wagers import HeldWager, Wager
from cardgui.model.games.court.stakes.worth import Payment
from cardgui.model.games.twenty_one.hands import LIMIT
from cardgui.words import common
from cardgui.words.games.court.courtiers import SLEIGHTS, sleight_text
from cardgui.words.phrases import Phrase, _, phrase, phrase_for


class WagerWords(NamedTuple):
    """`when` follows the amount, as in "+3 for each red card". The `example` pictures it."""

    name: Phrase
    when: Phrase
    example: str
    note: Phrase | None = None


_ANY_WIN = phrase("for any win")
WAGERS: dict[Wager, WagerWords] = {
    adding.RedCards(): WagerWords(
        phrase_for("wager", "Red suits"), phrase("for each red card"), "9H 10D"
    ),
    adding.BlackCards(): WagerWords(
        phrase_for("wager", "Black suits"), phrase("for each black card"), "9S 10C"
    ),
    adding.SmallFry(): WagerWords(
        phrase_for("wager", "Small fry"), phrase("for each 2, 3, 4 or 5"), "2C 3H 5S"
    ),
    adding.Royalty(): WagerWords(
        phrase_for("wager", "Royalty"), phrase("for each Jack, Queen or King"), "QH KS"
    ),
    adding.Aces(): WagerWords(phrase("Aces"), phrase("for each Ace"), "AD AS"),
    adding.LongHandWager(): WagerWords(
        phrase_for("sleight", "Long hand"), phrase("for each card beyond two"), "3D 4S 6H 8C"
    ),
    adding.FlourishWager(): WagerWords(
        phrase_for("sleight", "Flourish"),
        phrase("for each sleeve card played, unless you palm"),
        "? AH ?",
    ),
    adding.Nerve(): WagerWords(
        phrase_for("wager", "Nerve"), phrase("for each point under {limit}, up to 6 times"), "7C 8D"
    ),
    adding.Hoard(): WagerWords(
        phrase_for("wager", "Hoard"), phrase("for each card left in your sleeve"), "? ? ?"
    ),
    adding.NestEgg(): WagerWords(
        phrase_for("wager", "Nest egg"),
        _ANY_WIN,
        "AC KD",
        phrase("It grows by {growth} with each win on exactly {limit}."),
    ),
    adding.Patience(): WagerWords(
        phrase_for("wager", "Patience"),
        _ANY_WIN,
        "?",
        phrase("It grows by {growth} whenever you pass up a prize."),
    ),
    multiplying.PairWager(): WagerWords(
        phrase_for("sleight", "Pair"), phrase("with two cards of one rank"), "9C 9H"
    ),
    multiplying.Flush(): WagerWords(
        phrase_for("wager", "Flush"), phrase("with three cards of one suit"), "4H 7H 9H"
    ),
    multiplying.Straight(): WagerWords(
        phrase_for("wager", "Straight"), phrase("with three ranks in a row"), "6C 7D 8S"
    ),
    multiplying.Rainbow(): WagerWords(
        phrase_for("wager", "Rainbow"), phrase("with all four suits"), "2S 4H 6C 9D"
    ),
    multiplying.FiveCards(): WagerWords(
        phrase_for("wager", "Five cards"),
        phrase("with five cards, which beat any total"),
        "AS 2D 3C 4H 6S",
    ),
    multiplying.Commoners(): WagerWords(
        phrase_for("wager", "Commoners"), phrase("with only cards from Ace to 8"), "4D 7S 8C"
    ),
    multiplying.Bullseye(): WagerWords(
        phrase_for("wager", "Bullseye"), phrase("with {limit} in exactly three cards"), "5S 6D KC"
    ),
    multiplying.BothCuffs(): WagerWords(
        phrase_for("wager", "Both cuffs"), phrase("with two sleeve cards or more"), "5D ? 6C"
    ),
    multiplying.Daredevil(): WagerWords(
        phrase_for("wager", "Daredevil"), phrase("if you hit on 15 or more"), "JS 6H ?"
    ),
    multiplying.CoolHead(): WagerWords(
        phrase_for("wager", "Cool head"),
        phrase("with 17 or less"),
        "7S QD",
        phrase("Losing with such a hand costs no life."),
    ),
    multiplying.Chorus(): WagerWords(
        phrase_for("wager", "Chorus"), phrase("if three other wagers pay"), "AH 5H 5D"
    ),
    multiplying.DoubleDare(): WagerWords(
        phrase_for("wager", "Double dare"), phrase("but a loss costs a life more"), "2H 2S"
    ),
}


# What a sleight does, in the few words that its plaque has room for
IN_BRIEF: dict[Sleight, Phrase] = {
    sleights.Peek(): phrase("shows if the next card is high or low"),
    sleights.BothHands(): phrase("palm twice in a hand"),
    sleights.Pickpocket(): phrase("steal a card, once a duel"),
    sleights.NearMiss(): phrase("one over counts as one under"),
    sleights.TakeHeart(): phrase("a heart from the sleeve can win a life"),
    sleights.DeepSleeve(): phrase("room for one more card"),
    sleights.LastWord(): phrase("a sleeve card can win a tie"),
    sleights.Escape(): phrase("undo a bust, once a duel"),
    sleights.TwiceOver(): phrase("sleeve cards add twice"),
}


class TraitWords(NamedTuple):
    """A trait's name, and the sentence that says what it does."""

    name: Phrase
    text: Phrase


TRAITS: dict[Trait, TraitWords] = {
    marks.NO_TRAIT: TraitWords(
        SLEIGHTS[sleights.SpareAce()].name, phrase("An extra Ace, with no other power.")
    ),
    marks.Wild(): TraitWords(
        phrase_for("marked card", "Wild"),
        phrase("It is any suit for your wagers. It scores 2 in duel 1, 4 in duel 2, and so on."),
    ),
    marks.Growing(): TraitWords(
        phrase_for("marked card", "Growing"),
        phrase("It scores {adds}, and {step} more after each win that it is in."),
    ),
    marks.Gilded(): TraitWords(phrase_for("marked card", "Gilded"), phrase("It doubles the win.")),
    marks.Loyal(): TraitWords(
        phrase_for("marked card", "Loyal"), phrase("You can play it in two hands of each duel.")
    ),
    marks.Feather(): TraitWords(
        phrase_for("marked card", "Feather"),
        phrase("It counts 0 in your total, but your wagers still see it."),
    ),
    marks.Lucky(): TraitWords(
        phrase_for("marked card", "Lucky"), phrase("A win with it fills an empty heart.")
    ),
}


def signed(amount: int, multiplies: bool) -> str:
    """Such as '+3' or '×2'."""
    return ("×" if multiplies else "+") + common.number(amount)


def amount_of(held: HeldWager) -> str:
    """What a wager pays each time that it is met."""
    return signed(held.amount, held.wager.multiplies)


def name_of(holding: Holding) -> str:
    """Such as 'Flush', 'Peek' or 'Gilded'."""
    if isinstance(holding, Sleight):
        return SLEIGHTS[holding].name()
    if isinstance(holding, MarkedCard):
        return TRAITS[holding.trait].name()
    return WAGERS[holding.wager].name()


def name_with_points(mark: MarkedCard, duel: int) -> str:
    """Such as 'Growing +12', or only its name if it adds nothing."""
    adds = mark.trait.adds(duel, mark.wins)
    return f"{name_of(mark)} {signed(adds, multiplies=False)}" if adds else name_of(mark)


def trait_text(trait: Trait, wins: int = 0) -> str:
    """What a trait does, on a card that has been in so many wins."""
    return TRAITS[trait].text(adds=trait.adds(duel=0, wins=wins), step=marks.Growing.step)


def condition_of(wager: Wager, limit: int = LIMIT) -> str:
    """When a wager pays, and any other rule that it brings."""
    words = WAGERS[wager]
    when = words.when(limit=limit)
    if words.note is None:
        return when
    growth = wager.growth_on_exact or wager.growth_on_pass
    return f"{common.sentence(when)} {words.note(limit=limit, growth=growth)}"


def text_of(holding: Holding, limit: int = LIMIT) -> str:
    """All that it does, as one or two sentences."""
    if isinstance(holding, Sleight):
        return sleight_text(holding, limit)
    if isinstance(holding, MarkedCard):
        return trait_text(holding.trait, holding.wins)
    return common.sentence(f"{amount_of(holding)} {condition_of(holding.wager, limit)}")


def described(holding: Holding, limit: int = LIMIT) -> str:
    """Its name and all that it does. A marked card also has its face."""
    name = name_of(holding)
    if isinstance(holding, MarkedCard):
        name += f" ({common.name(holding.card.known)})"
    return common.NAMED_VALUE(name=name, value=text_of(holding, limit))


def payment_name(payment: Payment, limit: int) -> str:
    """Such as 'Flush ×4'."""
    source = payment.source
    if isinstance(source, HouseBonus):
        name = _("The win") if source is HouseBonus.WIN else _("Exactly {limit}", limit=limit)
    else:
        name = name_of(source)
    return f"{name} {signed(payment.amount, payment.multiplies)}"
