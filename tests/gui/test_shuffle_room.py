"""The shuffle room, as a player and a screen reader meet it."""

import pygame
import pytest

from cardgui.gui.shuffle_room import scene
from cardgui.gui.sound.speaker import Speaker
from cardgui.gui.ui.picture import Look
from cardgui.gui.ui.sounds import Sound
from cardgui.model.core.cards import FRESH_DECK
from cardgui.model.core.shuffles import DealRandom

NEW_DECK = tuple(map(str, FRESH_DECK))
ACTIONS = ["riffle", "overhand", "faro", "wash", "spread", "new_deck"]


@pytest.fixture
def open_room(open_app, monkeypatch):
    monkeypatch.setattr(scene, "DealRandom", lambda: DealRandom(1))

    def open_room(**how):
        driver = open_app(**how)
        driver.click("shuffle")
        return driver

    return open_room


def packets(driver):
    return driver.session.scene.frame().packets


def shown(driver):
    """The cards that are drawn, from the bottom up."""
    return [str(leaf.face) for packet in packets(driver) for leaf in packet.leaves]


def read_out(driver):
    _runs, spread = driver.picture.readings
    return spread.entries


def sparkles(driver):
    return bool(driver.session.effects.flourish(driver.session.canvas.whole))


def seconds_taken(driver, *ids):
    driver.click(*ids, settle=False)
    return sum(0.1 for _ in driver.frames(0.1))


def drag(driver, start, *offsets):
    x, y = start
    driver.post(pygame.MOUSEBUTTONDOWN, pos=driver.position(start), button=pygame.BUTTON_LEFT)
    for offset in offsets:
        driver.post(pygame.MOUSEMOTION, pos=driver.position((x + offset, y)))
    end = driver.position((x + offsets[-1], y))
    driver.post(pygame.MOUSEBUTTONUP, pos=end, button=pygame.BUTTON_LEFT)
    driver.settle()


def test_it_has_six_named_actions_and_one_is_brass(open_room):
    driver = open_room()
    labels = [driver.button(id).label for id in ACTIONS]
    assert labels == ["Riffle", "Overhand", "Faro", "Wash", "Spread", "New deck"]
    assert [b.id for b in driver.picture.buttons if b.look is Look.PRIMARY] == ["riffle"]


@pytest.mark.parametrize("size", [(800, 600), (1280, 800), (1920, 1080)])
def test_a_click_on_the_deck_riffles_it_across_more_than_half_the_window(open_room, size):
    driver = open_room(size=size)
    driver.click("deck", settle=False)
    driver.tick(1.5)
    xs = [x for packet in packets(driver) for x, _ in packet.curve]
    assert max(xs) - min(xs) > driver.session.canvas.width / 2


def test_the_line_gives_a_figure_after_riffles_and_none_after_anything_else(open_room):
    driver = open_room()
    driver.press("1", settle=False)
    assert "%" not in driver.text
    driver.settle()
    assert "After 1 riffle, a new deck is less than 0.1% mixed." in driver.text
    driver.press(*"111111")
    assert "After 7 riffles, a new deck is 66.6% mixed." in driver.text
    driver.press("2", "1")
    assert "%" not in driver.text
    driver.press("6", *"1" * 16)
    assert "more than 99.9% mixed" in driver.text


@pytest.mark.parametrize("key", "1234")
def test_the_spread_shows_and_says_the_order_that_the_cards_were_seen_to_fall_in(open_room, key):
    driver = open_room()
    driver.press("F", key)
    from_the_top = shown(driver)[::-1]
    driver.press("5")
    xs = [packet.leaves[0].along for packet in packets(driver)]
    assert shown(driver) == from_the_top != list(NEW_DECK) and xs == sorted(xs)
    assert list(read_out(driver)) == from_the_top
    top = f"The deck is spread out, with the {from_the_top[0]} on top."
    assert top in driver.session.last_news.sentences


@pytest.mark.parametrize("speed", ["normal", "off"])
def test_a_reader_hears_which_shuffle_it_was_and_can_read_its_runs(open_room, speed):
    driver = open_room(speed=speed)
    said = driver.session.announcements
    assert said[-1] == "This is a new deck, in order."
    said.clear()
    driver.press("3")
    assert said[:3] == [
        "Faro.",
        "Two equal halves are woven together, card by card.",
        "The old order is now in 2 runs.",
    ]
    driver.press("5")
    runs = (
        "Run 1: from Ace of Spades to King of Spades, from Ace of Hearts to King of Hearts",
        "Run 2: from Ace of Diamonds to King of Diamonds, from Ace of Clubs to King of Clubs",
    )
    assert driver.picture.readings[0].entries == runs == tuple(said[-3:-1])


def test_a_reader_hears_the_true_cut_and_count_of_packets(open_room):
    driver = open_room()
    performer = driver.session.scene.performer
    driver.press("1")
    upper = len(performer.deck.cards_by_run[0])
    assert f"cut into {upper} and {52 - upper}," in " ".join(driver.session.announcements)
    driver.press("6", "2")
    packets = len(performer.deck.cards_by_run)
    assert f"{packets} packets slide off" in " ".join(driver.session.announcements)


def test_a_key_that_only_pauses_the_shuffle_says_so(open_room):
    driver = open_room()
    driver.press("1", "Q", settle=False)
    assert driver.session.announcements[-1] == "Paused. Press K to go on."


@pytest.mark.parametrize(("keys", "count"), [("1", 2), ("11", 4)])
def test_after_one_or_two_riffles_each_run_of_the_old_order_has_a_row(open_room, keys, count):
    driver = open_room()
    driver.press(*keys, "5")
    by_row = sorted(packets(driver), key=lambda packet: packet.spot.y)
    assert len({packet.spot.y for packet in by_row}) == count
    assert tuple(str(packet.leaves[0].face) for packet in by_row) == NEW_DECK
    assert "each row are still in their old order" in driver.text


def test_eight_quick_presses_make_eight_faros_and_the_new_deck_is_celebrated(open_room):
    driver = open_room()
    driver.press(*"3" * 8, settle=False)
    sparkled = [sparkles(driver) for _ in driver.frames(0.2)]
    assert any(sparkled) and read_out(driver) == NEW_DECK
    assert "Eight faros have brought back the new deck!" in driver.text
    driver.press("5", settle=False)
    assert not any(sparkles(driver) for _ in driver.frames(0.2))


def test_each_action_has_a_sound_of_its_own(open_room, monkeypatch):
    heard = set()
    monkeypatch.setattr(Speaker, "play", lambda self, sound, *rest: heard.add(sound))
    driver = open_room(volume=30)
    own = [Sound.SNAP, Sound.CHOP, Sound.ZIP, Sound.SWISH, Sound.TICK, Sound.UNWRAP]
    all_heard = set()
    for action, sound in zip(ACTIONS, own, strict=True):
        heard.clear()
        driver.click(action)
        assert sound in heard
        all_heard.add(frozenset(heard))
    assert len(all_heard) == len(ACTIONS)


def test_slow_motion_takes_several_times_as_long(open_room):
    driver = open_room()
    usual = seconds_taken(driver, "faro")
    assert seconds_taken(driver, "slow", "faro") > 4 * usual


def test_paused_it_rests_and_can_be_moved_to_and_fro_by_hand(open_room):
    driver = open_room()
    deck = driver.button("deck").box
    driver.press("1", settle=False)
    driver.tick(1.5)
    driver.press("K")
    paused = packets(driver)
    assert len(paused) > 3 and not driver.app.is_moving
    for start in (deck.cx, deck.cy), (30, deck.cy):
        drag(driver, start, 30, 60)
        assert packets(driver) != paused
        drag(driver, (start[0] + 60, start[1]), -30, -60)
        assert packets(driver)[0].leaves == paused[0].leaves
    driver.press(*"LLL")
    assert len(packets(driver)[0].leaves) > len(paused[0].leaves)
    driver.press(*"JJJ")
    assert packets(driver)[0].leaves == paused[0].leaves
    driver.press("K")
    assert "After 1 riffle," in driver.text


def test_a_finished_shuffle_can_be_wound_back_and_still_counts_once(open_room):
    driver = open_room()
    driver.press("F", "1")
    result = shown(driver)
    drag(driver, (940, 300), -300, -930)
    assert tuple(shown(driver)[::-1]) == NEW_DECK
    driver.press("K")
    assert shown(driver) == result and "After 1 riffle," in driver.text


def test_the_loop_plays_every_action_in_turn_with_the_controls_faded(open_room):
    driver = open_room()
    driver.press("A", settle=False)
    lines = []
    for _ in range(140):
        driver.tick(0.3)
        lines.append(driver.picture.labels[0].text)
    told = [words() for words in scene.words.DESCRIPTIONS.values()]
    assert [line for line in dict.fromkeys(lines) if line in told] == told
    assert told[0] in lines[lines.index(told[-1]) :]
    brass = driver.position(driver.button("riffle").box.inset(8)[:2])
    faded = driver.screenshot().get_at(brass)
    driver.press("A")
    assert not driver.app.is_moving and driver.screenshot().get_at(brass).r > 3 * faded.r


def test_with_animation_off_each_result_is_there_at_once(open_room):
    driver = open_room(speed="off")
    for _ in range(7):
        driver.press("3", settle=False)
        assert read_out(driver) != NEW_DECK and not driver.session.scene.is_moving
        assert tuple(shown(driver)) == read_out(driver)
    driver.press("3", settle=False)
    assert read_out(driver) == NEW_DECK and "Eight faros" in driver.text


def test_at_rest_or_minimised_nothing_is_drawn(open_room, monkeypatch):
    driver = open_room()
    driver.press("5")
    with monkeypatch.context() as patch:
        patch.setattr(driver.app.renderer, "draw", lambda surface: pytest.fail("drew at rest"))
        pygame.event.clear()
        driver.tick()
    driver.press("A", settle=False)
    driver.post(pygame.WINDOWMINIMIZED)
    driver.tick()
    assert not driver.app.is_moving


@pytest.mark.parametrize(
    ("key", "title"), [("1", "Fisher–Yates"), ("2", "Why the shuffle is fair")]
)
def test_the_games_own_shuffle_is_reached_from_here(open_room, key, title):
    driver = open_room()
    driver.press("G", key)
    assert title in driver.session.scene.title
    driver.press("Esc")
    assert driver.session.scene.title == "Shuffles"
