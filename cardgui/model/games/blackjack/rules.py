"""Blackjack: one game is a sitting of many rounds, played for chips against a dealer."""

from collections import Counter
from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from cardgui.model.core.cards import ACE
from cardgui.model.core.game import DRAW, LOSS, WIN, Facts, Game
from cardgui.model.core.steps import Prefix, TaggedCard
from cardgui.model.games.blackjack.bets import INSURANCE_PAYS, Bet, Verdict, is_blackjack
from cardgui.model.games.blackjack.house import (
    BETS,
    DOUBLE,
    FEWEST_CARDS,
    INSURE,
    LEAVE,
    NO_INSURANCE,
    SPLIT,
    STARTING_CHIPS,
    SURRENDER,
    HouseRules,
    bet_move,
)
from cardgui.model.games.blackjack.odds import BLACKJACK_WITH, Choice, Position, advise
from cardgui.model.games.blackjack.shoe import Shoe
from cardgui.model.games.blackjack.situations import Situation
from cardgui.model.games.twenty_one.computer_odds import points_of
from cardgui.model.games.twenty_one.hands import HIT, LIMIT, OPENING_CARDS, STAY, Hand


class PlayKind(Enum):
    """What can happen at the Blackjack table."""

    LOADED = auto()
    STAKED = auto()
    PLAYER_DRAWS = auto()
    DEALER_DRAWS = auto()
    HOLE_DEALT = auto()
    INSURED = auto()
    PEEKED = auto()
    DOUBLED = auto()
    SPLIT = auto()
    HOLE_TURNED = auto()
    JUDGED = auto()
    PAID = auto()
    OFFERED = auto()


class BlackjackView(NamedTuple):
    """What the player may know. A round's cards and verdicts stay in view until the next bet.

    `shoe` holds the tags of the cards in it, and `dealer` only the cards that are face up.
    `moves` is empty while the round plays itself. `position` is what the coach is asked.
    `course` is the chips after each round.
    """

    house: HouseRules
    shoe: range
    chips: int
    round: int
    bet: int
    hands: tuple[Bet, ...]
    playing: int | None
    dealer: Hand
    hole: TaggedCard | None
    insurance: int
    moves: tuple[str, ...]
    position: Position | None
    choices: Prefix[Choice]
    course: Prefix[int]

    @property
    def hand(self) -> Hand | None:
        """The hand that the player is playing, or None if there is none."""
        return None if self.playing is None else self.hands[self.playing].hand

    @property
    def awaits_bet(self) -> bool:
        """Whether the player must now bet or leave."""
        return LEAVE in self.moves

    @property
    def is_judged(self) -> bool:
        """Whether this round's hands have their verdicts."""
        return any(bet.verdict for bet in self.hands)

    @property
    def is_paid(self) -> bool:
        """Whether this round's winnings have been added to `chips`."""
        return len(self.course) == self.round

    @property
    def is_natural(self) -> bool:
        """Whether the round has been won with a blackjack."""
        return any(bet.verdict is Verdict.BLACKJACK for bet in self.hands)

    @property
    def is_played_out(self) -> bool:
        """Whether, once this round is paid, there are no more rounds or too few chips for one."""
        return self.round == self.house.rounds or self.chips < BETS[0]

    @property
    def is_due_a_shuffle(self) -> bool:
        """Whether the shoe is too low to deal another round from."""
        return len(self.shoe) < FEWEST_CARDS[self.house.decks]

    @property
    def insurance_gain(self) -> int:
        """What the insurance won or lost, once the dealer's cards are face up."""
        return self.insurance * (INSURANCE_PAYS if is_blackjack(self.dealer) else -1)

    @property
    def gain(self) -> int:
        """What a round that has been judged comes to."""
        return sum(bet.gain for bet in self.hands) + self.insurance_gain


class Blackjack(Game[BlackjackView]):
    """Many rounds against a dealer, for chips. It is won by leaving with more than at the start.

    Moves: 'bet 10' to 'bet 200', 'leave', 'insure', 'no insurance', 'hit', 'stay', 'double',
    'split' and 'surrender'. Results: 'win', 'draw' and 'loss'.

    >>> game = Blackjack(2024, ["bet 50"])
    >>> game.view.chips, game.view.hand.total, game.view.dealer.total
    (450, 13, 4)
    >>> game.apply("stay")
    >>> game.view.chips, game.view.dealer.total  # The bet is lost.
    (450, 17)
    """

    name = "blackjack"
    has_daily_game = True
    most_shuffles = None
    default_options = HouseRules()
    options: HouseRules

    @property
    def view(self) -> BlackjackView:
        return BlackjackView(
            house=self.options,
            shoe=self._shoe.tags,
            chips=self._chips,
            round=self._round,
            bet=self._bet,
            hands=tuple(self._bets),
            playing=self._playing,
            dealer=self._dealer,
            hole=self._hole.face_down() if self._hole else None,
            insurance=self._insurance,
            moves=self._open_moves,
            position=self._position,
            choices=Prefix(self._choices),
            course=Prefix(self._course),
        )

    def legal_moves(self) -> tuple[str, ...]:
        return self._open_moves

    def odds(self) -> dict[str, float]:
        """Each legal move's expected gain on the hand in play, in bets. Empty at other times.

        >>> odds = Blackjack(2024, ["bet 50"]).odds()
        >>> odds["surrender"]  # It always costs half the bet.
        -0.5
        >>> max(odds, key=odds.get)
        'stay'
        """
        position = self._position
        return dict(advise(position).gains) if position and STAY in position.moves else {}

    def facts(self) -> Facts:
        weak = [choice.position for choice in self._choices if choice.cost]
        missed = Counter(Situation.of(each).fact for each in weak if STAY in each.moves)
        made = len(self._choices)
        return {"chips": self._chips, "choices": made, "best_choices": made - len(weak), **missed}

    @classmethod
    def shows_cards(cls, moves: Sequence[str]) -> bool:
        """Nothing is dealt until the first bet."""
        return any(move != LEAVE for move in moves)

    def _begin(self) -> None:
        self._chips = STARTING_CHIPS
        self._round = 0
        self._bet = BETS[0]
        self._choices: list[Choice] = []
        self._course: list[int] = []
        self._open_moves: tuple[str, ...] = ()
        self._position: Position | None = None
        self._clear_table()
        self._shuffle()
        self._offer_bets()

    def _play(self, move: str) -> None:
        if self._position:
            number = len(self._moves) - 1
            self._choices.append(Choice(self._position, move, self._bet, self._round, number))
        self._open_moves = ()
        self._position = None
        if move == LEAVE:
            self._leave()
        elif move in (INSURE, NO_INSURANCE):
            self._insure(move == INSURE)
        elif self._playing is None:
            self._deal_round(int(move.split()[1]))
        else:
            self._play_hand(self._playing, move)

    def _clear_table(self) -> None:
        self._bets: list[Bet] = []
        self._playing: int | None = None
        self._dealer = Hand()
        self._insurance = 0
        self._hole: TaggedCard | None = None

    def _shuffle(self) -> None:
        stack = self._next_stack()
        self._shoe = Shoe(self.options.decks, self.shuffles, stack, self._rng)
        self._record_shuffle()
        self._record(PlayKind.LOADED)

    def _offer(self, *moves: str) -> None:
        self._open_moves = moves
        self._record(PlayKind.OFFERED)

    def _offer_bets(self) -> None:
        self._offer(*(bet_move(stake) for stake in BETS if stake <= self._chips), LEAVE)

    def _offer_choice(self, hand: Hand, *moves: str) -> None:
        up_card = points_of(self._dealer.faces)[0]
        can_double = self._chips >= 2 * self._bet
        self._position = Position(
            hand=points_of(hand.faces),
            up_card=up_card,
            unseen=self._shoe.unseen,
            house=self.options,
            moves=moves,
            can_double_after_split=can_double,
        )
        self._offer(*moves)

    def _prepare_shoe(self) -> None:
        if self.view.is_due_a_shuffle:
            self._shuffle()

    def _deal_round(self, stake: int) -> None:
        self._clear_table()
        self._prepare_shoe()
        self._round += 1
        self._bet = stake
        self._bets = [Bet(stake)]
        self._chips -= stake
        self._record(PlayKind.STAKED)
        self._draw(0)
        self._dealer_takes(self._shoe.deal(), PlayKind.DEALER_DRAWS)
        self._draw(0)
        self._hole = self._shoe.deal()
        self._record(PlayKind.HOLE_DEALT, self._hole.face_down())
        if self._dealer.faces[0].rank == ACE and self._chips >= stake // 2:
            self._offer_choice(self._bets[0].hand, INSURE, NO_INSURANCE)
        else:
            self._check_for_blackjack()

    def _insure(self, is_taken: bool) -> None:
        if is_taken:
            self._insurance = self._bet // 2
            self._chips -= self._insurance
            self._record(PlayKind.INSURED)
        self._check_for_blackjack()

    def _check_for_blackjack(self) -> None:
        assert self._hole
        if is_blackjack(Hand((*self._dealer.cards, self._hole))) or self._bets[0].has_blackjack:
            self._finish_round()
            return
        if points_of(self._dealer.faces)[0] in BLACKJACK_WITH:
            self._record(PlayKind.PEEKED)
        self._take_up(0)

    def _take_up(self, index: int) -> None:
        """Come to a hand, or to the dealer after the last."""
        if index == len(self._bets):
            self._finish_round()
            return
        self._playing = index
        bet = self._bets[index]
        if bet.is_split:
            self._draw(index)
        if bet.is_split and bet.hand.faces[0].rank == ACE:
            self._take_up(index + 1)
        else:
            self._ask_about(index)

    def _ask_about(self, index: int) -> None:
        hand = self._bets[index].hand
        is_split = self._bets[index].is_split
        if hand.total >= LIMIT:
            self._take_up(index + 1)
            return
        moves = [HIT, STAY]
        if len(hand.cards) == OPENING_CARDS:
            is_pair = len(set(points_of(hand.faces))) == 1
            if self._chips >= self._bet:
                moves.append(DOUBLE)
                if is_pair and not is_split:
                    moves.append(SPLIT)
            if self.options.surrender and not is_split:
                moves.append(SURRENDER)
        self._offer_choice(hand, *moves)

    def _play_hand(self, index: int, move: str) -> None:
        bet = self._bets[index]
        if move == HIT:
            self._draw(index)
            self._ask_about(index)
        elif move == SPLIT:
            self._chips -= bet.stake
            self._bets = [Bet(bet.stake, Hand((card,)), is_split=True) for card in bet.hand.cards]
            self._record(PlayKind.SPLIT)
            self._take_up(0)
        elif move == DOUBLE:
            self._chips -= bet.stake
            self._bets[index] = bet._replace(stake=2 * bet.stake)
            self._record(PlayKind.DOUBLED, place=index + 1)
            self._draw(index)
            self._take_up(index + 1)
        else:
            self._bets[index] = bet._replace(is_surrendered=move == SURRENDER)
            self._take_up(index + 1)

    def _draw(self, index: int) -> None:
        card = self._shoe.show(self._shoe.deal())
        bet = self._bets[index]
        self._bets[index] = bet._replace(hand=Hand((*bet.hand.cards, card)))
        self._record(PlayKind.PLAYER_DRAWS, card, index + 1)

    def _dealer_takes(self, card: TaggedCard, kind: PlayKind) -> None:
        self._dealer = Hand((*self._dealer.cards, self._shoe.show(card)))
        self._record(kind, card)

    def _finish_round(self) -> None:
        assert self._hole
        hole = self._hole
        self._hole = None
        self._playing = None
        self._dealer_takes(hole, PlayKind.HOLE_TURNED)
        if any(bet.is_live for bet in self._bets):
            while self.options.dealer_draws_on(self._dealer.total, self._dealer.is_soft):
                self._dealer_takes(self._shoe.deal(), PlayKind.DEALER_DRAWS)
        self._bets = [bet._replace(verdict=bet.judged_against(self._dealer)) for bet in self._bets]
        self._record(PlayKind.JUDGED)
        self._chips += sum(bet.stake for bet in self._bets) + self._insurance + self.view.gain
        self._course.append(self._chips)
        self._record(PlayKind.PAID)
        if self.view.is_played_out:
            self._leave()
        else:
            self._offer_bets()

    def _leave(self) -> None:
        if self._chips > STARTING_CHIPS:
            self._end(WIN)
        elif self._chips < STARTING_CHIPS:
            self._end(LOSS)
        else:
            self._end(DRAW)
