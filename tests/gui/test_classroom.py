"""The classroom, and the games' Structures view as a teacher uses it."""

import re

import pytest
from driver import stacked
from pygame import FRect
from test_layout import faults, ink, overlap

from cardgui.gui.classroom.pointer_tags import links_under
from cardgui.gui.render.brush import Brush
from cardgui.gui.ui import theme
from cardgui.gui.ui.picture import Panel
from cardgui.gui.ui.pieces import card_box
from cardgui.gui.ui.text import text_ems
from cardgui.model.classroom.benches import KITS, SEEKING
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


def code_labels(picture):
    lines = next(each for each in picture.readings if each.name == "The code")
    return [it for it in picture.labels if lines.box.holds((it.box.x, it.box.cy))]


def bare(code):
    return re.sub(r"[\s\\]|^Next: ", "", code)


@pytest.mark.parametrize(("size", "least"), [((1280, 720), 28), ((800, 600), 21)])
@pytest.mark.parametrize("key", "1234")
def test_every_method_is_large_and_the_line_that_runs_is_in_view(open_app, key, size, least):
    driver = open_app(size=size)
    driver.press("C", key, "S", "S", "S", "K")
    scene, canvas = driver.session.scene, driver.session.canvas
    brush, found = Brush(driver.app.renderer.sprites, canvas), set()
    for method in list(KITS.values())[int(key) - 1].methods:
        driver.click(method)
        if driver.has("random"):
            sought = "8S" if (key, method) == ("4", "remove") else "JH"
            driver.click(sought if method in SEEKING else "5H")
        for index in range(len(scene.steps)):
            picture = scene.lay_out_step(index)
            found |= set(faults(picture, canvas, brush))
            labels = code_labels(picture)
            (size,) = {ink(label, canvas)[1] for label in labels}
            assert size >= (21 if method.endswith("order") else least)
            code = next(each.entries for each in picture.readings if each.name == "The code")
            lit = "".join(label.text for label in labels if label.ink == theme.INK)
            assert bare(lit) == "".join(bare(it) for it in code if it.startswith("Next: "))
            assert labels[0].text == code[0]
    assert found == set()


def test_pointers_keep_clear_of_the_nodes_of_a_long_chain(open_app):
    driver = open_app()
    driver.press("C", "4", "S", "S", "K", *"AKH", *"AQH")
    scene, canvas = driver.session.scene, driver.session.canvas
    brush = Brush(driver.app.renderer.sprites, canvas)
    for index in range(len(scene.steps)):
        assert list(faults(scene.lay_out_step(index), canvas, brush)) == []


def test_the_code_is_monospaced_and_has_no_types(open_app):
    driver = open_app()
    driver.press("C")
    heading, *_ = code_labels(driver.picture)
    assert heading.text == "def push(self, item):"
    assert text_ems("iiii", heading.type.typeface) == text_ems("MMMM", heading.type.typeface)


def test_a_reader_is_told_where_it_is_and_starts_on_the_first_method(open_app):
    driver = open_app()
    said = driver.session.announcements
    driver.press("C", "Tab")
    assert said[-1] == "Stack, 3 cards. Press A for push, or Tab for the other methods."
    assert driver.session.scene.focus == "push"
    driver.press("4")
    assert said[-1].startswith("Search tree, 7 cards. Press A for insert")
    assert driver.session.scene.focus == "insert"
    driver.press("K", "W", "L")
    assert said[-2:] == [
        "lowest() begins at the lit line. What will it return?",
        "node now points to the 7 of Hearts.",
    ]


def test_what_was_built_survives_the_menu_and_a_reset_can_be_undone(open_app):
    driver = open_app()
    driver.press("C", "2", "A", "Q", "H")
    built = read(driver, "Nodes")
    driver.press("Esc", "C")
    assert read(driver, "Nodes") == built and "_rear Queen of Hearts" in built
    driver.press("R")
    assert read(driver, "Nodes") != built
    driver.press("U")
    assert read(driver, "Nodes") == built


def test_a_paused_walk_and_the_trials_are_found_as_they_were_left(open_app):
    driver = open_app()
    driver.press("C", "4", "K", "I", *"LLLLL")
    calls = read(driver, "Call stack")
    driver.press("5", "4", "L", "L", "Esc", "Esc", "C")
    assert read(driver, "Call stack") == calls and driver.button("pause").label == "Play"
    driver.press("5")
    assert "2 shuffles of each kind" in driver.text and driver.button("size 4").checked


def test_undo_takes_back_the_call_on_show_even_if_it_changed_nothing(open_app):
    driver = open_app()
    driver.press("C", "3", *"D9H")
    without_the_nine = read(driver, "Nodes")
    driver.press(*"FKS", "U")
    assert read(driver, "Nodes") == without_the_nine
    driver.press("U")
    assert "remove(9H) is undone. The size is 3." in driver.text


def test_the_start_button_names_the_present_start_and_undo_takes_a_new_one_back(open_app):
    driver = open_app()
    driver.press("C", "4", *"A8S")
    built = read(driver, "Nodes")
    assert driver.button("start").label == "Start: balanced"
    driver.click("start")
    assert driver.button("start").label == "Start: empty"
    assert read(driver, "Nodes") == ("root None",)
    driver.press("R", "U", "U")
    assert read(driver, "Nodes") == built


IN_A_TREE = ["4D7H", "4D4C", "4A8S", "4F9C", "4I", "4SSSD8S", "4SSSA5H", "4SSST", "4SSDJS"]
IN_A_ROW = ["1A5H", "1SA5H", "2SA5H", "2SSD", "3SSSDJH", "3SSSD7S", "3SSSA5H", "3SSDQD"]


@pytest.mark.parametrize("size", [(800, 600), (1280, 720)])
@pytest.mark.parametrize("keys", IN_A_TREE + IN_A_ROW)
def test_each_tag_has_a_clear_arrow_to_its_own_node_and_hides_no_link(open_app, keys, size):
    driver = open_app(size=size)
    driver.press("C", "K", *keys)
    scene = driver.session.scene
    for index, step in enumerate(scene.steps):
        picture = scene.lay_out_step(index)
        arrows = {link.source: link.target for link in picture.links}
        memory = step.view.memory
        for pointer in [it for it in (*memory.fields, *memory.variables) if it.node]:
            tag = picture.tokens[pointer.name].box
            node = picture.tokens[pointer.node].box
            assert arrows[pointer.name] == pointer.node
            assert links_under(tag, picture) == 0
            arrow = tag.cx, tag.cy, node.cx, node.cy
            met = {it.box for it in picture.tokens.values() if FRect(it.box).clipline(arrow)}
            assert met == {tag, node}


def test_a_new_lesson_can_be_undone(open_app):
    driver = open_app()
    driver.press("C", "4", *"A8S")
    built = read(driver, "Nodes")
    driver.press("N", "4")
    assert read(driver, "Nodes") != built
    driver.press("U")
    assert read(driver, "Nodes") == built


def test_the_line_that_the_caption_tells_of_is_outlined(open_app):
    driver = open_app()
    driver.press("C", "K", *"A2H", "L")
    (label,) = (it for it in driver.picture.labels if it.text == "node = Node(item)")
    panels = [it for it in driver.picture.fixed if isinstance(it, Panel)]
    (outline,) = (panel for panel in panels if panel.edge == theme.MUTED)
    assert outline.box.y < label.box.cy < outline.box.bottom


def test_the_class_is_not_asked_to_judge_from_a_few_shuffles(open_app):
    driver = open_app()
    driver.press("C", "5", "L", "L")
    assert "too few to tell" in driver.text and "Decide" not in driver.text


@pytest.mark.parametrize(
    "keys", ["3D9H", "3D4C", "3DKS", "3SSSDJH", "3SSSD7S", "2D", "4D2D", "4D7H", "4SSD4C"]
)
def test_a_removal_moves_no_other_node_until_it_is_over(open_app, keys):
    driver = open_app()
    driver.press("C", "K", *keys)
    scene, canvas = driver.session.scene, driver.session.canvas
    brush = Brush(driver.app.renderer.sprites, canvas)
    staying = scene.steps[-1].view.memory.held()
    pictures = [scene.lay_out_step(index) for index in range(len(scene.steps) - 1)]
    assert len({tuple(it.tokens[node].box for node in staying) for it in pictures}) == 1
    assert [fault for it in pictures for fault in faults(it, canvas, brush)] == []


def test_the_four_charts_share_one_marked_scale(open_app):
    driver = open_app()
    driver.press("C", "5", "A")
    panels = [it for it in driver.picture.fixed if isinstance(it, Panel)]
    floors = [it.box.bottom for it in panels if it.fill == theme.RIM]
    lines = [it.box.cy for it in panels if it.fill == theme.IVORY]
    heights = [floors[place // 6] - y for place, y in enumerate(lines)]
    in_54ths = [9] * 12 + [8, 10, 10, 10, 8, 8] + [0, 0, 0, 27, 27, 0]
    assert [9 * height / heights[0] for height in heights] == pytest.approx(in_54ths, abs=0.01)
    marks = [it for it in driver.picture.labels if it.text.endswith("%")]
    assert [mark.text for mark in marks] == ["16.7%", "50.0%"] * 4
    assert [mark.box.cy for mark in marks[-2:]] == pytest.approx([marks[4].box.cy, lines[-2]])
    assert marks[0].box.cy == pytest.approx(lines[0])


def test_the_places_that_j_can_take_stay_marked_all_through_the_loop(open_app):
    driver = open_app()
    driver.press("C", "5", "W")
    scene = driver.session.scene
    for index, step in enumerate(scene.steps[:12]):
        dimmed = [spot for spot in scene.lay_out_step(index).cards.values() if spot.dim]
        assert len(dimmed) == step.view.numbers.get("i", 0)


def test_the_deepest_call_stack_is_read_whole_and_drawn_within_its_panel(open_app):
    driver = open_app()
    driver.press("C", "4", "S", "K", *"".join(f"A{rank}S" for rank in "A23456789TJQ"), "T")
    scene, canvas = driver.session.scene, driver.session.canvas
    deepest = max(range(len(scene.steps)), key=lambda i: len(scene.steps[i].view.waiting))
    picture = scene.lay_out_step(deepest)
    calls = next(each.entries for each in picture.readings if each.name == "Call stack")
    assert len(calls) == 13 and calls[:2] == (
        "post_order(None): is running",
        "post_order(QS): waits for its left side",
    )
    assert "8 more calls wait" in [label.text for label in picture.labels]
    assert list(faults(picture, canvas, Brush(driver.app.renderer.sprites, canvas))) == []


def test_the_shuffles_keep_their_answers_until_asked(open_app):
    def told():
        return " ".join(
            [driver.text, *(line for it in driver.picture.readings for line in it.entries)]
        )

    driver = open_app(speed="off")
    driver.press("C", "5")
    assert "j = rng.randint(i + 1, last)" in driver.text and not re.search("/|Fair|Unfair", told())
    driver.press("L")
    assert "1 shuffle of each kind" in driver.text and not re.search("/|Fair|Unfair", told())
    driver.press("A")
    assert "Unfair: 4/27 to 5/27" in driver.text
    assert read(driver, "j from i + 1 to the end")[:2] == (
        "Unfair: only 2 of 6",
        "A 2 3: came 0.0%, exactly 0",
    )
    driver.press("4", "L")
    assert driver.text.count("4\n3\n2\nA") >= 4 and not re.search("/|Fair|Unfair", told())


@pytest.mark.parametrize("size", [(800, 600), (1280, 720)])
def test_the_shuffles_pointers_are_clear_of_the_cards(open_app, size):
    driver = open_app(size=size)
    driver.press("C", "5", "W")
    picture = driver.session.scene.lay_out_step(4)
    pointers = [label for label in picture.labels if label.text in ("i", "j", "i=j")]
    assert sorted(label.text for label in pointers) in (["i", "j"], ["i=j"])
    cards = [card_box(it.x, it.y, it.height).inset(-theme.TINY) for it in picture.cards.values()]
    assert not any(overlap(label.box, card) for label in pointers for card in cards)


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
    driver.press("1", "D", "F", "1", "Y")
    assert driver.session.play.game.view.player.total == 16
    driver.press("D", "F", "2", "2", "2")
    assert [card.code for card in driver.session.play.game.view.player.faces] == ["KS", "QS"]
