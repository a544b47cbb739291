"""The part that starts games: on arriving, by New game or Play again, or on a chosen deal."""

from collections.abc import Callable
from typing import Any

from cardgui.gui.dialogs.deal import DealDialog
from cardgui.gui.dialogs.notice import ConfirmDialog
from cardgui.gui.playback.arrangement import Surround
from cardgui.gui.playback.part import Part
from cardgui.gui.playback.saved_play import SavedPlay
from cardgui.gui.shell.scene import Scene
from cardgui.gui.shell.session import Session
from cardgui.gui.ui.picture import Button, Look
from cardgui.gui.ui.widgets import TWO_MOVES, tool
from cardgui.model.core.dealer import Dealer
from cardgui.model.core.game import Game
from cardgui.model.core.steps import Step, View
from cardgui.storage.plays import Play
from cardgui.words import common
from cardgui.words import controls as words
from cardgui.words.game import GameWords


def _any_play(play: Play) -> bool:
    return True


class Dealing(Part[View]):
    """On arriving it resumes the latest unfinished game that `is_ours`, or else deals one."""

    def __init__(
        self,
        source: SavedPlay[View],
        rules: type[Game[View]],
        game_words: GameWords,
        is_ours: Callable[[Play], bool] = _any_play,
    ) -> None:
        self.source = source
        self.session = source.scene.session
        self.rules = rules
        self._game_words = game_words
        self._is_ours = is_ours

    def enter(self) -> None:
        unfinished = self.session.store.unfinished(self.rules, self._is_ours)
        if unfinished:
            self.source.resume(unfinished)
        if self.session.chosen_deal or not unfinished:
            self._ask_and_deal()

    def deal_anew(self) -> None:
        """Start on the chosen deal if there is one, and else on a random one."""
        dealer = self.session.dealer_for(self.rules.name)
        is_practice = dealer.has_chosen_deal
        game = dealer.start(self.rules, self.session.settings.options_for(self.rules))
        self.source.start(Play(game, is_practice))

    def take_chosen_deal(self) -> bool:
        self.session.close_all_over(self.source.scene)
        self._ask_and_deal()
        return True

    def paste(self, text: str) -> bool:
        self._choose_deal()
        self.session.scene.paste(text)
        return True

    def add_controls(self, step: Step[View], surround: Surround) -> None:
        deal = self.source.game.deal
        name = common.deal_name(deal.number, bool(deal.stacks))
        keys = self.deal_keys(step)
        surround.top.append(Button("deal", name, keys, self._choose_deal, look=Look.QUIET))
        if self.source.is_over_at(step):
            self._add_ways_on(step, surround)
        elif self.offers_new_game(step):
            surround.left.append(tool("new game", words.NEW_GAME(), "F2", self._ask_and_deal))

    def _add_ways_on(self, step: Step[View], surround: Surround) -> None:
        again = Button("again", words.PLAY_AGAIN(), ("Y", "F2"), self.deal_anew, box=TWO_MOVES)
        if self.leads_on(step):
            again = again._replace(keys=("Y", "Enter", "F2"), look=Look.PRIMARY)
        same = tool("same", words.SAME_DEAL(), "R", self._same_deal)
        surround.actions.append(again)
        surround.left.append(same._replace(detail=words.SAME_DEAL_DETAIL()))
        surround.leave_keys = ("N",)  # As the answer to "Play again?"

    # A game may answer these three differently.

    def deal_keys(self, step: Step[View]) -> tuple[str, ...]:
        """The keys that open the choice of a deal."""
        return ("D",)

    def offers_new_game(self, step: Step[View]) -> bool:
        """Whether the game can be given up at this step."""
        return True

    def leads_on(self, step: Step[View]) -> bool:
        """Whether playing again is the first thing to offer, now that the game is over."""
        return True

    def _ask_and_deal(self) -> None:
        """Every way to a new game from an unfinished one leads here. Declining drops the deal."""
        session = self.session
        if not self.source.is_at_stake:
            self.deal_anew()
            return
        chosen = session.chosen_deal
        session.chosen_deal = None

        def give_up() -> None:
            session.chosen_deal = chosen
            self.deal_anew()

        title = words.GIVE_UP_FOR_DEAL if chosen and chosen.has_chosen_deal else words.GIVE_UP
        cost = self._cost_of_giving_up()
        session.open(ConfirmDialog(session, title, cost, words.NEW_GAME(), give_up, words.PLAY_ON))

    def _cost_of_giving_up(self) -> str:
        streak = 0
        if self._game_words.is_contest and not self.source.is_practice:
            streak = self.session.store.statistics(self.rules).streak
        if streak:
            return f"{words.GIVING_UP()} {words.ENDS_STREAK(streak=streak)}"
        return words.GIVING_UP()

    def _same_deal(self) -> None:
        last = self.source.game
        game = self.rules(last.deal, options=last.options.for_a_new_game(), recorded=True)
        self.source.start(Play(game, practice=True))

    def _choose_deal(self) -> None:
        self.session.open(DealDialog(self.session, self.source.game.deal, self._game_words.decks))


def practise(session: Session, game: Game[Any], scene: Callable[[Session], Scene]) -> None:
    """Leave every open screen, and sit down to this game's deal again in a new `scene`."""
    session.chosen_deal = Dealer(game.deal.number, game.deal.stacks, game.options.for_a_new_game())
    session.open_from_menu(scene(session))
