"""Practice on the kinds of hand that a player gets wrong."""

from collections import Counter
from dataclasses import replace

from cardgui.model.games.blackjack.house import HouseRules
from cardgui.model.games.blackjack.odds import BLACKJACK_WITH
from cardgui.model.games.blackjack.rules import Blackjack
from cardgui.model.games.blackjack.shoe import Shoe
from cardgui.model.games.blackjack.situations import Situation
from cardgui.model.games.twenty_one.computer_odds import POINT_VALUES, points_of

DRILL_ROUNDS = 10
KINDS_DRILLED = 8


class Drill(Blackjack):
    """A short game that deals only the kinds of hand in `mistakes`.

    Each round comes from a fresh shoe, so the best move is nearly always the chart's.
    """

    name = "drill"

    def __init__(
        self, mistakes: Counter[Situation], house: HouseRules, deal: int | None = None
    ) -> None:
        # Each kind is listed once for each mistake, so the commonest are dealt most often.
        self._wanted: list[Situation] = []
        for situation, times in mistakes.most_common(KINDS_DRILLED):
            self._wanted += [situation] * times
        super().__init__(deal, options=replace(house, rounds=DRILL_ROUNDS), recorded=True)

    def _prepare_shoe(self) -> None:
        situation = self._rng.choice(self._wanted)
        first, second = self._rng.choice(situation.hands)
        self.shuffles += 1
        self._shoe = Shoe(self.options.decks, self.shuffles, None, self._rng)
        # The dealer never has blackjack, or there would be nothing to practise.
        holes = set(POINT_VALUES) - {BLACKJACK_WITH.get(situation.up_card)}
        cards = self._shoe.cards
        for place, values in enumerate([{first}, {situation.up_card}, {second}, holes]):
            rest = range(place, len(cards))
            found = next(i for i in rest if points_of([cards[i]])[0] in values)
            cards[place], cards[found] = cards[found], cards[place]
