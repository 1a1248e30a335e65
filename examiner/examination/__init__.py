"""The one pipeline, from specimens and settings to a frozen result. Window, command line and API call it."""
