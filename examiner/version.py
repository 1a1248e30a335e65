"""The software's version, printed in every report."""

__version__ = "0.5.0"
