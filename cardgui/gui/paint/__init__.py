"""From a picture to pixels on the screen."""
