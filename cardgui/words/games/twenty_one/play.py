"""Twenty-One at the table."""

from cardgui.model.core.steps import Step
from cardgui.model.games.twenty_one.hands import COMPUTER_STOPS_AT, HIT, LIMIT, STAY, Hand
from cardgui.model.games.twenty_one.odds import BEST_PLAY_WINS
from cardgui.model.games.twenty_one.rules import HandKind, TwentyOneView, Verdict
from cardgui.words import common
from cardgui.words.game import FactCounts, Figure, GameWords, total_of
from cardgui.words.games.twenty_one.listing import GAME
from cardgui.words.games.twenty_one.terminal import DIALOGUE
from cardgui.words.listing import Rule
from cardgui.words.phrases import _, phrase

MOVES = {HIT: phrase("HIT"), STAY: phrase("STAY")}
HOUSE_RULES = phrase("Closest to 21 wins"), phrase("The computer stops on 17 and wins ties")
COMPUTER_WAITS = phrase("The computer draws when you stay")
COMPUTER_NOT_NEEDED = phrase("The computer did not need to draw")
YOUR_HAND = phrase("Your hand")
COMPUTERS_HAND = phrase("The computer's hand")
BUST = phrase("{who}: bust")
ACE_COUNTS = phrase("Ace = {points}")
TALLY = phrase("Won {won}\nLost {lost}")
NOT_COUNTED = phrase("Practice:\nno score")
DECK = phrase("Deck")
HAS_21 = phrase("Twenty-one!")
HEADLINES = {
    Verdict.PLAYER_BUST: phrase("Bust!"),
    Verdict.COMPUTER_BUST: phrase("You win!"),
    Verdict.HIGHER: phrase("You win!"),
    Verdict.LOWER: phrase("You lose"),
    Verdict.TIE: phrase("Lost on a tie"),
}
REASONS = {
    Verdict.PLAYER_BUST: phrase("Your {yours} is over 21, so you lose."),
    Verdict.COMPUTER_BUST: phrase("The computer busts with {theirs}."),
    Verdict.HIGHER: phrase("Your {yours} beats the computer's {theirs}."),
    Verdict.LOWER: phrase("The computer's {theirs} beats your {yours}."),
    Verdict.TIE: phrase("Both have {yours}, and ties go to the computer."),
}
HELP = (
    Rule(
        "7H KS",
        phrase("Aim for 21"),
        phrase("Courts count 10. HIT for a card, or STAY. Go over 21 and you lose at once."),
    ),
    Rule(
        "5D AH 7C",
        phrase("Aces bend"),
        phrase("An Ace counts 11 unless that takes you over 21, and then 1. This hand is 13."),
    ),
    Rule(
        "QC 7D",
        phrase("Then the computer"),
        phrase("It draws until it has 17 or more. The higher total wins; a tie is the computer's."),
    ),
)


def verdict(step: Step[TwentyOneView]) -> tuple[str, str]:
    """The headline and the reason, for a step that has a result."""
    view = step.view
    assert view.verdict
    reason = REASONS[view.verdict](yours=view.player.total, theirs=view.computer.total)
    headline = _("You win, by one") if view.is_narrow_win else HEADLINES[view.verdict]()
    return headline, reason


def hand_contents(hand: Hand) -> tuple[str, ...]:
    """Each card's name and then the total, for a screen reader."""
    total = _("Total {total}", total=hand.total) if hand.cards else _("No cards")
    return *common.card_names(hand.cards), total


def _prompt(step: Step[TwentyOneView]) -> str:
    view = step.view
    total = step.view.player.total
    if step.result:
        return common.PLAY_AGAIN()
    if view.stayed:
        if view.computer.total >= COMPUTER_STOPS_AT:
            return _("The computer has {total}.", total=view.computer.total)
        return _("The computer draws until it has 17 or more…")
    if view.awaits_choice:
        if total == LIMIT:
            return _("You have 21, and no card can better it. STAY?")
        if view.player.ace_just_dropped:
            return _("Your Ace now counts 1, so you have {total}. HIT or STAY?", total=total)
        return _("You have {total}. HIT for another card, or STAY?", total=total)
    return _("You have {total}.", total=total) if view.player.is_bust else common.DEALING()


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
    decks={"twenty-one": phrase("Five hands: falling Aces, a bust and a tie")},
    prompt=_prompt,
    hint=lambda step: _("Press H to HIT, or S to STAY."),
    news=_news,
    move_name=lambda move: MOVES[move](),
    dialogue=DIALOGUE,
    figures=choice_figures,
    best_rate=BEST_PLAY_WINS,
)
