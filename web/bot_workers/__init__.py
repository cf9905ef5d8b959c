"""The processes in which the strong bot thinks."""
