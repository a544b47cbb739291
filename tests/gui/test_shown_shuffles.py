"""Which shuffle a game shows, and when."""

import pytest
from driver import stacked

from cardgui.gui.ui.sounds import Sound
from cardgui.gui.ui.theme import ASPECT


def shuffle_after(driver, key):
    driver.press(key, settle=False)
    return shuffles_until_rest(driver)


def shuffles_until_rest(driver):
    """The shuffles that are shown, the text beside them, and the seconds until all is at rest."""
    kinds = set()
    texts = set()
    start = driver.now
    for _ in driver.frames(0.02):
        scene = driver.session.scene
        if (frame := scene.frame()).packets:
            kinds.add(scene.timeline.flights[0].motion.sound)
            texts |= {label.text for label in frame.labels}
            assert not any(spot.face for spot in frame.cards.values())
            assert not any(leaf.face for packet in frame.packets for leaf in packet.leaves)
        if not scene.is_behind:
            break
    return kinds, texts, driver.now - start


def test_each_sitting_opens_with_a_full_shuffle_and_later_hands_get_a_brief_one(open_app):
    driver = open_app()
    assert shuffle_after(driver, "1")[0] == {Sound.RIFFLE}
    driver.press("S")
    kinds, texts, seconds = shuffle_after(driver, "Y")
    assert kinds == {Sound.BRIEF_RIFFLE} and any(text.startswith("Won") for text in texts)
    assert seconds <= 1.5 and driver.has("hit")
    driver.press("Esc")
    assert shuffle_after(driver, "2")[0] == {Sound.OVERHAND}


def test_pick_a_card_shuffles_after_the_version_is_chosen(open_app):
    driver = open_app()
    assert shuffle_after(driver, "3")[0] == set()
    assert shuffle_after(driver, "B")[0] == {Sound.RIFFLE}

    def extent():
        deck = [spot for spot in driver.picture.cards.values() if spot.pile == "deck"]
        return len({spot.x for spot in deck}) > 1, len({spot.y for spot in deck}) > 1

    assert extent() == (True, False)
    driver.press("1", "A")
    assert extent() == (False, True)


def test_a_click_on_the_deck_between_hands_plays_the_full_shuffle_once(open_app):
    driver = open_app(stacked("twenty-one"))
    driver.press("1")
    assert driver.button("deck").move == "hit"
    driver.press("S")
    deck = next(spot for spot in driver.picture.cards.values() if spot.pile == "deck")
    assert driver.button("deck").box.holds((deck.x, deck.y))
    driver.click("deck", settle=False)
    assert shuffles_until_rest(driver)[0] == {Sound.RIFFLE} and driver.has("hit")
    driver.press("S")
    assert shuffle_after(driver, "Y")[0] == {Sound.BRIEF_RIFFLE}


@pytest.mark.parametrize("keys", ["1S", "2111"], ids=["twenty-one", "trick"])
def test_the_brief_shuffle_keeps_clear_of_the_windows_edge(open_app, keys):
    driver = open_app(stacked("twenty-one") if keys == "1S" else None)
    driver.press(*keys)
    driver.press("Y", settle=False)
    lefts = []
    for _ in driver.frames(0.02):
        for packet in driver.session.scene.frame().packets:
            spot = packet.spot
            flat = spot.x + min(leaf.along for leaf in packet.leaves) - spot.height * ASPECT / 2
            lefts.append(packet.curve[0][0] if packet.curve else flat)
    assert min(lefts) >= 20
