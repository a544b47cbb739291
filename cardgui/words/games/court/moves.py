"""Each move's name and key, what it would do, and why a card cannot be moved."""

from cardgui.model.core.steps import TaggedCard
from cardgui.model.games.court.outcome import HouseBonus
from cardgui.model.games.court.stakes.view import BANK, DEAL, DISCARD, DROP, GO_ON, PASS, STOP, TAKE
from cardgui.model.games.court.view import FACE, PALM, PLAY, STEAL, CourtView
from cardgui.model.games.twenty_one.hands import HIT, STAY
from cardgui.words import common
from cardgui.words.games.court import wagers
from cardgui.words.keys import name_of as name_of_key
from cardgui.words.phrases import _, phrase, plural

MOVES = {
    HIT: phrase("HIT"),
    STAY: phrase("STAY"),
    STEAL: phrase("Palm your opponent's card"),
    FACE: phrase("Face opponent {place}"),
    PALM: phrase("Palm card {place}"),
    PLAY: phrase("Play sleeve card {place}"),
    TAKE: phrase("Take offer {place}"),
    DROP: phrase("Drop number {place}"),
    DISCARD: phrase("Discard sleeve card {place}"),
    PASS: phrase("Pass, for a life"),
    BANK: phrase("Bank the duel"),
    DEAL: phrase("Another hand"),
    STOP: phrase("Stop here"),
    GO_ON: phrase("Keep going"),
}
# None is T, which may be the second letter of a typed STAY.
KEYS = {HIT: "H", STAY: "S", STEAL: "P", PASS: "P", BANK: "B", DEAL: "A", STOP: "F2", GO_ON: "A"}
PLACE_KEYS = "123456789"
SLEEVE_KEYS = "QWER"
MARKED_KEYS = "ZX"
DISCARD_OLDEST_KEY = "Backspace"

CARD_DETAIL = phrase("{card}. {tip}")
WAITS_TIP = phrase("You can play it from the next hand on")
BUSTS_TIP = phrase("It would bust you, with {total}")
FULL_TIP = phrase("Your sleeve is full")
_TIPS = {
    PALM: phrase("Palm it, and you have {total}"),
    PLAY: phrase("Play it, and you have {total}"),
    STEAL: phrase("Take it for your sleeve"),
    DISCARD: phrase("Throw it away, to make room"),
}


def move_name(move: str) -> str:
    """Such as 'Palm card 2'."""
    if move in MOVES:
        return MOVES[move]()
    verb, _space, place = move.partition(" ")
    return MOVES[verb](place=place)


def key_of(move: str, view: CourtView) -> str:
    """The key that makes a move, or "" if it has none."""
    if move in KEYS:
        return KEYS[move]
    verb, _space, number = move.partition(" ")
    place = int(number) - 1
    up_the_sleeve = len(view.table.sleeve.cards)
    if verb == DISCARD:
        return "" if place else DISCARD_OLDEST_KEY
    if verb != PLAY:
        return PLACE_KEYS[place : place + 1]
    if view.stakes and place >= up_the_sleeve:
        marked = [mark.card for mark in view.stakes.build.marked]
        return MARKED_KEYS[marked.index(view.sleeve[place])]
    return SLEEVE_KEYS[place : place + 1]


def tip_for(move: str, view: CourtView) -> str:
    """The total that a card's move would leave and, in High Stakes, what a win would then score."""
    table = view.table.after(move)
    tip = _TIPS[move.split()[0]](total=table.player.total)
    if view.stakes is None or table.player.is_bust:
        return tip
    worth = view.worth(move)
    if not worth.points:
        return f"{tip}\n{_('Too low to score')}"
    paying = [it.source for it in worth.payments if not isinstance(it.source, HouseBonus)]
    names = ", ".join(map(wagers.name_of, paying))
    scores = win_scores(worth.points)
    return f"{tip}\n{scores} ({names})" if names else f"{tip}\n{scores}"


def brief_tip_for(move: str, view: CourtView) -> str:
    """The risk of HIT or, in High Stakes, what a win would score after STAY."""
    if move == HIT:
        return _risk_of_hitting(view)
    stay = _("Stay on {total}", total=view.player.total)
    return f"{stay}. {win_scores(view.worth().points)}"


def win_scores(points: int) -> str:
    """Such as 'A win scores 48'."""
    return _("A win scores {points:,}", points=points)


def _risk_of_hitting(view: CourtView) -> str:
    if chance := view.chance_of_a_bust:
        return _("Your chance of a bust is {chance:.0%}", chance=chance)
    return _("No card can bust you")


def why_not_palm(view: CourtView, card: TaggedCard) -> str:
    """Why this card of the hand must stay. That the palms are used up is on show already."""
    table = view.table
    if not table.is_players_turn or view.player.is_bust:
        return ""
    if card in table.sleeve.played:
        return _("A card from your sleeve cannot go back")
    if not table.palms_left:
        return ""
    return _("One card must stay in your hand") if table.sleeve.has_room else FULL_TIP()


def cost_of_losing(view: CourtView) -> str:
    """What a loss would cost with the hand as it is."""
    cost = view.cost_of_losing
    if not cost:
        return _("A loss costs nothing.")
    return plural("A loss costs {count} life.", "A loss costs {count} lives.", cost)


def keys_to_press(view: CourtView) -> str:
    """The keys of the legal moves, and of no others."""
    groups = {
        FACE: phrase("To choose your opponent, press {keys}."),
        TAKE: phrase("To take one, press {keys}."),
        DROP: phrase("To drop one, press {keys}."),
        PALM: phrase("To palm a card, press {keys}."),
        PLAY: phrase("To play a sleeve card, press {keys}."),
    }
    sentences = []
    for move in view.moves:
        if move in (*KEYS, f"{DISCARD} 1"):
            key = name_of_key(key_of(move, view))
            sentences.append(common.NAMED_VALUE(name=move_name(move), value=key) + ".")
    for verb, sentence in groups.items():
        keys = [key_of(move, view) for move in view.moves if move.startswith(verb)]
        if any(keys):
            sentences.append(sentence(keys=_one_of([key for key in keys if key])))
    return " ".join(sentences)


def _one_of(keys: list[str]) -> str:
    *others, last = keys
    return _("{others} or {last}", others=", ".join(others), last=last) if others else last
