"""Where the window opens: where it was, if that is still on a screen, and never too large."""

import pygame

LEAST_SIZE = (800, 600)
USUAL_SIZE = (1280, 800)
USUAL_SHARE = 2 / 3  # of a screen so large that the usual size would look lost
MOST_SHARE = 0.96  # of a screen too small for the usual size
# A window's place leaves out its title bar, whose height is not known until it is shown.
TITLE_BAR = 32


def opening_place(
    size: tuple[int, int] | None, position: tuple[int, int] | None, screens: list[pygame.Rect]
) -> pygame.Rect:
    """Where to open a window that last had this size and position, if it had any. `screens` are the
    usable areas, the main one first.
    """
    own_screen = None
    if position:
        was = pygame.Rect(position, size or USUAL_SIZE)
        own_screen = next((area for area in screens if was and area.collidepoint(was.center)), None)
    screen = own_screen or screens[0]
    room = pygame.Rect(screen.x, screen.y + TITLE_BAR, screen.w, screen.h - TITLE_BAR)
    wanted_width, wanted_height = size or _usual_size(room)
    least_width, least_height = LEAST_SIZE
    width = min(max(wanted_width, least_width), room.w)
    height = min(max(wanted_height, least_height), room.h)
    place = pygame.Rect(position or (0, 0), (width, height))
    return place.clamp(room) if own_screen else place.move_to(center=room.center)


def _usual_size(room: pygame.Rect) -> tuple[int, int]:
    usual = pygame.Rect((0, 0), USUAL_SIZE)
    most = room.scale_by(MOST_SHARE)
    growth = max(1, USUAL_SHARE * min(room.w / usual.w, room.h / usual.h))
    return min(round(usual.w * growth), most.w), min(round(usual.h * growth), most.h)
