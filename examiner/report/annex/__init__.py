"""The annex, for the opposing expert. Each further item adds a row to its tables, and no page."""
