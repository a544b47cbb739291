"""One module for each screen. Scenes never import one another: see routes.py."""
