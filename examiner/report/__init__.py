"""From an examination to plain data, and from that to PDF, JSON and CSV."""
