"""Every rule of the games. Standard library only; no input, output or clock.

Its names are those of public.py. They load when first used, so the menu waits for no game.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from cardgui.model.public import *  # noqa: F403
else:

    def __getattr__(name: str) -> object:
        if name != "__all__" and name not in __dir__():
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        import cardgui.model.public as public

        return getattr(public, name)

    def __dir__() -> list[str]:
        import cardgui.model.public as public

        return public.__all__
