"""The shuffle room's screen."""

from functools import partial
from typing import NamedTuple

from cardgui.gui.dialogs.help import help_and_settings
from cardgui.gui.shell.memory import release_freed_memory
from cardgui.gui.shell.scene import Scene
from cardgui.gui.shell.session import Session
from cardgui.gui.shuffle_room.acts import Act
from cardgui.gui.shuffle_room.games_dialog import GamesShuffleDialog
from cardgui.gui.shuffle_room.performer import Performer
from cardgui.gui.ui import chrome, theme
from cardgui.gui.ui.easing import clamp, mix
from cardgui.gui.ui.effects import Reaction
from cardgui.gui.ui.geometry import Box, Canvas, Point
from cardgui.gui.ui.picture import Button, CardSpot, Label, Look, Packet, Picture, Reading
from cardgui.gui.ui.shuffle_motions.spread import RIBBONED, lanes_for
from cardgui.gui.ui.shuffle_motions.stage import Stage, stage_in
from cardgui.gui.ui.sounds import Sound
from cardgui.gui.ui.widgets import button_row, toggle, tool
from cardgui.model.core.cards import DECK_SIZE, FRESH_DECK, JACK
from cardgui.model.core.shuffles import DealRandom
from cardgui.model.shuffle_room.deck import Action
from cardgui.words import common, controls
from cardgui.words.shuffle_room import room as words
from cardgui.words.shuffle_room import spoken
from cardgui.words.shuffle_room.listing import SHUFFLE_ROOM

LINE_HEIGHT = 40
SWITCHES_HEIGHT = 36
DRAG_LENGTH = 900  # units, to wind an act from its start to its end
WINDING_KEYS = {"J": -0.01, "L": 0.01}
FADED = 0.14
FADE_SECONDS = 0.8
LOOK_AHEAD_SECONDS = 0.12  # Any further, and large faces would crowd each other out of the cache.
COURT_CARDS = [card for card in FRESH_DECK if card.rank >= JACK]
EIGHTH_FARO = Reaction(Sound.BIG_WIN, sparkle=1, rains=True)


class Places(NamedTuple):
    """The parts of the screen between its two bars, from the top."""

    stage: Box
    line: Box
    switches: Box


def places(canvas: Canvas) -> Places:
    """The cards have all the room that the line and the switches leave."""
    switches, rest = chrome.frame(canvas).middle.inset(0, theme.TINY).cut_bottom(SWITCHES_HEIGHT)
    line, stage = rest.cut_bottom(LINE_HEIGHT, theme.SMALL)
    return Places(stage, line, switches)


class ShuffleRoom(Scene):
    """One deck on the table, and a button for each thing that can be done with it."""

    def __init__(self, session: Session) -> None:
        super().__init__(SHUFFLE_ROOM.title)
        self.session = session
        self.performer = Performer(DealRandom(), session.sound, self._tell_of)
        self._is_face_up = False
        self._is_proving = False  # Whether the next spread is the one after the eighth faro.
        self._fade = 0.0

    def enter(self) -> None:
        self.session.say(words.state(self.performer.deck))

    # Time

    @property
    def is_watched(self) -> bool:
        return True

    @property
    def is_moving(self) -> bool:
        is_playing = self.performer.is_busy and not self.performer.is_paused
        return is_playing or self._fade > 0

    def advance(self, seconds: float) -> None:
        performer = self.performer
        shown = performer.act, performer.progress == 1
        if self.session.is_animated:
            performer.advance(seconds)
        else:
            performer.show_results()
        if shown != (performer.act, performer.progress == 1):
            self.refresh()
            if performer.is_looping:
                release_freed_memory()  # The main loop does this at rest, which never comes.
        is_left_alone = performer.is_looping and not performer.is_paused
        self._fade = clamp(self._fade + seconds / FADE_SECONDS) if is_left_alone else 0

    def skip(self) -> None:
        """The motion is what the player came for, so a stray click or key only pauses it."""
        self.performer.hold(True)
        self._fade = 0
        self.session.say(spoken.PAUSED())
        self.refresh()

    def type_key(self, key: str) -> bool:
        if key in WINDING_KEYS:
            self._wind(WINDING_KEYS[key])
        return key in WINDING_KEYS

    def _drag(self, by: Point) -> None:
        if by[0]:
            self._wind(by[0] / DRAG_LENGTH)

    def _wind(self, share: float) -> None:
        if self.session.is_animated:
            self.performer.wind(share)
            self.refresh()

    def _toggle_slow(self) -> None:
        self.performer.is_slow = not self.performer.is_slow

    def _toggle_face_up(self) -> None:
        self._is_face_up = not self._is_face_up

    def _tell_of(self, act: Act) -> None:
        """Say what an act did. The eighth faro is followed by a spread, to prove it."""
        deck = act.turn.after
        self.session.say(*spoken.what_was_done(act.turn))
        if act.turn.action is Action.FARO and deck.is_restored:
            self.performer.ask_first(Action.SPREAD)
            self._is_proving = True
            return
        self.session.say(words.state(deck))
        if not self.performer.is_spread:
            return
        self.session.say(*spoken.spread(deck))
        if self._is_proving:
            self._is_proving = False
            stage = places(self.canvas).stage
            self.session.effects.react(EIGHTH_FARO, (stage.cx, stage.cy))
            self.session.sound(EIGHTH_FARO.sound)

    # The cards

    def _stage(self) -> Stage:
        act = self.performer.act
        deck = act.turn.before if act else self.performer.deck
        stage = stage_in(places(self.canvas).stage)
        spot = stage.spot._replace(large_index=self.session.settings.large_index)
        return stage._replace(spot=spot, faces=deck.cards if self._is_face_up else ())

    def _packets(self, progress: float) -> list[Packet]:
        act = self.performer.act
        return act.move(self._stage(), progress) if act else [self._stage().squared()]

    def frame(self) -> Picture:
        frame = self.picture().copy()
        frame.packets = self._packets(self.performer.progress)
        frame.button_alpha = mix(1, FADED, self._fade)
        return frame

    def upcoming_cards(self) -> list[CardSpot]:
        act = self.performer.act
        progress = self.performer.progress
        if act and act.ends_spread and progress < RIBBONED:
            return self._cards_showing(1)  # Every face is about to be turned up.
        if not self._is_face_up:
            return []
        # Court cards are slow to draw, so they are kept ready.
        height = self._stage().spot.height
        courts = [CardSpot("soon", face, 0, 0, height) for face in COURT_CARDS]
        if act and progress < 1:
            return self._cards_showing(clamp(progress + LOOK_AHEAD_SECONDS / act.seconds)) + courts
        return courts

    def _cards_showing(self, progress: float) -> list[CardSpot]:
        return [
            CardSpot(
                "soon", column[-1].drawn_face, 0, 0, packet.spot.art_height or packet.spot.height
            )
            for packet in self._packets(progress)
            for column in packet.columns()
        ]

    # The rest of the screen

    def lay_out(self) -> Picture:
        picture = Picture()
        session = self.session
        canvas = self.canvas
        parts = places(canvas)
        picture.on_pan = self._drag
        chrome.add_bottom_bar(picture, canvas, self._actions())
        if session.is_animated:
            picture.extend(button_row(self._switches(), parts.switches, canvas))
        picture.add(self._deck_button(), self._line(parts.line))
        if self.performer.is_spread:
            deck = self.performer.deck
            picture.add(
                Reading(spoken.THE_RUNS(), spoken.runs(deck), parts.stage),
                Reading(words.THE_SPREAD(), tuple(map(common.name, deck.cards)), parts.stage),
            )
        games = tool("games", words.IN_THE_GAMES(), "G", self._open_games_dialog)
        tools = [games, *help_and_settings(session, words.HELP)]
        chrome.add_top_bar(picture, canvas, self.title, tools, controls.MENU(), session.back)
        return picture

    def _open_games_dialog(self) -> None:
        self.session.open(GamesShuffleDialog(self.session))

    def _actions(self) -> list[Button]:
        buttons = []
        for key, (action, label) in enumerate(words.ACTIONS.items(), 1):
            ask = partial(self.performer.ask, action)
            buttons.append(Button(action.name.lower(), label(), (str(key),), ask))
        riffle, *others = buttons
        return [riffle._replace(look=Look.PRIMARY, keys=(*riffle.keys, "Enter")), *others]

    def _switches(self) -> list[Button]:
        performer = self.performer
        is_paused = performer.is_paused
        hold = partial(performer.hold, not is_paused)
        pause = toggle("pause", controls.PAUSE(), "K", is_paused, hold)
        return [
            pause._replace(keys=("K", "Space"), enabled=performer.is_busy),
            toggle("slow", words.SLOW_MOTION(), "S", performer.is_slow, self._toggle_slow),
            toggle("face up", words.FACE_UP(), "F", self._is_face_up, self._toggle_face_up),
            toggle(
                "loop", words.KEEP_SHUFFLING(), "A", performer.is_looping, performer.toggle_loop
            ),
        ]

    def _deck_button(self) -> Button:
        stage = self._stage()
        spot = stage.spot
        depth = spot.height * theme.ASPECT
        thickness = DECK_SIZE * stage.thickness * spot.height
        box = Box.around(spot.x, spot.y - thickness / 2, stage.span, depth + thickness)
        if self.performer.is_spread:
            rows = [packet.spot for packet in self._packets(1)]
            height = max(row.y for row in rows) - min(row.y for row in rows) + rows[0].height
            box = stage.box.at_most(stage.box.w, height)
        riffle = partial(self.performer.ask, Action.RIFFLE)
        return Button(
            "deck", words.THE_DECK(), action=riffle, look=Look.AREA, box=box, is_bare=True
        )

    def _line(self, box: Box) -> Label:
        performer = self.performer
        deck = performer.deck
        if performer.is_paused:
            return Label(words.PAUSED(), box, theme.PROMPT)
        if action := performer.action_on_show:
            description = words.DESCRIPTIONS[action]()
            if performer.is_slow:
                description += f" {words.TRY_DRAGGING()}"
            return Label(description, box, theme.PROMPT)
        if deck.is_restored:
            return Label(words.state(deck), box, theme.HEADING, theme.BRASS, pop="restored")
        if performer.is_spread and lanes_for(deck.runs) > 1:
            return Label(words.RUNS(), box, theme.PROMPT)
        if not (performer.is_spread or deck.is_new or deck.only in (Action.RIFFLE, Action.FARO)):
            return Label(f"{words.state(deck)} {words.TRY_SPREADING()}", box, theme.PROMPT)
        return Label(words.state(deck), box, theme.PROMPT)
