"""The parts of the window, one file each. A pane shows the session and never computes."""
