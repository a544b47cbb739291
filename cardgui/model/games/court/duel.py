"""The cards of one duel: dealing, palming, and playing from the sleeve."""

from collections.abc import Callable

from cardgui.model.core.steps import TaggedCard
from cardgui.model.games.court.hands import Counting, FinalHand
from cardgui.model.games.court.opponents import PLAIN, Opponent
from cardgui.model.games.court.outcome import LOSSES, WINS, Bonus, Outcome
from cardgui.model.games.court.pack import Pack
from cardgui.model.games.court.rival import Report, Rival
from cardgui.model.games.court.scoring import Ruling
from cardgui.model.games.court.sleeve import Sleeve
from cardgui.model.games.court.sleights import Sleight
from cardgui.model.games.court.view import PALM, PLAY, STEAL, CourtKind, DuelView
from cardgui.model.games.twenty_one.hands import HIT, OPENING_CARDS, STAY

FEWEST_CARDS = 26  # With fewer than this in the deck, it is shuffled before a hand.


class Duel:
    """It moves the cards, and calls `report` after each. Points and lives are the run's affair.

    It knows the hooks of `Opponent` and `Sleight`, and none of them by name.
    """

    def __init__(
        self,
        opponent: Opponent,
        sleights: tuple[Sleight, ...],
        sleeve: Sleeve,
        counting: Counting,
        pack: Pack,
        report: Report,
        shuffle: Callable[[], None],
    ) -> None:
        self.opponent = opponent
        self.unspent = list(sleights)
        self.sleeve = sleeve
        self._spent: tuple[Sleight, ...] = ()
        self._pack = pack
        self._report = report
        self._shuffle = shuffle

        counting = counting._replace(limit=opponent.limit)
        self.rival = Rival(opponent, counting, self._take, report)
        counting = counting._replace(low_cards=opponent.players_low_cards)
        for sleight in sleights:
            counting = sleight.recount(counting)
        self._yours = counting.hand()

        self._palms_a_hand = 1 + sum(it.extra_palms for it in sleights)
        self._outcomes: tuple[Outcome, ...] = ()
        self._forget_hand()

    def _forget_hand(self) -> None:
        self._yours = self._yours.counting.hand()
        self._boldest_hit = 0
        self._has_stayed = False
        self._final: FinalHand | None = None  # Once the hand has been judged
        self.moves: tuple[str, ...] = ()  # There are some only on the player's turn.

    @property
    def view(self) -> DuelView:
        """What the player may know of these cards."""
        return DuelView(
            courtier=self.opponent.code,
            player=self._yours,
            opponent=self.rival.hand,
            hidden=tuple([card.face_down() for card in self.rival.hidden]),
            sleeve=self.sleeve,
            palms_left=self._palms_left,
            boldest_hit=self._boldest_hit,
            opponents_sleeve=self.rival.sleeve,
            next_is_low=self._peek() if self.moves else None,
            is_players_turn=bool(self.moves),
            has_stayed=self._has_stayed,
            spent=self._spent,
            outcomes=self._outcomes,
            is_judged=self._final is not None,
        )

    def _peek(self) -> bool | None:
        for sleight in self.unspent:
            is_low = sleight.sees_low(self._pack.next_face)
            if is_low is not None:
                return is_low
        return None

    @property
    def held(self) -> tuple[TaggedCard, ...]:
        """Every card in a hand or a sleeve."""
        hands = self._yours.cards + self.rival.hand.cards + self.rival.hidden
        return hands + self.sleeve.cards + self.rival.sleeve

    @property
    def has_two_high_aces(self) -> bool:
        """Whether either hand counts two Aces as 11."""
        return self._yours.high_aces > 1 or self.rival.hand.high_aces > 1

    def _spend(self, sleight: Sleight) -> None:
        self.unspent.remove(sleight)
        self._spent += (sleight,)

    # Dealing

    def stock_sleeve(self) -> None:
        """Give the player the cards that the sleights start a duel with."""
        for sleight in self.unspent:
            for face in sleight.starting_cards:
                card = self._pack.take(face)
                self.sleeve = self.sleeve.plus(card)
                self._report(CourtKind.SLEEVE_STOCKED, card)

    def deal(self) -> None:
        """Deal a hand: to the player, to the opponent, and to each again."""
        if len(self._pack.deck) < FEWEST_CARDS:
            self._shuffle()
        self.rival.stock_sleeve()
        for place in range(OPENING_CARDS):
            self._draw()
            is_face_up = place < self.opponent.cards_shown(has_palmed=False)
            is_usually_face_up = place < PLAIN.cards_shown(has_palmed=False)
            self.rival.be_dealt(is_face_up, by_twist=is_face_up != is_usually_face_up)

    def _draw(self) -> None:
        self._add_to_yours(CourtKind.PLAYER_DRAWS, self._take())

    def _add_to_yours(self, kind: CourtKind, card: TaggedCard) -> None:
        self._yours = self._yours.plus(card)
        self._report(kind, card, by_twist=self._yours.shows_a_twist(card))

    def _take(self) -> TaggedCard:
        self._shuffle_if_empty()
        return self._pack.take()

    def _shuffle_if_empty(self) -> None:
        if not self._pack.deck:
            self._shuffle()

    # The player's turn

    def offer_moves(self) -> None:
        """Work out `moves`. There are none if the hand is over."""
        if self._has_stayed:
            return
        if self._yours.is_bust:
            can_escape = self._escape is not None and self.sleeve.has_room
            escapes = self._palms() if can_escape else []
            self.moves = (STAY, *escapes) if escapes else ()
            return
        self._shuffle_if_empty()  # A peek needs a next card.
        can_palm = self.sleeve.has_room and self._palms_left > 0
        moves = [HIT, STAY, *self._palms()] if can_palm else [HIT, STAY]
        for place, card in enumerate(self.sleeve.all_cards, 1):
            if card not in self.sleeve.waiting and not self._yours.plus(card).is_bust:
                moves.append(f"{PLAY} {place}")
        if can_palm and self._thief and self.rival.hand.cards:
            moves.append(STEAL)
        self.moves = tuple(moves)

    @property
    def _palms_left(self) -> int:
        return max(0, self._palms_a_hand - len(self.sleeve.waiting))

    def _palms(self) -> list[str]:
        hand = self._yours
        if len(hand.cards) == 1:
            return []
        return [
            f"{PALM} {place}"
            for place, card in enumerate(hand.cards, 1)
            if card not in self.sleeve.played and not (hand.is_bust and hand.minus(card).is_bust)
        ]

    @property
    def _escape(self) -> Sleight | None:
        return next((it for it in self.unspent if it.escapes_a_bust), None)

    @property
    def _thief(self) -> Sleight | None:
        return next((it for it in self.unspent if it.steals), None)

    def make_move(self, move: str) -> None:
        """Carry out one of `moves`."""
        self.moves = ()
        verb, _, place = move.partition(" ")
        if verb == HIT:
            self._boldest_hit = max(self._boldest_hit, self._yours.total)
            self._draw()
        elif verb == PALM:
            self._palm(self._yours.cards[int(place) - 1])
        elif verb == PLAY:
            self._play(self.sleeve.all_cards[int(place) - 1])
        elif verb == STEAL:
            self._steal(self.rival.hand.cards[0])
        else:
            self._has_stayed = True
            if not self._yours.is_bust:
                self._report(CourtKind.STAYED)
                self.rival.take_turn(self._yours.total)

    def _palm(self, card: TaggedCard) -> None:
        if self._yours.is_bust:
            assert self._escape
            self._spend(self._escape)
        self._yours = self._yours.minus(card)
        self.sleeve = self.sleeve.after_palming(card)
        self._report(CourtKind.PALMED, card)
        self.rival.see_a_palm()

    def _steal(self, card: TaggedCard) -> None:
        assert self._thief
        self._spend(self._thief)
        self.rival.hand = self.rival.hand.minus(card)
        self.sleeve = self.sleeve.after_palming(card)
        self._report(CourtKind.STOLEN, card)
        self.rival.be_dealt(is_face_up=True)

    def _play(self, card: TaggedCard) -> None:
        self.sleeve = self.sleeve.after_playing(card)
        self._add_to_yours(CourtKind.PLAYED, card)

    def discard(self, card: TaggedCard) -> None:
        """Throw a card out of the sleeve."""
        self.moves = ()
        self.sleeve = self.sleeve.minus(card)
        self._pack.discard([card])
        self._report(CourtKind.DISCARDED, card)

    # The end of a hand

    @property
    def final(self) -> FinalHand:
        """The player's hand as it ended, even if cards have since been given back."""
        return self._final or self.view.final

    def settle(
        self, ruling: Ruling, points: int, cost: int, bonuses: tuple[Bonus, ...] = ()
    ) -> Outcome:
        """End the hand as the run has judged it. A win has its `points`, and a loss its `cost`."""
        if ruling.spends:
            self._spend(ruling.spends)
        yours = self._yours
        has_stopped_short = not yours.is_bust and self.rival.would_draw(PLAIN, yours.total)
        is_win = ruling.verdict in WINS
        outcome = Outcome(
            verdict=ruling.verdict,
            yours=yours.total,
            theirs=self.rival.hand.total,
            codes=" ".join([face.code for face in yours.faces]),
            bonuses=bonuses if is_win else (),
            by_twist=ruling.by_twist or has_stopped_short,
            points=points if is_win else 0,
            cost=cost if ruling.verdict in LOSSES else 0,
            you_played=bool(self.sleeve.played),
            you_kept=bool(self.sleeve.cards),
            they_played=self.rival.has_played,
            they_drew=len(self.rival.hand.cards) > OPENING_CARDS,
        )
        self._final = self.final
        self._outcomes += (outcome,)
        self._report(CourtKind.JUDGED, by_twist=outcome.by_twist)
        return outcome

    def spend_a_healer(self) -> bool:
        """Spend a sleight that gives a life back for this win. Returns whether there was one."""
        for sleight in self.unspent:
            if sleight.heals(self.final):
                self._spend(sleight)
                return True
        return False

    def confiscate(self) -> None:
        """Let the opponent take the oldest sleeve card, unless it was palmed in this hand."""
        if not self.sleeve.cards or self.sleeve.cards[0] in self.sleeve.waiting:
            return
        if self.opponent.takes_a_card(self.final):
            card = self.sleeve.cards[0]
            self.sleeve = self.sleeve.minus(card)
            self.rival.sleeve += (card,)
            self._report(CourtKind.CONFISCATED, card, by_twist=True)

    def give_back_played(self) -> None:
        """Return each card that came from the sleeve."""
        for card in self.sleeve.played:
            self._yours = self._yours.minus(card)
            self.sleeve = self.sleeve.after_taking_back(card)
            self._report(CourtKind.GIVEN_BACK, card)

    def clear(self) -> None:
        """Discard both hands."""
        self._pack.discard(self._yours.cards + self.rival.give_up_cards())
        self.sleeve = self.sleeve.for_the_next_hand()
        self._forget_hand()
        self._report(CourtKind.CLEARED)
