"""The 21 Card Trick at the table, and in the terminal."""

from collections.abc import Iterator

from cardgui.model.core.steps import Step, TaggedCard
from cardgui.model.games.trick.columns import COLUMNS, MIDDLE_PLACE, ROUNDS, ColumnKind, Spread
from cardgui.model.games.trick.rules import FOUND, NO_CARD, CardTrickView
from cardgui.words import common
from cardgui.words.game import Dialogue, GameWords
from cardgui.words.games.trick.listing import GAME
from cardgui.words.listing import Rule
from cardgui.words.phrases import _, phrase

COLUMN = phrase("Column {number}")
PACKET = phrase("Pile")
# The column's number follows each of these, on a key.
COLUMN_BEFORE_KEY = phrase("Column")
NAMED_BEFORE_KEY = phrase("Named column")
YOUR_CARD = phrase("Your card")
YOUR_CARD_ABOVE_NAME = phrase("Your card is the")
NO_CARD_FITS = phrase("No card fits those three answers.")
NO_CARD_COMFORT = phrase("It is easy to lose sight of a card.")
HOW_TO_PLAY = phrase("Keep your card to yourself. I will ask you three times.")
UNDO_ANSWER = phrase("Undo answer")
# For each round, what may be said while the columns are gathered.
PATTER = (
    (
        phrase("Good. Picture it clearly, and say nothing."),
        phrase("Interesting. I thought you might say that."),
        phrase("Thank you. Keep a straight face, now."),
    ),
    (
        phrase("A colour is coming through…"),
        phrase("You glanced at it just then."),
        phrase("Nearly there. Say its name in your head."),
    ),
    (
        phrase("No more questions. Hold that thought."),
        phrase("That is all I need."),
        phrase("Now think of nothing but your card."),
    ),
)
# One for each manner of revealing the card.
BEFORE_THE_REVEAL = (
    phrase("Call to it, and it will rise…"),
    phrase("One of these is warmer than the rest…"),
    phrase("The others are stepping aside…"),
)
IN_DOUBT = phrase("Strange. The picture has gone cloudy…")
HELP = (
    Rule(
        "4D QS 9C",
        phrase("Think of a card"),
        phrase("Choose any of the 21 cards, and keep it to yourself."),
    ),
    Rule(
        "? QS ?",
        phrase("Name its column"),
        phrase("The cards are gathered and dealt again. You answer three times in all."),
    ),
    Rule(
        "QS",
        phrase("Here it is"),
        phrase("After your third answer, the computer finds your card. Then you can ask how."),
    ),
)


def round_name(spread: Spread) -> str:
    """Such as 'Round 2 of 3'."""
    return _("Round {round} of {rounds}", round=max(spread.round, 1), rounds=ROUNDS)


def patter(spread: Spread) -> str:
    """What the magician says while gathering. The same game always gets the same lines."""
    lines = PATTER[spread.round - 1]
    choice = spread.named + min(spread.possible, default=0) // len(COLUMNS)
    return lines[choice % len(lines)]()


def manner(spread: Spread) -> int:
    """Which reveal it is. This goes by the card's first row, so that a replay shows the same."""
    return spread.packet[MIDDLE_PLACE - 1].tag // len(COLUMNS) % len(BEFORE_THE_REVEAL)


def prompt(step: Step[CardTrickView]) -> str:
    """The line under the table: the question to answer, or what the magician is doing."""
    view = step.view
    if step.result:
        return ""
    if step.event.kind is ColumnKind.PACKET_TURNED:
        return BEFORE_THE_REVEAL[manner(view.spread)]() if view.spread.possible else IN_DOUBT()
    if view.awaits_answer:
        if view.spread.round == 1:
            return _("Think of one of these cards. Which column is it in?")
        return _("Which column is your card in now?")
    return _("Gathering the columns…") if view.spread.named else common.DEALING()


def spoken_prompt(step: Step[CardTrickView]) -> str:
    """The prompt for a screen reader, which at the end also names the keys that lead on."""
    offer = _("Press W to see how it works, or B to be the magician.")
    return f"{offer} {common.PLAY_AGAIN()}" if step.result else prompt(step)


def news(step: Step[CardTrickView]) -> Iterator[str]:
    """What a screen reader announces for this step, if anything."""
    view = step.view
    if view.is_dealt and step.event.kind is ColumnKind.DEALT:
        yield common.sentence(round_name(view.spread))
        for number, cards in enumerate(view.spread.columns, 1):
            yield _("Column {n}: {cards}.", n=number, cards=", ".join(common.card_names(cards)))
    elif step.event.kind is ColumnKind.COLUMN_NAMED:
        yield _("You named column {number}.", number=step.event.place)
        yield patter(view.spread)
    elif step.event.kind is ColumnKind.PACKET_TURNED:
        yield prompt(step)
    elif view.revealed:
        yield _("Your card is the {card}.", card=common.name(view.revealed.known))
    elif step.result:
        yield NO_CARD_FITS()


def terminal_lines(step: Step[CardTrickView]) -> Iterator[str]:
    """What the terminal prints for this step, if anything."""

    def short(card: TaggedCard) -> str:
        return f"{card.known.index:>2} {card.known.suit_name}"

    if step.view.revealed:
        yield f"Your card is: {short(step.view.revealed).strip()}"
    elif step.result:
        yield "No card fits those three answers."
    elif step.view.is_dealt and step.event.kind is ColumnKind.DEALT:
        for number, column in enumerate(step.view.spread.columns, 1):
            yield f"{number}: [{', '.join(map(short, column))}]"


WORDS = GameWords(
    title=GAME.title,
    short_title=phrase("The Trick"),
    help=HELP,
    decks={"trick": phrase("The Queen of Spades is found")},
    prompt=prompt,
    spoken_prompt=spoken_prompt,
    hint=lambda step: _("Press 1, 2 or 3 for the column that holds your card."),
    news=news,
    dialogue=Dialogue(
        "The 21 Card Trick", terminal_lines, lambda view: "Which column is your card in?"
    ),
    move_name=lambda move: COLUMN(number=move.split()[1]),
    results={FOUND: phrase("Card found"), NO_CARD: phrase("No card found")},
    won=phrase("Found"),
    is_contest=False,
    emblem=GAME.emblem,
)
