"""What the court cards say. Each has a manner of its own."""

from typing import NamedTuple

from cardgui.model.core.steps import Step
from cardgui.model.games.court.outcome import LOSSES, WINS, Outcome
from cardgui.model.games.court.view import CourtKind, CourtView
from cardgui.words.games.court import claims
from cardgui.words.games.court.claims import OnlyIf
from cardgui.words.phrases import Phrase, phrase_for


class Voice(NamedTuple):
    """One court card's lines. It `triumphs` when it has taken the player's last life."""

    greets: Phrase
    gloats: tuple[Phrase, ...]
    sulks: tuple[Phrase, ...]
    concedes: Phrase
    triumphs: Phrase


VOICES = {
    "JC": Voice(
        greets=phrase_for("lazy Jack", "Must we? I had only just sat down."),
        gloats=(
            phrase_for("lazy Jack", "I won? I was resting my eyes."),
            OnlyIf(claims.did_not_draw, phrase_for("lazy Jack", "And I hardly lifted a finger.")),
            phrase_for("lazy Jack", "Wake me when you are good at this."),
        ),
        sulks=(
            phrase_for("lazy Jack", "Oh, bother."),
            phrase_for("lazy Jack", "Winning looks so tiring."),
            OnlyIf(
                claims.did_not_draw,
                phrase_for("lazy Jack", "I would have drawn, but it is so far to reach."),
            ),
        ),
        concedes=phrase_for("lazy Jack", "You win. Now may I go back to bed?"),
        triumphs=phrase_for("lazy Jack", "Out of lives? Then it is nap time."),
    ),
    "JD": Voice(
        greets=phrase_for("reckless Jack", "One more card! It is always one more card."),
        gloats=(
            phrase_for("reckless Jack", "Ha! Fortune loves a fool!"),
            phrase_for("reckless Jack", "I knew it! Well, I hoped."),
            phrase_for("reckless Jack", "Did you see that? Again!"),
        ),
        sulks=(
            OnlyIf(claims.was_close, phrase_for("reckless Jack", "So close! Deal, deal!")),
            phrase_for("reckless Jack", "The next one is mine. I can feel it."),
            phrase_for("reckless Jack", "I regret nothing."),
        ),
        concedes=phrase_for("reckless Jack", "Cleaned out! What a glorious way to go."),
        triumphs=phrase_for("reckless Jack", "I won the lot! That never happens!"),
    ),
    "JH": Voice(
        greets=phrase_for("honest Jack", "I have no secrets. Here, look!"),
        gloats=(
            phrase_for("honest Jack", "Oh dear. I did show you."),
            phrase_for("honest Jack", "Sorry! Are we still friends?"),
            phrase_for("honest Jack", "Honesty pays. Mother was right."),
        ),
        sulks=(
            phrase_for("honest Jack", "Well played! I mean it."),
            OnlyIf(
                claims.you_used_the_sleeve, phrase_for("honest Jack", "Was that card always there?")
            ),
            OnlyIf(
                claims.your_sleeve_is_stocked,
                phrase_for("honest Jack", "Your sleeve looks rather lumpy."),
            ),
        ),
        concedes=phrase_for("honest Jack", "You won fair and square. You did, didn't you?"),
        triumphs=phrase_for("honest Jack", "I feel dreadful. Do come back."),
    ),
    "JS": Voice(
        greets=phrase_for("Jack, a spy", "You show me your trick. Then I show you mine."),
        gloats=(
            phrase_for("Jack, a spy", "You never saw it coming."),
            phrase_for("Jack, a spy", "Shh. That was nothing."),
            phrase_for("Jack, a spy", "I knew your cards yesterday."),
        ),
        sulks=(
            phrase_for("Jack, a spy", "Who told you?"),
            phrase_for("Jack, a spy", "This hand never happened."),
            phrase_for("Jack, a spy", "I shall make a note of that."),
        ),
        concedes=phrase_for("Jack, a spy", "My cover is blown. You never met me."),
        triumphs=phrase_for("Jack, a spy", "Leave by the back door. Tell no one."),
    ),
    "QC": Voice(
        greets=phrase_for("strict Queen", "Use it or lose it. I cannot bear clutter."),
        gloats=(
            phrase_for("strict Queen", "There. Neat and tidy."),
            phrase_for("strict Queen", "Sit up straight when you lose."),
            phrase_for("strict Queen", "Let that be a lesson to you."),
        ),
        sulks=(
            phrase_for("strict Queen", "How very untidy."),
            phrase_for("strict Queen", "Turn out your pockets!"),
            phrase_for("strict Queen", "I shall be counting the spoons."),
        ),
        concedes=phrase_for("strict Queen", "Take it and go. And wipe your feet."),
        triumphs=phrase_for("strict Queen", "Swept out with the dust."),
    ),
    "QD": Voice(
        greets=phrase_for("rich Queen", "A limit of twenty-one? Darling, how cramped."),
        gloats=(
            phrase_for("rich Queen", "More is more, darling."),
            phrase_for("rich Queen", "Put it with my others."),
            phrase_for("rich Queen", "Winning does suit me."),
        ),
        sulks=(
            phrase_for("rich Queen", "Keep it. I have plenty."),
            phrase_for("rich Queen", "How frightfully cheap."),
            phrase_for("rich Queen", "That was my second-best point."),
        ),
        concedes=phrase_for("rich Queen", "Ruined! Somebody fetch my carriage."),
        triumphs=phrase_for("rich Queen", "You could never afford me, darling."),
    ),
    "QH": Voice(
        greets=phrase_for("flirting Queen", "Give me your heart. It is worth so little."),
        gloats=(
            phrase_for("flirting Queen", "Was that your heart I heard breaking?"),
            phrase_for("flirting Queen", "You lose so sweetly."),
            phrase_for("flirting Queen", "Another for my collection."),
        ),
        sulks=(
            phrase_for("flirting Queen", "And I thought you cared."),
            phrase_for("flirting Queen", "You wound me."),
            phrase_for("flirting Queen", "Cruel! Do it again."),
        ),
        concedes=phrase_for("flirting Queen", "Be still, my heart. I am yours."),
        triumphs=phrase_for("flirting Queen", "They all leave in tears, my dear."),
    ),
    "QS": Voice(
        greets=phrase_for("cold Queen", "Whatever you do, I shall do it too."),
        gloats=(
            phrase_for("cold Queen", "As expected."),
            phrase_for("cold Queen", "Your shadow is never far behind."),
            OnlyIf(claims.was_close, phrase_for("cold Queen", "Enough is all I need.")),
        ),
        sulks=(
            phrase_for("cold Queen", "Hm."),
            phrase_for("cold Queen", "Enjoy it. Briefly."),
            phrase_for("cold Queen", "I do not forget."),
        ),
        concedes=phrase_for("cold Queen", "I cannot follow you there. Go."),
        triumphs=phrase_for("cold Queen", "It was always going to end so."),
    ),
    "KC": Voice(
        greets=phrase_for("King, a general", "Twenty or better, recruit! Nothing less counts!"),
        gloats=(
            phrase_for("King, a general", "Call that a hand?"),
            phrase_for("King, a general", "Back to the barracks!"),
            phrase_for("King, a general", "I have seen better from my horse!"),
        ),
        sulks=(
            phrase_for("King, a general", "A lucky shot!"),
            phrase_for("King, a general", "Hold the line! Hold it!"),
            phrase_for("King, a general", "Who trained you?"),
            phrase_for("King, a general", "Send for more cards!"),
        ),
        concedes=phrase_for("King, a general", "Sound the retreat. I salute you."),
        triumphs=phrase_for("King, a general", "Dismissed!"),
    ),
    "KD": Voice(
        greets=phrase_for("miserly King", "Cheat by all means. There is a fee."),
        gloats=(
            OnlyIf(
                claims.cost_one_life,
                phrase_for("miserly King", "That will be one life. To begin with."),
            ),
            phrase_for("miserly King", "A pleasure doing business."),
            phrase_for("miserly King", "I do love interest."),
        ),
        sulks=(
            phrase_for("miserly King", "I shall want a receipt."),
            phrase_for("miserly King", "That is coming out of your wages."),
            OnlyIf(claims.scored_little, phrase_for("miserly King", "A small loss. Very small.")),
            phrase_for("miserly King", "My beautiful money!"),
        ),
        concedes=phrase_for("miserly King", "Bankrupt! Take the crown. It is rented."),
        triumphs=phrase_for("miserly King", "Your account is closed."),
    ),
    "KH": Voice(
        greets=phrase_for("jolly King", "A sleeve? My dear child, I invented the sleeve."),
        gloats=(
            OnlyIf(
                claims.used_own_sleeve,
                phrase_for("jolly King", "Ho ho! Now, where did that come from?"),
            ),
            phrase_for("jolly King", "The old tricks are the best."),
            phrase_for("jolly King", "Watch the hands, child."),
        ),
        sulks=(
            phrase_for("jolly King", "Oh, that was pretty."),
            OnlyIf(
                claims.you_used_the_sleeve, phrase_for("jolly King", "I taught you that, surely?")
            ),
            phrase_for("jolly King", "My cuffs must have shrunk."),
            phrase_for("jolly King", "Ho ho. Ho. Hm."),
        ),
        concedes=OnlyIf(
            claims.you_used_the_sleeve,
            phrase_for("jolly King", "Out-cheated at last! I could not be prouder."),
        ),
        triumphs=phrase_for("jolly King", "Come back with longer sleeves."),
    ),
    "KS": Voice(
        greets=phrase_for("King, a tyrant", "Kings do not bust. It is the law."),
        gloats=(
            phrase_for("King, a tyrant", "Kneel."),
            phrase_for("King, a tyrant", "The law is on my side. I wrote it."),
            phrase_for("King, a tyrant", "Did you think this was a game?"),
        ),
        sulks=(
            phrase_for("King, a tyrant", "Treason!"),
            OnlyIf(claims.went_bust, phrase_for("King, a tyrant", "That card is banished.")),
            phrase_for("King, a tyrant", "Guards! Search those sleeves!"),
            phrase_for("King, a tyrant", "The throne is quite steady, thank you."),
        ),
        concedes=phrase_for("King, a tyrant", "The crown is heavy. You carry it."),
        triumphs=phrase_for("King, a tyrant", "Take this one to the dungeon."),
    ),
}


def speaks_at(step: Step[CourtView]) -> bool:
    """Whether the opponent has a new line to be read out after this step."""
    if step.event.kind is CourtKind.CLEARED:
        return step.view.table.outcomes[-1].verdict in WINS + LOSSES
    return step.event.kind in (CourtKind.FACED, CourtKind.DUEL_OVER)


def speech(view: CourtView) -> str:
    """What the opponent said last: of the lines that are true, the one least lately said."""
    voice = VOICES[view.table.courtier]
    lines, hands = _lines_for(view)
    if view.has_won_duel and not claims.is_true(voice.concedes, view.table.outcomes[-1]):
        lines, hands = list(voice.sulks), [view.table.outcomes[-1]]
    for hand in hands:
        said = next(line for line in lines if claims.is_true(line, hand))
        lines.remove(said)
        lines.append(said)
    return lines[-1]()


def _lines_for(view: CourtView) -> tuple[list[Phrase], list[Outcome]]:
    """The lines that suit this moment, in their turn, and the hands that have drawn on them."""
    voice = VOICES[view.table.courtier]
    if view.has_won_duel:
        return [voice.concedes], []
    if view.is_lost:
        return [voice.triumphs], []
    decided = [it for it in view.table.outcomes if it.verdict in WINS + LOSSES]
    if not decided:
        return [voice.greets], []
    is_sulking = decided[-1].verdict in WINS
    alike = [it for it in decided if (it.verdict in WINS) == is_sulking]
    lines = voice.sulks if is_sulking else voice.gloats
    # The first total is as good as chance, so two duels seldom open with the same line.
    first = (decided[0].yours + 1) % len(lines)
    return [*lines[first:], *lines[:first]], alike
