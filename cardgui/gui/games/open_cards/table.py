"""Open Cards' table: Pick A Card's, with the computer's other card, and the four turned up."""

from enum import Enum

from cardgui.gui.games.pick_a_card.places import Places, places, slot_places
from cardgui.gui.games.pick_a_card.table import CARD_Z, PickACardTable
from cardgui.gui.playback.table import CARD_FLIES_AND_FLIPS, CARD_MOVES, Layout
from cardgui.gui.playback.timeline import Motion
from cardgui.gui.ui import pieces, theme
from cardgui.gui.ui.picture import Button, CardSpot, Label, Picture, Reading, Role
from cardgui.gui.ui.sounds import Sound
from cardgui.gui.ui.theme import ASPECT
from cardgui.model.core.steps import Step, TaggedCard
from cardgui.model.games.pick_a_card.rules import SWITCH, PickACardView, RoundKind
from cardgui.model.games.pick_a_card.values import card_value
from cardgui.words.games.open_cards import play as words

OTHER_SIZE = 0.62
OTHER_DIMMED = 0.4
OTHER_ASIDE = 0.2  # of its height
MOTIONS: dict[Enum, Motion] = {
    RoundKind.COMPUTER_DRAWS: Motion(CARD_FLIES_AND_FLIPS, gap=-0.2, sound=Sound.FLIP),
    RoundKind.COMPUTER_CHOOSES: Motion(CARD_MOVES, beat=0.35),
    RoundKind.LEFT_SHOWN: Motion(0.6, gap=1.6, stagger=0.5, sound=Sound.FLIP),
    # Slowly enough to follow, since where they go is the game.
    RoundKind.PUT_BACK: Motion(CARD_FLIES_AND_FLIPS, gap=-0.28, sound=Sound.SLIDE),
    RoundKind.OFFERED: Motion(0.3, gap=-0.16, sound=Sound.SLIDE),
}


class OpenCardsTable(PickACardTable):
    """Draws Open Cards: as Pick A Card, and marks each card that has been seen before."""

    ends_with_extremes = False
    how_to_play = words.HOW_TO_PLAY

    def lay_out(self, step: Step[PickACardView], layout: Layout, picture: Picture) -> None:
        super().lay_out(step, layout, picture)
        other = step.view.passed_over
        if other and not step.result:
            at = places(layout.area).computer
            height = OTHER_SIZE * at.card.h
            x = min(at.card.right + OTHER_ASIDE * height, at.score.right - ASPECT * height / 2)
            spot = CardSpot(
                other.tag, other.face, x, at.card.bottom - height / 2, height, "other", CARD_Z + 1
            )
            picture.add(spot._replace(dim=OTHER_DIMMED if step.view.outcome else 0))

    def verdict(self, view: PickACardView, result: str) -> tuple[str, str]:
        headline, _ = super().verdict(view, result)
        return headline, words.review(view)

    def about(self, view: PickACardView, card: TaggedCard | None) -> str:
        return words.SEEN_BEFORE() if card and card.tag in view.seen else words.NOT_SEEN()

    def add_row(self, picture: Picture, view: PickACardView, at: Places, with_tags: bool) -> None:
        if any(card and card.face for card in view.row):
            _add_left(picture, view, at)
            return
        super().add_row(picture, view, at, with_tags)
        for card in view.row:
            if card and card.tag in view.seen:
                spot = picture.cards[card.tag]
                picture.add(spot._replace(label=spot.label or words.SEEN()))

    def motion(self, step: Step[PickACardView]) -> Motion:
        if step.view.is_decided and step.event.kind in (RoundKind.LEFT_SHOWN, RoundKind.PUT_BACK):
            return Motion()  # Those cards no longer matter, and the result must not wait for them.
        is_last_back = step.event.kind is RoundKind.PUT_BACK and not any(step.view.row)
        motion = MOTIONS.get(step.event.kind) or super().motion(step)
        return motion._replace(gap=CARD_MOVES) if is_last_back else motion

    def moves(self, view: PickACardView) -> list[Button]:
        """Both versions are named by what they will do, and the other one is the switch."""
        if not (view.awaits_pick and view.outcome):
            return []
        buttons = []
        for version, label in words.NEXT_FOUR.items():
            button = Button(f"next {version}", label(), (version,), role=Role.CHOICE, checked=True)
            switch = button._replace(id=SWITCH, move=SWITCH, checked=False)
            buttons.append(button if version == view.version else switch)
        return buttons


def _add_left(picture: Picture, view: PickACardView, at: Places) -> None:
    for card, slot in zip(view.row, at.slots, strict=True):
        if card:
            caption, room = slot_places(slot)
            is_better = card == words.near_miss(view)
            value = str(card_value(card.known))
            ink = theme.BRASS if is_better else theme.IVORY
            picture.add(
                pieces.lay(card, room, "row", CARD_Z)._replace(ringed=is_better),
                Label(value, caption, theme.STRONG, ink, spoken=False),
            )
    picture.add(Reading(words.LEFT(), words.left(view), at.row))
