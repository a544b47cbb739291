"""Sees the desktop only through AT-SPI. It runs on the system's Python, which has pyatspi.

Each line of input is a JSON list: a function below and its arguments. Each gets a line in reply.
"""

import json
import sys

import pyatspi
from gi.repository import Atspi, GLib

CONTROLS = ("push button", "check box", "radio button", "entry")
REPLY_MILLISECONDS = 3000
KEY_NAMES = {0xFFE3: "Control_L", 0xFFC3: "F6", 0xFF54: "Down"}  # From X11's keysymdef.h
events = []


def note(event):
    kind = str(event.type).split(":")[-1]
    if kind != "focused":
        events.append([kind, event.any_data])
    elif event.detail1:
        events.append([kind, ""])


def note_key(event):
    events.append(["key", KEY_NAMES.get(event.id, event.id)])
    return False


def take_events():
    taken = events[:]
    events.clear()
    return taken


def walk(node, parent=""):
    name = node.name
    yield node, name, parent
    for index in range(0 if name == "Announcements" else node.childCount):
        if (child := node.getChildAtIndex(index)) is not None:
            yield from walk(child, name)


def nodes_of(pid):
    for app in pyatspi.Registry.getDesktop(0):
        if app is not None and app.get_process_id() == pid:
            app.set_cache_mask(Atspi.Cache.NONE)
            for window in app:
                if window is not None:
                    yield from walk(window)


def texts(pid):
    """All that a reader could say, as (the parent's name, the name, the description)."""
    return [(parent, name, node.description) for node, name, parent in nodes_of(pid)]


def details(node):
    interfaces = node.get_interfaces()
    place = "Component" in interfaces and node.queryComponent().getExtents(pyatspi.DESKTOP_COORDS)
    return {
        "role": node.getRoleName(),
        "name": node.name,
        "description": node.description,
        "states": [state.value_nick for state in node.getState().getStates()],
        "place": list(place or ()),
        "text": node.queryText().getText(0, -1) if "Text" in interfaces else None,
        "can_be_pressed": "Action" in interfaces,
    }


def controls(pid):
    return [details(node) for node, _, _ in nodes_of(pid) if node.getRoleName() in CONTROLS]


def find(pid, wanted, roles):
    """The node of this name, with any detail after it."""
    for node, name, _ in nodes_of(pid):
        if (name == wanted or name.startswith(f"{wanted}:")) and node.getRoleName() in roles:
            return node
    raise LookupError(wanted)


def describe(pid, name, role=None):
    return details(find(pid, name, [role] if role else CONTROLS))


def press(pid, name):
    return find(pid, name, CONTROLS).queryAction().doAction(0)


def focus(pid, name):
    return find(pid, name, (*CONTROLS, "list")).queryComponent().grabFocus()


QUESTIONS = {f.__name__: f for f in (take_events, texts, controls, describe, press, focus)}


def answer(*_):
    line = sys.stdin.readline()
    if not line:
        pyatspi.Registry.stop()
        return False
    name, *arguments = json.loads(line)
    try:
        reply = QUESTIONS[name](*arguments)
    except (GLib.Error, LookupError, NotImplementedError):
        reply = None  # Not there yet, or the tree changed while it was being read.
    print(json.dumps(reply), flush=True)
    return True


if __name__ == "__main__":
    # accesskit may drop a call made as it joins the bus. The usual wait for a new app is 15 s.
    Atspi.set_timeout(REPLY_MILLISECONDS, REPLY_MILLISECONDS)
    pyatspi.Registry.registerEventListener(
        note,
        "object:announcement",
        "object:state-changed:focused",
        "object:property-change:accessible-description",
    )
    pyatspi.Registry.registerKeystrokeListener(note_key, kind=(pyatspi.KEY_PRESSED_EVENT,))
    GLib.io_add_watch(sys.stdin, GLib.PRIORITY_LOW, GLib.IO_IN | GLib.IO_HUP, answer)
    pyatspi.Registry.start(gil=False)
