"""Bytes to scans: every file format that is read, and the part of a page that an item names."""
