"""The cards of one duel: dealing, palming, playing from the sleeve, and the opponent's turn."""

from collections.abc import Callable

from cardgui.model.core.cards import CARDS_BY_CODE
from cardgui.model.core.steps import TaggedCard
from cardgui.model.games.court import scoring
from cardgui.model.games.court.courtiers import Sleight, Twist, draws_again, limit_against
from cardgui.model.games.court.hands import Counting, without
from cardgui.model.games.court.options import sleeve_size_at
from cardgui.model.games.court.pack import Pack
from cardgui.model.games.court.view import PALM, PLAY, STEAL, WINS, CourtKind, DuelView, Outcome
from cardgui.model.games.twenty_one.hands import HIT, STAY

FEWEST_CARDS = 26  # With fewer than this in the deck, it is shuffled before a hand.
HIGHEST_LOW_CARD = 6
KINGS_SLEEVE_SIZE = 2
SLEEVE_ACE = CARDS_BY_CODE["AC"]


class Duel:
    """It moves the cards, and calls `record` after each. Points and lives are the run's affair."""

    def __init__(
        self,
        twist: Twist,
        level: int,
        sleights: tuple[Sleight, ...],
        pack: Pack,
        record: Callable[[CourtKind, TaggedCard | None], None],
        shuffle: Callable[[], None],
    ) -> None:
        self.twist = twist
        self._level = level
        self._sleights = sleights
        self._pack = pack
        self._record = record
        self._shuffle = shuffle
        limit = limit_against(twist)
        self._player = Counting(
            limit,
            has_low_hearts=twist is Twist.LOW_HEARTS,
            forgives_one_over=Sleight.ONE_OVER in sleights,
        ).hand()
        self._opponent = Counting(limit, has_low_aces=twist is Twist.SHOWS_BOTH).hand()
        self._sleeve: tuple[TaggedCard, ...] = ()
        self._sleeve_size = sleeve_size_at(level)
        if Sleight.DEEP_SLEEVE in sleights:
            self._sleeve_size += 1
        self._palms_a_hand = 2 if Sleight.SECOND_PALM in sleights else 1
        self._opponents_sleeve: tuple[TaggedCard, ...] = ()
        self._spent: tuple[Sleight, ...] = ()
        self._outcomes: tuple[Outcome, ...] = ()
        self._forget_hand()

    def _forget_hand(self) -> None:
        self._player = self._player.counting.hand()
        self._opponent = self._opponent.counting.hand()
        self._hidden: tuple[TaggedCard, ...] = ()
        self._waiting: tuple[TaggedCard, ...] = ()
        self._played: tuple[TaggedCard, ...] = ()
        self._has_stayed = False
        self._is_judged = False
        self.moves: tuple[str, ...] = ()  # There are some only on the player's turn.

    @property
    def view(self) -> DuelView:
        """What the player may know of these cards."""
        next_is_low = None
        if self.moves and Sleight.PEEK in self._sleights:
            next_is_low = self._pack.next_face.rank <= HIGHEST_LOW_CARD
        return DuelView(
            courtier=self.twist.value,
            player=self._player,
            opponent=self._opponent,
            hidden=tuple([card.face_down() for card in self._hidden]),
            sleeve=self._sleeve,
            sleeve_size=self._sleeve_size,
            waiting=self._waiting,
            played=self._played,
            opponents_sleeve=self._opponents_sleeve,
            next_is_low=next_is_low,
            is_players_turn=bool(self.moves),
            has_stayed=self._has_stayed,
            spent=self._spent,
            outcomes=self._outcomes,
            is_judged=self._is_judged,
        )

    @property
    def held(self) -> tuple[TaggedCard, ...]:
        """Every card in a hand or a sleeve."""
        hands = self._player.cards + self._opponent.cards + self._hidden
        return hands + self._sleeve + self._opponents_sleeve

    @property
    def has_palmed(self) -> bool:
        """Whether the player has palmed a card in this hand."""
        return bool(self._waiting)

    # Dealing

    def stock_sleeve(self) -> None:
        """Give the player the Ace that a sleight starts the duel with."""
        if Sleight.ACE_IN_SLEEVE in self._sleights:
            self._sleeve += (self._pack.take(SLEEVE_ACE),)
            self._record(CourtKind.SLEEVE_STOCKED, self._sleeve[-1])

    def deal(self) -> None:
        """Deal a hand: to the player, to the opponent, and to each again."""
        if len(self._pack.deck) < FEWEST_CARDS:
            self._shuffle()
        if self.twist is Twist.OWN_SLEEVE:
            self._stock_kings_sleeve()
        self._draw()
        self._deal_to_opponent(is_face_up=self.twist is not Twist.SHOWS_NONE)
        self._draw()
        self._deal_to_opponent(is_face_up=self.twist is Twist.SHOWS_BOTH)

    def _stock_kings_sleeve(self) -> None:
        wanted = 1 if self._outcomes else KINGS_SLEEVE_SIZE
        for _ in range(min(wanted, KINGS_SLEEVE_SIZE - len(self._opponents_sleeve))):
            self._opponents_sleeve += (self._take(),)
            self._record(CourtKind.OPPONENT_STOCKS, self._opponents_sleeve[-1])

    def _deal_to_opponent(self, is_face_up: bool) -> None:
        card = self._take()
        if is_face_up:
            self._opponent = self._opponent.plus(card)
        else:
            self._hidden += (card,)
        self._record(CourtKind.OPPONENT_DEALT, card if is_face_up else card.face_down())

    def _draw(self) -> None:
        card = self._take()
        self._player = self._player.plus(card)
        self._record(CourtKind.PLAYER_DRAWS, card)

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
        if self._player.is_bust:
            rescues = self._palms() if self._has(Sleight.RESCUE) and self._has_room else []
            self.moves = (STAY, *rescues) if rescues else ()
            return
        self._shuffle_if_empty()  # A peek needs a next card.
        can_palm = self._has_room and len(self._waiting) < self._palms_a_hand
        moves = [HIT, STAY, *self._palms()] if can_palm else [HIT, STAY]
        for place, card in enumerate(self._sleeve, 1):
            if card not in self._waiting and not self._player.plus(card).is_bust:
                moves.append(f"{PLAY} {place}")
        if self._has(Sleight.STEAL) and can_palm and self._opponent.cards:
            moves.append(STEAL)
        self.moves = tuple(moves)

    @property
    def _has_room(self) -> bool:
        return len(self._sleeve) < self._sleeve_size

    def _palms(self) -> list[str]:
        hand = self._player
        if len(hand.cards) == 1:
            return []
        return [
            f"{PALM} {place}"
            for place, card in enumerate(hand.cards, 1)
            if card not in self._played and not (hand.is_bust and hand.minus(card).is_bust)
        ]

    def _has(self, sleight: Sleight) -> bool:
        return sleight in self._sleights and sleight not in self._spent

    def make_move(self, move: str) -> None:
        """Carry out one of `moves`."""
        self.moves = ()
        verb, _, place = move.partition(" ")
        if verb == HIT:
            self._draw()
        elif verb == PALM:
            self._palm(self._player.cards[int(place) - 1])
        elif verb == PLAY:
            self._play(self._sleeve[int(place) - 1])
        elif verb == STEAL:
            self._steal(self._opponent.cards[0])
        else:
            self._has_stayed = True
            if not self._player.is_bust:
                self._record(CourtKind.STAYED, None)
                self._take_opponents_turn()

    def _palm(self, card: TaggedCard) -> None:
        if self._player.is_bust:
            self._spent += (Sleight.RESCUE,)
        self._player = self._player.minus(card)
        self._sleeve += (card,)
        self._waiting += (card,)
        self._record(CourtKind.PALMED, card)
        if not self._opponent.cards:
            self._turn_up()

    def _steal(self, card: TaggedCard) -> None:
        self._spent += (Sleight.STEAL,)
        self._opponent = self._opponent.minus(card)
        self._sleeve += (card,)
        self._waiting += (card,)
        self._record(CourtKind.STOLEN, card)
        self._deal_to_opponent(is_face_up=True)

    def _play(self, card: TaggedCard) -> None:
        self._sleeve = without(card, self._sleeve)
        self._player = self._player.plus(card)
        self._played += (card,)
        self._record(CourtKind.PLAYED, card)

    # The opponent's turn

    def _turn_up(self) -> None:
        card = self._hidden[0]
        self._hidden = self._hidden[1:]
        self._opponent = self._opponent.plus(card)
        self._record(CourtKind.TURNED_UP, card)

    def _take_opponents_turn(self) -> None:
        while self._hidden:
            self._turn_up()
        while not self._opponent.is_bust:
            if self.twist is Twist.OWN_SLEEVE and self._play_winning_card():
                return
            hand = self._opponent
            if not draws_again(self.twist, hand.total, len(hand.cards), self._player.total):
                return
            card = self._take()
            self._opponent = hand.plus(card)
            self._record(CourtKind.OPPONENT_DRAWS, card)
            has_room = len(self._opponents_sleeve) < KINGS_SLEEVE_SIZE
            if self._opponent.is_bust and self.twist is Twist.PALMS_A_BUST and has_room:
                self._opponent = hand
                self._opponents_sleeve += (card,)
                self._record(CourtKind.OPPONENT_PALMS, card)

    def _play_winning_card(self) -> bool:
        """If the King is not ahead and a card in his sleeve would put him there, he plays it."""
        if self._opponent.total > self._player.total:
            return False
        for card in self._opponents_sleeve:
            hand = self._opponent.plus(card)
            if hand.total > self._player.total and not hand.is_bust:
                self._opponents_sleeve = without(card, self._opponents_sleeve)
                self._opponent = hand
                self._record(CourtKind.OPPONENT_PLAYS, card)
                return True
        return False

    # The end of a hand

    def judge(self) -> Outcome:
        """Decide the hand."""
        player = self._player
        has_played = bool(self._played)
        has_last_word = has_played and self._has(Sleight.WINS_TIES)
        if has_last_word and player.total == self._opponent.total:
            self._spent += (Sleight.WINS_TIES,)
        on_tie = scoring.verdict_on_tie(self.twist, self._level, has_last_word)
        verdict = scoring.judge(player, self._opponent, self.twist, on_tie)
        bonuses = scoring.bonuses_for(player, self._sleights, has_played) if verdict in WINS else ()
        codes = " ".join([face.code for face in player.faces])
        outcome = Outcome(verdict, player.total, self._opponent.total, codes, bonuses)
        self._outcomes += (outcome,)
        self._is_judged = True
        self._record(CourtKind.JUDGED, None)
        return outcome

    def spend_healing_heart(self) -> bool:
        """Use that sleight up, if the hand has a heart from the sleeve. Returns whether it did."""
        if not self._has(Sleight.HEALING_HEART):
            return False
        if not any(card.known.suit == "H" for card in self._played):
            return False
        self._spent += (Sleight.HEALING_HEART,)
        return True

    def confiscate(self) -> None:
        """The Queen of Clubs takes the oldest card that could have been played, if none was."""
        if self.twist is not Twist.TAKES_IDLE_CARDS or self._played:
            return
        if self._sleeve and self._sleeve[0] not in self._waiting:
            self._opponents_sleeve = self._sleeve[:1]
            self._sleeve = self._sleeve[1:]
            self._record(CourtKind.CONFISCATED, self._opponents_sleeve[0])

    def clear(self) -> None:
        """Discard both hands. Of the opponents, only the King of Hearts keeps a sleeve."""
        self._pack.discard(self._player.cards + self._opponent.cards + self._hidden)
        if self.twist is not Twist.OWN_SLEEVE:
            self._pack.discard(self._opponents_sleeve)
            self._opponents_sleeve = ()
        self._forget_hand()
        self._record(CourtKind.CLEARED, None)
