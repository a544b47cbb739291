"""The part that starts games of Pick A Card and Open Cards."""

from cardgui.gui.games.pick_a_card.extremes import are_hidden
from cardgui.gui.games.pick_a_card.places import places
from cardgui.gui.games.pick_a_card.rules_dialog import RulesDialog
from cardgui.gui.games.pick_a_card.table import PickACardTable
from cardgui.gui.playback.arrangement import Surround
from cardgui.gui.playback.dealing import Dealing
from cardgui.gui.playback.saved_play import SavedPlay
from cardgui.gui.playback.table import Layout
from cardgui.gui.ui import theme
from cardgui.gui.ui.picture import Button, Look, Picture
from cardgui.model.core.steps import Step
from cardgui.model.games.pick_a_card.rules import PickACard, PickACardView
from cardgui.words.dialogs import HOW_TO_PLAY
from cardgui.words.game import GameWords
from cardgui.words.games.pick_a_card.play import values


class DealingWithRules(Dealing[PickACardView]):
    """The rules open every game, and are then one click away. They are spoken only at first."""

    def __init__(
        self,
        source: SavedPlay[PickACardView],
        rules: type[PickACard],
        game_words: GameWords,
        table: PickACardTable,
    ) -> None:
        super().__init__(source, rules, game_words)
        self._table = table

    def deal_anew(self) -> None:
        has_played = self.source.saved_play or self.session.store.outcomes(self.rules).total()
        if not has_played:
            self.session.say(type(self._table).how_to_play(), *values())
        super().deal_anew()

    def add_panel(self, step: Step[PickACardView], layout: Layout, picture: Picture) -> None:
        """The button lies over the deck."""
        if _is_under_way(step) and layout.structures is None:
            picture.add(self._how_to_play.at(places(layout.area).deck.score.inset(0, theme.THIN)))

    def add_controls(self, step: Step[PickACardView], surround: Surround) -> None:
        """A table that has made room for a panel has the button in the bar beneath."""
        super().add_controls(step, surround)
        if _is_under_way(step) and self.session.settings.structures:
            surround.right.append(self._how_to_play._replace(look=Look.QUIET))

    @property
    def _how_to_play(self) -> Button:
        return Button("how to play", HOW_TO_PLAY(), ("I",), self._show_rules)

    def _show_rules(self) -> None:
        self.session.open(RulesDialog(self.session, type(self._table).how_to_play))

    def leads_on(self, step: Step[PickACardView]) -> bool:
        """In Pick A Card, Enter turns up the highest and lowest card before it plays again."""
        return not (self._table.ends_with_extremes and are_hidden(self.source.game.view))


def _is_under_way(step: Step[PickACardView]) -> bool:
    return step.view.version is not None and not step.result
