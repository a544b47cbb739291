"""The shuffles that are shown: what they are made of, and when each is used."""

import pytest

from cardgui.gui.ui.shuffling import BRIEF, SHOWPIECES
from cardgui.gui.ui.sounds import Sound


@pytest.mark.parametrize("shuffle", [*SHOWPIECES, BRIEF], ids=lambda shuffle: shuffle.sound)
def test_the_deck_keeps_its_cards_and_its_thickness(shuffle):
    for step in range(401):
        poses = list(shuffle.poses(step / 400))
        assert sum(pose.cards for pose in poses) == pytest.approx(52)
        assert max(pose.below + pose.cards for pose in poses) <= 52.001
        assert all(pose.cards > 0 and pose.below >= 0 for pose in poses)


def shuffle_after(driver, key):
    """The shuffles that are shown, the text beside them, and the seconds until all is at rest."""
    driver.press(key, settle=False)
    kinds, texts, start = set(), set(), driver.now
    for _ in driver.frames(0.02):
        scene = driver.session.scene
        if (frame := scene.frame()).packets:
            kinds.add(scene.timeline.flights[0].motion.sound)
            texts |= {label.text for label in frame.labels}
            assert not any(spot.face for spot in frame.cards.values())
            assert not any(packet.top.face for packet in frame.packets)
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
