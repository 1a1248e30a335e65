"""The parts of a report, in plain data. Each is a function from a Report to its blocks."""
