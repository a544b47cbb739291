"""What the shuffle room says."""

from fractions import Fraction

from cardgui.model.shuffle_room.deck import Action, Deck
from cardgui.words.listing import Rule
from cardgui.words.phrases import _, phrase, plural

ACTIONS = {
    Action.RIFFLE: phrase("Riffle"),
    Action.OVERHAND: phrase("Overhand"),
    Action.FARO: phrase("Faro"),
    Action.WASH: phrase("Wash"),
    Action.SPREAD: phrase("Spread"),
    Action.NEW_DECK: phrase("New deck"),
}
DESCRIPTIONS = {
    Action.RIFFLE: phrase("The deck is cut, and the two halves fall together."),
    Action.OVERHAND: phrase("Small packets slide off the top, one on to another."),
    Action.FARO: phrase("Two equal halves are woven together, card by card."),
    Action.WASH: phrase("All the cards are swirled on the table and gathered up."),
    Action.SPREAD: phrase("The deck is spread out, with its top card on the left."),
    Action.NEW_DECK: phrase("Here comes a new deck."),
}
THE_DECK = phrase("Riffle the deck")
SHUFFLE_AND_DEAL = phrase("Shuffle the deck and play again")
SLOW_MOTION = phrase("Slow motion")
FACE_UP = phrase("Face up")
KEEP_SHUFFLING = phrase("Play them all")
PAUSED = phrase("Drag the cards to and fro, or press J and L.")
TRY_DRAGGING = phrase("You can drag the cards to and fro.")
TRY_SPREADING = phrase("Click Spread to see the order.")
THE_SPREAD = phrase("The cards, from the top")
RUNS = phrase("The cards in each row are still in their old order.")

IN_THE_GAMES = phrase("How the games shuffle")
GAMES_DIFFER = phrase(
    "A game's riffle is only for show. A short loop has made every order equally likely."
)
THE_LOOP = phrase("Step through the shuffle's code")
THE_FAIRNESS = phrase("Why the shuffle is fair")

HELP = (
    Rule(
        "? ? ?",
        phrase("What you see is what happens"),
        phrase("Each shuffle really moves these cards. Spread the deck to see their order."),
    ),
    Rule(
        "AS 7H 2S 8H",
        phrase("Seven riffles"),
        phrase(
            "A few riffles leave runs of the old order. At 100% mixed, every order is "
            "equally likely. Seven riffles get most of the way."
        ),
    ),
    Rule(
        "? QH ?",
        phrase("Take your time"),
        PAUSED,
    ),
)

SMALLEST_SHARE = Fraction(1, 1000)  # that a percentage with one decimal can show


def state(deck: Deck) -> str:
    """One line on how the deck stands. Only after riffles does it give a figure."""
    if deck.is_restored:
        return _("Eight faros have brought back the new deck!")
    if deck.is_new:
        return _("This is a new deck, in order.")
    if deck.share_mixed is not None:
        return _how_mixed(deck.times, deck.share_mixed)
    if deck.only is Action.FARO:
        return plural(
            "That was {count} faro. Try eight in a row.",
            "That was {count} faros. Try eight in a row.",
            deck.times,
        )
    return _("The deck is no longer in order.")


def _how_mixed(riffles: int, share: Fraction) -> str:
    if share < SMALLEST_SHARE:
        return plural(
            "After {count} riffle, a new deck is less than {share:.1%} mixed. "
            "It takes about seven.",
            "After {count} riffles, a new deck is less than {share:.1%} mixed. "
            "It takes about seven.",
            riffles,
            share=float(SMALLEST_SHARE),
        )
    if share > 1 - SMALLEST_SHARE:
        return plural(
            "After {count} riffle, a new deck is more than {share:.1%} mixed.",
            "After {count} riffles, a new deck is more than {share:.1%} mixed.",
            riffles,
            share=float(1 - SMALLEST_SHARE),
        )
    return plural(
        "After {count} riffle, a new deck is {share:.1%} mixed.",
        "After {count} riffles, a new deck is {share:.1%} mixed.",
        riffles,
        share=float(share),
    )
