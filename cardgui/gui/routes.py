"""The list of scenes. They reach one another by name, and load only when first wanted."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from cardgui.gui.scene import Scene

if TYPE_CHECKING:
    from cardgui.gui.session import Session

ROUTES = {
    "menu": ("menu", "MenuScene"),
    "twenty-one": ("twenty_one", "TwentyOneScene"),
    "trick": ("card_trick", "CardTrickScene"),
    "pick-a-card": ("pick_a_card", "PickACardScene"),
    "explanation": ("explanation", "ExplanationScene"),
    "magician": ("magician", "MagicianScene"),
    "shuffle": ("shuffle", "ShuffleScene"),
    "history": ("history", "HistoryScene"),
    "replay": ("replay", "ReplayScene"),
    "settings": ("settings", "SettingsDialog"),
    "help": ("help", "HelpDialog"),
    "deal": ("deal", "DealDialog"),
    "notice": ("notice", "NoticeDialog"),
    "confirm": ("notice", "ConfirmDialog"),
}


def scene_class(route: str) -> type[Scene]:
    module, name = ROUTES[route]
    found: type[Scene] = getattr(import_module(f"cardgui.gui.scenes.{module}"), name)
    return found


def make_scene(route: str, session: "Session", *arguments: Any) -> Scene:
    return scene_class(route)(session, *arguments)
