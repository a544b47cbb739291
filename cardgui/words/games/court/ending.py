"""The end of a run, the gallery, and the line on the menu."""

from cardgui.model.games.court.view import CourtView
from cardgui.words.games.court.courtiers import name_of
from cardgui.words.phrases import _, phrase, phrase_for, plural

POINTS_OF_GOAL = phrase("{points:,} of {goal:,}")
BEST_HAND = phrase("Your best hand")
NEXT_TIME = phrase("For next time")
ADVICE = phrase("Palm an Ace or a 10 early, and use it to make 21.")
NEWLY_OPEN = phrase("Unlocked")
NEW_SLEIGHTS = phrase("Start each run with one sleight from the Gallery. New there: {sleights}.")
NEW_LEVEL = phrase("Level {level} is open.")
NOTHING_NEW = phrase("Beat a new court card to unlock its sleight.")
ALL_BEATEN = phrase("You have beaten them all. Can you do it at a higher level?")
BEATEN = phrase("Court cards beaten")
PRACTICE = phrase("This was practice, so it unlocks nothing.")
STAKES_OPEN = phrase("High Stakes is open.")
BEST = phrase("Best: {score:,}")
UNDER_WAY = phrase("Continue: duel {duel} of {duels}")
STAKES_UNDER_WAY = phrase("High Stakes: duel {duel}")
PROGRESS = phrase("{beaten} of {courtiers} beaten")

GALLERY = phrase("Gallery")
NEW_AT = phrase("New! Level {level}")
NOT_BEATEN = phrase("Not beaten yet")
FELL_AT = phrase("Beaten at level {level}")
CHOOSE_A_SLEIGHT = phrase("Choose a card that you have beaten, to start with its sleight.")
GALLERY_IS_EMPTY = phrase("Beat a court card, and you can start later runs with its sleight.")
FOR_THE_NEXT_RUN = phrase(
    "Choose a card that you have beaten, to start your next run with its sleight."
)
START = phrase_for("a run", "Start")
DONE = phrase("Done")


def summary(view: CourtView, is_won: bool) -> tuple[str, str]:
    """How far the run came: a headline, and a sentence."""
    if view.stakes and view.stakes.is_won:
        return _("You have beaten the court!"), plural(
            "You won {count} duel at level {level}.",
            "You won {count} duels at level {level}.",
            len(view.beaten),
            level=view.level,
        )
    if is_won:
        return _("You have beaten the court!"), plural(
            "You won level {level} with {count} life to spare.",
            "You won level {level} with {count} lives to spare.",
            view.lives,
            level=view.level,
        )
    headline = _("The {card} ends your run", card=name_of(view.table.courtier))
    if view.points >= view.goal:
        return headline, _("You had the points for duel {duel}, but no life left.", duel=view.duel)
    return headline, plural(
        "You were {count} point from winning duel {duel}.",
        "You were {count} points from winning duel {duel}.",
        view.goal - view.points,
        duel=view.duel,
    )


def points_scored(points: int) -> str:
    """Such as '3 points'."""
    return plural("{count:,} point", "{count:,} points", points)
