"""The comparison methods. Each takes `Ink`, and none knows another."""
