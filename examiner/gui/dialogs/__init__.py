"""Dialogs. Each is opened without blocking, and reports through the session."""
