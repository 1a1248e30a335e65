"""A case: one SQLite file that holds the originals and a hash-chained history of every change."""
