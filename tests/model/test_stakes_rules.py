"""The rules of a run of High Stakes: its hands, its drafts, its end, and what it keeps."""

import json
from collections import Counter
from random import Random

import pytest
from hands import codes
from stakes import OPTIONS, duel, marked

from cardgui.model import Court, CourtOptions, IllegalMoveError
from cardgui.model.core.cards import DECK_SIZE
from cardgui.model.core.daily import day_shown_by
from cardgui.model.games.court.outcome import Verdict
from cardgui.model.games.court.sleights import DeepSleeve, Peek
from cardgui.model.games.court.stakes import adding, marks, multiplying, numbers
from cardgui.model.games.court.stakes.records import Bests, StakesRecords
from cardgui.model.games.court.stakes.wagers import HeldWager
from cardgui.model.games.court.view import CourtKind

RICH = HeldWager(adding.NestEgg(), growth=10_000)  # Any win makes twice any of the nine targets.
WIN = "KH 10C 9S 7C "
LOSE = "QH 10D 7S 9D "
LOSE_FIVE = "2H AC 3H KC  4H AD 5H KD  6H AS 7H KS  2D 10C 3D 10S  4D JC 5D JS "


def sleeve(game):
    return codes(card.face for card in game.view.sleeve)


def wander(seed, level=1):
    """A run by chance, though it seldom stays on a poor total or hits a good one."""
    rng = Random(seed)
    game = Court(seed, options=CourtOptions(level, high_stakes=True), recorded=True)
    while not game.result:
        rash = "hit" if game.view.player.short_by < 5 else "stay"
        game.apply(rng.choice([it for it in game.legal_moves() if it != rash] or [rash]))
    return game


@pytest.fixture
def easy(monkeypatch):
    """Any win ends a duel, so that chance gets far."""
    monkeypatch.setattr(numbers, "TARGETS", dict.fromkeys(numbers.TARGETS, (1,) * numbers.DUELS))


@pytest.mark.parametrize(
    "bad", [{"sleight": "JC"}, {"one_high_ace": True}, {"level": 6}, {"high_stakes": 1}]
)
def test_a_bad_option_is_refused_by_name(bad):
    with pytest.raises(ValueError, match=next(iter(bad))):
        CourtOptions(**{"high_stakes": True} | bad)


@pytest.mark.parametrize("move", ["take 4", "take", "pass", "drop 1", "bank", "stop", "face 1"])
def test_a_bad_move_changes_nothing(move):
    game = Court(1, options=OPTIONS)
    before = game.view
    with pytest.raises(IllegalMoveError, match="take 1, take 2, take 3"):
        game.apply(move)
    assert (game.view, game.moves) == (before, ())


def test_the_run_opens_with_three_adding_wagers_and_then_three_marked_cards():
    game = Court(7, options=OPTIONS)
    wagers = game.view.stakes.draft.offers
    game.apply("take 2")
    cards = game.view.stakes.draft.offers
    game.apply("take 3")
    assert len({it.wager for it in wagers} & set(adding.ADDING)) == 3
    assert len({it.trait for it in cards}) == len({it.card.tag for it in cards}) == 3
    assert game.view.stakes.build == ((wagers[1],), (cards[2],))
    assert (game.view.sleeve, game.legal_moves()) == ((cards[2].card,), ("face 1", "face 2"))


def test_the_targets_grow_without_end_and_rise_with_the_level():
    assert [numbers.target_of(duel, 1) for duel in (1, 9, 10, 11)] == [12, 400, 640, 1024]
    assert [numbers.target_of(9, level) for level in range(2, 6)] == [750, 1200, 2000, 2000]


@pytest.mark.parametrize(("level", "expected"), [(1, (5, 3, 5)), (3, (4, 2, 5)), (5, (4, 2, 4))])
def test_the_levels_lives_sleeve_and_hands(level, expected):
    view = duel(WIN, level=level).view
    assert (view.lives, view.table.sleeve.size, view.stakes.hands) == expected


def test_each_hand_after_the_fifth_is_bought_and_losing_it_costs_nothing_more():
    game = duel(LOSE_FIVE + "KH QC 8H QS", *["stay"] * 5, holding=[multiplying.CoolHead()])
    assert (game.view.lives, game.view.stakes.is_bought) == (4, True)
    game.apply("stay")
    assert (game.view.table.outcomes[-1].cost, game.view.lives) == (0, 3)


def test_the_last_life_buys_one_last_hand():
    game = duel(LOSE_FIVE, holding=[multiplying.CoolHead()], number=9)
    lives = []
    while not game.result:
        lives.append(game.view.lives)
        game.apply("stay")
    assert (lives[-2:], game.result) == ([1, 0], "loss")


def test_with_the_target_reached_you_bank_or_deal_and_risk_a_life():
    game = duel(WIN + LOSE, "stay", holding=[RICH], against="JC")
    assert game.legal_moves() == ("bank", "deal")
    game.apply("deal")
    game.apply("stay")
    assert (game.view.lives, game.legal_moves()) == (4, ("bank", "deal"))
    game.apply("bank")
    assert (game.view.lives, game.view.duel, game.view.points) == (5, 2, 0)
    assert game.view.score == 10_004


def test_a_king_must_also_lose_two_hands():
    game = duel(WIN + "KS 10H 9H 7H", "stay", holding=[RICH])
    assert "hit" in game.legal_moves()
    game.apply("stay")
    assert "bank" in game.legal_moves()


@pytest.mark.parametrize(("growth", "drafts"), [(19, 1), (20, 2)])
def test_twice_the_target_earns_a_second_draft_and_each_pass_a_life(growth, drafts):
    game = duel(WIN, "stay", "bank", holding=[RICH._replace(growth=growth)], against="JC")
    for _ in range(drafts):
        game.apply("pass")
    assert (game.view.is_choosing, game.view.lives) == (True, 5 + drafts)


def test_a_push_gives_the_played_cards_back_and_uses_up_no_hand():
    game = duel("9H 10C 4D 8C", "play 1", "stay", holding=[marked("5S", marks.Gilded())])
    assert (sleeve(game), game.view.stakes.hand, game.view.lives) == ("5S", 1, 5)


@pytest.mark.parametrize(
    ("against", "verdict", "left"), [("KD", Verdict.TIE_WON, ""), ("QS", Verdict.TIE_LOST, "5S")]
)
def test_a_21_with_a_sleeve_card_wins_a_tie_unless_the_opponent_wins_ties(against, verdict, left):
    holding = [marked("5S", marks.Gilded())]
    game = duel("9H AC 7D KC", "play 1", "stay", holding=holding, against=against)
    assert (game.view.table.outcomes[-1].verdict, sleeve(game)) == (verdict, left)


def test_the_sleeve_lasts_and_a_marked_card_comes_back_for_the_next_duel():
    holding = RICH, marked("10S", marks.Gilded())
    game = duel("9H 10C AD 7C", "palm 2", "play 2", "stay", holding=holding, against="JC")
    assert sleeve(game) == "AD"
    game.apply("bank")
    assert (sleeve(game), len(game.view.deck)) == ("AD 10S", DECK_SIZE - 1)


def test_a_full_sleeve_may_discard_and_the_card_is_seen_to_go():
    game = duel(LOSE_FIVE, "palm 1", "stay", "palm 1", "stay", level=3, against="JC")
    assert sleeve(game) == "2H 4H" and "palm 1" not in game.legal_moves()
    game.apply("discard 1")
    assert (sleeve(game), game.view.gone[-1]) == ("4H", "2H")
    assert "palm 1" in game.legal_moves() and "discard 1" not in game.legal_moves()


def test_a_sixth_holding_means_dropping_one():
    holding = RICH, Peek(), DeepSleeve(), multiplying.Flush(), multiplying.Chorus()
    game = duel(WIN, "stay", "bank", "take 1", holding=holding, against="JD")
    assert game.legal_moves() == tuple(f"drop {place}" for place in range(1, 6))
    game.apply("drop 3")
    assert game.view.stakes.build.held[-1] == HeldWager(adding.LongHandWager())
    assert (game.view.sleights, game.view.table.sleeve.size) == ((Peek(),), 3)


@pytest.mark.parametrize(("number", "raises"), [(2, 0), (3, 1), (6, 2)])
def test_an_adding_wager_comes_raised_from_duels_4_and_7(number, raises):
    game = duel(WIN, "stay", "bank", holding=[RICH], against="JD", number=number)
    assert game.view.stakes.draft.offers[0] == HeldWager(adding.LongHandWager(), raises)


def test_a_wager_that_is_held_is_offered_as_a_raise_and_takes_no_new_place():
    holding = RICH, adding.LongHandWager()
    game = duel(WIN, "stay", "bank", "take 1", holding=holding, against="JD")
    assert game.view.stakes.build.held == (RICH, HeldWager(adding.LongHandWager(), 1))


def test_the_ninth_duel_wins_the_run_and_it_stays_a_win():
    game = duel(WIN, "stay", "bank", holding=[RICH], against="JC", number=9)
    assert (game.legal_moves(), game.result) == (("stop", "go on"), None)
    game.apply("go on")
    assert (game.view.duel, game.view.goal, game.legal_moves()[-1]) == (10, 640, "stop")
    while not game.result:
        game.apply(next(it for it in ("hit", "pass", "face 1") if it in game.legal_moves()))
    assert (game.result, game.view.is_lost) == ("win", True)


def test_the_same_choices_meet_the_same_opponents_and_offers_however_the_hands_go(easy):
    def met(hits_below):
        game = Court(20270310, options=OPTIONS, recorded=True)
        while not game.result and game.view.duel < 4:
            view = game.view
            is_second = view.beaten and view.stakes.draft and view.stakes.draft.number == 2
            move = "pass" if is_second else game.legal_moves()[0]
            if view.table.is_players_turn:
                move = "hit" if view.player.total < hits_below else "stay"
            game.apply(move)
        seen = []
        for step in game.steps:
            draft = step.view.stakes.draft
            if step.event.kind is CourtKind.DRAFT_SHOWN and draft.number == 1:
                seen.append([it[0] if isinstance(it, tuple) else it for it in draft.offers])
            elif step.event.kind is CourtKind.OFFERED:
                seen.append(step.view.offered)
        return game.moves, seen

    (timid_moves, timid), (bold_moves, bold) = met(12), met(17)
    assert timid_moves != bold_moves
    assert timid == bold and len(timid) == 7


def test_only_high_stakes_shows_the_daily_runs_cards():
    six, stakes = Court(20270310), Court(20270310, options=OPTIONS)
    assert day_shown_by(six, "face 1") is None
    assert str(day_shown_by(stakes, "take 1")) == "2027-03-10"
    six.apply("face 1")
    for move in "take 1", "take 1", "face 1":
        stakes.apply(move)
    assert six.view.player.faces != stakes.view.player.faces


@pytest.mark.parametrize("seed", range(24))
def test_any_run_ends_conserves_its_cards_hides_the_rest_and_replays(seed, easy):
    game = wander(seed, level=1 + seed % 5)
    for step in game.steps:
        view, table = step.view, step.view.table
        unknown = view.deck + view.discards + table.hidden
        known = table.player.cards + table.opponent.cards + view.sleeve + table.opponents_sleeve
        tags = Counter(card.tag for card in unknown + known)
        assert max(tags.values()) == 1 and set(tags) >= set(range(1, DECK_SIZE + 1))
        assert not any(card.face for card in unknown)
        assert len(view.unseen) == len(unknown) - len(view.gone)
        assert len(view.stakes.build.held) <= 5 and len(view.stakes.build.marked) <= 2
    assert len(set(game.view.beaten[:9])) == len(game.view.beaten[:9])
    assert Court(game.deal, game.moves, options=game.options).view == game.view


@pytest.mark.parametrize("seed", range(8))
def test_what_a_move_is_said_to_be_worth_is_what_a_win_then_scores(seed, easy):
    game = wander(seed)
    asked = [game.steps[index].view for index in game.moved_at]
    for before, move, after in zip(asked, game.moves, asked[1:], strict=False):
        if move.startswith(("palm", "play", "discard")):
            assert before.worth(move) == after.worth()
    stays = [view for view, move in zip(asked, game.moves, strict=True) if move == "stay"]
    paid = [step.view for step in game.steps if step.event.kind is CourtKind.PAID]
    promised = {(it.duel, len(it.table.outcomes) + 1): it.worth().points for it in stays}
    assert sum(promised[it.duel, len(it.table.outcomes)] for it in paid) == game.view.score


def test_the_records_keep_what_was_held_the_level_won_and_the_bests():
    holding = RICH, marked("5S", marks.Gilded())
    game = duel(WIN, holding=holding, against="JC", number=9, level=2)
    records = StakesRecords().after(game.view, is_over=False)
    assert records.held == {"nest egg": 0, "gilded": 0}
    for move in "stay", "bank", "stop":
        game.apply(move)
        records = records.after(game.view, is_over=bool(game.result))
    assert (records.held, records.level_won) == ({"nest egg": 2, "gilded": 2}, 2)
    bests = Bests(10_012, 10_012, "KH 9S", (None, None))
    assert (records.bests_at(2), records.score_to_beat) == (bests, 0)
    assert StakesRecords.of(json.loads(json.dumps(records.as_stored()))) == records


@pytest.mark.parametrize("trait", [marks.Feather(), marks.NO_TRAIT])
def test_the_best_hand_keeps_its_markings(trait):
    game = duel(WIN, "play 1", "stay", holding=[marked("2S", trait)])
    stored = json.dumps(StakesRecords().after(game.view, is_over=False).as_stored())
    bests = StakesRecords.of(json.loads(stored)).bests_at(1)
    assert (bests.hand, bests.traits) == ("KH 9S 2S", (None, None, trait))


def test_spoilt_records_lose_only_what_is_spoilt():
    bests = {"1": [7, 3, "ZZ", []], "2": 5}
    stored = {"held": {"flush": 9, "x": 1}, "bests": bests, "level_won": "2"}
    assert StakesRecords.of(stored) == StakesRecords({"flush": 0}, {1: Bests(7), 2: Bests()})
    assert StakesRecords.of([1]) == StakesRecords()
