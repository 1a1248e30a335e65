"""The software's version, printed in every report."""

__version__ = "0.4.0"
