"""The classroom, and the games' Structures view as a teacher uses it."""

import pytest
from driver import stacked
from test_layout import faults

from cardgui.gui.render.brush import Brush
from cardgui.model.classroom.benches import KITS
from cardgui.model.core.dealer import Dealer
from cardgui.words.games.pick_a_card.structures import caption


def read(driver, name):
    return next(each.entries for each in driver.picture.readings if each.name == name)


def test_a_called_card_is_typed_pushed_stepped_and_undone(open_app):
    driver = open_app()
    driver.press("C", "K", "A", "1", "0", "S", "PgDn", "PgDn")
    assert "Next: self._top = node" in read(driver, "The code")
    assert read(driver, "Variables") == ("item = 10S", "node → 10S")
    driver.press("PgUp")
    assert "Next: node.next = self._top" in read(driver, "The code")
    driver.press("K")
    assert read(driver, "Nodes")[:2] == ("_top 10 of Spades", "10 of Spades; next King of Spades")
    driver.press("U")
    assert read(driver, "Nodes")[0] == "_top King of Spades" and not driver.has("undo")


def test_an_empty_structure_shows_its_error_and_a_full_bench_says_so(open_app):
    driver = open_app()
    driver.press("C", "2", "S", "D")
    assert "dequeue() raises IndexError: the queue is empty" in driver.text
    driver.press(*["A", "Enter"] * 8, "A")
    assert "no room for another" in driver.text and "Size 8" in driver.text


@pytest.mark.parametrize("key", "1234")
def test_every_line_of_every_method_fits_a_projector(open_app, key):
    driver = open_app(size=(1280, 720))
    driver.press("C", key, "S", "S", "S", "K")
    scene, canvas = driver.session.scene, driver.session.canvas
    brush, found = Brush(driver.app.renderer.sprites, canvas), set()
    for method in list(KITS.values())[int(key) - 1].methods:
        driver.click(method)
        if driver.has("random"):
            driver.click("JH" if method in ("find", "remove") else "5H")
        for index in range(len(scene.steps)):
            found |= set(faults(scene.lay_out_step(index), canvas, brush))
    assert found == set()


def test_the_histograms_grow_beside_the_exact_chances(open_app):
    driver = open_app(speed="off")
    driver.press("C", "5", "L")
    assert "1 shuffle of each kind" in driver.text
    driver.press("K")
    assert "20,000 shuffles" in driver.text and "4/27 to 5/27" in driver.text
    assert read(driver, "Mistake: j is never i")[0] == "A 2 3: came 0.0%, exactly 0"


def captions(driver):
    return [caption(step).text for step in driver.session.scene.steps]


def test_the_captions_are_true(open_app):
    driver = open_app(stacked("pick-a-card"), structures=True)
    driver.press("3", "A", "1", "B", "A")
    said = captions(driver)
    assert [text for text in said if "come out first" in text] == [
        "Push #2 last, so it will come out first."
    ]
    assert [("empty" in text) for text in said if "new node" in text] == [True, False]
    assert not any("huffled" in text for text in said) and "spare stack" in said[-2]
    driver.deal(Dealer(5))
    driver.press("A")
    assert any("are shuffled" in text for text in captions(driver))


def test_a_switch_to_the_stack_shows_the_cards_reversed_on_the_way(open_app):
    driver = open_app(Dealer(8), structures=True)
    driver.press("3", "B", "1")
    queue = read(driver, "Queue of 45, front to rear")
    driver.press("K", "A", "L")
    assert read(driver, "Stack of 45, top to bottom") == queue[::-1] and "Spare" in driver.text
    driver.press("L")
    assert read(driver, "Stack of 45, top to bottom") == queue


@pytest.mark.parametrize("keys", ["1", "2", "3A"])
def test_enlarging_the_structures_enlarges_their_cards(open_app, keys):
    driver = open_app(Dealer(8), (800, 600), structures=True)

    def height():
        return next(t.box.h for t in driver.picture.tokens.values() if isinstance(t.key, int))

    driver.press(*keys)
    usual = height()
    driver.press("E")
    assert height() >= 1.25 * usual


def test_a_tree_of_26_is_all_in_view_when_enlarged_and_large_text_enlarges_it(open_app):
    driver = open_app(Dealer(8), (1280, 720), structures=True)
    driver.press("3", "E", "A")
    while driver.moves:
        driver.click("pick 1")
    driver.press("2")

    def height():
        return next(t.box.h for t in driver.picture.tokens.values() if isinstance(t.key, int))

    assert "26 nodes" in driver.text and "out of view" not in driver.text and height() >= 27
    in_order = [t for t in driver.picture.tokens.values() if not isinstance(t.key, int)]
    assert len(in_order) == 26 and [int(t.text) for t in in_order] == sorted(
        int(t.text) for t in in_order
    )
    usual = height()
    driver.session.change(large_text=True)
    driver.settle()
    assert height() == pytest.approx(1.25 * usual)


def test_a_deck_is_opened_by_keyboard_a_ready_one_or_ones_own(open_app, monkeypatch, tmp_path):
    monkeypatch.setattr("pathlib.Path.home", lambda: tmp_path / "home")
    (tmp_path / "home" / "Class 7").mkdir(parents=True)
    (tmp_path / "home" / "Class 7" / "mine.deck").write_text("KS QS")
    driver = open_app()
    driver.press("1", "D", "F", "1")
    assert driver.session.play.game.view.player.total == 16
    driver.press("D", "F", "2", "2", "2")
    assert [card.code for card in driver.session.play.game.view.player.faces] == ["KS", "QS"]
