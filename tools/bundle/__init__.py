"""Makes the stand-alone app. tools/build_app.py starts it, and docs/apps.md describes it."""


class BuildError(Exception):
    """The app must not be released. The message says why."""
