"""What is printed on Blackjack's felt: the house rules and the limits."""

from cardgui.gui.ui import theme
from cardgui.gui.ui.geometry import Box
from cardgui.gui.ui.picture import Label, Panel, Picture, Pip
from cardgui.model.games.blackjack.house import HouseRules
from cardgui.words.games.blackjack import play as words

BETWEEN_RULES = "  ·  "
PIP_SIZE = 18
RULES_HEIGHT = 64


def add_large_print(picture: Picture, house: HouseRules, box: Box) -> None:
    """For the empty table, before the first deal. The foot of the box is left free."""
    inside = box.inset(theme.GAP, theme.SMALL).cut_bottom(theme.LINE_HEIGHT).rest
    rules, inside = inside.cut_bottom(RULES_HEIGHT, theme.SMALL)
    ornament, inside = inside.cut_bottom(theme.LINE_HEIGHT)
    goal, headline = inside.cut_bottom(theme.LINE_HEIGHT)
    dealer, *others = words.house_rules(house)
    picture.add(
        Label(words.PAYS_3_TO_2(), headline, theme.HEADLINE, theme.BRASS, valign=1),
        Label(words.GOAL(), goal),
        Pip("S", ornament.cx, ornament.cy, PIP_SIZE),
        Label(f"{dealer}\n{BETWEEN_RULES.join(others)}", rules, theme.PROMPT, theme.BRASS),
    )
    for line in ornament.inset(theme.WIDE, 0).at_most(box.w, theme.THIN).columns(2, 2 * PIP_SIZE):
        picture.add(Panel(line, theme.BRASS_RIM, theme.CLEAR))


def add_small_print(picture: Picture, house: HouseRules, band: Box) -> None:
    """For the band between the hands."""
    dealer, *others = words.house_rules(house)
    lines = BETWEEN_RULES.join([words.PAYS_3_TO_2(), dealer]), BETWEEN_RULES.join(others)
    picture.add(Label("\n".join(lines), band.inset(theme.TINY), theme.CAPTION, theme.BRASS))
