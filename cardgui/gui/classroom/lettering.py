"""The classroom's own type. It is not in the theme, whose fonts are all loaded at the menu."""

from cardgui.gui.ui import theme

CODE = theme.Type("mono", 22)
CAPTION = theme.PROMPT._replace(size=28)  # To be read from the back of a room
