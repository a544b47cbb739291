"""Pick A Card: one of five against the computer's card, first to five points."""

from collections.abc import Iterable
from enum import Enum, auto
from typing import NamedTuple

from cardgui.model.core.game import DRAW, LOSS, WIN, Facts, Game, IllegalMoveError
from cardgui.model.core.shuffles import swaps_ahead
from cardgui.model.core.steps import Kind, Prefix, TaggedCard
from cardgui.model.games.pick_a_card.discard_tree import DiscardTree, TreeEvent, TreeView
from cardgui.model.games.pick_a_card.draw_pile import QUEUE, STACK, DrawPile
from cardgui.model.games.pick_a_card.values import card_value, tree_order
from cardgui.model.structures import LinkedDiscardPile

ROW_LENGTH = 5
WINNING_SCORE = 5
PICKS = tuple(f"pick {place}" for place in range(1, ROW_LENGTH + 1))
SWITCH = "switch"


class RoundKind(Enum):
    """What can happen in Pick A Card and Open Cards, before the tree is built."""

    FILLED = auto()
    REVERSED = auto()
    SWITCHED = auto()
    OFFERED = auto()
    PLAYER_DRAWS = auto()
    COMPUTER_DRAWS = auto()
    JUDGED = auto()
    PUT_BACK = auto()
    DISCARDED = auto()
    COMPUTER_CHOOSES = auto()
    LEFT_SHOWN = auto()


class PickACardView(NamedTuple):
    """What the player may know. `deck` is in the order the cards would come out.

    `in_structure` is False while a shuffled deck has yet to go into its stack or queue.
    `returned` holds the tags of the cards that last went back. The two played cards and
    the round's `outcome` stay in view until the next pick.

    The fields that have defaults are for Open Cards, which turns up the four cards `left` behind.
    `seen` holds the tags of all such cards. A round is a recall if it offered one again.
    """

    version: str | None
    deck: tuple[TaggedCard, ...]
    in_structure: bool
    row: tuple[TaggedCard | None, ...]
    returned: frozenset[int]
    round: int
    player_card: TaggedCard | None
    computer_card: TaggedCard | None
    outcome: str | None
    player_score: int
    computer_score: int
    played: Prefix[TaggedCard]
    tree: TreeView
    computer_takes: int
    passed_over: TaggedCard | None = None
    left: tuple[TaggedCard, ...] = ()
    seen: frozenset[int] = frozenset()
    recalls: int = 0
    best_recalls: int = 0

    @property
    def awaits_pick(self) -> bool:
        """Whether the row is full, so that the player can pick from it."""
        return None not in self.row

    @property
    def is_decided(self) -> bool:
        """Whether either side has reached the winning score."""
        return WINNING_SCORE in (self.player_score, self.computer_score)

    @property
    def on_show(self) -> tuple[TaggedCard, ...]:
        """The cards of the latest round, in the order in which they are discarded."""
        return tuple(filter(None, (self.player_card, self.computer_card, self.passed_over)))

    def is_players(self, card: TaggedCard) -> bool:
        """Whether the player, not the computer, played this card. Each round's first is theirs."""
        return self.played.index(card) % (1 + self.computer_takes) == 0

    @property
    def discards(self) -> tuple[TaggedCard, ...]:
        """The cards played, oldest first. Unlike `played`, this is a copy."""
        return tuple(self.played[:])


class PickACard(Game[PickACardView]):
    """Each round, the player's pick of five cards meets the computer's card. The higher scores.

    Moves: 'version A' or 'version B', 'pick 1' to 'pick 5', and 'switch'.

    Results: 'win' and 'loss'. The next row is laid out as soon as a round ends. A switch
    keeps the order of the cards, so the row is the same whichever comes first.

    >>> game = PickACard(2024, ["version B", "pick 3"])
    >>> game.view.discards
    (<Jack of Hearts>, <6 of Clubs>)
    >>> game.view.player_score, game.view.computer_score
    (1, 0)
    """

    name = "pick-a-card"
    most_shuffles = None
    computer_takes = 1
    card_value = staticmethod(card_value)

    @property
    def view(self) -> PickACardView:
        loose = self._undealt(self._deck)
        return PickACardView(
            version=self._version,
            deck=loose or tuple(self._pile.cards),
            in_structure=not loose,
            row=tuple(self._row),
            returned=self._returned,
            round=self._round,
            player_card=self._player_card,
            computer_card=self._computer_card,
            outcome=self._outcome,
            player_score=self._player_score,
            computer_score=self._computer_score,
            played=Prefix(self._played),
            tree=self._tree.view,
            computer_takes=self.computer_takes,
        )

    def legal_moves(self) -> tuple[str, ...]:
        if self._version is None:
            return (f"version {STACK}", f"version {QUEUE}")
        if self.result:
            return ()
        return PICKS if self._round == 1 else (*PICKS, SWITCH)

    def read_tree(self) -> None:
        """After the game, walk the tree: `view.tree` gains its lowest and highest card.

        >>> game = PickACard(2024, ["version B", "pick 3"])
        >>> while game.result is None:
        ...     game.apply("pick 1")
        >>> game.read_tree()
        >>> game.view.tree.lowest, game.view.tree.highest
        (<2 of Diamonds>, <Ace of Clubs>)
        """
        if not self.result:
            raise IllegalMoveError("the tree is built only when the game is over")
        if not self._tree.view.branches:
            self._show(self._tree.grow(self._discards, with_comparisons=False))
        if self._tree.view.highest is None:
            self._show(self._tree.read())

    epilogue = read_tree

    def facts(self) -> Facts:
        faces = sorted((card.known for card in self._discards), key=tree_order)
        return {"lowest": faces[0].code, "highest": faces[-1].code}

    def _begin(self) -> None:
        self._version: str | None = None
        self._row: list[TaggedCard | None] = [None] * ROW_LENGTH
        self._round = 0
        self._player_score = 0
        self._computer_score = 0
        self._player_card: TaggedCard | None = None
        self._computer_card: TaggedCard | None = None
        self._outcome: str | None = None
        self._discards: LinkedDiscardPile[TaggedCard] = LinkedDiscardPile()
        self._played: list[TaggedCard] = []  # The same cards, for the views to share.
        self._tree = DiscardTree()
        self._bring_new_deck()
        self._record_deck(Kind.NEW_DECK)

    def _play(self, move: str) -> None:
        if move == SWITCH:
            self._switch()
        elif self._version is None:
            self._version = move.split()[1]
            self._fill_pile()
            self._offer_row()
        else:
            self._play_round(int(move.split()[1]))

    def _bring_new_deck(self) -> None:
        self._deck = self._shuffled_deck(swaps_ahead)
        self._pile = DrawPile(STACK)
        self._returned: frozenset[int] = frozenset()

    def _fill_pile(self) -> None:
        self._record_shuffle()
        cards = self._undealt(self._deck)
        self._faces = {card: self._deck.deal() for card in cards}
        self._pile = DrawPile(self._version or STACK)
        operations = [self._pile.put(card) for card in self._pile.putting_order(cards)]
        self._record(RoundKind.FILLED, operations=operations)

    def _switch(self) -> None:
        """Going onto a stack reverses the cards, so a queue's go onto a spare stack first."""
        if self._version == QUEUE:
            self._pile, moved = self._pile.poured_into(STACK)
            self._record(RoundKind.REVERSED, operations=moved)
        self._version = QUEUE if self._version == STACK else STACK
        self._pile, moved = self._pile.poured_into(self._version)
        self._record(RoundKind.SWITCHED, operations=moved)

    def _offer_row(self) -> None:
        if len(self._pile.cards) < ROW_LENGTH + self.computer_takes:
            self._bring_new_deck()
            self._fill_pile()
        self._round += 1
        for index in range(ROW_LENGTH):
            self._row[index], operation = self._pile.take()
            self._record(RoundKind.OFFERED, self._row[index], index + 1, [operation])

    def _play_round(self, place: int) -> None:
        picked = self._turned_up(self._row[place - 1])
        self._player_card = picked
        self._row[place - 1] = None
        self._computer_card = None
        self._outcome = None
        self._record(RoundKind.PLAYER_DRAWS, picked, place)

        drawn = self._draw_for_computer()
        self._score(card_value(picked.known) - card_value(drawn[0].known))
        self._put_row_back()
        for card in picked, *drawn:
            self._discards.append(card)
            self._played.append(card)
            self._record(RoundKind.DISCARDED, card, operations=[("append", card.tag)])

        if WINNING_SCORE not in (self._player_score, self._computer_score):
            self._offer_row()
            return
        self._end(WIN if self._player_score == WINNING_SCORE else LOSS)
        if self._is_recorded:  # If nobody is watching it grow, the tree waits until it is read.
            self._show(self._tree.grow(self._discards, with_comparisons=True))

    def _draw_for_computer(self) -> list[TaggedCard]:
        """Returns its cards, the one that it plays first."""
        card, operation = self._pile.take()
        drawn = self._turned_up(card)
        self._computer_card = drawn
        self._record(RoundKind.COMPUTER_DRAWS, drawn, operations=[operation])
        return [drawn]

    def _turned_up(self, card: TaggedCard | None) -> TaggedCard:
        assert card is not None
        return TaggedCard(card.tag, self._faces[card])

    def _score(self, lead: int) -> None:
        if lead > 0:
            self._outcome = WIN
            self._player_score += 1
        elif lead < 0:
            self._outcome = LOSS
            self._computer_score += 1
        else:
            self._outcome = DRAW
            self._player_score = max(self._player_score - 1, 0)
            self._computer_score = max(self._computer_score - 1, 0)
        self._record(RoundKind.JUDGED)

    def _put_row_back(self) -> None:
        others = [card for card in self._row if card]
        self._returned = frozenset(card.tag for card in others)
        for card in self._pile.putting_order(others):
            index = self._row.index(card)
            self._row[index] = None
            hidden = card.face_down()
            self._record(RoundKind.PUT_BACK, hidden, index + 1, [self._pile.put(hidden)])

    def _show(self, events: Iterable[TreeEvent]) -> None:
        for event in events:
            self._record(event.kind, event.card, operations=event.operations)
