"""The methods. `protocol` says what each does, `table` lists them, and none knows another."""
