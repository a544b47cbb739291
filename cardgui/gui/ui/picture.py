"""A picture is a list of plain records that say what is where. It holds no pixels.

Scenes build pictures. The painter, the mouse, the keyboard, the help page and the
screen reader all read the same one, so they cannot disagree.
"""

from collections.abc import Callable, Hashable, Iterable
from enum import Enum, auto
from typing import NamedTuple

from cardgui.gui.ui import theme
from cardgui.gui.ui.geometry import Box, Point
from cardgui.gui.ui.theme import Colour, Type
from cardgui.model.core.cards import PlayingCard

LEFT = 0.0
CENTRE = 0.5
RIGHT = 1.0


class Panel(NamedTuple):
    """A rounded box."""

    box: Box
    fill: Colour = theme.SHADE
    edge: Colour = theme.HAIRLINE
    radius: float = theme.RADIUS
    edge_width: float = theme.THIN


class Line(NamedTuple):
    """Straight lines from point to point, with an `arrow` at the last if wanted."""

    points: tuple[Point, ...]
    ink: Colour = theme.IVORY
    width: float = 2
    arrow: bool = False
    clip: Box | None = None


class Label(NamedTuple):
    """Text that wraps, and shrinks if it must, to stay in its box.

    A label with a `pop` name swells for a moment whenever its text changes. One that is
    not `spoken` only repeats what a Reading or a Button tells the screen reader.
    """

    text: str
    box: Box
    type: Type = theme.BODY
    ink: Colour = theme.IVORY
    align: float = CENTRE
    valign: float = CENTRE
    pop: str = ""
    spoken: bool = True
    zoom: float = 1


class Look(Enum):
    """How much a button stands out."""

    PRIMARY = auto()
    PLAIN = auto()
    QUIET = auto()
    AREA = auto()  # A panel that holds cards. The scene adds its wording, as labels.


class Role(Enum):
    """The values are a screen reader's names for these."""

    BUTTON = "BUTTON"
    TOGGLE = "CHECK_BOX"
    CHOICE = "RADIO_BUTTON"
    FIELD = "TEXT_INPUT"


class Button(NamedTuple):
    """A control, declared once. It makes a `move` of the game, or else runs `action`.

    The first of `keys` is the one shown. `detail` follows the label when it is read aloud.
    One that `is_bare` is not painted: the cards or chips that lie there are all that is seen of it.
    """

    id: str
    label: str
    keys: tuple[str, ...] = ()
    action: Callable[[], object] | None = None
    move: str = ""
    look: Look = Look.PLAIN
    role: Role = Role.BUTTON
    checked: bool = False
    enabled: bool = True
    detail: str = ""
    box: Box = Box(0, 0, 0, 0)
    is_bare: bool = False

    def at(self, box: Box) -> "Button":
        """The same button, in this box."""
        return self._replace(box=box)


class Keycap(NamedTuple):
    """A key's badge. If it is that of the button named `owner`, it shows only when wanted."""

    key: str
    x: float
    y: float
    owner: str = ""


class Prop(NamedTuple):
    """A thing that is no card, such as a shoe: SVG shapes, drawn at `size`, stretched to a box."""

    shapes: str
    size: tuple[float, float]
    box: Box
    covers_cards: bool = False


class CardSpot(NamedTuple):
    """A card, by its centre. A card that changes `pile` flies; one that stays in it slides.

    The `key` is how two pictures know the same card, and a `label` is written on it.
    `overlay` is SVG shapes that are drawn on its face, in a box 71 wide and 100 high.
    Higher `z` lies on top. Pointing at the button named `owner` lifts the card.
    The last three fields are set only in mid-move.
    """

    key: Hashable
    face: PlayingCard | None
    x: float
    y: float
    height: float
    pile: str = ""
    z: float = 0
    angle: float = 0
    lift: float = 0
    dim: float = 0
    ringed: bool = False
    label: str = ""
    owner: str = ""
    back: str = ""
    large_index: bool = False
    tucked: bool = False
    overlay: str = ""
    art_height: float = 0
    squeeze: float = 1
    alpha: float = 1


class Leaf(NamedTuple):
    """One card of a packet: how far it is to the right of the packet's spot, and how far above."""

    face: PlayingCard | None
    along: float
    rise: float
    is_buried: bool = False  # Only its edge shows, so its face need not be drawn.

    @property
    def drawn_face(self) -> PlayingCard | None:
        """The face to draw, or None if a back will do."""
        return None if self.is_buried else self.face


class Packet(NamedTuple):
    """Cards that move together in a shuffle, from the bottom up.

    `spot` gives their size and angle, and their place on the table. If they bend, `curve` runs
    along them from the left end to the right, as evenly spaced points: an x, and a height.
    A card that `is_loose` lies among others at any angle, and has a shadow of its own.
    One that `recurs` is in one of a few poses, which other cards take after it.
    """

    spot: CardSpot
    leaves: tuple[Leaf, ...]
    curve: tuple[Point, ...] = ()
    is_loose: bool = False
    recurs: bool = False

    def columns(self) -> list[list[Leaf]]:
        """Its cards, sorted into those that lie squarely on one another. Each shows its last."""
        columns: dict[float, list[Leaf]] = {}
        for leaf in self.leaves:
            columns.setdefault(leaf.along, []).append(leaf)
        return list(columns.values())


class Token(NamedTuple):
    """A card as a token in a data structure. It comes in at `way_in` and leaves by `way_out`.

    A `bare` token is only its text: a pointer such as "top", which moves as the tokens do.
    One with a `chip` is no card, but a gaming chip of that value. Pointing at the button named
    `owner` lifts it. One with `shapes` is those SVG shapes, drawn in a square of 100.
    """

    key: Hashable
    face: PlayingCard | None
    text: str
    box: Box
    lit: bool = False
    marked: bool = False
    bare: bool = False
    alpha: float = 1
    way_in: Point | None = None
    way_out: Point | None = None
    clip: Box | None = None
    chip: int = 0
    owner: str = ""
    is_dimmed: bool = False
    shapes: str = ""


class Link(NamedTuple):
    """An arrow from one token to another, wherever they are. It runs down unless `is_direct`."""

    source: Hashable
    target: Hashable
    lit: bool = False
    is_direct: bool = False


class Pip(NamedTuple):
    """A suit sign, by its centre."""

    suit: str
    x: float
    y: float
    size: float
    ink: Colour = theme.BRASS
    alpha: float = 1


class Tip(NamedTuple):
    """Text that shows below the button `owner`, whose box is `over`, while that is pointed at."""

    text: str
    owner: str
    over: Box
    is_good_news: bool = False


class Reading(NamedTuple):
    """What a part of the screen says to someone who cannot see it."""

    name: str
    entries: tuple[str, ...]
    box: Box


Item = Panel | Line | Label | Button | Keycap | CardSpot | Token | Link | Pip | Prop | Reading


class Picture:
    """Everything on one screen. Cards and tokens have keys, so that they can move."""

    def __init__(self) -> None:
        self.fixed: list[Panel | Line | Label | Button | Keycap | Pip | Prop | Token] = []
        self.leading: list[Panel | Label] = []
        self.cards: dict[Hashable, CardSpot] = {}
        self.tokens: dict[Hashable, Token] = {}
        self.packets: list[Packet] = []
        self.links: list[Link] = []
        self.readings: list[Reading] = []
        self.tips: list[Tip] = []
        self.stage = Box(0, 0, 0, 0)  # Where there is room for a shuffle.
        self.axis = 0.0  # The x that the moves line up with, if not the middle of the table.
        self.climax: Box | None = None  # The cause of a result, where it is celebrated.
        self.on_pan: Callable[[Point], None] | None = None  # What a drag or the wheel does.
        self.button_alpha = 1.0  # Below 1, buttons fade unless they are pointed at or focused.

    def add(self, *items: Item) -> None:
        """Put these in the picture. A card or token replaces any that has the same key."""
        self.extend(items)

    def add_leading(self, *items: Panel | Label) -> None:
        """Captions. Unlike totals, they show while the cards are still on their way here."""
        self.leading += items
        self.fixed += items

    def extend(self, items: Iterable[Item]) -> None:
        """Like `add`, for a list."""
        for item in items:
            if isinstance(item, CardSpot):
                self.cards[item.key] = item
            elif isinstance(item, Token):
                self.tokens[item.key] = item
            elif isinstance(item, Link):
                self.links.append(item)
            elif isinstance(item, Reading):
                self.readings.append(item)
            else:
                self.fixed.append(item)

    def add_zoomed(self, diagram: "Picture", zoom: float) -> None:
        """Of labels, lines, panels and tokens. It grows from the corner of the canvas."""
        for item in (*diagram.fixed, *diagram.tokens.values(), *diagram.readings):
            if isinstance(item, Line):
                self.add(item._replace(points=tuple((x * zoom, y * zoom) for x, y in item.points)))
            elif isinstance(item, Label):
                type = item.type._replace(size=item.type.size * zoom)
                self.add(item._replace(box=item.box.times(zoom), type=type))
            elif isinstance(item, Panel | Token | Reading):
                self.add(item._replace(box=item.box.times(zoom)))
        self.links += diagram.links
        self.on_pan = diagram.on_pan

    def copy(self) -> "Picture":
        """A picture whose cards and tokens can be moved without changing this one."""
        other = Picture()
        other.fixed = self.fixed
        other.links = self.links
        other.readings = self.readings
        other.cards = dict(self.cards)
        other.tokens = dict(self.tokens)
        other.tips = self.tips
        return other

    @property
    def buttons(self) -> list[Button]:
        """Its buttons, in the order that Tab visits them."""
        return [item for item in self.fixed if isinstance(item, Button)]

    @property
    def labels(self) -> list[Label]:
        """Its text, in the order that it was added."""
        return [item for item in self.fixed if isinstance(item, Label)]
