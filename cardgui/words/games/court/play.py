"""What is said of Beat the Court: in the prompt, to a screen reader, in the history."""

from collections.abc import Iterable

from cardgui.model.core.game import WIN, Facts
from cardgui.model.core.steps import Step
from cardgui.model.games.court.options import DUEL_RANKS
from cardgui.model.games.court.view import CourtKind, CourtView
from cardgui.model.games.twenty_one.hands import OPENING_CARDS
from cardgui.words import common
from cardgui.words.game import FactCounts, Figure, GameWords, total_of
from cardgui.words.games.court import moves, stakes, stakes_terminal, table, wagers
from cardgui.words.games.court.courtiers import name_of, sleight_of, taught_by, twist_of
from cardgui.words.games.court.ending import summary
from cardgui.words.games.court.listing import GAME
from cardgui.words.games.court.terminal import DIALOGUE
from cardgui.words.games.court.voices import speaks_at, speech
from cardgui.words.phrases import _, phrase, phrase_for, plural


def _after_duel(view: CourtView) -> str:
    if view.stakes or not view.has_won_duel or len(view.beaten) == len(DUEL_RANKS):
        return ""
    if view.table.courtier == view.first_sleight:
        return _("You knew that sleight already, so you get up to two lives back.")
    return _("You learn a sleight. {sleight}", sleight=sleight_of(view.table.courtier))


def _on_your_turn(view: CourtView) -> str:
    duel = view.table
    if view.player.is_bust:
        return _("Palm a card to escape the bust, or STAY and lose the hand.")
    if view.player.is_forgiven:
        return _("You are one over, which counts as {total}.", total=view.player.total)
    if duel.sleeve.waiting or duel.sleeve.played:
        return ""
    if duel.outcomes:
        last = duel.outcomes[-1]
        told = table.LAST_HAND[last.verdict](yours=last.yours, theirs=last.theirs)
        scored = _("You scored {points:,}.", points=last.points)
        return f"{told} {scored}" if view.stakes and last.points else told
    return _("Click one of your cards to palm it, or HIT or STAY.") if view.duel == 1 else ""


def _prompt(step: Step[CourtView]) -> str:
    view = step.view
    if step.result and view.first_sleight:
        started_with = taught_by(view.first_sleight).name()
        return _("You started this run with {sleight}.", sleight=started_with)
    if step.result:
        return ""
    if view.table.is_players_turn and (view.player.is_bust or view.player.is_forgiven):
        return _on_your_turn(view)
    if view.stakes and (line := stakes.prompt(step, view.stakes)):
        return line
    if view.is_choosing:
        return plural(
            "Choose your opponent. You need {count} point to win.",
            "Choose your opponent. You need {count} points to win.",
            view.goal,
        )
    if step.event.kind is CourtKind.LIFE_LOST and view.lives == 1:
        return _("You are down to your last life.")
    if step.event.kind is CourtKind.LIFE_REGAINED:
        return _("You get a life back.")
    if step.event.kind is CourtKind.DUEL_OVER:
        return _after_duel(view)
    return _on_your_turn(view) if view.table.is_players_turn else table.points_counted(view)


def is_dealing(step: Step[CourtView]) -> bool:
    """Whether this step gives the player one of a hand's first cards."""
    duel = step.view.table
    has_dealt_to_both = len(duel.opponent.cards) + len(duel.hidden) >= OPENING_CARDS
    return step.event.kind is CourtKind.PLAYER_DRAWS and not has_dealt_to_both


def _spoken_prompt(step: Step[CourtView]) -> str:
    view = step.view
    if not view.table.is_players_turn or view.player.is_bust:
        return _prompt(step)
    sentences = []
    has_just_dealt = step.event.kind is CourtKind.OPPONENT_DEALT and not view.table.sleeve.waiting
    if has_just_dealt:  # After any other step, the news has given the total.
        sentences.append(_("You have {total}.", total=view.player.total))
    sentences += _outlook(view)
    if has_just_dealt and view.stakes:
        sentences += [common.sentence(stakes.hand_number(view.stakes))]
        sentences += [stakes.prompt(step, view.stakes)]
    if has_just_dealt and view.duel == 1 and not view.table.outcomes:
        sentences.append(_hint(step))
    return " ".join(filter(None, sentences))


def _outlook(view: CourtView) -> list[str]:
    """What a peek shows, and what a win would score."""
    sentences = []
    if view.table.next_is_low is not None:
        sentences.append(table.NEXT_IS_LOW() if view.table.next_is_low else table.NEXT_IS_HIGH())
    if view.stakes:
        sentences.append(moves.win_scores(view.worth().points))
    return list(map(common.sentence, sentences))


def _recap(step: Step[CourtView]) -> list[str]:
    """All that a player who comes back needs in order to play on."""
    view = step.view
    sentences = [stakes.duel_number(view), table.lives_left(view.lives)]
    if view.stakes and (holdings := view.stakes.build.held + view.stakes.build.marked):
        sentences.append(_named(stakes.YOUR_WAGERS(), map(wagers.name_of, holdings)))
    elif view.sleights:
        sentences.append(_named(table.YOUR_SLEIGHTS(), map(wagers.name_of, view.sleights)))
    if courtier := view.table.courtier:
        sentences.append(common.NAMED_VALUE(name=name_of(courtier), value=twist_of(courtier)))
        sentences.append(table.POINTS_OF(points=view.points, goal=view.goal))
    else:
        sentences += _news(step)
    if view.table.is_players_turn:
        sentences += _cards_in_play(view)
    if not view.table.is_players_turn or view.player.is_bust:
        sentences.append(_prompt(step))
    return [common.sentence(text) for text in (*sentences, _hint(step)) if text]


def _cards_in_play(view: CourtView) -> list[str]:
    hidden = [common.HOLE_CARD() for _card in view.table.hidden]
    return [
        stakes.hand_number(view.stakes) if view.stakes else "",
        _named(table.OPPONENTS_HAND(), [*common.card_names(view.opponent.cards), *hidden]),
        _named(table.YOUR_HAND(), table.hand_contents(view.player)),
        _named(table.YOUR_SLEEVE(), common.card_names(view.sleeve) or [common.EMPTY()]),
        *_outlook(view),
    ]


def _named(name: str, things: Iterable[str]) -> str:
    return common.NAMED_VALUE(name=name, value=", ".join(things))


def _news(step: Step[CourtView]) -> list[str]:
    view = step.view
    kind = step.event.kind
    card = step.event.card
    if card and is_dealing(step):
        return [_("You draw the {card}.", card=common.name(card.known))]
    if isinstance(kind, CourtKind) and card and card.face:
        totals = {"yours": view.player.total, "theirs": view.opponent.total}
        return [table.CARD_NEWS[kind](card=common.name(card.face), **totals)]
    if view.stakes and (news := stakes.news(step, view.stakes)):
        points = table.POINTS_OF(points=view.points, goal=view.goal)
        return [*news, points] if kind is CourtKind.PAID else news
    if kind is CourtKind.OFFERED:
        return [common.NAMED_VALUE(name=name_of(it), value=twist_of(it)) for it in view.offered]
    if kind is CourtKind.JUDGED:
        return [common.sentence(table.headline(view.table.outcomes[-1]))]
    if kind is CourtKind.SCORED:
        bonus = table.BONUSES[view.counted[-1]](limit=view.limit)
        return [bonus, table.POINTS_OF(points=view.points, goal=view.goal)]
    if kind in (CourtKind.LIFE_LOST, CourtKind.LIFE_REGAINED, CourtKind.PASSED):
        return [table.lives_left(view.lives)]
    if kind is CourtKind.CONCEDED:
        return [table.DUEL_WON()]
    if speaks_at(step):
        return [common.NAMED_VALUE(name=name_of(view.table.courtier), value=speech(view))]
    if not (step.result or kind is CourtKind.RUN_WON):
        return []
    score = stakes.SCORE(score=view.score) if view.stakes else ""
    return [*summary(view, step.result == WIN), *filter(None, [score])]


def _hint(step: Step[CourtView]) -> str:
    return moves.keys_to_press(step.view) or _("Press Enter to go on.")


def _figures(facts: FactCounts) -> list[Figure]:
    figures = [Figure(_("Duels won"), common.number(total_of(facts["duels_won"])))]
    if scores := [score for score in facts["score"] if isinstance(score, int)]:
        figures.append(Figure(_("Best score"), common.number(max(scores))))
    return figures


def _history_line(facts: Facts) -> str:
    duels = facts.get("duels_won")
    level = facts.get("level")
    if not (isinstance(duels, int) and level):
        return ""
    if isinstance(score := facts.get("score"), int):
        return _("Level {level}, score {score:,}", level=level, score=score)
    return plural("Level {level}, {count} duel", "Level {level}, {count} duels", duels, level=level)


WORDS = GameWords(
    title=GAME.title,
    short_title=phrase_for("short for Beat the Court", "Court"),
    help=table.HELP,
    decks={"court": phrase("A short run against two Jacks")},
    prompt=_prompt,
    spoken_prompt=_spoken_prompt,
    hint=_hint,
    news=_news,
    move_name=moves.move_name,
    recap=_recap,
    high_stakes=stakes_terminal.DIALOGUE,
    dialogue=DIALOGUE,
    figures=_figures,
    headline=_history_line,
)
