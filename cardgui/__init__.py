"""Card Table: Twenty-One, the 21 Card Trick and Pick A Card."""

__version__ = "2.0.0"
APP_NAME = "Card Table"
# A desktop matches the window to its shortcut by these.
APP_ID = "cardgui"
WINDOWS_APP_ID = "CardTable.cardgui"
