"""Card Table: Twenty-One, the 21 Card Trick and Pick A Card."""

__version__ = "1.0.0"
APP_NAME = "Card Table"
