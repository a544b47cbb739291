"""Twenty-One at the table."""

from cardgui.model.core.steps import Step
from cardgui.model.games.twenty_one.hands import (
    HIT,
    LIMIT,
    OPENING_CARDS,
    STAY,
    Hand,
)
from cardgui.model.games.twenty_one.odds import BEST_PLAY_WINS
from cardgui.model.games.twenty_one.rules import HandKind, TwentyOneView, Verdict
from cardgui.words import common
from cardgui.words.game import FactCounts, Figure, GameWords, total_of
from cardgui.words.games.twenty_one.listing import GAME
from cardgui.words.games.twenty_one.terminal import DIALOGUE
from cardgui.words.listing import Rule
from cardgui.words.phrases import _, phrase, plural

MOVES = {HIT: phrase("HIT"), STAY: phrase("STAY")}
HOUSE_RULES = phrase("Closest to 21 wins"), phrase("The computer stops on 17 and wins ties")
COMPUTER_WAITS = phrase("The computer draws when you stay")
COMPUTER_NOT_NEEDED = phrase("The computer did not need to draw")
YOUR_HAND = phrase("Your hand")
COMPUTERS_HAND = phrase("The computer's hand")
BUST = phrase("{who}: bust")
ACE_COUNTS = phrase("Ace = {points}")
TALLY = phrase("Won {won}\nLost {lost}")
DECK = phrase("Deck")
HAS_21 = phrase("Twenty-one!")
HEADLINES = {
    Verdict.PLAYER_BUST: phrase("You lose: bust!"),
    Verdict.COMPUTER_BUST: phrase("You win!"),
    Verdict.HIGHER: phrase("You win!"),
    Verdict.LOWER: phrase("You lose"),
    Verdict.TIE: phrase("You lose on a tie"),
}
REASONS = {
    Verdict.PLAYER_BUST: phrase("Your {yours} is over 21."),
    Verdict.COMPUTER_BUST: phrase("The computer busts with {theirs}."),
    Verdict.HIGHER: phrase("Your {yours} beats the computer's {theirs}."),
    Verdict.LOWER: phrase("The computer's {theirs} beats your {yours}."),
    Verdict.TIE: phrase("You both have {yours}."),
}
HELP = (
    Rule(
        "7H KS",
        phrase("Aim for 21"),
        phrase(
            "Jacks, Queens and Kings count 10. HIT takes a card, and STAY ends your turn. "
            "Over 21, you lose."
        ),
    ),
    Rule(
        "5D AH 7C",
        phrase("An Ace counts 11 or 1"),
        phrase("It counts 11, unless that would take you over 21. This hand is 13."),
    ),
    Rule(
        "QC 7D",
        phrase("Then the computer"),
        phrase(
            "It draws until it has 17 or more. The higher total wins, and the computer wins a tie."
        ),
    ),
)


def verdict(step: Step[TwentyOneView]) -> tuple[str, str]:
    """The headline and the reason, for a step that has a result."""
    view = step.view
    assert view.verdict
    reason = REASONS[view.verdict](yours=view.player.total, theirs=view.computer.total)
    return _headline(view, view.verdict), reason


def _headline(view: TwentyOneView, verdict: Verdict) -> str:
    cards = len(view.player.cards)
    if view.is_rare_win:
        return plural(
            "You win with 21 in {count} card!", "You win with 21 in {count} cards!", cards
        )
    return _("You win by one") if view.is_narrow_win else HEADLINES[verdict]()


def hand_contents(hand: Hand) -> tuple[str, ...]:
    """Each card's name and then the total, for a screen reader."""
    total = _("Total {total}", total=hand.total) if hand.cards else _("No cards")
    return *common.card_names(hand.cards), total


def _prompt(step: Step[TwentyOneView]) -> str:
    """The totals and the buttons are on show, so this says only what they do not."""
    view = step.view
    if view.is_rare_win:
        return verdict(step)[1]
    if not view.awaits_choice:
        return ""
    if view.player.total == LIMIT:
        return _("No card can improve on 21.")
    if view.player.ace_just_dropped:
        return _("Your Ace now counts 1, so that you do not go over 21.")
    if len(view.player.cards) == OPENING_CARDS:
        return _("HIT takes another card. STAY ends your turn.")
    return ""


def _spoken_prompt(step: Step[TwentyOneView]) -> str:
    view = step.view
    if not view.awaits_choice:
        return ""
    if view.player.total == LIMIT:
        return _("You have 21, and no card can improve on it. STAY?")
    return _("You have {total}. HIT for another card, or STAY?", total=view.player.total)


def _news(step: Step[TwentyOneView]) -> list[str]:
    view = step.view
    if step.event.card:
        hand = view.computer if view.stayed else view.player
        card = common.name(step.event.card.known)
        if view.stayed:
            parts = [_("The computer draws the {card}.", card=card)]
        else:
            parts = [_("You draw the {card}.", card=card)]
        if hand.ace_just_dropped:
            parts.append(_("The Ace now counts 1, not 11."))
        parts.append(_("Total {total}.", total=hand.total))
        return [" ".join(parts)]
    if step.event.kind is HandKind.STAYED:
        return [_("You stay on {total}.", total=view.player.total)]
    return [" ".join(map(common.sentence, verdict(step)))] if step.result else []


def choice_figures(facts: FactCounts) -> list[Figure]:
    """For the statistics: how many choices were made, and the share that were the best."""
    made = total_of(facts["choices"])
    best = total_of(facts["best_choices"])
    share = common.WHOLE_PERCENT(share=best / made) if made else common.NOTHING
    return [Figure(_("Choices made"), common.number(made)), Figure(_("Best moves"), share)]


WORDS = GameWords(
    title=GAME.title,
    short_title=GAME.title,
    help=HELP,
    decks={"twenty-one": phrase("Five hands, with Aces, a bust and a tie")},
    prompt=_prompt,
    spoken_prompt=_spoken_prompt,
    hint=lambda step: _("Press H to HIT, or S to STAY."),
    news=_news,
    move_name=lambda move: MOVES[move](),
    dialogue=DIALOGUE,
    figures=choice_figures,
    best_rate=BEST_PLAY_WINS,
)
