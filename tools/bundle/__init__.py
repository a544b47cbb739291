"""Makes the stand-alone app. tools/build_app.py starts it, and docs/apps.md describes it."""


class BuildError(Exception):
    """Its message says why the app must not be released."""
