"""Ids and results as words. The window, the command line and the report all say these same sentences."""
