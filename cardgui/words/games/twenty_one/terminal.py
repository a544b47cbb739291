"""Twenty-One's lines in the terminal. The transcripts in seeds/ pin them."""

from collections.abc import Iterator

from cardgui.model.core.steps import Kind, Step
from cardgui.model.games.twenty_one.odds import advise
from cardgui.model.games.twenty_one.rules import HandKind, TwentyOneView
from cardgui.words.game import Dialogue
from cardgui.words.terminal import RESULTS


def _lines(step: Step[TwentyOneView]) -> Iterator[str]:
    kind = step.event.kind
    view = step.view
    if kind is Kind.SHUFFLED:
        yield from ("LET'S PLAY 21!", "SHUFFLING CARDS...", "YOUR TURN")
    elif kind is HandKind.STAYED:
        yield "COMPUTER'S TURN"
    elif step.event.card:
        hand = view.computer if view.stayed else view.player
        yield f"{step.event.card.face} {hand.total}"
    elif step.result:
        if not (view.player.is_bust or view.computer.is_bust):
            yield f"YOUR SCORE: {view.player.total}"
            yield f"COMPUTER'S SCORE: {view.computer.total}"
        yield RESULTS[step.result]


def _coach(view: TwentyOneView) -> list[str]:
    advice = advise(view.player)
    return [
        f"COACH: HIT wins {advice.hit:.2%}, STAY wins {advice.stay:.2%}, "
        f"the next card busts {advice.bust:.2%}"
    ]


DIALOGUE = Dialogue("Twenty-One", _lines, lambda view: "HIT or STAY?", coach=_coach)
