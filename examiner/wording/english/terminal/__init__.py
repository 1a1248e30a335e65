"""What the command line prints. The help of its options stands with the options."""

PARTS = ()
