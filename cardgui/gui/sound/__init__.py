"""Sound: made by arithmetic, and played if there is anything to play it on."""
