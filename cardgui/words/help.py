"""The rules of each game in a few lines, each with the cards that illustrate it."""

from typing import NamedTuple


class Rule(NamedTuple):
    """`cards` are codes such as 'QS', with '?' for a face-down card."""

    cards: str
    heading: str
    text: str


RULES = {
    "twenty-one": (
        Rule(
            "7H KS",
            "Aim for 21",
            "Courts count 10. HIT for a card, or STAY. Go over 21 and you lose at once.",
        ),
        Rule(
            "5D AH 7C",
            "Aces bend",
            "An Ace counts 11 unless that takes you over 21, and then 1. This hand is 13.",
        ),
        Rule(
            "QC 7D",
            "Then the computer",
            "It draws until it has 17 or more. The higher total wins; a tie is the computer's.",
        ),
    ),
    "trick": (
        Rule("4D QS 9C", "Think of a card", "Choose any of the 21 cards, and keep it to yourself."),
        Rule(
            "? QS ?",
            "Name its column",
            "The cards are gathered and dealt again. You answer three times in all.",
        ),
        Rule("QS", "Here it is", "Your card is drawn from the middle of the packet."),
    ),
    "pick-a-card": (
        Rule(
            "? ? ?",
            "Pick one of five",
            "The computer takes the next card. The other four go on top of the stack "
            "or behind the queue.",
        ),
        Rule(
            "KH AC",
            "Add rank and suit",
            "Ace is 14. Hearts add 4, Diamonds 3, Clubs 2, Spades 1. Here 17 beats 16.",
        ),
        Rule(
            "4D 3H",
            "Race to 5",
            "The higher value wins a point. A tie costs you both one: here 4 + 3 ties with 3 + 4.",
        ),
    ),
    "magician": (
        Rule(
            "4D 8S 9C",
            "Deal three columns",
            "Deal 21 cards across, face up. Ask which column holds the card.",
        ),
        Rule(
            "? 8S ?",
            "Gather it second",
            "Keep each column in order, with the named one in the middle. Do this three times.",
        ),
        Rule("8S", "Count to 11", "The card is now the 11th, with ten on either side of it."),
    ),
    "menu": (
        Rule(
            "AS KH",
            "Twenty-One",
            "Take cards until you dare take no more. The coach can show your exact chances.",
        ),
        Rule(
            "4D QS 9C",
            "The 21 Card Trick",
            "Have your mind read, then see how it was done and learn to do it.",
        ),
        Rule(
            "? JD ?",
            "Pick A Card",
            "A race to 5 that shows a stack, a queue, a linked list and a tree at work.",
        ),
    ),
}

KEYS_EVERYWHERE = (
    ("Tab", "Move the focus"),
    ("Enter", "Press what has focus"),
    ("M", "Mute"),
    ("F11", "Full screen"),
)
# Where a button's label would not say what its key does.
KEY_MEANINGS = {"deal": "Choose a deal", "speed": "Change the speed", "pause": "Pause or play"}
SKIPPING = "Any click or key skips an animation. The arrow keys also move the focus."
