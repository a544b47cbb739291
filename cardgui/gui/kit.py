"""The one place that a new game's scene imports from. See docs/new-game.md."""

from cardgui.gui.playback.arrangement import Surround
from cardgui.gui.playback.dealing import Dealing, practise
from cardgui.gui.playback.part import Part
from cardgui.gui.playback.replay import Replay
from cardgui.gui.playback.saved_play import SavedPlay
from cardgui.gui.playback.table import CARD_FLIES_AND_FLIPS, CARD_MOVES, Layout, Table
from cardgui.gui.playback.table_scene import TableScene
from cardgui.gui.playback.timeline import Motion
from cardgui.gui.shell.session import Session
from cardgui.gui.ui import pieces, theme
from cardgui.gui.ui.geometry import Box
from cardgui.gui.ui.picture import Button, Label, Look, Panel, Picture, Reading
from cardgui.gui.ui.sounds import Sound
from cardgui.model.core.cards import DECK_SIZE
from cardgui.model.core.steps import Step
from cardgui.words.common import card_names

__all__ = [
    "CARD_FLIES_AND_FLIPS",
    "CARD_MOVES",
    "DECK_SIZE",
    "Box",
    "Button",
    "Dealing",
    "Label",
    "Layout",
    "Look",
    "Motion",
    "Panel",
    "Part",
    "Picture",
    "Reading",
    "Replay",
    "SavedPlay",
    "Session",
    "Sound",
    "Step",
    "Surround",
    "Table",
    "TableScene",
    "card_names",
    "pieces",
    "practise",
    "theme",
]
