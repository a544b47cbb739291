"""The chips on the table add up to the figures beside them."""

import pytest
from driver import stacked

from cardgui.gui.games.blackjack import chips
from cardgui.gui.ui.geometry import Box
from cardgui.gui.ui.picture import Picture


def worth(driver, kind):
    """The chips in the stacks of one kind, such as "bank"."""
    tokens = [token for token in driver.picture.tokens.values() if token.chip]
    return sum(token.chip for token in tokens if token.key[0][0] == kind)


def test_any_amount_is_stacked_in_full():
    for amount in range(0, 1000, 5):
        assert sum(chips.chips_for(amount)) == amount
        picture = Picture()
        chips.add_bank(picture, amount, Box(0, 0, 200, 200))
        assert sum(token.chip for token in picture.tokens.values()) == amount


@pytest.mark.parametrize(
    ("buttons", "bet"), [(["chip 100", "chip 50", "chip 20"], 170), (["chip 10"], 10)]
)
def test_the_bank_and_the_stakes_follow_a_split(open_app, buttons, bet):
    driver = open_app(stacked("blackjack"), speed="off")
    driver.click("blackjack", *buttons, f"bet {bet}")
    assert (worth(driver, "bank"), worth(driver, "stake")) == (500 - bet, bet)
    driver.click("split")
    assert (worth(driver, "bank"), worth(driver, "stake")) == (500 - 2 * bet, 2 * bet)
    driver.click("stay", "stay")
    assert worth(driver, "bank") == driver.session.play.game.view.chips
