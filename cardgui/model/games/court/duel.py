"""The cards of one duel: dealing, palming, playing from the sleeve, and the opponent's turn."""

from collections.abc import Callable
from typing import Protocol

from cardgui.model.core.steps import TaggedCard
from cardgui.model.games.court import scoring
from cardgui.model.games.court.hands import Counting, FinalHand, without
from cardgui.model.games.court.opponents import PLAIN, Opponent
from cardgui.model.games.court.options import CourtOptions, sleeve_size_at
from cardgui.model.games.court.outcome import WINS, Outcome
from cardgui.model.games.court.pack import Pack
from cardgui.model.games.court.sleights import Sleight
from cardgui.model.games.court.view import PALM, PLAY, STEAL, CourtKind, DuelView
from cardgui.model.games.twenty_one.hands import HIT, OPENING_CARDS, STAY

FEWEST_CARDS = 26  # With fewer than this in the deck, it is shuffled before a hand.


class Report(Protocol):
    """How a duel tells the run what has happened, and whether the twist brought it about."""

    def __call__(
        self, kind: CourtKind, card: TaggedCard | None = None, by_twist: bool = False
    ) -> None: ...


class Duel:
    """It moves the cards, and calls `report` after each. Points and lives are the run's affair.

    It knows the hooks of `Opponent` and `Sleight`, and none of them by name.
    """

    def __init__(
        self,
        opponent: Opponent,
        options: CourtOptions,
        sleights: tuple[Sleight, ...],
        pack: Pack,
        report: Report,
        shuffle: Callable[[], None],
    ) -> None:
        self.opponent = opponent
        self._level = options.level
        self._unspent = list(sleights)
        self._spent: tuple[Sleight, ...] = ()
        self._pack = pack
        self._report = report
        self._shuffle = shuffle

        counting = Counting(opponent.limit, one_high_ace=options.one_high_ace)
        self._theirs = counting._replace(low_cards=opponent.own_low_cards).hand()
        counting = counting._replace(low_cards=opponent.players_low_cards)
        for sleight in sleights:
            counting = sleight.recount(counting)
        self._yours = counting.hand()

        self._sleeve: tuple[TaggedCard, ...] = ()
        self._sleeve_size = sleeve_size_at(options.level) + sum(it.extra_room for it in sleights)
        self._palms_a_hand = 1 + sum(it.extra_palms for it in sleights)
        self._opponents_sleeve: tuple[TaggedCard, ...] = ()
        self._outcomes: tuple[Outcome, ...] = ()
        self._forget_hand()

    def _forget_hand(self) -> None:
        self._yours = self._yours.counting.hand()
        self._theirs = self._theirs.counting.hand()
        self._hidden: tuple[TaggedCard, ...] = ()
        self._waiting: tuple[TaggedCard, ...] = ()
        self._played: tuple[TaggedCard, ...] = ()
        self._has_stayed = False
        self._is_judged = False
        self.moves: tuple[str, ...] = ()  # There are some only on the player's turn.

    @property
    def view(self) -> DuelView:
        """What the player may know of these cards."""
        return DuelView(
            courtier=self.opponent.code,
            player=self._yours,
            opponent=self._theirs,
            hidden=tuple([card.face_down() for card in self._hidden]),
            sleeve=self._sleeve,
            sleeve_size=self._sleeve_size,
            waiting=self._waiting,
            played=self._played,
            opponents_sleeve=self._opponents_sleeve,
            next_is_low=self._peek() if self.moves else None,
            is_players_turn=bool(self.moves),
            has_stayed=self._has_stayed,
            spent=self._spent,
            outcomes=self._outcomes,
            is_judged=self._is_judged,
        )

    def _peek(self) -> bool | None:
        for sleight in self._unspent:
            is_low = sleight.sees_low(self._pack.next_face)
            if is_low is not None:
                return is_low
        return None

    @property
    def held(self) -> tuple[TaggedCard, ...]:
        """Every card in a hand or a sleeve."""
        hands = self._yours.cards + self._theirs.cards + self._hidden
        return hands + self._sleeve + self._opponents_sleeve

    @property
    def has_two_high_aces(self) -> bool:
        """Whether either hand counts two Aces as 11."""
        return self._yours.high_aces > 1 or self._theirs.high_aces > 1

    def _spend(self, sleight: Sleight) -> None:
        self._unspent.remove(sleight)
        self._spent += (sleight,)

    # Dealing

    def stock_sleeve(self) -> None:
        """Give the player the cards that the sleights start a duel with."""
        for sleight in self._unspent:
            for face in sleight.starting_cards:
                self._sleeve += (self._pack.take(face),)
                self._report(CourtKind.SLEEVE_STOCKED, self._sleeve[-1])

    def deal(self) -> None:
        """Deal a hand: to the player, to the opponent, and to each again."""
        if len(self._pack.deck) < FEWEST_CARDS:
            self._shuffle()
        self._stock_opponents_sleeve()
        for place in range(OPENING_CARDS):
            self._draw()
            is_face_up = place < self.opponent.cards_shown(has_palmed=False)
            is_usually_face_up = place < PLAIN.cards_shown(has_palmed=False)
            self._deal_to_opponent(is_face_up, by_twist=is_face_up != is_usually_face_up)

    def _stock_opponents_sleeve(self) -> None:
        for _ in range(self.opponent.cards_to_stock(len(self._opponents_sleeve))):
            self._opponents_sleeve += (self._take(),)
            self._report(CourtKind.OPPONENT_STOCKS, self._opponents_sleeve[-1], by_twist=True)

    def _deal_to_opponent(self, is_face_up: bool, by_twist: bool = False) -> None:
        card = self._take()
        if is_face_up:
            self._add_to_theirs(CourtKind.OPPONENT_DEALT, card, by_twist)
        else:
            self._hidden += (card,)
            self._report(CourtKind.OPPONENT_DEALT, card.face_down(), by_twist)

    def _draw(self) -> None:
        self._add_to_yours(CourtKind.PLAYER_DRAWS, self._take())

    def _add_to_yours(self, kind: CourtKind, card: TaggedCard) -> None:
        self._yours = self._yours.plus(card)
        self._report(kind, card, by_twist=self._yours.shows_a_twist(card))

    def _add_to_theirs(self, kind: CourtKind, card: TaggedCard, by_twist: bool) -> None:
        self._theirs = self._theirs.plus(card)
        self._report(kind, card, by_twist or self._theirs.shows_a_twist(card))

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
            can_escape = self._escape is not None and self._has_room
            escapes = self._palms() if can_escape else []
            self.moves = (STAY, *escapes) if escapes else ()
            return
        self._shuffle_if_empty()  # A peek needs a next card.
        can_palm = self._has_room and len(self._waiting) < self._palms_a_hand
        moves = [HIT, STAY, *self._palms()] if can_palm else [HIT, STAY]
        for place, card in enumerate(self._sleeve, 1):
            if card not in self._waiting and not self._yours.plus(card).is_bust:
                moves.append(f"{PLAY} {place}")
        if can_palm and self._thief and self._theirs.cards:
            moves.append(STEAL)
        self.moves = tuple(moves)

    @property
    def _has_room(self) -> bool:
        return len(self._sleeve) < self._sleeve_size

    def _palms(self) -> list[str]:
        hand = self._yours
        if len(hand.cards) == 1:
            return []
        return [
            f"{PALM} {place}"
            for place, card in enumerate(hand.cards, 1)
            if card not in self._played and not (hand.is_bust and hand.minus(card).is_bust)
        ]

    @property
    def _escape(self) -> Sleight | None:
        return next((it for it in self._unspent if it.escapes_a_bust), None)

    @property
    def _thief(self) -> Sleight | None:
        return next((it for it in self._unspent if it.steals), None)

    def make_move(self, move: str) -> None:
        """Carry out one of `moves`."""
        self.moves = ()
        verb, _, place = move.partition(" ")
        if verb == HIT:
            self._draw()
        elif verb == PALM:
            self._palm(self._yours.cards[int(place) - 1])
        elif verb == PLAY:
            self._play(self._sleeve[int(place) - 1])
        elif verb == STEAL:
            self._steal(self._theirs.cards[0])
        else:
            self._has_stayed = True
            if not self._yours.is_bust:
                self._report(CourtKind.STAYED)
                self._take_opponents_turn()

    def _palm(self, card: TaggedCard) -> None:
        if self._yours.is_bust:
            assert self._escape
            self._spend(self._escape)
        self._yours = self._yours.minus(card)
        self._sleeve += (card,)
        self._waiting += (card,)
        self._report(CourtKind.PALMED, card)
        while len(self._theirs.cards) < self.opponent.cards_shown(has_palmed=True):
            self._turn_up(by_twist=True)

    def _steal(self, card: TaggedCard) -> None:
        assert self._thief
        self._spend(self._thief)
        self._theirs = self._theirs.minus(card)
        self._sleeve += (card,)
        self._waiting += (card,)
        self._report(CourtKind.STOLEN, card)
        self._deal_to_opponent(is_face_up=True)

    def _play(self, card: TaggedCard) -> None:
        self._sleeve = without(card, self._sleeve)
        self._played += (card,)
        self._add_to_yours(CourtKind.PLAYED, card)

    # The opponent's turn

    def _turn_up(self, by_twist: bool = False) -> None:
        card = self._hidden[0]
        self._hidden = self._hidden[1:]
        self._add_to_theirs(CourtKind.TURNED_UP, card, by_twist)

    def _take_opponents_turn(self) -> None:
        while self._hidden:
            self._turn_up()
        while not self._theirs.is_bust:
            if card := self._opponents_play():
                self._opponents_sleeve = without(card, self._opponents_sleeve)
                self._add_to_theirs(CourtKind.OPPONENT_PLAYS, card, by_twist=True)
                return
            if not self._would_draw(self.opponent):
                return
            self._draw_for_opponent()

    def _opponents_play(self) -> TaggedCard | None:
        """The first card in the opponent's sleeve that the twist would play now."""
        for card in self._opponents_sleeve:
            after = self._theirs.plus(card)
            if after.is_bust:
                continue
            if self.opponent.plays_from_sleeve(self._theirs.total, after.total, self._yours.total):
                return card
        return None

    def _would_draw(self, opponent: Opponent) -> bool:
        return opponent.draws_again(self._theirs.total, len(self._theirs.cards), self._yours.total)

    def _draw_for_opponent(self) -> None:
        card = self._take()
        self._add_to_theirs(CourtKind.OPPONENT_DRAWS, card, by_twist=not self._would_draw(PLAIN))
        if self._theirs.is_bust and self.opponent.palms_a_bust(len(self._opponents_sleeve)):
            self._theirs = self._theirs.minus(card)
            self._opponents_sleeve += (card,)
            self._report(CourtKind.OPPONENT_PALMS, card, by_twist=True)

    # The end of a hand

    @property
    def final(self) -> FinalHand:
        """The player's hand, once it is over."""
        return FinalHand(self._yours, self._played, self._waiting)

    def judge(self) -> Outcome:
        """Decide the hand."""
        final = self.final
        ruling = scoring.judge(final, self._theirs, self.opponent, self._unspent, self._level)
        if ruling.spends:
            self._spend(ruling.spends)
        has_stopped_short = not self._yours.is_bust and self._would_draw(PLAIN)
        outcome = Outcome(
            verdict=ruling.verdict,
            yours=self._yours.total,
            theirs=self._theirs.total,
            codes=" ".join([face.code for face in self._yours.faces]),
            bonuses=scoring.bonuses_for(final, self._unspent) if ruling.verdict in WINS else (),
            by_twist=ruling.by_twist or has_stopped_short,
        )
        self._outcomes += (outcome,)
        self._is_judged = True
        self._report(CourtKind.JUDGED, by_twist=outcome.by_twist)
        return outcome

    def spend_a_healer(self) -> bool:
        """Spend a sleight that gives a life back for this win. Returns whether there was one."""
        for sleight in self._unspent:
            if sleight.heals(self.final):
                self._spend(sleight)
                return True
        return False

    def confiscate(self) -> None:
        """Let the opponent take the oldest sleeve card, unless it was palmed in this hand."""
        if not self._sleeve or self._sleeve[0] in self._waiting:
            return
        if self.opponent.takes_a_card(self.final):
            card = self._sleeve[0]
            self._sleeve = self._sleeve[1:]
            self._opponents_sleeve += (card,)
            self._report(CourtKind.CONFISCATED, card, by_twist=True)

    def clear(self) -> None:
        """Discard both hands, and the opponent's sleeve unless the twist keeps it."""
        self._pack.discard(self._yours.cards + self._theirs.cards + self._hidden)
        if not self.opponent.keeps_sleeve:
            self._pack.discard(self._opponents_sleeve)
            self._opponents_sleeve = ()
        self._forget_hand()
        self._report(CourtKind.CLEARED)
