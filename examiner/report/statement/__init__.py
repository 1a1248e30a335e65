"""The statement, for the judge: the examiner's own account, in a few pages whatever the size of the case."""
