"""The editor of court charts."""
