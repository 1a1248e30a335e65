"""Stage 3, check: which references count, and whether and on what terms a signature can be compared."""
