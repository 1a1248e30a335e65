"""Each picture that the window and the report show, defined once and free of Qt."""
