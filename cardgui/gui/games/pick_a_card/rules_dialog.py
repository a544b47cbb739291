"""The opening screen's rules again, over the table."""

from cardgui.gui.dialogs.dialog import Dialog
from cardgui.gui.games.pick_a_card.opening import add_rules
from cardgui.gui.shell.session import Session
from cardgui.gui.ui import theme
from cardgui.gui.ui.geometry import Box
from cardgui.gui.ui.picture import Button, Label, Look, Picture
from cardgui.words.dialogs import DONE, HOW_TO_PLAY
from cardgui.words.games.pick_a_card.play import VERSIONS
from cardgui.words.phrases import Phrase

VERSIONS_HEIGHT = 130


class RulesDialog(Dialog):
    """How to play, what the cards are worth, and how the two versions differ."""

    size = (820, 560)

    def __init__(self, session: Session, rules: Phrase) -> None:
        super().__init__(session, HOW_TO_PLAY)
        self._rules = rules

    def buttons(self) -> list[Button]:
        return [Button("done", DONE(), ("Enter", "Esc"), self.session.back, look=Look.PRIMARY)]

    def fill(self, picture: Picture, inside: Box) -> None:
        both, rules = inside.cut_bottom(VERSIONS_HEIGHT, theme.MARGIN)
        add_rules(picture, rules, self._rules())
        for version, box in zip(VERSIONS.values(), both.columns(2, theme.WIDE), strict=True):
            name, meaning = box.cut_top(theme.TOOL_HEIGHT)
            picture.add(
                Label(version.name(), name, theme.HEADING, theme.BRASS),
                Label(version.meaning(), meaning, valign=0),
            )
