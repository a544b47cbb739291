"""Events and views as sentences, for the window, the terminal and the screen reader."""
