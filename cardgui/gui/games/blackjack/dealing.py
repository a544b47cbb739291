"""The part that starts an ordinary game of Blackjack."""

from cardgui.gui.playback.dealing import Dealing
from cardgui.model.core.steps import Step
from cardgui.model.games.blackjack.rules import BlackjackView


class BlackjackDealing(Dealing[BlackjackView]):
    """Two of the usual controls make way for Blackjack's moves."""

    def deal_keys(self, step: Step[BlackjackView]) -> tuple[str, ...]:
        """D doubles, and must do nothing else while the game goes on."""
        is_under_way = step.view.round > 0 and not step.result
        return () if is_under_way else ("D",)

    def offers_new_game(self, step: Step[BlackjackView]) -> bool:
        """Between rounds, the way to stop is to leave the table."""
        return not step.view.awaits_bet
