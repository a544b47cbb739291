"""High Stakes in the window: its way in, its table, what it earns, and its daily run."""

import io
import sys
from dataclasses import replace
from datetime import date
from random import Random

import pytest
from detours_stakes import OPTIONS, WON_RUN, moves_of_the_won_run
from stakes import duel, marked
from test_layout import SMALLEST_CANVASES, faults

from cardgui.cli import main
from cardgui.gui.games.court.earnings import earnings_in, records_in, save_earnings
from cardgui.gui.render.brush import Brush
from cardgui.gui.shell import session
from cardgui.gui.ui import theme
from cardgui.gui.ui.picture import Panel
from cardgui.model import Court
from cardgui.model.core.dealer import Dealer
from cardgui.model.games.court.earnings import Earnings
from cardgui.model.games.court.sleights import DeepSleeve, TwiceOver
from cardgui.model.games.court.stakes import adding, marks, multiplying
from cardgui.model.games.court.stakes.build import Build
from cardgui.model.games.court.stakes.draft import Draft
from cardgui.model.games.court.stakes.wagers import HeldWager
from cardgui.model.games.court.view import CourtKind
from cardgui.storage import handover
from cardgui.storage.opening import Opening
from cardgui.storage.plays import Play
from cardgui.words.games.court.wagers import IN_BRIEF, TRAITS, WAGERS
from cardgui.words.languages import LANGUAGES, speak

TODAY = date(2027, 3, 10)
TODAYS_DEAL = 20270310
FLAG = Opening("court", high_stakes=True)


@pytest.fixture
def driver(open_app, monkeypatch):
    """A player who has beaten a Queen."""
    monkeypatch.setattr(session, "local_date", lambda: TODAY)
    driver = open_app(speed="off")
    save_earnings(driver.session, Earnings({"QH": 1}, has_had_lesson=True))
    driver.session.reload()
    return driver


def game_of(driver):
    return driver.session.play.game


def follow(driver, opening):
    driver.app.follow(opening)
    driver.settle()


def show(driver, game):
    """A worked game has no saved form, so it is put straight on the table."""
    driver.open("court")
    driver.session.scene.source.resume(Play(game, practice=True))
    driver.settle()


def resume(driver, moves, practice=False):
    driver.store.save(Play(Court(WON_RUN, moves, options=OPTIONS), practice))
    driver.open("court")
    if driver.has("go on") and not driver.has("stop"):
        driver.click("go on")


def lose(driver):
    while moves := driver.moves:
        driver.click("hit" if "hit" in moves else moves[0])


def lit(driver):
    panels = [
        it.box for it in driver.picture.fixed if isinstance(it, Panel) and it.fill == theme.IVORY
    ]
    held = [it for it in driver.picture.buttons if it.id.startswith("held")]
    return {it.label for it in held if any(box.holds((it.box.cx, it.box.cy)) for box in panels)}


@pytest.mark.parametrize(("beaten", "is_open"), [("JH", False), ("QH", True)])
def test_it_opens_with_the_first_queen_and_so_does_the_daily_run(driver, beaten, is_open):
    save_earnings(driver.session, Earnings({beaten: 1}, has_had_lesson=True))
    driver.open("daily-run")
    assert (driver.has("play"), "Beat a Queen" in driver.text) == (is_open, not is_open)
    driver.press("Esc")
    driver.open("court")
    assert driver.has("switch") == is_open


def test_the_flag_opens_it_at_once_and_later_resumes_it(open_app):
    driver = open_app(speed="off")
    follow(driver, FLAG)
    driver.click("skip", "take 1")
    follow(driver, FLAG)
    assert game_of(driver).moves == ("take 1",) and not driver.session.play.practice
    assert driver.store.history_count() == 0


@pytest.mark.parametrize("agrees", [False, True])
def test_the_flag_asks_before_it_gives_up_a_run_of_six_duels(driver, agrees):
    driver.store.save(Play(Court(2024, ["face 1"])))
    follow(driver, FLAG)
    assert "given up" in driver.text
    driver.click("yes" if agrees else "no")
    assert game_of(driver).options.high_stakes == agrees
    assert driver.session.settings.options_for(Court).high_stakes == agrees
    assert (driver.store.history_count(), len(driver.store.list_unfinished(Court))) == (agrees, 1)


def test_switching_back_asks_too_and_the_gallery_only_looks(driver):
    driver.open("court")
    driver.click("switch", "take 1", "switch", "no", "gallery", "page", "done")
    assert game_of(driver).moves == ("take 1",)
    driver.click("switch", "yes")
    assert driver.moves == ["face 1", "face 2"]


def test_a_second_start_hands_the_flag_over(tmp_path):
    request = tmp_path / "request.json"
    request.write_text(handover._written(FLAG))
    assert handover._read(request) == FLAG


def test_wagers_light_up_and_each_move_says_what_it_is_worth(driver):
    holding = adding.RedCards(), multiplying.PairWager(), marked("9S", marks.Gilded())
    show(driver, duel("9H 10C 3S 7C", holding=holding))
    tips = {tip.owner: tip.text for tip in driver.picture.tips}
    assert lit(driver) == {"Red suits"}
    assert tips["stay"] == "Stay on 12. A win scores 5"
    assert tips["palm 1"] == "Palm it, and you have 3\nA win scores 1"
    assert tips["play 1"].startswith("Play it, and you have 21\nA win scores 36 (Red suits, Pair")
    driver.press("Z")
    assert lit(driver) == {"Red suits", "Pair"} and "36" in driver.text.split()


def test_a_win_is_counted_a_payment_at_a_time_and_quickens(driver):
    holding = adding.RedCards(), multiplying.PairWager(), multiplying.Commoners()
    game = duel("8H 10C 8D 5C KD", "stay", holding=holding)
    show(driver, game)
    counting = [step for step in game.steps if step.event.kind is CourtKind.COUNTED]
    seconds = [driver.session.scene.table.motion(step).seconds for step in counting]
    assert [step.view.stakes.counted.points for step in counting] == [1, 9, 27, 81]
    assert seconds == sorted(set(seconds), reverse=True)


def test_an_offer_with_no_room_can_be_put_back(driver):
    moves = moves_of_the_won_run()
    before = moves[: next(n for n, move in enumerate(moves) if move.startswith("drop")) - 1]
    resume(driver, moves[: len(before) + 1])
    driver.click("back")
    assert game_of(driver).moves == before and driver.has("pass")
    assert [game.moves for game in driver.store.list_unfinished(Court)] == [before]


def test_a_won_run_earns_its_bests_and_a_level_which_clear_history_keeps(driver):
    resume(driver, moves_of_the_won_run())
    driver.click("stop")
    view = game_of(driver).view
    assert "A new best! Level 2 is open." in driver.text and f"{view.score:,}" in driver.text
    driver.store.clear_history()
    records = records_in(driver.session)
    assert (records.bests_at(1).score, records.level_won) == (view.score, 1)
    assert earnings_in(driver.session).level_won == 0
    driver.click("gallery", "level 1")
    assert driver.has("level 2") and f"Best score: {view.score:,}" in driver.text
    driver.click("done", "again")
    lose(driver)
    assert f"Best score: {view.score:,}" in driver.text and "new best" not in driver.text


def test_practice_earns_nothing(driver):
    resume(driver, moves_of_the_won_run(), practice=True)
    driver.click("stop")
    assert "practice" in driver.text and not any(records_in(driver.session))


def test_a_won_run_that_is_left_for_another_deal_stays_a_win(driver):
    resume(driver, (*moves_of_the_won_run(), "go on"))
    assert driver.has("stop") and not driver.has("new game")
    driver.click("stop", "no")
    driver.deal(Dealer(5))
    assert [record.result for record in driver.store.history(0, 9)] == ["win"]


def test_the_menu_says_how_far_the_run_has_come(driver):
    driver.store.save(Play(Court(WON_RUN, moves_of_the_won_run(), options=OPTIONS)))
    driver.session.reload()
    assert "High Stakes: duel 9" in driver.text


def test_a_score_of_twelve_digits_fits_beside_a_full_build(driver):
    vast = HeldWager(adding.NestEgg(), growth=799)
    raised = [HeldWager(it, 996) for it in (multiplying.PairWager(), multiplying.Commoners())]
    raised.append(HeldWager(multiplying.Daredevil(), 995))
    cards = marked("2S", marks.Gilded()), marked("3S", marks.Wild(), 2)
    game = duel("8H 10C 8D 7C 4H", "hit", "stay", holding=(vast, *raised, DeepSleeve(), *cards))
    assert len(str(game.view.score)) == 12
    show(driver, game)
    assert check_every_step(driver, game) == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_holding_fits_as_an_offer_and_when_held(driver, language):
    cards = [marked("10S", trait, place) for place, trait in enumerate(TRAITS, 1)]
    holdings = [*(HeldWager(wager, 2) for wager in WAGERS), *IN_BRIEF, *cards]
    game = duel("KH 10C AS 7C", "stay", "bank", holding=[adding.Aces()], against="JC")
    draft = game.steps[-1]
    game.steps[:] = []
    for holding in holdings:
        other = holding._replace(card=marked("2S", None, 20).card) if holding in cards else holding
        offers = (other, *draft.view.stakes.draft.offers[1:3], DeepSleeve())
        stakes = draft.view.stakes._replace(build=Build().plus(holding), draft=Draft(offers, 1))
        game.steps.append(replace(draft, view=draft.view._replace(stakes=stakes)))
    driver.open("court")
    speak(language)
    assert check_every_step(driver, game) == []


def test_a_replay_shows_a_whole_run_to_its_score(driver):
    game = Court(WON_RUN, (*moves_of_the_won_run(), "stop"), options=OPTIONS, recorded=True)
    driver.store.save(Play(game))
    driver.click("history", "court")
    assert f"Level 1, score {game.view.score:,}" in driver.text
    driver.click("record 0")
    assert "You won 9 duels at level 1." in driver.text


def check_every_step(driver, game):
    canvas = SMALLEST_CANVASES[0]
    scene = driver.session.scene
    scene.show(game.steps, start=0)
    brush = Brush(driver.app.renderer.sprites, canvas)
    kinds = [step.event.kind for step in game.steps]
    shown = [n for n, kind in enumerate(kinds) if isinstance(kind, CourtKind)]
    return sorted({fault for n in shown for fault in faults(scene.lay_out_step(n), canvas, brush)})


@pytest.mark.parametrize("seed", range(2))
def test_every_legal_move_has_a_button_and_a_restart_resumes_at_any_of_them(open_app, seed):
    rng = Random(seed)
    driver = open_app(Dealer(seed), speed="off")
    follow(driver, FLAG)
    while not game_of(driver).result and len(game_of(driver).moves) < 40:
        game = game_of(driver)
        if rng.random() < 0.15:
            driver = open_app(speed="off")
            driver.open("court")
            assert game_of(driver).view == game.view
        if driver.moves != ["go on"]:
            assert len(driver.moves) == len(game.legal_moves())
        driver.click(rng.choice(driver.moves))


def test_the_daily_run_counts_once_and_has_a_line_to_share(driver):
    driver.open("daily-run")
    driver.click("play")
    assert game_of(driver).deal.number == TODAYS_DEAL and not driver.has("new game")
    lose(driver)
    score = game_of(driver).view.score
    driver.click("result")
    assert f"High Stakes, 2027-03-10: score {score}, 0 duels won, 1 day in a row" in driver.text
    driver.click("play", "take 1")
    assert driver.session.play.practice and game_of(driver).moves == ("take 1",)


def test_the_daily_run_waits_apart_from_the_ordinary_one_and_from_blackjacks(driver):
    driver.open("daily-run")
    driver.click("play", "take 2", "leave", "leave")
    assert driver.button("daily-run").label == "Finish your daily game"
    assert driver.button("daily").label == "Play today's Blackjack"
    driver.open("court")
    driver.click("face 1", "leave")
    driver.open("daily-run")
    driver.click("play")
    assert game_of(driver).moves == ("take 2",)


def test_only_high_stakes_on_the_days_deal_spends_the_try_and_it_asks_first(driver):
    follow(driver, Opening("court", TODAYS_DEAL))
    driver.click("face 1", "leave")
    assert driver.button("daily-run").label == "Play today's High Stakes"
    follow(driver, FLAG._replace(deal=TODAYS_DEAL))
    driver.click("yes", "take 1")
    assert "use up its one try" in driver.text and game_of(driver).moves == ()
    driver.click("yes", "leave")
    assert driver.button("daily-run").label == "You have played today"


@pytest.mark.parametrize("argv", [["--high-stakes"], ["blackjack", "--high-stakes"]])
def test_the_flag_is_refused_without_its_game(argv, capsys):
    assert main(argv) == 2
    assert "court --high-stakes" in capsys.readouterr().err


def test_the_terminal_plays_a_whole_run_in_plain_text(monkeypatch, capsys):
    answers = ["", "take 9", *moves_of_the_won_run(), "stop", "n"]
    monkeypatch.setattr(sys, "stdin", io.StringIO("\n".join(answers)))
    assert main(["court", "--text", "--high-stakes", "--deal", str(WON_RUN)]) == 0
    lines = capsys.readouterr().out
    score = Court(WON_RUN, moves_of_the_won_run(), options=OPTIONS).view.score
    assert f"DUELS WON: 9. SCORE: {score}\nYOU WIN!" in lines
    assert lines.isascii() and lines.count("Unrecognized input") == 1


def test_a_tie_shows_no_new_total_while_the_played_card_goes_back(driver):
    game = duel("9H 10C 4D 8C", "play 1", "stay", holding=[marked("5S", marks.Gilded())])
    show(driver, game)
    scene = driver.session.scene
    kinds = [step.event.kind for step in scene.steps]
    scene.timeline.reset(*[kinds.index(CourtKind.GIVEN_BACK)] * 2)
    scene.refresh()
    totals = {it.pop: it.text for it in driver.picture.labels}
    assert "You get the 5 of Spades back." in driver.text
    assert (totals.get("player"), totals["opponent"]) == (None, "18")


def test_while_you_may_bank_the_table_says_why_you_won_and_what_paid(driver):
    holding = adding.Royalty(), TwiceOver(), multiplying.PairWager(), marked("AS", marks.Growing())
    show(driver, duel("KH 10C KS 7C", "play 1", "stay", holding=holding, against="JC"))
    assert "21 beats 17. Target reached!" in driver.text and "Growing +8" in driver.text
    assert lit(driver) == {"Royalty", "Twice over", "Pair"}
    paid = driver.button("sum").detail.split("\n")
    assert paid == ["The win +1", "Exactly 21 +1", "Royalty +20", "Growing +8", "Pair ×3"]


def test_a_won_run_offers_the_level_that_it_opened(driver):
    resume(driver, moves_of_the_won_run())
    driver.click("stop", "next level")
    assert (game_of(driver).options, game_of(driver).moves) == (replace(OPTIONS, level=2), ())
