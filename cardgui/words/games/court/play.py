"""Beat the Court at the table, to a screen reader, and in the history."""

from cardgui.model.core.game import WIN, Facts
from cardgui.model.core.steps import Step
from cardgui.model.games.court.hands import CourtHand
from cardgui.model.games.court.opponents import OPPONENTS
from cardgui.model.games.court.options import DUEL_RANKS
from cardgui.model.games.court.outcome import Bonus, HouseBonus, Outcome, Verdict
from cardgui.model.games.court.sleights import Flourish, LongHand, Pair
from cardgui.model.games.court.view import FACE, PALM, PLAY, STEAL, CourtKind, CourtView
from cardgui.model.games.twenty_one.hands import HIT, OPENING_CARDS, STAY
from cardgui.words import common
from cardgui.words.game import FactCounts, Figure, GameWords, total_of
from cardgui.words.games.court.courtiers import name_of, sleight_of, taught_by, twist_of
from cardgui.words.games.court.ending import summary
from cardgui.words.games.court.listing import GAME
from cardgui.words.games.court.terminal import DIALOGUE
from cardgui.words.games.court.voices import speaks_at, speech
from cardgui.words.listing import Rule
from cardgui.words.phrases import Phrase, _, phrase, phrase_for, plural

MOVES = {
    HIT: phrase("HIT"),
    STAY: phrase("STAY"),
    STEAL: phrase("Palm your opponent's card"),
    FACE: phrase("Face opponent {place}"),
    PALM: phrase("Palm card {place}"),
    PLAY: phrase("Play sleeve card {place}"),
}
GO_ON = phrase("Go on")
DECK = phrase("Deck")
YOUR_HAND = phrase("Your hand")
OPPONENTS_HAND = phrase("Your opponent's hand")
YOUR_SLEEVE = phrase("Your sleeve")
OPPONENTS_SLEEVE = phrase("Your opponent's sleeve")
YOUR_SLEIGHTS = phrase("Your sleights")
POINTS = phrase_for("score", "Points")
POINTS_OF = phrase("Points: {points} of {goal}")
LIVES = phrase("Lives")
LAST_LIFE = phrase("Your last life")
DUEL_OF = phrase("Duel {duel} of {duels}")
TEACHES = phrase("Win to learn: {sleight}")
ALREADY_KNOWN = phrase("You know this sleight, so a win gives you a second life back.")
LAST_LESSON = phrase("Win to unlock for later runs: {sleight}")
NEXT_IS_LOW = phrase("Next: Ace to 6")
NEXT_IS_HIGH = phrase("Next: 7 or more")
PALM_TIP = phrase("Palm it, and you have {total}")
PLAY_TIP = phrase("Play it, and you have {total}")
STEAL_TIP = phrase("Take it for your sleeve")
WAITS_TIP = phrase("You can play it from the next hand on")
BUSTS_TIP = phrase("It would bust you, with {total}")
FULL_TIP = phrase("Your sleeve is full")
PALMED_TIP = phrase("You cannot palm again in this hand")
PLAYED_TIP = phrase("A card from your sleeve cannot go back")
USED_TIP = phrase("You have used it in this duel.")
CARD_DETAIL = phrase("{card}. {tip}")
DUEL_WON = phrase("You win the duel!")
RUN_LOST = phrase("You are out of lives")
HEADLINES = {
    Verdict.HIGHER: phrase("{yours} beats {theirs}"),
    Verdict.OPPONENT_BUST: phrase("Your opponent busts"),
    Verdict.TIE_WON: phrase("You win the tie"),
    Verdict.PUSH: phrase("A tie"),
    Verdict.TOO_LOW_TO_SCORE: phrase("Too low to score"),
    Verdict.TIE_LOST: phrase("You lose the tie"),
    Verdict.LOWER: phrase("{yours} loses to {theirs}"),
    Verdict.BUST: phrase("Bust!"),
}
LAST_HAND = {
    Verdict.HIGHER: phrase("Last hand, your {yours} beat {theirs}."),
    Verdict.OPPONENT_BUST: phrase("Last hand, your opponent went bust with {theirs}."),
    Verdict.TIE_WON: phrase("Last hand, you won a tie at {yours}."),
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
CARD_NEWS = TWISTS_AT_WORK | {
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
        phrase("Once in a hand, click one of your cards to hide it up your sleeve."),
    ),
    Rule(
        "KH AS",
        phrase("Play it later"),
        phrase("In a later hand, click it to play it. Your sleeve is emptied after each duel."),
    ),
)


def move_name(move: str) -> str:
    """Such as 'Palm card 2'."""
    verb, _space, place = move.partition(" ")
    return MOVES[verb](place=place)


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
    losing = _("A loss costs a life.")
    if not OPPONENTS[view.table.courtier].draws_to_17:
        return f"{winning}\n{losing}"
    drawing = _("Your opponent draws to 17.")
    return f"{winning}\n{losing} {drawing}"


def points_counted(view: CourtView) -> str:
    """The bonuses of this hand so far, such as 'Win +1 · Pair +1'."""
    return "  ·  ".join(BONUSES[bonus](limit=view.limit) for bonus in view.counted)


def _after_duel(view: CourtView) -> str:
    if not view.has_won_duel or len(view.beaten) == len(DUEL_RANKS):
        return ""
    if view.table.courtier == view.first_sleight:
        return _("You knew that sleight already, so you get up to two lives back.")
    return _("You learn a sleight. {sleight}", sleight=sleight_of(view.table.courtier))


def _on_your_turn(view: CourtView) -> str:
    table = view.table
    if view.player.is_bust:
        return _("Palm a card to escape the bust, or STAY and lose the hand.")
    if view.player.is_forgiven:
        return _("You are one over, which counts as {total}.", total=view.player.total)
    if table.waiting or table.played:
        return ""
    if table.outcomes:
        last = table.outcomes[-1]
        return LAST_HAND[last.verdict](yours=last.yours, theirs=last.theirs)
    return _("Click one of your cards to palm it, or HIT or STAY.") if view.duel == 1 else ""


def _prompt(step: Step[CourtView]) -> str:
    view = step.view
    if step.result and view.first_sleight:
        started_with = taught_by(view.first_sleight).name()
        return _("You started this run with {sleight}.", sleight=started_with)
    if step.result:
        return ""
    if view.is_choosing:
        return plural(
            "Choose your opponent. You need {count} point to win.",
            "Choose your opponent. You need {count} points to win.",
            view.goal,
        )
    if step.event.kind is CourtKind.LIFE_LOST and view.lives == 1:
        return _("You are down to your last life.")
    if step.event.kind is CourtKind.LIFE_REGAINED:
        return _("You get a life back.")
    if step.event.kind is CourtKind.DUEL_OVER:
        return _after_duel(view)
    return _on_your_turn(view) if view.table.is_players_turn else points_counted(view)


def _spoken_prompt(step: Step[CourtView]) -> str:
    view = step.view
    if not view.table.is_players_turn or view.player.is_bust:
        return _prompt(step)
    sentences = []
    if not (step.event.card and step.event.card.face):  # Or else its news gave the total.
        sentences.append(_("You have {total}.", total=view.player.total))
    if view.table.next_is_low is not None:
        peek = NEXT_IS_LOW() if view.table.next_is_low else NEXT_IS_HIGH()
        sentences.append(common.sentence(peek))
    is_first_hand = view.duel == 1 and not view.table.outcomes
    if is_first_hand and len(view.player.cards) == OPENING_CARDS and not view.sleeve:
        sentences.append(_hint(step))
    return " ".join(sentences)


def _news(step: Step[CourtView]) -> list[str]:
    view = step.view
    kind = step.event.kind
    card = step.event.card
    if isinstance(kind, CourtKind) and card and card.face:
        totals = {"yours": view.player.total, "theirs": view.opponent.total}
        return [CARD_NEWS[kind](card=common.name(card.face), **totals)]
    if kind is CourtKind.OFFERED:
        return [common.NAMED_VALUE(name=name_of(it), value=twist_of(it)) for it in view.offered]
    if kind is CourtKind.JUDGED:
        return [common.sentence(headline(view.table.outcomes[-1]))]
    if kind is CourtKind.SCORED:
        bonus = BONUSES[view.counted[-1]](limit=view.limit)
        return [bonus, POINTS_OF(points=view.points, goal=view.goal)]
    if kind in (CourtKind.LIFE_LOST, CourtKind.LIFE_REGAINED):
        return [lives_left(view.lives)]
    if kind is CourtKind.CONCEDED:
        return [DUEL_WON()]
    if speaks_at(step):
        return [common.NAMED_VALUE(name=name_of(view.table.courtier), value=speech(view))]
    return list(summary(view, step.result == WIN)) if step.result else []


def _hint(step: Step[CourtView]) -> str:
    if step.view.is_choosing:
        return _("Press 1 or 2 to choose your opponent.")
    if step.view.table.is_players_turn:
        return _("H hits and S stays. A number palms a card. Q, W, E and R play one.")
    return _("Press Enter to go on.")


def _figures(facts: FactCounts) -> list[Figure]:
    return [Figure(_("Duels won"), common.number(total_of(facts["duels_won"])))]


def _history_line(facts: Facts) -> str:
    duels = facts.get("duels_won")
    level = facts.get("level")
    if not (isinstance(duels, int) and level):
        return ""
    return plural("Level {level}, {count} duel", "Level {level}, {count} duels", duels, level=level)


WORDS = GameWords(
    title=GAME.title,
    short_title=phrase_for("short for Beat the Court", "Court"),
    help=HELP,
    decks={"court": phrase("A short run against two Jacks")},
    prompt=_prompt,
    spoken_prompt=_spoken_prompt,
    hint=_hint,
    news=_news,
    move_name=move_name,
    dialogue=DIALOGUE,
    figures=_figures,
    headline=_history_line,
)
